//! Stepping through the saved game, turn by turn.

use super::command::Enter;
use super::ending::Ending;
use super::screen::{Prompt, Screen};
use super::{help, start};
use crate::app::App;
use crate::battleship::rules::{Game, Sight};
use crate::battleship::store;
use crate::console::Stop;

pub fn replay(app: &mut App) -> Result<Ending, Stop> {
    let found = store::read(&start::location(&app.options)).map_err(Stop::unopened)?;
    let mut screen = Screen::default();
    if let Some(damage) = found.damage {
        screen.tell(damage);
    }
    let turns = found.game.history().turns();
    if turns == 0 {
        screen.tell("No shot has been fired in the saved game, so there is nothing to replay yet.");
        screen.draw(app, None, "");
        return Ok(Ending::Left);
    }
    let mut turn = 0;
    while turn <= turns {
        screen.after_move();
        turn = show_turn(app, &mut screen, &found.game, turn)?;
    }
    Ok(Ending::Left)
}

/// Shows one turn of the game, and returns the turn that the player wants next.
fn show_turn(app: &mut App, screen: &mut Screen, whole: &Game, turn: usize) -> Result<usize, Stop> {
    let (game, turns) = (whole.at_turn(turn), whole.history().turns());
    let sight = Sight::looking_back(&game, whole);
    let onward = if turn == turns { "finish" } else { "go on" };
    let prompt = Prompt {
        text: &format!(
            "Turn {turn} of {turns}. Press Enter to {onward}, or type a turn, [B]ack or [Q]uit"
        ),
        help: &help::replay(turn, turns),
        enter: Enter::GoesOn,
    };
    loop {
        match screen
            .ask(app, Some(&sight), prompt)?
            .to_lowercase()
            .as_str()
        {
            "" => return Ok(turn + 1),
            "b" | "back" if turn > 0 => return Ok(turn - 1),
            "b" | "back" => screen.tell("This is already the start of the battle."),
            line => match line.parse() {
                Ok(number) if number <= turns => return Ok(number),
                _ => screen.tell(format!(
                    "This game has turns 0 to {turns}: type one, b, map or q, or press Enter."
                )),
            },
        }
    }
}
