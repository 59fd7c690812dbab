//! The questions before a custom game. The options supply their defaults.

use super::ending::Ending;
use super::{help, start};
use crate::app::App;
use crate::ask_names;
use crate::battleship::rules::{Setup, ShotRule, Size, random_size};
use crate::battleship::store::{self, Lock};
use crate::console::{Answer, Stop};
use crate::names::Names;

/// Asks for the rules and the names, which are `names` unless the players give others.
pub fn custom(app: &mut App, names: Names) -> Result<Ending, Stop> {
    warn_of_the_save(app);
    let given = app.options.battleship;
    app.console
        .say("Press Enter to take the answer in brackets, or type help.");

    let size = match given.size {
        Some(size) => size.to_string(),
        None => format!("random, or {} if hidden", Size::MIN),
    };
    let prompt = format!("Map size, {} to {} [{size}]", Size::MIN, Size::MAX);
    let mut size_was_drawn = false;
    let size = app.console.ask_for(&prompt, help::SIZE, |line| {
        match line.to_lowercase().as_str() {
            "" => Ok(given.size),
            "random" => {
                size_was_drawn = true;
                Ok(Some(random_size(&mut app.rng)))
            }
            // The menu and the screens write a size as `12x12`.
            size => match size.split_once('x') {
                Some((side, other)) if side.trim() == other.trim() => side.trim().parse().map(Some),
                _ => size.parse().map(Some),
            },
        }
    })?;

    let default = if given.hidden {
        Answer::Yes
    } else {
        Answer::No
    };
    let hidden = app
        .console
        .confirm("Hidden fleets?", default, help::HIDDEN)?
        == Answer::Yes;

    let default = given.shots.unwrap_or_default();
    let prompt = format!("Shots: {} [{default}]", ShotRule::choices());
    let shots = app
        .console
        .ask_for(&prompt, &help::shots(), |line| match line {
            "" => Ok(given.shots),
            rule => rule.parse().map(Some),
        })?;

    let mut notices = Vec::new();
    let names = ask_names::ask(&mut app.console, &names, &mut notices)?.unwrap_or(names);
    let setup = Setup {
        size,
        hidden,
        shots,
        ..given
    };
    let mut session = start::begin(app, setup, names)?;
    session.tell_all(notices);
    if size_was_drawn || setup.known_size().is_none() {
        session.tell(start::size_was_drawn(session.game()) + ".");
    }
    start::play(session)
}

/// Says if the save is in use or would be replaced. The questions follow all the same,
/// because the other copy may close meanwhile, and scripts rely on their order.
fn warn_of_the_save(app: &mut App) {
    let location = start::location(&app.options);
    if let Err(in_use) = Lock::take_if_save_or_journal(&location) {
        app.console.say(in_use);
    } else if let Some(at_stake) = start::at_stake(&location, &store::read(&location)) {
        app.console.say(at_stake);
    }
}
