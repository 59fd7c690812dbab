//! What the screen can do: its size, colour and wiping.

use std::io::{self, IsTerminal};
use std::process::Command;
use std::{env, str::FromStr};

use anyhow::{Error, Result, bail};

use crate::number::Within;

pub type Width = Within<20, 10_000>;
pub type Height = Within<5, 10_000>;

/// The size of a window that won't tell.
pub const USUAL_WIDTH: usize = 80;
pub const USUAL_HEIGHT: usize = 24;

/// Home, clear, clear the scrollback. Any other order leaves lines in tmux's history.
const WIPE: &str = "\x1b[H\x1b[2J\x1b[3J";

#[derive(Clone, Copy, Debug, Default)]
pub enum ColorChoice {
    #[default]
    Auto,
    Always,
    Never,
}

impl FromStr for ColorChoice {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        match word.to_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "always" => Ok(Self::Always),
            "never" => Ok(Self::Never),
            _ => bail!("It must be auto, always or never."),
        }
    }
}

/// What a screen is made of.
#[derive(Clone, Copy)]
pub enum Medium {
    Maps(Window),
    Words,
}

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub width: usize,
    /// A pipe or a file has no height.
    pub height: Option<usize>,
    pub color: bool,
}

/// What the options ask of the screen.
#[derive(Clone, Copy, Default)]
pub struct Wishes {
    pub color: ColorChoice,
    pub width: Option<Width>,
    pub height: Option<Height>,
    pub words: bool,
}

pub struct Terminal {
    wishes: Wishes,
    color: bool,
    /// The codes that wipe this screen, if it obeys any.
    pub wipe: Option<&'static str>,
    /// GNU screen ignores the code that clears the scrollback.
    pub in_gnu_screen: bool,
    is_terminal: bool,
}

impl Terminal {
    pub fn detect(wishes: Wishes) -> Self {
        let is_terminal = io::stdout().is_terminal();
        let obeys_codes = is_terminal
            && match env::var_os("TERM") {
                Some(term) => term != "dumb",
                // The old Windows console prints codes as text; Windows Terminal names itself.
                None => !cfg!(windows) || env::var_os("WT_SESSION").is_some(),
            };
        let color = match wishes.color {
            ColorChoice::Auto => {
                obeys_codes && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            }
            ColorChoice::Always => true,
            ColorChoice::Never => false,
        };
        Self {
            color,
            wipe: obeys_codes.then_some(WIPE),
            in_gnu_screen: env::var_os("STY").is_some_and(|name| !name.is_empty()),
            wishes,
            is_terminal,
        }
    }

    /// Whether lines scroll out of sight.
    pub fn has_height(&self) -> bool {
        self.is_terminal || self.wishes.height.is_some()
    }

    pub fn maps_scroll(&self) -> bool {
        self.has_height() && !self.wishes.words
    }

    /// Measured on every call, so that a resize is noticed.
    pub fn medium(&self) -> Medium {
        if self.wishes.words {
            return Medium::Words;
        }
        let answer = self.ask_size().unwrap_or_default();
        let (rows, columns) = answer.split_once(' ').unwrap_or_default();
        let width = self.wishes.width.or_else(|| known(columns));
        let width = width.or_else(|| known(&env::var("COLUMNS").ok()?));
        let height = self.wishes.height.or_else(|| known(rows));
        Medium::Maps(Window {
            width: width.map_or(USUAL_WIDTH, Width::get),
            height: self
                .has_height()
                .then_some(height.map_or(USUAL_HEIGHT, Height::get)),
            color: self.color,
        })
    }

    /// Rows and columns, like `24 80`. Asking the system directly would take `unsafe`.
    fn ask_size(&self) -> Option<String> {
        if !self.is_terminal {
            return None;
        }
        let answer = Command::new("stty")
            .arg("size")
            .stdin(io::stdout())
            .output();
        String::from_utf8(answer.ok()?.stdout).ok()
    }
}

/// A terminal that doesn't know its size says 0.
fn known<const MIN: usize, const MAX: usize>(text: &str) -> Option<Within<MIN, MAX>> {
    let number = text.trim().parse().ok()?;
    (number > 0).then(|| Within::nearest(number))
}
