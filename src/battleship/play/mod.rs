//! Battleship's dialogue.

mod battle;
mod command;
mod custom;
mod help;
mod placing;
mod privacy;
mod replay;
mod session;
mod stages;
mod start;

pub use custom::custom;
pub use replay::replay;
pub use start::{load, new_game, summary};

use super::store::{self, Slot};
use super::view::{Look, Style};
use crate::app::App;
use crate::options::Options;

fn slot(options: &Options) -> Slot {
    Slot::new(&options.save.clone().unwrap_or_else(store::default_path))
}

/// `full` matters only to `--words`, since a map always shows everything.
fn style(app: &App, full: bool) -> Style {
    if app.options.words {
        return Style::Words { full };
    }
    Style::Maps(Look {
        width: app.terminal.width().get(),
        color: app.terminal.color,
    })
}
