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

#[test]
fn input_recorded_from_the_first_release_still_plays_the_same_games() {
    let recorded = |name: &str| {
        fs::read_to_string(project("tests/samples/recorded-0.1.0").join(name)).unwrap()
    };
    let sandbox = Sandbox::new();
    let output = sandbox.play("--seed 11", recorded("input.txt"));
    let is_result = |line: &&str| line.contains(" fires at ") || line.starts_with("The stack has");
    assert_eq!(
        Vec::from_iter(output.lines().filter(is_result)),
        Vec::from_iter(recorded("results.txt").lines())
    );
    assert_eq!(sandbox.read(SAVE), recorded("save.json").as_bytes());
    assert_eq!(
        sandbox.read(JOURNAL),
        recorded("save.json.journal").as_bytes()
    );

    let resumed = Sandbox::with_save(recorded("save.json"));
    resumed.write(JOURNAL, recorded("save.json.journal"));
    assert_has(&resumed.play("load", ""), "Recovered 2 moves");
}
