//! One save file together with its lock and its journal.

use std::fmt::Display;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

use super::files::{disk, guarded::Guarded, location::Location, lock::Lock};
use super::format::{journal::Journal, load, record::Record};
use crate::battleship::rules::{Game, Move};

pub struct Slot {
    location: Location,
    lock: Lock,
    save_file: Guarded,
    journal_file: Guarded,
    journal: Journal,
    /// What the player has yet to be told.
    news: Vec<String>,
    /// Whether they have been warned, since the last save, that moves don't reach the disk.
    warned: bool,
}

impl Slot {
    pub fn new(chosen: Option<&Path>) -> Self {
        Self::at(Location::new(chosen))
    }

    fn at(location: Location) -> Self {
        Self {
            lock: Lock::default(),
            save_file: Guarded::new(location.path.clone()),
            journal_file: Guarded::new(disk::beside(&location.path, ".journal")),
            journal: Journal::default(),
            news: Vec::new(),
            warned: false,
            location,
        }
    }

    pub fn name(&self) -> &str {
        &self.location.name
    }

    /// How many moves the save file lacks.
    pub fn unsaved(&self) -> usize {
        self.journal.moves()
    }

    pub fn take_news(&mut self) -> Vec<String> {
        let kept = [self.save_file.take_news(), self.journal_file.take_news()];
        self.news
            .drain(..)
            .chain(kept.into_iter().flatten())
            .collect()
    }

    /// Reads the game, if there is one, with its journal's moves. Changes no file.
    pub fn look(&mut self) -> Result<Option<Game>> {
        self.read()
            .with_context(|| format!("Can't load {}", self.name()))
    }

    /// Like `look`, for a caller that needs a game.
    pub fn find(&mut self) -> Result<Game> {
        let Some(game) = self.look()? else {
            bail!(
                "There is no saved game in {}. Start a new game first.",
                self.name()
            );
        };
        Ok(game)
    }

    /// Whether Load would give this game, going by the files as they are now.
    pub fn holds(&self, game: &Game) -> bool {
        let found = Self::at(self.location.clone()).find();
        found.is_ok_and(|found| found == *game)
    }

    /// Keeps other copies away, unless one of them came first.
    pub fn claim(&mut self) -> Result<()> {
        self.lock.take(&self.location)
    }

    /// Looking for a game shouldn't leave folders and a lock file where there is none.
    pub fn claim_if_there(&mut self) -> Result<()> {
        if self.location.path.exists() {
            self.claim()
        } else {
            Ok(())
        }
    }

    /// Takes the saved game, to play on from its last move.
    pub fn resume(&mut self) -> Result<Game> {
        self.claim_if_there()?;
        let game = self.find()?;
        self.warn_if_unlocked();
        Ok(game)
    }

    /// Puts a new game in place of whatever was there. It can be played even if that fails.
    pub fn begin(&mut self, game: &Game) {
        self.journal = Journal::default();
        self.news.clear();
        if let Err(error) = self.save(game) {
            self.warn_of_risk(error);
        }
        self.warn_if_unlocked();
    }

    pub fn save(&mut self, game: &Game) -> Result<()> {
        // The folder may have been mended, or deleted, since the game began.
        self.claim()?;
        self.write(game)
            .map_err(|error| anyhow!("Can't save to {}: {error}.", self.name()))
    }

    /// What fails to be written is tried again with the next move, so that there is no gap.
    pub fn record(&mut self, action: &Move) {
        self.journal.push(action);
        let Some(text) = self.journal.text() else {
            return;
        };
        if let Err(error) = self
            .journal_file
            .extend_to(text.as_bytes(), &self.location.path)
        {
            let path = self.journal_file.path().display();
            self.warn_of_risk(format!("Can't write {path}: {error}."));
        }
    }

    /// Forgets the unsaved moves. If this game was never saved, the journal there is another's.
    pub fn discard(&mut self) {
        if self.journal.text().is_some() {
            self.journal_file.remove();
        }
    }

    fn read(&mut self) -> Result<Option<Game>> {
        let Some(bytes) = disk::read(&self.location.path).map_err(sentence)? else {
            return Ok(None);
        };
        let mut game = load::game(&bytes)?;
        self.save_file.accept(bytes);
        self.journal = Journal::new(&game)?;
        if let Err(cause) = self.recover(&mut game) {
            let path = self.journal_file.path().display();
            self.news
                .push(format!("Can't recover all of {path}: {cause:#}"));
        }
        Ok(Some(game))
    }

    fn recover(&mut self, game: &mut Game) -> Result<()> {
        let bytes = disk::read(self.journal_file.path()).map_err(sentence)?;
        let bytes = bytes.unwrap_or_default();
        self.journal.recover(&bytes, game)?;
        self.journal_file.accept(bytes);
        Ok(())
    }

    fn write(&mut self, game: &Game) -> Result<()> {
        let journal = Journal::new(game)?;
        let json = serde_json::to_string_pretty(&Record::of(game))? + "\n";
        self.location.make_folder()?;
        self.save_file.replace(json.as_bytes())?;
        // The new save is in place even if this fails, so later moves must follow it.
        let synced = disk::sync_folder_of(&self.location.path);
        // Only now: until the rename, the old journal held the only copy of its moves.
        self.journal_file.remove();
        self.journal = journal;
        self.warned = false;
        Ok(synced?)
    }

    /// In a folder that can't be written, the lack of a lock is the lesser worry.
    fn warn_if_unlocked(&mut self) {
        let Lock::Unavailable(error) = &self.lock else {
            return;
        };
        let (name, trial) = (self.name(), disk::beside(&self.location.path, ".lock.tmp"));
        match disk::open(&trial) {
            Ok(_) => self.news.push(format!(
                "Warning: Can't lock {name}: {error}. Don't open it in a second window."
            )),
            Err(error) => self.warn_of_risk(format!("Can't write beside {name}: {error}.")),
        }
        disk::remove(&trial);
    }

    fn warn_of_risk(&mut self, cause: impl Display) {
        if !self.warned {
            self.news.push(format!(
                "Warning: {cause} You can play on, but moves are at risk until a save works."
            ));
        }
        self.warned = true;
    }
}

fn sentence(error: std::io::Error) -> anyhow::Error {
    anyhow!("{error}.")
}
