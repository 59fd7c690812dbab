//! Blocks of lines: measuring them as a terminal draws them, and setting two side by side.

pub type Block = Vec<String>;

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

/// Whether `width` is exact for this text: Latin, Greek, Cyrillic, Chinese, Japanese or Korean.
pub fn has_exact_width(text: &str) -> bool {
    text.chars().all(|character| {
        matches!(character,
            '\0'..='\u{482}' | '\u{1e00}'..='\u{1fff}' | '\u{3041}'..='\u{3096}'
            | '\u{30a0}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}')
    })
}

/// The most lines that text of this width can take, once the terminal has wrapped it.
pub fn lines_for(width: usize, columns: usize) -> usize {
    if width <= columns {
        1
    } else {
        // A wide character that would straddle the edge leaves a column empty.
        width.div_ceil(columns - 1)
    }
}

/// The most lines that these can take, once the terminal has wrapped them.
pub fn height(lines: &[String], columns: usize) -> usize {
    let wrapped = |line: &str| match width(line) {
        long if long > columns && line.is_ascii() => long.div_ceil(columns),
        other => lines_for(other, columns),
    };
    let lines = lines.iter().flat_map(|line| line.split('\n'));
    lines.map(wrapped).sum()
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

/// Puts all the sentences on one line, which the terminal may break anywhere.
pub fn paragraph(sentences: &[String]) -> Block {
    Block::from_iter((!sentences.is_empty()).then(|| sentences.join(" ").replace('\n', " ")))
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

/// Joins two blocks, with the right one starting `indent` columns in. Either may be the taller.
pub fn side_by_side(mut left: Block, right: Block, indent: usize) -> Block {
    left.resize(left.len().max(right.len()), String::new());
    for (line, rest) in left.iter_mut().zip(right) {
        *line += &" ".repeat(indent.saturating_sub(width(line)));
        *line += &rest;
    }
    left
}
