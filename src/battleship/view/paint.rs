//! A cell's letter, in its colour.

use crate::battleship::rules::{Mark, Sight};
use crate::player::Player;

// Red is the only hue, as others fade on a dark or a light background. The rest use the text's own.
const WATER: &str = "\x1b[2m";
const SHIP: &str = "\x1b[1m";
const MISS: &str = "";
const HIT: &str = "\x1b[1;31m";
const SUNK: &str = "\x1b[1;4m";
const LAST_SHOT: &str = "\x1b[7m";
const RESET: &str = "\x1b[0m";

/// Which cells are coloured.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Palette {
    NoCells,
    /// For the whole maps that scroll past above close-ups. Dimming their thousands of cells
    /// would send five times the bytes, and slow every turn.
    AllButWater,
    AllCells,
}

/// Adds the cell at this row and column of `owner`'s waters to a line.
pub fn push_cell(
    line: &mut String,
    sight: &Sight,
    owner: Player,
    place: (usize, usize),
    palette: Palette,
) {
    let waters = &sight.waters[owner];
    let mark = waters.grid.rows()[place.0][place.1];
    if palette == Palette::NoCells || (palette, mark) == (Palette::AllButWater, Mark::Water) {
        line.push(mark.letter());
        return;
    }
    let is_sunk = |ship| {
        waters
            .ships
            .iter()
            .any(|state| state.ship == ship && state.sunk)
    };
    *line += match mark {
        Mark::Water => WATER,
        Mark::Ship(_) => SHIP,
        Mark::Miss => MISS,
        Mark::Hit(ship) if is_sunk(ship) => SUNK,
        Mark::Hit(_) => HIT,
    };
    if let Some((by, shots)) = sight.last_turn
        && by != owner
        && shots
            .iter()
            .any(|shot| (shot.at.row(), shot.at.column()) == place)
    {
        *line += LAST_SHOT;
    }
    line.push(mark.letter());
    *line += RESET;
}
