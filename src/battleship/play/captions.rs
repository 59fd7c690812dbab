//! What the menu says beside its Battleship entries.

use super::start::location;
use crate::battleship::rules::{Setup, ShotRule, Sight};
use crate::battleship::store::{self, NoGame};
use crate::battleship::view;
use crate::names::Names;
use crate::options::Options;
use crate::player::Player;

/// What a new game would be, for the menu: `both fleets in view, random size`.
pub fn preview(setup: Setup, names: &Names) -> String {
    let fleets = if setup.hidden {
        "hidden fleets"
    } else {
        "both fleets in view"
    };
    let size = setup
        .known_size()
        .map_or("random size".to_owned(), |size| format!("{size}x{size}"));
    let mut parts = vec![fleets.to_owned(), size];
    match setup.shots.unwrap_or_default() {
        ShotRule::One => {}
        ShotRule::Again => parts.push("a hit fires again".to_owned()),
        ShotRule::Salvo => parts.push("salvos".to_owned()),
    }
    if setup.first == Some(Player::Two) {
        parts.push(format!("{} starts", &names[Player::Two]));
    }
    parts.join(", ")
}

/// What the save holds, for the menu.
pub fn summary(options: &Options) -> String {
    match store::read(&location(options)) {
        Ok(found) => view::summary(&Sight::new(&found.game, None)),
        Err(NoGame::Missing(_)) => "no saved game".to_owned(),
        Err(NoGame::JournalOnly(_)) => "only its journal is left".to_owned(),
        Err(NoGame::Unreadable(_)) => "the save can't be read".to_owned(),
    }
}
