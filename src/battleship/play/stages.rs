//! Plays an open game, stage by stage, until it is won or left.

use super::session::Session;
use super::{battle, placing};
use crate::battleship::rules::Stage;
use crate::console::Stop;

pub fn run(mut session: Session) -> Result<(), Stop> {
    loop {
        let step = match session.game().stage() {
            Stage::Placing(player, _) => placing::place_fleet(&mut session, player),
            Stage::Firing(player) => battle::take_turn(&mut session, player),
            Stage::Won(_) => {
                battle::finish(&mut session);
                return Ok(());
            }
        };
        match step {
            Err(Stop::Quit) if session.leave()? => return Ok(()),
            Err(Stop::Quit) | Ok(()) => {}
            Err(stop) => return Err(stop),
        }
    }
}
