//! Version 1 of the save, which has no `first` or `resigned`. It ignores them as unknown keys.

use serde::Deserialize;

use super::record::{PlayerRecord, Record, RulesRecord};

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub struct Version1 {
    format: String,
    version: u64,
    rules: Version1Rules,
    to_move: Option<usize>,
    winner: Option<usize>,
    players: Vec<PlayerRecord>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Version1Rules {
    size: usize,
    hidden: bool,
    shots: String,
}

impl From<Version1> for Record {
    fn from(old: Version1) -> Self {
        Self {
            format: old.format,
            version: old.version,
            rules: RulesRecord {
                size: old.rules.size,
                hidden: old.rules.hidden,
                shots: old.rules.shots,
                first: None,
            },
            to_move: old.to_move,
            winner: old.winner,
            resigned: None,
            players: old.players,
        }
    }
}
