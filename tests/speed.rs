//! `cargo bench`: times the release binary as a whole process, in turns with each baseline.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{SeedableRng, seq::SliceRandom};

const HOTSEAT: &str = env!("CARGO_BIN_EXE_hotseat");
const FOLDER: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/speed");
const NEW_GAME: [&str; 7] = [
    "new",
    "--size",
    "50",
    "--width",
    "80",
    "--save",
    "long.json",
];
const SHOTS: usize = 4999;
const EARLY_SHOTS: usize = 500;

fn main() -> Result<()> {
    fs::remove_dir_all(FOLDER).ok();
    fs::create_dir_all(Path::new(FOLDER).join("saves"))?;
    std::env::set_current_dir(FOLDER)?;
    prepare()?;
    let empty = Path::new(FOLDER).join("empty");

    println!(
        "{:44}{:>10}{:>10}{:>8}",
        "work / baseline", "work", "baseline", "ratio"
    );
    let menu = || milliseconds(HOTSEAT, &[], "nothing.txt");
    compare("start / empty main (ms)", 501, menu, || {
        milliseconds(&empty, &[], "nothing.txt")
    })?;

    let cat = || milliseconds("cat", &["output.txt"], "nothing.txt");
    compare("longest game / cat (ms)", 31, || game(SHOTS), cat)?;

    let early = || per_shot(EARLY_SHOTS);
    compare(
        "time per shot / first 500 shots (us)",
        31,
        || per_shot(SHOTS - 1),
        early,
    )?;

    if Path::new("/usr/bin/time").exists() && cfg!(target_os = "linux") {
        let ours = || peak_kib(HOTSEAT.as_ref(), &NEW_GAME);
        compare("peak memory / empty main (KiB)", 15, ours, || {
            peak_kib(&empty, &[])
        })?;
    }
    for (peer, arguments) in [("advent", &[][..]), ("gnugo", &["--mode", "ascii"])] {
        let program = Path::new("/usr/games").join(peer);
        if program.exists() {
            let theirs = || milliseconds(&program, arguments, "nothing.txt");
            compare(&format!("start / {peer} (ms)"), 51, menu, theirs)?;
        }
    }
    Ok(())
}

/// Builds the empty `main`, writes the inputs, and keeps the longest game's output for `cat`.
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
    let input = File::open(format!("{SHOTS}.txt"))?;
    let output = Command::new(HOTSEAT).args(NEW_GAME).stdin(input).output()?;
    let output = String::from_utf8(output.stdout)?;
    ensure!(output.matches(" fires at ").count() == SHOTS && output.contains("Player 1 wins!"));
    println!("The longest game prints {} bytes.", output.len());
    Ok(fs::write("output.txt", output)?)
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

fn game(shots: usize) -> Result<f64> {
    fs::remove_file("long.json")?;
    milliseconds(HOTSEAT, &NEW_GAME, &format!("{shots}.txt"))
}

/// Leaves out the start, the first save and the placing.
fn per_shot(shots: usize) -> Result<f64> {
    Ok((game(shots)? - game(0)?) * 1000.0 / shots as f64)
}

/// From the start of a process to its exit, with its output read from a pipe and dropped.
fn milliseconds(program: impl AsRef<OsStr>, arguments: &[&str], input: &str) -> Result<f64> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(File::open(input)?);
    command.stdout(Stdio::piped()).stderr(Stdio::null());
    let mut buffer = vec![0; 1 << 16];
    let start = Instant::now();
    let mut child = command.spawn()?;
    let mut pipe = child.stdout.take().context("no pipe")?;
    while pipe.read(&mut buffer)? > 0 {}
    child.wait()?;
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

fn peak_kib(program: &Path, arguments: &[&str]) -> Result<f64> {
    let mut time = Command::new("/usr/bin/time");
    time.args(["-f", "%M"]).arg(program).args(arguments);
    let output = time.stdin(File::open(format!("{SHOTS}.txt"))?).output()?;
    Ok(String::from_utf8(output.stderr)?.trim().parse()?)
}

/// Prints the medians of the work, the baseline, and their ratio round by round.
fn compare(
    name: &str,
    rounds: usize,
    work: impl Fn() -> Result<f64>,
    baseline: impl Fn() -> Result<f64>,
) -> Result<()> {
    let mut samples = Vec::new();
    for _ in 0..rounds {
        let (work, baseline) = (work()?, baseline()?);
        samples.push([work, baseline, work / baseline]);
    }
    let [work, baseline, ratio] = [0, 1, 2].map(|figure| {
        samples.sort_by(|a, b| a[figure].total_cmp(&b[figure]));
        samples[rounds / 2][figure]
    });
    println!("{name:44}{work:10.2}{baseline:10.2}{ratio:7.2}x");
    Ok(())
}
