//! A location in, and what is there out. Nothing here changes a file.

use std::fmt;
use std::path::Path;

use anyhow::{Error, Result, anyhow};

use super::files::{disk, location::Location};
use super::format::{journal::Journal, load};
use crate::battleship::rules::Game;

/// The game that Load gives, and the files that it came from.
pub struct Found {
    /// The saved game, with the journal's moves played on it.
    pub game: Game,
    /// A sentence that says why some of the journal's moves are missing, if they are.
    pub damage: Option<String>,
    pub(super) journal: Journal,
    pub(super) save_bytes: Vec<u8>,
    /// Empty unless all of the journal was understood.
    pub(super) journal_bytes: Vec<u8>,
}

/// Why there is no game to load, with the sentences that tell the player so.
pub enum NoGame {
    Missing(String),
    Unreadable(String),
}

impl NoGame {
    pub fn missing(location: &Location) -> Self {
        let advice = rescue_advice(location, "").unwrap_or("Start a new game first.".to_owned());
        Self::Missing(format!("There is no saved game in {location}. {advice}"))
    }

    fn unreadable(location: &Location, cause: Error) -> Self {
        let advice = rename_advice(location).map_or(String::new(), |advice| format!(" {advice}"));
        Self::Unreadable(format!("Can't load {location}: {cause:#}{advice}"))
    }
}

impl fmt::Display for NoGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Missing(message) | Self::Unreadable(message)) = self;
        f.write_str(message)
    }
}

pub fn read(location: &Location) -> Result<Found, NoGame> {
    let unreadable = |cause| NoGame::unreadable(location, cause);
    let Some(save_bytes) = contents(location.path()).map_err(unreadable)? else {
        return Err(NoGame::missing(location));
    };
    let mut game = load::game(&save_bytes).map_err(unreadable)?;
    let mut journal = Journal::new(&game).map_err(unreadable)?;

    let path = location.journal();
    let recovered = contents(&path).and_then(|bytes| {
        let bytes = bytes.unwrap_or_default();
        journal.recover(&bytes, &mut game)?;
        Ok(bytes)
    });
    let explain = |cause| format!("Can't recover all of {}: {cause:#}", path.display());
    Ok(Found {
        game,
        damage: recovered.as_ref().err().map(explain),
        journal,
        save_bytes,
        journal_bytes: recovered.unwrap_or_default(),
    })
}

/// Reads a file that may not be there, and ends any error as a sentence.
fn contents(path: &Path) -> Result<Option<Vec<u8>>> {
    disk::read(path).map_err(|error| anyhow!("{error}."))
}

/// A sentence to add where there is a journal but no save that loads: how to get its game back.
fn rescue_advice(location: &Location, first_step: &str) -> Option<String> {
    let journal = location.journal();
    (disk::length(&journal).ok()? > 0).then(|| {
        format!(
            "Its journal, {}, is still there: to get that game back, \
             {first_step}copy the journal's first line into a new {location}, and load again.",
            journal.display()
        )
    })
}

/// The advice for a save that is there but won't load, if the journal can take its place.
/// The save may yet be mended, so it is renamed and not written over.
fn rename_advice(location: &Location) -> Option<String> {
    let journal = disk::read(&location.journal()).ok().flatten()?;
    // The file behind any link, since the journal is beside that one.
    let save = location.path().display();
    let rename = format!("rename {save} to a name that no file has yet, ");
    rescue_advice(location, &rename).filter(|_| Journal::starts_with_a_save(&journal))
}
