//! Fits a layout to the window and draws it, so that the last screenful is enough to play from.

use std::cmp::Reverse;

use super::block::{self, Block};
use super::columns::Arrangement::{self, SideBySide};
use super::columns::Columns;
use super::content::{self, Content};
use super::layout::Maps::{CloseUps, Whole};
use super::layout::{self, LONGEST_SHIP, Layout, Sentences};
use super::map::Frame;
use super::paint::Palette;
use super::ships;
use super::tables::{self, TableLines, Tables};
use crate::battleship::rules::Sight;
use crate::player::Player;
use crate::terminal::{USUAL_HEIGHT, Window};

const TITLE_HEIGHT: usize = 1;

/// One screen's content, and the window that it must fit.
pub struct Page<'a> {
    sight: &'a Sight<'a>,
    content: &'a Content,
    window: Window,
    /// The line that will follow the screen.
    prompt: &'a str,
}

/// A layout with one place for its tables, measured but not yet drawn.
struct Plan<'a> {
    layout: Layout,
    tables: Tables,
    table_lines: TableLines,
    columns: Columns<'a>,
    arrangement: Arrangement,
    frame: Frame,
    /// All that stands between the maps and the prompt.
    text: Block,
    /// The lines that are left for the maps and their titles.
    map_lines: usize,
}

impl<'a> Page<'a> {
    pub fn new(sight: &'a Sight, content: &'a Content, window: Window, prompt: &'a str) -> Self {
        Self {
            sight,
            content,
            window,
            prompt,
        }
    }

    /// Returns the screen's lines, and whether close-ups are among them.
    pub fn draw(&self) -> (Block, bool) {
        let plan = self.best_plan();
        let has_close_ups = plan.layout.maps != Whole;
        let mut lines = self.content.each_shot.clone();
        lines.push(String::new());
        if has_close_ups {
            lines.extend(self.maps(
                &self.plan(layout::ROOMY, Tables::Listed),
                Palette::AllButWater,
            ));
            lines.extend_from_slice(&plan.table_lines.above);
            if plan.layout.sentences == Sentences::Latest {
                lines.extend_from_slice(self.content.old_news());
            }
            lines.push(self.content.close_up_note.clone());
        }
        lines.extend(self.maps(&plan, Palette::AllCells));
        lines.extend(plan.text);
        (lines, has_close_ups)
    }

    /// The first layout that fits, with its tables where they leave the most of the maps in view.
    fn best_plan(&self) -> Plan<'a> {
        let (layouts, last_resort) = layout::choices(self.window);
        let first_that_fits = layouts.iter().find_map(|&layout| {
            let plans = layout
                .tables
                .iter()
                .map(|&tables| self.plan(layout, tables));
            let fitting = plans.filter(|plan| self.fits(plan));
            fitting.min_by_key(|plan| Reverse(plan.frame.rows() * plan.frame.columns()))
        });
        first_that_fits.unwrap_or_else(|| self.plan(last_resort, last_resort.tables[0]))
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

        let table_lines = tables.draw(self.sight, columns, arrangement);
        let mut text = table_lines.under.clone();
        text.extend(self.sentences(layout.sentences));
        let map_lines = self.lines_left(layout, &text);
        let map_width = columns.room(arrangement).saturating_sub(side_width);
        let frame = match layout.maps {
            Whole => Frame::whole(size, map_width),
            CloseUps(_) => Frame::close_up(size, map_width, map_lines.saturating_sub(TITLE_HEIGHT)),
        };
        Plan {
            layout,
            tables,
            table_lines,
            columns,
            arrangement,
            frame,
            text,
            map_lines,
        }
    }

    fn fits(&self, plan: &Plan) -> bool {
        let Plan { frame, columns, .. } = plan;
        let storeys = columns.storeys(plan.arrangement);
        let [one, two] = Player::BOTH.map(|owner| plan.table_lines.beside[owner].len());
        let height = storeys * (TITLE_HEIGHT + frame.height().max(one).max(two));
        let width = frame.width() + plan.tables.side_width();
        let is_useful = match plan.layout.maps {
            Whole => true,
            CloseUps(rows) => frame.rows() >= rows && frame.columns() >= LONGEST_SHIP,
        };
        // Whole maps with their tables under them are drawn at any width, stacked if need be.
        let is_wide_enough = (plan.layout.maps == Whole && !plan.tables.stand_beside())
            || (storeys == 1 && width <= columns.room(plan.arrangement));
        height <= plan.map_lines && is_wide_enough && is_useful
    }

    fn height(&self) -> usize {
        self.window.height.unwrap_or(USUAL_HEIGHT)
    }

    /// The lines of the window that this text, the prompt and any note about close-ups leave.
    fn lines_left(&self, layout: Layout, text: &[String]) -> usize {
        let mut others = vec![self.prompt.to_owned()];
        if layout.maps != Whole && layout.sentences != Sentences::Latest {
            others.push(self.content.close_up_note.clone());
        }
        let taken =
            block::height(text, self.window.width) + block::height(&others, self.window.width);
        self.height().saturating_sub(taken)
    }

    /// Draws each map under its title, with any table that stands beside it.
    fn maps(&self, plan: &Plan, palette: Palette) -> Block {
        let palette = if self.window.color {
            palette
        } else {
            Palette::NoCells
        };
        plan.columns.join(plan.arrangement, |owner| {
            let frame = plan.frame.around(self.content.centres[owner]);
            let map = frame.draw(self.sight, owner, palette);
            let table = plan.table_lines.beside[owner].clone();
            let mut block = block::side_by_side(map, table, frame.width() + tables::GAP);
            block.insert(
                0,
                content::title(self.sight, owner, plan.columns.room(plan.arrangement)),
            );
            block
        })
    }

    fn sentences(&self, sentences: Sentences) -> Block {
        let (all, width) = (self.content.sentences(), self.window.width);
        match sentences {
            Sentences::Apart => all,
            Sentences::Together => block::run_together(&all, width),
            Sentences::Latest => block::paragraph(&all[self.content.old_news().len()..]),
        }
    }
}
