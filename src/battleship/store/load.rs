//! From a save's bytes to a game, by playing its moves again under the rules.

use std::fmt::Display;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::record::{PlayerRecord, Record, ShipRecord};
use super::{encoding, json};
use crate::battleship::rules::{
    Cell, FLEET, Game, Log, Orientation, Position, Rules, Ship, Size, Stage, row_label,
};
use crate::names::Names;
use crate::player::{PerPlayer, Player};
use crate::text::quoted;

pub fn game(bytes: &[u8]) -> Result<Game> {
    let record = json::parse(&encoding::decode(bytes)?)?;
    let game = replay(&record)?;
    check_figures(&record, &Record::of(&game))?;
    Ok(game)
}

fn replay(record: &Record) -> Result<Game> {
    let size = Size::new(record.rules.size).context("Its map size is wrong")?;
    let rules = Rules {
        size,
        hidden: record.rules.hidden,
        shots: record.rules.shots.parse()?,
    };
    let [one, two] = &record.players[..] else {
        bail!("It must have 2 players, not {}.", record.players.len());
    };
    let logs = PerPlayer::new(
        log(one, size).context("Player 1")?,
        log(two, size).context("Player 2")?,
    );
    let mut game = Game::new(rules, Names::new(&one.name, &two.name)?);
    while let Some(action) = game.next_move(&logs) {
        game.apply(&action)
            .with_context(|| impossible_move(&game))?;
    }
    let played = game.logs();
    ensure!(
        played[Player::Two].positions == logs[Player::Two].positions,
        "Player 2 has placed ships out of turn."
    );
    for player in Player::BOTH {
        if let Some(extra) = logs[player].shots.get(played[player].shots.len()) {
            bail!(
                "Player {}'s shot at {extra} is out of turn.",
                player.number()
            );
        }
    }
    Ok(game)
}

fn impossible_move(game: &Game) -> String {
    let (player, what) = match game.stage() {
        Stage::Placing(player, ship) => (player, ship.to_string()),
        Stage::Firing(player) | Stage::Won(player) => (
            player,
            format!("shot {}", game.logs()[player].shots.len() + 1),
        ),
    };
    format!("Player {}'s {what} breaks the rules", player.number())
}

fn log(player: &PlayerRecord, size: Size) -> Result<Log> {
    ensure!(
        player.ships.len() <= FLEET.len(),
        "A fleet has only {} ships.",
        FLEET.len()
    );
    let positions = player
        .ships
        .iter()
        .zip(FLEET)
        .map(|(record, ship)| position(record, ship, size));
    let shots = player.shots.iter().map(|shot| Cell::parse(shot, size));
    Ok(Log {
        positions: positions.collect::<Result<_>>()?,
        shots: shots.collect::<Result<_, _>>().context("A shot is wrong")?,
    })
}

fn position(record: &ShipRecord, ship: Ship, size: Size) -> Result<Position> {
    ensure!(
        record.name == ship.name(),
        "{} stands where the {ship} should be listed.",
        quoted(&record.name)
    );
    Ok(Position {
        first: Cell::parse(&record.at, size).with_context(|| format!("The {ship} is misplaced"))?,
        orientation: Orientation::parse(&record.orientation).with_context(|| {
            format!(
                "The {ship} must be horizontal or vertical, not {}.",
                quoted(&record.orientation)
            )
        })?,
    })
}

/// Checks everything in a save that follows from its moves.
fn check_figures(stated: &Record, derived: &Record) -> Result<()> {
    agree(
        "to_move",
        Value::from(stated.to_move),
        Value::from(derived.to_move),
    )?;
    agree(
        "winner",
        Value::from(stated.winner),
        Value::from(derived.winner),
    )?;
    for (number, (stated, derived)) in (1..).zip(stated.players.iter().zip(&derived.players)) {
        check_player(stated, derived).with_context(|| format!("Player {number}"))?;
    }
    Ok(())
}

fn check_player(stated: &PlayerRecord, derived: &PlayerRecord) -> Result<()> {
    agree("hits", stated.hits, derived.hits)?;
    agree("misses", stated.misses, derived.misses)?;
    for (stated, derived) in stated.ships.iter().zip(&derived.ships) {
        agree("hits", stated.hits, derived.hits)
            .and_then(|()| agree("sunk", stated.sunk, derived.sunk))
            .with_context(|| derived.name.clone())?;
    }
    let (rows, size) = (stated.map.len(), derived.map.len());
    ensure!(rows == size, "The map must have {size} rows, not {rows}.");
    // The right row isn't quoted, since the fleet may be hidden.
    if let Some(row) = (0..size).find(|&row| stated.map[row] != derived.map[row]) {
        bail!(
            "Row {} of the map doesn't match the ships and shots.",
            row_label(row)
        );
    }
    Ok(())
}

fn agree<T: PartialEq + Display>(key: &str, stated: T, derived: T) -> Result<()> {
    ensure!(
        stated == derived,
        "\"{key}\" is {stated}, but the moves give {derived}."
    );
    Ok(())
}
