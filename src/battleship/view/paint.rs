//! Colour: a cell's letter, and the titles and sentences that should catch the eye.

use std::ops::Range;

use crate::battleship::rules::{Cell, Mark, Outcome, Shot, Sight};
use crate::player::Player;

// Red is the only hue, as others fade on a dark or a light background. The rest use the text's own.
const WATER: &str = "\x1b[2m";
const SHIP: &str = "\x1b[1m";
const MISS: &str = "";
const HIT: &str = "\x1b[1;31m";
const SUNK: &str = "\x1b[1;4m";
const LAST_SHOT: &str = "\x1b[7m";
const AIMED_AT: &str = "\x1b[1m";
pub const TARGET: &str = "\x1b[1;7m";
pub const WIN: &str = "\x1b[1;7m";
const RESET: &str = "\x1b[0m";

/// The style of a sentence about these shots, which is that of the best of them on the map.
pub fn style_of(shots: &[Shot]) -> &'static str {
    let outcomes = || shots.iter().map(|shot| shot.outcome);
    if outcomes().any(|outcome| matches!(outcome, Outcome::Sunk(_))) {
        SUNK
    } else if outcomes().any(|outcome| outcome != Outcome::Miss) {
        HIT
    } else {
        MISS
    }
}

/// A whole title, sentence or stretch of cells in this style, if there is colour.
pub fn styled(text: String, style: &str, color: bool) -> String {
    if color && !style.is_empty() {
        format!("{style}{text}{RESET}")
    } else {
        text
    }
}

/// Draws the cells of one player's waters.
pub struct Painter<'a> {
    pub sight: &'a Sight<'a>,
    pub owner: Player,
    /// The cells named so far in a salvo. Each shows as `*`, whatever lies there.
    pub aimed_at: &'a [Cell],
    pub color: bool,
}

impl Painter<'_> {
    /// These cells of a row, each after its gap. A stretch of like cells shares one code.
    pub fn row(&self, row: usize, columns: Range<usize>, gaps: &[&str]) -> String {
        let (mut line, mut stretch, mut style) = (String::new(), String::new(), String::new());
        for (column, gap) in columns.zip(gaps) {
            let (letter, next_style) = self.cell(row, column);
            // Only these styles may cover a gap: an underline or a highlight would show in it.
            if [WATER, SHIP, HIT].contains(&style.as_str()) && next_style == style {
                stretch += gap;
            } else {
                line += &(styled(stretch, &style, self.color) + gap);
                (stretch, style) = (String::new(), next_style);
            }
            stretch.push(letter);
        }
        line + &styled(stretch, &style, self.color)
    }

    /// A cell's letter and its style.
    fn cell(&self, row: usize, column: usize) -> (char, String) {
        let waters = &self.sight.waters[self.owner];
        let is_here = |cell: Cell| (cell.row(), cell.column()) == (row, column);
        let is_sunk = |ship| {
            waters
                .ships
                .iter()
                .any(|state| state.ship == ship && state.sunk)
        };
        let mark = waters.grid.rows()[row][column];
        let (letter, style) = match mark {
            _ if self.aimed_at.iter().copied().any(is_here) => ('*', AIMED_AT),
            Mark::Water => (mark.letter(), WATER),
            Mark::Ship(_) => (mark.letter(), SHIP),
            Mark::Miss => (mark.letter(), MISS),
            Mark::Hit(ship) if is_sunk(ship) => (mark.letter(), SUNK),
            Mark::Hit(_) => (mark.letter(), HIT),
        };
        let was_just_shot = self.sight.last_turn.is_some_and(|(by, shots)| {
            by != self.owner && shots.iter().any(|shot| is_here(shot.at))
        });
        let highlight = if was_just_shot { LAST_SHOT } else { "" };
        (letter, [style, highlight].concat())
    }
}
