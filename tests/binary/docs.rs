//! Keeps the README true.

use std::collections::BTreeSet;
use std::fs;

use crate::pane::Pane;
use crate::sandbox::{SAMPLE, Sandbox, assert_has, project};

fn readme() -> String {
    fs::read_to_string(project("README.md"))
        .unwrap()
        .replace("\r\n", "\n")
}

#[test]
fn the_readme_shows_a_real_turn() {
    let input = "auto\nauto\nF7\nI8\nG7\nC2\nB8\nB6\nD5\nB7\nC8\n";
    let output = Sandbox::new().play("new --size 10 --seed 1 --height 24 --names Ann,Bo", input);
    let screen = Pane::of(output.trim_end(), 80, 24).0.join("\n");
    assert_has(&readme(), &format!("```text\n{screen}\n```"));
}

#[test]
fn the_readmes_commands_run() {
    let readme = readme();
    let commands: Vec<&str> = readme
        .lines()
        .filter_map(|line| line.strip_prefix("cargo run"))
        .collect();
    assert!(commands.len() > 1);
    for command in commands {
        let arguments = command.split('#').next().unwrap().replace(" -- ", " ");
        assert_has(&Sandbox::with_save(SAMPLE).play(&arguments, ""), ": \n");
    }
}

/// Every option, the word to try it with, and something that is printed only with that option.
const OPTIONS: [(&str, &str, &str); 16] = [
    ("--color always", "load", "\x1b["),
    ("--first 2", "coins", "Player 2 takes"),
    ("--height 12", "load", "Close-ups"),
    ("--help", "", "Usage: "),
    ("--hidden", "", "hidden fleets, 10x10"),
    ("--last-loses", "coins --stack 2", "must take the last coin"),
    ("--max-take 4", "coins", "between 1 and 4"),
    ("--names Ann,Bo", "coins", "Ann takes"),
    ("--save game.json", "", "no saved game"),
    ("--seed 4", "new --seed 1 --save new.json", "37x37"),
    ("--shots salvo", "", "salvos"),
    ("--size 12", "", "12x12"),
    ("--stack 9", "coins", "has 9 coins"),
    ("--version", "", env!("CARGO_PKG_VERSION")),
    ("--width 40", "load", "\nPlayer 1's fleet << TARGET\n"),
    ("--words", "load", "Own ships: "),
];

/// The long options that a text mentions, in alphabetical order.
fn options_in(text: &str) -> BTreeSet<&str> {
    let words = text.split(|character: char| !character.is_ascii_lowercase() && character != '-');
    words
        .filter(|word| word.starts_with("--") && word.contains(char::is_alphabetic))
        .collect()
}

#[test]
fn the_usage_and_the_readme_name_every_option_and_each_one_works() {
    let sandbox = Sandbox::with_save(SAMPLE);
    for (option, word, effect) in OPTIONS {
        let prints_it = |option| {
            sandbox
                .play(&format!("{word} {option}"), "hint\n0\n")
                .contains(effect)
        };
        assert!(prints_it(option) && !prints_it(""), "{option}");
    }
    let all = OPTIONS.map(|(option, ..)| option).join(" ");
    assert_eq!(options_in(&sandbox.play("--help", "")), options_in(&all));
    assert!(options_in(&readme()).is_superset(&options_in(&all)));
}
