//! One map as text: its spacing, column numbers and row letters.
//!
//! A map is all ASCII, so it is drawn as bytes, each straight into its place.

use super::color;
use crate::battleship::rules::{Grid, Shot, Size, row_label};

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
                Some(shots) => color::paint(
                    &mut text,
                    &line,
                    &places,
                    &color::of_row(grid, row, marks, shots),
                ),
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
