//! Keeps two copies of Hotseat from playing one save. The system ends a lock with its program.

use std::fs::{File, TryLockError};
use std::io;

use anyhow::{Result, bail};

use super::disk;
use super::location::Location;

#[derive(Default)]
pub enum Lock {
    #[default]
    NotTaken,
    Held {
        _file: File,
    },
    /// The file system can't lock, or the lock file can't be opened.
    Unavailable(io::Error),
}

impl Lock {
    /// Fails only if another copy came first: having no lock is no reason not to play.
    pub fn take(&mut self, location: &Location) -> Result<()> {
        // A lock on the save itself would be lost when the next save replaces it.
        let path = disk::beside(&location.path, ".lock");
        let is_held = matches!(self, Self::Held { .. }) && path.exists();
        if is_held || disk::exists(&location.path).is_err() {
            return Ok(());
        }
        let opened = location.make_folder().and_then(|()| disk::open(&path));
        *self = match opened.map(|file| (file.try_lock(), file)) {
            Ok((Ok(()), _file)) => Self::Held { _file },
            Ok((Err(TryLockError::WouldBlock), _)) => bail!(
                "{} is in use by another Hotseat. Close that game, or pick another file with --save FILE.",
                location.name
            ),
            Ok((Err(TryLockError::Error(error)), _)) | Err(error) => Self::Unavailable(error),
        };
        Ok(())
    }
}
