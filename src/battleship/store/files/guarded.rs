//! The one rule for writing over a file: it is kept first if it changed while the game was open,
//! or wasn't fully loaded, as when it is damaged or a new game finds a journal with no save.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use super::disk::{self, Replacement};

pub struct Guarded {
    path: PathBuf,
    /// The contents that may be written over, because we wrote them, understood them or kept them.
    known: Vec<u8>,
    /// A failed append may have written part of a line. Remember it, so that it isn't taken
    /// for someone else's change.
    failed_append: Vec<u8>,
    /// The file whose permissions this one gets.
    model: PathBuf,
}

impl Guarded {
    pub fn new(path: &Path, known: Vec<u8>, model: &Path) -> Self {
        Self {
            path: path.to_owned(),
            known,
            failed_append: Vec::new(),
            model: model.to_owned(),
        }
    }

    /// Makes the file hold `bytes`, by appending where it can and otherwise by replacing.
    pub fn update(&mut self, bytes: &[u8], notices: &mut Vec<String>) -> io::Result<()> {
        // A failed append may have left part of a line, so go on from where it stopped.
        if !self.failed_append.is_empty()
            && let Ok(Some(found)) = disk::read(&self.path)
            && self.knows(&found)
        {
            self.now_holds(found);
        }
        // Appending destroys nothing, so the length is a close enough look at the file.
        let is_as_left =
            disk::length(&self.path).is_ok_and(|length| length == self.known.len() as u64);
        match bytes.strip_prefix(&self.known[..]) {
            Some(added) if is_as_left && self.append(added).is_ok() => Ok(()),
            // A failed append ends here too, so that this move isn't lost.
            _ => self.replace(bytes.to_vec(), notices),
        }
    }

    /// Adds to the file and syncs it, so that the new bytes survive a power cut.
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        disk::check_size(self.known.len() + bytes.len())?;
        let mut file = disk::open_like(&self.path, &self.model)?;
        let written = file.write_all(bytes).and_then(|()| disk::sync(&file));
        match written {
            Ok(()) => self.known.extend_from_slice(bytes),
            Err(_) => self.failed_append = bytes.to_vec(),
        }
        written
    }

    /// Makes the file hold `bytes`. Nothing is moved until they are on the disk.
    pub fn replace(&mut self, bytes: Vec<u8>, notices: &mut Vec<String>) -> io::Result<()> {
        disk::check_size(bytes.len())?;
        let replacement = Replacement::prepare(&self.path, &bytes, &self.model)?;
        self.keep_if_strange(notices)?;
        replacement.put_in_place()?;
        self.now_holds(bytes);
        Ok(())
    }

    /// Removes the file, after keeping a copy if it holds anything strange.
    pub fn remove(&mut self, notices: &mut Vec<String>) -> io::Result<()> {
        self.keep_if_strange(notices)?;
        disk::remove(&self.path)?;
        self.now_holds(Vec::new());
        Ok(())
    }

    /// Keeps the file as `.old` unless we know all that it holds.
    fn keep_if_strange(&mut self, notices: &mut Vec<String>) -> io::Result<()> {
        if !disk::exists(&self.path)? {
            return Ok(());
        }
        let old = disk::with_suffix(&self.path, ".old");
        match disk::read(&self.path).map(Option::unwrap_or_default) {
            Ok(bytes) if self.knows(&bytes) => return Ok(()),
            // A copy leaves no moment in which the file is missing.
            Ok(bytes) => {
                let copy = Replacement::prepare(&old, &bytes, &self.path)?;
                vacate(&old)?;
                copy.put_in_place()?;
                self.now_holds(bytes);
            }
            // A file that can't be read can't be copied, so it is moved. That leaves its name empty
            // for a moment, which is safe only if it can't hold our game: it is too large, or we
            // never read or wrote it.
            Err(error) if error.kind() == ErrorKind::FileTooLarge || self.known.is_empty() => {
                vacate(&old)?;
                fs::rename(&self.path, &old)?;
            }
            Err(error) => return Err(error),
        }
        notices.push(format!(
            "{self} was changed or wasn't fully loaded, so it is kept as {}.",
            old.display()
        ));
        Ok(())
    }

    fn knows(&self, bytes: &[u8]) -> bool {
        let added = bytes.strip_prefix(&self.known[..]);
        bytes.is_empty() || added.is_some_and(|added| self.failed_append.starts_with(added))
    }

    fn now_holds(&mut self, bytes: Vec<u8>) {
        self.known = bytes;
        self.failed_append.clear();
    }
}

impl fmt::Display for Guarded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.display().fmt(f)
    }
}

/// Moves an earlier `.old` on to the first free name of `.old.1`, `.old.2` and so on.
fn vacate(old: &Path) -> io::Result<()> {
    if !old.try_exists()? {
        return Ok(());
    }
    let numbered = |number: usize| disk::with_suffix(old, &format!(".{number}"));
    let mut number = 1;
    while numbered(number).try_exists()? {
        number += 1;
    }
    fs::rename(old, numbered(number))
}
