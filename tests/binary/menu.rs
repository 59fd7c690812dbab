//! What the menu says, and the words that it takes.

use crate::pane::Pane;
use crate::sandbox::{SAMPLE, SAVE, Sandbox, assert_has, script};

#[test]
fn an_entry_answers_to_what_its_label_says() {
    let after = |line: &str| {
        let output = Sandbox::with_save(SAMPLE).play("--seed 1", script(&[line]));
        output
            .split_once(&format!("Choose: {line}\n"))
            .unwrap()
            .1
            .to_owned()
    };
    for (key, word) in (1..).zip([
        "coins", "new", "load", "custom", "replay", "hidden", "names",
    ]) {
        assert_eq!(after(&key.to_string()), after(word), "{word}");
    }
    for (word, others) in [
        ("coins", ["coin stack", "Coin  Stack", "1)"]),
        ("new", ["new game", "Battleship: new game", "Battleship"]),
        ("load", ["load game", "battleship:load game", "3."]),
        ("load", ["resume", "continue", "Resume"]),
        (
            "custom",
            ["custom game", "Battleship: custom game", "CUSTOM GAME"],
        ),
        (
            "hidden",
            ["hidden fleets", "hidden fleets, as in the board game", "6)"],
        ),
    ] {
        for other in others {
            assert_eq!(after(other), after(word), "{other}");
        }
    }
    assert_eq!(after("q)"), "");
    for nonsense in ["game", ")", "load coins"] {
        assert_has(&after(nonsense), "is not on the menu");
    }
}

#[test]
fn the_menu_says_what_a_new_game_would_be_and_whether_the_saved_one_is_hidden() {
    for (options, preview) in [
        ("", "both fleets in view, random size"),
        (
            "--size 12 --shots again",
            "both fleets in view, 12x12, a hit fires again",
        ),
        (
            "--hidden --shots salvo --first 2 --names Ann,Bo",
            "hidden fleets, 10x10, salvos, Bo starts",
        ),
    ] {
        assert_has(
            &Sandbox::new().play(options, ""),
            &format!("new game     {preview}\n"),
        );
    }
    let output = Sandbox::new().play("", script(&["hidden", "quit", "new", "quit"]));
    assert_eq!(
        output
            .matches("load game    10x10, Player 1 to place, hidden fleets\n")
            .count(),
        1
    );
    assert_eq!(output.matches("to place\n").count(), 1);
}

#[test]
fn only_the_first_screen_of_a_random_size_says_that_it_was_drawn() {
    let rematch = ["new", "auto", "auto", "resign", "yes", "rematch"];
    let advice = ": a custom game lets you choose.";
    let cases: [(&str, &[&str], &[&str]); 9] = [
        ("new", &["auto", "auto"], &[advice]),
        ("", &rematch, &[advice]),
        ("custom", &["random", "", "", ""], &["."]),
        ("custom", &["random", "yes", "", ""], &["."]),
        ("custom", &["", "", "", ""], &["."]),
        ("custom", &["", "yes", "", ""], &[]),
        ("custom", &["12", "", "", ""], &[]),
        ("new --size 12", &[], &[]),
        ("hidden", &[""], &[]),
    ];
    for (arguments, lines, endings) in cases {
        let output = Sandbox::new().play(arguments, script(lines));
        let told = output
            .lines()
            .filter_map(|line| Some(line.split_once("was drawn at random")?.1));
        assert_eq!(Vec::from_iter(told), endings, "{arguments} {lines:?}");
    }
}

#[test]
fn names_are_taken_as_people_give_them() {
    let cases: [(&[&str], [&str; 2]); 12] = [
        (&["Mum and Tim"], ["Mum", "Tim"]),
        (&["Mum  AND  Tim"], ["Mum", "Tim"]),
        (&["Mum & Tim"], ["Mum", "Tim"]),
        (&["Mum&Tim"], ["Mum", "Tim"]),
        (&["أحمد، ليلى"], ["أحمد", "ليلى"]),
        (&["ｱﾝ､ﾎﾞｰ"], ["ｱﾝ", "ﾎﾞｰ"]),
        (&["Mum and Dad,Tim"], ["Mum and Dad", "Tim"]),
        (&["Sandy Anderson", "Tim"], ["Sandy Anderson", "Tim"]),
        (&["Mum", "mum", "Tim"], ["Mum", "Tim"]),
        (&["Mum", ""], ["Mum", "Player 2"]),
        (&["Ann", "Ann, Bo"], ["Ann", "Bo"]),
        (
            &[
                "Al and Bo and Cy",
                "a name that is far too long to use",
                "Al",
                "Bo",
            ],
            ["Al", "Bo"],
        ),
    ];
    for (lines, names) in cases {
        for opening in [&["names"][..], &["custom", "", "", ""]] {
            let sandbox = Sandbox::new();
            let then: &[&str] = if opening == ["names"] { &["new"] } else { &[] };
            sandbox.play("", script(&[opening, lines, then].concat()));
            let players = &sandbox.json(SAVE)["players"];
            assert_eq!(
                [&players[0]["name"], &players[1]["name"]],
                names,
                "{lines:?}"
            );
        }
    }
}

#[test]
fn a_pair_typed_as_the_second_name_gets_a_sentence_that_stays_in_view() {
    for opening in [&["names"][..], &["custom", "30", "", ""]] {
        for (second, is_told) in [("Mum and Dad", true), ("Mum", false)] {
            let input = script(&[opening, &["Tim", second]].concat());
            let output = Sandbox::new().play("--height 24", input);
            let sentence = "That is two names, so Mum plays against Dad.";
            assert_eq!(Pane::of(&output, 80, 24).has(sentence), is_told, "{output}");
            assert_eq!(output.matches("two names").count(), usize::from(is_told));
        }
    }
}
