//! Where the save lives when `--save` doesn't say.

use std::env;
use std::path::{Path, PathBuf};

pub fn default_path() -> PathBuf {
    if !Path::new("saves").is_dir()
        && let Some(data) = data_folder()
    {
        return data.join("hotseat").join("save.json");
    }
    PathBuf::from("saves/save.json")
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
