//! The menu's entries, most of which are also the command line's words.

use crate::text::alike;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Coins,
    New,
    Load,
    Custom,
    Replay,
    Hidden,
    Names,
    Rematch,
    Quit,
}

pub struct Row {
    pub entry: Entry,
    pub key: &'static str,
    /// The words that choose it. Help shows the first.
    pub words: &'static [&'static str],
    pub label: &'static str,
    pub help: &'static str,
    /// Whether the command line refuses it, because it means nothing to a run of one entry.
    pub menu_only: bool,
}

/// Every entry, in order. The menu, its help, `--help` and both parsers are made from this.
pub const TABLE: &[Row] = &[
    Row {
        entry: Entry::Coins,
        key: "1",
        words: &["coins"],
        label: "Coin stack",
        help: "take coins in turn until none is left",
        menu_only: false,
    },
    Row {
        entry: Entry::New,
        key: "2",
        words: &["new", "battleship"],
        label: "Battleship: new game",
        help: "Battleship: place six ships, then fire in turn",
        menu_only: false,
    },
    Row {
        entry: Entry::Load,
        key: "3",
        words: &["load", "resume", "continue"],
        label: "Battleship: load game",
        help: "go on with the saved game from its last move",
        menu_only: false,
    },
    Row {
        entry: Entry::Custom,
        key: "4",
        words: &["custom"],
        label: "Battleship: custom game",
        help: "choose size, hidden fleets, shots and names",
        menu_only: false,
    },
    Row {
        entry: Entry::Replay,
        key: "5",
        words: &["replay"],
        label: "Battleship: replay",
        help: "step through the saved game",
        menu_only: false,
    },
    Row {
        entry: Entry::Hidden,
        key: "6",
        words: &["hidden"],
        label: "Battleship: hidden fleets, as in the board game",
        help: "place in secret, then guess where to fire",
        menu_only: false,
    },
    Row {
        entry: Entry::Names,
        key: "7",
        words: &["names"],
        label: "Names",
        help: "say what the two of you are called",
        menu_only: true,
    },
    Row {
        entry: Entry::Rematch,
        key: "r",
        words: &["rematch"],
        label: "Rematch",
        help: "the last game again, the other player starting",
        menu_only: true,
    },
    Row {
        entry: Entry::Quit,
        key: "q",
        words: &["quit"],
        label: "Quit",
        help: "leave Hotseat",
        menu_only: false,
    },
];

/// Like `find`, but the row also answers to its label, or to a phrase of it such as `load game`.
pub fn find_in_menu(line: &str) -> Option<&'static Row> {
    // The menu shows each key as `1)`.
    let line = line.trim_end_matches([')', '.']);
    let has_label = |row: &&Row| {
        let after_colon = row.label.rsplit(':').next();
        let phrases = row.label.split([':', ',']);
        phrases
            .chain(after_colon)
            .chain([row.label])
            .any(|phrase| alike(phrase, line))
    };
    find(line).or_else(|| TABLE.iter().find(has_label))
}

/// The row that answers to this key or word.
pub fn find(word: &str) -> Option<&'static Row> {
    let word = word.to_lowercase();
    TABLE
        .iter()
        .find(|row| row.key == word || row.words.contains(&word.as_str()))
}
