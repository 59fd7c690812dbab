//! A player's ships as a table.
//!
//! A table lists all six ships, and is padded with spaces to the width that it will need at its
//! fullest. So nothing that happens in the game changes its shape.

use super::block::{Block, side_by_side};
use crate::battleship::rules::{FLEET, Ship, ShipState, Sight, Size, Stage};
use crate::player::Player;

/// The widest line in a list of ships.
pub const LIST_WIDTH: usize = "A Aircraft Carrier  AB31-AF31  2/5 hit".len();

/// The widest line in the tables that stand beside a map.
pub const NARROW_LIST_WIDTH: usize = "Aircraft Carrier AB31-AF31 sunk".len();

/// A line for each ship, starting with its letter on the map.
pub fn list(sight: &Sight, owner: Player) -> Block {
    let line = |(ship, label): (Ship, String)| {
        let state = state(sight, owner, ship, " hit");
        let line = format!("{} {label}  {state:7}", ship.letter());
        pointed_at_if_next(sight, owner, ship, line)
    };
    let labels = labels(sight, owner, &FLEET, "  ");
    FLEET.into_iter().zip(labels).map(line).collect()
}

/// A short line for each of these ships.
pub fn narrow_list(sight: &Sight, owner: Player, ships: &[Ship]) -> Block {
    let line = |(&ship, label)| {
        let line = format!("{label} {:>4}", state(sight, owner, ship, ""));
        pointed_at_if_next(sight, owner, ship, line)
    };
    let labels = labels(sight, owner, ships, " ");
    ships.iter().zip(labels).map(line).collect()
}

/// The ships in two lines or three, if `room` allows, or else as a list.
pub fn packed(sight: &Sight, owner: Player, room: usize) -> Block {
    let in_lines = |height| {
        let columns = FLEET.chunks(height);
        let columns = columns.map(|ships| narrow_list(sight, owner, ships));
        columns.reduce(|left, right| {
            let indent = left[0].len() + 2;
            side_by_side(left, right, indent)
        })
    };
    let mut tables = [2, 3].into_iter().filter_map(in_lines);
    let fitting = tables.find(|table| table[0].len() <= room);
    fitting.unwrap_or_else(|| list(sight, owner))
}

/// A ship's name. One that is hidden, hit and afloat is `Destroyer at E24`, so that it can be found.
pub fn name_with_wound(state: &ShipState) -> String {
    match state.wound {
        Some(cell) if state.berth.is_none() && !state.sunk => format!("{} at {cell}", state.ship),
        _ => state.ship.to_string(),
    }
}

/// Each ship's name and what is known of its place, or its length if it has no place yet.
fn labels(sight: &Sight, owner: Player, ships: &[Ship], gap: &str) -> Vec<String> {
    // On the smallest map, a ship that may be seen is found at a glance.
    let gives_ends = sight.rules.size != Size::MIN;
    let name_width = ships.iter().map(|ship| ship.name().len()).max();
    let name_width = name_width.unwrap_or(0);
    let width = if gives_ends || sight.viewer.is_some() {
        name_width + gap.len() + "AB31-AF31".len()
    } else if sight.rules.hidden {
        name_width + " at AB31".len()
    } else {
        name_width
    };
    let label = |ship: Ship| {
        let name = format!("{:name_width$}{gap}", ship.name());
        let Some(state) = placed(sight, owner, ship) else {
            return format!("{name}{} cells", ship.length());
        };
        match (state.berth.map(|berth| berth.ends()), sight.stage) {
            (Some([first, last]), _) if gives_ends => format!("{name}{first}-{last}"),
            (_, Stage::Placing(..)) => name + "placed",
            _ => name_with_wound(state),
        }
    };
    let padded = |&ship| format!("{:width$}", label(ship));
    ships.iter().map(padded).collect()
}

/// Marks the ship to place next with `<<`, close to its text, since another ship may follow
/// on the same line. The line keeps its width.
fn pointed_at_if_next(sight: &Sight, owner: Player, ship: Ship, line: String) -> String {
    if sight.stage != Stage::Placing(owner, ship) {
        return line;
    }
    format!("{:1$}", line.trim_end().to_owned() + " <<", line.len())
}

/// `sunk`, or `2/3` and its unit, and nothing before the battle.
fn state(sight: &Sight, owner: Player, ship: Ship, unit: &str) -> String {
    match (sight.stage, placed(sight, owner, ship)) {
        (Stage::Placing(..), _) | (_, None) => String::new(),
        (_, Some(state)) if state.sunk => "sunk".to_owned(),
        (_, Some(state)) => format!("{}/{}{unit}", state.damage, ship.length()),
    }
}

fn placed<'a>(sight: &'a Sight, owner: Player, ship: Ship) -> Option<&'a ShipState<'a>> {
    let mut ships = sight.waters[owner].ships.iter();
    ships.find(|state| state.ship == ship)
}
