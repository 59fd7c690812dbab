//! Reads a window as a player would: only what is in it, by row letters and column numbers.

use crate::referee::{Cell, FLEET, read_cell};

/// The lines that a window shows.
pub struct Pane(pub Vec<String>);

/// A map or a close-up, with its column numbers in view.
#[derive(Debug)]
pub struct Panel {
    /// Empty if it has scrolled away.
    pub title: String,
    pub cells: Vec<(Cell, char)>,
    /// The line of the window that holds its first row.
    pub top: usize,
    /// Where in the line each of its columns stands.
    pub places: Vec<usize>,
    /// Whether its column numbers stand below it too, and its row letters on its right.
    pub is_labelled_all_round: bool,
}

/// All about a screen that must not change through a stage.
#[derive(Debug, PartialEq)]
pub struct Form {
    pub is_whole: bool,
    /// Where the columns of each map stand.
    pub maps: Vec<Vec<usize>>,
    /// For each ship, how many lines below the first it is listed, and where in that line.
    table: Vec<(usize, Vec<usize>)>,
}

impl Pane {
    /// The form of a window that holds a single screen. `None` if it has no map.
    pub fn form(&self) -> Option<Form> {
        let panels = self.panels();
        let lines = &self.0[panels.first()?.top - 2..];
        let line_of = |name| lines.iter().position(|line| line.contains(name)).unwrap();
        let table = FLEET.map(|(name, _)| {
            let places = lines[line_of(name)].match_indices(name).map(|(at, _)| at);
            (line_of(name) - line_of(FLEET[0].0), places.collect())
        });
        Some(Form {
            is_whole: !self.has("Close-up"),
            maps: panels.into_iter().map(|panel| panel.places).collect(),
            table: table.into(),
        })
    }

    /// The end of some output, wrapped as a terminal would. `##` stands in for the wide `船`.
    pub fn of(output: &str, width: usize, height: usize) -> Self {
        let output = output.replace('船', "##");
        let mut lines = Vec::new();
        for line in output.lines().rev().take(height) {
            let pieces = (0..line.len().max(1)).step_by(width);
            let pieces = pieces.map(|start| line[start..line.len().min(start + width)].to_owned());
            lines.splice(0..0, pieces);
        }
        Self(lines.split_off(lines.len().saturating_sub(height)))
    }

    /// Whether this text shows, perhaps across the end of a line.
    pub fn has(&self, text: &str) -> bool {
        // A salvo's sentence breaks in place of a space.
        let plain = |text: String| text.replace(", ", ",").replace("; ", ";");
        plain(self.0.concat()).contains(&plain(text.replace('船', "##")))
    }

    /// From top to bottom, and then from left to right.
    pub fn panels(&self) -> Vec<Panel> {
        let lines = &self.0;
        let is_row = |index: usize| lines[index].contains('|');
        let mut panels = Vec::new();
        for top in (1..lines.len()).filter(|&top| is_row(top) && !is_row(top - 1)) {
            let bars: Vec<usize> = lines[top].match_indices('|').map(|(at, _)| at).collect();
            let rows = lines[top..].iter().take_while(|line| line.contains('|'));
            for &[left, right] in bars.as_chunks().0 {
                let places = (left + 1..right).filter(|&at| lines[top].as_bytes()[at] != b' ');
                let places: Vec<usize> = places.collect();
                let Some(numbers) = column_numbers(&lines[..top], &places) else {
                    continue;
                };
                let below = Vec::from_iter(
                    lines[top + rows.clone().count()..]
                        .iter()
                        .take(2)
                        .rev()
                        .cloned(),
                );
                let mut is_labelled_all_round =
                    column_numbers(&below, &places).as_ref() == Some(&numbers);
                let mut cells = Vec::new();
                for row in rows.clone() {
                    let letters = row[..left].split_whitespace().last().unwrap();
                    is_labelled_all_round &=
                        row[right + 1..].split_whitespace().next() == Some(letters);
                    for (number, &at) in numbers.iter().zip(&places) {
                        let cell = read_cell(&format!("{letters}{number}"));
                        cells.push((cell, char::from(row.as_bytes()[at])));
                    }
                }
                let titles = lines[..top]
                    .iter()
                    .rev()
                    .take(3)
                    .find(|line| line.contains("'s fleet"));
                let start = if left == bars[0] { 0 } else { left - bars[0] };
                let title = titles.map_or("", |line| &line[start..]);
                let title = title.split("   ").next().unwrap().to_owned();
                panels.push(Panel {
                    title,
                    cells,
                    top,
                    places,
                    is_labelled_all_round,
                });
            }
        }
        panels
    }
}

/// Each column is numbered in full, or else has its units digit under every fifth number.
fn column_numbers(above: &[String], places: &[usize]) -> Option<Vec<usize>> {
    let number = |line: &str, at: usize| line.get(at - 1..=at)?.trim().parse::<usize>().ok();
    let (units, higher) = above.split_last()?;
    let in_full: Vec<usize> = places.iter().filter_map(|&at| number(units, at)).collect();
    if in_full.len() == places.len() && in_full.windows(2).all(|pair| pair[0] + 1 == pair[1]) {
        return Some(in_full);
    }
    let fifths = higher.last()?;
    let is_numbered = (1..).zip(places).all(|(column, &at)| {
        units.get(at..=at) == Some(&(column % 10).to_string())
            && (column % 5 != 0 || number(fifths, at) == Some(column))
    });
    is_numbered.then(|| (1..=places.len()).collect())
}
