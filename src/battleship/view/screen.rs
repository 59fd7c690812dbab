//! A whole screen, and a game in a few words.

use super::content::{Content, Detail, Dialogue};
use super::page::Page;
use super::words;
use crate::battleship::rules::{Sight, Stage};
use crate::terminal::Medium;

pub struct Drawn {
    pub text: String,
    pub has_close_ups: bool,
}

/// Draws everything above the prompt. A sight with a viewer shows that player's fleet,
/// and any other shows the battle.
pub fn draw(sight: &Sight, detail: Detail, dialogue: Dialogue, medium: Medium) -> Drawn {
    let content = &Content::new(sight, detail, dialogue, medium);
    let (lines, has_close_ups) = match medium {
        Medium::Maps(window) => {
            let prompt = dialogue.prompt;
            let page = Page {
                sight,
                content,
                window,
                prompt,
            };
            page.draw()
        }
        Medium::Words => (words::screen(sight, content, detail), false),
    };
    // Tables are padded on the right, which only their layout needs.
    let ended = |line: &String| line.trim_end().to_owned() + "\n";
    let text = lines.iter().map(ended).collect();
    Drawn {
        text,
        has_close_ups,
    }
}

/// A game in a few words: `23x23, Player 2 to fire, hidden fleets`.
pub fn summary(sight: &Sight) -> String {
    let (player, state) = match sight.stage {
        Stage::Placing(player, _) => (player, "to place"),
        Stage::Firing(player) => (player, "to fire"),
        Stage::Won(player) => (player, "won"),
    };
    let size = sight.rules.size;
    let hidden = if sight.rules.hidden {
        ", hidden fleets"
    } else {
        ""
    };
    format!("{size}x{size}, {} {state}{hidden}", &sight.names[player])
}
