//! The save and its journal: the only code that touches files.
//! `saves/README.md` gives the formats.

mod files;
mod format;
mod slot;

pub use slot::Slot;
