//! The save of a game in play. Whatever writes to it returns the notices for the player.

use anyhow::{Result, anyhow};

use super::files::{disk, guarded::Guarded, lock::Lock};
use super::format::{journal::Journal, record::Record};
use super::read::{Found, read};
use crate::battleship::rules::{Game, Move};

/// Sentences that the player must be told.
type Notices = Vec<String>;

/// How a Save went. The notices say so too.
pub enum Saving {
    Worked(Notices),
    Failed(Notices),
}

pub struct OpenSave {
    lock: Lock,
    save_file: Guarded,
    journal_file: Guarded,
    journal: Journal,
    /// Whether this game has ever reached the save file. Until then, both files are another game's.
    was_saved: bool,
    /// The game that the save held when this one began. A move may replace it, since the player
    /// agreed to that, or else it was finished or empty.
    replaced: Option<Game>,
    /// Whether the player has been warned, since the last Save, that moves don't reach the disk.
    warned: bool,
    /// Whether the player has been warned that the folder can't be synced. A Save doesn't reset it.
    warned_of_folder: bool,
}

impl OpenSave {
    /// Opens the game that was found, to play on from its last move.
    pub fn resume(lock: Lock, found: Found) -> (Self, Game, Notices) {
        let mut notices = Notices::from_iter(found.damage);
        let mut open = Self::over(lock, found.journal, found.save_bytes, found.journal_bytes);
        open.was_saved = true;
        open.warn_if_unlocked(&mut notices);
        (open, found.game, notices)
    }

    /// Saves a new game in place of the one that was found. It can be played even if that fails.
    pub fn begin(lock: Lock, replaced: Option<Found>, game: &Game) -> Result<(Self, Notices)> {
        let parts = replaced.map(|old| (Some(old.game), old.save_bytes, old.journal_bytes));
        let (replaced, save_bytes, journal_bytes) = parts.unwrap_or_default();
        let mut open = Self::over(lock, Journal::new(game)?, save_bytes, journal_bytes);
        open.replaced = replaced;
        let mut notices = Notices::new();
        match open.write(game, &mut notices) {
            Ok(()) => open.warn_if_unlocked(&mut notices),
            Err(error) => open.warn_of_risk(&error.to_string(), &mut notices),
        }
        Ok((open, notices))
    }

    /// A save that may write over these contents of its two files.
    fn over(lock: Lock, journal: Journal, save_bytes: Vec<u8>, journal_bytes: Vec<u8>) -> Self {
        let location = lock.location();
        Self {
            save_file: Guarded::new(location.path(), save_bytes, location.path()),
            journal_file: Guarded::new(&location.journal(), journal_bytes, location.path()),
            journal,
            was_saved: false,
            replaced: None,
            warned: false,
            warned_of_folder: false,
            lock,
        }
    }

    /// How many moves the save file lacks.
    pub fn unsaved_moves(&self) -> usize {
        self.journal.moves()
    }

    /// Whether the last Save holds any move of this game.
    pub fn has_saved_a_move(&self) -> bool {
        self.journal.saved_game().history().last().is_some()
    }

    /// Whether the save file is there and, with its journal's moves, gives this game.
    pub fn load_gives(&self, game: &Game) -> bool {
        read(self.lock.location()).is_ok_and(|found| found.game == *game)
    }

    /// Adds a move to the journal. If that fails, the next move writes both, so there is no gap.
    pub fn append(&mut self, action: &Move) -> Notices {
        let mut notices = Notices::new();
        self.journal.push(action);
        if let Err(error) = self.write_journal(&mut notices) {
            self.warn_of_risk(&error.to_string(), &mut notices);
        }
        notices
    }

    pub fn save(&mut self, game: &Game) -> Saving {
        let mut notices = Notices::new();
        if let Err(error) = self.write(game, &mut notices) {
            notices.push(error.to_string());
            return Saving::Failed(notices);
        }
        notices.push(format!("Saved to {}.", self.lock.location()));
        Saving::Worked(notices)
    }

    /// Drops the unsaved moves, so that Load gives the last Save.
    pub fn discard(&mut self) -> Notices {
        if !self.was_saved {
            return vec!["This game was never saved, so Load won't find it.".to_owned()];
        }
        let (mut notices, last_save) = (Notices::new(), self.journal.saved_game().clone());
        let found = read(self.lock.location());
        if found.is_ok_and(|found| *found.journal.saved_game() == last_save) {
            self.clear_journal(&mut notices);
        } else if let Err(error) = self.write(&last_save, &mut notices) {
            notices.push(format!("{error} Load may not give the last Save."));
        }
        notices
    }

    /// Makes `game` the saved game. After an error, the save and the journal are as they were.
    fn write(&mut self, game: &Game, notices: &mut Notices) -> Result<()> {
        let journal = Journal::new(game)?;
        self.write_save(game, notices)?;
        self.journal = journal;
        self.warned = false;
        // Only now: until the save was replaced, the old journal held the only copy of its moves.
        self.clear_journal(notices);
        Ok(())
    }

    fn write_save(&mut self, game: &Game, notices: &mut Notices) -> Result<()> {
        // The folder may have been mended, or deleted, since the game began.
        self.lock.renew()?;
        let location = self.lock.location();
        let bytes = Record::of(game).save_bytes()?;
        let written = location
            .make_folder()
            .and_then(|()| disk::check_writable(location.path()))
            .and_then(|()| self.save_file.replace(bytes, notices));
        written.map_err(|error| anyhow!("Can't save to {location}: {error}."))?;
        self.was_saved = true;
        self.sync_folder(notices);
        Ok(())
    }

    fn write_journal(&mut self, notices: &mut Notices) -> Result<()> {
        // The folder may have been mended since the game began, and another copy may be using it.
        if self.lock.failure().is_some() {
            self.lock.renew()?;
        }
        // Load won't play this journal on another game's save, so a failed first save is retried.
        if !self.was_saved {
            // An unfinished game may have turned up since, as on a drive that came back. Only a
            // Save may replace that, and the player was warned when the first save failed.
            let there = read(self.lock.location()).ok().map(|found| found.game);
            if there != self.replaced && there.is_some_and(|game| game.is_under_way()) {
                return Ok(());
            }
            self.write_save(&self.journal.saved_game().clone(), notices)?;
        }
        let written = self.journal_file.update(self.journal.bytes(), notices);
        written.map_err(|error| anyhow!("Can't write {}: {error}.", self.journal_file))?;
        self.sync_folder(notices);
        Ok(())
    }

    fn clear_journal(&mut self, notices: &mut Notices) {
        match self.journal_file.remove(notices) {
            Ok(()) => self.sync_folder(notices),
            Err(error) => notices.push(format!(
                "Can't clear {}: {error}. Load may still recover the moves in it.",
                self.journal_file
            )),
        }
    }

    /// Makes a new, replaced or removed file stay that way through a power cut. A failure is only
    /// a warning, since the change itself has worked.
    fn sync_folder(&mut self, notices: &mut Notices) {
        if let Err(error) = disk::sync_folder_of(self.lock.location().path())
            && !self.warned_of_folder
        {
            notices.push(format!(
                "Warning: Can't sync the save's folder: {error}. A power cut could undo moves."
            ));
            self.warned_of_folder = true;
        }
    }

    fn warn_if_unlocked(&mut self, notices: &mut Notices) {
        let Some(error) = self.lock.failure() else {
            return;
        };
        let cause = format!("Can't lock {}: {error}.", self.lock.location());
        if self.lock.has_file() {
            notices.push(format!(
                "Warning: {cause} Don't open it in a second window."
            ));
        } else {
            // Where no lock file can be made, no journal can either, and that is the greater worry.
            self.warn_of_risk(&cause, notices);
        }
    }

    fn warn_of_risk(&mut self, cause: &str, notices: &mut Notices) {
        if !self.warned {
            notices.push(format!(
                "Warning: {cause} You can play on, but moves are at risk until a save works."
            ));
        }
        self.warned = true;
    }
}
