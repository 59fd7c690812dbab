//! A player's figures and the state of their ships, as a table.

use super::block::Block;
use crate::battleship::rules::{Grid, ShipState, ShotRule, Sight, Size};
use crate::player::Player;

/// The table needs this much room, and has no use for more unless it is packed.
pub const NARROWEST: usize = 28;
pub const WIDEST: usize = 38;

/// The room that packs all the ships into two lines.
const TWO_LINES: usize = 54;

/// `Hits: 3`, `Misses: 1` and `Accuracy: 75%`, for the player who fires at `target`.
pub fn figures(target: &Grid) -> [String; 3] {
    let (hits, misses) = (target.hits(), target.misses());
    let shots = hits + misses;
    let percent = (hits * 100 + shots / 2).checked_div(shots).unwrap_or(0);
    [
        format!("Hits: {hits}"),
        format!("Misses: {misses}"),
        format!("Accuracy: {percent}%"),
    ]
}

pub fn table(sight: &Sight, owner: Player, room: usize) -> Block {
    let [hits, misses, accuracy] = figures(&sight.waters[owner.other()].grid);
    let mut block = match room {
        WIDEST.. => vec![format!("{hits}  {misses}  {accuracy}")],
        _ => vec![format!("{hits}  {misses}"), accuracy],
    };
    // Only a 10x10 map with a single result leaves six lines for the ships in a 24-line window.
    let packed = sight.rules.size != Size::MIN || sight.rules.shots == ShotRule::Salvo;
    let ships = &sight.waters[owner].ships;
    block.extend(match room {
        TWO_LINES.. if packed => pack(ships, 2),
        WIDEST.. if packed => pack(ships, 3),
        _ => list(ships),
    });
    block
}

fn list(ships: &[ShipState]) -> Block {
    let line = |state: &ShipState| {
        let unit = if state.sunk { "" } else { " hit" };
        format!("{} {}{unit}", state.ship.letter(), entry(state, ships))
    };
    ships.iter().map(line).collect()
}

fn pack(ships: &[ShipState], lines: usize) -> Block {
    let line = |line: usize| {
        let columns = ships.chunks(lines);
        let entries = columns.filter_map(|column| Some(entry(column.get(line)?, column)));
        entries.collect::<Vec<_>>().join("  ")
    };
    (0..lines).map(line).collect()
}

/// A ship's name and its state, lined up with the other ships of its column.
fn entry(state: &ShipState, column: &[ShipState]) -> String {
    let longest = column.iter().map(|other| other.ship.name().len()).max();
    let (name, width) = (state.ship.name(), longest.unwrap_or(0));
    if state.sunk {
        format!("{name:width$} sunk")
    } else {
        format!("{name:width$}  {}/{}", state.damage, state.ship.length())
    }
}
