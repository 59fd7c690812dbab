//! Recorded games in `tests/transcripts`. `HOTSEAT_RECORD=1` records them again.

use std::{env, fs};

use crate::sandbox::{JOURNAL, SAMPLE, SAVE, Sandbox, assert_has, project};

/// Plays a transcript's commands and input, and writes it out with what they print today.
fn replay(transcript: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("sample.json", SAMPLE);
    let mut lines = transcript.lines().peekable();
    let mut fresh = String::new();
    while let Some(line) = lines.next() {
        if line.starts_with('#') {
            fresh += &format!("{line}\n");
        } else if let Some(arguments) = line.strip_prefix("$ hotseat") {
            fresh += &format!("{line}\n");
            let mut input = String::new();
            while let Some(typed) = lines.next_if(|line| line.starts_with('<')) {
                fresh += &format!("{typed}\n");
                input += &format!("{}\n", &typed[1..]);
            }
            let ended = sandbox.run(arguments, input);
            fresh += &ended.output;
            fresh.extend(ended.errors.lines().map(|line| format!("! {line}\n")));
            fresh += &format!("[status {}]\n\n", ended.status.unwrap());
        }
    }
    fresh
}

#[test]
fn every_transcript_still_plays_the_same() {
    let mut count = 0;
    for entry in fs::read_dir(project("tests/transcripts")).unwrap() {
        let path = entry.unwrap().path();
        let recorded = fs::read_to_string(&path).unwrap();
        let fresh = replay(&recorded);
        if env::var_os("HOTSEAT_RECORD").is_some() {
            fs::write(&path, &fresh).unwrap();
        } else {
            for (number, (now, then)) in (1..).zip(fresh.lines().zip(recorded.lines())) {
                assert_eq!(now, then, "{}, line {number}", path.display());
            }
            assert_eq!(fresh, recorded, "{}", path.display());
        }
        count += fresh.matches("[status").count();
    }
    assert!(count > 0);
}

fn recorded(folder: &str, name: &str) -> String {
    fs::read_to_string(project("tests/samples").join(folder).join(name)).unwrap()
}

/// Plays a folder's input, checks that it leaves the same files and that those load, and
/// returns what it printed.
fn play_recording(folder: &str, seed: usize, recovered: &str) -> String {
    let sandbox = Sandbox::new();
    let output = sandbox.play(&format!("--seed {seed}"), recorded(folder, "input.txt"));
    let (save, journal) = (
        recorded(folder, "save.json"),
        recorded(folder, "save.json.journal"),
    );
    assert_eq!(sandbox.read(SAVE), save.as_bytes());
    assert_eq!(sandbox.read(JOURNAL), journal.as_bytes());

    let resumed = Sandbox::with_save(save);
    resumed.write(JOURNAL, journal);
    assert_has(&resumed.play("load", ""), recovered);
    output
}

fn is_shot_or_stack(line: &&str) -> bool {
    line.contains(" fires at ") || line.starts_with("The stack has")
}

#[test]
fn input_recorded_from_the_first_release_still_plays_the_same_games() {
    let output = play_recording("recorded-0.1.0", 11, "Recovered 2 moves");
    assert_eq!(
        Vec::from_iter(output.lines().filter(is_shot_or_stack)),
        Vec::from_iter(recorded("recorded-0.1.0", "results.txt").lines())
    );
}

#[test]
fn input_recorded_with_takebacks_a_resignation_and_rematches_still_plays_the_same_games() {
    let output = play_recording("recorded-6f54297", 12, "Recovered 3 moves");
    let is_result = |line: &&str| {
        let endings = ["is taken back.", "resigns.", "wins!"];
        is_shot_or_stack(line) || endings.iter().any(|ending| line.ends_with(ending))
    };
    // That release repeated the shot before after each takeback, as if it had just been fired.
    let results = recorded("recorded-6f54297", "results.txt");
    let (mut lines, mut expected) = (results.lines(), Vec::new());
    while let Some(line) = lines.next() {
        expected.push(line);
        if line.ends_with("is taken back.") {
            assert_has(lines.next().unwrap(), " fires at ");
        }
    }
    assert_eq!(Vec::from_iter(output.lines().filter(is_result)), expected);
}
