//! A player's figures and the state of their ships, as a table.

use super::columns::width;
use crate::battleship::rules::{FLEET, Grid, Ship};

/// The table needs this much room, and has no use for more unless it is packed.
pub const NARROWEST: usize = 28;
pub const WIDEST: usize = 38;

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
    let tries = if packed { &[2, 3][..] } else { &[] };
    let mut layouts = tries.iter().map(|&lines| packed_ships(own, lines));
    let fitting = layouts.find(|ships| ships.lines().all(|line| width(line) <= room));
    out.push_str(&fitting.unwrap_or_else(|| listed_ships(own)));
}

fn listed_ships(grid: &Grid) -> String {
    let line = |ship: Ship| {
        let unit = if grid.is_sunk(ship) { "" } else { " hit" };
        format!(
            "{} {ship:16} {}{unit}\n",
            char::from(ship.letter()),
            state(grid, ship)
        )
    };
    FLEET.map(line).concat()
}

/// Every state takes four characters, so that both players' tables have the same shape.
fn packed_ships(grid: &Grid, lines: usize) -> String {
    let mut rows = vec![Vec::new(); lines];
    for column in FLEET.chunks(lines) {
        let longest = column
            .iter()
            .map(|ship| ship.name().len())
            .max()
            .unwrap_or(0);
        for (row, &ship) in rows.iter_mut().zip(column) {
            row.push(format!("{ship:longest$} {:>4}", state(grid, ship)));
        }
    }
    rows.iter().map(|row| row.join("  ") + "\n").collect()
}

fn state(grid: &Grid, ship: Ship) -> String {
    if grid.is_sunk(ship) {
        "sunk".to_owned()
    } else {
        format!("{}/{}", grid.damage(ship), ship.length())
    }
}
