//! What the last turn did, in words.

use super::block::{clip, width};
use crate::battleship::rules::{FLEET, Outcome, Ship, Shot};
use crate::terminal::PANEL_WIDTH;

/// A name this wide is never cut, so that `Player 1` and `Player 2` can be told apart.
const SHORT_NAME_WIDTH: usize = "Player 1".len();

/// One shot's result: `Ann fires at B7: hit, Destroyer.` Players' scripts look for these exact
/// words, so they must not change.
pub fn shot(name: &str, shot: &Shot) -> String {
    let result = match shot.outcome {
        Outcome::Miss => "miss.".to_owned(),
        Outcome::Hit(ship) => format!("hit, {ship}."),
        Outcome::Sunk(ship) => format!("hit, {ship} sunk!"),
    };
    format!("{name} fires at {}: {result}", shot.at)
}

/// Several shots in one sentence, the best news first:
/// `Bo sinks Patrol Boat at I9; hits Destroyer at B6 C6, Cruiser at C7; misses A7 H8.`
/// It has a line end after a comma or a semicolon, wherever it would pass `columns`.
pub fn salvo(name: &str, shots: &[Shot], columns: usize) -> String {
    let deeds = deeds(shots);
    // A long name is cut, since a low panel has only one line for this sentence.
    let room = columns.max(PANEL_WIDTH).saturating_sub(deeds.len());
    let mut sentence = clip(name, room.max(SHORT_NAME_WIDTH));
    for phrase in deeds.split_inclusive([',', ';']) {
        let line = sentence.lines().last().unwrap_or_default();
        if line.ends_with([',', ';']) && width(line) + phrase.len() > columns {
            sentence += &phrase.replacen(' ', "\n", 1);
        } else {
            sentence += phrase;
        }
    }
    sentence
}

/// All of a salvo's sentence that follows the name.
fn deeds(shots: &[Shot]) -> String {
    let cells = |outcomes: &[Outcome]| {
        let shots = shots.iter().filter(|shot| outcomes.contains(&shot.outcome));
        let cells = Vec::from_iter(shots.map(|shot| shot.at.to_string()));
        (!cells.is_empty()).then(|| cells.join(" "))
    };
    let ships = |ships: Vec<Ship>| {
        let damage = |ship| {
            let cells = cells(&[Outcome::Hit(ship), Outcome::Sunk(ship)])?;
            Some(format!("{ship} at {cells}"))
        };
        Vec::from_iter(ships.into_iter().filter_map(damage))
    };
    let is_sunk = |&ship: &Ship| cells(&[Outcome::Sunk(ship)]).is_some();
    let (sunk, afloat) = FLEET.into_iter().partition(is_sunk);
    let clauses = [
        ("sinks", ships(sunk)),
        ("hits", ships(afloat)),
        ("misses", Vec::from_iter(cells(&[Outcome::Miss]))),
    ];
    let clauses = clauses.iter().filter(|(_, items)| !items.is_empty());
    let clauses = clauses.map(|(verb, items)| format!(" {verb} {}", items.join(", ")));
    Vec::from_iter(clauses).join(";") + "."
}
