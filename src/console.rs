//! Lines in, lines out: prompts, echo, `quit`, `help` and the end of input.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use crate::text;

/// The most bytes in a line, not counting its ending.
const LINE_LIMIT: usize = 4096;

/// Why a dialogue ended early. `?` carries it up to whoever can deal with it.
#[derive(Debug)]
pub enum Stop {
    Quit,
    InputEnded,
    /// A game never began, for this reason: its save is missing, unreadable or in use.
    Unopened(String),
    Io(io::Error),
}

impl Stop {
    pub fn unopened(reason: impl Display) -> Self {
        Self::Unopened(reason.to_string())
    }
}

/// Whether each line read is printed too, as a terminal would have done.
#[derive(PartialEq, Eq)]
pub enum Echo {
    On,
    Off,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

impl Answer {
    pub fn parse(line: &str, default: Self) -> Result<Self, &'static str> {
        match line.to_lowercase().as_str() {
            "" => Ok(default),
            "y" | "yes" => Ok(Self::Yes),
            "n" | "no" => Ok(Self::No),
            _ => Err("Please answer y for yes or n for no."),
        }
    }
}

/// What came of asking once.
pub enum Typed {
    /// A line, trimmed and perhaps empty.
    Line(String),
    Help,
    /// A line that no prompt can take, for this reason.
    Refused(&'static str),
}

pub struct Console {
    input: Box<dyn BufRead>,
    output: Box<dyn Write>,
    echo: Echo,
    /// Held back until the next prompt, so that a screen arrives in one piece.
    unsent: String,
}

impl Console {
    pub fn new(input: Box<dyn BufRead>, output: Box<dyn Write>, echo: Echo) -> Self {
        Self {
            input,
            output,
            echo,
            unsent: String::new(),
        }
    }

    /// Prints one line, which may safely quote input, options or a file.
    pub fn say(&mut self, line: impl Display) {
        self.show(&text::printable(&line.to_string()));
        self.show("\n");
    }

    /// Prints the program's own text as it is, line ends and colours included.
    pub fn show(&mut self, screen: &str) {
        self.unsent.push_str(screen);
    }

    /// Sends all that has been printed since the last prompt.
    pub fn flush(&mut self) -> Result<(), Stop> {
        let sent = self.output.write_all(self.unsent.as_bytes());
        self.unsent.clear();
        sent.and_then(|()| self.output.flush()).map_err(Stop::Io)
    }

    /// Returns the next line, trimmed and perhaps empty, that isn't `help` or `quit`.
    pub fn ask(&mut self, prompt: &str, help: &str) -> Result<String, Stop> {
        self.ask_as_typed(prompt, help)
            .map(|line| text::full_width_and_dashes_to_ascii(&line))
    }

    /// Like `ask`, but full-width characters and dashes stay as they are.
    pub fn ask_as_typed(&mut self, prompt: &str, help: &str) -> Result<String, Stop> {
        loop {
            match self.ask_once(prompt)? {
                Typed::Line(line) => return Ok(line),
                Typed::Help => self.show(&format!("{help}\n")),
                Typed::Refused(reason) => self.say(reason),
            }
        }
    }

    /// Prints the prompt and reads one line. `quit` stops the dialogue.
    pub fn ask_once(&mut self, prompt: &str) -> Result<Typed, Stop> {
        self.show(&format!("{prompt}: "));
        self.flush()?;
        let Some(line) = self.read_line()? else {
            return Ok(Typed::Refused(
                "That line is too long: the limit is 4,096 bytes.",
            ));
        };
        // A terminal acts on Backspace itself, and passes other editing keys on as control codes.
        if line.contains(|character: char| character.is_control() && !character.is_whitespace()) {
            return Ok(Typed::Refused(
                "Arrows and other editing keys don't work here: use Backspace to correct a line.",
            ));
        }
        match text::full_width_and_dashes_to_ascii(&line)
            .to_lowercase()
            .as_str()
        {
            "quit" | "q" | "exit" => Err(Stop::Quit),
            "help" | "?" => Ok(Typed::Help),
            _ => Ok(Typed::Line(line)),
        }
    }

    /// Asks until `parse` accepts a line, and says why it refused the others.
    pub fn ask_for<T, E: Display>(
        &mut self,
        prompt: &str,
        help: &str,
        mut parse: impl FnMut(&str) -> Result<T, E>,
    ) -> Result<T, Stop> {
        loop {
            match parse(&self.ask(prompt, help)?) {
                Ok(answer) => return Ok(answer),
                Err(refusal) => self.say(refusal),
            }
        }
    }

    /// Asks a yes/no question, which a blank line answers with `default`.
    pub fn confirm(&mut self, question: &str, default: Answer, help: &str) -> Result<Answer, Stop> {
        let choices = match default {
            Answer::Yes => "[Y/n]",
            Answer::No => "[y/N]",
        };
        self.ask_for(&format!("{question} {choices}"), help, |line| {
            Answer::parse(line, default)
        })
    }

    /// Reads a line, trims it and echoes it. One over the limit is skipped unkept, and gives `None`.
    fn read_line(&mut self) -> Result<Option<String>, Stop> {
        let mut bytes = Vec::new();
        let room = (LINE_LIMIT + "\r\n".len()) as u64;
        let read = self.input.by_ref().take(room).read_until(b'\n', &mut bytes);
        if read.map_err(Stop::Io)? == 0 {
            self.show("\n");
            return Err(Stop::InputEnded);
        }
        let ended = bytes.pop_if(|byte| *byte == b'\n').is_some();
        bytes.pop_if(|byte| *byte == b'\r');
        let fits = bytes.len() <= LINE_LIMIT;
        if !fits && !ended {
            self.input.skip_until(b'\n').map_err(Stop::Io)?;
        }
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches('\u{feff}').trim();
        if self.echo == Echo::On {
            self.say(if fits { line } else { "..." });
        }
        Ok(fits.then(|| line.to_owned()))
    }
}
