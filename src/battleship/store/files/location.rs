//! Where the save lives, and the making of its folder.

use std::fs::DirBuilder;
use std::path::{Path, PathBuf};
use std::{env, fmt, io};

use super::disk;

#[derive(Clone)]
pub struct Location {
    /// The path as the player knows it.
    name: String,
    path: PathBuf,
    in_data_folder: bool,
}

impl Location {
    /// The file that `--save` chose, or else the usual one.
    pub fn new(chosen: Option<&Path>) -> Self {
        let data = data_folder().filter(|_| chosen.is_none() && !Path::new("saves").is_dir());
        let path = match &data {
            Some(data) => data.join("hotseat").join("save.json"),
            None => expand_home(chosen.unwrap_or(Path::new("saves/save.json"))),
        };
        Self {
            name: path.display().to_string(),
            path: disk::follow_links(&path),
            in_data_folder: data.is_some(),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn journal(&self) -> PathBuf {
        disk::with_suffix(&self.path, ".journal")
    }

    /// The file to lock. A lock on the save itself would be lost when the next save replaces it.
    pub fn lock_file(&self) -> PathBuf {
        disk::with_suffix(&self.path, ".lock")
    }

    pub fn make_folder(&self) -> io::Result<()> {
        let mut builder = DirBuilder::new();
        if self.in_data_folder {
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        }
        let folders = self.path.ancestors().map(disk::folder_of);
        // The folders that are about to be made.
        let missing: Vec<&Path> = folders.take_while(|folder| !folder.exists()).collect();
        builder
            .recursive(true)
            .create(disk::folder_of(&self.path))?;
        for folder in missing {
            // Sync its parent, or a power cut could lose it. A failure is no reason not to save.
            disk::sync_folder_of(folder).ok();
        }
        Ok(())
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// Turns a leading `~/` into the home folder, which a shell doesn't do after `--save=`.
fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) if rest.file_name().is_some() && !Path::new("~").is_dir() => {
            home.join(rest)
        }
        _ => path.to_owned(),
    }
}

fn data_folder() -> Option<PathBuf> {
    // A relative path would lose the game on a change of directory.
    let named_by = |name| Some(PathBuf::from(env::var_os(name)?)).filter(|path| path.is_absolute());
    if cfg!(windows) {
        named_by("APPDATA")
    } else if cfg!(target_os = "macos") {
        Some(env::home_dir()?.join("Library").join("Application Support"))
    } else {
        named_by("XDG_DATA_HOME").or_else(|| Some(env::home_dir()?.join(".local/share")))
    }
}
