//! What is said after a slip, a takeback or `help`. `screens.rs` checks what stays in view.

use crate::pane::Pane;
use crate::sandbox::{SAMPLE, Sandbox, assert_has, script};

/// All that was printed after the last line of input.
fn after_last_line(arguments: &str, lines: &[&str]) -> String {
    let output = Sandbox::with_save(SAMPLE).play(arguments, script(lines));
    let echo = format!(": {}\n", lines[lines.len() - 1]);
    let (before_prompt, _) = output.trim_end().rsplit_once('\n').unwrap();
    format!("{before_prompt}\n")
        .rsplit_once(&echo)
        .unwrap()
        .1
        .to_owned()
}

#[test]
fn the_reply_stands_just_above_the_prompt_and_lasts_for_one_line() {
    let screen = after_last_line("load --size 11 --height 30", &["oops", "Z99"]);
    assert!(
        screen.ends_with(
            "those options are for new games.\nPlayer 1 fires at E5: hit, Destroyer.\n\
         Z99 is off the map, which has rows A to J and columns 1 to 10.\n"
        ),
        "{screen}"
    );
    assert!(!screen.contains("oops"));
}

#[test]
fn with_no_line_to_spare_the_reply_takes_the_results_place_until_the_next_answer() {
    for (lines, last_line) in [
        (
            &["Z99"][..],
            "Z99 is off the map, which has rows A to J and columns 1 to 10.",
        ),
        (&["Z99", "f"], "Player 1 fires at E5: hit, Destroyer."),
    ] {
        let screen = after_last_line("load --width 140 --height 14", lines);
        let (maps, under_maps) = screen.trim_end().rsplit_once('\n').unwrap();
        assert!(
            maps.ends_with('|') && !maps.contains("Close-up"),
            "{screen}"
        );
        assert_eq!(under_maps, last_line);
    }
}

#[test]
fn whole_maps_stay_on_the_same_lines_of_the_window() {
    let tops = ["\n", "Z99\n", "D8\n", "save\n"].map(|input| {
        let output = Sandbox::with_save(SAMPLE).play("load --height 30", input);
        Pane::of(&output, 80, 30).panels().pop().unwrap().top
    });
    assert_eq!(tops, [tops[0]; 4]);
}

#[test]
fn in_a_pipe_or_in_words_a_refusal_is_one_sentence() {
    for arguments in [
        "load",
        "load --words --height 24",
        "replay",
        "replay --words --height 24",
    ] {
        assert_eq!(
            after_last_line(arguments, &["Z99"]).lines().count(),
            1,
            "{arguments}"
        );
    }
}

#[test]
fn a_stray_quit_can_be_cancelled_and_nothing_is_written() {
    for word in ["cancel", "C", " Back "] {
        let sandbox = Sandbox::with_save(SAMPLE);
        let mut running = sandbox.start("load");
        running.send("b2\n");
        running.wait_for("Player 1: [F]ire");
        let files = sandbox.files();
        running.send(script(&["q", word]));
        running.wait_for("[Y/n]: ");
        let output = running.finish().success();
        let ending = "\nThe game goes on.\nPlayer 1: [F]ire, [S]ave or [Q]uit: \n";
        assert!(output.ends_with(ending), "{output}");
        assert_eq!(sandbox.files(), files);
    }
}

#[test]
fn only_the_question_about_saving_takes_cancel() {
    assert_eq!(
        after_last_line("load", &["resign", "cancel"]),
        "Please answer y for yes or n for no.\n"
    );
}

#[test]
fn a_takeback_repeats_no_earlier_result() {
    for arguments in ["load", "load --words", "load --height 24"] {
        let screen = after_last_line(arguments, &["takeback", "y"]);
        assert_has(&screen, "Player 1's shot at E5 is taken back.");
        assert!(!screen.contains(" fires at "), "{screen}");
        assert!(!after_last_line(arguments, &["takeback", "y", "map"]).contains(" fires at "));
    }
}

#[test]
fn only_a_hit_under_again_says_who_fires_again() {
    let sandbox = Sandbox::new();
    let fleet = "h A1\nh B1\nh C1\nh D1\nh E1\nh F1\n";
    let output = sandbox.play("new --shots again", format!("{fleet}{fleet}A1\nJ1\nJ1\n"));
    assert_has(&output, "A1: hit, Patrol Boat.\nPlayer 1 fires again.\n");
    assert_eq!(output.matches("fires again").count(), 1);
}

#[test]
fn a_turn_in_words_is_the_result_and_a_line_for_each_player() {
    assert_eq!(
        after_last_line("load --words", &["D8"]),
        "Player 2 fires at D8: hit, Destroyer sunk!\n\
         Player 1's shots: Hits: 3. Misses: 1. Own ships: Destroyer sunk.\n\
         Player 2's shots: Hits: 3. Misses: 1. Own ships: Patrol Boat sunk, Destroyer hit 1 of 3.\n"
    );
    assert_has(&after_last_line("load --words", &["map"]), "Accuracy: 67%");
}

#[test]
fn help_offers_only_what_applies_now() {
    let (open, hidden) = ("new --save other.json", "hidden --save other.json");
    let salvo = "new --shots salvo --seed 1 --save other.json";
    let cases: [(&str, &[&str], &str); 13] = [
        (open, &[], ""),
        (open, &["auto"], "undo"),
        (open, &["auto", "auto"], "fire undo"),
        (open, &["auto", "auto", "A1"], "fire takeback"),
        (open, &["auto", "auto", "A1", "fire"], "takeback"),
        (
            salvo,
            &["auto", "auto", "A1 A2 A3 A4 A5 A6", "B1"],
            "undo takeback",
        ),
        (hidden, &["", "auto", "", ""], ""),
        (hidden, &["", "auto", "", "", "auto", ""], "fire peek"),
        ("replay", &[], ""),
        ("replay", &["3"], "b"),
        ("coins", &[], ""),
        ("coins", &["1"], "undo"),
        ("--stack 1", &["coins", "1"], "r"),
    ];
    for (arguments, lines, expected) in cases {
        let help = after_last_line(arguments, &[lines, &["help"]].concat());
        let words = ["fire", "undo", "peek", "takeback", "b", "r"];
        let offered = words
            .into_iter()
            .filter(|word| help.contains(&format!("\n  {word} ")));
        assert_eq!(
            Vec::from_iter(offered).join(" "),
            expected,
            "{arguments} {lines:?}"
        );
    }
    assert!(!after_last_line("", &["help"]).contains("rematch"));
}

#[test]
fn help_ends_with_what_map_does_and_the_way_back_to_the_screen() {
    for (arguments, ending) in [
        (
            "load --height 24",
            "game\nPress Enter (or type map) to bring the screen back.\n",
        ),
        (
            "load --height 12",
            "close-up there.\nPress Enter (or type map) to bring the screen back.\n",
        ),
        (
            "replay --height 24",
            "Enter would go on, so type map to bring the screen back.\n",
        ),
        ("load --words", "or map B7 for what is at and around B7.\n"),
        ("load", "Type map to see the screen again.\n"),
    ] {
        let help = after_last_line(arguments, &["help"]);
        assert!(help.ends_with(ending), "{help}");
    }
}

#[test]
fn the_final_screen_outlasts_a_slip_at_the_one_line_menu() {
    let input = "new\nauto\nauto\nresign\nyes\nagain?\nWhat\n";
    let pane = Pane::of(
        &Sandbox::new().play("--size 37 --height 24 --seed 1", input),
        80,
        24,
    );
    assert_eq!(pane.panels().len(), 2);
    assert!(pane.has("Player 2 wins!") && pane.has("\"What\" is not on the menu"));
}

#[test]
fn both_examples_in_the_help_place_the_first_ship() {
    let help = after_last_line("new --size 10", &["yes", "help"]);
    let examples: Vec<&str> = help
        .lines()
        .filter_map(|line| line.split("  ").nth(1))
        .filter(|example| example.contains("B7"))
        .collect();
    assert_eq!(examples.len(), 2, "{help}");
    for example in examples {
        let output = after_last_line("new --size 10", &["yes", example]);
        assert_has(&output, "Patrol Boat is placed at B7, horizontal.");
    }
}

#[test]
fn a_ships_far_end_may_be_only_its_column() {
    let placing = "new --size 30 --words --save other.json";
    assert_has(
        &after_last_line(placing, &["E20-21"]),
        "is placed at E20, horizontal.",
    );
    assert_has(
        &after_last_line(placing, &["E20-22"]),
        "must be 2 cells long",
    );
    assert_has(&after_last_line(placing, &["E30-31"]), "E31 is off the map");
    assert_has(
        &after_last_line(placing, &["v E20-21"]),
        "make the ship horizontal",
    );
    assert_has(
        &after_last_line(placing, &["across", "E20"]),
        "is placed at E20, horizontal.",
    );
}

#[test]
fn a_stray_comma_after_map_changes_nothing() {
    assert_eq!(
        after_last_line("load", &["map,"]),
        after_last_line("load", &["map"])
    );
}

#[test]
fn answers_may_be_written_as_the_screens_write_them() {
    assert_has(
        &after_last_line("load", &["take back", "yes"]),
        "is taken back.",
    );
    let custom = "custom --words --save other.json";
    assert_has(
        &after_last_line(custom, &["12 X 12", "", "", "Ann,Bo"]),
        "columns 1 to 12",
    );
    assert_has(
        &after_last_line(custom, &["12x13"]),
        "a whole number from 10 to 50",
    );
}
