//! One save file together with its lock and its journal.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};

use super::journal::Journal;
use super::record::Record;
use super::{disk, load, location};
use crate::battleship::rules::{Game, Move};

pub struct Slot {
    /// The path as the player knows it.
    name: String,
    path: PathBuf,
    /// The system releases this when the program ends, however it ends.
    lock: Option<File>,
    journal: Journal,
}

/// The saved game, with its journal's moves played.
pub struct Found {
    pub game: Game,
    /// Why some of the journal was no use.
    pub damage: Option<String>,
    journal: Journal,
}

impl Slot {
    /// The file that `--save` chose, or else the usual one.
    pub fn new(chosen: Option<&Path>) -> Self {
        let path = chosen.map_or_else(location::default_path, Path::to_owned);
        Self {
            name: path.display().to_string(),
            path: disk::follow_links(&path),
            lock: None,
            journal: Journal::default(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many moves the save file lacks.
    pub fn unsaved(&self) -> usize {
        self.journal.moves()
    }

    /// Whether the journal has all the unsaved moves.
    pub fn can_recover(&self) -> bool {
        self.journal.is_written()
    }

    /// Reads the game, if there is one. Takes no lock and changes nothing.
    pub fn look(&self) -> Result<Option<Found>> {
        self.read()
            .with_context(|| format!("Can't load {}", self.name))
    }

    /// Like `look`, for a caller that needs a game.
    pub fn find(&self) -> Result<Found> {
        let Some(found) = self.look()? else {
            bail!(
                "There is no saved game in {}. Start a new game first.",
                self.name
            );
        };
        Ok(found)
    }

    /// Takes the game, to play on from its last move. Also returns the journal's damage.
    pub fn resume(&mut self) -> Result<(Game, Option<String>)> {
        self.claim_if_there()?;
        let found = self.find()?;
        self.journal = found.journal;
        Ok((found.game, found.damage))
    }

    /// Looking for a game shouldn't leave folders and a lock file where there is none.
    pub fn claim_if_there(&mut self) -> Result<()> {
        if self.path.exists() {
            self.claim()
        } else {
            Ok(())
        }
    }

    /// Keeps other copies away. Fails only if one of them came first:
    /// a folder that can't hold a lock is no reason not to play.
    pub fn claim(&mut self) -> Result<()> {
        if self.lock.is_some() || disk::exists(&self.path).is_err() {
            return Ok(());
        }
        // A lock on the save itself would be lost when the next save replaces it.
        if let Ok(file) = disk::open(&disk::beside(&self.path, ".lock")) {
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                bail!(
                    "{} is in use by another Hotseat. Close that game, or pick another file with --save FILE.",
                    self.name
                );
            }
            self.lock = Some(file);
        }
        Ok(())
    }

    pub fn save(&mut self, game: &Game) -> Result<()> {
        // The folder may have been unwritable when the game began.
        self.claim()?;
        let journal = Journal::new(game)?;
        let json = serde_json::to_string_pretty(&Record::of(game))? + "\n";
        disk::replace(&self.path, json.as_bytes())
            .map_err(|error| anyhow!("Can't save to {}: {error}.", self.name))?;
        // Only now: until the rename, the old journal held the only copy of its moves.
        self.journal = journal;
        disk::remove(&self.journal_path());
        Ok(())
    }

    pub fn record(&mut self, action: &Move) -> Result<()> {
        let written = self.journal.append(&self.journal_path(), action);
        written.map_err(|error| anyhow!("Can't write {}: {error}.", self.journal_path().display()))
    }

    /// Forgets the unsaved moves.
    pub fn discard(&mut self) {
        if self.journal.follows_a_save() {
            disk::remove(&self.journal_path());
        }
    }

    fn read(&self) -> Result<Option<Found>> {
        let Some(bytes) = disk::read(&self.path).map_err(|error| anyhow!("{error}."))? else {
            return Ok(None);
        };
        let mut game = load::game(&bytes)?;
        let mut journal = Journal::new(&game)?;
        let damage = journal.recover(&self.journal_path(), &mut game).err();
        let damage = damage.map(|cause| {
            format!(
                "Can't recover all of {}: {cause}",
                self.journal_path().display()
            )
        });
        Ok(Some(Found {
            game,
            damage,
            journal,
        }))
    }

    fn journal_path(&self) -> PathBuf {
        disk::beside(&self.path, ".journal")
    }
}
