//! Battleship's dialogue.

mod battle;
mod command;
mod custom;
mod help;
mod placing;
mod privacy;
mod replay;
mod session;
mod start;

pub use custom::custom;
pub use replay::replay;
pub use start::{load, new_game, summary};
