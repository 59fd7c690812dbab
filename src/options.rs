//! The command line. `usage.txt` describes it to players.

use std::ffi::OsString;
use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Error, Result, anyhow, bail, ensure};

use crate::battleship::rules::{Setup, ShotRule};
use crate::coins;
use crate::entry::{self, Entry, Row, TABLE};
use crate::names::Names;
use crate::terminal::ScreenOptions;
use crate::text::quoted;

pub enum Request {
    Help,
    Version,
    Menu,
    Only(Entry),
}

#[derive(Default)]
pub struct Settings {
    /// The names to start with. Unlike the options, they can be changed from the menu.
    pub names: Option<Names>,
    pub options: Options,
}

#[derive(Default)]
pub struct Options {
    pub battleship: Setup,
    pub coins: coins::game::Rules,
    pub save: Option<PathBuf>,
    pub seed: Option<u64>,
    pub screen: ScreenOptions,
}

pub fn usage() -> String {
    let lines = command_rows().map(|row| format!("  {:9}{}\n", row.words[0], row.help));
    let (words, shots) = (String::from_iter(lines), ShotRule::help(22));
    let usage = format!(include_str!("usage.txt"), words = words, shots = shots);
    // Git on Windows gives the file other line ends.
    usage.replace("\r\n", "\n")
}

/// The entries that `--help` lists as words.
fn command_rows() -> impl Iterator<Item = &'static Row> {
    TABLE
        .iter()
        .filter(|row| !row.menu_only && row.entry != Entry::Quit)
}

pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<(Request, Settings)> {
    let mut arguments = arguments.peekable();
    let (mut entry, mut settings) = (None, Settings::default());
    let mut options_ended = false;
    while let Some(argument) = arguments.next() {
        let argument = argument
            .into_string()
            .map_err(|odd| anyhow!("{} is not UTF-8 text.", quoted(&odd.to_string_lossy())))?;
        if options_ended || !argument.starts_with('-') {
            if argument.eq_ignore_ascii_case("help") {
                return Ok((Request::Help, settings));
            }
            ensure!(
                entry.is_none(),
                "{} is one word too many.",
                quoted(&argument)
            );
            entry = Some(command_word(&argument)?);
            continue;
        }
        match argument.as_str() {
            "--" => options_ended = true,
            "-h" | "--help" => return Ok((Request::Help, settings)),
            "-V" | "--version" => return Ok((Request::Version, settings)),
            option => {
                let (name, mut attached) = match option.split_once('=') {
                    Some((name, value)) => (name, Some(OsString::from(value))),
                    None => (option, None),
                };
                settings.set(name, || {
                    let value = attached.take().or_else(|| arguments.next_if(is_value));
                    value.unwrap_or_default()
                })?;
                ensure!(attached.is_none(), "{name} takes no value.");
            }
        }
    }
    Ok((entry.map_or(Request::Menu, Request::Only), settings))
}

fn command_word(word: &str) -> Result<Entry> {
    match entry::find(word) {
        Some(row) if row.menu_only => bail!("{} works only in the menu.", quoted(word)),
        Some(row) => Ok(row.entry),
        None => {
            let words: Vec<&str> = command_rows().map(|row| row.words[0]).collect();
            bail!("{} is not one of {}.", quoted(word), words.join(", "))
        }
    }
}

impl Settings {
    /// Sets one option. `value` fetches the text after it, which is empty if it is missing.
    fn set(&mut self, name: &str, value: impl FnOnce() -> OsString) -> Result<()> {
        let options = &mut self.options;
        match name {
            "--size" => options.battleship.size = Some(read(name, value())?),
            "--hidden" => options.battleship.hidden = true,
            "--shots" => options.battleship.shots = Some(read(name, value())?),
            "--save" => options.save = Some(file(value())?),
            "--seed" => options.seed = Some(read::<Seed>(name, value())?.0),
            "--stack" => options.coins.stack = read(name, value())?,
            "--max-take" => options.coins.max_take = read(name, value())?,
            "--last-loses" => options.coins.last_loses = true,
            "--names" => self.names = Some(read(name, value())?),
            "--first" => {
                options.coins.first = read(name, value())?;
                options.battleship.first = Some(options.coins.first);
            }
            "--color" => options.screen.color = read(name, value())?,
            "--width" => options.screen.width = Some(read(name, value())?),
            "--height" => options.screen.height = Some(read(name, value())?),
            "--words" => options.screen.words = true,
            _ => bail!("There is no option {}.", quoted(name)),
        }
        Ok(())
    }
}

/// Whether an argument can be an option's value. In `--save --hidden`, the value was forgotten.
fn is_value(argument: &OsString) -> bool {
    !(argument.as_encoded_bytes().starts_with(b"--") || argument == "-h" || argument == "-V")
}

/// Parses an option's value, or says what the option allows.
fn read<T: FromStr<Err: Display>>(name: &str, value: OsString) -> Result<T> {
    let value = value.to_string_lossy();
    value.trim().parse().map_err(|allowed| match &*value {
        "" => anyhow!("{name} needs a value. {allowed}"),
        wrong => anyhow!("{name} can't be {}. {allowed}", quoted(wrong)),
    })
}

fn file(value: OsString) -> Result<PathBuf> {
    let names_a_folder = value.to_string_lossy().ends_with(std::path::is_separator);
    let path = PathBuf::from(value);
    ensure!(
        path.file_name().is_some() && !names_a_folder,
        "--save needs the name of a file, like game.json."
    );
    Ok(path)
}

/// A number for `--seed`, with a type of its own so that its refusal can give the range.
struct Seed(u64);

impl FromStr for Seed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let allowed = |_| anyhow!("It must be a whole number from 0 to {}.", u64::MAX);
        text.parse().map(Self).map_err(allowed)
    }
}
