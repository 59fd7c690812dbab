//! A player's figures and the state of their ships, as a table.

use std::iter::repeat_n;

use crate::battleship::rules::{FLEET, Grid, Ship};

/// The table needs this much room, and has no use for more unless it is packed.
pub const NARROWEST: usize = 28;
pub const WIDEST: usize = 38;

/// The room that packs all the ships into two lines.
const TWO_LINES: usize = 54;

/// `Hits: 3`, `Misses: 1` and `Accuracy: 75%`, for the player who fires at `target`.
pub fn figures(target: &Grid) -> [String; 3] {
    let (hits, misses) = (target.hits(), target.misses());
    let shots = hits + misses;
    let percent = (hits * 100 + shots / 2).checked_div(shots).unwrap_or(0);
    [
        format!("Hits: {hits}"),
        format!("Misses: {misses}"),
        format!("Accuracy: {percent}%"),
    ]
}

/// A `packed` table puts several ships on a line, to leave more of the window for the rest.
pub fn table(out: &mut String, own: &Grid, target: &Grid, room: usize, packed: bool) {
    let [hits, misses, accuracy] = figures(target);
    let separator = if room >= WIDEST { "  " } else { "\n" };
    out.extend([&hits, "  ", &misses, separator, &accuracy, "\n"]);
    match room {
        TWO_LINES.. if packed => pack_ships(out, own, 2),
        WIDEST.. if packed => pack_ships(out, own, 3),
        _ => list_ships(out, own),
    }
}

fn list_ships(out: &mut String, grid: &Grid) {
    for ship in FLEET {
        out.extend([ship.letter(), ' ']);
        entry(out, grid, ship, &FLEET);
        out.push_str(if grid.is_sunk(ship) { "\n" } else { " hit\n" });
    }
}

fn pack_ships(out: &mut String, grid: &Grid, lines: usize) {
    for line in 0..lines {
        let mut gap = "";
        for column in FLEET.chunks(lines) {
            out.push_str(gap);
            entry(out, grid, column[line], column);
            gap = "  ";
        }
        out.push('\n');
    }
}

/// A ship's name and its state, lined up with the other ships of its column.
fn entry(out: &mut String, grid: &Grid, ship: Ship, column: &[Ship]) {
    let longest = column
        .iter()
        .map(|ship| ship.name().len())
        .max()
        .unwrap_or(0);
    out.push_str(ship.name());
    out.extend(repeat_n(' ', longest - ship.name().len()));
    if grid.is_sunk(ship) {
        out.push_str(" sunk");
    } else {
        let digit = |number: usize| char::from(b'0' + number as u8);
        out.extend([
            ' ',
            ' ',
            digit(grid.damage(ship)),
            '/',
            digit(ship.length()),
        ]);
    }
}
