//! A game from its opening, new or saved, to its end.

use super::session::{Next, Session};
use super::{battle, help, placing};
use crate::app::{App, Ending};
use crate::battleship::rules::{Game, Setup, Sight, Stage};
use crate::battleship::store::Slot;
use crate::battleship::view;
use crate::console::{Answer, Console, Stop};
use crate::evening::{Kind, Terms};
use crate::names::Names;
use crate::options::Options;
use crate::text::counted;

/// What the save holds, for the menu.
pub fn summary(options: &Options) -> String {
    match Slot::new(options.save.as_deref()).look() {
        Ok(Some(game)) => view::summary(&Sight::new(&game, None)),
        Ok(None) => "no saved game".to_owned(),
        Err(_) => "the save can't be read".to_owned(),
    }
}

pub fn new_game(app: &mut App, setup: Setup, names: Names) -> Result<Ending, Stop> {
    let mut slot = Slot::new(app.options.save.as_deref());
    if let Err(in_use) = slot.claim() {
        return Ok(Ending::Unopened(in_use));
    }
    if may_replace(&mut app.console, &mut slot)? == Answer::No {
        app.console
            .say("The save is unchanged. For a second game, use --save FILE.");
        return Ok(Ending::Left);
    }
    let game = Game::new(setup.settle(&mut app.rng), names);
    slot.begin(&game);
    play(Session::new(app, game, slot))
}

fn may_replace(console: &mut Console, slot: &mut Slot) -> Result<Answer, Stop> {
    let Some(at_stake) = at_stake(slot) else {
        return Ok(Answer::Yes);
    };
    console.say(at_stake);
    console.confirm("Replace it with a new game?", Answer::No, help::REPLACE)
}

/// What a new game would replace, if that matters.
pub fn at_stake(slot: &mut Slot) -> Option<String> {
    match slot.look() {
        Ok(Some(game)) if game.is_under_way() => {
            let summary = view::summary(&Sight::new(&game, None));
            Some(format!(
                "{} holds an unfinished game: {summary}.",
                slot.name()
            ))
        }
        Ok(_) => None,
        Err(error) => Some(format!("{error:#}")),
    }
}

pub fn load(app: &mut App) -> Result<Ending, Stop> {
    let mut slot = Slot::new(app.options.save.as_deref());
    let game = match slot.resume() {
        Ok(game) => game,
        Err(reason) => return Ok(Ending::Unopened(reason)),
    };
    // Ctrl-C or a kill may have left a fleet on the screen, with no chance to wipe it.
    if game.rules().hidden && !matches!(game.stage(), Stage::Won(_)) {
        app.console.show(app.terminal.wipe.unwrap_or_default());
    }
    let other_names = app
        .options
        .names
        .as_ref()
        .is_some_and(|names| names != game.names());
    let other_rules = !app.options.battleship.allows(game.rules());
    let mut session = Session::new(app, game, slot);
    if session.unsaved_moves() > 0 {
        let moves = counted(session.unsaved_moves(), "move");
        session.announce(format!("Recovered {moves} made since the last save."));
    }
    if other_names || other_rules {
        session
            .announce("This game keeps its own rules and names: those options are for new games.");
    }
    if let Stage::Won(_) = session.game().stage() {
        battle::finish(&mut session);
        return Ok(Ending::AlreadyOver);
    }
    play(session)
}

fn play(mut session: Session) -> Result<Ending, Stop> {
    loop {
        let step = match session.game().stage() {
            Stage::Placing(player, _) => placing::place_fleet(&mut session, player),
            Stage::Firing(player) => battle::take_turn(&mut session, player),
            Stage::Won(winner) => {
                battle::finish(&mut session);
                let (rules, names) = (session.game().rules(), session.game().names().clone());
                return Ok(Ending::Won(
                    winner,
                    Terms {
                        game: Kind::Battleship(rules),
                        names,
                    },
                ));
            }
        };
        let next = match step {
            Ok(()) => Next::PlayOn,
            Err(Stop::Quit) => session.quit()?,
            Err(stop) => return Err(stop),
        };
        if next == Next::Leave {
            session.tell_news();
            return Ok(Ending::Left);
        }
    }
}
