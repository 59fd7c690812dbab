//! Stepping through the saved game, each turn as the players saw it.

use super::command::Command;
use super::{help, start};
use crate::app::{App, Ending};
use crate::battleship::rules::{Game, Sight};
use crate::battleship::store;
use crate::battleship::view::{self, Detail};
use crate::console::Stop;

pub fn replay(app: &mut App) -> Result<Ending, Stop> {
    let (whole, mut news) = match store::read(&start::location(&app.options)) {
        Ok(found) => (found.game, Vec::from_iter(found.damage)),
        Err(no_game) => return Ok(Ending::Unopened(no_game.to_string())),
    };
    let turns = whole.history().turns();
    if turns == 0 {
        news.iter().for_each(|damage| app.console.say(damage));
        app.console
            .say("No shot has been fired in the saved game, so there is nothing to replay yet.");
        return Ok(Ending::Left);
    }
    let mut turn = 0;
    while turn <= turns {
        let game = whole.at_turn(turn);
        show(app, &game, Detail::Turn, &news);
        news.clear();
        turn = next_turn(app, &game, turns)?;
    }
    Ok(Ending::Left)
}

/// Asks which turn to show after this one.
fn next_turn(app: &mut App, game: &Game, turns: usize) -> Result<usize, Stop> {
    let turn = game.history().turns();
    let onward = if turn == turns { "finish" } else { "go on" };
    let prompt = format!(
        "Turn {turn} of {turns}. Press Enter to {onward}, or type a turn, [B]ack or [Q]uit"
    );
    loop {
        let line = app.console.ask(&prompt, help::REPLAY)?;
        let back = matches!(line.to_lowercase().as_str(), "b" | "back");
        match Command::parse(&line, game.rules().size) {
            _ if back && turn > 0 => return Ok(turn - 1),
            _ if back => app.console.say("This is already the start of the battle."),
            Ok(Command::Blank) => return Ok(turn + 1),
            Ok(Command::Map(detail)) => show(app, game, detail, &[]),
            Ok(_) => match line.parse() {
                Ok(number) if number <= turns => return Ok(number),
                _ => app.console.say(format!(
                    "This game has turns 0 to {turns}: type one, b, map or q, or press Enter."
                )),
            },
            Err(bad) => app.console.say(bad),
        }
    }
}

fn show(app: &mut App, game: &Game, detail: Detail, news: &[String]) {
    let (sight, medium) = (Sight::new(game, None), app.terminal.medium());
    app.console
        .show(&view::screen(&sight, detail, news, medium));
}
