//! Where the ships' states and the players' figures stand.

use super::block::Block;
use super::columns::Arrangement::{self, SideBySide};
use super::columns::Columns;
use super::{content, figures, ships};
use crate::battleship::rules::{FLEET, Sight};
use crate::player::{PerPlayer, Player};

/// The space between a map and the table beside it.
pub const GAP: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tables {
    /// Under the maps, with a line for each ship.
    Listed,
    /// Under the maps, with ships sharing lines.
    Packed,
    /// Each player's to the right of their map.
    Beside,
    /// The same, but with the figures under the maps, which saves a line.
    ShipsBeside,
    /// Before the close-ups, where they may scroll away.
    Above,
}

/// The lines of the tables, by where they stand in relation to the maps.
#[derive(Default)]
pub struct TableLines {
    pub above: Block,
    pub beside: PerPlayer<Block>,
    pub under: Block,
}

impl Tables {
    pub fn stand_beside(self) -> bool {
        matches!(self, Self::Beside | Self::ShipsBeside)
    }

    /// The width that these tables take from each map.
    pub fn side_width(self) -> usize {
        if self.stand_beside() {
            GAP + ships::NARROW_LIST_WIDTH
        } else {
            0
        }
    }

    /// Draws the tables for maps in this arrangement.
    pub fn draw(self, sight: &Sight, columns: Columns, maps: Arrangement) -> TableLines {
        let window_width = columns.room(Arrangement::Stacked);
        let wide_figures = Player::BOTH.map(|player| figures::wide(sight, player, window_width));
        let packed = |maps| {
            let table = |owner, room| ships::packed(sight, owner, room);
            [both(sight, columns, maps, table), wide_figures.concat()].concat()
        };
        let narrow_list = |owner| ships::narrow_list(sight, owner, &FLEET);
        let mut lines = TableLines::default();
        match self {
            Self::Listed => {
                let lists = both(sight, columns, maps, |owner, _| ships::list(sight, owner));
                lines.under = [lists, vec![String::new()], wide_figures.concat()].concat();
            }
            Self::Packed => lines.under = packed(maps),
            Self::Beside => {
                let table = |owner| [narrow_list(owner), figures::narrow(sight, owner)].concat();
                lines.beside = PerPlayer::from_fn(table);
            }
            Self::ShipsBeside => {
                lines.beside = PerPlayer::from_fn(narrow_list);
                lines.under = columns.join(maps, |player| figures::narrow_line(sight, player));
            }
            Self::Above => lines.above = packed(Arrangement::Stacked),
        }
        lines
    }
}

/// Joins the tables that `table` draws for each owner in a given width.
/// A table that isn't under its own map says whose it is.
fn both(
    sight: &Sight,
    columns: Columns,
    maps: Arrangement,
    table: impl Fn(Player, usize) -> Block,
) -> Block {
    // Every line of either player's table has this width.
    let width = table(Player::One, columns.room(SideBySide))[0].len();
    let arrangement = columns.arrangement_for(width);
    let room = columns.room(arrangement);
    let is_under_own_map = columns.is_lone() || (maps, arrangement) == (SideBySide, SideBySide);
    columns.join(arrangement, |owner| {
        let title = (!is_under_own_map).then(|| content::table_title(sight, owner, room));
        title.into_iter().chain(table(owner, room)).collect()
    })
}
