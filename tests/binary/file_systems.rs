//! File systems that lack a sync or a lock, and files with modes of their own.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::sandbox::{JOURNAL, Running, SAMPLE, SAMPLE_JOURNAL, SAVE, Sandbox, assert_has, run};

fn mode(sandbox: &Sandbox, name: &str) -> u32 {
    fs::metadata(sandbox.path(name))
        .unwrap()
        .permissions()
        .mode()
        & 0o777
}

fn set_mode(sandbox: &Sandbox, name: &str, mode: u32) {
    fs::set_permissions(sandbox.path(name), Permissions::from_mode(mode)).unwrap();
}

/// The binary, run so that modes bind it: root must first give up its right to ignore them.
fn obeying_modes(sandbox: &Sandbox, arguments: &str) -> Command {
    let as_user = "setpriv --bounding-set -dac_override,-dac_read_search";
    sandbox.shell(&format!(
        "[ $(id -u) = 0 ] && as='{as_user}'; $as $0 {arguments}"
    ))
}

/// Plays with a system call made to fail.
fn with_fault(sandbox: &Sandbox, fault: &str, arguments: &str, input: &str) -> String {
    let script = format!("exec strace -o trace -e inject={fault} $0 {arguments}");
    run(&mut sandbox.shell(&script), input).success()
}

/// The names of the files and folders that were synced, in order, after a fault given with `-y`.
fn synced(sandbox: &Sandbox) -> Vec<String> {
    let trace = String::from_utf8(sandbox.read("trace")).unwrap();
    let names = trace.lines().filter_map(|line| {
        let (path, _) = line.strip_prefix("fsync(")?.split_once('>')?;
        path.rsplit('/').next()
    });
    names.map(str::to_owned).collect()
}

#[test]
#[ignore = "needs strace"]
fn a_missing_sync_is_no_failure() {
    for error in ["EOPNOTSUPP", "EINVAL", "ENOSYS", "ENOTTY"] {
        let sandbox = Sandbox::new();
        let output = with_fault(
            &sandbox,
            &format!("fsync:error={error}"),
            "new",
            "auto\nsave\nauto\n",
        );
        assert!(
            output.contains("Saved to") && !output.contains("Can't"),
            "{output}"
        );
        assert_has(&sandbox.play("load", ""), "Recovered 6 moves");
    }
}

#[test]
#[ignore = "needs strace"]
fn a_failed_sync_is_reported_and_loses_no_move() {
    let expected = Sandbox::with_journal(SAMPLE_JOURNAL).resumed();
    // The move syncs the journal, then the folder. The Save syncs its file, then the folder twice:
    // for the rename, and for the journal's removal.
    for (sync, message) in [
        (
            "1..2",
            "Warning: Can't write saves/save.json.journal: Input",
        ),
        ("2", "Warning: Can't sync the save's folder: Input"),
        ("3", "Can't save to saves/save.json: Input/output error"),
        ("4", "could undo moves.\nSaved to saves/save.json."),
        ("5", "could undo moves.\nSaved to saves/save.json."),
    ] {
        let sandbox = Sandbox::with_save(SAMPLE);
        let output = with_fault(
            &sandbox,
            &format!("fsync:error=EIO:when={sync}"),
            "load",
            "D8\nsave\nJ10\n",
        );
        assert_has(&output, message);
        assert_eq!(output.matches("Can't").count(), 1, "{output}");
        assert_eq!(sandbox.read(SAVE) == SAMPLE.as_bytes(), sync == "3");
        assert_eq!(sandbox.resumed(), expected);
    }
}

#[test]
#[ignore = "needs strace"]
fn a_failed_sync_of_a_move_is_made_good() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let fault = "fsync:error=EIO:when=1 -y";
    let output = with_fault(&sandbox, fault, "load", "D8\nJ10\n");
    assert!(!output.contains("Warning"), "{output}");
    // The first move writes the journal anew, and the second appends again.
    let first_move = ["save.json.journal", "save.json.journal.tmp", "saves"];
    let second_move = ["save.json.journal", "saves"];
    assert_eq!(synced(&sandbox), [&first_move[..], &second_move].concat());
    assert_has(&sandbox.play("load", ""), "Recovered 2 moves");
}

#[test]
#[ignore = "needs strace and setpriv"]
fn a_folder_that_cannot_be_synced_gives_one_warning_for_each_game() {
    let loaded = "load\nD8\nsave\nJ10\nquit\nno\n";
    let begun = "new\nyes\nauto\nsave\nauto\n";
    for (error, cause) in [
        (None, "Permission denied (os error 13)"),
        (Some("EIO"), "Input/output error (os error 5)"),
        (Some("ENOENT"), "No such file or directory (os error 2)"),
    ] {
        let (sandbox, input) = (Sandbox::with_save(SAMPLE), [loaded, begun].concat());
        let output = if let Some(error) = error {
            let fault = format!("fsync:error={error} -P $PWD/saves");
            with_fault(&sandbox, &fault, "", &input)
        } else {
            set_mode(&sandbox, "saves", 0o300);
            run(&mut obeying_modes(&sandbox, ""), &input).success()
        };
        set_mode(&sandbox, "saves", 0o755);
        let warning = format!(
            "Warning: Can't sync the save's folder: {cause}. A power cut could undo moves."
        );
        let (loaded, begun) = output.split_once("Choose: new").unwrap();
        for game in [loaded, begun] {
            assert_has(game, &warning);
            assert_eq!(game.matches("Can't").count(), 1, "{game}");
        }
        assert_has(&sandbox.play("load", ""), "Recovered 6 moves");
    }
}

#[test]
#[ignore = "needs strace"]
fn a_full_disk_is_told_after_a_warning_about_the_folder() {
    let sandbox = Sandbox::with_save(SAMPLE);
    // The first move can't sync the folder, and the later ones can't write.
    let faults = format!(
        "fsync:error=EIO:when=2 -e inject=write:error=ENOSPC:when=2+ \
         -P $PWD/saves -P $PWD/{JOURNAL} -P $PWD/{JOURNAL}.tmp"
    );
    let output = with_fault(&sandbox, &faults, "load", "D8\nJ10\nA9\n");
    let (_, later) = output.split_once("Can't sync the save's folder").unwrap();
    assert_has(later, "No space left on device (os error 28). You can play");
    assert_eq!(output.matches("Warning").count(), 2, "{output}");
}

#[test]
#[ignore = "needs strace"]
fn new_folders_are_synced_into_their_parents_and_a_failure_stops_nothing() {
    let sandbox = Sandbox::new();
    let fault = "fsync:error=EIO:when=1..2 -y";
    let output = with_fault(&sandbox, fault, "new --save saves/a/b/save.json", "");
    assert!(!output.contains("Can't"), "{output}");
    // First the parents of `b` and `a`, and then the save as usual.
    assert_eq!(synced(&sandbox), ["a", "saves", "save.json.tmp", "b", "b"]);
    assert!(sandbox.path("saves/a/b/save.json").is_file());
}

#[test]
#[ignore = "needs strace"]
fn a_first_save_that_fails_is_tried_again_at_each_move() {
    let (arguments, input) = ("new --seed 1", "y\nauto\nauto\nA1\n");
    let unharmed = Sandbox::with_journal(SAMPLE_JOURNAL);
    unharmed.play(arguments, input);
    for failures in ["1", "1..2", "1..13"] {
        let sandbox = Sandbox::with_journal(SAMPLE_JOURNAL);
        let fault = format!("/rename:error=EACCES:when={failures}");
        let output = with_fault(&sandbox, &fault, arguments, input);
        assert_eq!(output.matches("Warning").count(), 1, "{output}");
        for name in [SAVE, JOURNAL] {
            assert_eq!(sandbox.read(name), unharmed.read(name), "{failures}");
        }
        assert_eq!(sandbox.files().len(), unharmed.files().len());
        assert_has(&sandbox.play("load", ""), "Recovered 13 moves");
    }
}

#[test]
#[ignore = "needs strace and setpriv"]
fn a_journal_that_cannot_be_appended_to_is_written_anew() {
    let shots = ["A9\n", "A9\n", "A8\n", "A8\n", "A7\n"];
    let no_writes = format!("strace -o trace -P $PWD/{JOURNAL} -e inject=write:error=EIO $0 load");
    for count in 1..=shots.len() {
        let input = shots[..count].concat();
        let [unharmed, unwritable, unopenable] =
            [(); 3].map(|()| Sandbox::with_journal(SAMPLE_JOURNAL));
        unharmed.play("load", &input);
        set_mode(&unopenable, JOURNAL, 0o444);
        for (sandbox, mut command) in [
            (&unwritable, unwritable.shell(&no_writes)),
            (&unopenable, obeying_modes(&unopenable, "load")),
        ] {
            let output = run(&mut command, &input).success();
            assert!(!output.contains("Warning"), "{output}");
            assert_eq!(sandbox.read(JOURNAL), unharmed.read(JOURNAL), "{output}");
            assert_eq!(sandbox.files().len(), unharmed.files().len());
        }
    }
}

#[test]
#[ignore = "needs setpriv"]
fn a_journal_that_cannot_be_replaced_is_appended_to_again() {
    let unharmed = Sandbox::with_journal(SAMPLE_JOURNAL);
    unharmed.play("load", "save\nA9\nA9\nA8\nA8\n");
    let sandbox = Sandbox::with_journal(SAMPLE_JOURNAL);
    let mut running = Running::new(&mut obeying_modes(&sandbox, "load"));
    running.send("save\nA9\n");
    running.wait_for("fires at A9");
    set_mode(&sandbox, "saves", 0o555);
    set_mode(&sandbox, JOURNAL, 0o444);
    running.send("A9\n");
    running.wait_for("Warning: Can't write");
    set_mode(&sandbox, JOURNAL, 0o644);
    running.send("A8\nA8\n");
    running.finish().success();
    set_mode(&sandbox, "saves", 0o755);
    assert_eq!(sandbox.read(JOURNAL), unharmed.read(JOURNAL));
}

#[test]
#[ignore = "needs prlimit"]
fn an_append_that_stopped_halfway_is_finished_by_the_next_move() {
    let sandbox = Sandbox::with_journal(SAMPLE_JOURNAL);
    // A folder with the temporary file's name stops the journal from being replaced.
    fs::create_dir(sandbox.path("saves/save.json.journal.tmp")).unwrap();
    let limit = SAMPLE_JOURNAL.len() + "fir".len();
    let script = format!("trap '' XFSZ; echo $$ >pid; exec prlimit --fsize={limit}: $0 load");
    let mut running = Running::new(&mut sandbox.shell(&script));
    running.send("A9\n");
    running.wait_for("Warning: Can't write");
    assert_eq!(sandbox.read(JOURNAL).len(), limit);
    let lift_limit = "prlimit --pid $(cat pid) --fsize=unlimited:";
    run(&mut sandbox.shell(lift_limit), "").success();
    running.send("A8\n");
    running.finish().success();
    let expected = format!("{SAMPLE_JOURNAL}fire A9\nfire A8\n");
    assert_eq!(sandbox.read(JOURNAL), expected.as_bytes());
}

#[test]
#[ignore = "needs strace"]
fn a_file_that_cannot_be_kept_is_not_written_over() {
    let journal = format!("#{SAMPLE_JOURNAL}");
    let sandbox = Sandbox::with_journal(&journal);
    let output = with_fault(&sandbox, "/rename:error=ENOSPC", "load", "D8\nq\nn\n");
    assert_has(
        &output,
        "Warning: Can't write saves/save.json.journal: No space left",
    );
    assert_eq!(sandbox.read(JOURNAL), journal.as_bytes());
}

#[test]
#[ignore = "needs strace"]
fn a_file_system_without_locks_gives_one_warning() {
    for (entry, input) in [
        ("load", "D8\nsave\nJ10\n"),
        ("new", "y\nauto\nsave\nauto\n"),
    ] {
        let sandbox = Sandbox::with_save(SAMPLE);
        let output = with_fault(&sandbox, "flock:error=ENOLCK", entry, input);
        assert_eq!(output.matches("Warning").count(), 1, "{output}");
        assert_has(
            &output,
            "Warning: Can't lock saves/save.json: No locks available",
        );
        assert_has(&sandbox.play("load", ""), "Recovered");
        assert_eq!(sandbox.files().len(), 3);
    }
}

#[test]
fn a_lock_file_that_cannot_be_opened_gives_one_warning() {
    let sandbox = Sandbox::with_save(SAMPLE);
    fs::create_dir(sandbox.path("saves/save.json.lock")).unwrap();
    let output = sandbox.play("load", "D8\nsave\nJ10\n");
    assert_eq!(output.matches("Warning: Can't lock").count(), 1, "{output}");
}

#[test]
fn a_move_takes_the_lock_that_could_not_be_had_at_first() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let lock = sandbox.path("saves/save.json.lock");
    fs::create_dir(&lock).unwrap();
    let mut running = sandbox.start("load");
    running.wait_for("Warning: Can't lock");
    fs::remove_dir(lock).unwrap();
    running.send("D8\n");
    running.wait_for("fires at D8");
    assert_has(&sandbox.run("load", "").failure(1), "in use");
}

#[test]
#[ignore = "needs setpriv"]
fn a_read_only_folder_gives_one_warning_and_not_one_for_the_lock_too() {
    for (entry, input) in [("load", "D8\nJ10\n"), ("new", "y\nauto\nauto\nA1\n")] {
        let sandbox = Sandbox::with_save(SAMPLE);
        set_mode(&sandbox, "saves", 0o555);
        let output = run(&mut obeying_modes(&sandbox, entry), input).success();
        set_mode(&sandbox, "saves", 0o755);
        assert_eq!(output.matches("Warning").count(), 1, "{output}");
        assert_has(&output, "Permission denied (os error 13). You can play on");
    }
}

#[test]
#[ignore = "needs setpriv"]
fn a_no_that_cannot_drop_the_moves_says_so() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let mut running = Running::new(&mut obeying_modes(&sandbox, "load"));
    running.send("save\nD8\n");
    running.wait_for("fires at D8");
    set_mode(&sandbox, "saves", 0o555);
    running.send("q\nn\n");
    let output = running.finish().success();
    set_mode(&sandbox, "saves", 0o755);
    assert!(
        output.ends_with("Load may still recover the moves in it.\n"),
        "{output}"
    );
    assert_has(&sandbox.play("load", ""), "Recovered 1 move");
}

#[test]
#[ignore = "needs setpriv"]
fn a_save_that_cannot_be_read_is_moved_aside_only_if_it_never_could_be() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let mut running = Running::new(&mut obeying_modes(&sandbox, "load"));
    running.wait_for("[F]ire");
    set_mode(&sandbox, SAVE, 0o200);
    running.send("save\n");
    assert_has(
        &running.finish().success(),
        "Can't save to saves/save.json: Permission denied",
    );
    assert!(!sandbox.path("saves/save.json.old").exists());

    let output = run(&mut obeying_modes(&sandbox, "new"), "y\n").success();
    assert_has(&output, "kept as saves/save.json.old.");
    set_mode(&sandbox, "saves/save.json.old", 0o600);
    assert_eq!(sandbox.read("saves/save.json.old"), SAMPLE.as_bytes());
}

#[test]
#[ignore = "needs strace"]
fn a_move_is_appended_without_reading_the_journal() {
    let sandbox = Sandbox::with_journal(SAMPLE_JOURNAL);
    let calls = |input: &str| {
        sandbox.write(JOURNAL, SAMPLE_JOURNAL);
        let trace = format!("strace -o trace -P $PWD/{JOURNAL} -e trace=read,write $0 load");
        run(&mut sandbox.shell(&trace), input);
        let trace = String::from_utf8(sandbox.read("trace")).unwrap();
        ["read(", "write("].map(|call| trace.matches(call).count())
    };
    let [reads, writes] = calls("");
    assert_eq!(calls("A9\nA9\nA8\n"), [reads, writes + 3]);
}

#[test]
fn a_journal_and_what_is_kept_are_as_private_as_their_save() {
    for journal in ["", SAMPLE_JOURNAL, "damaged\n"] {
        let sandbox = Sandbox::with_journal(journal);
        set_mode(&sandbox, SAVE, 0o600);
        sandbox.play("load", "A9\n");
        assert_eq!(mode(&sandbox, JOURNAL), 0o600);
    }
    let sandbox = Sandbox::with_save("damaged");
    set_mode(&sandbox, SAVE, 0o640);
    sandbox.play("new", "y\nauto\n");
    for name in [SAVE, JOURNAL, "saves/save.json.old"] {
        assert_eq!(mode(&sandbox, name), 0o640);
    }
}

#[test]
fn a_save_that_is_made_again_is_as_private_as_its_journal() {
    for (journal, save) in [(0o600, 0o600), (0o640, 0o640), (0o400, 0o600)] {
        let sandbox = Sandbox::with_only_journal(SAMPLE_JOURNAL);
        set_mode(&sandbox, JOURNAL, journal);
        sandbox.play("load", "");
        assert_eq!(
            [JOURNAL, SAVE].map(|name| mode(&sandbox, name)),
            [journal, save]
        );
    }
}

#[test]
#[ignore = "needs strace"]
fn a_save_that_is_made_again_is_synced_and_only_its_folder_may_fail() {
    let sandbox = Sandbox::with_only_journal(SAMPLE_JOURNAL);
    let script = "exec strace -o trace -e inject=fsync:error=EIO $0 load";
    assert_has(
        &run(&mut sandbox.shell(script), "").failure(1),
        "Can't make saves/save.json again from its journal: Input/output error",
    );
    assert!(!sandbox.path(SAVE).exists());
    let output = with_fault(&sandbox, "fsync:error=EIO:when=2 -y", "load", "");
    assert_has(&output, "Recovered 2 moves");
    assert_eq!(synced(&sandbox), ["save.json.tmp", "saves"]);
}

#[test]
fn a_journal_that_cannot_be_looked_at_is_named_with_the_cause() {
    let sandbox = Sandbox::new();
    symlink("save.json.journal", sandbox.path(JOURNAL)).unwrap();
    let cause = fs::metadata(sandbox.path(JOURNAL)).unwrap_err();
    for entry in ["load", "replay"] {
        assert_has(
            &sandbox.run(entry, "").failure(1),
            &format!("No game can be read from its journal, {JOURNAL}: {cause}.\n"),
        );
    }
    assert!(sandbox.path(JOURNAL).is_symlink() && !sandbox.path(SAVE).exists());
}

#[test]
#[ignore = "needs strace"]
fn an_io_error_is_not_taken_for_a_missing_journal() {
    let sandbox = Sandbox::with_only_journal(SAMPLE_JOURNAL);
    let fault = format!("-P $PWD/{JOURNAL} -e inject=statx,%stat,%fstat:error=EIO");
    let play = |when: &str, entry: &str| {
        let script = format!("exec strace -o trace {fault}{when} $0 {entry} --save $PWD/{SAVE}");
        run(&mut sandbox.shell(&script), "")
    };
    for entry in ["load", "replay"] {
        assert_has(&play("", entry).failure(1), "journal: Input/output error");
    }
    assert_has(&play(":when=1", "load").success(), "Recovered 2 moves");
}

#[test]
fn beside_a_save_that_cannot_be_looked_at_only_a_journal_that_is_seen_is_named() {
    let sandbox = Sandbox::with_only_journal(SAMPLE_JOURNAL);
    symlink("save.json", sandbox.path(SAVE)).unwrap();
    symlink("circle", sandbox.path("circle")).unwrap();
    for (save, is_named) in [(SAVE, true), ("circle/save.json", false)] {
        let message = sandbox.run(&format!("load --save {save}"), "").failure(1);
        assert_has(&message, "symbolic links");
        assert_eq!(message.contains("journal"), is_named, "{message}");
    }
}

#[test]
fn a_read_only_save_is_never_replaced_but_its_moves_are_journalled() {
    let sandbox = Sandbox::with_save(SAMPLE);
    set_mode(&sandbox, SAVE, 0o444);
    for (entry, input) in [("load", "D8\nsave\nJ10\n"), ("new", "y\nauto\n")] {
        assert_has(
            &sandbox.play(entry, input),
            "Can't save to saves/save.json: It is read-only.",
        );
        assert_eq!(sandbox.read(SAVE), SAMPLE.as_bytes());
        assert_eq!(sandbox.read(JOURNAL), SAMPLE_JOURNAL.as_bytes());
    }
    assert_eq!(mode(&sandbox, JOURNAL), 0o644);
}

#[test]
fn read_only_means_that_the_owner_cannot_write() {
    for (mode, reply) in [
        (0o464, "It is read-only."),
        (0o446, "It is read-only."),
        (0o600, "Saved to"),
    ] {
        let sandbox = Sandbox::with_save(SAMPLE);
        set_mode(&sandbox, SAVE, mode);
        assert_has(&sandbox.play("load", "D8\nsave\n"), reply);
        assert_eq!(sandbox.read(SAVE) == SAMPLE.as_bytes(), mode != 0o600);
    }
}

#[test]
fn only_folders_made_in_the_data_folder_are_private() {
    let sandbox = Sandbox::new();
    fs::remove_dir(sandbox.path("saves")).unwrap();
    run(
        &mut sandbox.shell("umask 022; $0 new; $0 new --save shared/game.json"),
        "",
    )
    .success();
    let modes = ["home", "home/hotseat", "shared"].map(|folder| mode(&sandbox, folder));
    assert_eq!(modes, [0o700, 0o700, 0o755]);
}
