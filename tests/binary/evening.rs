//! Several games in one run: rematches, the score and the names.

use serde_json::json;

use crate::sandbox::{SAMPLE, SAMPLE_2, SAVE, Sandbox, assert_has, script};

/// What each whole menu said beside its rematch.
fn offers(output: &str) -> Vec<&str> {
    let lines = output
        .lines()
        .filter_map(|line| line.strip_prefix("  r) Rematch"));
    lines.map(str::trim).collect()
}

#[test]
fn the_starter_alternates_and_both_games_count() {
    let battle = ["auto", "auto", "resign", "yes"];
    let games: [&[&str]; 10] = [
        &["names", "Ann,Bo"],
        &["coins", "2"],
        &["r", "2"],
        &["REMATCH", "1", "1"],
        &["new"],
        &battle,
        &["r"],
        &battle,
        &["r"],
        &battle,
    ];
    let input = script(&games.concat());
    let output = Sandbox::new().play("--stack 2", input);
    let expected = [
        "Ann leads 1-0. Coin stack, Bo starts",
        "Level at 1-1. Coin stack, Ann starts",
        "Bo leads 2-1. Coin stack, Bo starts",
        "Bo leads 3-1. Battleship, Bo starts",
        "Bo leads 3-2. Battleship, Ann starts",
        "Bo leads 4-2. Battleship, Bo starts",
    ];
    assert_eq!(offers(&output), expected);
    assert_eq!(output.matches("Take 1 to 3 coins").count(), 3);
}

#[test]
fn a_rematch_keeps_the_rules_size_and_names_of_a_custom_or_loaded_game() {
    let sandbox = Sandbox::new();
    sandbox.play(
        "",
        script(&[
            "custom", "random", "yes", "salvo", "Cy,Di", "", "auto", "", "", "auto", "",
        ]),
    );
    let mut rules = sandbox.json(SAVE)["rules"].clone();
    rules["first"] = json!(2);
    sandbox.play("", script(&["load", "resign", "yes", "rematch"]));
    let save = sandbox.json(SAVE);
    assert_eq!(save["rules"], rules);
    assert_eq!(
        [&save["players"][0]["name"], &save["to_move"]],
        [&json!("Cy"), &json!(1)]
    );
}

#[test]
fn a_game_that_is_quit_replayed_or_already_over_does_not_count() {
    let input = script(&["coins", "quit", "load", "replay"]) + &"\n".repeat(7) + "r\n";
    let output = Sandbox::with_save(SAMPLE_2).play("", input);
    assert_eq!(output.matches("Bo wins!").count(), 2);
    assert!(offers(&output).is_empty());
    assert!(
        output.ends_with("r\nA rematch needs a game finished since Hotseat started.\nChoose: \n")
    );

    let output = Sandbox::with_save(SAMPLE).play(
        "",
        script(&["load", "resign", "yes", "load", "rematch", "quit"]),
    );
    assert_eq!(
        offers(&output),
        ["Player 1 leads 1-0. Battleship, Player 2 starts"; 3]
    );
}

#[test]
fn other_names_have_a_score_of_their_own() {
    let input = [
        script(&["coins", "1"]),
        script(&["names", "", "names", "Ann, Bo", "names", "Cy,Di"]),
        script(&["rematch", "1"]),
        script(&["load", "resign", "yes"]),
    ]
    .concat();
    let output = Sandbox::with_save(SAMPLE).play("--stack 1 --names Ann,Bo", input);
    let expected = [
        "Level at 0-0. Coin stack, Di starts",
        "Di leads 1-0. Coin stack, Cy starts",
        "Player 1 leads 1-0. Battleship, Player 2 starts",
    ];
    assert_eq!(
        offers(&output)[..3],
        ["Ann leads 1-0. Coin stack, Bo starts"; 3]
    );
    assert_eq!(offers(&output)[3..], expected);
    assert_has(&output, "  7) Names                    Cy, Di\n");
}

#[test]
fn a_pair_keeps_its_score_whoever_plays_meanwhile_and_whichever_is_player_1() {
    let ann_wins = ["coins", "1"];
    let guests_finish = ["load", "resign", "yes"];
    let lines = [
        &ann_wins[..],
        &ann_wins,
        &guests_finish,
        &ann_wins,
        &["names", "bo,ANN"],
        &["coins", "1"],
    ];
    let output =
        Sandbox::with_save(SAMPLE).play("--stack 1 --names Ann,Bo", script(&lines.concat()));
    let scores = offers(&output)
        .into_iter()
        .map(|offer| offer.split_once('.').unwrap().0);
    let expected = [
        "Ann leads 1-0",
        "Ann leads 2-0",
        "Player 1 leads 1-0",
        "Ann leads 3-0",
        "ANN leads 3-0",
        "ANN leads 3-1",
    ];
    assert_eq!(Vec::from_iter(scores), expected);
}

#[test]
fn the_one_line_menu_has_the_score_and_the_rematch() {
    let input = script(&[
        "load", "resign", "yes", "r", "auto", "auto", "resign", "yes",
    ]);
    let output = Sandbox::with_save(SAMPLE).play("--height 24", input);
    assert_has(
        &output,
        "wins!\nPlayer 1 leads 1-0. [R]ematch, [M]enu or [Q]uit. Choose: r\n",
    );
    assert!(output.ends_with("wins!\nPlayer 1 leads 2-0. [R]ematch, [M]enu or [Q]uit. Choose: \n"));
}

#[test]
fn first_starts_any_new_game_and_hidden_is_new_with_hidden_fleets() {
    let sandbox = Sandbox::new();
    assert_has(
        &sandbox.play("coins --first 2", "1\n"),
        "21 coins.\nPlayer 2 takes: 1\n",
    );
    for (arguments, input) in [("hidden", ""), ("", "6\n"), ("custom", "\ny\n\n\n")] {
        sandbox.play(&format!("{arguments} --first 2"), input);
        let rules = json!({ "size": 10, "hidden": true, "shots": "one", "first": 2 });
        assert_eq!(sandbox.json(SAVE)["rules"], rules);
        sandbox.play("new", "");
    }
}
