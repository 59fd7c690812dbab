//! The menu loop, which starts the games and keeps the score.

use crate::app::{App, Ending};
use crate::battleship::rules::Setup;
use crate::console::Stop;
use crate::entry::{self, Entry, TABLE};
use crate::evening::{Evening, Kind, Terms};
use crate::player::Player;
use crate::text::quoted;
use crate::{battleship, coins};

/// The one-line menu leaves a game's final screen in view.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Whole,
    OneLine,
}

pub fn run(app: &mut App) -> Result<(), Stop> {
    let (mut evening, mut form) = (Evening::default(), Form::Whole);
    loop {
        let entry = choose(app, &evening, form)?;
        app.console.say("");
        if let Some(Terms {
            game: Kind::Coins(rules),
            ..
        }) = terms(app, &evening, entry)
        {
            app.console.say(coins::play::rules_line(rules));
        }
        let ending = match start(app, &mut evening, entry) {
            Err(Stop::Quit) => Ending::Left,
            other => other?,
        };
        form = form_after(app, &ending);
        match ending {
            Ending::Won(winner, terms) => evening.record(winner, terms),
            Ending::Unopened(reason) => app.console.say(reason),
            Ending::Left | Ending::AlreadyOver => {}
        }
        if form == Form::Whole {
            app.console.say("");
        }
    }
}

pub fn start(app: &mut App, evening: &mut Evening, entry: Entry) -> Result<Ending, Stop> {
    let (setup, names) = (app.options.battleship, app.names());
    match entry {
        Entry::Coins | Entry::Rematch => match terms(app, evening, entry) {
            Some(terms) => play(app, terms),
            None => Ok(Ending::Left),
        },
        Entry::New => battleship::play::new_game(app, setup, names),
        Entry::Hidden => battleship::play::new_game(
            app,
            Setup {
                hidden: true,
                ..setup
            },
            names,
        ),
        Entry::Load => battleship::play::load(app),
        Entry::Custom => battleship::play::custom(app),
        Entry::Replay => battleship::play::replay(app),
        Entry::Names => {
            if let Some(names) = app.ask_names()? {
                evening.rename(&names);
                app.options.names = Some(names);
            }
            Ok(Ending::Left)
        }
        Entry::Quit => Err(Stop::Quit),
    }
}

/// The game that an entry stands for, where nothing about it is left to settle.
fn terms(app: &App, evening: &Evening, entry: Entry) -> Option<Terms> {
    match entry {
        Entry::Coins => Some(Terms {
            game: Kind::Coins(app.options.coins),
            names: app.names(),
        }),
        Entry::Rematch => evening.rematch().cloned(),
        _ => None,
    }
}

fn play(app: &mut App, terms: Terms) -> Result<Ending, Stop> {
    match terms.game {
        Kind::Coins(rules) => {
            let winner = coins::play::play(&mut app.console, rules, &terms.names)?;
            Ok(Ending::Won(winner, terms))
        }
        Kind::Battleship(rules) => battleship::play::new_game(app, rules.into(), terms.names),
    }
}

fn form_after(app: &App, ending: &Ending) -> Form {
    let shows_maps = match ending {
        Ending::Won(_, terms) => matches!(terms.game, Kind::Battleship(_)),
        Ending::AlreadyOver => true,
        Ending::Left | Ending::Unopened(_) => false,
    };
    if shows_maps && app.terminal.has_height() {
        Form::OneLine
    } else {
        Form::Whole
    }
}

fn show(app: &mut App, evening: &Evening) {
    app.console.show("Hotseat: two players, one keyboard\n\n");
    let names = app.names();
    for row in TABLE {
        let note = match (row.entry, evening.score().zip(evening.rematch())) {
            (Entry::Load, _) => battleship::play::summary(&app.options),
            (Entry::Names, _) => format!("{}, {}", &names[Player::One], &names[Player::Two]),
            (Entry::Rematch, Some((score, terms))) => format!("{score} {}", terms.summary()),
            (Entry::Rematch, None) => continue,
            _ => String::new(),
        };
        app.console
            .say(format!("  {}) {:25}{note}", row.key, row.label).trim_end());
    }
}

/// The console takes `q` and `quit` itself, and they end the menu as `Stop::Quit`.
fn choose(app: &mut App, evening: &Evening, form: Form) -> Result<Entry, Stop> {
    if form == Form::Whole {
        show(app, evening);
    }
    let prompt = match (form, evening.score()) {
        (Form::Whole, _) => "Choose".to_owned(),
        (Form::OneLine, Some(score)) => format!("{score} [R]ematch, [M]enu or [Q]uit. Choose"),
        (Form::OneLine, None) => "[M]enu or [Q]uit. Choose".to_owned(),
    };
    loop {
        let line = app.console.ask(&prompt, &help(form))?;
        let wants_whole = matches!(line.to_lowercase().as_str(), "" | "m" | "menu");
        match entry::find(&line).map(|row| row.entry) {
            Some(Entry::Rematch) if evening.rematch().is_none() => {
                app.console
                    .say("No game has ended yet, so there is none to play again.");
            }
            Some(entry) => return Ok(entry),
            None if wants_whole && form == Form::OneLine => {
                return choose(app, evening, Form::Whole);
            }
            None if line.is_empty() => {}
            None => {
                let numbers = TABLE
                    .iter()
                    .filter(|row| row.key.parse::<u8>().is_ok())
                    .count();
                app.console.say(format!(
                    "{} is not on the menu: type 1 to {numbers}, or q to quit.",
                    quoted(&line)
                ));
            }
        }
    }
}

fn help(form: Form) -> String {
    let opening = match form {
        Form::Whole => "Type a key or its word:",
        Form::OneLine => "Type m (or just Enter) for the menu, or a key or its word:",
    };
    let lines = TABLE
        .iter()
        .map(|row| format!("\n  {} {:9}{}", row.key, row.words[0], row.help));
    opening.to_owned() + &String::from_iter(lines)
}
