//! Keeps the README true, and every message under test.

use std::fs;
use std::path::Path;

use crate::sandbox::{SAMPLE, Sandbox, assert_has, project};

fn readme() -> String {
    fs::read_to_string(project("README.md"))
        .unwrap()
        .replace("\r\n", "\n")
}

#[test]
fn the_readme_shows_a_real_turn() {
    let screen = Sandbox::with_save(SAMPLE).play("load", "");
    assert_has(&readme(), &format!("```text\n{}\n```", screen.trim()));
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
    let options: Vec<String> = literals(&source)
        .into_iter()
        .filter(|text| text.starts_with("--") && !text.contains(' '))
        .collect();
    assert!(options.len() > 10);
    let (usage, readme) = (Sandbox::new().play("--help", ""), readme());
    for option in options {
        assert_has(&usage, &option);
        assert_has(&readme, &option);
    }
}

#[test]
fn every_message_appears_in_a_test() {
    let tests =
        ["tests/binary", "tests/transcripts"].map(|folder| texts(&project(folder)).concat());
    let tests = tests.concat().replace('\\', "");
    let sources = texts(&project("src"));
    let messages = sources.iter().flat_map(|source| literals(source));
    let mut phrases = Vec::new();
    for message in messages {
        // The stretches between line ends and `{placeholders}`.
        let stretches = message
            .split(['{', '}'])
            .step_by(2)
            .flat_map(str::lines)
            .map(str::trim);
        phrases.extend(
            stretches
                .filter(|stretch| stretch.contains(' '))
                .map(str::to_owned),
        );
    }
    assert!(phrases.len() > 100);
    phrases.retain(|phrase| !tests.contains(phrase));
    assert!(phrases.is_empty(), "no test has {phrases:#?}");
}

/// Every file under a folder, without its unit tests.
fn texts(folder: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(texts(&path));
        } else if !path.ends_with("tests.rs") {
            let text = String::from_utf8_lossy(&fs::read(path).unwrap()).replace("\r\n", "\n");
            found.extend(text.split("#[cfg(test)]").next().map(str::to_owned));
        }
    }
    found
}

/// The string literals in Rust source. Each escape but `\"` becomes a line end.
fn literals(source: &str) -> Vec<String> {
    let code = source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let code = code
        .collect::<Vec<_>>()
        .join("\n")
        .replace("\\\"", "\0")
        .replace("\\n", "\n");
    let quoted = code.split('"').skip(1).step_by(2);
    quoted
        .map(|literal| literal.replace('\\', "\n").replace('\0', "\""))
        .collect()
}
