//! The save of a game in play. Whatever writes to it returns the notices for the player.

use anyhow::{Result, anyhow};

use super::files::{disk, guarded::Guarded, lock::Lock};
use super::format::{journal::Journal, record::Record};
use super::read::{Found, read};
use crate::battleship::rules::{Game, Move};

/// Sentences that the player must be told.
type Notices = Vec<String>;

pub struct OpenSave {
    lock: Lock,
    save_file: Guarded,
    journal_file: Guarded,
    journal: Journal,
    /// Whether the journal's file was left holding the journal, so that a move can be added to it.
    can_append: bool,
    /// Whether the player has been warned, since the last save, that moves don't reach the disk.
    warned: bool,
}

impl OpenSave {
    /// Opens the game that was found, to play on from its last move.
    pub fn resume(lock: Lock, found: Found) -> (Self, Game, Notices) {
        let mut notices = Notices::from_iter(found.damage);
        let text = found.journal.text().unwrap_or_default();
        let can_append = text.as_bytes().starts_with(&found.journal_bytes);
        let mut open = Self {
            journal: found.journal,
            can_append,
            ..Self::over(lock, found.save_bytes, found.journal_bytes)
        };
        open.warn_if_unlocked(&mut notices);
        (open, found.game, notices)
    }

    /// Saves a new game in place of the one that was found. It can be played even if that fails.
    pub fn begin(lock: Lock, replaced: Option<Found>, game: &Game) -> (Self, Notices) {
        let files = replaced.map(|found| (found.save_bytes, found.journal_bytes));
        let (save_bytes, journal_bytes) = files.unwrap_or_default();
        let mut open = Self::over(lock, save_bytes, journal_bytes);
        let mut notices = Notices::new();
        match open.write(game, &mut notices) {
            Ok(()) => open.warn_if_unlocked(&mut notices),
            Err(error) => open.warn_of_risk(&error.to_string(), &mut notices),
        }
        (open, notices)
    }

    /// A save that holds no game of ours yet, and may write over these contents of its two files.
    fn over(lock: Lock, save_bytes: Vec<u8>, journal_bytes: Vec<u8>) -> Self {
        let (save, journal) = (lock.location().path(), lock.location().journal());
        Self {
            save_file: Guarded::new(save, save_bytes, save),
            journal_file: Guarded::new(&journal, journal_bytes, save),
            journal: Journal::default(),
            can_append: false,
            warned: false,
            lock,
        }
    }

    /// How many moves the save file lacks.
    pub fn unsaved_moves(&self) -> usize {
        self.journal.moves()
    }

    /// Whether the last Save holds any move of this game.
    pub fn has_saved_a_move(&self) -> bool {
        self.journal
            .saved_game()
            .is_some_and(|game| game.history().last().is_some())
    }

    /// Whether Load would give this game, going by the files as they are now.
    pub fn load_gives(&self, game: &Game) -> bool {
        read(self.lock.location()).is_ok_and(|found| found.game == *game)
    }

    /// Adds a move to the journal. If that fails, the next move writes both, so there is no gap.
    pub fn append(&mut self, action: &Move) -> Notices {
        let mut notices = Notices::new();
        self.journal.push(action);
        let Some(text) = self.journal.text().map(str::as_bytes) else {
            return notices;
        };
        let written = match self.journal_file.length_if_unchanged() {
            Some(length) if self.can_append => self.journal_file.append(&text[length..]),
            _ => self.journal_file.replace(text.to_vec(), &mut notices),
        };
        self.can_append = written.is_ok();
        if let Err(error) = written {
            let cause = format!("Can't write {}: {error}.", self.journal_file);
            self.warn_of_risk(&cause, &mut notices);
        }
        notices
    }

    /// Saves the game. The notices say whether that worked, and so does the result.
    pub fn save(&mut self, game: &Game) -> Result<Notices, Notices> {
        let mut notices = Notices::new();
        if let Err(error) = self.write(game, &mut notices) {
            notices.push(error.to_string());
            return Err(notices);
        }
        notices.push(format!("Saved to {}.", self.lock.location()));
        Ok(notices)
    }

    /// Drops the unsaved moves, so that Load gives the last Save.
    pub fn discard(&mut self) -> Notices {
        let mut notices = Notices::new();
        let Some(last_save) = self.journal.saved_game() else {
            // Any journal there belongs to the game that this one failed to replace.
            return vec!["This game was never saved, so Load won't find it.".to_owned()];
        };
        let in_file = read(self.lock.location()).map(|found| found.journal.saved_game());
        if in_file.is_ok_and(|game| game.as_ref() == Some(&last_save)) {
            self.clear_journal(&mut notices);
        } else if let Err(error) = self.write(&last_save, &mut notices) {
            notices.push(format!("{error} Load may not give the last Save."));
        }
        notices
    }

    /// Makes `game` the saved game. After an error, the save and the journal are as they were.
    fn write(&mut self, game: &Game, notices: &mut Notices) -> Result<()> {
        // The folder may have been mended, or deleted, since the game began.
        self.lock.renew()?;
        let location = self.lock.location();
        let journal = Journal::new(game)?;
        let json = serde_json::to_string_pretty(&Record::of(game))? + "\n";
        let written = location
            .make_folder()
            .and_then(|()| self.save_file.replace(json.into_bytes(), notices));
        written.map_err(|error| anyhow!("Can't save to {location}: {error}."))?;
        if let Err(error) = disk::sync_folder_of(location.path()) {
            notices.push(format!(
                "Warning: Can't sync the save's folder: {error}. A power cut could undo this save."
            ));
        }
        self.journal = journal;
        self.warned = false;
        // Only now: until the save was replaced, the old journal held the only copy of its moves.
        self.clear_journal(notices);
        Ok(())
    }

    fn clear_journal(&mut self, notices: &mut Notices) {
        let removed = self.journal_file.remove(notices);
        self.can_append = removed.is_ok();
        if let Err(error) = removed {
            notices.push(format!(
                "Can't clear {}: {error}. Load may still recover the moves in it.",
                self.journal_file
            ));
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
