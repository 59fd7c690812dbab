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
pub fn targets(typed: &str, size: Size) -> Result<Vec<Cell>> {
    let line = &without_and(typed);
    let (first, rest) = line.split_once(is_separator).unwrap_or((line, ""));
    let says_fire = matches!(first.to_lowercase().as_str(), "f" | "fire" | "shoot");
    let cells = match Cell::parse_all(line, size) {
        _ if says_fire && rest.trim_matches(is_separator).is_empty() => Ok(Vec::new()),
        // The whole line comes first, because `f 7` is the cell F7.
        Err(BadCell::NotACell(_)) if says_fire => match Cell::parse_all(rest.trim(), size) {
            Err(BadCell::NotACell(_)) => Cell::parse_all(
                rest.to_ascii_lowercase().trim().trim_start_matches("at "),
                size,
            ),
            without_fire => without_fire,
        },
        whole => whole,
    };
    let blamed = mistyped_cell(typed, size).unwrap_or(typed);
    cells.map_err(|bad| explain(bad, blamed, "a cell like B7"))
}

/// Drops each `and` or `&` that stands alone. The `&` of `b&` stays, since it may be a slip for 7.
fn without_and(line: &str) -> String {
    let words: Vec<&str> = line
        .split(is_separator)
        .filter(|word| !matches!(word.to_lowercase().as_str(), "and" | "&"))
        .collect();
    words.join(" ")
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
