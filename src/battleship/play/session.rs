//! An open game. Every move passes through here, so none is shown before it is recorded.

use std::fmt::Display;

use super::command::{self, Command};
use super::help;
use crate::app::App;
use crate::battleship::rules::{Game, Move, Refusal, Sight, Stage};
use crate::battleship::store::{Found, Lock, OpenSave};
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
    save: OpenSave,
    /// Whether a `quit` has failed to save the game, so that the next one must ask.
    quit_failed: bool,
}

impl<'a> Session<'a> {
    /// Starts a new game in place of the one that was found, if any.
    pub fn begin(app: &'a mut App, lock: Lock, replaced: Option<Found>, game: Game) -> Self {
        let (save, news) = OpenSave::begin(lock, replaced, &game);
        Self::new(app, game, save, news)
    }

    /// Goes on with the game that was found.
    pub fn resume(app: &'a mut App, lock: Lock, found: Found) -> Self {
        let (save, game, news) = OpenSave::resume(lock, found);
        Self::new(app, game, save, news)
    }

    fn new(app: &'a mut App, game: Game, save: OpenSave, news: Vec<String>) -> Self {
        Self {
            app,
            news,
            hinted: PerPlayer::default(),
            game,
            save,
            quit_failed: false,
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
        self.news.extend(self.save.append(action));
        Ok(())
    }

    /// Places the next ship at random.
    pub fn place_at_random(&mut self) -> Result<(), Refusal> {
        let position = self.game.random_position(&mut self.app.rng);
        self.play(&Move::Place(position.ok_or(Refusal::AllPlaced)?))
    }

    pub fn undo(&mut self, asker: Player) -> Result<(), Refusal> {
        self.play(&Move::Undo(asker))?;
        // The ship that was taken back is the next to be placed.
        if let Stage::Placing(owner, ship) = self.game.stage() {
            self.announce(format!("{}'s {ship} is taken back.", self.name(owner)));
        }
        Ok(())
    }

    pub fn unsaved_moves(&self) -> usize {
        self.save.unsaved_moves()
    }

    /// Saves, and leaves word of how that went in the news. Returns whether it worked.
    pub fn save(&mut self) -> bool {
        let saved = self.save.save(&self.game);
        let worked = saved.is_ok();
        let (Ok(notices) | Err(notices)) = saved;
        self.news.extend(notices);
        self.quit_failed &= !worked;
        worked
    }

    /// The one way out of a game. It leaves once Load would give what the player chose.
    pub fn quit(&mut self) -> Result<Next, Stop> {
        match self.ask_to_save()? {
            Some(Answer::No) => self.news.extend(self.save.discard()),
            None if self.save.load_gives(&self.game) => {
                if self.unsaved_moves() > 0 {
                    self.announce("Not saved, but Load will recover your moves.");
                }
            }
            // Even with no answer: something may have deleted or replaced the files.
            Some(Answer::Yes) | None => {
                if !self.save() {
                    self.quit_failed = true;
                    self.announce("The game goes on.");
                    return Ok(Next::PlayOn);
                }
            }
        }
        Ok(Next::Leave)
    }

    /// `None` if there is nothing to ask, or if the answer is a second `quit`.
    fn ask_to_save(&mut self) -> Result<Option<Answer>, Stop> {
        let at_stake = match self.unsaved_moves() {
            0 if self.quit_failed => "This game is not safely saved.".to_owned(),
            0 => return Ok(None),
            moves => format!("{} since the last save.", counted(moves, "move")),
        };
        let prompt = format!("{at_stake} Save before you quit? [Y/n]");
        let answer = self.app.console.ask_for(&prompt, help::LEAVE, |line| {
            if command::is_save(line) {
                Ok(Answer::Yes)
            } else {
                Answer::parse(line, Answer::Yes)
            }
        });
        match answer {
            Err(Stop::Quit) => Ok(None),
            other => other.map(Some),
        }
    }
}
