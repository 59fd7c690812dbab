//! The room that the usual sentences of a stage need.
//!
//! A layout is chosen by this, and not by what happens to be said now, so that the screen keeps
//! its form. It depends only on the window, the rules, the names and whether a fleet is shown.

use super::block::{lines_for, width};
use super::layout::PANEL_WIDTH;
use crate::battleship::rules::{ShotRule, Sight};
use crate::player::Player;
use crate::terminal::USUAL_WIDTH;

// The columns that each sentence takes at its longest, without any name in it.
const SIZE_DRAWN: usize =
    "The size, 50x50, was drawn at random: a custom game lets you choose. ".len();
const HINT: usize =
    "Answer in one line (h B7 or B7-B8), or type auto, undo, save, quit or help. ".len();
const PLACE_FIRST: usize = ", place your Patrol Boat: 2 cells, ship 1 of 6.".len();
const PLACE_NEXT: usize = ", place your Aircraft Carrier: 5 cells, ship 2 of 6.".len();
const PLACED: usize = "'s Aircraft Carrier is placed at AB31, horizontal.".len();
const SHOT: usize = " fires at AB31: hit, Aircraft Carrier sunk!".len();
const FIRES_AGAIN: usize = " fires again.".len();
/// Room is left for both names with it, since the question about a takeback has both.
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
        let (name, rule) = (one.max(two), sight.rules.shots);
        let (sentences, prompt) = match sight.viewer {
            Some(_) => (vec![name + PLACED, name + PLACE_NEXT], USUAL_WIDTH),
            None => (battle(name, rule), one + two + LONGEST_PROMPT),
        };
        let in_one_line = sentences.iter().sum::<usize>() + sentences.len() - 1;
        let busiest = match sight.viewer {
            // A hidden game's size is told earlier, at the pause.
            Some(_) if sight.rules.hidden => in_one_line.max(HINT + name + PLACE_FIRST),
            Some(_) => in_one_line.max(SIZE_DRAWN + HINT + name + PLACE_FIRST),
            // Not even the widest names may cost a 10x10 battle in a panel its whole maps.
            None => in_one_line.min(PANEL_WIDTH),
        };
        let prompt = lines(prompt.min(PANEL_WIDTH));
        let with_reply = sentences.into_iter().map(lines).sum::<usize>() + 1;
        Self {
            apart: with_reply.max(lines(busiest)) + prompt,
            together: lines(busiest) + prompt,
        }
    }
}

/// The widths of the sentences that report a turn.
fn battle(name: usize, rule: ShotRule) -> Vec<usize> {
    let salvo = rule.has_salvos().then_some(PANEL_WIDTH);
    let mut sentences = vec![salvo.unwrap_or(name + SHOT)];
    sentences.extend(rule.hit_earns_a_turn().then_some(name + FIRES_AGAIN));
    sentences
}
