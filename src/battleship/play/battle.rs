//! A turn of the battle, and its end.

use super::command::{self, Command};
use super::session::Session;
use super::{help, privacy};
use crate::battleship::rules::{Cell, Move, Refusal};
use crate::battleship::view::Detail;
use crate::console::Stop;
use crate::player::Player;
use crate::text::counted;

/// Asks until a move is made: the turn's shots, or an `undo` before the first of them.
pub fn take_turn(session: &mut Session, player: Player) -> Result<(), Stop> {
    let help = help::battle(session.game().rules(), session.app.options.screen);
    let mut detail = Detail::Turn;
    session.show(None, detail);
    // `None` at the mini-menu. After `fire`, the cells named so far.
    let mut aim: Option<Vec<Cell>> = None;
    loop {
        match session.ask(&prompt(session, player, aim.as_deref()), &help)? {
            Command::Blank => {}
            Command::Map(asked) => {
                detail = asked;
                session.show(None, detail);
            }
            Command::Peek => peek(session, player)?,
            Command::Auto => session.say(Refusal::AllPlaced),
            Command::Undo => match session.undo(player) {
                Ok(()) => return Ok(()),
                Err(refusal) => session.say(refusal),
            },
            Command::Other(line) => {
                match add_targets(session, aim.as_deref().unwrap_or(&[]), &line) {
                    Ok(Some(named)) => {
                        // A salvo typed on several lines would push the column numbers away.
                        if !named.is_empty() && session.app.terminal.maps_scroll() {
                            session.show(None, detail);
                        }
                        aim = Some(named);
                    }
                    Ok(None) => return Ok(()),
                    Err(reason) => session.say(reason),
                }
            }
        }
    }
}

pub fn finish(session: &mut Session) {
    if session.unsaved_moves() > 0 {
        session.save();
    }
    session.show(None, Detail::Turn);
}

/// Fires once the turn's cells are all named. Until then, returns those named so far.
fn add_targets(
    session: &mut Session,
    named: &[Cell],
    line: &str,
) -> anyhow::Result<Option<Vec<Cell>>> {
    let game = session.game();
    let targets = [named, &command::targets(line, game.rules().size)?].concat();
    if targets.len() < game.shots_due() {
        game.check_targets(&targets)?;
        return Ok(Some(targets));
    }
    session.play(&Move::Fire(targets))?;
    Ok(None)
}

fn prompt(session: &Session, player: Player, aim: Option<&[Cell]>) -> String {
    let name = session.name(player);
    let Some(named) = aim else {
        return format!("{name}: [F]ire, [S]ave or [Q]uit");
    };
    match (named.len(), session.game().shots_due()) {
        (_, 1) => format!("{name}, target cell (like B7)"),
        (0, due) => format!("{name}, {due} target cells (like B7 C3)"),
        (done, due) => {
            let cells: Vec<String> = named.iter().map(Cell::to_string).collect();
            format!(
                "{name}, {} after {}",
                counted(due - done, "more target"),
                cells.join(" ")
            )
        }
    }
}

fn peek(session: &mut Session, player: Player) -> Result<(), Stop> {
    if !session.game().rules().hidden {
        session.say("Nothing is hidden in this game: map shows both fleets.");
        return Ok(());
    }
    privacy::in_private(session, player, |session| {
        session.show(Some(player), Detail::Map);
        while session.ask_over_fleet(player, privacy::HIDE_PROMPT, help::PEEK)? != Command::Blank {
            session.say(privacy::ONLY_ENTER);
        }
        Ok(())
    })?;
    session.show(None, Detail::Turn);
    Ok(())
}
