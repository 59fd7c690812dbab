//! How a Battleship entry of the menu ends.

use super::command::Enter;
use super::screen::{Prompt, Screen};
use crate::app::App;
use crate::battleship::rules::{Game, Sight};
use crate::console::Stop;
use crate::player::Player;

pub enum Ending {
    Left,
    /// A game was played to its end, and this player won.
    Won(Player, Finished),
    /// A game was loaded that had already ended.
    AlreadyOver(Finished),
}

/// A game that is over. Its final screen is yet to be drawn, because that must leave room
/// for whichever prompt comes next.
pub struct Finished {
    pub game: Box<Game>,
    pub(super) screen: Screen,
}

impl Finished {
    /// Draws the final screen, where no question of Hotseat's will stand under it.
    pub fn show(mut self, app: &mut App) {
        self.screen
            .draw(app, Some(&Sight::new(&self.game, None)), "");
    }

    /// Asks a question under the final screen.
    pub fn ask(&mut self, app: &mut App, text: &str, help: &str) -> Result<String, Stop> {
        let prompt = Prompt {
            text,
            help,
            enter: Enter::GoesOn,
        };
        self.screen
            .ask(app, Some(&Sight::new(&self.game, None)), prompt)
    }

    /// Says why the last answer was refused.
    pub fn refuse(&mut self, reason: &str) {
        self.screen.tell(reason);
    }
}
