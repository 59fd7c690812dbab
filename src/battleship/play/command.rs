//! What a typed line means.

use anyhow::{Error, Result, anyhow};

use crate::battleship::rules::{BadCell, Cell, Size};
use crate::battleship::view::Detail;
use crate::console::Answer;
use crate::text::quoted;

#[derive(PartialEq, Eq)]
pub enum Command {
    Blank,
    Undo,
    Auto,
    Peek,
    TakeBack,
    Resign,
    /// Cells or an orientation, if anything: it depends on the prompt.
    Other(String),
}

/// What a blank line does at a prompt.
#[derive(Clone, Copy)]
pub enum Enter {
    AsksAgain,
    GoesOn,
}

pub fn is_save(line: &str) -> bool {
    matches!(line.to_lowercase().as_str(), "s" | "save")
}

impl Command {
    pub fn parse(line: &str) -> Self {
        match line.to_lowercase().as_str() {
            "" => Self::Blank,
            "undo" => Self::Undo,
            "auto" | "random" => Self::Auto,
            "takeback" | "take back" => Self::TakeBack,
            "resign" => Self::Resign,
            "peek" => Self::Peek,
            _ => Self::Other(line.to_owned()),
        }
    }
}

/// What a player who typed `quit` wants done with the game.
#[derive(PartialEq, Eq)]
pub enum Leaving {
    Save,
    Discard,
    Cancel,
    /// There was nothing to ask, or the answer was a second `quit`.
    Unanswered,
}

impl Leaving {
    /// Reads an answer to the question about saving.
    pub fn parse(line: &str) -> Result<Self, &'static str> {
        match Answer::parse(line, Answer::Yes) {
            Ok(Answer::Yes) => Ok(Self::Save),
            Ok(Answer::No) => Ok(Self::Discard),
            Err(_) if is_save(line) => Ok(Self::Save),
            Err(_) => match line.to_lowercase().as_str() {
                "cancel" | "c" | "back" => Ok(Self::Cancel),
                _ => Err("Please answer yes, no or cancel."),
            },
        }
    }
}

/// What a line asks to see, if it starts with `map`.
pub fn map(line: &str, size: Size) -> Option<Result<Detail, BadCell>> {
    let (word, rest) = line.split_once(is_separator).unwrap_or((line, ""));
    word.eq_ignore_ascii_case("map")
        .then(|| match rest.trim_matches(is_separator) {
            "" => Ok(Detail::Map),
            cell => Cell::parse(cell, size).map(Detail::Around),
        })
}

/// The cells on a line that may start with `f`, `fire` or `shoot`, and then `at`.
/// `fire` alone gives none.
pub fn targets(line: &str, size: Size) -> Result<Vec<Cell>> {
    let lower_case = line.to_ascii_lowercase();
    // Only an `&` that stands alone is dropped, since `b&` may be a slip for B7.
    let words: Vec<&str> = lower_case
        .split(is_separator)
        .filter(|&word| !matches!(word, "" | "and" | "&"))
        .collect();
    let leading = match words.as_slice() {
        ["f" | "fire" | "shoot"] => return Ok(Vec::new()),
        ["f" | "fire" | "shoot", rest @ ..] => {
            1 + rest.iter().take_while(|&&word| word == "at").count()
        }
        _ => 0,
    };
    // F and AT are rows too, so skip as few leading words as will give cells: `f 7` is F7.
    // Only the last of them can be a row, since a row needs a number after it.
    let cells = (leading.saturating_sub(1)..=leading)
        .map(|skipped| Cell::parse_all(&words[skipped..].join(" "), size))
        .find(|cells| !matches!(cells, Err(BadCell::NotACell(_))))
        .unwrap_or(Err(BadCell::NotACell(line.to_owned())));
    let blamed = mistyped_cell(line, size).unwrap_or(line);
    cells.map_err(|bad| explain(bad, blamed, "a cell like B7"))
}

/// The first word that has a letter and a digit but isn't a cell, like `j1o`.
fn mistyped_cell(line: &str, size: Size) -> Option<&str> {
    line.split(is_separator).find(|word| {
        word.contains(char::is_alphabetic)
            && word.contains(char::is_numeric)
            && matches!(Cell::parse_all(word, size), Err(BadCell::NotACell(_)))
    })
}

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || character == ','
}

/// Words a refusal. A line that is nothing like a cell gets what the prompt wanted instead.
pub fn explain(bad: BadCell, line: &str, wanted: &str) -> Error {
    match bad {
        BadCell::NotACell(_) => anyhow!(
            "I don't understand {}: type {wanted}, or help.",
            quoted(line)
        ),
        _ => bad.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_with_a_number_is_a_cell_even_after_fire() {
        let cases = [
            ("f", ""),
            ("FIRE", ""),
            ("f B7", "B7"),
            ("f 7B", "B7"),
            ("fire b 7", "B7"),
            ("f,b7", "B7"),
            ("Fire at B7", "B7"),
            ("fire at 7", "AT7"),
            ("fire at AT,7", "AT7"),
            ("f at AT 7", "AT7"),
            ("shoot at at 7 and at 8", "AT7 AT8"),
            ("fire at,b7", "B7"),
            ("fire at at b7", "B7"),
            ("fire at at at b7", "B7"),
            ("fire at at at 7", "AT7"),
            ("f 7", "F7"),
            ("f7", "F7"),
            ("f f 7", "F7"),
            ("s 7", "S7"),
            ("q 7", "Q7"),
            ("f 7 b 8", "F7 B8"),
            ("f 7b 8c", "B7 C8"),
            ("a1,a2, a3", "A1 A2 A3"),
        ];
        for (line, expected) in cases {
            let cells: Vec<String> = targets(line, Size::MAX)
                .unwrap()
                .iter()
                .map(Cell::to_string)
                .collect();
            assert_eq!(cells.join(" "), expected, "{line}");
        }
    }
}
