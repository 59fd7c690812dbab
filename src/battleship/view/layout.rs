//! Fits maps, tables and sentences to the window, so that its last screenful is enough to play from.

use super::block::{Block, GAP, beside, clip, height, run_together, width};
use super::content::Content;
use super::map::Frame;
use super::status;
use crate::battleship::rules::{ShotRule, Sight, Stage};
use crate::player::{PerPlayer, Player};
use crate::terminal::{USUAL_HEIGHT, USUAL_WIDTH, Window};
use crate::text::counted;

/// With fewer rows, a close-up can't hold the longest ship.
const ENOUGH_ROWS: usize = 5;

const TITLE_LINES: usize = 1;

/// With less room than this for each, maps don't stand side by side.
const NARROWEST: usize = 28;

// The most that stands beside a name, in a title and in the menu that follows a win.
const TITLE: usize = "'s fleet << TARGET: 6 shots".len();
const MENU: usize = " leads 10-10. [R]ematch, [M]enu or [Q]uit. Choose: r".len();

/// How hard the text under the maps is squeezed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Density {
    Roomy,
    /// Ships share lines.
    Packed,
    /// Sentences do too.
    Tight,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrangement {
    SideBySide,
    Stacked,
}

use Arrangement::{SideBySide, Stacked};
use Density::{Packed, Roomy, Tight};

pub struct Layout<'a> {
    sight: &'a Sight<'a>,
    content: &'a Content,
    window: Window,
    /// The width of each player's blocks, where they stand side by side.
    column: usize,
}

impl<'a> Layout<'a> {
    pub fn new(sight: &'a Sight<'a>, content: &'a Content, window: Window) -> Self {
        let half = window.width.saturating_sub(GAP) / 2;
        let map = Frame::whole(sight.rules.size, half).width();
        let text = status::WIDEST.max(longest_name(sight) + TITLE);
        let column = match content.owners[..] {
            [_] => window.width,
            _ => map.max(text).min(half),
        };
        Self {
            sight,
            content,
            window,
            column,
        }
    }

    /// The whole maps, and then the text if all of that fits, or else close-ups and the text.
    pub fn screen(&self) -> Block {
        let size = self.sight.rules.size;
        let needed = Frame::whole(size, self.column).width().max(NARROWEST);
        let arrangement = if needed <= self.column {
            SideBySide
        } else {
            Stacked
        };
        let maps = self.maps(&Frame::whole(size, self.room(arrangement)), arrangement);
        let text = |density| self.text(density, arrangement);
        let fitting = |density| {
            let text = (maps.len() < self.height()).then(|| text(density))?;
            (self.lines_left(&text) >= maps.len()).then_some(text)
        };
        let plain = fitting(Roomy).or_else(|| fitting(Packed));
        let rest = match self.window.height {
            None => plain.unwrap_or_else(|| text(Roomy)),
            Some(_) => plain
                .or_else(|| fitting(Tight))
                .unwrap_or_else(|| self.close_ups()),
        };
        [vec![String::new()], maps, rest].concat()
    }

    fn close_ups(&self) -> Block {
        let is_small = self.window.width < USUAL_WIDTH || self.height() < USUAL_HEIGHT;
        let fewest_rows = if is_small { ENOUGH_ROWS } else { 1 };
        let arrangement = if self.column >= NARROWEST {
            SideBySide
        } else {
            Stacked
        };
        let (size, room) = (self.sight.rules.size, self.room(arrangement));
        let note = vec![self.note()];
        for (density, rows) in [(Packed, ENOUGH_ROWS), (Tight, fewest_rows)] {
            let text = self.text(density, arrangement);
            let lines = self
                .lines_left(&[&note[..], &text].concat())
                .saturating_sub(TITLE_LINES);
            let frame = Frame::close_up(size, room, lines);
            if arrangement == SideBySide && frame.height() <= lines && frame.row_count() >= rows {
                return [note, self.maps(&frame, arrangement), text].concat();
            }
        }
        // Not everything fits, so the target and the results go last, and the tables scroll away.
        let sentences = self.sentences(Tight);
        let frame = Frame::close_up(
            size,
            room,
            self.lines_left(&sentences).saturating_sub(TITLE_LINES),
        );
        [
            self.tables(Packed, Stacked),
            note,
            self.maps(&frame, arrangement),
            sentences,
        ]
        .concat()
    }

    fn note(&self) -> String {
        let size = self.sight.rules.size;
        let note = match self.content.owners[..] {
            [_] => format!("Close-up: the whole {size}x{size} map is above."),
            _ => format!("Close-ups: the whole {size}x{size} maps are above."),
        };
        let example = if size.get() >= 20 { "K20" } else { "J10" };
        match self.sight.stage {
            Stage::Won(_) => note,
            _ => format!("{note} Type map {example} to look elsewhere."),
        }
    }

    /// Each map under its title.
    fn maps(&self, frame: &Frame, arrangement: Arrangement) -> Block {
        self.arrange(arrangement, |owner| {
            let frame = frame.around(self.content.centres[owner]);
            let title = self.title(owner, self.room(arrangement));
            [vec![title], frame.draw(self.sight, owner, self.window)].concat()
        })
    }

    fn title(&self, owner: Player, room: usize) -> String {
        let mut rest = "'s fleet".to_owned();
        if self.sight.viewer.is_none() && self.sight.stage == Stage::Firing(owner.other()) {
            rest += " << TARGET";
            if self.sight.rules.shots == ShotRule::Salvo && room >= status::WIDEST {
                rest += &format!(": {}", counted(self.sight.shots_due, "shot"));
            }
        }
        clip(&self.sight.names[owner], room.saturating_sub(rest.len())) + &rest
    }

    /// Everything under maps that are arranged in this way.
    fn text(&self, density: Density, maps: Arrangement) -> Block {
        [self.tables(density, maps), self.sentences(density)].concat()
    }

    fn tables(&self, density: Density, maps: Arrangement) -> Block {
        let ships = |owner, room| match density {
            Roomy => status::list(self.sight, owner),
            Packed | Tight => status::packed(self.sight, owner, room),
        };
        let tables = PerPlayer::from_fn(|owner| ships(owner, self.column));
        let mut lines = self.content.owners.iter().flat_map(|&owner| &tables[owner]);
        let arrangement = if lines.all(|line| line.len() <= self.column) {
            SideBySide
        } else {
            Stacked
        };
        let room = self.room(arrangement);
        let mut block = self.arrange(arrangement, |owner| {
            let mut table = match arrangement {
                SideBySide => tables[owner].clone(),
                Stacked => ships(owner, room),
            };
            // A table that isn't under its own map must say whose it is.
            if (maps, arrangement) != (SideBySide, SideBySide) && !table.is_empty() {
                let name = clip(
                    &self.sight.names[owner],
                    room.saturating_sub("'s ships".len()),
                );
                table.insert(0, name + "'s ships");
            }
            table
        });
        if density == Roomy {
            block.push(String::new());
        }
        if self.sight.viewer.is_none() {
            for player in Player::BOTH {
                block.extend(status::figure_lines(self.sight, player, self.window.width));
            }
        }
        block
    }

    fn sentences(&self, density: Density) -> Block {
        let Content {
            news,
            results,
            closing,
            ..
        } = self.content;
        let sentences = [&news[..], results].concat();
        let sentences = match density {
            Tight => run_together(&sentences, self.window.width),
            Roomy | Packed => sentences,
        };
        [&sentences[..], closing].concat()
    }

    /// Side by side, Player 1 is on the left. Stacked, the waters in play come last.
    fn arrange(&self, arrangement: Arrangement, block: impl Fn(Player) -> Block) -> Block {
        match (&self.content.owners[..], arrangement) {
            ([_, _], SideBySide) => beside(block(Player::One), block(Player::Two), self.column),
            (owners, _) => owners.iter().flat_map(|&owner| block(owner)).collect(),
        }
    }

    fn room(&self, arrangement: Arrangement) -> usize {
        match arrangement {
            SideBySide => self.column,
            Stacked => self.window.width,
        }
    }

    /// A pipe often ends in a window, so it is worth fitting the usual one where that is easy.
    fn height(&self) -> usize {
        self.window.height.unwrap_or(USUAL_HEIGHT)
    }

    /// How many lines of the window are left beside this text and the prompt.
    fn lines_left(&self, text: &[String]) -> usize {
        let prompt = match self.sight.stage {
            Stage::Won(_) => longest_name(self.sight) + MENU,
            _ => USUAL_WIDTH,
        };
        let taken = height(text, self.window.width) + prompt.div_ceil(self.window.width);
        self.height().saturating_sub(taken)
    }
}

fn longest_name(sight: &Sight) -> usize {
    width(&sight.names[Player::One]).max(width(&sight.names[Player::Two]))
}
