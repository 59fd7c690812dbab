//! Stepping through the saved game, each turn as the players saw it.

use super::{help, slot, style};
use crate::app::App;
use crate::battleship::rules::{Game, Move, Sight};
use crate::battleship::view;
use crate::console::Stop;

pub fn replay(app: &mut App) -> Result<(), Stop> {
    let found = slot(&app.options).find().map_err(Stop::NoGame)?;
    if let Some(damage) = found.damage {
        app.console.say(damage);
    }
    let (_, turns) = rewind(&found.game, usize::MAX);
    if turns == 0 {
        app.console
            .say("No shot has been fired in the saved game, so there is nothing to replay yet.");
        return Ok(());
    }
    let mut turn = 0;
    while turn <= turns {
        turn = visit(app, &rewind(&found.game, turn).0, turn, turns)?;
    }
    Ok(())
}

/// The game as it stood after at most `limit` turns of battle, and how many that is.
fn rewind(whole: &Game, limit: usize) -> (Game, usize) {
    let mut game = Game::new(whole.rules(), whole.names().clone());
    let mut turns = 0;
    while let Some(action) = game.next_move(whole.logs()) {
        let is_turn = matches!(action, Move::Fire(_));
        if (is_turn && turns == limit) || game.apply(&action).is_err() {
            break;
        }
        turns += usize::from(is_turn);
    }
    (game, turns)
}

/// Shows one turn, and returns the one to show next.
fn visit(app: &mut App, game: &Game, turn: usize, turns: usize) -> Result<usize, Stop> {
    show(app, game, false);
    let onward = if turn == turns { "finish" } else { "go on" };
    let prompt = format!("Turn {turn} of {turns}. Press Enter to {onward}, [B]ack or [Q]uit");
    loop {
        match app
            .console
            .ask(&prompt, help::REPLAY)?
            .to_lowercase()
            .as_str()
        {
            "" => return Ok(turn + 1),
            "b" | "back" if turn > 0 => return Ok(turn - 1),
            "b" | "back" => app.console.say("This is already the start of the battle."),
            "map" => show(app, game, true),
            _ => app.console.say("A replay takes only Enter, b, map or q."),
        }
    }
}

fn show(app: &mut App, game: &Game, full: bool) {
    let sight = Sight::shared(game);
    let board = view::battle(&sight, style(app, full));
    app.console.show(&(board + &view::results(&sight)));
}
