//! From a save's bytes to a game, by playing its moves again under the rules.

use std::fmt::Display;

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;

use super::json;
use super::record::{PlayerRecord, Record, ShipRecord};
use crate::battleship::rules::{
    Cell, FLEET, Game, Move, Orientation, Position, Rules, Ship, Size, Stage, row_label,
};
use crate::names::Names;
use crate::player::{PerPlayer, Player};
use crate::text::{alike, quoted, shortened};

/// The game in a save, if its moves are legal and its figures agree with them.
pub fn game(bytes: &[u8]) -> Result<Game> {
    let record = json::parse(bytes)?;
    let game = replay(&record)?;
    check_figures(&record, &Record::of(&game))?;
    Ok(game)
}

fn replay(record: &Record) -> Result<Game> {
    let first = record.rules.first.map_or(Ok(Player::One), Player::numbered);
    let rules = Rules {
        size: Size::new(record.rules.size).context("Its map size is wrong")?,
        hidden: record.rules.hidden,
        shots: record.rules.shots.parse()?,
        first: first.context("Its \"first\" is wrong")?,
    };
    let [one, two] = &record.players[..] else {
        bail!("It must have 2 players, not {}.", record.players.len());
    };
    let players = PerPlayer::new(one, two);
    let mut game = Game::new(rules, Names::new(&one.name, &two.name)?);
    for player in Player::BOTH {
        place_fleet(&mut game, player, &players[player].ships)?;
    }
    fire_shots(&mut game, &players)?;
    if let Some(number) = record.resigned {
        let loser = Player::numbered(number).context("Its \"resigned\" is wrong")?;
        let could = game.stage() == Stage::Firing(loser);
        ensure!(
            could,
            "\"resigned\" is {number}, but it was not Player {number}'s turn to fire."
        );
        game.apply(&Move::Resign)?;
    }
    Ok(game)
}

fn place_fleet(game: &mut Game, player: Player, ships: &[ShipRecord]) -> Result<()> {
    let owner = format!("Player {}", player.number());
    let most = FLEET.len();
    ensure!(
        ships.len() <= most,
        "{owner}: A fleet has only {most} ships."
    );
    for (record, ship) in ships.iter().zip(FLEET) {
        let is_due = game.stage() == Stage::Placing(player, ship);
        ensure!(is_due, "{owner} has placed ships out of turn.");
        let position = position(record, ship, game.rules().size).context(owner.clone())?;
        game.apply(&Move::Place(position))
            .with_context(|| format!("{owner}'s {ship} breaks the rules"))?;
    }
    Ok(())
}

/// Fires both players' shots. The save lists them apart, so the rules say whose come next.
fn fire_shots(game: &mut Game, players: &PerPlayer<&PlayerRecord>) -> Result<()> {
    let mut fired = PerPlayer::new(0, 0);
    while let Stage::Firing(player) = game.stage() {
        let to_come = &players[player].shots[fired[player]..];
        let Some(turn) = to_come.chunks(game.shots_due()).next() else {
            break;
        };
        let (number, shot) = (player.number(), fired[player] + 1);
        let cells = turn.iter().map(|text| Cell::parse(text, game.rules().size));
        let cells = cells.collect::<Result<_, _>>();
        let cells = cells.with_context(|| format!("Player {number}: A shot is wrong"))?;
        game.apply(&Move::Fire(cells))
            .with_context(|| format!("Player {number}'s shot {shot} breaks the rules"))?;
        fired[player] += turn.len();
    }
    for player in Player::BOTH {
        if let Some(extra) = players[player].shots.get(fired[player]) {
            let (number, extra) = (player.number(), shortened(extra, 8));
            bail!("Player {number}'s shot at {extra} is out of turn.");
        }
    }
    Ok(())
}

fn position(record: &ShipRecord, ship: Ship, size: Size) -> Result<Position> {
    ensure!(
        alike(&record.name, ship.name()),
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
    agree("to_move", json!(stated.to_move), json!(derived.to_move))?;
    agree("winner", json!(stated.winner), json!(derived.winner))?;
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
    if let Some(row) = (0..size).find(|&row| !alike(&stated.map[row], &derived.map[row])) {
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
