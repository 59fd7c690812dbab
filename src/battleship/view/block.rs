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
            _ => columns += character_width(character),
        }
    }
    columns
}

/// The most columns that a character can take. No short table is exact, so this one errs high.
fn character_width(character: char) -> usize {
    match character {
        // Accents that combine with the letter before them.
        '\u{300}'..='\u{36f}' => 0,
        // These ranges hold Latin and most other alphabets, and nothing wide.
        '\0'..'\u{1100}' | '\u{1200}'..='\u{2319}' => 1,
        _ => 2,
    }
}

/// The most lines that these can take, once the terminal has wrapped them.
pub fn height(lines: &[String], columns: usize) -> usize {
    let wrapped = |line: &String| match width(line) {
        short if short <= columns => 1,
        long if line.is_ascii() => long.div_ceil(columns),
        // A wide character that would straddle the edge leaves a column empty.
        long => long.div_ceil(columns - 1),
    };
    lines.iter().map(wrapped).sum()
}

/// Puts each sentence on the line of the one before, wherever that saves a line.
pub fn run_together(sentences: &[String], columns: usize) -> Block {
    let mut lines = Block::new();
    for sentence in sentences {
        let apart = Block::from_iter(lines.pop().into_iter().chain([sentence.clone()]));
        let joined = vec![apart.join(" ")];
        let saves_a_line = height(&joined, columns) < height(&apart, columns);
        lines.extend(if saves_a_line { joined } else { apart });
    }
    lines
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
pub fn beside(mut left: Block, right: Block, column: usize) -> Block {
    left.resize(left.len().max(right.len()), String::new());
    for (line, rest) in left.iter_mut().zip(right) {
        *line += &" ".repeat((column + GAP).saturating_sub(width(line)));
        *line += &rest;
    }
    left
}
