//! Blocks of lines: measuring them as a terminal draws them, and setting two side by side.

pub type Block = Vec<String>;

/// The space between two blocks.
pub const GAP: usize = 4;

/// The most columns that a line can take. Colour codes take none.
pub fn width(line: &str) -> usize {
    let (mut columns, mut in_code) = (0, false);
    for character in line.chars() {
        match character {
            '\x1b' => in_code = true,
            _ if in_code => in_code = character != 'm',
            // No script before Korean is wide. Any later character may be.
            '\0'..'\u{1100}' => columns += 1,
            _ => columns += 2,
        }
    }
    columns
}

/// Cuts plain text down to `room` columns, ending it with dots if it was longer.
pub fn clip(text: &str, room: usize) -> String {
    let mut kept = text.to_owned();
    if width(text) > room {
        while width(&kept) + "..".len() > room && !kept.is_empty() {
            kept.pop();
        }
        kept += "..";
    }
    kept
}

/// The left block stands in a column this wide. Either may be the taller.
pub fn beside([mut left, right]: [Block; 2], column: usize) -> Block {
    left.resize(left.len().max(right.len()), String::new());
    for (line, rest) in left.iter_mut().zip(right) {
        *line += &" ".repeat((column + GAP).saturating_sub(width(line)));
        *line += &rest;
    }
    left
}
