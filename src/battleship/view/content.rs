//! What a screen is about and what it must say, whatever the window.

use super::block::Block;
use crate::battleship::rules::{Cell, FLEET, Outcome, Shot, Sight, Stage, Waters};
use crate::player::{PerPlayer, Player};
use crate::text::printable;

/// What the player has asked to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Turn,
    /// `map`. With `--words`, it says more than a turn does.
    Map,
    /// `map K20`.
    Around(Cell),
}

pub struct Content {
    /// Whose waters are shown. The ones in play come last.
    pub owners: Vec<Player>,
    /// The middle of each close-up. Without one, it starts at `A1`.
    pub centres: PerPlayer<Option<Cell>>,
    pub news: Block,
    pub results: Block,
    /// What to place next, or how the game ended.
    pub closing: Block,
}

impl Content {
    pub fn new(sight: &Sight, detail: Detail, news: &[String]) -> Self {
        let in_play = in_play(sight);
        let mut centres = PerPlayer::from_fn(|owner| centre(&sight.waters[owner]));
        if let Detail::Around(cell) = detail {
            centres[in_play] = Some(cell);
        }
        // A player's last ship hands over at once, so the next player's first screen shows it.
        let other_is_fresh =
            sight.waters[in_play].ships.is_empty() && centres[in_play.other()].is_some();
        Self {
            owners: match sight.viewer {
                Some(viewer) if !other_is_fresh => vec![viewer],
                _ => vec![in_play.other(), in_play],
            },
            centres,
            news: news.iter().map(|sentence| printable(sentence)).collect(),
            results: results(sight),
            closing: closing(sight),
        }
    }
}

/// Whose waters matter most: the viewer's own, or else the target, or the loser's.
pub fn in_play(sight: &Sight) -> Player {
    sight.viewer.unwrap_or(match sight.stage {
        Stage::Placing(player, _) => player,
        Stage::Firing(player) | Stage::Won(player) => player.other(),
    })
}

fn centre(waters: &Waters) -> Option<Cell> {
    waters.latest_shot.or_else(|| {
        let cells = waters.ships.last()?.berth?.cells();
        Some(cells[cells.len() / 2])
    })
}

fn results(sight: &Sight) -> Block {
    let (Some((_, shots)), None) = (sight.last_turn, sight.viewer) else {
        return Block::new();
    };
    let sentence = |&Shot { by, at, outcome }| {
        let result = match outcome {
            Outcome::Miss => "miss.".to_owned(),
            Outcome::Hit(ship) => format!("hit, {ship}."),
            Outcome::Sunk(ship) => format!("hit, {ship} sunk!"),
        };
        format!("{} fires at {at}: {result}", &sight.names[by])
    };
    shots.iter().map(sentence).collect()
}

fn closing(sight: &Sight) -> Block {
    match sight.stage {
        Stage::Placing(player, ship) if sight.viewer == Some(player) => {
            let (name, length) = (&sight.names[player], ship.length());
            let (number, count) = (sight.waters[player].ships.len() + 1, FLEET.len());
            vec![format!(
                "{name}, place your {ship}: {length} cells, ship {number} of {count}."
            )]
        }
        Stage::Won(winner) => {
            let resigns = sight
                .resigned
                .map(|loser| format!("{} resigns.", &sight.names[loser]));
            resigns
                .into_iter()
                .chain([format!("{} wins!", &sight.names[winner])])
                .collect()
        }
        Stage::Placing(..) | Stage::Firing(_) => Block::new(),
    }
}
