//! What may be seen of a game. Screens are drawn from this alone, so they can't leak a ship.

use super::cell::Cell;
use super::game::{Game, Stage};
use super::grid::{Grid, Mark};
use super::history::Shot;
use super::house::Rules;
use super::ship::{Berth, Ship};
use crate::names::Names;
use crate::player::{PerPlayer, Player};

pub struct Sight<'a> {
    /// The one player who is looking. `None` if both are.
    pub viewer: Option<Player>,
    pub rules: Rules,
    pub names: &'a Names,
    pub stage: Stage,
    pub shots_due: usize,
    /// Who has just fired, and what that did.
    pub last_turn: Option<(Player, &'a [Shot])>,
    pub resigned: Option<Player>,
    pub waters: PerPlayer<Waters<'a>>,
}

pub struct Waters<'a> {
    pub grid: Grid,
    /// The ships placed so far.
    pub ships: Vec<ShipState<'a>>,
    pub latest_shot: Option<Cell>,
    /// The other player's hits and misses on these waters.
    pub hits: usize,
    pub misses: usize,
}

pub struct ShipState<'a> {
    pub ship: Ship,
    pub damage: usize,
    pub sunk: bool,
    /// The topmost or leftmost of its hits.
    pub wound: Option<Cell>,
    /// Where the ship lies. `None` if that is hidden.
    pub berth: Option<&'a Berth>,
}

impl<'a> Sight<'a> {
    /// What `viewer` may see. Without one, what both players may.
    pub fn new(game: &'a Game, viewer: Option<Player>) -> Self {
        Self::with_secrecy(game, viewer, game.fleets_are_secret())
    }

    /// An earlier turn of the game `whole`. If that has ended, its fleets are no secret now.
    pub fn looking_back(earlier: &'a Game, whole: &Game) -> Self {
        Self::with_secrecy(earlier, None, whole.fleets_are_secret())
    }

    fn with_secrecy(game: &'a Game, viewer: Option<Player>, secret: bool) -> Self {
        let waters = PerPlayer::from_fn(|owner| {
            let mut waters = Waters::new(game, owner);
            if secret && viewer != Some(owner) {
                waters.hide_ships();
            }
            waters
        });
        Self {
            viewer,
            rules: game.rules(),
            names: game.names(),
            stage: game.stage(),
            shots_due: game.shots_due(),
            last_turn: game.history().last_shots(),
            resigned: game.history().resigned(),
            waters,
        }
    }
}

impl<'a> Waters<'a> {
    fn new(game: &'a Game, owner: Player) -> Self {
        let grid = game.grid(owner);
        let ships = game.history().fleet(owner).map(|berth| ShipState {
            ship: berth.ship(),
            damage: grid.damage(berth),
            sunk: grid.is_sunk(berth),
            wound: grid.wounds(berth).next(),
            berth: Some(berth),
        });
        Self {
            grid: grid.clone(),
            ships: ships.collect(),
            latest_shot: game.history().targets(owner.other()).next_back(),
            hits: grid.hits(),
            misses: grid.misses(),
        }
    }

    fn hide_ships(&mut self) {
        for berth in self.ships.iter_mut().filter_map(|state| state.berth.take()) {
            self.grid.change(berth.cells(), |mark| match mark {
                Mark::Ship(_) => Mark::Water,
                known => known,
            });
        }
    }
}
