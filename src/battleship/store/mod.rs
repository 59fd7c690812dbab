//! The save and its journal: the only code that touches files.
//! `saves/README.md` gives the formats.

mod disk;
mod guarded;
mod journal;
mod json;
mod load;
mod location;
mod lock;
mod record;
mod slot;

pub use slot::Slot;

#[cfg(test)]
mod tests;
