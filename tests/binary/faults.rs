//! Fails each system call on the save's files in turn. Whichever fails, Load gives the old game
//! or the new one, nobody else's file is gone, and what the player was told is true.

use std::fs;

use serde_json::Value;

use crate::sandbox::{JOURNAL, SAMPLE, SAMPLE_2, SAMPLE_JOURNAL, SAVE, Sandbox, run, script};

/// What Hotseat may add to the save's name.
const SUFFIXES: &str = ".lock .tmp .old .old.1 .old.tmp \
    .journal .journal.tmp .journal.old .journal.old.1 .journal.old.tmp";

/// Each of these tells the player that Load may not give what they expect.
const CAVEATS: [&str; 4] = [
    "moves are at risk",
    "Load may",
    "Load won't",
    "The game goes on.",
];

/// The files that a fault strikes.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    AllFiles,
    JournalAlone,
}

impl Reach {
    fn options(self) -> String {
        let files = SUFFIXES
            .split(' ')
            .map(|suffix| format!(" -P $PWD/{SAVE}{suffix}"));
        match self {
            Self::AllFiles => format!("-P $PWD/saves -P $PWD/{SAVE}{}", String::from_iter(files)),
            Self::JournalAlone => format!("-P $PWD/{JOURNAL}"),
        }
    }
}

struct Case<'a> {
    /// Files that Hotseat may replace.
    own_files: &'a [(&'a str, &'a str)],
    /// Files whose contents must survive under some name.
    strange_files: &'a [(&'a str, &'a str)],
    arguments: &'a str,
    lines: &'a [&'a str],
}

impl Case<'_> {
    fn sandbox(&self) -> Sandbox {
        let sandbox = Sandbox::new();
        for (name, contents) in self.own_files.iter().chain(self.strange_files) {
            sandbox.write(name, contents);
        }
        sandbox
    }

    /// Plays the first `count` lines under strace, which sees only calls on the files in `reach`.
    fn play(&self, count: usize, reach: Reach, injections: &str) -> (Sandbox, String) {
        let sandbox = self.sandbox();
        let command = format!(
            "exec strace -o trace {} {injections} $0 {} --words --save $PWD/{SAVE}",
            reach.options(),
            self.arguments
        );
        let ended = run(&mut sandbox.shell(&command), script(&self.lines[..count]));
        assert!(matches!(ended.status, Some(0 | 1)), "{ended:?}");
        (sandbox, ended.output + &ended.errors)
    }

    fn sweep(&self) {
        self.sweep_over(Reach::AllFiles);
        self.sweep_over(Reach::JournalAlone);
    }

    fn sweep_over(&self, reach: Reach) {
        // What Load gives at first, and after each line when nothing fails.
        let mut games = vec![loaded(&self.sandbox())];
        games.extend((0..=self.lines.len()).map(|count| loaded(&self.play(count, reach, "").0)));
        let (clean, _) = self.play(self.lines.len(), reach, "");
        let faults = faults(&fs::read_to_string(clean.path("trace")).unwrap());
        let mut noticed = 0;
        for fault in &faults {
            let (sandbox, output) = self.play(self.lines.len(), reach, fault);
            let trace = fs::read_to_string(sandbox.path("trace")).unwrap();
            assert!(trace.contains("(INJECTED)"), "{fault} never struck");
            // A journal that takes no writes can be replaced, even while that fault lasts.
            let only_writes = fault
                .split("inject=")
                .skip(1)
                .all(|call| call.starts_with("write:"));
            let is_mendable = !fault.contains('+') || (reach == Reach::JournalAlone && only_writes);
            if let Err(wrong) = self.check(&sandbox, &output, &games, is_mendable) {
                panic!("{wrong}, after {fault}:\n{output}\n{trace}");
            }
            noticed += usize::from(output.contains("Can't"));
        }
        println!("{} faults, {noticed} reported", faults.len());
        assert!(noticed > 0);
    }

    fn check(
        &self,
        sandbox: &Sandbox,
        output: &str,
        games: &[Option<Value>],
        is_mendable: bool,
    ) -> anyhow::Result<()> {
        use anyhow::ensure;
        let (game, files) = (loaded(sandbox), sandbox.files());
        ensure!(
            games.contains(&game),
            "Load gives neither the old game nor the new"
        );
        for (name, contents) in self.strange_files {
            let survives = files.iter().any(|(_, bytes)| bytes == contents.as_bytes());
            ensure!(survives, "{name} is gone");
        }
        for old in [SAVE, JOURNAL].map(|name| format!("{name}.old")) {
            let was_there = self.strange_files.iter().any(|(name, _)| *name == old);
            let (told, is_there) = (
                output.contains(&format!("{old}.\n")),
                sandbox.path(&old).exists(),
            );
            ensure!(
                told == is_there || was_there && !told,
                "{old} is not as told"
            );
            // A file of its own is kept only if it couldn't be read when the game began.
            let is_due = !self.strange_files.is_empty()
                || self.arguments != "load"
                || output.contains("Can't recover");
            ensure!(!told || is_due, "a good file was kept as {old}");
        }
        ensure!(!output.contains("in use"), "there was no other copy");

        let began = output.contains("[F]ire") || output.contains("Orientation");
        if !began {
            ensure!(game == games[0], "a game that never began changed the save");
        } else if !CAVEATS.iter().any(|caveat| output.contains(caveat)) {
            ensure!(
                game == games[games.len() - 1],
                "Load gives less than the player was told"
            );
        }
        if let Some((_, later)) = output.split_once(CAVEATS[0]) {
            ensure!(!later.contains(CAVEATS[0]), "the warning came twice");
            let is_typed_later = |last| later.contains(&format!(": {last}\n"));
            let could_mend = is_mendable && self.lines.last().is_some_and(is_typed_later);
            ensure!(
                !could_mend || game == games[games.len() - 1],
                "a later line didn't mend the files"
            );
        }
        if output.contains("Saved to") && !output.contains("Load may") {
            ensure!(
                Some(sandbox.json(SAVE)) == games[games.len() - 1],
                "it was not saved"
            );
        }
        Ok(())
    }
}

/// The game that Load gives, if any.
fn loaded(sandbox: &Sandbox) -> Option<Value> {
    let replay = sandbox.run("replay --words", "");
    let loads = replay.status == Some(0) || replay.errors.contains("choose Load");
    loads.then(|| sandbox.resumed())
}

/// Options for strace that fail each call of a trace in three ways: once, from then on, and
/// together with every other call from then on.
fn faults(trace: &str) -> Vec<String> {
    let calls = trace
        .lines()
        .filter_map(|line| Some(line.split_once('(')?.0));
    // A debug build calls `fcntl` only to check its own files.
    let calls: Vec<&str> = calls.filter(|&call| call != "fcntl").collect();
    let mut kinds = calls.clone();
    kinds.sort();
    kinds.dedup();
    let mut faults = Vec::new();
    for (index, call) in calls.iter().enumerate() {
        let fail_next = |kind: &str, onward: &str| {
            let earlier = calls[..index]
                .iter()
                .filter(|&&other| other == kind)
                .count();
            format!(" -e inject={kind}:error=EIO:when={}{onward}", earlier + 1)
        };
        faults.push(fail_next(call, ""));
        faults.push(fail_next(call, "+"));
        faults.push(kinds.iter().map(|kind| fail_next(kind, "+")).collect());
    }
    faults
}

fn sweep_the_sample(lines: &[&str]) {
    let case = Case {
        own_files: &[(SAVE, SAMPLE)],
        strange_files: &[],
        arguments: "load",
        lines,
    };
    case.sweep();
}

#[test]
#[ignore = "needs strace"]
fn three_moves() {
    sweep_the_sample(&["D8", "J10", "A9"]);
}

#[test]
#[ignore = "needs strace"]
fn a_move_and_a_save() {
    sweep_the_sample(&["D8", "save"]);
}

#[test]
#[ignore = "needs strace"]
fn leaving_with_quit() {
    sweep_the_sample(&["quit"]);
    for answer in ["yes", "no", "quit"] {
        sweep_the_sample(&["D8", "quit", answer]);
    }
}

#[test]
#[ignore = "needs strace"]
fn a_new_game_over_an_unfinished_one() {
    let case = Case {
        own_files: &[(SAVE, SAMPLE), (JOURNAL, SAMPLE_JOURNAL)],
        strange_files: &[],
        arguments: "new --size 10",
        lines: &["yes", "h A1", "h B1"],
    };
    case.sweep();
}

#[test]
#[ignore = "needs strace"]
fn making_a_missing_save_again() {
    let case = Case {
        own_files: &[(JOURNAL, SAMPLE_JOURNAL)],
        strange_files: &[],
        arguments: "load",
        lines: &[],
    };
    case.sweep();
}

#[test]
#[ignore = "needs strace"]
fn keeping_a_damaged_save() {
    let case = Case {
        own_files: &[],
        strange_files: &[
            (SAVE, &SAMPLE[..999]),
            (JOURNAL, SAMPLE_JOURNAL),
            ("saves/save.json.old", SAMPLE_2),
        ],
        arguments: "new --size 10",
        lines: &["yes"],
    };
    case.sweep();
}

#[test]
#[ignore = "needs strace"]
fn keeping_a_damaged_journal() {
    let case = Case {
        own_files: &[(SAVE, SAMPLE)],
        strange_files: &[
            (JOURNAL, &format!("#{SAMPLE_JOURNAL}")),
            ("saves/save.json.journal.old", "an earlier one"),
        ],
        arguments: "load",
        lines: &["D8", "save"],
    };
    case.sweep();
}
