//! The house rules: what can differ from one game to the next.

use std::{fmt, str::FromStr};

use anyhow::{Context, Error, Result};
use rand::{Rng, RngExt};

use super::cell::Size;
use super::ship::FLEET;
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

impl ShotRule {
    /// Every rule. The parser, its refusal, `custom` and the help are made from this.
    pub const ALL: [Self; 3] = [Self::One, Self::Again, Self::Salvo];

    /// How many shots a turn has, for a player with this many ships afloat.
    pub fn shots_per_turn(self, afloat: usize) -> usize {
        match self {
            Self::One | Self::Again => 1,
            Self::Salvo => afloat,
        }
    }

    /// Whether a turn may have several shots.
    pub fn has_salvos(self) -> bool {
        self.shots_per_turn(FLEET.len()) > 1
    }

    pub fn hit_earns_a_turn(self) -> bool {
        match self {
            Self::One | Self::Salvo => false,
            Self::Again => true,
        }
    }

    /// All the rules' words: `one, again or salvo`.
    pub fn choices() -> String {
        let [others @ .., last] = Self::ALL.map(|rule| rule.to_string());
        format!("{} or {last}", others.join(", "))
    }

    /// A line for each rule, with its word and what it means, indented this far.
    pub fn help(indent: usize) -> String {
        let line = |rule: Self| {
            let meaning = match rule {
                Self::One => "one shot each turn",
                Self::Again => "a hit earns another shot",
                Self::Salvo => "one shot for each of your ships afloat",
            };
            format!("{:indent$}{rule:7}{meaning}", "")
        };
        Self::ALL.map(line).join("\n")
    }
}

impl FromStr for ShotRule {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let word = word.trim().to_lowercase();
        let rule = Self::ALL.into_iter().find(|rule| rule.to_string() == word);
        rule.with_context(|| format!("The shot rule must be {}.", Self::choices()))
    }
}

impl fmt::Display for ShotRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::One => "one",
            Self::Again => "again",
            Self::Salvo => "salvo",
        })
    }
}
