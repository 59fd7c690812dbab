//! What the players are called. A `Names` is always safe to print.

use std::{fmt, ops::Index, str::FromStr};

use anyhow::{Error, Result, bail, ensure};

use crate::player::{PerPlayer, Player};
use crate::text;

const LONGEST: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(PerPlayer<String>);

impl Names {
    pub fn new(one: &str, two: &str) -> Result<Self> {
        let (one, two) = (checked(one)?, checked(two)?);
        let differ = one.to_lowercase() != two.to_lowercase();
        ensure!(differ, "The two names must be different.");
        Ok(Self(PerPlayer::new(one, two)))
    }
}

fn checked(name: &str) -> Result<String> {
    let name = name.trim();
    if !(1..=LONGEST).contains(&name.chars().count()) {
        bail!("Each name must have 1 to {LONGEST} characters.");
    }
    // The replacement character marks bytes that were not UTF-8.
    if name.contains(text::is_control) || name.contains(char::REPLACEMENT_CHARACTER) {
        bail!("A name must be UTF-8 text with no control characters.");
    }
    Ok(name.to_owned())
}

impl Default for Names {
    fn default() -> Self {
        Self(PerPlayer::new("Player 1".to_owned(), "Player 2".to_owned()))
    }
}

/// Without the characters that draw nothing: joiners, fillers, selectors, tags and the like.
fn visible(name: &str) -> String {
    let is_blank = |character| {
        matches!(character,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}'
            | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
            | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}')
    };
    name.replace(is_blank, "").trim().to_owned()
}

/// Names as typed for a new game. Unlike those in a save, they must be told apart by eye.
impl FromStr for Names {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // An East Asian comma is part of a name if there is a plain one too.
        let commas: &[char] = if text.contains(',') {
            &[',']
        } else {
            &['，', '、']
        };
        let [one, two] = text.split(commas).collect::<Vec<_>>()[..] else {
            bail!("Give two names with a comma between, like Ann,Bo.");
        };
        let names = Self::new(one, two)?;
        let (one, two) = (visible(one), visible(two));
        ensure!(
            !one.is_empty() && !two.is_empty(),
            "Each name must have a visible character."
        );
        Self::new(&one, &two)?;
        Ok(names)
    }
}

impl Index<Player> for Names {
    type Output = str;

    fn index(&self, player: Player) -> &str {
        &self.0[player]
    }
}

impl fmt::Display for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", &self[Player::One], &self[Player::Two])
    }
}
