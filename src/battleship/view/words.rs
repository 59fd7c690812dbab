//! The game in sentences alone, for screen readers.

use super::block::Block;
use super::screen::Detail;
use super::status;
use crate::battleship::rules::{Grid, Mark, ShipState, Sight, extent};
use crate::player::Player;

pub fn battle(sight: &Sight, detail: Detail) -> Block {
    let mut lines = Block::new();
    if detail == Detail::Full || sight.last_turn.is_none() {
        lines.push(map_size(sight));
    }
    for player in Player::BOTH {
        let (name, target) = (&sight.names[player], &sight.waters[player.other()].grid);
        lines.push(format!("{name}. {}.", status::figures(target).join(". ")));
        lines.push(format!(
            "{name}'s ships: {}.",
            states(&sight.waters[player].ships)
        ));
        if detail == Detail::Full {
            lines.extend(positions(sight, player));
            lines.extend(shots(name, target));
        }
    }
    lines
}

pub fn fleet(sight: &Sight, owner: Player, detail: Detail) -> Block {
    match detail {
        Detail::Brief if !sight.waters[owner].ships.is_empty() => Block::new(),
        _ => [vec![map_size(sight)], positions(sight, owner)].concat(),
    }
}

fn map_size(sight: &Sight) -> String {
    format!("The map has {}.", extent(sight.rules.size))
}

fn states(ships: &[ShipState]) -> String {
    let mut states = Vec::new();
    for ShipState {
        ship, damage, sunk, ..
    } in ships
    {
        if *sunk {
            states.push(format!("{ship} sunk"));
        } else if *damage > 0 {
            states.push(format!("{ship} hit {damage} of {}", ship.length()));
        }
    }
    match ships.len() - states.len() {
        0 => {}
        unharmed => states.push(format!("{unharmed} unharmed")),
    }
    states.join(", ")
}

fn positions(sight: &Sight, owner: Player) -> Block {
    let sentence = |state: &ShipState| {
        let (name, [first, last]) = (&sight.names[owner], state.berth?.ends());
        Some(format!(
            "{name}'s {} lies from {first} to {last}.",
            state.ship
        ))
    };
    sight.waters[owner]
        .ships
        .iter()
        .filter_map(sentence)
        .collect()
}

fn shots(name: &str, target: &Grid) -> [String; 2] {
    let (mut hits, mut misses) = (Vec::new(), Vec::new());
    for (cell, mark) in target.marks() {
        match mark {
            Mark::Hit(ship) => hits.push(format!("{ship} at {cell}")),
            Mark::Miss => misses.push(cell.to_string()),
            Mark::Water | Mark::Ship(_) => {}
        }
    }
    [("hits", hits), ("misses", misses)].map(|(kind, list)| match list[..] {
        [] => format!("{name}'s {kind}: none."),
        _ => format!("{name}'s {kind}: {}.", list.join(", ")),
    })
}
