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

impl FromStr for Names {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once(',') {
            Some((one, two)) if !two.contains(',') => Self::new(one, two),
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
