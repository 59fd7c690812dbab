//! `cargo bench`: times the release binary as a whole process, in turns with each baseline.
//! It fails if a ratio is over its limit.

use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{SeedableRng, seq::SliceRandom};
use serde_json::Value;

const NEW_GAME: [&str; 7] = [
    "new",
    "--size",
    "50",
    "--width",
    "80",
    "--save",
    "long.json",
];
const GNU_TIME: &str = "/usr/bin/time";
const SHOTS: usize = 4999;
const EARLY_SHOTS: usize = 500;

fn main() -> Result<()> {
    // Beside this program, so on the build's disk: a temporary folder may be in memory.
    let folder = env::current_exe()?.with_file_name("speed-files");
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(folder.join("saves"))?;
    env::set_current_dir(&folder)?;
    prepare()?;
    let empty = folder.join("empty");

    println!(
        "{:40}{:>10}{:>10}{:>8}{:>8}",
        "work / baseline", "work", "baseline", "ratio", "limit"
    );
    let start = |program: &Path| milliseconds(program, &[], "nothing.txt");
    let ours = &hotseat();
    let mut limits_kept = vec![
        measure(501, || start(ours), || start(&empty))?.report("start / empty main (ms)", 1.5),
        measure(15, || per_shot(SHOTS - 1), || per_shot(EARLY_SHOTS))?
            .report("time per shot / first 500 shots (us)", 1.5),
    ];
    if cfg!(target_os = "linux") && Path::new(GNU_TIME).exists() {
        let memory = measure(
            15,
            || checked_game(SHOTS, || peak_kib(ours, &NEW_GAME)),
            || peak_kib(&empty, &[]),
        )?;
        limits_kept.push(memory.report("peak memory / empty main (KiB)", 3.0));
    } else {
        println!("Peak memory was not measured: that needs GNU time, on Linux.");
    }
    ensure!(!limits_kept.contains(&false), "A limit is broken.");
    Ok(())
}

/// The binary's path, read at run time since the checkout may have moved since the build.
/// Cargo before 1.94 gives it only to `env!`.
fn hotseat() -> PathBuf {
    env::var_os("CARGO_BIN_EXE_hotseat").map_or(env!("CARGO_BIN_EXE_hotseat").into(), PathBuf::from)
}

/// Builds the empty `main`, and writes the inputs.
fn prepare() -> Result<()> {
    fs::write("empty.rs", "fn main() {}")?;
    let release = "-O -Clto -Ccodegen-units=1 -Cpanic=abort -Cstrip=symbols empty.rs";
    let built = Command::new("rustc").args(release.split(' ')).status()?;
    ensure!(built.success(), "the empty main didn't build");

    fs::write("nothing.txt", "")?;
    let placing = "h A1\nh B1\nh C1\nh D1\nh E1\nh F1\n".repeat(2);
    let shots = longest_battle();
    for count in [0, EARLY_SHOTS, SHOTS - 1, SHOTS] {
        fs::write(
            format!("{count}.txt"),
            placing.clone() + &shots[..count].concat(),
        )?;
    }
    Ok(())
}

/// Both players fire at every cell in a shuffled order, leaving a ship's cell for last.
fn longest_battle() -> Vec<String> {
    let rows = ('A'..='Z')
        .map(String::from)
        .chain(('A'..='X').map(|letter| format!("A{letter}")));
    let cells = rows.flat_map(|row| (1..=50).map(move |column| format!("{row}{column}\n")));
    let mut cells: Vec<String> = cells.collect();
    cells[1..].shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(1));
    cells
        .into_iter()
        .rev()
        .flat_map(|cell| [cell.clone(), cell])
        .collect()
}

/// Takes a measure of a new game, and then checks from its files that it had this many shots.
fn checked_game(shots: usize, measure: impl FnOnce() -> Result<f64>) -> Result<f64> {
    for file in ["long.json", "long.json.journal"] {
        fs::remove_file(file).ok();
    }
    let figure = measure()?;
    let save: Value = serde_json::from_slice(&fs::read("long.json")?)?;
    let saved = |player: usize| {
        save["players"][player]["shots"]
            .as_array()
            .map_or(0, Vec::len)
    };
    let journal = fs::read_to_string("long.json.journal").unwrap_or_default();
    let fired = saved(0) + saved(1) + journal.matches("\nfire ").count();
    ensure!(fired == shots, "{fired} shots were fired, not {shots}");
    let began = shots == SHOTS || journal.matches("\nplace ").count() == 12;
    ensure!(began, "the fleets were not placed");
    Ok(figure)
}

fn game(shots: usize) -> Result<f64> {
    let input = format!("{shots}.txt");
    checked_game(shots, || milliseconds(&hotseat(), &NEW_GAME, &input))
}

/// Leaves out the start, the first save and the placing.
fn per_shot(shots: usize) -> Result<f64> {
    Ok((game(shots)? - game(0)?) * 1000.0 / shots as f64)
}

/// From the start of a process to its exit, with its output read from a pipe and dropped.
fn milliseconds(program: &Path, arguments: &[&str], input: &str) -> Result<f64> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(File::open(input)?);
    command.stdout(Stdio::piped()).stderr(Stdio::null());
    let mut buffer = vec![0; 1 << 16];
    let start = Instant::now();
    let mut child = command.spawn()?;
    let mut pipe = child.stdout.take().context("no pipe")?;
    while pipe.read(&mut buffer)? > 0 {}
    ensure!(child.wait()?.success(), "{} failed", program.display());
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

fn peak_kib(program: &Path, arguments: &[&str]) -> Result<f64> {
    let mut time = Command::new(GNU_TIME);
    time.args(["-f", "%M"]).arg(program).args(arguments);
    let output = time.stdin(File::open(format!("{SHOTS}.txt"))?).output()?;
    Ok(String::from_utf8(output.stderr)?.trim().parse()?)
}

/// The medians of the work, the baseline, and their ratio round by round.
struct Medians([f64; 3]);

impl Medians {
    /// Prints a row, and returns whether the limit is kept.
    fn report(&self, name: &str, limit: f64) -> bool {
        let [work, baseline, ratio] = self.0;
        println!("{name:40}{work:10.2}{baseline:10.2}{ratio:7.2}x{limit:7.2}x");
        ratio <= limit
    }
}

fn measure(
    rounds: usize,
    work: impl Fn() -> Result<f64>,
    baseline: impl Fn() -> Result<f64>,
) -> Result<Medians> {
    let mut samples = Vec::new();
    for _ in 0..rounds {
        let (work, baseline) = (work()?, baseline()?);
        samples.push([work, baseline, work / baseline]);
    }
    Ok(Medians([0, 1, 2].map(|figure| {
        samples.sort_by(|a, b| a[figure].total_cmp(&b[figure]));
        samples[rounds / 2][figure]
    })))
}
