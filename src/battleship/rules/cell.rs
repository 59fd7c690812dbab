//! Cells of a map, and the ways to write one.

use std::{error::Error, fmt};

use crate::number::Bounded;
use crate::text::{quoted, shortened};

/// The side of a square map.
pub type Size = Bounded<10, 50>;

const ROW_LABELS: [&str; Size::MAX.get()] = [
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S",
    "T", "U", "V", "W", "X", "Y", "Z", "AA", "AB", "AC", "AD", "AE", "AF", "AG", "AH", "AI", "AJ",
    "AK", "AL", "AM", "AN", "AO", "AP", "AQ", "AR", "AS", "AT", "AU", "AV", "AW", "AX",
];

/// The most letters and numbers in a list of cells. It bounds the memory that a file's line
/// can take, and no typed line holds more.
const MOST_PARTS: usize = 4096;

/// A cell that was checked against the map. Rows and columns count from 0,
/// and cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    pub fn new(row: usize, column: usize, size: Size) -> Option<Self> {
        let on_map = |index: usize| u8::try_from(index).ok().filter(|_| index < size.get());
        Some(Self {
            row: on_map(row)?,
            column: on_map(column)?,
        })
    }

    /// Every cell of a map, row by row.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let side = size.get();
        (0..side)
            .flat_map(move |row| (0..side).filter_map(move |column| Self::new(row, column, size)))
    }

    pub fn row(self) -> usize {
        self.row.into()
    }

    pub fn column(self) -> usize {
        self.column.into()
    }

    /// The cell this far away, if that is on the map.
    pub fn moved(self, down: isize, right: isize, size: Size) -> Option<Self> {
        Self::new(
            self.row().checked_add_signed(down)?,
            self.column().checked_add_signed(right)?,
            size,
        )
    }

    /// Reads `B7`, `b 7`, `b,7`, `B-7`, `b07` or `7B`.
    pub fn parse(text: &str, size: Size) -> Result<Self, BadCell> {
        match Self::parse_all(text, size)?[..] {
            [cell] => Ok(cell),
            _ => Err(BadCell::NotACell(text.to_owned())),
        }
    }

    /// Reads one cell or more, each in any of its spellings.
    pub fn parse_all(text: &str, size: Size) -> Result<Vec<Self>, BadCell> {
        if let Some(letter) = text.chars().find(|c| c.is_alphabetic() && !c.is_ascii()) {
            return Err(BadCell::NotLatin(letter));
        }
        let not_a_cell = || BadCell::NotACell(text.to_owned());
        let parts = parts(text);
        if !(1..=MOST_PARTS).contains(&parts.len()) || parts.len() % 2 == 1 {
            return Err(not_a_cell());
        }
        let cells = parts.chunks(2).map(|pair| match *pair {
            [Part::Row(row), Part::Column(column)] | [Part::Column(column), Part::Row(row)] => {
                Self::locate(row, column, size)
            }
            [Part::Column(_), Part::Column(_)] => Err(BadCell::TwoNumbers),
            _ => Err(not_a_cell()),
        });
        cells.collect()
    }

    fn locate(letters: &str, digits: &str, size: Size) -> Result<Self, BadCell> {
        let row = ROW_LABELS
            .iter()
            .position(|label| label.eq_ignore_ascii_case(letters));
        let column = digits
            .parse()
            .ok()
            .and_then(|number: usize| number.checked_sub(1));
        row.zip(column)
            .and_then(|(row, column)| Self::new(row, column, size))
            .ok_or_else(|| BadCell::OffMap(letters.to_uppercase() + &shortened(digits, 8), size))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", row_label(self.row()), self.column() + 1)
    }
}

#[derive(Clone, Copy)]
enum Part<'a> {
    Row(&'a str),
    Column(&'a str),
    Other,
}

/// Splits at spaces, commas and hyphens, and wherever digits begin or end.
fn parts(text: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    for mut rest in text.split(|c: char| c.is_whitespace() || c == ',' || c == '-') {
        while !rest.is_empty() && parts.len() <= MOST_PARTS {
            let digits = rest.starts_with(|c: char| c.is_ascii_digit());
            let end = rest.find(|c: char| c.is_ascii_digit() != digits);
            let part;
            (part, rest) = rest.split_at(end.unwrap_or(rest.len()));
            parts.push(if digits {
                Part::Column(part)
            } else if part.len() <= 2 && part.chars().all(|c| c.is_ascii_alphabetic()) {
                Part::Row(part)
            } else {
                Part::Other
            });
        }
    }
    parts
}

pub fn row_label(row: usize) -> &'static str {
    ROW_LABELS[row]
}

/// Words for a map's range: `rows A to J and columns 1 to 10`.
pub fn extent(size: Size) -> String {
    let last_row = row_label(size.get() - 1);
    format!("rows A to {last_row} and columns 1 to {size}")
}

#[derive(Debug, PartialEq, Eq)]
pub enum BadCell {
    NotACell(String),
    /// A letter of another alphabet, which may look just like a row's.
    NotLatin(char),
    TwoNumbers,
    OffMap(String, Size),
}

impl fmt::Display for BadCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotACell(text) => write!(f, "{} is not a cell like B7.", quoted(text)),
            Self::NotLatin(letter) => write!(
                f,
                "Rows are plain Latin letters, and \"{letter}\" is not one: check your keyboard layout."
            ),
            Self::TwoNumbers => write!(f, "A cell is a row letter and a column number, like B7."),
            Self::OffMap(cell, size) => {
                write!(f, "{cell} is off the map, which has {}.", extent(*size))
            }
        }
    }
}

impl Error for BadCell {}
