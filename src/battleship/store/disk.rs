//! Careful file operations that know nothing about the game.

use std::fs::{self, File, OpenOptions};
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// The most bytes in a save or a journal.
const SIZE_LIMIT: u64 = 4 << 20;

/// Enough for any real chain of links, and an end to a circular one.
const LINK_LIMIT: usize = 40;

/// The file behind any symbolic links, so that saving doesn't replace a link.
pub fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..LINK_LIMIT {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => break,
        }
    }
    path
}

/// `save.json` and `.lock` give `save.json.lock`.
pub fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

pub fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > SIZE_LIMIT {
        return Err(io::Error::other("It is over the limit of 4 MiB"));
    }
    Ok(())
}

/// Whether a regular file is there. Anything else is an error:
/// opening a named pipe would hang, and a device must never be replaced.
pub fn exists(path: &Path) -> io::Result<bool> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(true),
        Ok(_) => Err(io::Error::other("It is not a regular file")),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(false),
        Err(error) => Err(error),
    }
}

pub fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if !exists(path)? {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    File::open(path)?
        .take(SIZE_LIMIT + 1)
        .read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(Some(bytes))
}

/// Opens a file for writing and keeps its contents. Makes it and its folders if need be.
pub fn open(path: &Path) -> io::Result<File> {
    if !exists(path)? {
        fs::create_dir_all(folder_of(path))?;
    }
    OpenOptions::new()
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)
}

/// Leaves either the old file or the whole new one, whenever the program dies.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    exists(path)?;
    let temporary = beside(path, ".tmp");
    // A killed copy may have left one.
    remove(&temporary);
    let written = open(&temporary).and_then(|mut file| {
        if let Ok(old) = fs::metadata(path) {
            // Some file systems have no permissions to keep.
            file.set_permissions(old.permissions()).ok();
        }
        file.write_all(bytes)?;
        file.sync_all()
    });
    written
        .and_then(|()| fs::rename(&temporary, path))
        .inspect_err(|_| remove(&temporary))?;
    if cfg!(unix) {
        // The new file is in place, even on a file system that can't sync a folder.
        File::open(folder_of(path))
            .and_then(|folder| folder.sync_all())
            .ok();
    }
    Ok(())
}

/// Removes a file that may not be there.
pub fn remove(path: &Path) {
    fs::remove_file(path).ok();
}

fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}
