//! Whole numbers that carry their limits in their type.

use std::{fmt, str::FromStr};

use anyhow::{Error, Result, anyhow};

/// A whole number from `MIN` to `MAX`. A `Bounded<10, 50>` can't hold 9 or 51.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounded<const MIN: usize, const MAX: usize>(usize);

impl<const MIN: usize, const MAX: usize> Bounded<MIN, MAX> {
    pub const MIN: Self = Self(MIN);
    pub const MAX: Self = Self(MAX);

    pub fn new(number: usize) -> Result<Self> {
        if (MIN..=MAX).contains(&number) {
            Ok(Self(number))
        } else {
            Err(Self::out_of_range())
        }
    }

    /// This number if it is in range, or else the limit nearest to it.
    pub fn nearest(number: usize) -> Self {
        Self(number.clamp(MIN, MAX))
    }

    pub const fn get(self) -> usize {
        self.0
    }

    fn out_of_range() -> Error {
        anyhow!("It must be a whole number from {MIN} to {MAX}.")
    }
}

impl<const MIN: usize, const MAX: usize> FromStr for Bounded<MIN, MAX> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(text.parse().map_err(|_| Self::out_of_range())?)
    }
}

impl<const MIN: usize, const MAX: usize> fmt::Display for Bounded<MIN, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
