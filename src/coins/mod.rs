//! The coin stack: take coins in turn until none is left.

pub mod game;
pub mod play;
