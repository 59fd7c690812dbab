//! The two players, and a container for what each of them has.

use std::ops::{Index, IndexMut};
use std::str::FromStr;

use anyhow::{Context, Error, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    /// The default starts both games, unless `--first` or a rematch says otherwise.
    #[default]
    One,
    Two,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn numbered(number: usize) -> Result<Self> {
        let player = Self::BOTH
            .into_iter()
            .find(|player| player.number() == number);
        player.context("It must be 1 or 2.")
    }
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::numbered(text.parse().unwrap_or(0))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PerPlayer<T>([T; 2]);

impl<T> PerPlayer<T> {
    pub fn new(one: T, two: T) -> Self {
        Self([one, two])
    }

    pub fn from_fn(make: impl FnMut(Player) -> T) -> Self {
        Self(Player::BOTH.map(make))
    }
}

impl<T> Index<Player> for PerPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> IndexMut<Player> for PerPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}
