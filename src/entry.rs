//! The menu's entries, which are also the command line's words.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Coins,
    New,
    Load,
    Custom,
    Replay,
    Quit,
}

pub struct Row {
    pub entry: Entry,
    pub key: &'static str,
    /// The first is the one that help shows.
    pub words: &'static [&'static str],
    pub label: &'static str,
    pub help: &'static str,
    /// Its line in `--help`, if it has one.
    pub usage: Option<&'static str>,
}

/// The menu, its help, `--help` and both parsers are all made from this.
pub const TABLE: &[Row] = &[
    Row {
        entry: Entry::Coins,
        key: "1",
        words: &["coins"],
        label: "Coin stack",
        help: "take coins in turn until none is left",
        usage: Some("Take 1 to 3 of 21 coins in turn; the last coin wins"),
    },
    Row {
        entry: Entry::New,
        key: "2",
        words: &["new", "battleship"],
        label: "Battleship: new game",
        help: "place six ships each, then fire in turn",
        usage: Some("Start Battleship: place six ships each, then fire in turn"),
    },
    Row {
        entry: Entry::Load,
        key: "3",
        words: &["load"],
        label: "Battleship: load game",
        help: "go on with the saved game from its last move",
        usage: Some("Go on with the saved Battleship game, from its last move"),
    },
    Row {
        entry: Entry::Custom,
        key: "4",
        words: &["custom"],
        label: "Battleship: custom game",
        help: "choose size, hidden fleets, shots and names",
        usage: Some("Choose the house rules, then start Battleship"),
    },
    Row {
        entry: Entry::Replay,
        key: "5",
        words: &["replay"],
        label: "Battleship: replay",
        help: "step through the saved game",
        usage: Some("Step through the saved Battleship game"),
    },
    Row {
        entry: Entry::Quit,
        key: "q",
        words: &["quit"],
        label: "Quit",
        help: "leave Hotseat",
        usage: None,
    },
];

impl Entry {
    pub fn parse(word: &str) -> Option<Self> {
        let word = word.to_lowercase();
        let answers = |row: &&Row| row.key == word || row.words.contains(&word.as_str());
        TABLE.iter().find(answers).map(|row| row.entry)
    }
}
