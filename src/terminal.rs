//! What the screen can do: its size, colour and wiping.

use std::io::{self, IsTerminal};
use std::process::Command;
use std::{env, str::FromStr};

use anyhow::{Error, Result, bail};

use crate::number::Bounded;

pub type Width = Bounded<20, 10_000>;
pub type Height = Bounded<5, 10_000>;

/// The size of a window that won't tell.
pub const USUAL_WIDTH: usize = 80;
pub const USUAL_HEIGHT: usize = 24;

/// The codes to go home, clear the screen and clear the scrollback. Any other order leaves
/// lines in tmux's history.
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

impl Medium {
    pub fn has_color(self) -> bool {
        matches!(self, Self::Maps(window) if window.color)
    }

    /// The width, where maps are drawn in a window. `None` for words, and for a pipe with no height.
    pub fn window_width(self) -> Option<usize> {
        match self {
            Self::Maps(window) => window.height.and(Some(window.width)),
            Self::Words => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub width: usize,
    /// The lines in view. `None` for a pipe or a file.
    pub height: Option<usize>,
    pub color: bool,
}

/// What the options ask of the screen.
#[derive(Clone, Copy, Default)]
pub struct ScreenOptions {
    pub color: ColorChoice,
    pub width: Option<Width>,
    pub height: Option<Height>,
    pub words: bool,
}

/// The facts about this run from which a terminal's abilities are guessed.
struct Host<'a> {
    is_windows: bool,
    input_is_terminal: bool,
    output_is_terminal: bool,
    /// Looks up an environment variable. One that is unset is empty.
    variable: &'a dyn Fn(&str) -> String,
}

pub struct Terminal {
    options: ScreenOptions,
    color: bool,
    pub output_is_terminal: bool,
    /// Whether a person types the input, and so may slip.
    pub input_is_terminal: bool,
    /// The codes that wipe this screen, if it obeys any.
    pub wipe: Option<&'static str>,
    /// Whether this is a terminal that isn't known to obey the wipe.
    pub may_ignore_wipe: bool,
    /// Whether the scrollback may outlast the wipe.
    pub keeps_scrollback: bool,
    /// Whether the Up arrow brings back earlier lines, as it does in a Windows console.
    pub recalls_lines: bool,
    pub is_windows: bool,
}

impl Terminal {
    pub fn detect(options: ScreenOptions) -> Self {
        let host = Host {
            is_windows: cfg!(windows),
            input_is_terminal: io::stdin().is_terminal(),
            output_is_terminal: io::stdout().is_terminal(),
            variable: &|name| {
                env::var_os(name)
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned()
            },
        };
        Self::on(&host, options)
    }

    fn on(host: &Host, options: ScreenOptions) -> Self {
        let is_set = |name| !(host.variable)(name).is_empty();
        let term = (host.variable)("TERM");
        // The old Windows console prints codes as text. The newer ones name themselves.
        let is_known = !host.is_windows || is_set("WT_SESSION") || is_set("TERM_PROGRAM");
        let obeys_codes = host.output_is_terminal && term != "dumb" && (is_known || is_set("TERM"));
        let color = match options.color {
            ColorChoice::Auto => obeys_codes && !is_set("NO_COLOR"),
            ColorChoice::Always => true,
            ColorChoice::Never => false,
        };
        // The wipe is worth trying wherever there is colour, but that proves nothing: Emacs's shell
        // obeys only colour, and Git Bash sets `TERM` even in the old console.
        let wipes = obeys_codes || (color && host.output_is_terminal);
        // GNU screen ignores the code that clears the scrollback, VS Code on Windows may,
        // and iTerm2 asks first.
        let program = (host.variable)("TERM_PROGRAM");
        let may_ignore = program == "iTerm.app" || (host.is_windows && program == "vscode");
        let in_gnu_screen = is_set("STY") || (term.starts_with("screen") && !is_set("TMUX"));
        Self {
            options,
            color,
            output_is_terminal: host.output_is_terminal,
            input_is_terminal: host.input_is_terminal,
            wipe: wipes.then_some(WIPE),
            may_ignore_wipe: host.output_is_terminal && !(obeys_codes && is_known),
            keeps_scrollback: in_gnu_screen || may_ignore,
            recalls_lines: host.is_windows && host.input_is_terminal,
            is_windows: host.is_windows,
        }
    }

    /// Whether lines scroll out of sight.
    pub fn has_height(&self) -> bool {
        self.output_is_terminal || self.options.height.is_some()
    }

    /// Whether screens are sentences alone, for a screen reader.
    pub fn uses_words(&self) -> bool {
        self.options.words
    }

    /// Whether there are maps that further lines would push out of sight.
    pub fn maps_scroll(&self) -> bool {
        self.has_height() && !self.uses_words()
    }

    /// What to draw the next screen in. It measures the window each time, to notice a resize.
    pub fn medium(&self) -> Medium {
        if self.options.words {
            return Medium::Words;
        }
        let answer = self.ask_size().unwrap_or_default();
        let (rows, columns) = answer.split_once(' ').unwrap_or_default();
        let width = self.options.width.or_else(|| known(columns));
        let width = width.or_else(|| known(&env::var("COLUMNS").ok()?));
        let height = self.options.height.or_else(|| known(rows));
        Medium::Maps(Window {
            width: width.map_or(USUAL_WIDTH, Width::get),
            height: self
                .has_height()
                .then_some(height.map_or(USUAL_HEIGHT, Height::get)),
            color: self.color,
        })
    }

    /// Asks `stty` for the rows and columns, like `24 80`. Asking the system would take `unsafe`.
    fn ask_size(&self) -> Option<String> {
        if !self.output_is_terminal {
            return None;
        }
        let answer = Command::new("stty")
            .arg("size")
            .stdin(io::stdout())
            .output();
        String::from_utf8(answer.ok()?.stdout).ok()
    }
}

/// Reads a width or a height, unless it is the 0 of a terminal that doesn't know its size.
fn known<const MIN: usize, const MAX: usize>(text: &str) -> Option<Bounded<MIN, MAX>> {
    let number = text.trim().parse().ok()?;
    (number > 0).then(|| Bounded::nearest(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A terminal on Windows, with this one variable set as VS Code would name itself.
    fn on_windows(variable: &str, color: ColorChoice) -> Terminal {
        let host = Host {
            is_windows: true,
            input_is_terminal: true,
            output_is_terminal: true,
            variable: &|name| if name == variable { "vscode" } else { "" }.to_owned(),
        };
        Terminal::on(
            &host,
            ScreenOptions {
                color,
                ..ScreenOptions::default()
            },
        )
    }

    #[test]
    fn a_windows_console_gets_codes_only_if_it_names_itself_or_the_player_insists() {
        for (variable, choice, gets_codes, is_in_doubt) in [
            ("WT_SESSION", ColorChoice::Auto, true, false),
            ("WT_SESSION", ColorChoice::Always, true, false),
            ("TERM_PROGRAM", ColorChoice::Auto, true, false),
            ("TERM", ColorChoice::Auto, true, true),
            ("PATH", ColorChoice::Auto, false, true),
            ("PATH", ColorChoice::Always, true, true),
        ] {
            let terminal = on_windows(variable, choice);
            assert_eq!(
                [terminal.color, terminal.wipe.is_some()],
                [gets_codes; 2],
                "{variable}"
            );
            assert_eq!(terminal.may_ignore_wipe, is_in_doubt, "{variable}");
            assert!(terminal.recalls_lines && terminal.is_windows);
            assert_eq!(terminal.keeps_scrollback, variable == "TERM_PROGRAM");
        }
    }
}
