//! What the screen can do: its width, colour and wiping.

use std::io::{self, IsTerminal};
use std::process::Command;
use std::{env, str::FromStr};

use anyhow::{Error, Result, bail};

use crate::number::Within;

pub type Width = Within<20, 10_000>;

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
    pub color: bool,
}

/// What the options ask of the screen.
#[derive(Clone, Copy, Default)]
pub struct Wishes {
    pub color: ColorChoice,
    pub width: Option<Width>,
    pub words: bool,
}

pub struct Terminal {
    wishes: Wishes,
    color: bool,
    /// The codes that wipe this screen, if it obeys any.
    pub wipe: Option<&'static str>,
    is_window: bool,
}

impl Terminal {
    pub fn detect(wishes: Wishes) -> Self {
        let is_window = io::stdout().is_terminal();
        let obeys_codes = is_window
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
            wishes,
            is_window,
        }
    }

    /// Measured on every call, so that a resize is noticed.
    pub fn medium(&self) -> Medium {
        if self.wishes.words {
            return Medium::Words;
        }
        let width = self
            .wishes
            .width
            .or_else(|| self.window_width())
            .or_else(|| columns(&env::var("COLUMNS").ok()?));
        Medium::Maps(Window {
            width: width.map_or(80, Width::get),
            color: self.color,
        })
    }

    /// Asks `stty`, since asking the system directly would take `unsafe`.
    fn window_width(&self) -> Option<Width> {
        if !self.is_window {
            return None;
        }
        let answer = Command::new("stty")
            .arg("size")
            .stdin(io::stdout())
            .output()
            .ok()?;
        columns(
            str::from_utf8(&answer.stdout)
                .ok()?
                .split_whitespace()
                .nth(1)?,
        )
    }
}

/// A terminal that doesn't know its size says 0.
fn columns(text: &str) -> Option<Width> {
    text.parse()
        .ok()
        .filter(|&columns| columns > 0)
        .map(Width::nearest)
}
