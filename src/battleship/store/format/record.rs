//! A game as the save file spells it. Nothing here is trusted until `load` has checked it.

use serde::{Deserialize, Serialize};

use crate::battleship::rules::{Game, Mark, ShotRule, Stage};
use crate::player::Player;

pub const FORMAT: &str = "hotseat-battleship";

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object")]
pub struct Record {
    pub format: String,
    pub version: u64,
    pub rules: RulesRecord,
    pub to_move: Option<usize>,
    pub winner: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resigned: Option<usize>,
    pub players: Vec<PlayerRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object")]
pub struct RulesRecord {
    pub size: usize,
    pub hidden: bool,
    pub shots: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<usize>,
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
        let first = (rules.first != Player::One).then_some(rules.first.number());
        let resigned = game.history().resigned().map(Player::number);
        let version_for_keys = if first.or(resigned).is_some() { 2 } else { 1 };
        // A full `match`, so that a new rule must be given a version: older releases can't read it.
        let version_for_shots = match rules.shots {
            ShotRule::One | ShotRule::Again | ShotRule::Salvo => 1,
        };
        Self {
            format: FORMAT.to_owned(),
            // The oldest version that can hold the game, so that older releases can open it.
            version: version_for_keys.max(version_for_shots),
            rules: RulesRecord {
                size: rules.size.get(),
                hidden: rules.hidden,
                shots: rules.shots.to_string(),
                first,
            },
            to_move,
            winner,
            resigned,
            players: Player::BOTH
                .map(|player| PlayerRecord::of(game, player))
                .into(),
        }
    }

    /// What the save file should hold.
    pub fn save_bytes(&self) -> serde_json::Result<Vec<u8>> {
        Ok((serde_json::to_string_pretty(self)? + "\n").into_bytes())
    }
}

impl PlayerRecord {
    fn of(game: &Game, player: Player) -> Self {
        let (own, target) = (game.grid(player), game.grid(player.other()));
        let ships = game.history().fleet(player).map(|berth| ShipRecord {
            name: berth.ship().to_string(),
            at: berth.position().first.to_string(),
            orientation: berth.position().orientation.to_string(),
            hits: own.damage(berth),
            sunk: own.is_sunk(berth),
        });
        let spell = |row: &Vec<Mark>| row.iter().map(|mark| mark.letter()).collect();
        Self {
            name: game.names()[player].to_owned(),
            hits: target.hits(),
            misses: target.misses(),
            ships: ships.collect(),
            shots: game
                .history()
                .targets(player)
                .map(|cell| cell.to_string())
                .collect(),
            map: own.rows().iter().map(spell).collect(),
        }
    }
}
