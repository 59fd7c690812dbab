//! Battleship's state and rules, with no I/O. Every change goes through [`Game::apply`].

mod cell;
mod game;
mod grid;
mod house;
mod refusal;
mod ship;
mod sight;

pub use cell::{BadCell, Cell, Size, extent, row_label};
pub use game::{Game, Log, Move, Shot, Stage};
pub use grid::{Grid, Mark, Outcome};
pub use house::{Rules, Setup, ShotRule};
pub use refusal::Refusal;
pub use ship::{FLEET, Orientation, Position, Ship};
pub use sight::Sight;

#[cfg(test)]
mod tests;
