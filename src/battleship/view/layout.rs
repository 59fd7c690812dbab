//! The ways to lay out a screen, best first. `page` draws the first that fits the window.

use Maps::{CloseUps, Whole};
use Sentences::{Apart, Together};

use super::tables::Tables::{self, Above, Beside, Listed, Packed, ShipsBeside};
use crate::terminal::{PANEL_WIDTH, USUAL_HEIGHT, USUAL_WIDTH, Window};

#[derive(Clone, Copy)]
pub struct Layout {
    pub maps: Maps,
    /// Where the tables may stand. The place that leaves the most of the maps in view is taken.
    pub tables: &'static [Tables],
    pub sentences: Sentences,
}

impl Layout {
    /// Whether there is a note about close-ups that must stay in view. It may scroll away
    /// where the tables do.
    pub fn keeps_note_in_view(self) -> bool {
        self.maps != Whole && self.tables != [Above]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Maps {
    Whole,
    /// Close-ups of at least this many rows. The whole maps are printed above them.
    CloseUps(usize),
}

/// How much room is left for the usual sentences.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sentences {
    /// Each has its own line, and so has a reply.
    Apart,
    /// They share lines, and a reply takes their place.
    Together,
}

/// The cells in the longest ship. A close-up with fewer rows or columns can't hold it.
pub const LONGEST_SHIP: usize = 5;

/// Room for the longest ship, and the water at each of its ends.
const AMPLE_ROWS: usize = LONGEST_SHIP + 2;

/// Everything stays in view in a window at least as wide and as high as one of these.
const FULL_WINDOWS: [(usize, usize); 2] = [(USUAL_WIDTH, USUAL_HEIGHT), (PANEL_WIDTH, 14)];

/// The best layout. The whole maps above close-ups are drawn in it too.
pub const ROOMY: Layout = layout(Whole, &[Listed], Apart);

const IN_ANY_WINDOW: &[Layout] = &[
    ROOMY,
    layout(Whole, &[Packed, Beside], Apart),
    layout(Whole, &[Packed, Beside], Together),
    layout(CloseUps(AMPLE_ROWS), &[Packed, Beside], Apart),
    layout(CloseUps(LONGEST_SHIP), &[Packed, Beside], Apart),
    layout(CloseUps(LONGEST_SHIP), &[Packed, Beside], Together),
    layout(CloseUps(LONGEST_SHIP), &[ShipsBeside], Together),
];

/// A full window keeps its tables in view even at the cost of a useful close-up.
/// In a smaller one, the target matters more.
const ONLY_IN_A_FULL_WINDOW: &[Layout] = &[layout(CloseUps(1), &[Packed], Together)];

/// For a window in which none fits: the target and the results come last, and the rest may
/// scroll away.
const CRAMPED: Layout = layout(CloseUps(LONGEST_SHIP), &[Above], Together);

/// A pipe often ends in a window, so it is worth fitting the usual one where that is easy.
const IN_A_PIPE: &[Layout] = &[ROOMY, layout(Whole, &[Packed], Apart)];

/// The layouts to try in this window, and the one to draw if none of them fits.
pub fn choices(window: Window) -> (Vec<Layout>, Layout) {
    let holds = |(width, height)| window.width >= width && window.height >= Some(height);
    if window.height.is_none() {
        (IN_A_PIPE.to_vec(), ROOMY)
    } else if FULL_WINDOWS.into_iter().any(holds) {
        ([IN_ANY_WINDOW, ONLY_IN_A_FULL_WINDOW].concat(), CRAMPED)
    } else {
        (IN_ANY_WINDOW.to_vec(), CRAMPED)
    }
}

const fn layout(maps: Maps, tables: &'static [Tables], sentences: Sentences) -> Layout {
    Layout {
        maps,
        tables,
        sentences,
    }
}
