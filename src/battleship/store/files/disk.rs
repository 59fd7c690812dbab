//! Careful file operations that know nothing about the game.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::ErrorKind::{FileTooLarge, InvalidInput, NotADirectory, NotFound, Unsupported};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// The most bytes in a save or a journal.
const SIZE_LIMIT: usize = 4 << 20;

/// The most links to follow: enough for any real chain, and an end to a circular one.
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

/// Adds to a file's name: `save.json` and `.lock` give `save.json.lock`.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn check_size(bytes: usize) -> io::Result<()> {
    if bytes > SIZE_LIMIT {
        return Err(io::Error::new(
            FileTooLarge,
            "It is over the limit of 4 MiB",
        ));
    }
    Ok(())
}

/// Refuses a read-only file, since a rename over it would pay no heed to its mode.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if metadata(path)?.is_some_and(|found| is_read_only(&found)) {
        return Err(io::Error::other("It is read-only"));
    }
    Ok(())
}

fn is_read_only(file: &Metadata) -> bool {
    // On Unix, `readonly` would be false if anyone at all may write. It is the owner who counts.
    #[cfg(unix)]
    return std::os::unix::fs::MetadataExt::mode(file) & 0o200 == 0;
    #[cfg(not(unix))]
    return file.permissions().readonly();
}

/// Describes the regular file that is there, if any. Anything else is an error:
/// opening a named pipe would hang, and a device must never be replaced.
fn metadata(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(Some(found)),
        Ok(_) => Err(io::Error::other("It is not a regular file")),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Refuses a folder, a device or a named pipe. A missing file passes.
pub fn check_regular(path: &Path) -> io::Result<()> {
    metadata(path).map(|_| ())
}

pub fn exists(path: &Path) -> io::Result<bool> {
    Ok(metadata(path)?.is_some())
}

/// How many bytes a file holds. A missing one holds none.
pub fn length(path: &Path) -> io::Result<u64> {
    Ok(metadata(path)?.map_or(0, |found| found.len()))
}

/// Reads a whole file within the size limit. `None` if it isn't there.
pub fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if !exists(path)? {
        return Ok(None);
    }
    // The size that a file reports may be wrong, or out of date.
    let mut bytes = Vec::new();
    File::open(path)?
        .take(SIZE_LIMIT as u64 + 1)
        .read_to_end(&mut bytes)?;
    check_size(bytes.len())?;
    Ok(Some(bytes))
}

/// Opens a file to add to its end, and makes it if need be.
pub fn open(path: &Path) -> io::Result<File> {
    check_regular(path)?;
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
    let model = match fs::metadata(model) {
        Err(error) if error.kind() == NotFound => None,
        found => Some(found?).filter(Metadata::is_file),
    };
    let file = open(path)?;
    if let Some(model) = model {
        // The owner may write even beside a read-only save. Some file systems have no modes to set.
        let mode = model.permissions().mode() | 0o200;
        file.set_permissions(fs::Permissions::from_mode(mode)).ok();
    }
    Ok(file)
}

/// Opens a file. Here it takes its permissions from its folder, and needs no model.
#[cfg(not(unix))]
pub fn open_like(path: &Path, _model: &Path) -> io::Result<File> {
    open(path)
}

/// A file's new contents, waiting in a temporary file. Putting them in place leaves either
/// the old file or the whole new one, whenever the program dies.
pub struct Replacement {
    path: PathBuf,
    temporary: PathBuf,
}

impl Replacement {
    /// Writes and syncs the temporary file, with the permissions of `model`.
    pub fn prepare(path: &Path, bytes: &[u8], model: &Path) -> io::Result<Self> {
        let temporary = with_suffix(path, ".tmp");
        // A killed copy may have left one.
        remove(&temporary)?;
        let replacement = Self {
            path: path.to_owned(),
            temporary,
        };
        let mut file = open_like(&replacement.temporary, model)?;
        file.write_all(bytes)?;
        sync(&file)?;
        Ok(replacement)
    }

    pub fn put_in_place(self) -> io::Result<()> {
        fs::rename(&self.temporary, &self.path)
    }
}

impl Drop for Replacement {
    /// Clears away a temporary file that was never put in place.
    fn drop(&mut self) {
        fs::remove_file(&self.temporary).ok();
    }
}

/// Makes a file's creation, renaming or removal last through a power cut. Only on Unix: Windows
/// needs special flags to open a folder, and doesn't promise that syncing one does anything.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(unix) {
        sync(&File::open(folder_of(path))?)?;
    }
    Ok(())
}

/// Removes a file that may not be there.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        // A read-only disk refuses even to remove nothing.
        Err(error) if exists(path)? => Err(error),
        _ => Ok(()),
    }
}

pub fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}

/// Waits until a file is on the disk. A file system that has no sync is no failure.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if means_no_sync(&error, std::env::consts::OS) => Ok(()),
        synced => synced,
    }
}

/// Whether an error from a sync says only that the file system has none, as on a network share.
fn means_no_sync(error: &io::Error, system: &str) -> bool {
    // The standard library has no names for these.
    let codes: &[i32] = match system {
        "windows" => &[1, 50], // ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED
        "macos" => &[25, 45],  // ENOTTY, ENOTSUP
        _ => &[25],            // ENOTTY
    };
    matches!(error.kind(), Unsupported | InvalidInput)
        || error
            .raw_os_error()
            .is_some_and(|code| codes.contains(&code))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_has_its_own_ways_to_say_that_there_is_no_sync() {
        for (system, code, expected) in [
            ("macos", 45, true),
            ("macos", 25, true),
            ("macos", 5, false),
            ("macos", 1, false),
            ("windows", 1, true),
            ("windows", 50, true),
            ("windows", 25, false),
            ("linux", 25, true),
            ("linux", 45, false),
            ("linux", 28, false),
        ] {
            let error = io::Error::from_raw_os_error(code);
            assert_eq!(means_no_sync(&error, system), expected, "{system} {code}");
        }
        assert!(means_no_sync(&Unsupported.into(), "linux"));
    }
}
