//! What may be seen of a game. Screens are drawn from this alone, so they can't leak a ship.

use std::borrow::Cow;

use super::game::{Game, Shot, Stage};
use super::grid::Grid;
use super::house::Rules;
use super::ship::{FLEET, Position};
use crate::names::Names;
use crate::player::{PerPlayer, Player};

pub struct Sight<'a> {
    pub rules: Rules,
    pub names: &'a Names,
    pub stage: Stage,
    pub last_shots: &'a [Shot],
    pub grids: PerPlayer<Cow<'a, Grid>>,
    /// Empty for a hidden fleet.
    pub positions: PerPlayer<&'a [Position]>,
}

impl<'a> Sight<'a> {
    /// What both players may see.
    pub fn shared(game: &'a Game) -> Self {
        Self::new(game, None)
    }

    /// What `viewer` may see while the other looks away.
    pub fn private(game: &'a Game, viewer: Player) -> Self {
        Self::new(game, Some(viewer))
    }

    fn new(game: &'a Game, viewer: Option<Player>) -> Self {
        let mut sight = Self {
            rules: game.rules(),
            names: game.names(),
            stage: game.stage(),
            last_shots: game.last_shots(),
            grids: PerPlayer::from_fn(|owner| Cow::Borrowed(game.grid(owner))),
            positions: PerPlayer::from_fn(|owner| &game.logs()[owner].positions[..]),
        };
        let secret = sight.rules.hidden && !matches!(sight.stage, Stage::Won(_));
        for owner in Player::BOTH {
            if secret && viewer != Some(owner) {
                sight.grids[owner].to_mut().erase(&FLEET);
                sight.positions[owner] = &[];
            }
        }
        sight
    }
}
