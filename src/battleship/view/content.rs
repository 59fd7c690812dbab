//! What a screen is about and what it must say, whatever the window.

use std::slice;

use super::block::{Block, clip, width};
use super::{paint, results};
use crate::battleship::rules::{Cell, FLEET, Sight, Stage, Waters};
use crate::player::{PerPlayer, Player};
use crate::terminal::Medium;
use crate::text::{counted, printable};

/// The most that follows a name in a map's title.
const LONGEST_TITLE_ENDING: &str = "'s fleet << TARGET: 6 shots";

/// A name that follows its own result is cut to this, so that the two share a panel's one line.
const REPEATED_NAME_WIDTH: usize = 32;

/// What the player has asked to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    #[default]
    Turn,
    /// `map`. With `--words`, it says more than a turn does.
    Map,
    /// `map K20`.
    Around(Cell),
}

/// What the dialogue adds to a screen.
#[derive(Clone, Copy, Default)]
pub struct Dialogue<'a> {
    /// What has happened since the screen of the last move.
    pub news: &'a [String],
    /// What is said about the player's last line.
    pub reply: &'a [String],
    /// The line that will follow the screen. It isn't drawn, but room is left for it.
    pub prompt: &'a str,
    /// Whether an earlier screen has listed the last salvo's shots, which is done only once.
    pub has_told_shots: bool,
    /// The cells of a salvo that have been named so far.
    pub named: &'a [Cell],
}

pub struct Content {
    /// Whose waters are shown. The ones in play come last.
    pub owners: Vec<Player>,
    /// The middle of each close-up. Without one, it starts at `A1`.
    pub centres: PerPlayer<Option<Cell>>,
    /// The cells in each player's waters that a salvo is aimed at.
    pub aimed_at: PerPlayer<Vec<Cell>>,
    /// The sentence for each shot of a salvo, where `results` sums them up in one.
    pub each_shot: Block,
    pub news: Block,
    pub results: Block,
    /// What to place next, who fires again, or how the game ended.
    pub closing: Block,
    pub reply: Block,
    pub close_up_note: String,
}

impl Content {
    pub fn new(sight: &Sight, detail: Detail, dialogue: Dialogue, medium: Medium) -> Self {
        let in_play = in_play(sight);
        let mut centres = PerPlayer::from_fn(|owner| centre(&sight.waters[owner]));
        let mut aimed_at = PerPlayer::default();
        if medium.window_width().is_some() && sight.viewer.is_none() {
            aimed_at[in_play] = dialogue.named.to_vec();
            centres[in_play] = dialogue.named.last().copied().or(centres[in_play]);
        }
        if let Detail::Around(cell) = detail {
            centres[in_play] = Some(cell);
        }
        // A player's last ship hands over at once, so the next player's first screen shows it.
        let other_is_fresh =
            sight.waters[in_play].ships.is_empty() && centres[in_play.other()].is_some();
        let owners = match sight.viewer {
            Some(viewer) if !other_is_fresh => vec![viewer],
            _ => vec![in_play.other(), in_play],
        };
        let safe = |sentences: &[String]| sentences.iter().map(|text| printable(text)).collect();
        let (mut each_shot, results) = results(sight, medium);
        if dialogue.has_told_shots {
            each_shot.clear();
        }
        Self {
            centres,
            aimed_at,
            each_shot,
            news: safe(dialogue.news),
            results,
            closing: closing(sight, medium),
            reply: safe(dialogue.reply),
            close_up_note: close_up_note(sight, &owners),
            owners,
        }
    }

    /// The sentences that stand under the maps for as long as this scene lasts, in order.
    pub fn sentences(&self) -> Block {
        [&self.news[..], &self.results, &self.closing].concat()
    }
}

/// The line above a map, with the name cut to fit `room`.
pub fn title(sight: &Sight, owner: Player, room: usize, color: bool) -> String {
    let is_target = sight.viewer.is_none() && sight.stage == Stage::Firing(owner.other());
    let mut ending = "'s fleet".to_owned();
    if is_target {
        ending += " << TARGET";
        let has_room = room >= "Player 1".len() + LONGEST_TITLE_ENDING.len();
        if sight.rules.shots.has_salvos() && has_room {
            ending += &format!(": {}", counted(sight.shots_due, "shot"));
        }
    }
    let title = clip(&sight.names[owner], room.saturating_sub(ending.len())) + &ending;
    paint::styled(title, paint::TARGET, color && is_target)
}

/// The most columns that a title of this game can take.
pub fn widest_title(sight: &Sight) -> usize {
    let [one, two] = Player::BOTH.map(|player| width(&sight.names[player]));
    one.max(two) + LONGEST_TITLE_ENDING.len()
}

/// The line above a table of ships that doesn't stand under its own map.
pub fn table_title(sight: &Sight, owner: Player, room: usize) -> String {
    let ending = "'s ships";
    clip(&sight.names[owner], room.saturating_sub(ending.len())) + ending
}

fn close_up_note(sight: &Sight, owners: &[Player]) -> String {
    let size = sight.rules.size;
    let note = match owners {
        [_] => format!("Close-up: the whole {size}x{size} map is above."),
        _ => format!("Close-ups: the whole {size}x{size} maps are above."),
    };
    let example = if size.get() >= 20 { "K20" } else { "J10" };
    match sight.stage {
        Stage::Won(_) => note,
        _ => format!("{note} Type map {example} to look elsewhere."),
    }
}

/// Whose waters matter most: the viewer's own, or else the target, or the loser's.
pub fn in_play(sight: &Sight) -> Player {
    sight.viewer.unwrap_or(match sight.stage {
        Stage::Placing(player, _) => player,
        Stage::Firing(player) | Stage::Won(player) => player.other(),
    })
}

/// The cell for a close-up's middle: the latest shot, or else the last ship that may be seen.
fn centre(waters: &Waters) -> Option<Cell> {
    waters.latest_shot.or_else(|| {
        let cells = waters.ships.last()?.berth?.cells();
        Some(cells[cells.len() / 2])
    })
}

/// The sentences about the last turn that stand above the screen, and those that stand in it.
fn results(sight: &Sight, medium: Medium) -> (Block, Block) {
    let (Some((by, shots)), None) = (sight.last_turn, sight.viewer) else {
        return (Block::new(), Block::new());
    };
    let name = &sight.names[by];
    let styled =
        |sentence, shots| paint::styled(sentence, paint::style_of(shots), medium.has_color());
    let each_shot = shots
        .iter()
        .map(|shot| styled(results::shot(name, shot), slice::from_ref(shot)));
    let each_shot = each_shot.collect();
    match medium.window_width() {
        Some(width) if shots.len() > 1 => {
            let salvo = results::salvo(name, shots, width);
            (each_shot, vec![styled(salvo, shots)])
        }
        _ => (Block::new(), each_shot),
    }
}

fn closing(sight: &Sight, medium: Medium) -> Block {
    let has_just_fired = |player| sight.last_turn.is_some_and(|(by, _)| by == player);
    match sight.stage {
        Stage::Placing(player, ship) if sight.viewer == Some(player) => {
            let (name, length) = (&sight.names[player], ship.length());
            let (number, count) = (sight.waters[player].ships.len() + 1, FLEET.len());
            vec![format!(
                "{name}, place your {ship}: {length} cells, ship {number} of {count}."
            )]
        }
        Stage::Won(winner) => {
            let resigns = sight
                .resigned
                .map(|loser| format!("{} resigns.", &sight.names[loser]));
            let wins = format!("{} wins!", &sight.names[winner]);
            let wins = paint::styled(wins, paint::WIN, medium.has_color());
            resigns.into_iter().chain([wins]).collect()
        }
        Stage::Firing(player) if sight.viewer.is_none() && has_just_fired(player) => {
            let name = &sight.names[player];
            let name = match medium.window_width() {
                Some(_) => clip(name, REPEATED_NAME_WIDTH),
                None => name.to_owned(),
            };
            vec![format!("{name} fires again.")]
        }
        Stage::Placing(..) | Stage::Firing(_) => Block::new(),
    }
}
