//! An open game. Every move passes through here, so none is shown before it is recorded.

use std::fmt::Display;

use super::command::{self, Command};
use super::help;
use crate::app::App;
use crate::battleship::rules::{Event, Game, Move, Refusal, Sight};
use crate::battleship::store::Slot;
use crate::battleship::view::{self, Detail};
use crate::console::{Answer, Stop};
use crate::player::{PerPlayer, Player};
use crate::text::counted;

#[derive(PartialEq, Eq)]
pub enum Next {
    PlayOn,
    Leave,
}

pub struct Session<'a> {
    pub app: &'a mut App,
    /// News that waits to go under the next map, where it can't scroll away.
    news: Vec<String>,
    /// Who has had the hint about one-line answers.
    pub hinted: PerPlayer<bool>,
    game: Game,
    slot: Slot,
}

impl<'a> Session<'a> {
    pub fn new(app: &'a mut App, game: Game, mut slot: Slot) -> Self {
        Self {
            app,
            news: slot.take_news(),
            hinted: PerPlayer::default(),
            game,
            slot,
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

    /// Prints the waiting news where no screen is due.
    pub fn tell_news(&mut self) {
        for sentence in self.news.drain(..) {
            self.app.console.say(sentence);
        }
    }

    /// Shows `viewer` their own fleet. Without one, shows the battle.
    pub fn show(&mut self, viewer: Option<Player>, detail: Detail) {
        let (sight, medium) = (Sight::new(&self.game, viewer), self.app.terminal.medium());
        let screen = view::screen(&sight, detail, &self.news, medium);
        self.app.console.show(&screen);
        self.news.clear();
    }

    /// Asks for a command, and deals with `save` since every prompt takes it.
    pub fn ask(&mut self, prompt: &str, help: &str) -> Result<Command, Stop> {
        loop {
            let line = self.app.console.ask(prompt, help)?;
            if command::is_save(&line) {
                self.save();
                self.tell_news();
                continue;
            }
            match Command::parse(&line, self.game.rules().size) {
                Ok(command) => return Ok(command),
                Err(bad) => self.say(bad),
            }
        }
    }

    /// Like `ask`, while `owner`'s fleet is on the screen: `map` and `peek` show it again.
    pub fn ask_over_fleet(
        &mut self,
        owner: Player,
        prompt: &str,
        help: &str,
    ) -> Result<Command, Stop> {
        loop {
            match self.ask(prompt, help)? {
                Command::Map(detail) => self.show(Some(owner), detail),
                Command::Peek => self.show(Some(owner), Detail::Map),
                other => return Ok(other),
            }
        }
    }

    /// Asks before a move that is hard to make good, so Enter means no.
    pub fn confirm(&mut self, question: &str, help: &str) -> Result<Answer, Stop> {
        self.app.console.confirm(question, Answer::No, help)
    }

    pub fn play(&mut self, action: &Move) -> Result<(), Refusal> {
        self.game.apply(action)?;
        self.slot.record(action);
        self.news.extend(self.slot.take_news());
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

    pub fn unsaved_moves(&self) -> usize {
        self.slot.unsaved()
    }

    /// Saves, and leaves word of how that went in the news.
    pub fn save(&mut self) {
        if let Err(error) = self.try_save() {
            self.announce(error);
        }
    }

    /// The game goes on if a save was wanted and failed.
    pub fn quit(&mut self) -> Result<Next, Stop> {
        if self.unsaved_moves() > 0 {
            return self.ask_to_save();
        }
        // Something else may have deleted or replaced the save, which leaves only this copy.
        if self.game.is_under_way() && !self.slot.holds(&self.game) {
            self.save();
        }
        Ok(Next::Leave)
    }

    fn ask_to_save(&mut self) -> Result<Next, Stop> {
        let moves = counted(self.unsaved_moves(), "move");
        let prompt = format!("{moves} since the last save. Save before you quit? [Y/n]");
        let answer = self.app.console.ask_for(&prompt, help::LEAVE, |line| {
            if command::is_save(line) {
                Ok(Answer::Yes)
            } else {
                Answer::parse(line, Answer::Yes)
            }
        });
        match answer {
            Ok(Answer::No) => {
                self.slot.discard();
                self.news.extend(self.slot.take_news());
            }
            // A second `quit` is neither yes nor no, so it must lose nothing.
            Err(Stop::Quit) if self.slot.holds(&self.game) => {
                self.announce("Not saved, but Load will recover your moves.");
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
        let saved = self.slot.save(&self.game);
        self.news.extend(self.slot.take_news());
        saved?;
        self.announce(format!("Saved to {}.", self.slot.name()));
        Ok(())
    }
}
