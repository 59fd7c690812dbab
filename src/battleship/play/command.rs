//! What a typed line means.

use anyhow::{Error, Result, anyhow};

use crate::battleship::rules::{BadCell, Cell, Orientation, Size};
use crate::text::quoted;

pub enum Command {
    Blank,
    Map,
    Undo,
    Auto,
    Peek,
    /// Cells or an orientation, if anything: it depends on the prompt.
    Other(String),
}

impl Command {
    pub fn is_save(line: &str) -> bool {
        matches!(line.to_lowercase().as_str(), "s" | "save")
    }

    pub fn parse(line: String) -> Self {
        match line.to_lowercase().as_str() {
            "" => Self::Blank,
            "map" => Self::Map,
            "undo" => Self::Undo,
            "auto" | "random" => Self::Auto,
            "peek" => Self::Peek,
            _ => Self::Other(line),
        }
    }
}

/// The cells on a line that may start with `f` or `fire`. That word alone gives none.
pub fn targets(line: &str, size: Size) -> Result<Vec<Cell>> {
    let (first, rest) = line.split_once(is_separator).unwrap_or((line, ""));
    let says_fire = matches!(first.to_lowercase().as_str(), "f" | "fire");
    let cells = match Cell::parse_all(line, size) {
        _ if says_fire && rest.is_empty() => Ok(Vec::new()),
        // The whole line comes first, because `f 7` is the cell F7.
        Err(BadCell::NotACell(_)) if says_fire => Cell::parse_all(rest.trim(), size),
        whole => whole,
    };
    cells.map_err(|bad| explain(bad, line, "a cell like B7"))
}

/// As much of a ship's position as the player has given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub orientation: Option<Orientation>,
    pub first: Option<Cell>,
}

impl Draft {
    /// This draft with the line's orientation, cell or both put in.
    pub fn updated(self, line: &str, size: Size) -> Result<Self> {
        if let Some(orientation) = Orientation::parse(line) {
            return Ok(Self {
                orientation: Some(orientation),
                ..self
            });
        }
        // The whole line comes first here too, because `h 7` is the cell H7.
        let ending = line
            .rsplit_once(is_separator)
            .map(|(cell, word)| (word, cell));
        let both = [ending, line.split_once(is_separator)]
            .into_iter()
            .flatten();
        let mut readings =
            both.filter_map(|(word, cell)| Some((Some(Orientation::parse(word)?), cell)));
        let mut reading = (self.orientation, Cell::parse(line, size));
        while let Err(BadCell::NotACell(_)) = reading.1
            && let Some((orientation, cell)) = readings.next()
        {
            reading = (orientation, Cell::parse(cell, size));
        }
        let (orientation, first) = reading;
        let first = first.map_err(|bad| explain(bad, line, "h or v, a cell like B7, or both"))?;
        Ok(Self {
            orientation,
            first: Some(first),
        })
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || character == ','
}

fn explain(bad: BadCell, line: &str, wanted: &str) -> Error {
    match bad {
        BadCell::NotACell(_) => anyhow!(
            "I don't understand {}: type {wanted}, or help.",
            quoted(line)
        ),
        _ => bad.into(),
    }
}
