//! The menu loop, which starts the games and keeps the score.

use crate::app::App;
use crate::battleship::play::{Ending, Finished};
use crate::console::Stop;
use crate::entry::{self, Entry, TABLE};
use crate::evening::{Evening, GameRules};
use crate::names::Names;
use crate::player::Player;
use crate::text::quoted;
use crate::{ask_names, battleship, coins};

/// What an entry leaves for the menu to deal with.
#[derive(Default)]
struct Outcome {
    /// The winner, rules and names of a game that was played to its end just now.
    win: Option<(Player, GameRules, Names)>,
    final_screen: Option<Finished>,
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        let (win, final_screen) = match ending {
            Ending::Left => (None, None),
            Ending::AlreadyOver(finished) => (None, Some(finished)),
            Ending::Won(winner, finished) => {
                let rules = GameRules::Battleship(finished.game.rules());
                (
                    Some((winner, rules, finished.game.names().clone())),
                    Some(finished),
                )
            }
        };
        Self { win, final_screen }
    }
}

/// Shows the menu and runs its entries until the players quit.
pub fn run(app: &mut App, mut evening: Evening) -> Result<(), Stop> {
    let mut entry = choose(app, &evening)?;
    while entry != Entry::Quit {
        app.console.say("");
        if let Some((GameRules::Coins(rules), _)) = known_game(app, &evening, entry) {
            app.console.say(coins::play::rules_line(rules));
        }
        let outcome = match start(app, &mut evening, entry) {
            Err(Stop::Quit) => Outcome::default(),
            Err(Stop::Unopened(reason)) => {
                app.console.say(reason);
                Outcome::default()
            }
            other => other?,
        };
        if let Some((winner, rules, names)) = outcome.win {
            evening.record(winner, rules, &names);
        }
        entry = match outcome.final_screen {
            Some(finished) if app.terminal.has_height() => {
                choose_in_one_line(app, &evening, finished)?
            }
            final_screen => {
                if let Some(finished) = final_screen {
                    finished.show(app);
                }
                app.console.say("");
                choose(app, &evening)?
            }
        };
    }
    Ok(())
}

/// Runs one entry with no menu.
pub fn run_one(app: &mut App, mut evening: Evening, entry: Entry) -> Result<(), Stop> {
    if let Some(finished) = start(app, &mut evening, entry)?.final_screen {
        finished.show(app);
    }
    Ok(())
}

fn start(app: &mut App, evening: &mut Evening, entry: Entry) -> Result<Outcome, Stop> {
    let (mut setup, names) = (app.options.battleship, evening.names());
    setup.hidden |= entry == Entry::Hidden;
    Ok(match entry {
        Entry::Coins | Entry::Rematch => match known_game(app, evening, entry) {
            Some((GameRules::Coins(rules), names)) => {
                let winner = coins::play::play(&mut app.console, rules, &names)?;
                Outcome {
                    win: Some((winner, GameRules::Coins(rules), names)),
                    final_screen: None,
                }
            }
            Some((GameRules::Battleship(rules), names)) => {
                battleship::play::new_game(app, rules.into(), names)?.into()
            }
            None => Outcome::default(),
        },
        Entry::New | Entry::Hidden => battleship::play::new_game(app, setup, names)?.into(),
        Entry::Load => battleship::play::load(app, evening.chosen_names())?.into(),
        Entry::Custom => battleship::play::custom(app, names)?.into(),
        Entry::Replay => battleship::play::replay(app)?.into(),
        Entry::Names => {
            let mut notices = Vec::new();
            if let Some(names) = ask_names::ask(&mut app.console, &names, &mut notices)? {
                evening.rename(names);
            }
            notices.iter().for_each(|notice| app.console.say(notice));
            Outcome::default()
        }
        Entry::Quit => return Err(Stop::Quit),
    })
}

/// The rules and names of an entry's game, where none is left to be asked, drawn or loaded.
fn known_game(app: &App, evening: &Evening, entry: Entry) -> Option<(GameRules, Names)> {
    match entry {
        Entry::Coins => Some((GameRules::Coins(app.options.coins), evening.names())),
        Entry::Rematch => evening.rematch(),
        _ => None,
    }
}

fn show(app: &mut App, evening: &Evening) {
    app.console.show("Hotseat: two players, one keyboard\n\n");
    let names = evening.names();
    for row in TABLE {
        let note = match (row.entry, evening.summary()) {
            (Entry::New, _) => battleship::play::preview(app.options.battleship, &names),
            (Entry::Load, _) => battleship::play::summary(&app.options),
            (Entry::Names, _) => format!("{}, {}", &names[Player::One], &names[Player::Two]),
            (Entry::Rematch, Some(summary)) => summary,
            (Entry::Rematch, None) => continue,
            _ => String::new(),
        };
        app.console
            .say(format!("  {}) {:25}{note}", row.key, row.label).trim_end());
    }
}

/// Shows the whole menu and asks for an entry. The console takes `quit` itself, as `Stop::Quit`.
fn choose(app: &mut App, evening: &Evening) -> Result<Entry, Stop> {
    show(app, evening);
    let help = help("Type a key or its word:", evening);
    loop {
        let line = app.console.ask("Choose", &help)?;
        match parse(&line, evening) {
            Ok(entry) => return Ok(entry),
            Err(_) if line.is_empty() => {}
            Err(refusal) => app.console.say(refusal),
        }
    }
}

/// Asks for an entry in one line, so that a game's final screen stays in view.
fn choose_in_one_line(
    app: &mut App,
    evening: &Evening,
    mut finished: Finished,
) -> Result<Entry, Stop> {
    let prompt = match evening.score() {
        Some(score) => format!("{score} [R]ematch, [M]enu or [Q]uit. Choose"),
        None => "[M]enu or [Q]uit. Choose".to_owned(),
    };
    let help = help(
        "Type m (or just Enter) for the menu, or a key or its word:",
        evening,
    );
    loop {
        let line = finished.ask(app, &prompt, &help)?;
        if matches!(line.to_lowercase().as_str(), "" | "m" | "menu") {
            return choose(app, evening);
        }
        match parse(&line, evening) {
            Ok(entry) => return Ok(entry),
            Err(refusal) => finished.refuse(&refusal),
        }
    }
}

/// The entry that a line chooses, or the sentence that refuses it.
fn parse(line: &str, evening: &Evening) -> Result<Entry, String> {
    match entry::find_in_menu(line).map(|row| row.entry) {
        Some(Entry::Rematch) if evening.rematch().is_none() => {
            Err("A rematch needs a game finished since Hotseat started.".to_owned())
        }
        Some(entry) => Ok(entry),
        None => {
            let numbers = TABLE
                .iter()
                .filter(|row| row.key.parse::<u8>().is_ok())
                .count();
            Err(format!(
                "{} is not on the menu: type 1 to {numbers}, or q to quit.",
                quoted(line)
            ))
        }
    }
}

fn help(opening: &str, evening: &Evening) -> String {
    let rows = TABLE
        .iter()
        .filter(|row| row.entry != Entry::Rematch || evening.rematch().is_some());
    let lines = rows.map(|row| format!("\n  {} {:9}{}", row.key, row.words[0], row.help));
    opening.to_owned() + &String::from_iter(lines)
}
