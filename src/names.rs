//! What the players are called. A `Names` is always safe to print.

use std::{error::Error, fmt, ops::Index, str::FromStr};

use crate::player::{PerPlayer, Player};
use crate::text;

const LONGEST: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(PerPlayer<String>);

impl Names {
    pub fn new(one: &str, two: &str) -> Result<Self, BadNames> {
        let (one, two) = (checked(one)?, checked(two)?);
        if one.to_lowercase() == two.to_lowercase() {
            return Err(BadNames::Same);
        }
        Ok(Self(PerPlayer::new(one, two)))
    }
}

fn checked(name: &str) -> Result<String, BadNames> {
    let name = name.trim();
    if !(1..=LONGEST).contains(&name.chars().count()) {
        return Err(BadNames::Length);
    }
    // The replacement character marks bytes that were not UTF-8.
    if name.contains(text::is_control) || name.contains(char::REPLACEMENT_CHARACTER) {
        return Err(BadNames::NotText);
    }
    Ok(name.to_owned())
}

impl Default for Names {
    fn default() -> Self {
        Self(PerPlayer::from_fn(|player| {
            format!("Player {}", player.number())
        }))
    }
}

impl FromStr for Names {
    type Err = BadNames;

    fn from_str(text: &str) -> Result<Self, BadNames> {
        match text.split_once(',') {
            Some((one, two)) if !two.contains(',') => Self::new(one, two),
            _ => Err(BadNames::NotTwo),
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

#[derive(Debug, PartialEq, Eq)]
pub enum BadNames {
    NotTwo,
    Length,
    NotText,
    Same,
}

impl fmt::Display for BadNames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotTwo => write!(f, "Give two names with a comma between, like Ann,Bo."),
            Self::Length => write!(f, "Each name must have 1 to {LONGEST} characters."),
            Self::NotText => write!(f, "A name must be UTF-8 text with no control characters."),
            Self::Same => write!(f, "The two names must be different."),
        }
    }
}

impl Error for BadNames {}
