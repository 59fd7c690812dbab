//! The one rule for showing something of each player's: side by side if that fits, or else stacked.

use super::block::{self, Block};
use crate::player::Player;

/// The space between the players' columns.
const GAP: usize = 4;

/// A column any narrower couldn't hold a title.
const MIN_COLUMN_WIDTH: usize = 28;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrangement {
    SideBySide,
    Stacked,
}

/// A window's width, shared between the players whose waters are shown.
#[derive(Clone, Copy)]
pub struct Columns<'a> {
    owners: &'a [Player],
    window_width: usize,
    column_width: usize,
}

impl<'a> Columns<'a> {
    /// Gives each player half of the window.
    pub fn new(owners: &'a [Player], window_width: usize) -> Self {
        let column_width = window_width.saturating_sub(GAP) / 2;
        Self {
            owners,
            window_width,
            column_width,
        }
    }

    /// Makes the columns no wider than this, so that a wide window leaves no gulf between them.
    pub fn at_most(self, width: usize) -> Self {
        let column_width = self.column_width.min(width);
        Self {
            column_width,
            ..self
        }
    }

    /// Whether only one player's waters are shown.
    pub fn is_lone(self) -> bool {
        self.owners.len() == 1
    }

    /// How blocks of this width must stand. A lone block counts as stacked.
    pub fn arrangement_for(self, width: usize) -> Arrangement {
        if !self.is_lone() && width.max(MIN_COLUMN_WIDTH) <= self.column_width {
            Arrangement::SideBySide
        } else {
            Arrangement::Stacked
        }
    }

    /// How close-ups must stand. They are cut to their columns, so any column will do.
    pub fn arrangement_for_close_ups(self) -> Arrangement {
        self.arrangement_for(MIN_COLUMN_WIDTH)
    }

    /// The width that each block may take.
    pub fn room(self, arrangement: Arrangement) -> usize {
        match arrangement {
            Arrangement::SideBySide => self.column_width,
            Arrangement::Stacked => self.window_width,
        }
    }

    /// How many blocks stand one above the other.
    pub fn storeys(self, arrangement: Arrangement) -> usize {
        match arrangement {
            Arrangement::SideBySide => 1,
            Arrangement::Stacked => self.owners.len(),
        }
    }

    /// Joins the players' blocks. Side by side, Player 1 is on the left.
    pub fn join(self, arrangement: Arrangement, block: impl Fn(Player) -> Block) -> Block {
        match arrangement {
            Arrangement::SideBySide => block::side_by_side(
                block(Player::One),
                block(Player::Two),
                self.column_width + GAP,
            ),
            Arrangement::Stacked => self.owners.iter().flat_map(|&owner| block(owner)).collect(),
        }
    }
}
