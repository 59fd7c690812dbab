//! Saves that must load, and saves that must not.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::{SAMPLE, SAMPLE_2, SAVE, Sandbox, assert_has, sample, script, utf16};

fn edited(pointer: &str, value: Value) -> String {
    let mut save = sample();
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string()
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let sandbox = Sandbox::with_save(&bytes);
    let message = sandbox.run("load", "save\n").failure(1);
    assert_has(&message, "Can't load saves/save.json: ");
    assert_has(&message, cause);
    assert_eq!(sandbox.read(SAVE), bytes.as_ref());
}

#[test]
fn the_version_1_sample_loads_and_saves_to_the_same_bytes() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let output = sandbox.play("load", "save\n");
    assert_has(
        &output,
        "Player 1 fires at E5: hit, Destroyer.\nPlayer 2: [F]ire, [S]ave or [Q]uit: save\nSaved",
    );
    assert_eq!(sandbox.read(SAVE), SAMPLE.as_bytes());
}

#[test]
fn the_version_2_sample_shows_its_result_and_replays_to_it() {
    let sandbox = Sandbox::with_save(SAMPLE_2);
    assert!(
        sandbox
            .play("load", "")
            .ends_with("Ann resigns.\nBo wins!\n")
    );
    let replay = sandbox.play("replay", "\n".repeat(6));
    assert_has(&replay, "Bo fires at D6: hit, Destroyer.\nTurn 1 of 6.");
    assert_has(&replay, "Ann resigns.\nBo wins!\nTurn 6 of 6.");
    assert_eq!(sandbox.read(SAVE), SAMPLE_2.as_bytes());
}

#[test]
fn an_impossible_first_or_resigned_is_refused_with_its_cause() {
    let (first, resigned) = ("\"first\": 2", "\"resigned\": 1");
    for (right, wrong, cause) in [
        (
            first,
            "\"first\": 3",
            "Its \"first\" is wrong: It must be 1 or 2.",
        ),
        (first, "\"first\": \"Bo\"", "invalid type: string \"Bo\""),
        (
            first,
            "\"first\": 1",
            "Player 2's shot at D8 is out of turn.",
        ),
        (
            resigned,
            "\"resigned\": 0",
            "Its \"resigned\" is wrong: It must be 1 or 2.",
        ),
        (
            resigned,
            "\"resigned\": 2",
            "\"resigned\" is 2, but it was not Player 2's turn to fire.",
        ),
        (
            resigned,
            "\"resigned\": null",
            "\"to_move\" is null, but the moves give 1.",
        ),
        (
            "\"winner\": 2",
            "\"winner\": 1",
            "\"winner\" is 1, but the moves give 2.",
        ),
        ("\"version\": 2", "\"version\": 1", "out of turn"),
    ] {
        assert_refused(SAMPLE_2.replace(right, wrong), cause);
    }
}

#[test]
fn in_version_1_the_keys_of_version_2_are_still_unknown_keys() {
    let save = SAMPLE.replace('{', r#"{"first": "Ann", "resigned": 2,"#);
    assert_eq!(Sandbox::with_save(save).resumed(), sample());
}

#[test]
fn an_edited_save_loads_the_same() {
    let text = SAMPLE.replace("Player 1", "Zoë 🚢");
    let value: Value = serde_json::from_str(&text).unwrap();
    let marked = format!("\u{feff}{text}");
    let forms = [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
        marked.into_bytes(),
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        format!("\n\n{}", text.replace("  ", "\t")).into_bytes(),
        text.replace('{', r#"{"note": [1, {"a": null}],"#)
            .into_bytes(),
        text.replace("\"horizontal\"", "\" Horizontal \"")
            .replace("\"one\"", "\"ONE \"")
            .replace("Patrol Boat", " patrol  boat")
            .replace("hotseat-battleship", "Hotseat-Battleship ")
            .replace("\"B7\"", "\" b 7\"")
            .replace("BBBB", "b b b b")
            .into_bytes(),
        // On one line, with the keys sorted.
        value.to_string().into_bytes(),
    ];
    for form in forms {
        assert_eq!(Sandbox::with_save(form).resumed(), value);
    }
}

#[test]
fn a_save_may_omit_a_null_repeat_an_unknown_key_or_list_an_objects_values() {
    for form in [
        SAMPLE.replace("\"winner\": null,", ""),
        SAMPLE.replace("\"winner\"", r#""note": 1, "note": 2, "winner""#),
        edited("/rules", json!([10, false, "one"])),
    ] {
        assert_ne!(form, SAMPLE);
        assert_eq!(Sandbox::with_save(form).resumed(), sample());
    }
}

#[test]
fn a_file_that_is_no_save_is_refused_with_its_cause() {
    assert_refused("", "It is empty.");
    assert_refused("\u{feff} \n", "It is empty.");
    assert_refused(&SAMPLE[..SAMPLE.len() / 2], "It is cut short.");
    assert_refused(b"{\"name\": \"Zo\xc3", "It is cut short.");
    assert_refused(
        &utf16("{\"name\": \"🚢", u16::to_le_bytes)[..23],
        "It is cut short.",
    );
    assert_refused(b"{\"name\": \"Zo\xeb\"}", "It is not a Hotseat save");
    let (before, after) = SAMPLE.split_once("Player 1").unwrap();
    assert_refused(
        [before.as_bytes(), b"Zo\xeb", after.as_bytes()].concat(),
        "A name must be UTF-8 text",
    );
    assert_refused(b"\xff\xfe\0\0{\0\0\0", "It has bad JSON");
    assert_refused(
        format!("// mine\n{SAMPLE}"),
        "It has bad JSON: expected value at line 1 column 1.",
    );
    assert_refused(
        SAMPLE.replace("\"one\"", "\"one\","),
        "It has bad JSON: trailing comma at line 8 column 3.",
    );
    assert_refused(SAMPLE.repeat(2), "trailing characters");
    assert_refused(
        "hello",
        "It has bad JSON: expected value at line 1 column 1.",
    );
    assert_refused(
        format!("{{\"format\": {}", "[".repeat(100_000)),
        "It is not a Hotseat save",
    );
    for other in [
        "{}",
        "7",
        r#"["hotseat-battleship", 1]"#,
        r#"{"format": "chess", "version": 2}"#,
    ] {
        assert_refused(other, "It is not a Hotseat save: ");
    }
    assert_refused(
        r#"{"format": "hotseat-battleship", "version": 3}"#,
        "It is from a newer version of Hotseat (save format 3).",
    );
    assert_refused(
        SAMPLE.replace("10,", "\"10\","),
        "A value is wrong or missing: invalid type: string \"10\", expected usize at line 5 column 16.",
    );
    assert_refused(
        SAMPLE.replace("\"hidden\": false,", ""),
        "missing field `hidden`",
    );
    assert_refused(
        SAMPLE.replace("\"to_move\"", "\"to_move\": 1, \"to_move\""),
        "duplicate field `to_move`",
    );
}

#[test]
fn every_wrong_value_is_refused_with_its_cause() {
    let (one, two) = (&sample()["players"][0], &sample()["players"][1]);
    let ships = one["ships"].as_array().unwrap();
    let cases = [
        ("/version", json!(0), "There is no \"version\" 0."),
        (
            "/version",
            json!("1"),
            "invalid type: string \"1\", expected u64",
        ),
        (
            "/rules/size",
            json!("usize"),
            "invalid type: string \"usize\"",
        ),
        ("/rules", json!(1), "expected an object"),
        (
            "/rules/size",
            json!(9),
            "Its map size is wrong: It must be a whole number from 10 to 50.",
        ),
        ("/rules/size", json!(u64::MAX), "Its map size is wrong"),
        (
            "/rules/size",
            json!(11),
            "Player 1: The map must have 11 rows, not 10.",
        ),
        (
            "/rules/shots",
            json!("two"),
            "The shot rule must be one, again or salvo.",
        ),
        (
            "/rules/shots",
            json!("salvo"),
            "Player 1's shot 1 breaks the rules: This turn has 6 shots, not 4.",
        ),
        (
            "/rules/shots",
            json!("again"),
            "Player 2's shot at D6 is out of turn.",
        ),
        (
            "/to_move",
            json!(1),
            "\"to_move\" is 1, but the moves give 2.",
        ),
        (
            "/winner",
            json!(2),
            "\"winner\" is 2, but the moves give null.",
        ),
        (
            "/players",
            json!([one, two, two]),
            "It must have 2 players, not 3.",
        ),
        (
            "/players/0/name",
            json!("player 2"),
            "The two names must be different.",
        ),
        (
            "/players/0/name",
            json!("\u{1b}[2J"),
            "no control characters",
        ),
        (
            "/players/0/hits",
            json!(4),
            "Player 1: \"hits\" is 4, but the moves give 3.",
        ),
        (
            "/players/1/misses",
            json!(0),
            "Player 2: \"misses\" is 0, but the moves give 1.",
        ),
        (
            "/players/0/ships",
            json!(ships[..5]),
            "Player 2 has placed ships out of turn.",
        ),
        (
            "/players/0/ships",
            json!([ships, &ships[..1]].concat()),
            "Player 1: A fleet has only 6 ships.",
        ),
        (
            "/players/1/ships",
            json!([]),
            "Player 1's shot at B7 is out of turn.",
        ),
        (
            "/players/0/ships/1/name",
            json!("Raft\n"),
            "\"Raft\\n\" stands where the Aircraft Carrier should be listed.",
        ),
        (
            "/players/0/ships/1/at",
            json!("K1"),
            "Player 1: The Aircraft Carrier is misplaced: K1 is off the map",
        ),
        (
            "/players/0/ships/1/at",
            json!("G1"),
            "Player 1's Aircraft Carrier breaks the rules: From G1",
        ),
        (
            "/players/1/ships/2/at",
            json!("A7"),
            "Player 2's Battleship breaks the rules: The Battleship would overlap",
        ),
        (
            "/players/0/ships/1/orientation",
            json!("up"),
            "The Aircraft Carrier must be horizontal or vertical, not \"up\".",
        ),
        (
            "/players/0/ships/3/hits",
            json!(1),
            "Player 1: Destroyer: \"hits\" is 1, but the moves give 2.",
        ),
        (
            "/players/1/ships/0/sunk",
            json!(false),
            "Player 2: Patrol Boat: \"sunk\" is false, but the moves give true.",
        ),
        (
            "/players/1/shots/1",
            json!("there"),
            "Player 2: A shot is wrong: \"there\" is not a cell like B7.",
        ),
        (
            "/players/0/shots/2",
            json!("B7"),
            "Player 1's shot 3 breaks the rules: You have already fired at B7.",
        ),
        (
            "/players/1/shots",
            json!(["A6"]),
            "Player 1's shot at F6 is out of turn.",
        ),
        (
            "/players/1/map/9",
            json!("~~~~~~~~~~"),
            "Player 2: Row J of the map doesn't match the ships and shots.",
        ),
    ];
    for (pointer, value, cause) in cases {
        assert_refused(edited(pointer, value), cause);
    }
}

#[test]
fn the_menu_outlives_an_unreadable_save_and_asks_before_replacing_it() {
    for (save, cause) in [("", "It is empty."), (&SAMPLE[..1000], "It is cut short.")] {
        let sandbox = Sandbox::with_save(save);
        let output = sandbox.play("", script(&["load", "replay", "new", "", "quit"]));
        assert_eq!(
            output
                .matches("load game    the save can't be read\n")
                .count(),
            4
        );
        assert_eq!(output.matches(cause).count(), 3);
        assert_eq!(sandbox.read(SAVE), save.as_bytes());
        sandbox.play("new --size 12", "y\n");
        assert_eq!(sandbox.json(SAVE)["rules"]["size"], 12);
    }
}

#[test]
fn a_save_may_fill_4_mib_and_no_more() {
    let full = SAMPLE.to_owned() + &" ".repeat((4 << 20) - SAMPLE.len());
    assert_eq!(Sandbox::with_save(&full).resumed(), sample());
    assert_refused(full + " ", "It is over the limit of 4 MiB.");
}

#[cfg(target_os = "linux")]
#[test]
fn huge_files_are_refused_in_bounded_memory() {
    use crate::sandbox::{JOURNAL, run};
    for (file, status) in [(SAVE, 1), (JOURNAL, 0)] {
        let sandbox = Sandbox::with_save(SAMPLE);
        fs::File::create(sandbox.path(file))
            .unwrap()
            .set_len(1 << 30)
            .unwrap();
        let ended = run(&mut sandbox.shell("ulimit -v 50000; exec $0 load"), "");
        assert_eq!(ended.status, Some(status));
        assert_has(
            &(ended.output + &ended.errors),
            &format!("{file}: It is over the limit of 4 MiB."),
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_is_not_trusted_about_its_own_size() {
    // This is a regular file that claims to be empty and holds many gigabytes.
    let sandbox = Sandbox::new();
    let script = "ulimit -v 50000; exec $0 replay --save /proc/self/pagemap";
    let message = crate::sandbox::run(&mut sandbox.shell(script), "").failure(1);
    assert!(!message.contains("out of memory"), "{message}");
}

#[test]
fn looking_for_a_game_changes_no_file() {
    let sandbox = Sandbox::new();
    assert_has(
        &sandbox
            .run("load --save saves/deep/game.json", "")
            .failure(1),
        "There is no saved game",
    );
    assert_eq!(fs::read_dir(sandbox.path("saves")).unwrap().count(), 0);

    sandbox.play("new", "auto\nauto\nA1\n");
    fs::remove_file(sandbox.path("saves/save.json.lock")).unwrap();
    let before = sandbox.files();
    assert_has(&sandbox.play("", "replay\n\nsave\nb\n\n\n"), "Turn 1 of 1.");
    assert_eq!(sandbox.files(), before);
}
