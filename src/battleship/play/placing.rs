//! Placing a fleet.

use super::command::{Command, Enter};
use super::draft::Draft;
use super::session::{Scene, Session};
use super::{help, privacy};
use crate::battleship::rules::{Move, Orientation, Position, Refusal, Ship, Stage};
use crate::console::Stop;
use crate::player::Player;

/// Has a player place the rest of their ships, in private if the fleets are secret.
pub fn place_fleet(session: &mut Session, player: Player) -> Result<(), Stop> {
    if !session.game().fleets_are_secret() {
        session.set_scene(Scene::Fleet(player));
        return place_ships(session, player);
    }
    let outcome = privacy::in_private(session, player, |session| {
        while next_ship(session, player).is_some() {
            place_ships(session, player)?;
            privacy::show_until_enter(session, Some(player))?;
        }
        Ok(())
    });
    if session.app.terminal.recalls_lines {
        let name = session.name(player);
        session.tell(format!(
            "{name}, press Alt+F7 now, or the Up arrow will recall your ships."
        ));
    }
    outcome
}

fn next_ship(session: &Session, player: Player) -> Option<Ship> {
    match session.game().stage() {
        Stage::Placing(placer, ship) if placer == player => Some(ship),
        _ => None,
    }
}

fn place_ships(session: &mut Session, player: Player) -> Result<(), Stop> {
    while let Some(ship) = next_ship(session, player) {
        place_ship(session, player, ship)?;
    }
    Ok(())
}

/// Asks until a move is made, which may also be `undo` or `auto`.
fn place_ship(session: &mut Session, player: Player, ship: Ship) -> Result<(), Stop> {
    if !session.hinted[player] {
        session.hinted[player] = true;
        session.tell("Answer in one line (h B7 or B7-B8), or type auto, undo, save, quit or help.");
    }
    let help = help::placing(session.game(), player);
    let mut draft = Draft::default();
    loop {
        let made = match session.ask(&prompt(draft), &help, Enter::AsksAgain)? {
            Command::Blank => continue,
            Command::Peek => {
                session.show_map();
                continue;
            }
            Command::Undo => session.undo(player),
            Command::TakeBack => session.play(&Move::TakeBack),
            Command::Resign => session.play(&Move::Resign),
            Command::Auto => place_the_rest(session, player),
            Command::Other(line) => {
                match draft.updated(&line, ship, session.game().rules().size) {
                    Ok(updated) => draft = updated,
                    Err(reason) => {
                        session.tell(reason);
                        continue;
                    }
                }
                let (Some(first), Some(orientation)) = (draft.first, draft.orientation) else {
                    continue;
                };
                place(session, player, ship, Position { first, orientation })
            }
        };
        match made {
            Ok(()) => return Ok(()),
            Err(refusal) => session.tell(refusal),
        }
    }
}

fn prompt(draft: Draft) -> String {
    match (draft.orientation, draft.first) {
        (None, None) => "Orientation, [H]orizontal or [V]ertical".to_owned(),
        (None, Some(first)) => format!("Orientation from {first}, [H]orizontal or [V]ertical"),
        (Some(Orientation::Horizontal), None) => "First cell (its left end)".to_owned(),
        (Some(Orientation::Vertical), None) => "First cell (its top end)".to_owned(),
        (Some(orientation), Some(first)) => {
            format!("New orientation, cell or both (was {orientation}, {first})")
        }
    }
}

fn place(
    session: &mut Session,
    player: Player,
    ship: Ship,
    position: Position,
) -> Result<(), Refusal> {
    session.play(&Move::Place(position))?;
    let Position { first, orientation } = position;
    let note = format!(
        "{}'s {ship} is placed at {first}, {orientation}.",
        session.name(player)
    );
    session.tell(note);
    Ok(())
}

fn place_the_rest(session: &mut Session, player: Player) -> Result<(), Refusal> {
    while next_ship(session, player).is_some() {
        session.place_at_random()?;
    }
    session.tell(format!("{}'s fleet is placed.", session.name(player)));
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::{env, fs, process};

    use crate::app::App;
    use crate::battleship::play::new_game;
    use crate::battleship::rules::Setup;
    use crate::console::{Console, Echo};
    use crate::names::Names;
    use crate::options::Options;
    use crate::terminal::{Wipe, tests::terminal};

    /// The output of `play`, with Player 1's placing as its input. The real binary can't be told
    /// that it is in a Windows console, so these tests play without it.
    fn in_a_windows_console(test: &str, play: impl FnOnce(&mut App)) -> String {
        let folder = env::temp_dir().join(format!("hotseat-{test}-{}", process::id()));
        fs::create_dir_all(&folder).unwrap();
        let output = fs::File::create(folder.join("output")).unwrap();
        let console = Console::new(Box::new(&b"\nauto\n\n"[..]), Box::new(output), Echo::On);
        let options = Options {
            save: Some(folder.join("save.json")),
            ..Options::default()
        };
        let mut app = App::new(console, options);
        // Words need no window, so nothing asks the real terminal for its size.
        app.terminal = terminal("windows words");
        app.terminal.input_is_terminal = false;

        play(&mut app);
        // Windows won't remove a folder while a file in it is open.
        drop(app);
        let output = fs::read_to_string(folder.join("output")).unwrap();
        fs::remove_dir_all(folder).unwrap();
        output
    }

    fn place_in_secret(app: &mut App, wipe: Wipe) {
        app.terminal.wipe = wipe;
        let setup = Setup {
            hidden: true,
            ..Setup::default()
        };
        new_game(app, setup, Names::default()).ok();
    }

    #[test]
    fn in_a_windows_console_the_placer_is_told_how_to_keep_their_ships_secret() {
        let output = in_a_windows_console("recall", |app| place_in_secret(app, Wipe::Codes));
        let (_, after_placing) = output.split_once("hide your ships").unwrap();
        assert!(
            after_placing.contains("Player 1, press Alt+F7 now"),
            "{output}"
        );
    }

    #[test]
    fn the_players_are_told_when_cls_fails_after_placing_or_on_loading() {
        let output = in_a_windows_console("cls", |app| {
            app.terminal.shell = "/no/such/program";
            place_in_secret(app, Wipe::Cls);
            app.terminal.wipe = Wipe::Cls;
            crate::battleship::play::load(app, None).ok();
        });
        let (before, after_placing) = output.split_once("hide your ships").unwrap();
        assert!(!before.contains("wipe"), "{output}");
        for warning in [
            "can't be wiped: scroll the ships",
            "can't be wiped, so your ships will stay",
            "can't be wiped: scroll any ships",
        ] {
            assert!(after_placing.contains(warning), "{output}");
        }
    }
}
