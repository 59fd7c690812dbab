//! A game as the save file spells it. Nothing here is trusted until `load` has checked it.

use serde::{Deserialize, Serialize};

use crate::battleship::rules::{FLEET, Game, Stage};
use crate::player::Player;

pub const FORMAT: &str = "hotseat-battleship";
pub const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object")]
pub struct Record {
    format: String,
    version: u64,
    pub rules: RulesRecord,
    pub to_move: Option<usize>,
    pub winner: Option<usize>,
    pub players: Vec<PlayerRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object")]
pub struct RulesRecord {
    pub size: usize,
    pub hidden: bool,
    pub shots: String,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object")]
pub struct PlayerRecord {
    pub name: String,
    pub hits: usize,
    pub misses: usize,
    pub ships: Vec<ShipRecord>,
    pub shots: Vec<String>,
    pub map: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object")]
pub struct ShipRecord {
    pub name: String,
    pub at: String,
    pub orientation: String,
    pub hits: usize,
    pub sunk: bool,
}

impl Record {
    pub fn of(game: &Game) -> Self {
        let (to_move, winner) = match game.stage() {
            Stage::Placing(player, _) | Stage::Firing(player) => (Some(player.number()), None),
            Stage::Won(player) => (None, Some(player.number())),
        };
        let rules = game.rules();
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            rules: RulesRecord {
                size: rules.size.get(),
                hidden: rules.hidden,
                shots: rules.shots.to_string(),
            },
            to_move,
            winner,
            players: Player::BOTH
                .map(|player| PlayerRecord::of(game, player))
                .into(),
        }
    }
}

impl PlayerRecord {
    fn of(game: &Game, player: Player) -> Self {
        let (own, target) = (game.grid(player), game.grid(player.other()));
        let log = &game.logs()[player];
        let ships = FLEET
            .iter()
            .zip(&log.positions)
            .map(|(&ship, position)| ShipRecord {
                name: ship.to_string(),
                at: position.first.to_string(),
                orientation: position.orientation.to_string(),
                hits: own.damage(ship),
                sunk: own.is_sunk(ship),
            });
        let spell = |row: &[u8]| String::from_utf8_lossy(row).into_owned();
        Self {
            name: game.names()[player].to_owned(),
            hits: target.hits(),
            misses: target.misses(),
            ships: ships.collect(),
            shots: log.shots.iter().map(ToString::to_string).collect(),
            map: own.symbol_rows().map(spell).collect(),
        }
    }
}
