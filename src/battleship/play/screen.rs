//! The one place where a game's screen is drawn and its questions are asked.
//!
//! In a window the screen is drawn again before every prompt, so no answer can scroll it away.
//! In a pipe or in words, it is drawn only when it changes or `map` asks for it.

use std::fmt::Display;
use std::mem;

use super::command::{self, Enter};
use super::help;
use crate::app::App;
use crate::battleship::rules::{Cell, Sight};
use crate::battleship::view::{self, Detail, Dialogue};
use crate::console::{Stop, Typed};
use crate::text;

/// The longest cell. A prompt is measured with it, so that typing one doesn't scroll the screen.
const ROOM_TO_ANSWER: &str = "AB31";

#[derive(Clone, Copy)]
pub struct Prompt<'a> {
    pub text: &'a str,
    pub help: &'a str,
    pub enter: Enter,
}

#[derive(Default)]
pub struct Screen {
    /// The sentences that the player has yet to see.
    untold: Vec<String>,
    /// The sentences that came with this scene, and stay as long as it does.
    /// `None` until the scene has been drawn.
    news: Option<Vec<String>>,
    detail: Detail,
    /// The cells of a salvo that have been named so far.
    named: Vec<Cell>,
    /// Whether the player has asked to see the screen again.
    is_wanted: bool,
    has_close_ups: bool,
    /// Whether any screen has been drawn since the last move.
    has_shown_move: bool,
}

impl Screen {
    /// Says a sentence before the next prompt.
    pub fn tell(&mut self, sentence: impl Display) {
        self.untold.push(sentence.to_string());
    }

    /// Starts the scene that follows a move.
    pub fn after_move(&mut self) {
        self.change_scene();
        self.has_shown_move = false;
        self.named.clear();
    }

    /// Starts a new scene. No news that was shown in the last one carries over, since someone
    /// else may be looking now, and it may name a hidden ship's place.
    pub fn change_scene(&mut self) {
        self.news = None;
        self.detail = Detail::Turn;
    }

    /// Has the next prompt show the scene again, in this detail.
    pub fn show_again(&mut self, detail: Detail) {
        self.detail = detail;
        self.is_wanted = true;
    }

    /// Marks the cells of a half-named salvo on the target, until the next move.
    pub fn mark_named(&mut self, cells: &[Cell]) {
        if self.named == cells {
            return;
        }
        self.detail = match (self.detail, &self.named[..], cells) {
            // When the only cell is dropped, the close-up stays where the player is looking.
            (Detail::Around(cell), _, []) | (_, &[.., cell], []) => Detail::Around(cell),
            // Otherwise it follows the cell named last, even after `map K20`.
            _ => Detail::Turn,
        };
        self.named = cells.to_vec();
    }

    pub fn named(&self) -> &[Cell] {
        &self.named
    }

    /// Says that a half-named salvo isn't saved, if there is one.
    pub fn warn_of_named(&mut self) {
        if !self.named.is_empty() {
            self.tell("The named cells aren't saved.");
        }
    }

    /// Draws `sight`, if there is one, and returns the next line that isn't `map` or `help`.
    pub fn ask(
        &mut self,
        app: &mut App,
        sight: Option<&Sight>,
        prompt: Prompt,
    ) -> Result<String, Stop> {
        self.draw(app, sight, prompt.text);
        loop {
            match app.console.ask_once(prompt.text)? {
                // Help is too long to share the window, so the screen waits for the next line.
                Typed::Help => {
                    app.console.show(&format!("{}\n", prompt.help));
                    if sight.is_some() {
                        app.console.show(&help::map(
                            &app.terminal,
                            self.has_close_ups,
                            prompt.enter,
                        ));
                    }
                    continue;
                }
                Typed::Refused(reason) => self.tell(reason),
                Typed::Line(line) => {
                    let line = text::full_width_and_dashes_to_ascii(&line);
                    match sight.and_then(|sight| command::map(&line, sight.rules.size)) {
                        Some(Ok(detail)) => self.show_again(detail),
                        Some(Err(bad)) => self.tell(bad),
                        None => return Ok(line),
                    }
                }
            }
            self.draw(app, sight, prompt.text);
        }
    }

    /// Prints all that is due before this prompt. With no sight, that is only the untold sentences.
    pub fn draw(&mut self, app: &mut App, sight: Option<&Sight>, prompt: &str) {
        let untold = mem::take(&mut self.untold);
        let in_window = app.terminal.maps_scroll();
        let is_due = mem::take(&mut self.is_wanted) || self.news.is_none() || in_window;
        let Some(sight) = sight.filter(|_| is_due) else {
            untold.iter().for_each(|sentence| app.console.say(sentence));
            return;
        };
        let (news, reply) = match self.news.take() {
            Some(news) if in_window => (news, untold),
            _ => (untold, Vec::new()),
        };
        let prompt = &format!("{prompt}: {ROOM_TO_ANSWER}");
        let dialogue = Dialogue {
            news: &news,
            reply: &reply,
            prompt,
            has_told_shots: self.has_shown_move,
            named: &self.named,
        };
        let drawn = view::draw(sight, self.detail, dialogue, app.terminal.medium());
        app.console.show(&drawn.text);
        self.has_close_ups = drawn.has_close_ups;
        self.has_shown_move = true;
        self.news = Some(news);
    }
}
