//! Battleship's dialogue.

mod battle;
mod command;
mod custom;
mod help;
mod placing;
mod privacy;
mod replay;
mod session;
mod stages;
mod start;

pub use custom::custom;
pub use replay::replay;
pub use start::{load, new_game, summary};

use super::store::{self, Slot};
use crate::options::Options;

fn slot(options: &Options) -> Slot {
    Slot::new(&options.save.clone().unwrap_or_else(store::default_path))
}
