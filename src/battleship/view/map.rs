//! One map as text: its spacing, column numbers, row letters and colours.

use super::block::Block;
use crate::battleship::rules::{Mark, Sight, Size, row_label};
use crate::player::Player;
use crate::terminal::Window;

// Only the terminal's own palette, which its theme keeps readable, and no green beside the red.
const WATER: &str = "\x1b[0;2m";
const SHIP: &str = "\x1b[0;1m";
const MISS: &str = "\x1b[0;36m";
const HIT: &str = "\x1b[0;1;31m";
const SUNK: &str = "\x1b[0;4;35m";
const LAST_SHOT: &str = "\x1b[7m";
const PLAIN: &str = "\x1b[0m";

/// From this size up a turn is taller than 24 lines, and the eye needs help across the map.
pub fn is_large(size: Size) -> bool {
    size.get() >= 15
}

#[derive(Clone, Copy)]
pub struct Frame {
    size: Size,
    /// Characters from one cell to the next.
    pitch: usize,
    /// Tight cells and large maps get an extra space after this many cells.
    group: usize,
    /// What stands between a row's letter and its bar.
    margin: &'static str,
}

impl Frame {
    /// The loosest frame that is at most `room` wide, or else the tightest.
    pub fn fitting(size: Size, room: usize) -> Self {
        let frame = |(pitch, group, margin)| Self {
            size,
            pitch,
            group,
            margin,
        };
        [
            (3, 5, " "),
            (2, 5, " "),
            (1, 5, " "),
            (1, 5, ""),
            (1, 10, " "),
        ]
        .into_iter()
        .map(frame)
        .find(|frame| frame.width() <= room)
        .unwrap_or(frame((1, 10, "")))
    }

    pub fn width(self) -> usize {
        let last = self.size.get() - 1;
        let cells: usize = (0..=last).map(|column| self.gap(column).len() + 1).sum();
        self.left_edge(last).len() + cells + self.right_edge(last).len()
    }

    pub fn draw(self, sight: &Sight, owner: Player, window: Window) -> Block {
        let mut block = self.rulers();
        for (row, marks) in sight.waters[owner].grid.rows().iter().enumerate() {
            let mut line = self.left_edge(row) + if window.color { WATER } else { "" };
            for (column, &mark) in marks.iter().enumerate() {
                line += self.gap(column);
                if window.color && mark != Mark::Water {
                    line += &painted(sight, owner, (row, column), mark);
                } else {
                    line.push(mark.letter());
                }
            }
            block.push(line + if window.color { PLAIN } else { "" } + &self.right_edge(row));
        }
        if is_large(self.size) {
            block.extend(self.rulers().into_iter().rev());
        }
        block
    }

    fn left_edge(self, row: usize) -> String {
        let width = row_label(self.size.get() - 1).len();
        format!(
            "{:>width$}{}|{}",
            row_label(row),
            self.margin,
            self.padding()
        )
    }

    fn right_edge(self, row: usize) -> String {
        if is_large(self.size) {
            format!("{}|{}{}", self.padding(), self.margin, row_label(row))
        } else {
            format!("{}|", self.padding())
        }
    }

    fn padding(self) -> &'static str {
        if self.pitch > 1 { " " } else { "" }
    }

    /// The spaces before a column's cells.
    fn gap(self, column: usize) -> &'static str {
        let grouped = self.pitch == 1 || is_large(self.size);
        let spaces = match column {
            0 => 0,
            _ if grouped && column.is_multiple_of(self.group) => self.pitch,
            _ => self.pitch - 1,
        };
        &"   "[..spaces]
    }

    /// The column numbers. Tight cells get their units digits, under every fifth number.
    fn rulers(self) -> Block {
        if self.pitch > 2 {
            return vec![self.ruler(Some)];
        }
        let fifths = self.ruler(|number| number.is_multiple_of(5).then_some(number));
        vec![fifths, self.ruler(|number| Some(number % 10))]
    }

    fn ruler(self, shown: fn(usize) -> Option<usize>) -> String {
        let (mut line, mut room) = (String::new(), self.left_edge(0).len());
        for column in 0..self.size.get() {
            room += self.gap(column).len() + 1;
            if let Some(number) = shown(column + 1) {
                line += &format!("{number:>room$}");
                room = 0;
            }
        }
        line
    }
}

/// A letter in its colour, after which the row goes back to the colour of water.
fn painted(sight: &Sight, owner: Player, place: (usize, usize), mark: Mark) -> String {
    let ships = &sight.waters[owner].ships;
    let color = match mark {
        Mark::Water => WATER,
        Mark::Ship(_) => SHIP,
        Mark::Miss => MISS,
        Mark::Hit(ship) if ships.iter().any(|state| state.ship == ship && state.sunk) => SUNK,
        Mark::Hit(_) => HIT,
    };
    let just_landed = sight.last_turn.is_some_and(|(by, shots)| {
        by != owner
            && shots
                .iter()
                .any(|shot| (shot.at.row(), shot.at.column()) == place)
    });
    let highlight = if just_landed { LAST_SHOT } else { "" };
    format!("{color}{highlight}{}{WATER}", mark.letter())
}
