//! Colour for a map's rows. It repeats what the letters and the tables already say.

use crate::battleship::rules::{Grid, Mark, Shot};

// Only the terminal's own palette, which its theme keeps readable, and no green beside the red.
const WATER: &str = "\x1b[0;2m";
const SHIP: &str = "\x1b[0;1m";
const MISS: &str = "\x1b[0;36m";
const HIT: &str = "\x1b[0;1;31m";
const SUNK: &str = "\x1b[0;4;35m";
const LAST_SHOT: &str = "\x1b[7m";
const PLAIN: &str = "\x1b[0m";

/// The colour and the highlight of each cell in a row.
pub fn of_row(grid: &Grid, row: usize, marks: &[Mark], shots: &[Shot]) -> Vec<[&'static str; 2]> {
    let color = |mark: &Mark| match *mark {
        Mark::Water => WATER,
        Mark::Ship(_) => SHIP,
        Mark::Miss => MISS,
        Mark::Hit(ship) if grid.is_sunk(ship) => SUNK,
        Mark::Hit(_) => HIT,
    };
    let mut colors: Vec<_> = marks.iter().map(|mark| [color(mark), ""]).collect();
    for shot in shots.iter().filter(|shot| shot.at.row() == row) {
        colors[shot.at.column()][1] = LAST_SHOT;
    }
    colors
}

/// Adds colour to a line that is already drawn, so that colour can't move anything.
pub fn paint(text: &mut Vec<u8>, line: &[u8], places: &[usize], colors: &[[&str; 2]]) {
    let (start, end) = (places[0], places[places.len() - 1] + 1);
    text.extend(&line[..start]);
    text.extend(WATER.bytes());
    let mut done = start;
    for (&place, &[color, highlight]) in places.iter().zip(colors) {
        if color != WATER {
            text.extend(&line[done..place]);
            text.extend(color.bytes().chain(highlight.bytes()));
            text.push(line[place]);
            text.extend(WATER.bytes());
            done = place + 1;
        }
    }
    text.extend(&line[done..end]);
    text.extend(PLAIN.bytes());
    text.extend(&line[end..]);
}
