//! Nothing is destroyed unasked, and what the player is told is true of the disk.

use std::fs;

use crate::sandbox::{
    JOURNAL, OLD_JOURNAL, SAMPLE, SAMPLE_2, SAMPLE_JOURNAL, SAVE, Sandbox, assert_has, sample,
    script, utf16,
};

const OLD_SAVE: &str = "saves/save.json.old";

#[track_caller]
fn assert_kept(sandbox: &Sandbox, output: &str, old: &str, bytes: impl AsRef<[u8]>) {
    assert_eq!(
        output.matches(&format!("kept as {old}.")).count(),
        1,
        "{output}"
    );
    assert!(sandbox.read(old) == bytes.as_ref());
}

/// Makes a file as a step of a rescue, which must never write over one.
#[track_caller]
fn create(sandbox: &Sandbox, name: &str, bytes: impl AsRef<[u8]>) {
    assert!(!sandbox.path(name).exists(), "{name} is already there");
    sandbox.write(name, bytes);
}

#[test]
fn a_journal_that_is_damaged_or_another_games_is_reported_and_kept() {
    let journals = [
        (
            format!("#{SAMPLE_JOURNAL}"),
            "Its first line is damaged: It has bad JSON",
        ),
        (
            SAMPLE_JOURNAL.replace("Player 1", "Ann"),
            "It doesn't match the save.",
        ),
        (
            format!("{SAMPLE_JOURNAL}oops\nfire A1\n"),
            "Line 4 is not a move.",
        ),
        ("my notes".to_owned(), "Its first line is damaged"),
        (
            SAMPLE_JOURNAL[..100].to_owned(),
            "Its first line is damaged: It is cut short.",
        ),
        (
            " ".repeat(4 << 20) + SAMPLE_JOURNAL,
            "It is over the limit of 4 MiB.",
        ),
    ];
    for (journal, cause) in journals {
        let sandbox = Sandbox::with_journal(&journal);
        assert_has(&sandbox.play("load", ""), cause);
        assert!(sandbox.read(JOURNAL) == journal.as_bytes());
        for (entry, input) in [
            ("load", "A9\nA9\n"),
            ("load", "save\n"),
            ("load", "A9\nq\nn\n"),
            ("new", "y\n"),
        ] {
            let sandbox = Sandbox::with_journal(&journal);
            let output = sandbox.play(entry, input);
            assert_kept(&sandbox, &output, OLD_JOURNAL, &journal);
            assert!(!sandbox.play("load", "").contains("Can't"));
            assert!(!sandbox.path(OLD_SAVE).exists());
        }
    }
}

#[test]
fn the_good_moves_of_a_damaged_journal_stay_in_the_new_one() {
    let sandbox = Sandbox::with_journal(format!("{SAMPLE_JOURNAL}oops\n"));
    sandbox.play("load", "A9\n");
    assert_eq!(
        sandbox.read(JOURNAL),
        format!("{SAMPLE_JOURNAL}fire A9\n").as_bytes()
    );
}

#[test]
fn a_new_game_keeps_an_unreadable_save_and_a_journal_without_one() {
    let sandbox = Sandbox::with_journal(SAMPLE_JOURNAL);
    sandbox.write(SAVE, &SAMPLE[..999]);
    let output = sandbox.play("new", "y\n");
    assert_kept(&sandbox, &output, OLD_SAVE, &SAMPLE[..999]);
    assert_kept(&sandbox, &output, OLD_JOURNAL, SAMPLE_JOURNAL);

    let sandbox = Sandbox::with_only_journal(SAMPLE_JOURNAL);
    assert_kept(
        &sandbox,
        &sandbox.play("new", ""),
        OLD_JOURNAL,
        SAMPLE_JOURNAL,
    );
}

#[test]
fn ordinary_play_keeps_nothing() {
    let sandbox = Sandbox::with_journal(SAMPLE_JOURNAL.replace('\n', "\r\n"));
    sandbox.play(
        "",
        [
            script(&["load", "A9", "save", "A9", "quit", "no"]),
            script(&["load", "A8", "quit", "quit"]),
            script(&["new", "yes", "auto", "auto", "resign", "yes", "rematch"]),
        ]
        .concat(),
    );
    let names: Vec<_> = sandbox.files().into_iter().map(|(path, _)| path).collect();
    assert_eq!(
        names,
        [SAVE, "saves/save.json.lock"].map(|name| sandbox.path(name))
    );
}

#[test]
fn a_file_changed_during_play_is_kept_and_so_is_every_earlier_one() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let mut running = sandbox.start("load");
    running.wait_for("[F]ire");
    for other in [SAMPLE_2, "second", "third"] {
        sandbox.write(SAVE, other);
        running.send("save\n");
        assert_kept(&sandbox, &running.wait_for("Saved to"), OLD_SAVE, other);
        assert_eq!(sandbox.json(SAVE), sample());
    }
    assert_eq!(sandbox.read("saves/save.json.old.1"), SAMPLE_2.as_bytes());
    assert_eq!(sandbox.read("saves/save.json.old.2"), b"second");

    running.send("D8\n");
    running.wait_for("fires at D8");
    sandbox.write(JOURNAL, "another journal\n");
    running.send("J10\n");
    assert_kept(
        &sandbox,
        &running.wait_for("fires at J10"),
        OLD_JOURNAL,
        "another journal\n",
    );
    assert_eq!(sandbox.read(JOURNAL), SAMPLE_JOURNAL.as_bytes());
}

/// Starts a game whose first save fails, brings back the files of `drive`, and types `input`.
fn with_drive_back(drive: &Sandbox, input: &str) -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    fs::remove_dir(sandbox.path("saves")).unwrap();
    sandbox.write("saves", "a file in the folder's place");
    let mut running = sandbox.start("new --size 11 --save saves/save.json");
    running.wait_for("Orientation");
    fs::remove_file(sandbox.path("saves")).unwrap();
    fs::create_dir(sandbox.path("saves")).unwrap();
    for (path, bytes) in drive.files() {
        fs::write(sandbox.path("saves").join(path.file_name().unwrap()), bytes).unwrap();
    }
    running.send(input);
    let output = running.finish().success();
    (sandbox, output)
}

#[test]
fn an_unfinished_game_that_comes_back_waits_for_a_save() {
    // The moves of one game are in its save, and those of the other only in its journal.
    let unsaved = Sandbox::new();
    unsaved.play("new --size 10", "auto\n");
    for drive in [Sandbox::with_save(SAMPLE), unsaved] {
        for ending in ["", "quit\nno\n", "save\n"] {
            let (sandbox, output) = with_drive_back(&drive, &format!("auto\n{ending}"));
            assert_eq!(output.matches("Warning").count(), 1, "{output}");
            if ending == "save\n" {
                assert_kept(&sandbox, &output, OLD_SAVE, drive.read(SAVE));
                assert_eq!(sandbox.resumed()["rules"]["size"], 11);
            } else {
                assert!(!sandbox.path(OLD_SAVE).exists(), "{output}");
                assert_eq!(sandbox.resumed(), drive.resumed());
            }
        }
    }
}

#[test]
fn a_move_replaces_a_game_that_comes_back_finished_or_with_empty_maps() {
    let empty = Sandbox::new();
    empty.play("new --size 10", "");
    for drive in [Sandbox::with_save(SAMPLE_2), empty] {
        let (sandbox, output) = with_drive_back(&drive, "auto\n");
        assert_kept(&sandbox, &output, OLD_SAVE, drive.read(SAVE));
        assert_has(&sandbox.play("load", ""), "Recovered 6 moves");
    }
}

#[test]
fn a_deleted_journal_comes_back_whole_with_the_next_move() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let mut running = sandbox.start("load");
    running.send("D8\n");
    running.wait_for("fires at D8");
    fs::remove_file(sandbox.path(JOURNAL)).unwrap();
    running.send("J10\n");
    running.finish().success();
    assert_eq!(sandbox.read(JOURNAL), SAMPLE_JOURNAL.as_bytes());
}

#[cfg(unix)]
#[test]
fn quitting_saves_when_the_files_no_longer_give_the_game() {
    let expected = Sandbox::with_journal(SAMPLE_JOURNAL).resumed();
    let mishaps: [fn(&Sandbox); 4] = [
        |sandbox| fs::remove_dir_all(sandbox.path("saves")).unwrap(),
        |sandbox| fs::remove_file(sandbox.path(SAVE)).unwrap(),
        |sandbox| sandbox.write(SAVE, SAMPLE_2),
        |sandbox| sandbox.write(SAVE, ""),
    ];
    for mishap in mishaps {
        for (moves, leaving) in [("D8\nJ10\n", "q\nq\n"), ("D8\nJ10\nsave\n", "q\n")] {
            let (sandbox, output) = with_mishap(moves, mishap, leaving);
            assert!(output.ends_with("Saved to saves/save.json.\n"), "{output}");
            assert_eq!(sandbox.json(SAVE), expected);
            assert!(sandbox.path("saves/save.json.lock").exists());
        }
    }
}

/// Loads the sample, types these lines, lets the mishap happen, and types the rest.
fn with_mishap(before: &str, mishap: fn(&Sandbox), after: &str) -> (Sandbox, String) {
    let sandbox = Sandbox::with_save(SAMPLE);
    let mut running = sandbox.start("load");
    running.send(format!("{before}help\n"));
    running.wait_for("You can type");
    mishap(&sandbox);
    running.send(after);
    let output = running.finish().success();
    (sandbox, output)
}

#[cfg(unix)]
#[test]
fn a_game_that_cannot_be_saved_on_quitting_goes_on_and_the_next_quit_asks() {
    let mishaps: [fn(&Sandbox); 2] = [
        |sandbox| {
            fs::remove_file(sandbox.path(SAVE)).unwrap();
            fs::create_dir(sandbox.path(SAVE)).unwrap();
        },
        |sandbox| {
            fs::remove_dir_all(sandbox.path("saves")).unwrap();
            sandbox.write("saves", "a file in the folder's place");
        },
    ];
    for mishap in mishaps {
        let (_, output) = with_mishap("D8\nsave\n", mishap, "q\nq\nq\nq\nn\n");
        assert_eq!(output.matches("The game goes on.").count(), 2, "{output}");
        assert_eq!(output.matches("Save before you quit? [Y/n]").count(), 2);
        assert_has(&output, "\nNot safely saved; type cancel to play on. ");
        assert!(
            output.ends_with("Load may not give the last Save.\n"),
            "{output}"
        );
    }
}

#[test]
fn once_a_save_works_again_quitting_no_longer_asks() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let mut running = sandbox.start("load");
    running.wait_for("[F]ire");
    fs::remove_file(sandbox.path(SAVE)).unwrap();
    fs::create_dir(sandbox.path(SAVE)).unwrap();
    running.send("quit\n");
    running.wait_for("The game goes on.");
    fs::remove_dir(sandbox.path(SAVE)).unwrap();
    running.send("save\nquit\n");
    let output = running.finish().success();
    assert!(output.ends_with("[Q]uit: quit\n"), "{output}");
}

#[test]
fn after_a_no_load_gives_the_last_save_even_if_its_file_was_deleted_or_replaced() {
    let last_save = Sandbox::with_journal(SAMPLE_JOURNAL).resumed();
    let moves = "D8\nJ10\nsave\nA9\n";
    let delete = |sandbox: &Sandbox| fs::remove_file(sandbox.path(SAVE)).unwrap();
    let (sandbox, output) = with_mishap(moves, delete, "q\nn\n");
    assert!(output.ends_with("[Y/n]: n\n"), "{output}");
    assert_eq!(sandbox.resumed(), last_save);

    let (sandbox, output) = with_mishap(moves, |sandbox| sandbox.write(SAVE, SAMPLE_2), "q\nn\n");
    assert_kept(&sandbox, &output, OLD_SAVE, SAMPLE_2);
    assert_eq!(sandbox.resumed(), last_save);
}

#[test]
fn moves_are_still_journalled_when_a_folder_takes_the_saves_place() {
    let mishap = |sandbox: &Sandbox| {
        fs::remove_file(sandbox.path(SAVE)).unwrap();
        fs::create_dir(sandbox.path(SAVE)).unwrap();
    };
    let (sandbox, _) = with_mishap("D8\n", mishap, "J10\n");
    assert_eq!(sandbox.read(JOURNAL), SAMPLE_JOURNAL.as_bytes());
}

/// Does what the message for a damaged save says, and returns what Load then prints.
#[track_caller]
fn follow_the_advice(sandbox: &Sandbox, message: &str, load: &str) -> String {
    let (_, advice) = message.split_once(" back, rename ").expect(message);
    let (save, rest) = advice.split_once(" to an unused name, ").expect(message);
    assert_eq!(rest, "such as damaged.json, and load again.\n");
    let (damaged, journal) = (sandbox.read(save), sandbox.read(JOURNAL));
    fs::rename(sandbox.path(save), sandbox.path("saves/damaged.json")).unwrap();
    let output = sandbox.play(load, "");
    assert_eq!(output.matches("The save was missing").count(), 1);
    assert!(!output.contains("Can't"), "{output}");
    assert_eq!(sandbox.read(SAVE), SAMPLE.as_bytes());
    assert_eq!(sandbox.read(JOURNAL), journal);
    assert_eq!(sandbox.read("saves/damaged.json"), damaged);
    output
}

#[test]
fn a_journal_without_its_save_is_named_with_the_way_back() {
    let named = ". Its journal, saves/save.json.journal, is still there: to get that game back, ";
    let delete = |sandbox: &Sandbox| fs::remove_file(sandbox.path(SAVE)).unwrap();
    let (sandbox, _) = with_mishap("D8\n", delete, "");
    let message = sandbox.run("replay", "").failure(1);
    assert_has(&message, &format!("{named}choose Load.\n"));
    assert_has(&sandbox.play("load", ""), "Recovered 1 move");

    let mishaps: [fn(&Sandbox); 2] = [
        |sandbox| sandbox.write(SAVE, ""),
        |sandbox| sandbox.write(SAVE, &SAMPLE[..1000]),
    ];
    for mishap in mishaps {
        let (sandbox, _) = with_mishap("D8\n", mishap, "");
        let message = sandbox.run("load", "").failure(1);
        assert_has(&message, named);
        let output = follow_the_advice(&sandbox, &message, "load");
        assert_has(&output, "Recovered 1 move");
    }
}

/// A save that lacks a comma, beside this journal, and the message that `load`, `replay` and `new`
/// all give for it. None of them may change a file.
fn with_damaged_save(journal: &[u8]) -> (Sandbox, String) {
    let sandbox = Sandbox::with_journal(journal);
    let damaged = SAMPLE.replacen(',', "", 1);
    sandbox.write(SAVE, &damaged);
    let message = sandbox.run("load", "").failure(1);
    assert_eq!(sandbox.run("replay", "").failure(1), message);
    let message = message.replace("hotseat: ", "");
    assert_has(&sandbox.play("new", "no\n"), &message);
    assert!(sandbox.read(SAVE) == damaged.as_bytes() && sandbox.read(JOURNAL) == journal);
    (sandbox, message)
}

#[test]
fn a_journal_that_gives_no_game_is_named_with_no_advice() {
    let newer = SAMPLE_JOURNAL.replace("\"version\":1", "\"version\":3");
    let first = |fault: &str| format!("Its first line won't load: {fault}");
    for (journal, cause) in [
        (SAMPLE_JOURNAL[..100].to_owned(), first("It is cut short.")),
        (
            "\0".repeat(100),
            first("It has bad JSON: expected value at line 1 column 1."),
        ),
        (
            newer,
            first("It is from a newer version of Hotseat (save format 3)."),
        ),
        (format!("\n{SAMPLE_JOURNAL}"), first("It is empty.")),
        (
            SAMPLE_JOURNAL.to_owned() + &" ".repeat(4 << 20),
            "It is over the limit of 4 MiB.".to_owned(),
        ),
    ] {
        let no_game = format!("No game can be read from its journal, {JOURNAL}: {cause}\n");
        let (sandbox, message) = with_damaged_save(journal.as_bytes());
        let fault = "It has bad JSON: expected `,` or `}` at line 3 column 3.";
        assert_eq!(message, format!("Can't load {SAVE}: {fault} {no_game}"));

        fs::remove_file(sandbox.path(SAVE)).unwrap();
        let before = sandbox.files();
        for entry in ["load", "replay"] {
            assert_eq!(
                sandbox.run(entry, "").failure(1),
                format!("hotseat: There is no saved game in {SAVE}. {no_game}")
            );
        }
        assert_has(&sandbox.play("", ""), "load game    no saved game\n");
        assert!(sandbox.files() == before);
    }
}

#[test]
fn the_advice_for_a_damaged_save_is_to_rename_it_first() {
    let windows = format!("\u{feff}{}", SAMPLE_JOURNAL.replace('\n', "\r\n"));
    for journal in [
        SAMPLE_JOURNAL.as_bytes(),
        SAMPLE_JOURNAL.replace('\n', "\r").as_bytes(),
        windows.as_bytes(),
        &utf16(&windows, u16::to_le_bytes),
        &utf16(&windows, u16::to_be_bytes),
        &utf16(SAMPLE_JOURNAL, u16::to_le_bytes),
        &utf16(SAMPLE_JOURNAL.trim_end(), u16::to_be_bytes),
    ] {
        let (sandbox, message) = with_damaged_save(journal);
        let output = follow_the_advice(&sandbox, &message, "load");
        assert_has(&output, "Recovered 2 moves");
    }
}

#[cfg(unix)]
#[test]
fn the_file_to_rename_is_the_one_behind_a_link() {
    let (sandbox, _) = with_damaged_save(SAMPLE_JOURNAL.as_bytes());
    std::os::unix::fs::symlink(sandbox.path(SAVE), sandbox.path("link.json")).unwrap();
    let load = "load --save link.json";
    let message = sandbox.run(load, "").failure(1);
    let output = follow_the_advice(&sandbox, &message, load);
    assert_has(&output, "Recovered 2 moves");
    assert!(sandbox.path("link.json").is_symlink());
}

#[test]
fn a_journal_changed_but_not_in_length_is_still_kept_before_it_is_removed() {
    let edit = |sandbox: &Sandbox| sandbox.write(JOURNAL, SAMPLE_JOURNAL.replace("J10", "J 9"));
    let (sandbox, output) = with_mishap("D8\nJ10\n", edit, "A9\nsave\n");
    let edited = SAMPLE_JOURNAL.replace("J10", "J 9") + "fire A9\n";
    assert_kept(&sandbox, &output, OLD_JOURNAL, edited);
}

#[test]
fn quitting_says_how_many_moves_are_at_stake_and_save_is_a_yes() {
    let sandbox = Sandbox::new();
    let shots: String = (1..=13)
        .map(|column| format!("A{column}\n").repeat(2))
        .collect();
    sandbox.play(
        "new --size 50 --seed 1",
        format!("auto\nauto\n{}", &shots[..shots.len() - 4]),
    );
    let output = sandbox.play("load", "q\nsave\n");
    assert_has(
        &output,
        "37 moves not saved: n drops the whole game, cancel plays on. Save? [Y/n]: save\nSaved",
    );
    assert_has(
        &sandbox.play("load", "B1\nq\n"),
        "1 move not saved; type cancel to play on. Save before you quit? [Y/n]: ",
    );
}

/// The steps in `saves/README.md`.
#[test]
fn a_damaged_line_of_the_journal_can_be_mended_where_it_is() {
    let damaged = SAMPLE_JOURNAL.replace("fire J10", "fyre J10");
    let sandbox = Sandbox::with_journal(&damaged);
    let mut running = sandbox.start("load");
    assert_has(&running.wait_for("[F]ire"), "Line 3 is not a move.");
    running.kill();
    assert_eq!(sandbox.read(JOURNAL), damaged.as_bytes());
    sandbox.write(JOURNAL, damaged.replace("fyre", "fire"));
    assert_has(&sandbox.play("load", ""), "Recovered 2 moves");
}

/// The steps in `saves/README.md`, twice in one folder.
#[test]
fn a_kept_game_can_be_played_again() {
    let sandbox = Sandbox::new();
    for (round, kept_save) in [(1, SAMPLE_2), (2, SAMPLE)] {
        sandbox.write(SAVE, SAMPLE);
        sandbox.write(JOURNAL, format!("#{SAMPLE_JOURNAL}"));
        let mut running = sandbox.start("new");
        running.wait_for("[y/N]");
        sandbox.write(SAVE, format!("#{kept_save}"));
        running.send("y\n");
        running.finish().success();
        let before = sandbox.files();
        let mended = |old| String::from_utf8_lossy(&sandbox.read(old)).replace('#', "");

        let name = format!("saves/rescue{round}.json");
        create(&sandbox, &format!("{name}.journal"), mended(OLD_JOURNAL));
        let output = sandbox.play(&format!("load --save {name}"), "save\n");
        assert_has(&output, "Recovered 2 moves");
        assert_eq!(
            sandbox.json(&name),
            Sandbox::with_journal(SAMPLE_JOURNAL).resumed()
        );

        create(&sandbox, &format!("saved{round}"), mended(OLD_SAVE));
        let after = sandbox.files();
        assert!(before.iter().all(|file| after.contains(file)));
    }
    // The second rescue has left the first as it was.
    assert_has(&sandbox.play("load --save saved1", ""), "Ann resigns.");
    assert_has(&sandbox.play("load --save saved2", ""), "fires at E5");
}
