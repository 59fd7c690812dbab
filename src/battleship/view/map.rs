//! One map as text: its spacing, column numbers, row letters and colours.

use std::iter::repeat_n;

use crate::battleship::rules::{Grid, Mark, Shot, Size, row_label};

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
pub struct Spacing {
    /// Characters from one cell to the next.
    pitch: usize,
    /// An extra space follows this many cells.
    group: usize,
    /// The space between a row's letter and its bar.
    margin: &'static str,
}

impl Spacing {
    const fn new(pitch: usize, group: usize, margin: &'static str) -> Self {
        Self {
            pitch,
            group,
            margin,
        }
    }

    const TIGHTEST: Self = Self::new(1, 10, "");

    const LOOSEST_FIRST: [Self; 6] = [
        Self::new(3, 5, " "),
        Self::new(2, 5, " "),
        Self::new(1, 5, " "),
        Self::new(1, 5, ""),
        Self::new(1, 10, " "),
        Self::TIGHTEST,
    ];
}

/// Where everything stands in the maps of one screen.
pub struct Layout {
    size: Size,
    margin: &'static str,
    label_width: usize,
    /// Whether whole column numbers fit on one line.
    roomy: bool,
    /// Each column's place between the bars.
    offsets: Vec<usize>,
    inner_width: usize,
}

impl Layout {
    /// The loosest layout that is at most `room` wide.
    pub fn fitting(size: Size, room: usize) -> Option<Self> {
        let mut layouts = Spacing::LOOSEST_FIRST
            .into_iter()
            .map(|spacing| Self::new(size, spacing));
        layouts.find(|layout| layout.width() <= room)
    }

    pub fn fitting_or_tightest(size: Size, room: usize) -> Self {
        Self::fitting(size, room).unwrap_or_else(|| Self::new(size, Spacing::TIGHTEST))
    }

    fn new(
        size: Size,
        Spacing {
            pitch,
            group,
            margin,
        }: Spacing,
    ) -> Self {
        let grouped = pitch == 1 || is_large(size);
        let edge = usize::from(pitch > 1);
        let offset = |column| edge + column * pitch + if grouped { column / group } else { 0 };
        let last = size.get() - 1;
        Self {
            size,
            margin,
            label_width: row_label(last).len(),
            roomy: pitch > 2,
            offsets: (0..=last).map(offset).collect(),
            inner_width: offset(last) + 1 + edge,
        }
    }

    pub fn width(&self) -> usize {
        let right = if is_large(self.size) {
            self.indent()
        } else {
            "|".len()
        };
        self.indent() + self.inner_width + right
    }

    /// The width of a row's letter, margin and bar.
    fn indent(&self) -> usize {
        self.label_width + self.margin.len() + "|".len()
    }

    /// With `painted`, draws in colour and highlights those shots.
    pub fn draw(&self, out: &mut String, grid: &Grid, painted: Option<&[Shot]>) {
        let numbers = self.column_numbers();
        out.extend(numbers.iter().map(String::as_str));
        let mut cells = vec![b' '; self.inner_width];
        for (row, marks) in grid.rows().enumerate() {
            let label = row_label(row);
            out.extend(repeat_n(' ', self.label_width - label.len()));
            out.extend([&label, self.margin, "|"]);
            for (mark, &offset) in marks.iter().zip(&self.offsets) {
                cells[offset] = mark.symbol();
            }
            let text = str::from_utf8(&cells).unwrap_or_default();
            match painted {
                Some(shots) => self.paint(out, text, grid, (row, marks), shots),
                None => out.push_str(text),
            }
            out.push('|');
            if is_large(self.size) {
                out.extend([self.margin, &label]);
            }
            out.push('\n');
        }
        if is_large(self.size) {
            out.extend(numbers.iter().rev().map(String::as_str));
        }
    }

    /// Adds colour to a row that is already drawn, so that colour can't move anything.
    fn paint(
        &self,
        out: &mut String,
        text: &str,
        grid: &Grid,
        (row, marks): (usize, &[Mark]),
        shots: &[Shot],
    ) {
        let mut done = 0;
        out.push_str(WATER);
        for (column, (&mark, &offset)) in marks.iter().zip(&self.offsets).enumerate() {
            let color = match mark {
                Mark::Water => continue,
                Mark::Ship(_) => SHIP,
                Mark::Miss => MISS,
                Mark::Hit(ship) if grid.is_sunk(ship) => SUNK,
                Mark::Hit(_) => HIT,
            };
            let is_last = shots
                .iter()
                .any(|shot| (shot.at.row(), shot.at.column()) == (row, column));
            let highlight = if is_last { LAST_SHOT } else { "" };
            out.extend([
                &text[done..offset],
                color,
                highlight,
                &text[offset..=offset],
                WATER,
            ]);
            done = offset + 1;
        }
        out.extend([&text[done..], PLAIN]);
    }

    /// The lines above the map. Tight cells get their units digits, under every fifth number.
    fn column_numbers(&self) -> Vec<String> {
        if self.roomy {
            vec![self.ruler(Some)]
        } else {
            let fifths = self.ruler(|number| (number % 5 == 0).then_some(number));
            vec![fifths, self.ruler(|number| Some(number % 10))]
        }
    }

    fn ruler(&self, shown: fn(usize) -> Option<usize>) -> String {
        let mut line = String::new();
        for (number, offset) in (1..).zip(&self.offsets) {
            if let Some(number) = shown(number) {
                let room = self.indent() + offset + 1 - line.len();
                line += &format!("{number:>room$}");
            }
        }
        line + "\n"
    }
}
