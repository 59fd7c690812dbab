//! An open game. Every move passes through here, so none is shown before it is recorded.

use std::fmt::Display;

use anyhow::Error;

use super::command::{self, Command};
use super::help;
use crate::app::App;
use crate::battleship::rules::{Event, Game, Move, Refusal, Sight};
use crate::battleship::store::Slot;
use crate::battleship::view::{self, Detail, Scene};
use crate::console::{Answer, Stop};
use crate::player::Player;

#[derive(PartialEq, Eq)]
pub enum Next {
    PlayOn,
    Leave,
}

pub struct Session<'a> {
    pub app: &'a mut App,
    /// News that waits to go under the next map, where it can't scroll away.
    news: Vec<String>,
    game: Game,
    slot: Slot,
    warned: bool,
}

impl<'a> Session<'a> {
    pub fn new(app: &'a mut App, game: Game, slot: Slot) -> Self {
        Self {
            app,
            news: Vec::new(),
            game,
            slot,
            warned: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn name(&self, player: Player) -> &str {
        &self.game.names()[player]
    }

    pub fn say(&mut self, line: impl Display) {
        self.app.console.say(line);
    }

    /// Keeps a sentence for the next screen.
    pub fn announce(&mut self, sentence: impl Display) {
        self.news.push(sentence.to_string());
    }

    /// Prints the waiting news where no screen is due. Without any, a blank line takes its place.
    pub fn tell_news(&mut self) {
        if self.news.is_empty() && !self.app.options.screen.words {
            self.say("");
        }
        for sentence in self.news.drain(..) {
            self.app.console.say(sentence);
        }
    }

    /// Shows `viewer` their own fleet. Without one, shows the battle.
    pub fn show(&mut self, viewer: Option<Player>, detail: Detail) {
        let (sight, medium) = (Sight::new(&self.game, viewer), self.app.terminal.medium());
        let screen = view::screen(&sight, Scene::Play, detail, &self.news, medium);
        self.app.console.show(&screen);
        self.news.clear();
    }

    /// Asks for a command, and deals with `save` since every prompt takes it.
    pub fn ask(&mut self, prompt: &str, help: &str) -> Result<Command, Stop> {
        loop {
            let line = self.app.console.ask(prompt, help)?;
            if !command::is_save(&line) {
                return Ok(Command::parse(line));
            }
            self.save();
        }
    }

    pub fn play(&mut self, action: &Move) -> Result<(), Refusal> {
        self.game.apply(action)?;
        if let Err(error) = self.slot.record(action) {
            self.warn(&error);
        }
        Ok(())
    }

    /// Places the next ship at random.
    pub fn place_at_random(&mut self) -> Result<(), Refusal> {
        let position = self.game.random_position(&mut self.app.rng);
        self.play(&Move::Place(position.ok_or(Refusal::AllPlaced)?))
    }

    pub fn undo(&mut self, asker: Player) -> Result<(), Refusal> {
        let last = self.game.history().last().cloned();
        self.play(&Move::Undo(asker))?;
        if let Some(Event::Placed(owner, berth)) = last {
            self.announce(format!(
                "{}'s {} is taken back.",
                self.name(owner),
                berth.ship()
            ));
        }
        Ok(())
    }

    /// Says once that moves are no longer reaching the disk.
    pub fn warn(&mut self, error: &Error) {
        if !self.warned {
            self.announce(format!(
                "Warning: {error} You can play on, but moves are at risk until a save works."
            ));
        }
        self.warned = true;
    }

    pub fn unsaved_moves(&self) -> usize {
        self.slot.unsaved()
    }

    pub fn save(&mut self) {
        if let Err(error) = self.try_save() {
            self.say(error);
        }
    }

    /// The game goes on if a save was wanted and failed.
    pub fn quit(&mut self) -> Result<Next, Stop> {
        if self.unsaved_moves() == 0 {
            return Ok(Next::Leave);
        }
        match self
            .app
            .console
            .confirm("Save before you quit?", Answer::Yes, help::LEAVE)
        {
            Ok(Answer::No) => self.slot.discard(),
            // A second `quit` is neither yes nor no, so it must lose nothing.
            Err(Stop::Quit) if self.slot.can_recover() => {
                self.say("Not saved, but Load will recover your moves.");
            }
            Ok(Answer::Yes) | Err(Stop::Quit) => {
                if let Err(error) = self.try_save() {
                    self.announce(format!("{error} The game goes on."));
                    return Ok(Next::PlayOn);
                }
            }
            Err(stop) => return Err(stop),
        }
        Ok(Next::Leave)
    }

    fn try_save(&mut self) -> anyhow::Result<()> {
        self.slot.save(&self.game)?;
        self.warned = false;
        self.say(format!("Saved to {}.", self.slot.name()));
        Ok(())
    }
}
