//! Battleship's state and rules, with no I/O. Every change goes through [`Game::apply`].

mod cell;
mod game;
mod grid;
mod history;
mod house;
mod refusal;
mod ship;
mod sight;

pub use cell::{BadCell, Cell, Size, extent, row_label};
pub use game::{Game, Move, Stage};
pub use grid::Mark;
pub use history::{Outcome, Shot};
pub use house::{Rules, Setup, ShotRule, random_size};
pub use refusal::Refusal;
pub use ship::{FLEET, Orientation, Position, Ship};
pub use sight::{ShipState, Sight, Waters};

#[cfg(test)]
mod tests;
