//! Arranges maps and tables to fit the window.

use super::columns::{GAP, beside, clip, width};
use super::map::{Layout, is_large};
use super::{Look, status};
use crate::battleship::rules::{Shot, ShotRule, Sight, Size, Stage};
use crate::player::Player;

const FLEET: &str = "'s fleet";
const TARGET: &str = " << TARGET";
const ABOVE: &str = "Above: ";

// Bytes enough for most cases, so that the text isn't copied as it grows.
const ROOM_FOR_A_SCREEN: usize = 8192;
const ROOM_FOR_A_TABLE: usize = 256;

pub fn fleet(sight: &Sight, owner: Player, look: Look) -> String {
    let layout = Layout::fitting(sight.rules.size, look.width);
    let mut out = "\n".to_owned() + &caption(&sight.names[owner], "", look.width);
    draw_map(&mut out, sight, owner, layout, look);
    out
}

pub fn battle(sight: &Sight, look: Look) -> String {
    let half = Some(look.width.saturating_sub(GAP) / 2).filter(|&half| half >= status::NARROWEST);
    let mut out = String::with_capacity(ROOM_FOR_A_SCREEN);
    match half.map(|half| (half, Layout::fitting(sight.rules.size, half))) {
        Some((half, layout)) if layout.width() <= half => {
            side_by_side(&mut out, sight, layout, half, look)
        }
        _ => stacked(&mut out, sight, half, look),
    }
    out
}

fn side_by_side(out: &mut String, sight: &Sight, layout: Layout, half: usize, look: Look) {
    let longest_name = width(&sight.names[Player::One]).max(width(&sight.names[Player::Two]));
    let wanted = (longest_name + FLEET.len() + TARGET.len()).max(status::WIDEST);
    let column = layout.width().max(wanted).min(half);
    let panels = Player::BOTH.map(|owner| {
        let mut panel = title(sight, owner, column);
        draw_map(&mut panel, sight, owner, layout, look);
        // The top of a large map has scrolled away, and its title with it.
        if is_large(sight.rules.size) {
            panel += &title(sight, owner, column);
        }
        draw_table(&mut panel, sight, owner, column);
        panel
    });
    out.push('\n');
    beside(out, panels, column);
}

fn stacked(out: &mut String, sight: &Sight, half: Option<usize>, look: Look) {
    let layout = Layout::fitting(sight.rules.size, look.width);
    let last = target(sight).unwrap_or(Player::Two);
    for owner in [last.other(), last] {
        out.push('\n');
        out.push_str(&title(sight, owner, look.width));
        draw_map(out, sight, owner, layout, look);
    }
    if is_large(sight.rules.size) {
        out.push_str(ABOVE);
        out.push_str(&title(sight, last, look.width.saturating_sub(ABOVE.len())));
    } else {
        out.push('\n');
    }
    let column = half.map_or(look.width, |half| half.min(status::WIDEST));
    let tables = Player::BOTH.map(|owner| {
        let mut table = String::with_capacity(ROOM_FOR_A_TABLE);
        table.extend([&clip(&sight.names[owner], column), "\n"]);
        draw_table(&mut table, sight, owner, column);
        table
    });
    match half {
        Some(_) => beside(out, tables, column),
        None => out.extend(tables),
    }
}

/// Whose waters the next shot lands in.
fn target(sight: &Sight) -> Option<Player> {
    match sight.stage {
        Stage::Firing(player) => Some(player.other()),
        Stage::Placing(..) | Stage::Won(_) => None,
    }
}

fn title(sight: &Sight, owner: Player, room: usize) -> String {
    let arrow = if target(sight) == Some(owner) {
        TARGET
    } else {
        ""
    };
    caption(&sight.names[owner], arrow, room)
}

fn caption(name: &str, arrow: &str, room: usize) -> String {
    let name = clip(name, room.saturating_sub(FLEET.len() + arrow.len()));
    [&name, FLEET, arrow, "\n"].concat()
}

fn draw_map(out: &mut String, sight: &Sight, owner: Player, layout: Layout, look: Look) {
    let landed_here = sight.last_shots.iter().all(|shot| shot.by != owner);
    let highlighted: &[Shot] = if landed_here { sight.last_shots } else { &[] };
    layout.draw(out, &sight.grids[owner], look.color.then_some(highlighted));
}

fn draw_table(out: &mut String, sight: &Sight, owner: Player, room: usize) {
    // Only a 10x10 map with a single result leaves six lines for the ships in a 24-line window.
    let packed = sight.rules.size != Size::MIN || sight.rules.shots == ShotRule::Salvo;
    status::table(
        out,
        &sight.grids[owner],
        &sight.grids[owner.other()],
        room,
        packed,
    );
}
