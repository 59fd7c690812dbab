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

impl Entry {
    pub fn parse(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "1" | "coins" => Some(Self::Coins),
            "2" | "new" | "battleship" => Some(Self::New),
            "3" | "load" => Some(Self::Load),
            "4" | "custom" => Some(Self::Custom),
            "5" | "replay" => Some(Self::Replay),
            "q" | "quit" => Some(Self::Quit),
            _ => None,
        }
    }
}
