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
    /// The save is missing, but Load can make it again.
    JournalOnly(String),
    Unreadable(String),
}

impl NoGame {
    pub fn missing(location: &Location) -> Self {
        let start = journal_start(location);
        let advice = advice(location, &start, "choose Load");
        let advice = advice.unwrap_or(" Start a new game first.".to_owned());
        let message = format!("There is no saved game in {location}.{advice}");
        match start {
            Some(Ok(_)) => Self::JournalOnly(message),
            Some(Err(_)) | None => Self::Missing(message),
        }
    }

    fn unreadable(location: &Location, cause: Error) -> Self {
        // The save may yet be mended, so it is renamed and not written over. Name the file behind
        // any link, since the journal is beside that one.
        let save = location.path().display();
        let step = format!("rename {save} to an unused name, such as damaged.json, and load again");
        let advice = advice(location, &journal_start(location), &step).unwrap_or_default();
        Self::Unreadable(format!("Can't load {location}: {cause:#}{advice}"))
    }
}

impl fmt::Display for NoGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Missing(message) | Self::JournalOnly(message) | Self::Unreadable(message)) =
            self;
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

/// The game on the journal's first line, or why there is none. `None` if the journal is missing
/// or empty, or if neither it nor the save can be looked at, since there may then be no journal.
pub(super) fn journal_start(location: &Location) -> Option<Result<Game>> {
    let path = location.journal();
    let both_unseen = path.try_exists().is_err() && location.path().try_exists().is_err();
    if both_unseen || matches!(disk::length(&path), Ok(0)) {
        return None;
    }
    Some(contents(&path).and_then(|bytes| Journal::first_game(&bytes.unwrap_or_default())))
}

/// A sentence to add where there is a journal but no save that loads: the `step` that gets its
/// game back, or why there is none.
fn advice(location: &Location, start: &Option<Result<Game>>, step: &str) -> Option<String> {
    let path = location.journal();
    let journal = path.display();
    Some(match start.as_ref()? {
        Ok(_) => format!(" Its journal, {journal}, is still there: to get that game back, {step}."),
        Err(cause) => format!(" No game can be read from its journal, {journal}: {cause:#}"),
    })
}
