//! A whole screen, and a game in a few words.

use super::content::{Content, Detail};
use super::layout::Layout;
use super::words;
use crate::battleship::rules::{Sight, Stage};
use crate::terminal::Medium;

/// A sight with a viewer shows that player's fleet. Any other shows the battle.
pub fn screen(sight: &Sight, detail: Detail, news: &[String], medium: Medium) -> String {
    let content = Content::new(sight, detail, news);
    let lines = match medium {
        Medium::Maps(window) => Layout::new(sight, &content, window).screen(),
        Medium::Words => words::screen(sight, &content, detail),
    };
    lines.into_iter().map(|line| line + "\n").collect()
}

/// `23x23, Player 2 to fire`.
pub fn summary(sight: &Sight) -> String {
    let (player, state) = match sight.stage {
        Stage::Placing(player, _) => (player, "to place"),
        Stage::Firing(player) => (player, "to fire"),
        Stage::Won(player) => (player, "won"),
    };
    let size = sight.rules.size;
    format!("{size}x{size}, {} {state}", &sight.names[player])
}
