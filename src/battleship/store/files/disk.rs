//! Careful file operations that know nothing about the game.

use std::fs::{self, File, OpenOptions};
use std::io::ErrorKind::{InvalidInput, NotADirectory, NotFound, Unsupported};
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
    // The size that a file reports may be wrong, or out of date.
    let mut bytes = Vec::new();
    File::open(path)?
        .take(SIZE_LIMIT + 1)
        .read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(Some(bytes))
}

/// Opens a file to add to its end, and makes it if need be.
pub fn open(path: &Path) -> io::Result<File> {
    exists(path)?;
    // Windows won't lock a file that is open only for appending.
    OpenOptions::new()
        .read(true)
        .append(true)
        .create(true)
        .open(path)
}

/// Opens a file that will hold the same secrets as `model`, and so gets its permissions.
#[cfg(unix)]
pub fn open_like(path: &Path, model: &Path) -> io::Result<File> {
    use std::os::unix::fs::PermissionsExt;
    let file = open(path)?;
    if let Ok(model) = fs::metadata(model) {
        // The owner may write even beside a read-only save. Some file systems have no modes to set.
        let mode = model.permissions().mode() | 0o200;
        file.set_permissions(fs::Permissions::from_mode(mode)).ok();
    }
    Ok(file)
}

/// Here a file takes its permissions from its folder.
#[cfg(not(unix))]
pub fn open_like(path: &Path, _model: &Path) -> io::Result<File> {
    open(path)
}

/// Leaves either the old file or the whole new one, whenever the program dies.
pub fn replace(path: &Path, bytes: &[u8], model: &Path) -> io::Result<()> {
    let temporary = beside(path, ".tmp");
    // A killed copy may have left one.
    remove(&temporary);
    let written = open_like(&temporary, model).and_then(|mut file| {
        file.write_all(bytes)?;
        sync(&file)
    });
    written
        .and_then(|()| fs::rename(&temporary, path))
        .inspect_err(|_| remove(&temporary))
}

/// Makes a rename last through a power cut, where the system lets a folder be opened for that.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    match File::open(folder_of(path)) {
        Ok(folder) if cfg!(unix) => sync(&folder),
        _ => Ok(()),
    }
}

/// Removes a file that may not be there.
pub fn remove(path: &Path) {
    fs::remove_file(path).ok();
}

pub fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}

/// Some network shares have no sync, and say so in one of these two ways.
fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if matches!(error.kind(), Unsupported | InvalidInput) => Ok(()),
        synced => synced,
    }
}
