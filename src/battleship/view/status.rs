//! The state of the ships as a table, and the players' figures.

use super::block::{Block, clip, width};
use crate::battleship::rules::{Grid, ShipState, Sight, Size, Stage};
use crate::player::Player;

/// The widest line in a list of ships.
pub const WIDEST: usize = "A Aircraft Carrier  AB31-AF31  2/5 hit".len();

/// A name is cut to keep its figures on its line, but not to less than this.
const SHORTEST_NAME: usize = 20;

/// `has fired 4.` and then `Hits: 3`, `Misses: 1` and `Accuracy: 75%`, for shots at `target`.
pub fn figures(target: &Grid) -> (String, [String; 3]) {
    let (hits, misses) = (target.hits(), target.misses());
    let shots = hits + misses;
    let percent = (hits * 100 + shots / 2).checked_div(shots).unwrap_or(0);
    let figures = [
        format!("Hits: {hits}"),
        format!("Misses: {misses}"),
        format!("Accuracy: {percent}%"),
    ];
    (format!("has fired {shots}."), figures)
}

/// One line, or two in a narrow window.
pub fn figure_lines(sight: &Sight, player: Player, room: usize) -> Block {
    let (fired, figures) = figures(&sight.waters[player.other()].grid);
    let (name, figures) = (&sight.names[player], figures.join("  "));
    let rest = format!(" {fired}  {figures}");
    if width(name).min(SHORTEST_NAME) + rest.len() <= room {
        vec![clip(name, room - rest.len()) + &rest]
    } else {
        vec![format!("{name} {fired}"), figures]
    }
}

/// A line for each ship.
pub fn list(sight: &Sight, owner: Player) -> Block {
    let line = |state: &ShipState| {
        let name = format!("{} {:16}", state.ship.letter(), state.ship.name());
        let damage =
            damage(sight, state).map(|damage| if state.sunk { damage } else { damage + " hit" });
        joined([Some(name), ends(sight, state), damage], "  ")
    };
    trimmed(sight.waters[owner].ships.iter().map(line).collect())
}

/// The ships in as few lines as `room` allows.
pub fn packed(sight: &Sight, owner: Player, room: usize) -> Block {
    let mut tables = [2, 3]
        .into_iter()
        .map(|lines| in_columns(sight, owner, lines));
    let fitting = tables.find(|table| table.iter().all(|line| line.len() <= room));
    fitting.unwrap_or_else(|| list(sight, owner))
}

fn in_columns(sight: &Sight, owner: Player, lines: usize) -> Block {
    let ships = &sight.waters[owner].ships;
    let mut table = vec![String::new(); lines.min(ships.len())];
    for column in ships.chunks(lines) {
        let names = column.iter().map(|state| state.ship.name().len());
        let longest = names.max().unwrap_or(0);
        for (line, state) in table.iter_mut().zip(column) {
            let name = format!("{:longest$}", state.ship.name());
            let damage = damage(sight, state).map(|damage| format!("{damage:>4}"));
            *line += &joined([Some(name), ends(sight, state), damage], " ");
            *line += "  ";
        }
    }
    trimmed(table)
}

/// On the smallest map, a ship is found at a glance.
fn ends(sight: &Sight, state: &ShipState) -> Option<String> {
    let [first, last] = state.berth?.ends();
    let ends = format!("{first}-{last}");
    (sight.rules.size != Size::MIN).then(|| format!("{ends:9}"))
}

fn damage(sight: &Sight, state: &ShipState) -> Option<String> {
    match sight.stage {
        Stage::Placing(..) => None,
        _ if state.sunk => Some("sunk".to_owned()),
        _ => Some(format!("{}/{}", state.damage, state.ship.length())),
    }
}

fn joined(parts: [Option<String>; 3], gap: &str) -> String {
    Vec::from_iter(parts.into_iter().flatten()).join(gap)
}

fn trimmed(table: Block) -> Block {
    table
        .iter()
        .map(|line| line.trim_end().to_owned())
        .collect()
}
