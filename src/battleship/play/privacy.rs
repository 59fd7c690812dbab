//! Showing a hidden fleet to its owner alone.

use std::thread;
use std::time::{Duration, Instant};

use super::command::{Command, Enter};
use super::help;
use super::session::{Scene, Session};
use crate::console::Stop;
use crate::player::Player;
use crate::terminal::Wipe;

const ONLY_ENTER: &str = "Press Enter on an empty line to go on, or type help.";

/// How soon after the pause an Enter may be the last one, doubled by mistake.
const SLIP: Duration = Duration::from_millis(500);
const TIME_TO_LOOK_AWAY: Duration = Duration::from_secs(2);

/// Sends the other player away, shows `player` their fleet while `secret` runs, and wipes
/// the screen however that ends.
pub fn in_private(
    session: &mut Session,
    player: Player,
    secret: impl FnOnce(&mut Session) -> Result<(), Stop>,
) -> Result<(), Stop> {
    session.set_scene(Scene::Blank);
    pause(session, player)?;
    session.set_scene(Scene::Fleet(player));
    let outcome = secret(session);
    session.set_scene(Scene::Blank);
    let app = &mut session.app;
    app.terminal.wipe_screen(&mut app.console)?;
    if let Some((_, after)) = warnings(app.terminal.wipe) {
        app.console.say(after);
    }
    outcome
}

/// What a player is told before their ships are shown and after, where the wipe can't be trusted.
fn warnings(wipe: Wipe) -> Option<(&'static str, &'static str)> {
    match wipe {
        Wipe::Impossible => Some((
            "This screen can't be wiped, so your ships will stay on it.",
            "This screen can't be wiped: scroll the ships out of sight before you hand over.",
        )),
        Wipe::Doubtful => Some((
            "This terminal may ignore the wipe, so your ships may stay on the screen.",
            "If your ships still show, scroll them out of sight before you hand over.",
        )),
        Wipe::Codes | Wipe::Cls => None,
    }
}

/// Shows the fleet until its owner presses Enter. One who has just placed it may also take
/// the last ship back.
pub fn show_until_enter(session: &mut Session, placer: Option<Player>) -> Result<(), Stop> {
    let help = placer.map_or(help::PEEK, |_| help::REVIEW);
    session.show_map();
    loop {
        let command = session.ask("Press Enter to hide your ships", help, Enter::GoesOn)?;
        match (command, placer) {
            (Command::Blank, _) => return Ok(()),
            (Command::Peek, _) => session.show_map(),
            (Command::Undo, Some(placer)) => match session.undo(placer) {
                Ok(()) => return Ok(()),
                Err(refusal) => session.tell(refusal),
            },
            _ => session.tell(ONLY_ENTER),
        }
    }
}

/// Waits until the other player has had time to look away.
fn pause(session: &mut Session, player: Player) -> Result<(), Stop> {
    let wipe = session.app.terminal.wipe;
    if session.app.terminal.keeps_scrollback && wipe != Wipe::Impossible {
        session.tell("This terminal may keep your ships in its history, even after the wipe.");
    }
    if let Some((before, _)) = warnings(wipe) {
        session.tell(before);
    }
    let (away, sense) = if session.app.terminal.uses_words() {
        ("move out of earshot", "hear")
    } else {
        ("look away", "see")
    };
    let other = session.name(player.other()).to_owned();
    let prompt = format!("Press Enter when only {} can {sense}", session.name(player));
    session.tell(format!("{other}, please {away}."));

    let asked = Instant::now();
    while session.ask(&prompt, help::PAUSE, Enter::GoesOn)? != Command::Blank {
        session.tell(ONLY_ENTER);
    }
    // The Enter still counts, so that a script which types ahead keeps its place.
    if session.app.terminal.input_is_terminal && asked.elapsed() < SLIP {
        let console = &mut session.app.console;
        // An Enter typed ahead was echoed before the prompt, which leaves the prompt's line open.
        console.say("");
        console.say(format!(
            "That was quick! {other}, {away} now: the ships come in two seconds."
        ));
        console.flush()?;
        thread::sleep(TIME_TO_LOOK_AWAY);
    }
    Ok(())
}
