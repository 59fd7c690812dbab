//! Keeps two copies of Hotseat from playing one save. The system ends a lock with its program.

use std::fs::{File, TryLockError};
use std::io;

use anyhow::{Result, bail};

use super::disk;
use super::location::Location;

/// The right to write at a location: no other copy is known to be using it.
pub struct Lock {
    location: Location,
    /// The locked file, or why there is none. Having no lock is no reason not to play.
    file: io::Result<File>,
}

impl Lock {
    /// Locks a location, where that can be done. It fails only if another copy came first.
    pub fn take(location: Location) -> Result<Self> {
        let file = match try_lock(&location) {
            Ok(file) => Ok(file),
            Err(TryLockError::Error(error)) => Err(error),
            Err(TryLockError::WouldBlock) => bail!(
                "{location} is in use by another Hotseat. \
                 Close that game, or pick another file with --save FILE."
            ),
        };
        Ok(Self { location, file })
    }

    /// Like `take`, but `None` where there is neither a save nor a journal, so as to leave no
    /// folder or lock file behind.
    pub fn take_if_save_or_journal(location: &Location) -> Result<Option<Self>> {
        match disk::exists(location.path()) {
            Ok(false) if matches!(disk::exists(&location.journal()), Ok(false)) => Ok(None),
            _ => Self::take(location.clone()).map(Some),
        }
    }

    /// Takes the lock again if it was never had, or if its file has been deleted.
    pub fn renew(&mut self) -> Result<()> {
        if self.file.is_err() || !self.has_file() {
            *self = Self::take(self.location.clone())?;
        }
        Ok(())
    }

    pub fn location(&self) -> &Location {
        &self.location
    }

    /// Why no lock could be had.
    pub fn failure(&self) -> Option<&io::Error> {
        self.file.as_ref().err()
    }

    /// Whether the lock file is there, as far as can be told.
    pub fn has_file(&self) -> bool {
        !matches!(disk::exists(&self.location.lock_file()), Ok(false))
    }
}

fn try_lock(location: &Location) -> Result<File, TryLockError> {
    // A device or a named pipe should get no lock file beside it.
    let opened = disk::check_regular(location.path())
        .and_then(|()| location.make_folder())
        .and_then(|()| disk::open(&location.lock_file()));
    let file = opened.map_err(TryLockError::Error)?;
    file.try_lock()?;
    Ok(file)
}
