//! The room that the usual sentences of a stage need.
//!
//! A layout must leave this room, so that the screen keeps its form. The room depends only on the
//! window, the rules, the names and whether a fleet is shown. A rare sentence that needs more can
//! still change the form while it shows: see `fits` in `page.rs`.

use super::block::{lines_for, width};
use crate::battleship::rules::{ShotRule, Sight};
use crate::player::Player;
use crate::terminal::{PANEL_WIDTH, USUAL_WIDTH};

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
        // Count a narrow window as 80 wide. It needn't keep its form, and room for every sentence
        // that might wrap in it would leave too little for the maps.
        let lines = |width| lines_for(width, window_width.max(USUAL_WIDTH));
        let [one, two] = Player::BOTH.map(|player| width(&sight.names[player]));
        let (name, rule) = (one.max(two), sight.rules.shots);
        let (sentences, prompt) = match sight.viewer {
            // The prompts under a fleet fit one line of the usual window, so that is their length.
            Some(_) => (vec![name + PLACED, name + PLACE_NEXT], USUAL_WIDTH),
            None => (battle(name, rule), one + two + LONGEST_PROMPT),
        };
        let in_one_line = sentences.iter().sum::<usize>() + sentences.len() - 1;
        let busiest = match sight.viewer {
            // A hidden game's size is told earlier, at the pause.
            Some(_) if sight.rules.hidden => in_one_line.max(HINT + name + PLACE_FIRST),
            Some(_) => in_one_line.max(SIZE_DRAWN + HINT + name + PLACE_FIRST),
            // Under whole 10x10 maps, a panel has one line for the sentences and one for the prompt.
            // So neither counts as longer than `PANEL_WIDTH`, even with the widest names.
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
    // `results::salvo` cuts a long name to fit a panel's line, so that is a salvo's length.
    // It never cuts a short name, which can make the longest sentence 141 columns, one too many.
    let salvo = rule.has_salvos().then_some(PANEL_WIDTH);
    let mut sentences = vec![salvo.unwrap_or(name + SHOT)];
    sentences.extend(rule.hit_earns_a_turn().then_some(name + FIRES_AGAIN));
    sentences
}
