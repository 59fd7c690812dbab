//! Where the save goes, who may use it, and what happens when it can't be written.

use std::fs;

use crate::referee::quickest_win;
use crate::sandbox::{JOURNAL, SAMPLE, SAVE, Sandbox, assert_has, run, sample};

#[test]
fn outside_a_checkout_a_game_resumes_from_any_folder() {
    let sandbox = Sandbox::new();
    let play_in = |folder: &str, arguments: &str| {
        fs::create_dir_all(sandbox.path(folder)).unwrap();
        run(
            sandbox.command(arguments).current_dir(sandbox.path(folder)),
            "auto\n",
        )
        .success()
    };
    play_in("here", "new --size 12");
    assert_has(&play_in("there", ""), "12x12, Player 2 to place");
    assert_has(&play_in("there", "--save other.json"), "no saved game");
    assert_has(&play_in(".", ""), "no saved game");
}

#[cfg(unix)]
#[test]
fn the_data_folder_follows_the_systems_custom() {
    let sandbox = Sandbox::new();
    fs::remove_dir(sandbox.path("saves")).unwrap();
    let [in_data, in_home] = if cfg!(target_os = "macos") {
        ["home/Library/Application Support/hotseat/save.json"; 2]
    } else {
        [
            "data/hotseat/save.json",
            "home/.local/share/hotseat/save.json",
        ]
    };
    for (data, save) in [
        (sandbox.path("data"), in_data),
        ("".into(), in_home),
        ("relative".into(), in_home),
    ] {
        run(sandbox.command("new").env("XDG_DATA_HOME", data), "").success();
        fs::remove_file(sandbox.path(save)).unwrap();
    }
}

#[test]
fn missing_folders_are_made() {
    let sandbox = Sandbox::new();
    sandbox.play("new --size 11 --save a/b/game.json", "");
    assert_eq!(sandbox.json("a/b/game.json")["rules"]["size"], 11);
}

#[test]
fn a_leading_tilde_is_the_home_folder_unless_a_folder_has_that_name() {
    let sandbox = Sandbox::new();
    sandbox.play("new --save=~/games/g.json", "");
    assert!(sandbox.path("home/games/g.json").is_file() && !sandbox.path("~").exists());
    sandbox.play("new --save=~g.json", "");
    assert!(sandbox.path("~g.json").is_file());

    fs::create_dir(sandbox.path("~")).unwrap();
    sandbox.play("new --save=~/games/g.json", "");
    assert!(sandbox.path("~/games/g.json").is_file());
}

#[test]
fn a_new_game_asks_only_if_moves_would_be_lost() {
    let sandbox = Sandbox::with_save(SAMPLE);
    for answer in ["", "\n", "no\n", "q\n"] {
        assert_has(&sandbox.play("new", answer), "[y/N]: ");
        assert_eq!(sandbox.read(SAVE), SAMPLE.as_bytes());
    }
    sandbox.play("new --size 20", "YES\n");
    // Over a game with no move in it, and then over a finished one.
    for _ in 0..2 {
        let output = sandbox.play("new --shots again", quickest_win());
        assert!(output.contains("Player 1 wins!") && !output.contains("[y/N]"));
    }
    assert_has(&sandbox.play("", ""), "Player 1 won\n");
}

#[test]
fn a_second_copy_is_turned_away_until_the_first_is_killed() {
    for arguments in ["load", "new"] {
        let sandbox = Sandbox::new();
        sandbox.play("new", "");
        let mut first = sandbox.start(arguments);
        first.send("auto\nsave\nauto\n");
        first.wait_for("[F]ire");
        for entry in ["load", "new"] {
            let message = "saves/save.json is in use by another Hotseat. Close that game, or pick another file with --save FILE.";
            assert_has(&sandbox.run(entry, "y\n").failure(1), message);
            assert_has(&sandbox.play("", entry), message);
        }
        sandbox.play("new --save other.json", "");
        first.kill();
        assert_has(&sandbox.play("load", ""), "Recovered 6 moves");
    }
}

#[test]
fn custom_speaks_of_a_busy_or_unfinished_save_before_its_questions() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let output = sandbox.play("custom", "\n\n\n\n");
    assert!(output.starts_with("saves/save.json holds an unfinished game"));
    assert!(output.ends_with("Replace it with a new game? [y/N]: \n"));

    let mut first = sandbox.start("load");
    first.wait_for("[F]ire");
    let ended = sandbox.run("custom", "\n\n\n\n");
    assert!(ended.output.starts_with("saves/save.json is in use"));
    assert_eq!(ended.status, Some(1));
}

#[test]
fn the_lock_ends_with_the_game() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let mut first = sandbox.start("");
    first.send("load\nquit\n");
    first.wait_for("quit\n\nHotseat");
    assert_has(&sandbox.play("load", ""), "Player 2: [F]ire");
}

#[test]
fn a_failed_save_keeps_the_old_one_and_the_game_goes_on() {
    let sandbox = Sandbox::with_save(SAMPLE);
    fs::create_dir(sandbox.path("saves/save.json.tmp")).unwrap();
    let output = sandbox.play("load", "D8\nsave\nquit\ny\nJ10\n");
    assert_eq!(output.matches("Can't save to saves/save.json: ").count(), 2);
    assert_has(&output, "The game goes on.");
    assert_eq!(sandbox.read(SAVE), SAMPLE.as_bytes());
    assert_has(&sandbox.play("load", ""), "Recovered 2 moves");

    // A new game that never reached the file must leave the old game's journal alone.
    let journal = sandbox.read(JOURNAL);
    let output = sandbox.play("new", "y\nauto\nq\nq\nq\nn\n");
    assert_has(&output, "The game goes on.");
    assert!(output.ends_with("This game was never saved, so Load won't find it.\n"));
    assert_eq!(
        (sandbox.json(SAVE), sandbox.read(JOURNAL)),
        (sample(), journal)
    );
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_save() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let ended = run(
        &mut sandbox.shell("trap '' XFSZ; ulimit -f 1; exec $0 load"),
        "D8\nsave\nJ10\n",
    );
    let output = ended.success();
    assert_has(&output, "Can't save to saves/save.json: File too large");
    assert_has(&output, "Player 1 fires at J10");
    assert_eq!(sandbox.read(SAVE), SAMPLE.as_bytes());
    assert!(!sandbox.path("saves/save.json.tmp").exists());
    assert!(
        !output.contains(".old"),
        "half a line of our own was kept: {output}"
    );
}

#[test]
fn a_longer_temporary_file_from_a_killed_save_does_no_harm() {
    let sandbox = Sandbox::with_save(SAMPLE);
    sandbox.write("saves/save.json.tmp", SAMPLE.repeat(2));
    sandbox.play("load", "save\n");
    assert_eq!(sandbox.read(SAVE), SAMPLE.as_bytes());
}

#[test]
fn an_unwritable_folder_gives_one_warning_and_can_be_mended_mid_game() {
    let sandbox = Sandbox::new();
    sandbox.write("folder", "a file");
    let mut running = sandbox.start("new --save folder/game.json");
    running.send("auto\nauto\nA1\nA1\n");
    let output = running.wait_for("Player 2 fires at A1");
    assert_eq!(output.matches("Warning").count(), 1);
    assert_has(&output, "Can't save to folder/game.json: ");
    assert_has(
        &output,
        "You can play on, but moves are at risk until a save works.",
    );

    fs::remove_file(sandbox.path("folder")).unwrap();
    running.send("save\nA2\n");
    running.wait_for("Player 1 fires at A2");
    assert_has(
        &sandbox.run("load --save folder/game.json", "").failure(1),
        "in use",
    );
    running.kill();
    assert_has(
        &sandbox.play("load --save folder/game.json", ""),
        "Recovered 1 move made",
    );
}

#[test]
fn a_second_outage_after_a_good_save_gets_its_own_warning() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let mut running = sandbox.start("load");
    running.wait_for("[F]ire");
    for cell in ["A9", "A8"] {
        fs::create_dir(sandbox.path(JOURNAL)).unwrap();
        running.send(format!("{cell}\n{cell}\n"));
        let output = running.wait_for(&format!("Player 1 fires at {cell}"));
        assert_eq!(output.matches("moves are at risk").count(), 1, "{output}");
        fs::remove_dir(sandbox.path(JOURNAL)).unwrap();
        running.send("save\n");
        running.wait_for("Saved to");
    }
}

#[test]
fn a_move_alone_protects_a_game_once_its_folder_is_mended() {
    let sandbox = Sandbox::new();
    sandbox.write("folder", "a file");
    let mut running = sandbox.start("new --save folder/game.json");
    running.send("auto\nauto\nA1\n");
    running.wait_for("Player 1 fires at A1");
    fs::remove_file(sandbox.path("folder")).unwrap();
    running.send("A2\n");
    running.wait_for("Player 2 fires at A2");
    let load = "load --save folder/game.json";
    assert_has(&sandbox.run(load, "").failure(1), "in use");
    running.kill();
    assert_has(&sandbox.play(load, ""), "Recovered 14 moves");
}

#[cfg(unix)]
#[test]
fn only_a_regular_file_is_read_or_replaced() {
    let sandbox = Sandbox::new();
    run(&mut sandbox.shell("mkfifo saves/save.json"), "").success();
    assert_has(
        &sandbox.run("load", "").failure(1),
        "It is not a regular file.",
    );
    assert_has(
        &sandbox.play("new", "y\n"),
        "Can't save to saves/save.json: It is not a regular file.",
    );
    assert!(!sandbox.path(SAVE).is_file());
    assert_eq!(fs::read_dir(sandbox.path("saves")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_link_and_the_files_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::new();
    sandbox.write("real.json", SAMPLE);
    fs::set_permissions(sandbox.path("real.json"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("../real.json", sandbox.path(SAVE)).unwrap();
    let mut running = sandbox.start("load");
    running.send("D8\nsave\n");
    running.wait_for("Saved to saves/save.json.");
    assert_has(
        &sandbox.run("load --save real.json", "").failure(1),
        "in use",
    );
    assert_eq!(sandbox.json("real.json")["to_move"], 1);
    assert_eq!(
        fs::metadata(sandbox.path("real.json"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );

    symlink("circle", sandbox.path("circle")).unwrap();
    assert_has(
        &sandbox.run("load --save circle", "").failure(1),
        "symbolic links",
    );
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn a_save_and_a_move_are_synced_before_they_are_shown() {
    let append = "write journal, fsync journal, fsync saves";
    let replace = "write tmp, fsync tmp, rename, fsync saves";
    let remove = "unlink, fsync saves";
    let save = &format!("{replace}, {remove}");
    let save_with_no_journal = &format!("{replace}, fsync saves");
    let whole = crate::sandbox::SAMPLE_JOURNAL;
    let torn = &format!("{whole}fire B");
    let keep_and_replace =
        "write tmp, fsync tmp, write tmp, fsync tmp, rename, rename, fsync saves";
    for (journal, input, expected) in [
        (None, "D8\nJ10\n", vec![append, append]),
        (None, "save\n", vec![save_with_no_journal]),
        // The copy that made this journal may have been killed before it synced the folder.
        (Some(whole), "A9\n", vec![append]),
        (Some(whole.trim_end()), "A9\n", vec![append]),
        (Some(torn), "A9\nA9\n", vec![keep_and_replace, append]),
        (Some(whole), "save\nA9\n", vec![save, append]),
        (Some(whole), "quit\nno\n", vec![remove]),
    ] {
        let sandbox = journal.map_or_else(|| Sandbox::with_save(SAMPLE), Sandbox::with_journal);
        let trace = "strace -o trace -y -z -e trace=write,fsync,/rename,/unlink $0 load";
        run(&mut sandbox.shell(trace), input).success();
        let trace = String::from_utf8(sandbox.read("trace")).unwrap();
        let calls = trace.lines().filter_map(|line| {
            let (call, rest) = line.split_once('(')?;
            let file = rest.split('>').next()?.rsplit(['/', '.']).next()?;
            Some(match call {
                "write" if file.contains("pipe") => "screen".to_owned(),
                "write" | "fsync" => format!("{call} {file}"),
                "unlink" | "unlinkat" => "unlink".to_owned(),
                _ => "rename".to_owned(),
            })
        });
        let mut calls: Vec<String> = calls.collect();
        calls.dedup_by(|call, last| call == "screen" && last == "screen");
        let expected = format!("screen, {}, screen", expected.join(", screen, "));
        assert_eq!(calls.join(", "), expected, "{input}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn a_kill_at_each_step_of_a_save_loses_nothing() {
    for (call, times) in [("write", 8), ("fsync", 10), ("/rename", 2), ("/unlink", 4)] {
        for time in 1..=times {
            let sandbox = Sandbox::with_save(SAMPLE);
            let script =
                format!("exec strace -o trace -e inject={call}:signal=KILL:when={time} $0 load");
            let ended = run(&mut sandbox.shell(&script), "D8\nsave\nJ10\nsave\n");
            assert_eq!(ended.status, None, "{call} {time} was never reached");
            let players = sandbox.resumed()["players"].to_string();
            for shot in ["D8", "J10"] {
                assert!(
                    !ended.output.contains(shot) || players.contains(shot),
                    "{call} {time}"
                );
            }
        }
    }
}
