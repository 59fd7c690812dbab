//! One map as text: its spacing, column numbers, row letters and colours.
//!
//! A map is all ASCII, so it is drawn as bytes, each straight into its place.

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
pub struct Layout {
    size: Size,
    /// Characters from one cell to the next.
    pitch: usize,
    /// Tight cells and large maps get an extra space after this many cells.
    group: usize,
    /// Spaces between a row's letter and its bar.
    margin: usize,
}

impl Layout {
    /// The loosest layout that is at most `room` wide, or else the tightest.
    pub fn fitting(size: Size, room: usize) -> Self {
        let layout = |(pitch, group, margin)| Self {
            size,
            pitch,
            group,
            margin,
        };
        [(3, 5, 1), (2, 5, 1), (1, 5, 1), (1, 5, 0), (1, 10, 1)]
            .into_iter()
            .map(layout)
            .find(|layout| layout.width() <= room)
            .unwrap_or(layout((1, 10, 0)))
    }

    pub fn width(self) -> usize {
        let right = if is_large(self.size) {
            self.margin + self.label_width()
        } else {
            0
        };
        self.right_bar() + 1 + right
    }

    fn label_width(self) -> usize {
        row_label(self.size.get() - 1).len()
    }

    fn left_bar(self) -> usize {
        self.label_width() + self.margin
    }

    fn right_bar(self) -> usize {
        self.place_of(self.size.get() - 1) + self.bar_distance()
    }

    fn bar_distance(self) -> usize {
        self.pitch.min(2)
    }

    /// Where a column's cells stand in their lines.
    fn place_of(self, column: usize) -> usize {
        let grouped = self.pitch == 1 || is_large(self.size);
        let gaps = if grouped { column / self.group } else { 0 };
        self.left_bar() + self.bar_distance() + column * self.pitch + gaps
    }

    /// With `painted`, draws in colour and highlights those shots.
    pub fn draw(self, out: &mut String, grid: &Grid, painted: Option<&[Shot]>) {
        let places: Vec<usize> = (0..self.size.get())
            .map(|column| self.place_of(column))
            .collect();
        let rulers = self.rulers(&places);
        let mut text = Vec::with_capacity((self.width() + 1) * (places.len() + 2 * rulers.len()));
        text.extend(rulers.concat());

        let mut line = vec![b' '; self.right_bar() + 1];
        line[self.left_bar()] = b'|';
        line[self.right_bar()] = b'|';
        for (row, (symbols, marks)) in grid.symbol_rows().zip(grid.mark_rows()).enumerate() {
            let label = row_label(row).as_bytes();
            line[..self.label_width()][self.label_width() - label.len()..].copy_from_slice(label);
            self.fill(&mut line, &places, symbols);
            match painted {
                Some(shots) => paint(&mut text, &line, &places, &colors(grid, row, marks, shots)),
                None => text.extend(&line),
            }
            if is_large(self.size) {
                text.resize(text.len() + self.margin, b' ');
                text.extend(label);
            }
            text.push(b'\n');
        }

        if is_large(self.size) {
            rulers.iter().rev().for_each(|ruler| text.extend(ruler));
        }
        out.push_str(str::from_utf8(&text).unwrap_or_default());
    }

    fn fill(self, line: &mut [u8], places: &[usize], symbols: &[u8]) {
        let mut done = 0;
        if self.pitch == 1 {
            // Five neighbours are copied faster together than one by one.
            for five in symbols.as_chunks::<5>().0 {
                line[places[done]..][..5].copy_from_slice(five);
                done += 5;
            }
        }
        for (&symbol, &place) in symbols[done..].iter().zip(&places[done..]) {
            line[place] = symbol;
        }
    }

    /// The column numbers. Tight cells get their units digits, under every fifth number.
    fn rulers(self, places: &[usize]) -> Vec<Vec<u8>> {
        if self.pitch > 2 {
            return vec![ruler(places, Some)];
        }
        let fifths = ruler(places, |number| (number % 5 == 0).then_some(number));
        vec![fifths, ruler(places, |number| Some(number % 10))]
    }
}

fn ruler(places: &[usize], shown: fn(u8) -> Option<u8>) -> Vec<u8> {
    let mut line = Vec::with_capacity(places[places.len() - 1] + 2);
    for (number, &place) in (1..).zip(places) {
        if let Some(number) = shown(number) {
            line.resize(place, b' ');
            if number >= 10 {
                line[place - 1] = b'0' + number / 10;
            }
            line.push(b'0' + number % 10);
        }
    }
    line.push(b'\n');
    line
}

/// The colour and the highlight of each cell in a row.
fn colors(grid: &Grid, row: usize, marks: &[Mark], shots: &[Shot]) -> Vec<[&'static str; 2]> {
    let color = |mark: &Mark| match *mark {
        Mark::Water => WATER,
        Mark::Ship(_) => SHIP,
        Mark::Miss => MISS,
        Mark::Hit(ship) if grid.is_sunk(ship) => SUNK,
        Mark::Hit(_) => HIT,
    };
    let mut colors: Vec<_> = marks.iter().map(|mark| [color(mark), ""]).collect();
    for shot in shots.iter().filter(|shot| shot.at.row() == row) {
        colors[shot.at.column()][1] = LAST_SHOT;
    }
    colors
}

/// Adds colour to a line that is already drawn, so that colour can't move anything.
fn paint(text: &mut Vec<u8>, line: &[u8], places: &[usize], colors: &[[&str; 2]]) {
    let (start, end) = (places[0], places[places.len() - 1] + 1);
    text.extend(&line[..start]);
    text.extend(WATER.bytes());
    let mut done = start;
    for (&place, &[color, highlight]) in places.iter().zip(colors) {
        if color != WATER {
            text.extend(&line[done..place]);
            text.extend(color.bytes().chain(highlight.bytes()));
            text.push(line[place]);
            text.extend(WATER.bytes());
            done = place + 1;
        }
    }
    text.extend(&line[done..end]);
    text.extend(PLAIN.bytes());
    text.extend(&line[end..]);
}
