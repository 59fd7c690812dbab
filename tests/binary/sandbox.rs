//! Runs the binary in a temporary folder of its own, far from the player's save.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{env, process, thread};

use serde_json::Value;

pub const SAVE: &str = "saves/save.json";
pub const JOURNAL: &str = "saves/save.json.journal";
pub const OLD_JOURNAL: &str = "saves/save.json.journal.old";
pub const SAMPLE: &str = include_str!("../samples/save-v1.json");
pub const SAMPLE_JOURNAL: &str = include_str!("../samples/save-v1.json.journal");
pub const SAMPLE_2: &str = include_str!("../samples/save-v2.json");

/// Only a hang takes this long, or prints this much.
pub const PATIENCE: Duration = Duration::from_secs(60);
const OUTPUT_LIMIT: u64 = 64 << 20;

/// The binary's path, read at run time since Cargo doesn't rebuild a test when its checkout moves.
/// Cargo before 1.94 gives it only to `env!`.
pub fn hotseat() -> String {
    env::var("CARGO_BIN_EXE_hotseat").unwrap_or(env!("CARGO_BIN_EXE_hotseat").to_owned())
}

/// A path in the checkout that the tests are run in.
pub fn project(path: &str) -> PathBuf {
    let checkout = env::var("CARGO_MANIFEST_DIR").expect("run the tests through Cargo");
    Path::new(&checkout).join(path)
}

pub fn sample() -> Value {
    serde_json::from_str(SAMPLE).unwrap()
}

/// The input that types these lines.
pub fn script(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted:?} is missing from:\n{text}");
}

pub struct Sandbox(PathBuf);

impl Sandbox {
    pub fn new() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!(
            "hotseat-{}-{}",
            process::id(),
            COUNT.fetch_add(1, Ordering::Relaxed)
        );
        let sandbox = Self(env::temp_dir().join(name));
        fs::remove_dir_all(&sandbox.0).ok();
        fs::create_dir_all(sandbox.path("saves")).unwrap();
        sandbox
    }

    pub fn with_save(bytes: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::new();
        sandbox.write(SAVE, bytes);
        sandbox
    }

    /// The sample save, with this journal.
    pub fn with_journal(journal: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::with_save(SAMPLE);
        sandbox.write(JOURNAL, journal);
        sandbox
    }

    /// This journal, with no save.
    pub fn with_only_journal(journal: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::new();
        sandbox.write(JOURNAL, journal);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    /// The names and contents of the files in `saves`. A lock file counts as empty, since Windows
    /// won't let it be read while a game holds it.
    pub fn files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let paths = fs::read_dir(self.path("saves"))
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let mut files: Vec<_> = paths
            .map(|path| match path.extension() {
                Some(extension) if extension == "lock" => (path, Vec::new()),
                _ => (path.clone(), fs::read(path).unwrap()),
            })
            .collect();
        files.sort();
        files
    }

    /// The game that Load would continue, found by saving a copy of it.
    pub fn resumed(&self) -> Value {
        let copy = Self::new();
        for name in [SAVE, JOURNAL] {
            if self.path(name).is_file() {
                copy.write(name, self.read(name));
            }
        }
        copy.play("load --words", "save\n");
        copy.json(SAVE)
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env_clear();
        // Pass on only what it takes to find and start a program.
        for name in ["PATH", "SystemRoot"] {
            command.envs(env::var_os(name).map(|value| (name, value)));
        }
        for name in ["HOME", "USERPROFILE", "XDG_DATA_HOME", "APPDATA"] {
            command.env(name, self.path("home"));
        }
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(&hotseat());
        command.args(arguments.split_whitespace());
        command
    }

    /// A shell script, in which `$0` is the binary.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Command {
        let mut command = self.program("sh");
        command.args(["-c", script, &hotseat()]);
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ended {
        run(&mut self.command(arguments), input)
    }

    /// Like `run`, for a run that must succeed. Returns its output.
    #[track_caller]
    pub fn play(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        self.run(arguments, input).success()
    }

    pub fn start(&self, arguments: &str) -> Running {
        Running::new(&mut self.command(arguments))
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}

#[derive(Debug)]
pub struct Ended {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Ended {
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(
            (self.status, &*self.errors),
            (Some(0), ""),
            "{}",
            self.output
        );
        self.output
    }

    /// Returns the message of a run that printed nothing else.
    #[track_caller]
    pub fn failure(self, status: i32) -> String {
        assert_eq!(
            (self.status, &*self.output),
            (Some(status), ""),
            "{}",
            self.errors
        );
        self.errors
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ended {
    let mut running = Running::new(command);
    running.send(input);
    running.finish()
}

/// A copy that stays open between lines.
pub struct Running {
    child: Child,
    chunks: Receiver<Vec<u8>>,
    output: Vec<u8>,
    /// How much of the output `wait_for` has passed.
    seen: usize,
}

impl Running {
    pub fn new(command: &mut Command) -> Self {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut pipe = child.stdout.take().unwrap().take(OUTPUT_LIMIT);
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                sender.send(buffer[..length].to_vec()).ok();
            }
        });
        Self {
            child,
            chunks,
            output: Vec::new(),
            seen: 0,
        }
    }

    pub fn send(&mut self, input: impl AsRef<[u8]>) {
        // The program may rightly end before it has read everything.
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(input.as_ref())
            .ok();
    }

    /// Returns the output from the end of the last match to the end of this one.
    #[track_caller]
    pub fn wait_for(&mut self, wanted: &str) -> String {
        loop {
            let fresh = String::from_utf8_lossy(&self.output[self.seen..]).into_owned();
            if let Some(start) = fresh.find(wanted) {
                self.seen += start + wanted.len();
                return fresh[..start + wanted.len()].to_owned();
            }
            assert!(self.receive(), "{wanted:?} never came after:\n{fresh}");
        }
    }

    pub fn kill(mut self) -> String {
        self.child.kill().unwrap();
        self.finish().output
    }

    pub fn finish(mut self) -> Ended {
        drop(self.child.stdin.take());
        while self.receive() {}
        let mut errors = String::new();
        self.child
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut errors)
            .unwrap();
        Ended {
            status: self.child.wait().unwrap().code(),
            output: String::from_utf8(self.output.clone()).unwrap(),
            errors,
        }
    }

    fn receive(&mut self) -> bool {
        match self.chunks.recv_timeout(PATIENCE) {
            Ok(chunk) => self.output.extend(chunk),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => {
                panic!("hung after:\n{}", String::from_utf8_lossy(&self.output))
            }
        }
        true
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
