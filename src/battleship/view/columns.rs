//! Measuring text as a terminal draws it, and setting two blocks side by side.

use std::iter::repeat_n;

/// The space between two blocks.
pub const GAP: usize = 4;

/// How many columns a line takes. Colour codes take none.
pub fn width(line: &str) -> usize {
    if line.is_ascii() && !line.contains('\x1b') {
        return line.len();
    }
    let mut pieces = line.split('\x1b');
    let start = pieces.next();
    let after_codes = pieces.filter_map(|piece| Some(piece.split_once('m')?.1));
    start
        .into_iter()
        .chain(after_codes)
        .flat_map(str::chars)
        .map(char_width)
        .sum()
}

/// Close enough for names: the full Unicode tables would need another package.
fn char_width(character: char) -> usize {
    match character {
        // Combining accents, joiners and variation selectors.
        '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' => 0,
        // East Asian scripts and emoji.
        '\u{1100}'..='\u{115f}'
        | '\u{2e80}'..='\u{a4cf}'
        | '\u{ac00}'..='\u{d7a3}'
        | '\u{f900}'..='\u{faff}'
        | '\u{ff00}'..='\u{ff60}'
        | '\u{1f300}'..='\u{3ffff}' => 2,
        _ => 1,
    }
}

/// Cuts plain text down to `room` columns, ending it with dots if it was longer.
pub fn clip(text: &str, room: usize) -> String {
    let mut kept = text.to_owned();
    if width(text) > room {
        while width(&kept) + "..".len() > room && kept.pop().is_some() {}
        kept += "..";
    }
    kept
}

/// Spaces up to `column`, counted from the start of the last line.
pub fn pad_to(out: &mut String, column: usize) {
    let line = out.rsplit('\n').next().unwrap_or_default();
    let missing = column.saturating_sub(width(line));
    out.extend(repeat_n(' ', missing));
}

/// Two blocks of equal height, the left one in a column this wide.
pub fn beside(out: &mut String, [left, right]: [String; 2], column: usize) {
    for (left, right) in left.lines().zip(right.lines()) {
        out.push_str(left);
        pad_to(out, column + GAP);
        out.push_str(right);
        out.push('\n');
    }
}
