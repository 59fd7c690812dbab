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

    /// Like `new`, for a new game, whose names must also be told apart by eye.
    pub fn typed(one: &str, two: &str) -> Result<Self> {
        check_typed(one)?;
        check_typed(two)?;
        Self::new(&visible(one), &visible(two))?;
        Self::new(one, two)
    }
}

/// The name without the spaces around it, if it is one that any game may have.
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

/// The name without the characters that draw nothing: joiners, fillers, selectors, tags and the like.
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

/// Checks one name as typed for a new game. Unlike a name in a save, it must be visible.
pub fn check_typed(name: &str) -> Result<()> {
    let is_visible = !visible(&checked(name)?).is_empty();
    ensure!(is_visible, "Each name must have a visible character.");
    Ok(())
}

/// The names in a text such as `Ann,Bo`, `Ann and Bo` or `Ann & Bo`.
pub fn split(text: &str) -> Vec<String> {
    // Only the first kind of separator that is there counts, so `Mum and Dad,Tim` is two names.
    let commas: [&[char]; 3] = [&[','], &['，', '、'], &['،', '､']];
    let at = |separators: &[char]| text.split(separators).map(str::to_owned).collect();
    if let Some(commas) = commas.into_iter().find(|&commas| text.contains(commas)) {
        return at(commas);
    }
    let words: Vec<&str> = text.split(' ').collect();
    let is_and = |word: &&str| word.eq_ignore_ascii_case("and");
    if words.iter().any(is_and) {
        return words.split(is_and).map(|name| name.join(" ")).collect();
    }
    at(&['&', '＆'])
}

impl FromStr for Names {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match &split(text)[..] {
            [one, two] => Self::typed(one, two),
            _ => bail!("Give two names with a comma between, like Ann,Bo."),
        }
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
