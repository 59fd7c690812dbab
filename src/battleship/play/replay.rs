//! Stepping through the saved game, each turn as the players saw it.

use super::help;
use crate::app::{App, Ending};
use crate::battleship::rules::{Game, Sight};
use crate::battleship::store::Slot;
use crate::battleship::view::{self, Detail, Scene};
use crate::console::Stop;

pub fn replay(app: &mut App) -> Result<Ending, Stop> {
    let found = match Slot::new(app.options.save.as_deref()).find() {
        Ok(found) => found,
        Err(reason) => return Ok(Ending::Unopened(reason)),
    };
    if let Some(damage) = found.damage {
        app.console.say(damage);
    }
    let turns = found.game.history().turns();
    if turns == 0 {
        app.console
            .say("No shot has been fired in the saved game, so there is nothing to replay yet.");
        return Ok(Ending::Left);
    }
    let mut turn = 0;
    while turn <= turns {
        turn = visit(app, &found.game.at_turn(turn), turn, turns)?;
    }
    Ok(Ending::Left)
}

/// Shows one turn, and returns the one to show next.
fn visit(app: &mut App, game: &Game, turn: usize, turns: usize) -> Result<usize, Stop> {
    show(app, game, Detail::Brief);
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
            "map" => show(app, game, Detail::Full),
            _ => app.console.say("A replay takes only Enter, b, map or q."),
        }
    }
}

fn show(app: &mut App, game: &Game, detail: Detail) {
    let (sight, medium) = (Sight::new(game, None), app.terminal.medium());
    app.console
        .show(&view::screen(&sight, Scene::Replay, detail, &[], medium));
}
