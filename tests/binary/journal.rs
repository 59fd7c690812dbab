//! The moves since the last save.

use std::fs;

use serde_json::json;

use crate::referee::{Referee, random, typed};
use crate::sampling::sampled;
use crate::sandbox::{
    JOURNAL, OLD_JOURNAL, SAMPLE, SAMPLE_2, SAMPLE_JOURNAL, SAVE, Sandbox, assert_has, sample,
};

#[test]
fn the_version_1_journal_is_recovered_and_still_written() {
    for journal in [
        SAMPLE_JOURNAL.to_owned(),
        SAMPLE_JOURNAL.trim_end().to_owned(),
        SAMPLE_JOURNAL.replace('\n', "\r\n"),
        SAMPLE_JOURNAL.replace('\n', "\r"),
        SAMPLE_JOURNAL.replace('\n', " \n\n"),
        format!("\u{feff}{}", SAMPLE_JOURNAL.replace("fire ", " FIRE\t ")),
    ] {
        let output = Sandbox::with_journal(journal).play("load", "");
        assert_has(
            &output,
            "Recovered 2 moves made since the last save.\nPlayer 1 fires at J10: hit, Submarine.\n",
        );
    }
    let sandbox = Sandbox::with_save(SAMPLE);
    sandbox.play("load", "D8\nJ10\n");
    assert_eq!(sandbox.read(JOURNAL), SAMPLE_JOURNAL.as_bytes());
    assert_eq!(sandbox.read(SAVE), SAMPLE.as_bytes());
}

#[test]
fn a_journal_cut_at_any_byte_gives_its_last_move_or_names_that_line() {
    for (size, rule) in [(10, "salvo"), (24, "one")] {
        let (start, sandbox) = (Referee::new(size, (false, rule)), Sandbox::new());
        let mut steps = start.play_out(&mut random(3));
        steps.pop();
        sandbox.play(&start.arguments(), typed(&steps));
        let [save, journal] = [SAVE, JOURNAL].map(|name| sandbox.read(name));
        let journal = String::from_utf8(journal).unwrap();
        assert_has(&journal, "\nundo ");
        // A turn ends in column 10 or 20, so that one cut leaves another legal move.
        assert_has(&journal, "0\n");
        let mut games = vec![start.save()];
        games.extend(steps.iter().map(|step| step.game.save()));
        for cut in sampled(0..=journal.len(), 11) {
            let (sandbox, left) = (Sandbox::with_save(&save), &journal[..cut]);
            sandbox.write(JOURNAL, left);
            let output = sandbox.play("load --words", "save\n");
            let mut lines = left.lines().count().max(1);
            if (1..journal.find('\n').unwrap()).contains(&cut) {
                assert_has(&output, "Its first line is damaged: It is cut short.");
                assert_eq!(sandbox.read(OLD_JOURNAL), left.as_bytes());
            } else if output.contains("Can't") {
                assert!(!left.ends_with('\n'), "cut at {cut}");
                assert_has(&output, &format!("journal: Line {lines} "));
                assert_eq!(sandbox.read(OLD_JOURNAL), left.as_bytes());
                lines -= 1;
            }
            assert_eq!(sandbox.json(SAVE), games[lines - 1], "cut at {cut}");
        }
    }
}

#[test]
fn a_journal_that_is_empty_or_a_whole_first_line_gives_no_message() {
    for journal in ["", SAMPLE_JOURNAL.lines().next().unwrap()] {
        let sandbox = Sandbox::with_journal(journal);
        let output = sandbox.play("load", "D8\nJ10\n");
        assert!(!output.contains("Can't") && !sandbox.path(OLD_JOURNAL).exists());
        assert_eq!(sandbox.read(JOURNAL), SAMPLE_JOURNAL.as_bytes());
    }
}

/// A battle that has just begun, and its journal, which ends in this line with no line end.
fn with_last_line(rules: &str, line: &str) -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    sandbox.play(&format!("new --seed 1 {rules}"), "auto\nauto\n");
    let journal = String::from_utf8(sandbox.read(JOURNAL)).unwrap() + line;
    sandbox.write(JOURNAL, &journal);
    (sandbox, journal)
}

#[test]
fn play_goes_on_after_a_last_line_with_no_line_end() {
    for (rules, line, written) in [
        ("--size 10", "fire B2", "fire B2"),
        ("--size 10", "fire B10", "fire B10"),
        ("--size 10", "FIRE b1 ", "fire B1"),
        ("--size 49", "fire B5", "fire B5"),
    ] {
        let (sandbox, journal) = with_last_line(rules, line);
        let output = sandbox.play("load", "C3\n");
        assert_has(&output, "Recovered 13 moves");
        assert!(!output.contains("Can't") && !sandbox.path(OLD_JOURNAL).exists());
        let whole = format!(
            "{}{written}\nfire C3\n",
            journal.strip_suffix(line).unwrap()
        );
        assert_eq!(sandbox.read(JOURNAL), whole.as_bytes());
        assert_has(&sandbox.play("load", ""), "Recovered 14 moves");
    }
}

#[test]
fn a_last_line_that_may_be_torn_is_told_and_kept() {
    let (salvo, six) = ("--size 10 --shots salvo", "C1 C2 C3 C4 C5 C6");
    for (rules, line, cause, next) in [
        ("--size 10", "fire B1", "has no line end", "C3"),
        ("--size 50", "fire B5", "has no line end", "C3"),
        ("--size 10", "fi", "is not a move", "C3"),
        (salvo, "fire A2 A3 A4 A5 A6 A1", "has no line end", six),
        (salvo, "fire A2 A3 A4", "breaks the rules", six),
    ] {
        let (sandbox, journal) = with_last_line(rules, line);
        let output = sandbox.play("load", format!("{next}\n"));
        assert_has(&output, &format!("Line 14 {cause}"));
        assert_has(&output, "Recovered 12 moves");
        assert_eq!(sandbox.read(OLD_JOURNAL), journal.as_bytes());
        let whole = format!("{}fire {next}\n", journal.strip_suffix(line).unwrap());
        assert_eq!(sandbox.read(JOURNAL), whole.as_bytes());
    }
}

#[test]
fn a_torn_line_is_named_in_a_journal_whose_moves_are_all_in_the_save() {
    let cut = |bytes: usize| SAMPLE_JOURNAL[..SAMPLE_JOURNAL.len() - bytes].to_owned();
    let another = SAMPLE_JOURNAL.replace("Player 1", "Ann");
    for (journal, cause) in [
        (format!("{SAMPLE_JOURNAL}fi"), "Line 4 is not a move."),
        (cut("0\n".len()), "Line 3 has no line end"),
        (cut("re J10\n".len()), "Line 3 is not a move."),
        (format!("{another}fi"), "It doesn't match the save."),
    ] {
        let sandbox = Sandbox::with_journal(SAMPLE_JOURNAL);
        sandbox.play("load", "save\n");
        let save = sandbox.read(SAVE);
        sandbox.write(JOURNAL, &journal);
        let output = sandbox.play("load", "save\n");
        assert_has(&output, &format!("journal: {cause}"));
        assert_eq!(sandbox.read(SAVE), save);
        assert_eq!(sandbox.read(OLD_JOURNAL), journal.as_bytes());
    }
}

#[test]
fn a_damaged_journal_gives_its_good_moves_and_the_cause() {
    let cases = [
        ("\0\0\0", "Line 4 is not a move."),
        ("place A1 sideways", "Line 4 is not a move."),
        (
            "fire D8",
            "Line 4 breaks the rules: You have already fired at D8.",
        ),
        ("resign 2", "Line 4 is not a move."),
        (
            "undo 2",
            "Line 4 breaks the rules: Undo never takes back a shot",
        ),
    ];
    for (line, cause) in cases {
        let journal = format!("{SAMPLE_JOURNAL}{line}\nfire A1\n");
        let sandbox = Sandbox::with_journal(&journal);
        let output = sandbox.play("load", "");
        assert_has(
            &output,
            &format!("Can't recover all of saves/save.json.journal: {cause}"),
        );
        assert_has(&output, "Recovered 2 moves");
        assert_has(&sandbox.play("replay", ""), cause);
        assert_eq!(sandbox.read(JOURNAL), journal.as_bytes());
    }
    let sandbox = Sandbox::new();
    sandbox.play("new", "h A1\n");
    sandbox.write(
        JOURNAL,
        [sandbox.read(JOURNAL), b"fire A1\n".to_vec()].concat(),
    );
    assert_has(
        &sandbox.play("load", ""),
        "Shots can be fired only during the battle.",
    );
}

#[test]
fn a_journal_counts_only_for_the_game_in_the_save() {
    // A kill between a save's rename and the clearing of the journal leaves these two files.
    let sandbox = Sandbox::with_journal(SAMPLE_JOURNAL);
    sandbox.play("load", "save\n");
    sandbox.write(JOURNAL, SAMPLE_JOURNAL);
    assert!(
        !sandbox
            .play("load", "A1\n")
            .to_lowercase()
            .contains("recover")
    );
    assert_eq!(
        sandbox.resumed()["players"][1]["shots"],
        json!(["A6", "D6", "D7", "D8", "A1"])
    );

    // Reformatting the save doesn't make it another game.
    let sandbox = Sandbox::with_journal(SAMPLE_JOURNAL);
    sandbox.write(SAVE, sample().to_string());
    assert_has(&sandbox.play("load", ""), "Recovered 2 moves");
}

#[test]
fn a_journal_of_the_same_game_may_not_match_the_save() {
    let renamed = Sandbox::with_journal(SAMPLE_JOURNAL);
    renamed.write(SAVE, SAMPLE.replace("Player 1", "Anne"));
    let older = Sandbox::with_journal(SAMPLE_JOURNAL);
    older.play("load", "save\nA9\n");
    older.write(SAVE, SAMPLE);
    for sandbox in [renamed, older] {
        let journal = sandbox.read(JOURNAL);
        let output = sandbox.play("load", "A8\n");
        assert_has(&output, "journal: It doesn't match the save.\n");
        assert_eq!(sandbox.read(OLD_JOURNAL), journal);
    }
}

#[test]
fn a_new_game_clears_the_journal_of_an_identical_start() {
    let sandbox = Sandbox::new();
    sandbox.play("new --size 10", "auto\n");
    assert_has(
        &sandbox.play("new --size 10", "y\n"),
        "holds an unfinished game",
    );
    assert_eq!(sandbox.resumed(), Referee::new(10, (false, "one")).save());
}

#[test]
fn quitting_without_saving_returns_to_the_save() {
    let sandbox = Sandbox::with_journal(SAMPLE_JOURNAL);
    sandbox.play("load", "A1\nquit\nn\n");
    assert_eq!(sandbox.resumed(), sample());
}

#[test]
fn leaving_the_save_question_unanswered_keeps_both_the_save_and_the_moves() {
    for input in ["D8\nJ10\nq\n", "D8\nJ10\nq\nq\n"] {
        let sandbox = Sandbox::with_save(SAMPLE);
        sandbox.play("load", input);
        assert_eq!(sandbox.read(SAVE), SAMPLE.as_bytes());
        assert_eq!(sandbox.read(JOURNAL), SAMPLE_JOURNAL.as_bytes());
    }
}

#[test]
fn an_interrupted_salvo_is_not_half_applied() {
    let sandbox = Sandbox::new();
    let mut running = sandbox.start("new --shots salvo --seed 1");
    running.send("auto\nauto\nA1 A2\nsave\nA3 A4 A5\n");
    assert!(!running.wait_for("1 more target").contains("fires at"));
    running.kill();
    assert_eq!(sandbox.resumed()["players"][0]["shots"], json!([]));
}

#[test]
fn a_journal_that_failed_catches_up_without_a_gap() {
    let sandbox = Sandbox::with_save(SAMPLE);
    fs::create_dir(sandbox.path(JOURNAL)).unwrap();
    let mut running = sandbox.start("load");
    running.send("D8\n");
    running.wait_for("Warning: Can't write saves/save.json.journal: It is not a regular file.");
    fs::remove_dir(sandbox.path(JOURNAL)).unwrap();
    running.send("J10\n");
    running.finish().success();
    assert_eq!(sandbox.read(JOURNAL), SAMPLE_JOURNAL.as_bytes());
}

#[test]
fn a_second_quit_saves_the_moves_that_the_journal_lacks() {
    let sandbox = Sandbox::with_save(SAMPLE);
    fs::create_dir(sandbox.path(JOURNAL)).unwrap();
    let output = sandbox.play("load", "D8\nJ10\nq\nq\n");
    assert_eq!(output.matches("Warning").count(), 1);
    assert_eq!(sandbox.json(SAVE)["players"][0]["hits"], 4);
}

#[test]
fn a_journal_never_outgrows_what_load_will_read() {
    // This leaves room for one shot, and not for two.
    let room = (4 << 20) - SAMPLE_JOURNAL.len() - "fire A1\n".len();
    let (short, long) = ("fire A1\ntakeback\n", "fire A10\ntakeback\n");
    let longs = room % short.len();
    let shorts = room / short.len() - longs;
    let sandbox = Sandbox::with_journal(
        SAMPLE_JOURNAL.to_owned() + &short.repeat(shorts) + &long.repeat(longs),
    );
    let output = sandbox.play("load", "A1\nA1\n");
    assert_has(&output, "It is over the limit of 4 MiB. You can play on");
    assert_has(
        &sandbox.play("load", ""),
        &format!("Recovered {} moves", 2 * (shorts + longs) + 3),
    );
}

#[test]
fn takebacks_reach_past_a_save_and_survive_a_kill() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let mut running = sandbox.start("load");
    running.send("takeback\ny\ntakeback\nyes\n");
    running.wait_for("Player 2's shot at D7 is taken back.");
    running.kill();
    let resumed = sandbox.resumed();
    assert_eq!(resumed["players"][0]["shots"], json!(["B7", "B8", "F6"]));
    assert_eq!(resumed["players"][1]["shots"], json!(["A6", "D6"]));
    assert_eq!(sandbox.read(SAVE), SAMPLE.as_bytes());
}

#[test]
fn a_resignation_that_could_not_be_saved_is_recovered() {
    let sandbox = Sandbox::with_save(SAMPLE);
    fs::create_dir(sandbox.path("saves/save.json.tmp")).unwrap();
    assert_has(&sandbox.play("load", "resign\ny\n"), "Can't save");
    fs::remove_dir(sandbox.path("saves/save.json.tmp")).unwrap();
    assert_has(
        &sandbox.play("load", ""),
        "Player 2 resigns.\nPlayer 1 wins!\n",
    );
    assert_eq!(sandbox.json(SAVE)["resigned"], 2);
}

#[test]
fn the_version_2_journal_is_recovered_and_still_written() {
    let journal = include_str!("../samples/save-v2.json.journal");
    let sandbox = Sandbox::new();
    let placing = "h A1\nv C2\nh J4\nh D6\nv F9\nv B10\nh B7\nh H3\nv B2\nh E5\nh J9\nv D10\n";
    let battle = "D6\nB7\nD7\nA5\ntakeback\ny\nA6\nD8\n";
    sandbox.play(
        "new --size 10 --first 2 --names Ann,Bo",
        [placing, battle].concat(),
    );
    assert_eq!(
        sandbox.read(JOURNAL),
        journal.strip_suffix("resign\n").unwrap().as_bytes()
    );
    sandbox.write(JOURNAL, journal);
    sandbox.play("load", "");
    assert_eq!(sandbox.read(SAVE), SAMPLE_2.as_bytes());
}

#[test]
fn each_players_undo_is_recovered() {
    let sandbox = Sandbox::new();
    sandbox.play("hidden", "\nauto\nundo\nauto\n\n\nauto\nundo\n");
    assert_has(&sandbox.play("load", ""), "Recovered 15 moves");
    assert_eq!(
        sandbox.resumed()["players"][1]["ships"]
            .as_array()
            .unwrap()
            .len(),
        5
    );
}
