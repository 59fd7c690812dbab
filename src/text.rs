//! Small tools for sentences that hold text from outside the program.

/// The longest stretch of someone's own text that a message repeats.
const QUOTE_LIMIT: usize = 40;

/// Whether a terminal might obey this character instead of drawing it.
pub fn is_control(character: char) -> bool {
    // Line separators and direction overrides can rearrange what stands around them.
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spells out control characters, such as `\t`, so that the text stays text.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        if is_control(character) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// Cuts a text to `limit` characters, with dots in place of the rest.
pub fn shortened(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Puts someone's text in quote marks, cut short if it is long.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text, QUOTE_LIMIT))
}

/// A count with its noun: `1 shot`, `2 shots`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// Turns what an East Asian keyboard types, and dashes, into the ASCII that was meant.
pub fn full_width_and_dashes_to_ascii(text: &str) -> String {
    let narrow = |character: char| match character {
        // The full-width forms are in ASCII's own order.
        '！'..='～' => {
            char::from_u32(character as u32 - '！' as u32 + '!' as u32).unwrap_or(character)
        }
        '、' => ',',
        // The range holds the typeset hyphens and dashes, among them the en and em dash.
        'ー' | '−' | '\u{2010}'..='\u{2015}' => '-',
        '\u{3000}' => ' ',
        _ => character,
    };
    text.chars().map(narrow).collect()
}

/// Whether two texts differ in no more than ASCII letter case and spacing.
pub fn alike(one: &str, other: &str) -> bool {
    let plain = |text: &str| text.replace(char::is_whitespace, "").to_ascii_lowercase();
    plain(one) == plain(other)
}
