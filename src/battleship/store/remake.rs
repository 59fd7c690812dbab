//! Making a missing save again from its journal. Only Load does this.

use anyhow::{Result, anyhow};

use super::files::{disk, guarded::Guarded, lock::Lock};
use super::format::record::Record;
use super::read::journal_start;

/// If the save is missing, writes the game on the journal's first line there.
/// Returns the notices for the player.
pub fn remake_if_missing(lock: &Lock) -> Result<Vec<String>> {
    let (location, mut notices) = (lock.location(), Vec::new());
    if let Ok(false) = disk::exists(location.path())
        && let Some(Ok(game)) = journal_start(location)
    {
        // The journal's permissions, since the save holds the same secrets.
        Guarded::new(location.path(), Vec::new(), &location.journal())
            .replace(Record::of(&game).save_bytes()?, &mut notices)
            .map_err(|error| anyhow!("Can't make {location} again from its journal: {error}."))?;
        // A failure is no reason not to play, and the first move will warn of it.
        disk::sync_folder_of(location.path()).ok();
        notices.push("The save was missing, so it was made again from its journal.".to_owned());
    }
    Ok(notices)
}
