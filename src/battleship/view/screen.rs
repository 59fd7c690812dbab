//! A whole screen: the maps or their sentences, the news, and the last results.

use super::block::Block;
use super::{layout, words};
use crate::battleship::rules::{FLEET, Outcome, Shot, ShotRule, Sight, Stage};
use crate::terminal::Medium;
use crate::text::{counted, printable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    Play,
    Replay,
}

/// How much `--words` says. A map always shows everything.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Brief,
    Full,
}

/// A sight with a viewer shows that player's fleet. Any other shows the battle.
pub fn screen(
    sight: &Sight,
    scene: Scene,
    detail: Detail,
    news: &[String],
    medium: Medium,
) -> String {
    let mut lines = match (medium, sight.viewer) {
        (Medium::Maps(window), Some(owner)) => layout::fleet(sight, owner, window),
        (Medium::Maps(window), None) => layout::battle(sight, window),
        (Medium::Words, Some(owner)) => words::fleet(sight, owner, detail),
        (Medium::Words, None) => words::battle(sight, detail),
    };
    if scene == Scene::Play {
        lines.extend(notes(sight, news, medium));
    }
    lines.extend(match sight.viewer {
        Some(_) => instructions(sight),
        None => results(sight),
    });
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

fn notes(sight: &Sight, news: &[String], medium: Medium) -> Block {
    let mut notes: Block = news.iter().map(|note| printable(note)).collect();
    if let (Stage::Firing(player), ShotRule::Salvo, None) =
        (sight.stage, sight.rules.shots, sight.viewer)
    {
        let (name, shots) = (&sight.names[player], counted(sight.shots_due, "shot"));
        // Six results leave a 24-line window only one line for notes.
        let start = notes.pop().map_or(String::new(), |last| last + " ");
        notes.push(format!("{start}Next salvo: {name} has {shots}."));
    }
    if notes.is_empty() && matches!(medium, Medium::Maps(_)) {
        notes.push(String::new());
    }
    notes
}

/// What the viewer is to place next, if anything.
fn instructions(sight: &Sight) -> Block {
    match sight.stage {
        Stage::Placing(player, ship) if sight.viewer == Some(player) => {
            let (name, length) = (&sight.names[player], ship.length());
            let (number, count) = (sight.waters[player].ships.len() + 1, FLEET.len());
            vec![
                format!("{name}, place your {ship}: {length} cells, ship {number} of {count}."),
                "Answer in one line if you like (h B7), or type auto, undo, save, quit or help."
                    .to_owned(),
            ]
        }
        _ => Block::new(),
    }
}

/// What each of the last turn's shots did, and who has won.
fn results(sight: &Sight) -> Block {
    let mut lines = Block::new();
    if let Some((by, shots)) = sight.last_turn {
        for Shot { at, outcome } in shots {
            let result = match outcome {
                Outcome::Miss => "miss.".to_owned(),
                Outcome::Hit(ship) => format!("hit, {ship}."),
                Outcome::Sunk(ship) => format!("hit, {ship} sunk!"),
            };
            lines.push(format!("{} fires at {at}: {result}", &sight.names[by]));
        }
    }
    if let Stage::Won(winner) = sight.stage {
        lines.push(format!("{} wins!", &sight.names[winner]));
    }
    lines
}
