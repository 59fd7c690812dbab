//! Careful file operations that know nothing about games.

pub mod disk;
pub mod guarded;
pub mod location;
pub mod lock;
