//! An open game. Every move passes through here, so none is shown before it is recorded.

use std::fmt::Display;

use super::command::{self, Command, Enter, Leaving};
use super::ending::Finished;
use super::help;
use super::screen::{Prompt, Screen};
use crate::app::App;
use crate::battleship::rules::{Cell, Game, Move, Refusal, Sight, Stage};
use crate::battleship::store::{OpenSave, Saving};
use crate::battleship::view::Detail;
use crate::console::{Answer, Stop};
use crate::player::{PerPlayer, Player};
use crate::text::counted;

#[derive(PartialEq, Eq)]
pub enum Next {
    PlayOn,
    Leave,
}

/// What stands above the prompt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    /// No map at all, as at the pause that guards a hidden fleet.
    Blank,
    /// What this player may see of their own fleet.
    Fleet(Player),
    Battle,
}

pub struct Session<'a> {
    pub app: &'a mut App,
    /// Who has had the hint about one-line answers.
    pub hinted: PerPlayer<bool>,
    game: Game,
    save: OpenSave,
    screen: Screen,
    scene: Scene,
    /// Whether the last move was a takeback, so that the shot before it is no news.
    took_back: bool,
    /// Whether a `quit` has failed to save the game, so that the next one must ask.
    quit_failed: bool,
}

impl<'a> Session<'a> {
    /// Takes over a game and its save, with the notices from opening that.
    pub fn new(app: &'a mut App, game: Game, save: OpenSave, notices: Vec<String>) -> Self {
        let mut session = Self {
            app,
            hinted: PerPlayer::default(),
            game,
            save,
            screen: Screen::default(),
            scene: Scene::Blank,
            took_back: false,
            quit_failed: false,
        };
        session.tell_all(notices);
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn name(&self, player: Player) -> &str {
        &self.game.names()[player]
    }

    pub fn unsaved_moves(&self) -> usize {
        self.save.unsaved_moves()
    }

    /// Says a sentence before the next prompt.
    pub fn tell(&mut self, sentence: impl Display) {
        self.screen.tell(sentence);
    }

    pub fn tell_all(&mut self, notices: Vec<String>) {
        notices.into_iter().for_each(|notice| self.tell(notice));
    }

    /// Puts this scene above the prompts from now on.
    pub fn set_scene(&mut self, scene: Scene) {
        if scene != self.scene {
            self.scene = scene;
            self.screen.change_scene();
        }
    }

    /// Marks the cells of a half-named salvo on the target, until the next move.
    pub fn mark_named(&mut self, cells: &[Cell]) {
        self.screen.mark_named(cells);
    }

    /// The cells of a half-named salvo, if there is one.
    pub fn named(&self) -> &[Cell] {
        self.screen.named()
    }

    /// Has the next prompt show the scene as `map` does.
    pub fn show_map(&mut self) {
        self.screen.show_again(Detail::Map);
    }

    /// Asks for a command, and deals with `save` since every such prompt takes it.
    pub fn ask(&mut self, text: &str, help: &str, enter: Enter) -> Result<Command, Stop> {
        loop {
            let line = self.ask_line(Prompt { text, help, enter })?;
            if !command::is_save(&line) {
                return Ok(Command::parse(&line));
            }
            if self.save() {
                self.screen.warn_of_named();
            }
        }
    }

    /// Asks a yes/no question before a move that is hard to make good, so Enter means no.
    pub fn confirm(&mut self, question: &str, help: &str) -> Result<Answer, Stop> {
        self.ask_for(&format!("{question} [y/N]"), help, |line| {
            Answer::parse(line, Answer::No)
        })
    }

    /// Asks until `parse` accepts a line.
    fn ask_for<T>(
        &mut self,
        text: &str,
        help: &str,
        parse: fn(&str) -> Result<T, &'static str>,
    ) -> Result<T, Stop> {
        loop {
            match parse(&self.ask_line(Prompt {
                text,
                help,
                enter: Enter::GoesOn,
            })?) {
                Ok(answer) => return Ok(answer),
                Err(refusal) => self.tell(refusal),
            }
        }
    }

    fn ask_line(&mut self, prompt: Prompt) -> Result<String, Stop> {
        let mut sight = match self.scene {
            Scene::Blank => return self.screen.ask(self.app, None, prompt),
            Scene::Fleet(owner) => Sight::new(&self.game, Some(owner)),
            Scene::Battle => Sight::new(&self.game, None),
        };
        if self.took_back {
            sight.last_turn = None;
        }
        self.screen.ask(self.app, Some(&sight), prompt)
    }

    /// Makes a move and writes it in the journal.
    pub fn play(&mut self, action: &Move) -> Result<(), Refusal> {
        self.game.apply(action)?;
        let notices = self.save.append(action);
        self.tell_all(notices);
        self.took_back = *action == Move::TakeBack;
        self.screen.after_move();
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
            self.tell(format!("{}'s {ship} is taken back.", self.name(owner)));
        }
        Ok(())
    }

    /// Saves, and tells the player how that went. Returns whether it worked.
    fn save(&mut self) -> bool {
        let (worked, notices) = match self.save.save(&self.game) {
            Saving::Worked(notices) => (true, notices),
            Saving::Failed(notices) => (false, notices),
        };
        self.tell_all(notices);
        self.quit_failed &= !worked;
        worked
    }

    /// Saves a game that is over, and closes it.
    pub fn finish(mut self) -> Finished {
        if self.unsaved_moves() > 0 {
            self.save();
        }
        Finished {
            game: Box::new(self.game),
            screen: self.screen,
        }
    }

    /// The one way out of an unfinished game. It leaves once Load would give what the player chose.
    pub fn quit(&mut self) -> Result<Next, Stop> {
        let leaving = self.ask_to_save()?;
        match leaving {
            Leaving::Cancel => return Ok(self.play_on()),
            Leaving::Discard => {
                let notices = self.save.discard();
                self.tell_all(notices);
            }
            Leaving::Unanswered if self.save.load_gives(&self.game) => {
                if self.unsaved_moves() > 0 {
                    self.tell("Not saved, but Load will recover your moves.");
                }
            }
            // Save after a yes. After no question or a second `quit`, save if the save file is
            // missing or the files don't give this game, as when another program has replaced them.
            Leaving::Save | Leaving::Unanswered => {
                if !self.save() {
                    self.quit_failed = true;
                    return Ok(self.play_on());
                }
            }
        }
        // After a no, this warning would suggest that the other moves were saved.
        if leaving != Leaving::Discard {
            self.screen.warn_of_named();
        }
        self.screen.draw(self.app, None, "");
        Ok(Next::Leave)
    }

    fn play_on(&mut self) -> Next {
        self.tell("The game goes on.");
        Next::PlayOn
    }

    fn ask_to_save(&mut self) -> Result<Leaving, Stop> {
        let moves = counted(self.unsaved_moves(), "move");
        // Each question fits one line of 80 columns, since a second would cost the map a row.
        let question = match self.unsaved_moves() {
            0 if !self.quit_failed => return Ok(Leaving::Unanswered),
            0 => "Not safely saved; type cancel to play on. Save before you quit? [Y/n]".to_owned(),
            _ if self.save.has_saved_a_move() => {
                format!("{moves} not saved; type cancel to play on. Save before you quit? [Y/n]")
            }
            _ => format!("{moves} not saved: n drops the whole game, cancel plays on. Save? [Y/n]"),
        };
        match self.ask_for(&question, help::LEAVE, Leaving::parse) {
            Err(Stop::Quit) => Ok(Leaving::Unanswered),
            other => other,
        }
    }
}
