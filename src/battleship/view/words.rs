//! The game in sentences alone, for screen readers. What has just happened comes first.

use super::block::Block;
use super::content::{Content, Detail, in_play};
use super::{figures, ships};
use crate::battleship::rules::{Cell, FLEET, Mark, ShipState, Sight, Stage, Waters, extent};
use crate::player::Player;
use crate::text::counted;

pub fn screen(sight: &Sight, content: &Content, detail: Detail) -> Block {
    let Content {
        news,
        results,
        closing,
        ..
    } = content;
    let owners = Player::BOTH
        .into_iter()
        .filter(|owner| content.owners.contains(owner));
    let owners: Vec<Player> = owners.collect();
    match (detail, sight.viewer) {
        (Detail::Around(cell), _) => [&news[..], &[around(sight, cell)]].concat(),
        (Detail::Map, _) => [&news[..], &map(sight, &owners), closing].concat(),
        (Detail::Turn, Some(viewer)) => [&news[..], &placing(sight, viewer), closing].concat(),
        (Detail::Turn, None) => [&results[..], closing, news, &turn(sight)].concat(),
    }
}

/// Introduces a player's first ship with the map's size, and the other fleet if it may be seen.
fn placing(sight: &Sight, viewer: Player) -> Block {
    if !sight.waters[viewer].ships.is_empty() {
        return Block::new();
    }
    fleet(sight, viewer.other())
        .into_iter()
        .chain([size(sight)])
        .collect()
}

/// A short line for each player. The battle's start and end also give any fleets that may be seen.
fn turn(sight: &Sight) -> Block {
    let is_start = Player::BOTH
        .iter()
        .all(|&owner| sight.waters[owner].latest_shot.is_none());
    let mut lines = Block::from_iter(is_start.then(|| size(sight)));
    if is_start || matches!(sight.stage, Stage::Won(_)) {
        lines.extend(
            Player::BOTH
                .into_iter()
                .filter_map(|owner| fleet(sight, owner)),
        );
    }
    lines.extend(Player::BOTH.map(|player| standing(sight, player)));
    lines
}

/// A player's hits and misses, the damage to their own ships, and the salvo that they must name.
fn standing(sight: &Sight, player: Player) -> String {
    let Waters { hits, misses, .. } = sight.waters[player.other()];
    let mut line = format!(
        "{}'s shots: Hits: {hits}. Misses: {misses}.",
        &sight.names[player]
    );
    let damage: Vec<String> = sight.waters[player]
        .ships
        .iter()
        .filter_map(damage)
        .collect();
    if !damage.is_empty() {
        line += &format!(" Own ships: {}.", damage.join(", "));
    }
    if sight.stage == Stage::Firing(player) && sight.rules.shots.has_salvos() {
        line += &format!(" Next salvo: {}.", counted(sight.shots_due, "shot"));
    }
    line
}

fn map(sight: &Sight, owners: &[Player]) -> Block {
    let mut lines = vec![size(sight)];
    lines.extend(owners.iter().filter_map(|&owner| fleet(sight, owner)));
    for shooter in Player::BOTH {
        if owners.contains(&shooter.other()) && sight.waters[shooter.other()].latest_shot.is_some()
        {
            lines.push(shots(sight, shooter));
        }
    }
    lines
}

fn size(sight: &Sight) -> String {
    format!("The map has {}.", extent(sight.rules.size))
}

/// What has happened to a ship, if anything.
fn damage(state: &ShipState) -> Option<String> {
    let name = ships::name_with_wound(state);
    match state.damage {
        0 => None,
        _ if state.sunk => Some(format!("{name} sunk")),
        hits => Some(format!("{name} hit {hits} of {}", state.ship.length())),
    }
}

/// The ends of the ships, if any may be seen.
fn fleet(sight: &Sight, owner: Player) -> Option<String> {
    let ends = |state: &ShipState| {
        let [first, last] = state.berth?.ends();
        Some(format!("{} {first} to {last}", state.ship))
    };
    let ships: Vec<String> = sight.waters[owner].ships.iter().filter_map(ends).collect();
    (!ships.is_empty()).then(|| format!("{}'s fleet: {}.", &sight.names[owner], ships.join(", ")))
}

/// Lists the cells of a player's hits and misses, and gives their accuracy.
fn shots(sight: &Sight, shooter: Player) -> String {
    let cells = |wanted| {
        let marks = sight.waters[shooter.other()].grid.marks();
        let cells = marks.filter(|&(_, mark)| mark == wanted);
        Vec::from_iter(cells.map(|(cell, _)| cell.to_string())).join(", ")
    };
    let hits = FLEET.map(|ship| (ship, cells(Mark::Hit(ship))));
    let hits = hits.iter().filter(|(_, cells)| !cells.is_empty());
    let hits = Vec::from_iter(hits.map(|(ship, cells)| format!("{ship} {cells}"))).join("; ");
    let [hits, misses] = [hits, cells(Mark::Miss)].map(|list| {
        if list.is_empty() {
            "none".to_owned()
        } else {
            list
        }
    });
    format!(
        "{}'s hits: {hits}. Misses: {misses}. Accuracy: {}%.",
        &sight.names[shooter],
        figures::accuracy(&sight.waters[shooter.other()])
    )
}

/// Says what is in a cell, and in those that share a side with it.
fn around(sight: &Sight, centre: Cell) -> String {
    let owner = in_play(sight);
    let waters = &sight.waters[owner];
    let is_hidden = waters.ships.iter().any(|state| state.berth.is_none());
    let mut sentence = format!("In {}'s waters:", &sight.names[owner]);
    for (side, down, right) in [
        ("", 0, 0),
        ("Above, ", -1, 0),
        ("Below, ", 1, 0),
        ("Left, ", 0, -1),
        ("Right, ", 0, 1),
    ] {
        let Some(cell) = centre.moved(down, right, sight.rules.size) else {
            continue;
        };
        let holds = match waters.grid.rows()[cell.row()][cell.column()] {
            Mark::Water if is_hidden => "untried".to_owned(),
            Mark::Water => "water".to_owned(),
            Mark::Ship(ship) => format!("the {ship}"),
            Mark::Miss => "a miss".to_owned(),
            Mark::Hit(ship) => format!("a hit on the {ship}"),
        };
        sentence += &format!(" {side}{cell} is {holds}.");
    }
    sentence
}
