//! What may be seen goes in, and text comes out.

mod color;
mod columns;
mod map;
mod screen;
mod status;
mod words;

use super::rules::{Outcome, Shot, Sight, Stage};
use crate::player::Player;

#[derive(Clone, Copy)]
pub enum Style {
    Maps(Look),
    /// Sentences alone. `full` adds where every visible ship and shot is.
    Words {
        full: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Look {
    pub width: usize,
    pub color: bool,
}

/// Both players' waters, figures and ships.
pub fn battle(sight: &Sight, style: Style) -> String {
    match style {
        Style::Maps(look) => screen::battle(sight, look),
        Style::Words { full } => words::battle(sight, full),
    }
}

/// One player's own waters.
pub fn fleet(sight: &Sight, owner: Player, style: Style) -> String {
    match style {
        Style::Maps(look) => screen::fleet(sight, owner, look),
        Style::Words { full } => words::fleet(sight, owner, full),
    }
}

/// What each of the last turn's shots did, and who has won.
pub fn results(sight: &Sight) -> String {
    let mut out = String::new();
    for &Shot { by, at, outcome } in sight.last_shots {
        let result = match outcome {
            Outcome::Miss => "miss.".to_owned(),
            Outcome::Hit(ship) => format!("hit, {ship}."),
            Outcome::Sunk(ship) => format!("hit, {ship} sunk!"),
        };
        out += &format!("{} fires at {at}: {result}\n", &sight.names[by]);
    }
    if let Stage::Won(winner) = sight.stage {
        out += &format!("{} wins!\n", &sight.names[winner]);
    }
    out
}

/// `23x23, Player 2 to fire`.
pub fn summary(sight: &Sight) -> String {
    let (player, state) = match sight.stage {
        Stage::Placing(player, _) => (player, "to place"),
        Stage::Firing(player) => (player, "to fire"),
        Stage::Won(player) => (player, "won"),
    };
    let size = sight.rules.size;
    format!("{size}x{size}, {} {state}", &sight.names[player])
}

#[cfg(test)]
mod tests;
