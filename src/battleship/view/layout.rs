//! Arranges maps and tables to fit the window.

use super::block::{Block, GAP, beside, clip, width};
use super::map::{Frame, is_large};
use super::status;
use crate::battleship::rules::{Sight, Stage};
use crate::player::Player;
use crate::terminal::Window;

const FLEET: &str = "'s fleet";
const TARGET: &str = " << TARGET";
const ABOVE: &str = "Above: ";

pub fn fleet(sight: &Sight, owner: Player, window: Window) -> Block {
    let frame = Frame::fitting(sight.rules.size, window.width);
    let heading = vec![String::new(), title(sight, owner, window.width)];
    [heading, frame.draw(sight, owner, window)].concat()
}

pub fn battle(sight: &Sight, window: Window) -> Block {
    let half = window.width.saturating_sub(GAP) / 2;
    let frame = Frame::fitting(sight.rules.size, half);
    if frame.width().max(status::NARROWEST) > half {
        return stacked(sight, half, window);
    }
    let longest_name = width(&sight.names[Player::One]).max(width(&sight.names[Player::Two]));
    let wanted = (longest_name + FLEET.len() + TARGET.len()).max(status::WIDEST);
    let column = frame.width().max(wanted).min(half);
    let panels = Player::BOTH.map(|owner| {
        let mut panel = vec![title(sight, owner, column)];
        panel.extend(frame.draw(sight, owner, window));
        // The top of a large map has scrolled away, and its title with it.
        if is_large(sight.rules.size) {
            panel.push(title(sight, owner, column));
        }
        [panel, status::table(sight, owner, column)].concat()
    });
    [vec![String::new()], beside(panels, column)].concat()
}

fn stacked(sight: &Sight, half: usize, window: Window) -> Block {
    let last = match sight.stage {
        Stage::Firing(player) => player.other(),
        Stage::Placing(..) | Stage::Won(_) => Player::Two,
    };
    let mut block = [last.other(), last]
        .map(|owner| fleet(sight, owner, window))
        .concat();
    block.push(if is_large(sight.rules.size) {
        ABOVE.to_owned() + &title(sight, last, window.width.saturating_sub(ABOVE.len()))
    } else {
        String::new()
    });
    let tables = |room| {
        Player::BOTH.map(|owner| {
            [
                vec![clip(&sight.names[owner], room)],
                status::table(sight, owner, room),
            ]
            .concat()
        })
    };
    block.extend(match half.min(status::WIDEST) {
        column @ status::NARROWEST.. => beside(tables(column), column),
        _ => tables(window.width).concat(),
    });
    block
}

fn title(sight: &Sight, owner: Player, room: usize) -> String {
    let is_target = sight.viewer.is_none() && sight.stage == Stage::Firing(owner.other());
    let rest = FLEET.to_owned() + if is_target { TARGET } else { "" };
    clip(&sight.names[owner], room.saturating_sub(rest.len())) + &rest
}
