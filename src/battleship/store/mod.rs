//! The save and its journal: the only code that touches files.
//! `saves/README.md` gives the formats.
//!
//! [`read`] says what is at a [`Location`], and changes nothing. To write there takes a [`Lock`].
//! With that, [`remake_if_missing`] makes a lost save from its journal, and an [`OpenSave`],
//! which also takes what was read, writes a game in play.

mod files;
mod format;
mod open;
mod read;
mod remake;

pub use files::location::Location;
pub use files::lock::Lock;
pub use open::{OpenSave, Saving};
pub use read::{Found, NoGame, read};
pub use remake::remake_if_missing;
