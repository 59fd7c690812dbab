//! Battleship's dialogue.

mod battle;
mod captions;
mod command;
mod custom;
mod draft;
mod ending;
mod help;
mod placing;
mod privacy;
mod replay;
mod screen;
mod session;
mod start;

pub use captions::{preview, summary};
pub use custom::custom;
pub use ending::{Ending, Finished};
pub use replay::replay;
pub use start::{load, new_game};
