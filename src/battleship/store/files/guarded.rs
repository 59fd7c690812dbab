//! The one rule for writing over a file: what this game didn't write, or can't read, is kept first.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::disk;

pub struct Guarded {
    path: PathBuf,
    /// The contents that may be written over: this game wrote them, understood them or kept them.
    known: Vec<u8>,
    /// Where a copy was kept, until the player has been told.
    kept: Option<PathBuf>,
}

impl Guarded {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            known: Vec::new(),
            kept: None,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// These contents have been read, and everything in them is accounted for.
    pub fn accept(&mut self, bytes: Vec<u8>) {
        self.known = bytes;
    }

    pub fn take_news(&mut self) -> Option<String> {
        let (path, old) = (self.path.display(), self.kept.take()?);
        Some(format!(
            "{path} was changed or damaged, so it is kept as {}.",
            old.display()
        ))
    }

    pub fn replace(&mut self, bytes: &[u8]) -> io::Result<()> {
        // A rename would pay no heed to the file's mode.
        if disk::exists(&self.path)? && fs::metadata(&self.path)?.permissions().readonly() {
            return Err(io::Error::other("It is read-only"));
        }
        self.keep_if_strange()?;
        disk::replace(&self.path, bytes, &self.path)?;
        self.known = bytes.to_vec();
        Ok(())
    }

    /// Makes the file hold `bytes`, usually by adding to it. It gets the permissions of `model`.
    ///
    /// An addition isn't synced: it survives a kill, and keeps a move as quick as typing it.
    pub fn extend_to(&mut self, bytes: &[u8], model: &Path) -> io::Result<()> {
        disk::check_size(bytes.len() as u64)?;
        self.keep_if_strange()?;
        let written = match bytes.strip_prefix(&self.known[..]) {
            Some(rest) => disk::open_like(&self.path, model)?.write_all(rest),
            None => disk::replace(&self.path, bytes, model),
        };
        self.known = match written {
            Ok(()) => bytes.to_vec(),
            // Half a line is this game's own too.
            Err(_) => disk::read(&self.path)?.unwrap_or_default(),
        };
        written
    }

    pub fn remove(&mut self) {
        if self.keep_if_strange().is_ok() {
            disk::remove(&self.path);
        }
    }

    /// Afterwards, `known` is what the file holds.
    fn keep_if_strange(&mut self) -> io::Result<()> {
        disk::exists(&self.path)?;
        let found = disk::read(&self.path).map(Option::unwrap_or_default);
        let old = disk::beside(&self.path, ".old");
        match &found {
            Ok(bytes) if bytes.is_empty() || *bytes == self.known => {}
            // A copy leaves no moment in which the file is missing.
            Ok(bytes) => {
                vacate(&old)?;
                disk::replace(&old, bytes, &self.path)?;
                self.kept = Some(old);
            }
            Err(_) => {
                vacate(&old)?;
                fs::rename(&self.path, &old)?;
                self.kept = Some(old);
            }
        }
        self.known = found.unwrap_or_default();
        Ok(())
    }
}

/// Moves an earlier `.old` on to the first free name of `.old.1`, `.old.2` and so on.
fn vacate(old: &Path) -> io::Result<()> {
    if !old.try_exists()? {
        return Ok(());
    }
    let mut number = 1;
    while disk::beside(old, &format!(".{number}")).try_exists()? {
        number += 1;
    }
    fs::rename(old, disk::beside(old, &format!(".{number}")))
}
