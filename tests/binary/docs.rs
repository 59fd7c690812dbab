//! Keeps the README true.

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

#[test]
fn the_usage_and_the_readme_name_every_option() {
    let source = fs::read_to_string(project("src/options.rs")).unwrap();
    let options: Vec<&str> = source
        .split('"')
        .filter(|text| text.starts_with("--") && !text.contains(' '))
        .collect();
    assert!(options.len() > 10);
    let (usage, readme) = (Sandbox::new().play("--help", ""), readme());
    for option in options {
        assert_has(&usage, option);
        assert_has(&readme, option);
    }
}
