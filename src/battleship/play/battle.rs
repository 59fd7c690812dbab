//! A turn of the battle, and its end.

use std::fmt::Display;

use super::command::{self, Command, Enter};
use super::session::{Scene, Session};
use super::{help, privacy};
use crate::battleship::rules::{Cell, Game, Move, Refusal};
use crate::console::{Answer, Stop};
use crate::player::Player;
use crate::text::counted;

/// What has become of the turn after a command.
enum Turn {
    Over,
    Open,
}

/// Asks until a move is made.
pub fn take_turn(session: &mut Session, player: Player) -> Result<(), Stop> {
    // The cells named so far after `fire`, or `None` at the mini-menu. It starts with any that
    // were named before a `quit` that didn't leave, since that begins the turn again.
    let mut aim = Some(session.named().to_vec()).filter(|named| !named.is_empty());
    loop {
        // Mark first, so that a new scene starts afresh and not at a cell that was dropped.
        session.mark_named(aim.as_deref().unwrap_or_default());
        session.set_scene(Scene::Battle);
        let prompt = prompt(session, player, aim.as_deref());
        let help = help::battle(
            session.game(),
            player,
            aim.as_deref(),
            &session.app.terminal,
        );
        let turn = match session.ask(&prompt, &help, Enter::AsksAgain)? {
            Command::Blank => Turn::Open,
            Command::Peek => peek(session, player)?,
            Command::Auto => stay(session, Refusal::AllPlaced),
            Command::Undo => match aim.as_mut().and_then(Vec::pop) {
                Some(cell) => stay(session, format!("{cell} is dropped from this salvo.")),
                None => undo(session, player),
            },
            Command::TakeBack => take_back(session)?,
            Command::Resign => resign(session, player)?,
            Command::Other(line) => match targets(session.game(), aim.as_deref(), &line) {
                Ok(named) if named.len() < session.game().shots_due() => {
                    aim = Some(named);
                    Turn::Open
                }
                Ok(named) => play(session, &Move::Fire(named)),
                Err(reason) => stay(session, reason),
            },
        };
        if let Turn::Over = turn {
            return Ok(());
        }
    }
}

/// The cells named so far, and those on this line.
fn targets(game: &Game, named: Option<&[Cell]>, line: &str) -> anyhow::Result<Vec<Cell>> {
    let more = command::targets(line, game.rules().size)?;
    let targets = [named.unwrap_or_default(), &more].concat();
    game.check_targets(&targets)?;
    Ok(targets)
}

fn play(session: &mut Session, action: &Move) -> Turn {
    match session.play(action) {
        Ok(()) => Turn::Over,
        Err(refusal) => stay(session, refusal),
    }
}

/// Tells the player why it is still their turn.
fn stay(session: &mut Session, reason: impl Display) -> Turn {
    session.tell(reason);
    Turn::Open
}

fn undo(session: &mut Session, player: Player) -> Turn {
    match session.undo(player) {
        Ok(()) => Turn::Over,
        Err(refusal) => stay(session, refusal),
    }
}

fn take_back(session: &mut Session) -> Result<Turn, Stop> {
    let Some((shooter, shots)) = session.game().history().last_shots() else {
        return Ok(stay(session, Refusal::NothingToTakeBack));
    };
    let what = match shots {
        [shot] => format!("{}'s shot at {}", session.name(shooter), shot.at),
        _ => format!("{}'s last salvo", session.name(shooter)),
    };
    let question = format!(
        "{}, may {what} be taken back?",
        session.name(shooter.other())
    );
    if session.confirm(&question, help::TAKE_BACK)? == Answer::No {
        return Ok(stay(session, format!("{what} stands.")));
    }
    session.tell(format!("{what} is taken back."));
    Ok(play(session, &Move::TakeBack))
}

fn resign(session: &mut Session, player: Player) -> Result<Turn, Stop> {
    let question = format!("{}, give up this game?", session.name(player));
    Ok(match session.confirm(&question, help::RESIGN)? {
        Answer::Yes => play(session, &Move::Resign),
        Answer::No => stay(session, "The game goes on."),
    })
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

fn peek(session: &mut Session, player: Player) -> Result<Turn, Stop> {
    if !session.game().fleets_are_secret() {
        return Ok(stay(
            session,
            "Nothing is hidden in this game: map shows both fleets.",
        ));
    }
    privacy::in_private(session, player, |session| {
        privacy::show_until_enter(session, None)
    })?;
    Ok(Turn::Open)
}
