//! Load makes a missing save again from its journal, and nothing else does.

use std::fs;

use crate::sandbox::{
    JOURNAL, SAMPLE, SAMPLE_2, SAMPLE_JOURNAL, SAVE, Sandbox, assert_has, script,
};

const MADE_AGAIN: &str = "The save was missing, so it was made again from its journal.\n";

#[test]
fn load_says_so_once_and_goes_on_as_usual() {
    let sandbox = Sandbox::with_only_journal(SAMPLE_JOURNAL);
    let output = sandbox.play("", script(&["load", "A9", "quit", "no", "load"]));
    assert_has(&output, &format!("{MADE_AGAIN}Recovered 2 moves"));
    assert_eq!(output.matches(MADE_AGAIN).count(), 1);
    assert!(!output.contains("kept as"), "{output}");
    assert_eq!(sandbox.read(SAVE), SAMPLE.as_bytes());
}

#[test]
fn a_finished_version_2_game_comes_back() {
    let sandbox = Sandbox::with_only_journal(include_str!("../samples/save-v2.json.journal"));
    assert_has(&sandbox.play("load", ""), MADE_AGAIN);
    assert_eq!(sandbox.read(SAVE), SAMPLE_2.as_bytes());
}

#[test]
fn a_first_line_alone_needs_no_line_end() {
    let first = SAMPLE_JOURNAL.lines().next().unwrap();
    for journal in [first.to_owned(), format!("\u{feff}{first}")] {
        let sandbox = Sandbox::with_only_journal(journal);
        let output = sandbox.play("load", "D8\nJ10\n");
        assert!(!output.contains("Can't"), "{output}");
        assert_eq!(sandbox.read(JOURNAL), SAMPLE_JOURNAL.as_bytes());
    }
}

#[test]
fn a_damaged_line_is_still_named() {
    let output = Sandbox::with_only_journal(format!("{SAMPLE_JOURNAL}fi")).play("load", "");
    for news in [MADE_AGAIN, "Line 4 is not a move.", "Recovered 2 moves"] {
        assert_has(&output, news);
    }
}

#[test]
fn the_menu_and_replay_change_no_file() {
    let sandbox = Sandbox::with_only_journal(SAMPLE_JOURNAL);
    let before = sandbox.files();
    let output = sandbox.play("", "replay\n");
    assert_has(&output, "load game    only its journal is left\n");
    assert_has(&output, "choose Load.");
    assert_eq!(sandbox.files(), before);
}

#[test]
fn a_new_game_says_why_it_keeps_the_journal() {
    assert_has(
        &Sandbox::with_only_journal(SAMPLE_JOURNAL).play("new", ""),
        &format!("{JOURNAL} was changed or wasn't fully loaded, so it is kept as {JOURNAL}.old."),
    );
}

#[test]
fn an_empty_journal_counts_as_none() {
    assert_eq!(
        Sandbox::with_only_journal("").run("load", "").failure(1),
        "hotseat: There is no saved game in saves/save.json. Start a new game first.\n"
    );
}

#[test]
fn a_save_that_is_in_use_is_not_made_again() {
    let sandbox = Sandbox::with_journal(SAMPLE_JOURNAL);
    let mut running = sandbox.start("load");
    running.wait_for("[F]ire");
    fs::remove_file(sandbox.path(SAVE)).unwrap();
    assert_has(&sandbox.run("load", "").failure(1), "in use");
    assert!(!sandbox.path(SAVE).exists());
}

#[test]
fn a_failed_write_is_named_and_opens_nothing() {
    let sandbox = Sandbox::with_only_journal(SAMPLE_JOURNAL);
    fs::create_dir(sandbox.path("saves/save.json.tmp")).unwrap();
    assert_has(
        &sandbox.run("load", "A9\n").failure(1),
        "Can't make saves/save.json again from its journal: It is not a regular file.",
    );
    assert!(!sandbox.path(SAVE).exists());
    assert_eq!(sandbox.read(JOURNAL), SAMPLE_JOURNAL.as_bytes());
}
