//! The coin stack's dialogue.

use super::game::{Game, Move, Rules};
use crate::console::{Console, Stop};
use crate::names::Names;
use crate::player::Player;

/// Plays a whole game, and returns the winner.
pub fn play(console: &mut Console, rules: Rules, names: &Names) -> Result<Player, Stop> {
    let mut game = Game::new(rules);
    loop {
        console.say(format!("The stack has {} coins.", game.coins()));
        if let Some(winner) = game.winner() {
            console.say(format!("{} wins!", &names[winner]));
            return Ok(winner);
        }
        take_turn(console, &mut game, names)?;
    }
}

pub fn rules_line(rules: Rules) -> String {
    let (most, ending) = (
        rules.max_take,
        if rules.last_loses { "loses" } else { "wins" },
    );
    format!("Take 1 to {most} coins in turn; the last coin {ending}. Type help for more.")
}

/// Asks until a move is made.
fn take_turn(console: &mut Console, game: &mut Game, names: &Names) -> Result<(), Stop> {
    let prompt = format!("{} takes", &names[game.to_move()]);
    loop {
        let action = match console.ask(&prompt, &help(game))?.to_lowercase().as_str() {
            "" => continue,
            "hint" => {
                console.say(hint(game));
                continue;
            }
            "undo" => Move::Undo,
            // What isn't a number gets the same refusal as taking none.
            number => Move::Take(number.parse().unwrap_or(0)),
        };
        match game.apply(action) {
            Ok(()) => return Ok(()),
            Err(refusal) => console.say(refusal),
        }
    }
}

fn help(game: &Game) -> String {
    let undo = if game.can_undo() {
        "\n  undo  take back the last move"
    } else {
        ""
    };
    format!(
        "Type how many coins you take, or:\n  hint  show the best move, and why{undo}\n  quit  leave this game"
    )
}

fn hint(game: &Game) -> String {
    let Some(take) = game.winning_take() else {
        return "From here, every move loses against best play.".to_owned();
    };
    let (left, round) = (game.coins() - take, game.rules().round());
    let goal = if game.rules().last_loses {
        "your opponent must take the last coin"
    } else {
        "the last coin is yours"
    };
    if left < round {
        format!("Take {take}: then {goal}.")
    } else {
        format!(
            "Take {take} to leave {left}. Then make each pair of takes add up to {round}, and {goal}."
        )
    }
}
