//! The room that the usual sentences of a stage need.
//!
//! A layout is chosen by this, and not by what happens to be said now, so that the screen keeps
//! its form. It depends only on the window, the rules, the names and whether a fleet is shown.

use super::block::{lines_for, width};
use super::layout::PANEL_WIDTH;
use crate::battleship::rules::Sight;
use crate::player::Player;
use crate::terminal::USUAL_WIDTH;

// The columns that each sentence takes at its longest, without any name in it.
const SIZE_DRAWN: usize = 68;
const HINT: usize = 75;
const PLACE_FIRST: usize = ", place your Patrol Boat: 2 cells, ship 1 of 6.".len();
const PLACE_NEXT: usize = ", place your Aircraft Carrier: 5 cells, ship 2 of 6.".len();
const PLACED: usize = "'s Aircraft Carrier is placed at AB31, horizontal.".len();
const SHOT: usize = " fires at AB31: hit, Aircraft Carrier sunk!".len();
const FIRES_AGAIN: usize = " fires again.".len();
const LONGEST_PROMPT: usize = ", 1 more target after AB31 AB31 AB31 AB31 AB31: AB31".len();

/// The lines under the tables, the prompt's included.
#[derive(Clone, Copy)]
pub struct Usual {
    /// When each sentence has a line of its own, and one is spare for a reply.
    pub apart: usize,
    /// When they share lines, and a reply takes their place.
    pub together: usize,
}

impl Usual {
    pub fn new(sight: &Sight, window_width: usize) -> Self {
        // A narrow window has no lines to hold in reserve for all that might wrap in it.
        let lines = |width| lines_for(width, window_width.max(USUAL_WIDTH));
        let [one, two] = Player::BOTH.map(|player| width(&sight.names[player]));
        let name = one.max(two);
        let (sentences, busiest, prompt) = if sight.viewer.is_some() {
            // A hidden game's size is told earlier, at the pause.
            let size = if sight.rules.hidden {
                0
            } else {
                SIZE_DRAWN + 1
            };
            let first_ship = size + HINT + 1 + name + PLACE_FIRST;
            let later_ship = name + PLACED + 1 + name + PLACE_NEXT;
            let sentences = vec![name + PLACED, name + PLACE_NEXT];
            (sentences, first_ship.max(later_ship), USUAL_WIDTH)
        } else {
            let rule = sight.rules.shots;
            let result = if rule.has_salvos() {
                PANEL_WIDTH
            } else {
                name + SHOT
            };
            let mut sentences = vec![result];
            sentences.extend(rule.hit_earns_a_turn().then_some(name + FIRES_AGAIN));
            let in_one_line = sentences.iter().sum::<usize>() + sentences.len() - 1;
            // The question about a takeback has both names in it.
            let prompt = one + two + LONGEST_PROMPT;
            // Not even the widest names may cost a 10x10 battle in a panel its whole maps.
            (
                sentences,
                in_one_line.min(PANEL_WIDTH),
                prompt.min(PANEL_WIDTH),
            )
        };
        let with_reply = sentences.into_iter().map(lines).sum::<usize>() + 1;
        Self {
            apart: with_reply.max(lines(busiest)) + lines(prompt),
            together: lines(busiest) + lines(prompt),
        }
    }
}
