//! The game in sentences alone, for screen readers.

use super::status;
use crate::battleship::rules::{FLEET, Grid, Mark, Sight, extent};
use crate::player::Player;

pub fn battle(sight: &Sight, full: bool) -> String {
    let mut out = String::new();
    if full || sight.last_shots.is_empty() {
        out += &map_size(sight);
    }
    for player in Player::BOTH {
        let name = &sight.names[player];
        let (own, target) = (&sight.grids[player], &sight.grids[player.other()]);
        out += &format!("{name}. {}.\n", status::figures(target).join(". "));
        out += &format!("{name}'s ships: {}.\n", ship_states(own));
        if full {
            out += &positions(sight, player);
            out += &shots(name, target);
        }
    }
    out
}

pub fn fleet(sight: &Sight, owner: Player, full: bool) -> String {
    let mut out = String::new();
    if full || sight.positions[owner].is_empty() {
        out += &map_size(sight);
    }
    if full {
        out += &positions(sight, owner);
    }
    out
}

fn map_size(sight: &Sight) -> String {
    format!("The map has {}.\n", extent(sight.rules.size))
}

fn ship_states(grid: &Grid) -> String {
    let mut states = Vec::new();
    for ship in FLEET {
        match grid.damage(ship) {
            0 => {}
            _ if grid.is_sunk(ship) => states.push(format!("{ship} sunk")),
            hits => states.push(format!("{ship} hit {hits} of {}", ship.length())),
        }
    }
    match FLEET.len() - states.len() {
        0 => {}
        unharmed => states.push(format!("{unharmed} unharmed")),
    }
    states.join(", ")
}

fn positions(sight: &Sight, owner: Player) -> String {
    let placed = FLEET.into_iter().zip(sight.positions[owner]);
    let sentences = placed.filter_map(|(ship, position)| {
        let last = position.cells(ship, sight.rules.size)?.pop()?;
        let name = &sight.names[owner];
        Some(format!(
            "{name}'s {ship} lies from {} to {last}.\n",
            position.first
        ))
    });
    sentences.collect()
}

fn shots(name: &str, target: &Grid) -> String {
    let (mut hits, mut misses) = (Vec::new(), Vec::new());
    for (cell, mark) in target.marks() {
        match mark {
            Mark::Hit(ship) => hits.push(format!("{ship} at {cell}")),
            Mark::Miss => misses.push(cell.to_string()),
            Mark::Water | Mark::Ship(_) => {}
        }
    }
    let [hits, misses] = [hits, misses].map(|list| {
        if list.is_empty() {
            "none".to_owned()
        } else {
            list.join(", ")
        }
    });
    format!("{name}'s hits: {hits}.\n{name}'s misses: {misses}.\n")
}
