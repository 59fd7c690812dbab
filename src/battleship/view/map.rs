//! A map, or a part of one, as text: its spacing, column numbers and row letters.

use std::ops::Range;

use super::block::Block;
use super::paint::Painter;
use crate::battleship::rules::{Cell, Size, row_label};

/// The rows or columns across which the eye needs numbers or letters at the far end too.
const FAR_CELLS: usize = 15;

#[derive(Clone, Copy)]
struct Spacing {
    /// Characters from one cell to the next.
    pitch: usize,
    /// Tight cells and wide maps get an extra space after this many cells.
    group: usize,
    /// What stands between a bar and the row's letter.
    outside: &'static str,
    /// What stands between a bar and the cells.
    inside: &'static str,
}

impl Spacing {
    /// Every spacing, from the loosest to the tightest.
    const ALL: [Self; 7] = [
        Self::LOOSEST,
        Self::new(3, 5, "", ""),
        Self::new(2, 5, " ", " "),
        Self::new(1, 5, " ", ""),
        Self::new(1, 5, "", ""),
        Self::new(1, 10, " ", ""),
        Self::TIGHTEST,
    ];
    const LOOSEST: Self = Self::new(3, 5, " ", " ");
    const TIGHTEST: Self = Self::new(1, 10, "", "");

    const fn new(pitch: usize, group: usize, outside: &'static str, inside: &'static str) -> Self {
        Self {
            pitch,
            group,
            outside,
            inside,
        }
    }
}

/// Which part of a map to draw, and how.
#[derive(Clone)]
pub struct Frame {
    side: usize,
    rows: Range<usize>,
    columns: Range<usize>,
    spacing: Spacing,
}

impl Frame {
    /// The whole map, as loose as fits in `width`, or else as tight as can be.
    pub fn whole(size: Size, width: usize) -> Self {
        let side = size.get();
        let frame = |spacing| Self {
            side,
            rows: 0..side,
            columns: 0..side,
            spacing,
        };
        let fitting = Spacing::ALL
            .into_iter()
            .map(frame)
            .find(|frame| frame.width() <= width);
        fitting.unwrap_or(frame(Spacing::TIGHTEST))
    }

    /// As many columns as fit, from the first, and never less than one.
    pub fn close_up(size: Size, width: usize) -> Self {
        let mut frame = Self::whole(size, width);
        // In groups of ten, a player would have to count.
        if frame.width() > width || frame.spacing.group > 5 {
            frame.spacing = Spacing::LOOSEST;
        }
        while frame.width() > width && frame.columns.len() > 1 {
            frame.columns.end -= 1;
        }
        frame
    }

    /// As many of these rows as fit, from the first, and never less than one.
    pub fn cut_to(&self, height: usize) -> Self {
        let mut frame = self.clone();
        while frame.height() > height && frame.rows.len() > 1 {
            frame.rows.end -= 1;
        }
        frame
    }

    /// The same amount of the map, moved as near to having `centre` in the middle as it can be.
    pub fn around(&self, centre: Option<Cell>) -> Self {
        let (row, column) = centre.map_or((0, 0), |cell| (cell.row(), cell.column()));
        let moved = |range: &Range<usize>, middle: usize| {
            let start = middle
                .saturating_sub(range.len() / 2)
                .min(self.side - range.len());
            start..start + range.len()
        };
        Self {
            rows: moved(&self.rows, row),
            columns: moved(&self.columns, column),
            ..*self
        }
    }

    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    pub fn columns(&self) -> usize {
        self.columns.len()
    }

    pub fn width(&self) -> usize {
        let Spacing {
            pitch,
            group,
            outside,
            inside,
        } = self.spacing;
        let gaps = self.columns.len() - 1;
        let group_gaps = if self.is_grouped() { gaps / group } else { 0 };
        let cells = 1 + gaps * pitch + group_gaps;
        let bars = 2 * ("|".len() + inside.len());
        let sides_with_letters = if self.is_wide() { 2 } else { 1 };
        cells + bars + sides_with_letters * (row_label(self.side - 1).len() + outside.len())
    }

    pub fn height(&self) -> usize {
        let rulers = self.ruler_height();
        self.rows.len() + if self.is_tall() { 2 * rulers } else { rulers }
    }

    /// The lines of column numbers above the rows.
    pub fn ruler_height(&self) -> usize {
        if self.has_full_numbers() { 1 } else { 2 }
    }

    /// Whether all the map's columns are there, each under its number in full.
    pub fn numbers_all_columns(&self) -> bool {
        self.columns.len() == self.side && self.has_full_numbers()
    }

    pub fn draw(&self, painter: &Painter) -> Block {
        let gaps: Vec<&str> = self
            .columns
            .clone()
            .map(|column| self.gap(column))
            .collect();
        let rulers = self.rulers();
        let mut block = rulers.clone();
        for row in self.rows.clone() {
            let cells = painter.row(row, self.columns.clone(), &gaps);
            block.push(self.left_edge(row) + &cells + &self.right_edge(row));
        }
        if self.is_tall() {
            block.extend(rulers.into_iter().rev());
        }
        block
    }

    /// Whether the column numbers are repeated below. A close-up spends those lines on rows.
    fn is_tall(&self) -> bool {
        self.rows.len() == self.side && self.side >= FAR_CELLS
    }

    /// Whether the row letters are repeated on the right.
    fn is_wide(&self) -> bool {
        self.columns.len() >= FAR_CELLS
    }

    /// Whether cells stand in groups. Groups in part of a row would change its width as it moved.
    fn is_grouped(&self) -> bool {
        self.columns.len() == self.side && (self.spacing.pitch == 1 || self.is_wide())
    }

    fn has_full_numbers(&self) -> bool {
        self.spacing.pitch > 2
    }

    fn left_edge(&self, row: usize) -> String {
        let Spacing {
            outside, inside, ..
        } = self.spacing;
        let (label, last) = (row_label(row), row_label(self.side - 1));
        let indent = if label.len() < last.len() { " " } else { "" };
        [indent, label, outside, "|", inside].concat()
    }

    fn right_edge(&self, row: usize) -> String {
        let Spacing {
            outside, inside, ..
        } = self.spacing;
        if self.is_wide() {
            [inside, "|", outside, row_label(row)].concat()
        } else {
            [inside, "|"].concat()
        }
    }

    /// The spaces before a column's cells.
    fn gap(&self, column: usize) -> &'static str {
        let Spacing { pitch, group, .. } = self.spacing;
        let spaces = if column == self.columns.start {
            0
        } else if self.is_grouped() && column.is_multiple_of(group) {
            pitch
        } else {
            pitch - 1
        };
        &"   "[..spaces]
    }

    /// The column numbers. Tight cells get their units digits, under every fifth number.
    fn rulers(&self) -> Block {
        if self.has_full_numbers() {
            return vec![self.ruler(Some)];
        }
        let fifths = self.ruler(|number| number.is_multiple_of(5).then_some(number));
        vec![fifths, self.ruler(|number| Some(number % 10))]
    }

    /// A line with what `shown` gives for each column number, its last digit over that column.
    fn ruler(&self, shown: fn(usize) -> Option<usize>) -> String {
        let (mut line, mut room) = (String::new(), self.left_edge(0).len());
        for column in self.columns.clone() {
            room += self.gap(column).len() + 1;
            if let Some(number) = shown(column + 1) {
                line += &format!("{number:>room$}");
                room = 0;
            }
        }
        line
    }
}
