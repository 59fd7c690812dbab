//! A game from its opening, new or saved, to its end.

use super::ending::Ending;
use super::session::{Next, Session};
use super::{battle, help, placing};
use crate::app::App;
use crate::battleship::rules::{Game, Setup, Sight, Stage};
use crate::battleship::store::{self, Found, Location, Lock, NoGame, OpenSave};
use crate::battleship::view;
use crate::console::{Answer, Stop};
use crate::names::Names;
use crate::options::Options;
use crate::text::counted;

/// Where this run keeps its save.
pub fn location(options: &Options) -> Location {
    Location::new(options.save.as_deref())
}

/// Starts a game with these rules, and plays it.
pub fn new_game(app: &mut App, setup: Setup, names: Names) -> Result<Ending, Stop> {
    let mut session = begin(app, setup, names)?;
    if setup.known_size().is_none() {
        let news = size_was_drawn(session.game());
        session.tell(format!("{news}: a custom game lets you choose."));
    }
    play(session)
}

/// The news of a random size, without its ending.
pub fn size_was_drawn(game: &Game) -> String {
    format!("The size, {0}x{0}, was drawn at random", game.rules().size)
}

/// Opens a new game, after asking if that would replace one that matters. A no is like `quit`.
pub fn begin(app: &mut App, setup: Setup, names: Names) -> Result<Session<'_>, Stop> {
    let lock = Lock::take(location(&app.options)).map_err(Stop::unopened)?;
    let found = store::read(lock.location());
    if let Some(at_stake) = at_stake(lock.location(), &found) {
        let console = &mut app.console;
        console.say(at_stake);
        if console.confirm("Replace it with a new game?", Answer::No, help::REPLACE)? == Answer::No
        {
            console.say("The save is unchanged. For a second game, use --save FILE.");
            return Err(Stop::Quit);
        }
    }
    let game = Game::new(setup.complete(&mut app.rng), names);
    let (save, notices) = OpenSave::begin(lock, found.ok(), &game).map_err(Stop::unopened)?;
    Ok(Session::new(app, game, save, notices))
}

/// A sentence about what a new game would replace, if that matters.
pub fn at_stake(location: &Location, found: &Result<Found, NoGame>) -> Option<String> {
    match found {
        Ok(Found { game, .. }) if game.is_under_way() => {
            let summary = view::summary(&Sight::new(game, None));
            Some(format!("{location} holds an unfinished game: {summary}."))
        }
        Err(NoGame::Unreadable(reason)) => Some(reason.clone()),
        Ok(_) | Err(NoGame::Missing(_) | NoGame::JournalOnly(_)) => None,
    }
}

/// Goes on with the saved game. It keeps its own names, and says so if `chosen_names` differ.
pub fn load(app: &mut App, chosen_names: Option<&Names>) -> Result<Ending, Stop> {
    let location = location(&app.options);
    let lock = Lock::take_if_save_or_journal(&location).map_err(Stop::unopened)?;
    let lock = lock.ok_or_else(|| Stop::unopened(NoGame::missing(&location)))?;
    let mut notices = store::remake_if_missing(&lock).map_err(Stop::unopened)?;
    let found = store::read(lock.location()).map_err(Stop::unopened)?;
    let (save, game, more_notices) = OpenSave::resume(lock, found);
    notices.extend(more_notices);
    // Ctrl-C or a kill may have left a fleet on the screen, with no chance to wipe it.
    if game.fleets_are_secret() {
        let expected = app.terminal.wipe;
        app.terminal.wipe_screen(&mut app.console)?;
        if app.terminal.wipe != expected {
            notices.push("This screen can't be wiped: scroll any ships out of sight.".to_owned());
        }
    }
    let other_names = chosen_names.is_some_and(|names| names != game.names());
    let other_rules = !app.options.battleship.allows(game.rules());
    let mut session = Session::new(app, game, save, notices);
    if session.unsaved_moves() > 0 {
        let moves = counted(session.unsaved_moves(), "move");
        session.tell(format!("Recovered {moves} made since the last save."));
    }
    if other_names || other_rules {
        session.tell("This game keeps its own rules and names: those options are for new games.");
    }
    if session.game().winner().is_some() {
        return Ok(Ending::AlreadyOver(session.finish()));
    }
    play(session)
}

/// Plays until the game is won or quit.
pub fn play(mut session: Session) -> Result<Ending, Stop> {
    loop {
        let step = match session.game().stage() {
            Stage::Placing(player, _) => placing::place_fleet(&mut session, player),
            Stage::Firing(player) => battle::take_turn(&mut session, player),
            Stage::Won(winner) => return Ok(Ending::Won(winner, session.finish())),
        };
        let next = match step {
            Ok(()) => Next::PlayOn,
            Err(Stop::Quit) => session.quit()?,
            Err(stop) => return Err(stop),
        };
        if next == Next::Leave {
            return Ok(Ending::Left);
        }
    }
}
