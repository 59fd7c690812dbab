//! The state of the ships as tables, and the players' figures.

use super::block::{Block, clip, has_exact_width, side_by_side, width};
use crate::battleship::rules::{ShipState, Sight, Size, Stage, Waters};
use crate::player::{PerPlayer, Player};

/// The widest line in a list of ships.
pub const LIST_WIDTH: usize = "A Aircraft Carrier  AB31-AF31  2/5 hit".len();

/// The widest line in the tables that stand beside a map.
pub const NARROW_LIST_WIDTH: usize = "Aircraft Carrier AB31-AF31 sunk".len();

const SHIP_NAME_WIDTH: usize = "Aircraft Carrier".len();

/// A player's name is cut to keep their figures on its line, but not to less than this.
const MIN_NAME_WIDTH: usize = 20;

/// The percentage of the shots at these waters that hit.
pub fn accuracy(target: &Waters) -> usize {
    let shots = target.hits + target.misses;
    (target.hits * 100 + shots / 2)
        .checked_div(shots)
        .unwrap_or(0)
}

/// A player's shots, hits, misses and accuracy: one line, or two in a narrow window.
/// A screen that shows one player their own fleet has no figures.
pub fn figures(sight: &Sight, player: Player, room: usize) -> Block {
    if sight.viewer.is_some() {
        return Block::new();
    }
    let (name, target) = (&sight.names[player], &sight.waters[player.other()]);
    let fired = format!(" has fired {}.", target.hits + target.misses);
    let counts = format!(
        "{}  Accuracy: {}%",
        hits_and_misses(target),
        accuracy(target)
    );
    let rest = format!("{fired}  {counts}");
    if width(name).min(MIN_NAME_WIDTH) + rest.len() <= room {
        vec![clip(name, room - rest.len()) + &rest]
    } else {
        vec![
            clip(name, room.saturating_sub(fired.len())) + &fired,
            counts,
        ]
    }
}

/// A player's figures in two short lines, to stand beside a map.
pub fn narrow_figures(sight: &Sight, player: Player) -> Block {
    if sight.viewer.is_some() {
        return Block::new();
    }
    let (name, target) = (&sight.names[player], &sight.waters[player.other()]);
    let rest = format!(" shots: {}% hit", accuracy(target));
    // A row of the other map follows on this line, and a name of unknown width would shift it.
    let whose = if has_exact_width(name) {
        clip(name, NARROW_LIST_WIDTH - "'s".len() - rest.len()) + "'s"
    } else {
        "Own".to_owned()
    };
    vec![whose + &rest, hits_and_misses(target)]
}

fn hits_and_misses(target: &Waters) -> String {
    format!("Hits: {}  Misses: {}", target.hits, target.misses)
}

/// One player's ships, as each of the tables that a layout may want.
pub struct ShipTables {
    /// A line for each ship, starting with its letter on the map.
    pub list: Block,
    /// A short line for each ship, to stand beside a map.
    pub narrow_list: Block,
    /// The ships in two lines, and in three.
    shared_lines: [Block; 2],
}

impl ShipTables {
    pub fn new(sight: &Sight, owner: Player) -> Self {
        let ships = &sight.waters[owner].ships;
        Self {
            list: long_lines(sight, ships),
            narrow_list: short_lines(sight, ships),
            shared_lines: [2, 3].map(|height| in_columns(sight, ships, height)),
        }
    }
}

/// `owner`'s ships in the fewest lines that `room` allows both players, so that the two look alike.
pub fn packed(tables: &PerPlayer<ShipTables>, owner: Player, room: usize) -> &Block {
    let fits_both = |&form: &usize| {
        let mut lines = Player::BOTH
            .iter()
            .flat_map(|&player| &tables[player].shared_lines[form]);
        lines.all(|line| line.len() <= room)
    };
    match (0..tables[owner].shared_lines.len()).find(fits_both) {
        Some(form) => &tables[owner].shared_lines[form],
        None => &tables[owner].list,
    }
}

fn in_columns(sight: &Sight, ships: &[ShipState], height: usize) -> Block {
    let columns = ships.chunks(height).map(|ships| short_lines(sight, ships));
    let table = columns.reduce(|left, right| {
        let indent = left.iter().map(String::len).max().unwrap_or(0) + 2;
        side_by_side(left, right, indent)
    });
    table.unwrap_or_default()
}

fn long_lines(sight: &Sight, ships: &[ShipState]) -> Block {
    let lines = ships
        .iter()
        .zip(labels(sight, ships, "  "))
        .map(|(state, label)| {
            let damage = damage(sight, state);
            let unit = if state.sunk || damage.is_empty() {
                ""
            } else {
                " hit"
            };
            let line = format!(
                "{} {label:SHIP_NAME_WIDTH$}  {damage}{unit}",
                state.ship.letter()
            );
            line.trim_end().to_owned()
        });
    lines.collect()
}

fn short_lines(sight: &Sight, ships: &[ShipState]) -> Block {
    let lines = ships
        .iter()
        .zip(labels(sight, ships, " "))
        .map(|(state, label)| {
            let line = format!("{label} {:>4}", damage(sight, state));
            line.trim_end().to_owned()
        });
    lines.collect()
}

/// Each ship's name and what is known of its place, all padded to one width.
fn labels(sight: &Sight, ships: &[ShipState], gap: &str) -> Vec<String> {
    let name_width = ships
        .iter()
        .map(|state| state.ship.name().len())
        .max()
        .unwrap_or(0);
    let label = |state: &ShipState| match state.berth {
        // On the smallest map, a ship that may be seen is found at a glance.
        Some(berth) if sight.rules.size != Size::MIN => {
            let [first, last] = berth.ends();
            format!(
                "{:name_width$}{gap}{:9}",
                state.ship.name(),
                format!("{first}-{last}")
            )
        }
        _ => name_with_wound(state),
    };
    let labels: Vec<String> = ships.iter().map(label).collect();
    let widest = labels.iter().map(String::len).max().unwrap_or(0);
    labels
        .iter()
        .map(|label| format!("{label:widest$}"))
        .collect()
}

/// A ship's name. One that is hidden, hit and afloat is `Destroyer at E24`, so that it can be found.
pub fn name_with_wound(state: &ShipState) -> String {
    match state.wound {
        Some(cell) if state.berth.is_none() && !state.sunk => format!("{} at {cell}", state.ship),
        _ => state.ship.to_string(),
    }
}

/// `2/3` or `sunk`, and nothing before the battle.
fn damage(sight: &Sight, state: &ShipState) -> String {
    match sight.stage {
        Stage::Placing(..) => String::new(),
        _ if state.sunk => "sunk".to_owned(),
        _ => format!("{}/{}", state.damage, state.ship.length()),
    }
}
