//! Options, words and the environment.

use std::collections::HashSet;

use crate::sandbox::{SAMPLE, SAVE, Sandbox, assert_has, run};

#[test]
fn a_wrong_command_line_says_what_is_allowed_and_touches_nothing() {
    let cases = [
        (
            "--size 9",
            "--size can't be \"9\". It must be a whole number from 10 to 50. See hotseat --help.",
        ),
        ("--size=51", "from 10 to 50"),
        (
            "--size",
            "--size needs a value. It must be a whole number from 10 to 50.",
        ),
        (
            "--seed -1",
            "It must be a whole number from 0 to 18446744073709551615",
        ),
        ("--stack 0", "from 1 to 1000000."),
        ("--stack 1000001", "from 1 to 1000000."),
        ("--max-take 1001", "from 1 to 1000."),
        ("--width 0", "from 20 to 10000."),
        ("--height 4", "from 5 to 10000."),
        ("--height=10001", "from 5 to 10000."),
        ("--first 3", "--first can't be \"3\". It must be 1 or 2."),
        ("--color red", "It must be auto, always or never."),
        ("--shots two", "one, again or salvo"),
        (
            "--names Ann",
            "Give two names with a comma between, like Ann,Bo.",
        ),
        ("--names Ann,Bo,Cy", "Give two names"),
        ("--names Ann,", "Each name must have 1 to 24 characters."),
        ("--names Ann,ééééééééééééééééééééééééé", "1 to 24"),
        ("--names Zoë,ZOË", "The two names must be different."),
        (
            "--names Ann,\u{1b}[2J",
            "\"Ann,\\u{1b}[2J\". A name must be UTF-8 text with no control characters.",
        ),
        ("--names Ann,\u{202e}oB", "no control characters"),
        (
            "--save --hidden",
            "--save needs the name of a file, like game.json.",
        ),
        ("--save -h", "--save needs the name of a file"),
        ("--save --", "--save needs the name of a file"),
        ("--names -V", "--names needs a value."),
        ("-- --size", "\"--size\" is one word too many."),
        ("--save saves/", "--save needs the name of a file"),
        ("--hidden=yes", "--hidden takes no value."),
        ("--colour never", "There is no option \"--colour\"."),
        ("coins", "\"coins\" is one word too many."),
    ];
    let sandbox = Sandbox::with_save(SAMPLE);
    let before = sandbox.files();
    for (arguments, message) in cases {
        assert_has(
            &sandbox.run(&format!("new {arguments}"), "y\n").failure(2),
            message,
        );
    }
    assert_has(
        &sandbox.run("chess", "").failure(2),
        "\"chess\" is not one of coins, new, load, custom, replay, hidden.",
    );
    for word in ["names", "7", "rematch", "r"] {
        assert_has(&sandbox.run(word, "").failure(2), "works only in the menu.");
    }
    assert_eq!(sandbox.files(), before);
}

#[cfg(target_os = "linux")]
#[test]
fn only_a_file_name_may_be_other_than_utf_8() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let (sandbox, odd) = (Sandbox::new(), OsStr::from_bytes(b"A,\xff"));
    assert_has(
        &run(sandbox.command("").arg(odd), "").failure(2),
        "is not UTF-8 text.",
    );
    assert_has(
        &run(sandbox.command("--names").arg(odd), "").failure(2),
        "must be UTF-8 text",
    );
    run(sandbox.command("new --save").arg(odd), "").success();
    assert!(sandbox.path("").join(odd).is_file());
}

#[test]
fn options_go_before_or_after_the_word_in_either_form() {
    let name = "é".repeat(24);
    for arguments in [
        "new --size 12",
        "--size=12 BATTLESHIP",
        "--size 30 new --size 12",
    ] {
        let sandbox = Sandbox::new();
        sandbox.play(&format!("{arguments} --names={name},a=b"), "");
        let save = sandbox.json(SAVE);
        assert_eq!(save["rules"]["size"], 12);
        assert_eq!(
            [&save["players"][0]["name"], &save["players"][1]["name"]],
            [&name, "a=b"]
        );
    }
}

#[test]
fn two_dashes_end_the_options_and_a_value_may_start_with_one() {
    let sandbox = Sandbox::new();
    assert_has(
        &sandbox.play("--stack 5 -- coins", ""),
        "The stack has 5 coins.",
    );
    assert_has(
        &sandbox.play("coins --names -Ann-,Bo --", ""),
        "-Ann- takes",
    );
    sandbox.play("new --save=-h", "");
    assert!(sandbox.path("-h").is_file());
}

#[test]
fn help_and_version_have_short_forms() {
    let sandbox = Sandbox::new();
    for form in ["new --help", "help", "HELP new", "-- help"] {
        assert_eq!(sandbox.play("-h", ""), sandbox.play(form, ""));
    }
    for flag in ["-V", "--version"] {
        assert_eq!(
            sandbox.play(flag, ""),
            format!("hotseat {}\n", env!("CARGO_PKG_VERSION"))
        );
    }
    assert_eq!(sandbox.play("quit", ""), "");
}

#[test]
fn a_seed_repeats_a_game_and_no_seed_does_not() {
    let distinct = |arguments: [&str; 3]| {
        let outputs =
            arguments.map(|arguments| Sandbox::new().play(arguments, "new\nauto\nauto\nA1\n"));
        assert_has(&outputs[0], "Player 1 fires at A1");
        HashSet::from(outputs).len()
    };
    assert_eq!(distinct(["--seed 7"; 3]), 1);
    assert_eq!(
        distinct(["--seed 7", "--seed 8", "--seed 18446744073709551615"]),
        3
    );
    assert_eq!(distinct([""; 3]), 3);
}

#[test]
fn a_loaded_game_says_so_only_when_an_option_asked_for_other_rules() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let objects = |options: &[&str]| {
        run(sandbox.command("load").args(options), "")
            .success()
            .contains("keeps its own")
    };
    assert!(!objects(&[
        "--size=10",
        "--shots=one",
        "--first=1",
        "--names=Player 1, Player 2",
        "--seed=1"
    ]));
    for option in [
        "--size=11",
        "--first=2",
        "--shots=again",
        "--hidden",
        "--names=Ann,Bo",
    ] {
        assert!(objects(&[option]), "{option}");
    }
    sandbox.play("new --hidden", "y\n");
    assert!(!objects(&["--hidden"]) && !objects(&[]));
}

#[test]
fn custom_takes_its_defaults_from_the_options() {
    let sandbox = Sandbox::new();
    sandbox.play(
        "custom --size 13 --hidden --shots again --names Ann,Bo",
        "\n\n\n\n",
    );
    let save = sandbox.json(SAVE);
    assert_eq!(
        save["rules"],
        serde_json::json!({ "size": 13, "hidden": true, "shots": "again" })
    );
    assert_eq!(save["players"][1]["name"], "Bo");

    for (answers, is_ten) in [
        ("\ny\n\n\n", true),
        ("random\ny\n\n\n", false),
        ("\n\n\n\n", false),
    ] {
        sandbox.play("custom --seed 1", answers);
        assert_eq!(sandbox.json(SAVE)["rules"]["size"] == 10, is_ten);
    }
}

#[test]
fn piped_output_has_colour_only_on_request() {
    let sandbox = Sandbox::with_save(SAMPLE);
    for (arguments, no_color, colored) in [
        ("", "", false),
        ("--color auto", "1", false),
        ("--color always", "1", true),
    ] {
        let output = run(
            sandbox
                .command(&format!("load {arguments}"))
                .env("NO_COLOR", no_color),
            "",
        )
        .success();
        assert_eq!(output.contains('\x1b'), colored);
    }
}

#[test]
fn the_width_is_the_option_then_columns_then_80() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let screen =
        |arguments, columns| run(sandbox.command(arguments).env("COLUMNS", columns), "").success();
    assert_ne!(screen("load", "40"), screen("load", "80"));
    assert_eq!(screen("load", "40"), screen("load --width 40", "200"));
    assert_eq!(screen("load", "1"), screen("load --width 20", ""));
    for unknown in ["", "0", "wide"] {
        assert_eq!(screen("load", unknown), screen("load", "80"));
    }
}
