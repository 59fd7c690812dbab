//! Opening a new or saved game.

use super::session::Session;
use super::{help, slot, stages};
use crate::app::App;
use crate::battleship::rules::{Game, Setup, Sight};
use crate::battleship::store::Slot;
use crate::battleship::view;
use crate::console::{Console, Stop};
use crate::names::Names;
use crate::options::Options;
use crate::text::counted;

/// What the save holds, for the menu.
pub fn summary(options: &Options) -> String {
    match slot(options).look() {
        Ok(Some(found)) => view::summary(&Sight::new(&found.game, None)),
        Ok(None) => "no saved game".to_owned(),
        Err(_) => "the save can't be read".to_owned(),
    }
}

pub fn new_game(app: &mut App) -> Result<(), Stop> {
    let names = app.options.names.clone().unwrap_or_default();
    begin(app, app.options.battleship, names)
}

pub fn begin(app: &mut App, setup: Setup, names: Names) -> Result<(), Stop> {
    let mut slot = slot(&app.options);
    slot.claim().map_err(Stop::NoGame)?;
    if !may_replace(app.console, &slot)? {
        app.console
            .say("The save is unchanged. For a second game, use --save FILE.");
        return Ok(());
    }
    let game = Game::new(setup.settle(&mut app.rng), names);
    let saved = slot.save(&game);
    let mut session = Session::new(app, game, slot);
    if let Err(error) = saved {
        session.warn(&error);
    }
    stages::run(session)
}

fn may_replace(console: &mut Console, slot: &Slot) -> Result<bool, Stop> {
    let at_stake = match slot.look() {
        Ok(Some(found)) if found.game.is_under_way() => {
            let summary = view::summary(&Sight::new(&found.game, None));
            format!("{} holds an unfinished game: {summary}.", slot.name())
        }
        Ok(_) => return Ok(true),
        Err(error) => format!("{error:#}"),
    };
    console.say(at_stake);
    console.confirm("Replace it with a new game?", false, help::REPLACE)
}

pub fn load(app: &mut App) -> Result<(), Stop> {
    let mut slot = slot(&app.options);
    let (game, damage) = slot.resume().map_err(Stop::NoGame)?;
    let mut notes = Vec::from_iter(damage);
    if slot.unsaved() > 0 {
        notes.push(format!(
            "Recovered {} made since the last save.",
            counted(slot.unsaved(), "move")
        ));
    }
    let Options {
        battleship, names, ..
    } = &app.options;
    if !battleship.allows(game.rules()) || names.as_ref().is_some_and(|names| names != game.names())
    {
        notes.push(
            "This game keeps its own rules and names: those options are for new games.".to_owned(),
        );
    }
    let mut session = Session::new(app, game, slot);
    notes.iter().for_each(|note| session.announce(note));
    stages::run(session)
}
