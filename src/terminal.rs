//! What the screen can do: its size, colour and wiping.

use std::io::{self, IsTerminal};
use std::process::Command;
use std::{env, str::FromStr};

use anyhow::{Error, Result, bail};

use crate::console::{Console, Stop};
use crate::number::Bounded;

pub type Width = Bounded<20, 10_000>;
pub type Height = Bounded<5, 10_000>;

/// The size of a window that won't tell.
pub const USUAL_WIDTH: usize = 80;
pub const USUAL_HEIGHT: usize = 24;

/// The width of a low, wide window such as an editor's panel.
pub const PANEL_WIDTH: usize = 140;

/// The codes to go home, clear the screen and clear the scrollback. Any other order leaves
/// lines in tmux's history.
const WIPE: &str = "\x1b[H\x1b[2J\x1b[3J";

/// How a screen is wiped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wipe {
    Impossible,
    /// With escape codes, which this terminal may ignore.
    Doubtful,
    Codes,
    /// With Windows' own command, since its plain console prints codes as text.
    Cls,
}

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
    output_is_terminal: bool,
    /// Whether a person types the input, and so may slip.
    pub input_is_terminal: bool,
    pub wipe: Wipe,
    /// The program that runs `cls`. It is a field only so that a test can replace it.
    pub shell: &'static str,
    /// Whether the scrollback may outlast the wipe.
    pub keeps_scrollback: bool,
    /// Whether the Up arrow brings back earlier lines, as it does in a Windows console.
    pub recalls_lines: bool,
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
        let wipe = if !host.output_is_terminal || (term == "dumb" && !color) {
            Wipe::Impossible
        } else if !is_known && !is_set("TERM") {
            Wipe::Cls
        } else if !is_known || term == "dumb" {
            // Git Bash sets `TERM` even in the old console, and Emacs's shell obeys only colour.
            Wipe::Doubtful
        } else {
            Wipe::Codes
        };
        // GNU screen ignores the code that clears the scrollback, VS Code on Windows may,
        // and iTerm2 asks first.
        let program = (host.variable)("TERM_PROGRAM");
        let may_keep_scrollback =
            program == "iTerm.app" || (host.is_windows && program == "vscode");
        let in_gnu_screen = is_set("STY") || (term.starts_with("screen") && !is_set("TMUX"));
        Self {
            options,
            color,
            output_is_terminal: host.output_is_terminal,
            input_is_terminal: host.input_is_terminal,
            wipe,
            shell: "cmd",
            keeps_scrollback: in_gnu_screen || may_keep_scrollback,
            recalls_lines: host.is_windows && host.input_is_terminal,
        }
    }

    /// Wipes the screen, if it can. Once `cls` has failed, the wipe counts as impossible.
    pub fn wipe_screen(&mut self, console: &mut Console) -> Result<(), Stop> {
        match self.wipe {
            Wipe::Impossible => {}
            Wipe::Doubtful | Wipe::Codes => console.show(WIPE),
            Wipe::Cls => {
                // Text that is still held back would be printed after the wipe, and stay.
                console.flush()?;
                // `/d` skips the user's own start-up commands.
                let cls = Command::new(self.shell).args(["/d", "/c", "cls"]).status();
                if !cls.is_ok_and(|status| status.success()) {
                    self.wipe = Wipe::Impossible;
                }
            }
        }
        Ok(())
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
pub mod tests {
    use super::*;

    /// The terminal of a run that is described in words, such as `windows TERM=xterm always`.
    pub fn terminal(run: &str) -> Terminal {
        let has = |word| run.split(' ').any(|other| other == word);
        let host = Host {
            is_windows: has("windows"),
            input_is_terminal: true,
            output_is_terminal: !has("piped"),
            variable: &|name| {
                let mut variables = run.split(' ').filter_map(|word| word.split_once('='));
                let found = variables.find(|&(other, _)| other == name);
                found.unwrap_or_default().1.to_owned()
            },
        };
        let color = run.split(' ').find_map(|word| word.parse().ok());
        let options = ScreenOptions {
            color: color.unwrap_or_default(),
            words: has("words"),
            ..ScreenOptions::default()
        };
        Terminal::on(&host, options)
    }

    #[test]
    fn the_wipe_follows_from_the_output_the_system_and_the_terminals_name() {
        for (run, wipe) in [
            ("unix piped TERM=xterm always", Wipe::Impossible),
            ("windows piped", Wipe::Impossible),
            ("unix TERM=dumb", Wipe::Impossible),
            ("windows TERM=dumb WT_SESSION=1", Wipe::Impossible),
            ("windows", Wipe::Cls),
            ("windows always", Wipe::Cls),
            ("windows never", Wipe::Cls),
            ("windows TERM=xterm", Wipe::Doubtful),
            ("windows TERM=dumb WT_SESSION=1 always", Wipe::Doubtful),
            ("unix TERM=dumb always", Wipe::Doubtful),
            ("windows WT_SESSION=1", Wipe::Codes),
            ("windows TERM=xterm TERM_PROGRAM=mintty", Wipe::Codes),
            ("unix TERM=xterm never", Wipe::Codes),
            ("unix NO_COLOR=1", Wipe::Codes),
        ] {
            assert_eq!(terminal(run).wipe, wipe, "{run}");
        }
    }

    #[test]
    fn a_windows_console_gets_colour_only_if_it_names_itself_or_the_player_insists() {
        for (run, color) in [
            ("windows WT_SESSION=1", true),
            ("windows TERM_PROGRAM=vscode", true),
            ("windows TERM=xterm", true),
            ("windows", false),
            ("windows always", true),
        ] {
            let terminal = terminal(run);
            assert_eq!(terminal.color, color, "{run}");
            assert_eq!(terminal.keeps_scrollback, run.contains("vscode"), "{run}");
            assert!(terminal.recalls_lines);
        }
    }
}
