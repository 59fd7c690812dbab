//! What a line typed while placing says about a ship's position.

use anyhow::{Result, ensure};

use super::command::{explain, is_separator};
use crate::battleship::rules::{BadCell, Cell, Orientation, Position, Ship, Size, row_label};

/// As much of a ship's position as the player has given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub orientation: Option<Orientation>,
    pub first: Option<Cell>,
}

impl Draft {
    /// This draft with the line's orientation, cell or both put in, or else the line's two ends.
    pub fn updated(self, line: &str, ship: Ship, size: Size) -> Result<Self> {
        if let Some((stated, ends)) = orientation_and_ends(line, size) {
            let Position { first, orientation } = Position::between(ends?, ship)?;
            ensure!(
                stated.is_none_or(|stated| stated == orientation),
                "Those two ends make the ship {orientation}: give just the ends, or a first cell."
            );
            return Ok(Self {
                orientation: Some(orientation),
                first: Some(first),
            });
        }
        if let Some(orientation) = Orientation::parse(line) {
            return Ok(Self {
                orientation: Some(orientation),
                ..self
            });
        }
        // A word is an orientation only beside a whole cell, because `h 7` is the cell H7.
        let both = |(word, cell)| match Cell::parse(cell, size) {
            Err(BadCell::NotACell(_)) => None,
            first => Some((Some(Orientation::parse(word)?), first)),
        };
        let cell_first = line
            .rsplit_once(is_separator)
            .and_then(|(cell, word)| both((word, cell)));
        let (orientation, first) = cell_first
            .or_else(|| line.split_once(is_separator).and_then(both))
            .unwrap_or_else(|| (self.orientation, Cell::parse(line, size)));
        let first = first.map_err(|bad| explain(bad, line, "h or v, a cell like B7, or both"))?;
        Ok(Self {
            orientation,
            first: Some(first),
        })
    }
}

type Ends = Result<[Cell; 2], BadCell>;

/// The two ends on a line, and any orientation before them, as in `h B7-B9`.
fn orientation_and_ends(line: &str, size: Size) -> Option<(Option<Orientation>, Ends)> {
    if let Some(ends) = ends(line, size) {
        return Some((None, ends));
    }
    let (word, rest) = line.split_once(is_separator)?;
    Some((Some(Orientation::parse(word)?), ends(rest, size)?))
}

/// The two ends on a line like `B7-B9`, `B9 B7`, `B7 to B9` or `B7-9`, if it has that shape.
fn ends(line: &str, size: Size) -> Option<Ends> {
    if let Ok(&[one, other]) = Cell::parse_all(line, size).as_deref() {
        return Some(Ok([one, other]));
    }
    let line = line.to_ascii_lowercase();
    let (one, other) = line.split_once(" to ").or_else(|| line.rsplit_once('-'))?;
    let one = Cell::parse(one, size).ok()?;
    let other = match other.trim() {
        column if column.parse::<usize>().is_ok() => format!("{}{column}", row_label(one.row())),
        cell => cell.to_owned(),
    };
    match Cell::parse(&other, size) {
        Err(BadCell::NotACell(_)) => None,
        other => Some(other.map(|other| [one, other])),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_may_come_in_either_order() {
        let (across, down) = (Some(Orientation::Horizontal), Some(Orientation::Vertical));
        let cases = [
            ("b7 H", across, "B7"),
            ("B7 h", across, "B7"),
            ("h B7", across, "B7"),
            ("h,b,7", across, "B7"),
            ("VERTICAL b 7", down, "B7"),
            ("7b  v", down, "B7"),
            ("h 7", None, "H7"),
            ("7 v", None, "V7"),
            ("v 7h", down, "H7"),
            ("v h 7", down, "H7"),
            ("h 7 v", down, "H7"),
            ("h h7", across, "H7"),
            ("Right b7", across, "B7"),
            ("b7 down", down, "B7"),
            ("B7-B9", across, "B7"),
            ("b9 b7", across, "B7"),
            ("across b7", across, "B7"),
            ("E20-22", across, "E20"),
            ("aa9 - 7", across, "AA7"),
            ("B-7-9", across, "B7"),
            ("B7 to D7", down, "B7"),
            ("B7 TO 9", across, "B7"),
            ("h B7-B9", across, "B7"),
            ("h b-7", across, "B7"),
            ("b-7", None, "B7"),
            ("AA7 - Y7", down, "Y7"),
            ("h 7, h 9", across, "H7"),
        ];
        for (line, orientation, cell) in cases {
            let first = Cell::parse(cell, Size::MAX).ok();
            assert_eq!(
                Draft::default()
                    .updated(line, Ship::Cruiser, Size::MAX)
                    .unwrap(),
                Draft { orientation, first },
                "{line}"
            );
        }
    }
}
