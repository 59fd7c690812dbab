//! The ways to lay out a screen, best first. `page` draws the first that fits the window.

use Maps::{CloseUps, Whole};
use Sentences::{Apart, Latest, Together};
use Tables::{Above, Beside, Listed, Packed, ShipsBeside};

#[derive(Clone, Copy)]
pub struct Layout {
    pub maps: Maps,
    /// Where the tables may stand. The place that leaves the most of the maps in view is taken.
    pub tables: &'static [Tables],
    pub sentences: Sentences,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Maps {
    Whole,
    /// Close-ups of at least this many rows. The whole maps are printed above them.
    CloseUps(usize),
}

/// Where the ships' states and the players' figures stand.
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sentences {
    /// Each has its own line.
    Apart,
    /// They share a line wherever that saves one.
    Together,
    /// They are one paragraph, and the note about close-ups and news already shown may scroll away.
    Latest,
}

/// The cells in the longest ship. A close-up with fewer rows or columns can't hold it.
pub const LONGEST_SHIP: usize = 5;

/// Room for the longest ship, and the water at each of its ends.
const AMPLE_ROWS: usize = LONGEST_SHIP + 2;

pub const IN_A_WINDOW: &[Layout] = &[
    ROOMY,
    layout(Whole, &[Packed, Beside], Apart),
    layout(Whole, &[Packed, Beside], Together),
    layout(CloseUps(AMPLE_ROWS), &[Packed, Beside], Apart),
    layout(CloseUps(LONGEST_SHIP), &[Packed, Beside], Apart),
    layout(CloseUps(LONGEST_SHIP), &[Packed, Beside], Together),
    layout(CloseUps(LONGEST_SHIP), &[ShipsBeside], Together),
    layout(CloseUps(1), &[Packed, ShipsBeside], Latest),
];

/// A pipe often ends in a window, so it is worth fitting the usual one where that is easy.
pub const IN_A_PIPE: &[Layout] = &[ROOMY, layout(Whole, &[Packed], Apart)];

/// The best layout, and so also the one for a pipe where none fits.
pub const ROOMY: Layout = layout(Whole, &[Listed], Apart);

/// For a window in which none fits: the target and the results come last.
pub const CRAMPED: Layout = layout(CloseUps(1), &[Above], Latest);

const fn layout(maps: Maps, tables: &'static [Tables], sentences: Sentences) -> Layout {
    Layout {
        maps,
        tables,
        sentences,
    }
}
