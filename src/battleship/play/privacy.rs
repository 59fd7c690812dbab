//! Showing a hidden fleet to its owner alone.

use super::command::Command;
use super::help;
use super::session::Session;
use crate::console::Stop;
use crate::player::Player;

pub const HIDE_PROMPT: &str = "Press Enter to hide your ships";
pub const ONLY_ENTER: &str = "Press Enter on an empty line to go on, or type help.";

/// Sends the other player away, runs `secret`, and wipes the screen however that ends.
pub fn in_private(
    session: &mut Session,
    player: Player,
    secret: impl FnOnce(&mut Session) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let wipe = session.app.terminal.wipe;
    session.tell_news();
    if wipe.is_none() {
        session.say("This screen can't be wiped, so your ships will stay on it.");
    } else if session.app.terminal.in_gnu_screen {
        session.say("GNU screen may keep your ships in its history, even after the wipe.");
    }
    let (name, other) = (session.name(player), session.name(player.other()));
    let (request, sense) = if session.app.options.screen.words {
        (format!("{other}, please move out of earshot."), "hear")
    } else {
        (format!("{other}, please look away."), "see")
    };
    let prompt = format!("Press Enter when only {name} can {sense}");
    session.say(request);
    while session.ask(&prompt, help::PAUSE)? != Command::Blank {
        session.say(ONLY_ENTER);
    }
    let outcome = secret(session);
    match wipe {
        Some(codes) => session.app.console.show(codes),
        None => session
            .say("This screen can't be wiped: scroll the ships out of sight before you hand over."),
    }
    outcome
}
