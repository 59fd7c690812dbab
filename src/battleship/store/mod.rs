//! The save and its journal: the only code that touches files.
//! `saves/README.md` gives the formats.
//!
//! [`read`] says what is at a [`Location`], and changes nothing. To write there takes an
//! [`OpenSave`], which is made from a [`Lock`] and what was read.

mod files;
mod format;
mod open;
mod read;

pub use files::location::Location;
pub use files::lock::Lock;
pub use open::{OpenSave, Saving};
pub use read::{Found, NoGame, read};
