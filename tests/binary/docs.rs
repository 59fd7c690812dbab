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
    let input = "auto\nauto\nW18\nF29\nW19\nG29\nU31\nG28\nV31\n";
    let output = Sandbox::new().play("new --seed 4 --height 24 --names Ann,Bo", input);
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

/// Every option, with a value if it takes one.
const OPTIONS: [&str; 16] = [
    "--color never",
    "--first 2",
    "--height 24",
    "--help",
    "--hidden",
    "--last-loses",
    "--max-take 4",
    "--names Ann,Bo",
    "--save game.json",
    "--seed 1",
    "--shots salvo",
    "--size 12",
    "--stack 9",
    "--version",
    "--width 80",
    "--words",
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
    let (sandbox, all) = (Sandbox::new(), OPTIONS.join(" "));
    for option in OPTIONS {
        sandbox.play(option, "");
    }
    assert_eq!(options_in(&sandbox.play("--help", "")), options_in(&all));
    assert!(options_in(&readme()).is_superset(&options_in(&all)));
}
