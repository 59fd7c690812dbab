//! The house rules: what can differ from one game to the next.

use std::{fmt, str::FromStr};

use anyhow::{Error, Result, bail};
use rand::{Rng, RngExt};

use super::cell::Size;
use crate::player::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub size: Size,
    pub hidden: bool,
    pub shots: ShotRule,
    /// Who fires first. Player 1 always places first.
    pub first: Player,
}

/// The rules that the players asked for. They left the rest open.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    pub size: Option<Size>,
    /// Whether `size` came from asking for a random one.
    pub size_was_drawn: bool,
    pub hidden: bool,
    pub shots: Option<ShotRule>,
    pub first: Option<Player>,
}

impl Setup {
    /// The map's size, unless that is left to chance.
    pub fn known_size(self) -> Option<Size> {
        // A fleet hidden on a large map takes too long to find.
        self.size.or(self.hidden.then_some(Size::MIN))
    }

    /// Fills in what was left open, with a random size and otherwise the defaults.
    pub fn complete(self, rng: &mut impl Rng) -> Rules {
        Rules {
            size: self.known_size().unwrap_or_else(|| random_size(rng)),
            hidden: self.hidden,
            shots: self.shots.unwrap_or_default(),
            first: self.first.unwrap_or_default(),
        }
    }

    /// Whether these rules are all that was asked for.
    pub fn allows(self, rules: Rules) -> bool {
        self.size.is_none_or(|size| size == rules.size)
            && self.shots.is_none_or(|shots| shots == rules.shots)
            && self.first.is_none_or(|first| first == rules.first)
            && (rules.hidden || !self.hidden)
    }
}

/// Any size, each as likely as another.
pub fn random_size(rng: &mut impl Rng) -> Size {
    Size::nearest(rng.random_range(Size::MIN.get()..=Size::MAX.get()))
}

impl From<Rules> for Setup {
    fn from(rules: Rules) -> Self {
        Self {
            size: Some(rules.size),
            size_was_drawn: false,
            hidden: rules.hidden,
            shots: Some(rules.shots),
            first: Some(rules.first),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ShotRule {
    #[default]
    One,
    Again,
    Salvo,
}

impl FromStr for ShotRule {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        match word.trim().to_lowercase().as_str() {
            "one" => Ok(Self::One),
            "again" => Ok(Self::Again),
            "salvo" => Ok(Self::Salvo),
            _ => bail!("The shot rule must be one, again or salvo."),
        }
    }
}

impl fmt::Display for ShotRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::One => "one",
            Self::Again => "again",
            Self::Salvo => "salvo",
        })
    }
}
