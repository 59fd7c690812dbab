//! Fits a layout to the window and draws it, so that the last screenful is enough to play from.
//!
//! The form is chosen from what doesn't change, with room for the usual sentences. Those of the
//! moment mostly decide just how many rows a close-up gets. But one too long for that room, such as
//! a refusal that quotes a long line, can rule a layout out and so change the form: see `fits`.

use std::cmp::Reverse;

use super::block::{self, Block};
use super::columns::Arrangement::{self, SideBySide};
use super::columns::Columns;
use super::content::{self, Content};
use super::layout::Maps::{CloseUps, Whole};
use super::layout::{self, LONGEST_SHIP, Layout, Sentences};
use super::map::Frame;
use super::paint::Painter;
use super::tables::{self, TableLines, Tables};
use super::usual::Usual;
use super::{sentences, ships};
use crate::battleship::rules::Sight;
use crate::player::Player;
use crate::terminal::{USUAL_HEIGHT, Window};

const TITLE_HEIGHT: usize = 1;

/// One screen's content, and the window that it must fit.
pub struct Page<'a> {
    pub sight: &'a Sight<'a>,
    pub content: &'a Content,
    pub window: Window,
    /// The line that will follow the screen.
    pub prompt: &'a str,
}

/// A layout with one place for its tables, measured but not yet drawn.
struct Plan<'a> {
    layout: Layout,
    tables: Tables,
    table_lines: TableLines,
    columns: Columns<'a>,
    arrangement: Arrangement,
    /// For a close-up, it has all the rows until it is cut to the lines that are free.
    frame: Frame,
    /// The lines that the maps share with the sentences and the prompt.
    shared_lines: usize,
}

impl<'a> Page<'a> {
    /// Returns the screen's lines, and whether close-ups are among them.
    pub fn draw(&self) -> (Block, bool) {
        let plan = self.best_plan();
        let has_close_ups = plan.layout.maps != Whole;
        let sentences = self.sentences(&plan);
        let text_lines = self.height(&sentences) + self.prompt_height();
        let maps = if has_close_ups {
            self.close_ups(&plan, text_lines)
        } else {
            self.whole_maps(&plan, text_lines)
        };
        let each_shot = self.content.each_shot.clone();
        let lines = [each_shot, blank_lines(1), maps, sentences];
        (lines.concat(), has_close_ups)
    }

    /// Blank lines stand in for usual sentences that aren't there, so the maps don't move up or down.
    fn whole_maps(&self, plan: &Plan, text_lines: usize) -> Block {
        [
            self.maps(plan, &plan.frame),
            plan.table_lines.under.clone(),
            blank_lines(self.usual_lines(plan).saturating_sub(text_lines)),
        ]
        .concat()
    }

    /// Draws the whole maps, and then close-ups as tall as the window allows. Blank lines between
    /// them push the whole maps out of view, since a few stray rows would confuse. There is one to
    /// spare, because a prompt measured with its answer may take a line less until that is typed.
    fn close_ups(&self, plan: &Plan, text_lines: usize) -> Block {
        let close_ups = self.maps(plan, &plan.frame_above(text_lines));
        let whole = self.plan(layout::ROOMY, Tables::Listed);
        [
            self.maps(&whole, &whole.frame),
            plan.table_lines.above.clone(),
            blank_lines(
                1 + plan
                    .shared_lines
                    .saturating_sub(close_ups.len() + text_lines),
            ),
            vec![self.content.close_up_note.clone()],
            close_ups,
            plan.table_lines.under.clone(),
        ]
        .concat()
    }

    /// The first layout that fits, with its tables where they leave the best view of the maps.
    fn best_plan(&self) -> Plan<'a> {
        let (layouts, last_resort) = layout::choices(self.window);
        let first_that_fits = layouts.iter().find_map(|&layout| {
            let plans = layout
                .tables
                .iter()
                .map(|&tables| self.plan(layout, tables));
            let fitting = plans.filter(|plan| self.fits(plan));
            fitting.min_by_key(|plan| Reverse(self.merit(plan)))
        });
        first_that_fits.unwrap_or_else(|| self.plan(last_resort, last_resort.tables[0]))
    }

    /// A lone map is better for being wider, which makes its columns easier to tell.
    /// After that, the more cells in view the better.
    fn merit(&self, plan: &Plan) -> (Option<usize>, usize) {
        let frame = plan.frame_above(self.usual_lines(plan));
        let width = plan.columns.is_lone().then(|| frame.width());
        (width, frame.rows() * frame.columns())
    }

    fn plan(&self, layout: Layout, tables: Tables) -> Plan<'a> {
        let (size, side_width) = (self.sight.rules.size, tables.side_width());
        let halves = Columns::new(&self.content.owners, self.window.width);
        let in_half = Frame::whole(size, halves.room(SideBySide).saturating_sub(side_width));
        let whole_width = in_half.width() + side_width;
        let text_width = content::widest_title(self.sight).max(ships::LIST_WIDTH);
        let columns = halves.at_most(whole_width.max(text_width));
        let arrangement = match layout.maps {
            Whole => columns.arrangement_for(whole_width),
            CloseUps(_) => columns.arrangement_for_close_ups(),
        };
        let map_width = columns.room(arrangement).saturating_sub(side_width);
        let frame = match layout.maps {
            Whole => Frame::whole(size, map_width),
            CloseUps(_) => Frame::close_up(size, map_width),
        };

        let table_lines = tables.draw(self.sight, columns, arrangement);
        let mut in_view = table_lines.under.clone();
        if layout.keeps_note_in_view() {
            in_view.push(self.content.close_up_note.clone());
        }
        let window_height = self.window.height.unwrap_or(USUAL_HEIGHT);
        Plan {
            layout,
            tables,
            table_lines,
            columns,
            arrangement,
            frame,
            shared_lines: window_height.saturating_sub(self.height(&in_view)),
        }
    }

    fn fits(&self, plan: &Plan) -> bool {
        // Only a rare long sentence needs more than the usual lines.
        let now = sentences::fewest_lines(self.content, self.window.width) + self.prompt_height();
        self.usual_lines(plan).max(now) <= plan.most_text_lines()
            && plan.is_wide_enough()
            && !self.loses_column_numbers(plan)
    }

    /// Whether a lone map lacks numbers that the window has the width for.
    /// To a player who is placing, they are worth more than a few rows.
    fn loses_column_numbers(&self, plan: &Plan) -> bool {
        let at_best = Frame::whole(self.sight.rules.size, self.window.width);
        plan.columns.is_lone() && at_best.numbers_all_columns() && !plan.frame.numbers_all_columns()
    }

    /// The lines that a plan must leave for the sentences and the prompt.
    fn usual_lines(&self, plan: &Plan) -> usize {
        let usual = Usual::new(self.sight, self.window.width);
        match (self.window.height, plan.layout.sentences) {
            (None, _) => self.height(&self.content.sentences()) + self.prompt_height(),
            (Some(_), Sentences::Apart) => usual.apart,
            (Some(_), Sentences::Together) => usual.together,
        }
    }

    fn sentences(&self, plan: &Plan) -> Block {
        let lines = match self.window.height {
            Some(_) => plan.most_text_lines().saturating_sub(self.prompt_height()),
            None => usize::MAX,
        };
        sentences::set(self.content, self.window.width, lines)
    }

    fn height(&self, lines: &[String]) -> usize {
        block::height(lines, self.window.width)
    }

    fn prompt_height(&self) -> usize {
        self.height(&[self.prompt.to_owned()])
    }

    /// Draws each map under its title, with any table that stands beside it.
    fn maps(&self, plan: &Plan, frame: &Frame) -> Block {
        plan.columns.join(plan.arrangement, |owner| {
            let room = plan.columns.room(plan.arrangement);
            let title = content::title(self.sight, owner, room, self.window.color);
            let frame = frame.around(self.content.centres[owner]);
            let map = frame.draw(&Painter {
                sight: self.sight,
                owner,
                aimed_at: &self.content.aimed_at[owner],
                color: self.window.color,
            });
            let table = plan.table_lines.beside[owner].clone();
            let map_and_table = block::side_by_side(map, table, frame.width() + tables::GAP);
            [vec![title], map_and_table].concat()
        })
    }
}

impl Plan<'_> {
    /// The most lines that the sentences and the prompt can have: those left under whole maps,
    /// or under close-ups cut to the fewest rows that this layout allows.
    fn most_text_lines(&self) -> usize {
        let (storeys, map) = match self.layout.maps {
            Whole => (self.columns.storeys(self.arrangement), self.frame.height()),
            // Of two stacked close-ups, only the target need stay in view.
            CloseUps(rows) => (1, self.frame.ruler_height() + rows),
        };
        let table = self.table_lines.beside[Player::One].len();
        let maps = storeys * (TITLE_HEIGHT + map.max(table));
        self.shared_lines.saturating_sub(maps)
    }

    /// As much of a map as there is room for above this many lines of sentences and prompt.
    fn frame_above(&self, text_lines: usize) -> Frame {
        let height = self.shared_lines.saturating_sub(TITLE_HEIGHT + text_lines);
        self.frame.cut_to(height)
    }

    /// Whole maps with their tables under them are drawn at any width, stacked if need be.
    /// Any others must stand in one storey, with the columns to hold a ship.
    fn is_wide_enough(&self) -> bool {
        if self.layout.maps == Whole && !self.tables.stand_beside() {
            return true;
        }
        self.columns.storeys(self.arrangement) == 1
            && self.frame.width() + self.tables.side_width() <= self.columns.room(self.arrangement)
            && self.frame.columns() >= LONGEST_SHIP
    }
}

fn blank_lines(count: usize) -> Block {
    vec![String::new(); count]
}
