//! The players' figures: shots, hits, misses and accuracy.

use super::block::{Block, clip, has_exact_width, width};
use super::ships::NARROW_LIST_WIDTH;
use crate::battleship::rules::{Sight, Waters};
use crate::player::Player;

/// A player's name is cut to keep their figures on its line, but not to less than this.
const MIN_NAME_WIDTH: usize = 20;

/// The percentage of the shots at these waters that hit.
pub fn accuracy(target: &Waters) -> usize {
    let shots = target.hits + target.misses;
    (target.hits * 100 + shots / 2)
        .checked_div(shots)
        .unwrap_or(0)
}

/// A player's shots, hits, misses and accuracy: one line, or two in a narrow window.
/// A screen that shows one player their own fleet has no figures.
pub fn wide(sight: &Sight, player: Player, room: usize) -> Block {
    if sight.viewer.is_some() {
        return Block::new();
    }
    let (name, target) = (&sight.names[player], &sight.waters[player.other()]);
    let fired = format!(" has fired {}.", target.hits + target.misses);
    let counts = format!(
        "{}  Accuracy: {}%",
        hits_and_misses(target),
        accuracy(target)
    );
    let rest = format!("{fired}  {counts}");
    if width(name).min(MIN_NAME_WIDTH) + rest.len() <= room {
        vec![clip(name, room - rest.len()) + &rest]
    } else {
        vec![
            clip(name, room.saturating_sub(fired.len())) + &fired,
            counts,
        ]
    }
}

/// A player's figures in two short lines, to stand beside a map.
pub fn narrow(sight: &Sight, player: Player) -> Block {
    if sight.viewer.is_some() {
        return Block::new();
    }
    let (name, target) = (&sight.names[player], &sight.waters[player.other()]);
    let rest = format!(" shots: {}% hit", accuracy(target));
    // A row of the other map follows on this line, and a name of unknown width would shift it.
    let whose = if has_exact_width(name) {
        clip(name, NARROW_LIST_WIDTH - "'s".len() - rest.len()) + "'s"
    } else {
        "Own".to_owned()
    };
    vec![whose + &rest, hits_and_misses(target)]
}

/// The same in one line.
pub fn narrow_line(sight: &Sight, player: Player) -> Block {
    let parts = narrow(sight, player).into_iter();
    Block::from_iter(parts.reduce(|left, right| format!("{left}  {right}")))
}

fn hits_and_misses(target: &Waters) -> String {
    format!("Hits: {}  Misses: {}", target.hits, target.misses)
}
