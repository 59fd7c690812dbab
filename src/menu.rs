//! The menu loop, which starts the games.

use crate::app::{App, Ending};
use crate::console::Stop;
use crate::entry::{Entry, TABLE};
use crate::text::quoted;
use crate::{battleship, coins};

/// The one-line menu leaves a game's final screen in view.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Whole,
    OneLine,
}

pub fn run(app: &mut App) -> Result<(), Stop> {
    let mut form = Form::Whole;
    loop {
        let entry = choose(app, form)?;
        app.console.say("");
        if entry == Entry::Coins {
            app.console.say(coins::play::rules_line(app.options.coins));
        }
        form = Form::Whole;
        match start(app, entry) {
            Ok(Ending::FinalScreen) if app.terminal.has_height() => form = Form::OneLine,
            Ok(Ending::Unopened(reason)) => {
                app.console.say(format!("{reason:#}"));
                app.console.say("");
            }
            Ok(_) | Err(Stop::Quit) => app.console.say(""),
            Err(stop) => return Err(stop),
        }
    }
}

pub fn start(app: &mut App, entry: Entry) -> Result<Ending, Stop> {
    let names = app.options.names.clone().unwrap_or_default();
    match entry {
        Entry::Coins => {
            coins::play::play(&mut app.console, app.options.coins, &names).map(|()| Ending::Left)
        }
        Entry::New => battleship::play::new_game(app, app.options.battleship, names),
        Entry::Load => battleship::play::load(app),
        Entry::Custom => battleship::play::custom(app),
        Entry::Replay => battleship::play::replay(app),
        Entry::Quit => Err(Stop::Quit),
    }
}

fn show(app: &mut App) {
    app.console.show("Hotseat: two players, one keyboard\n\n");
    for row in TABLE {
        let note = match row.entry {
            Entry::Load => battleship::play::summary(&app.options),
            _ => String::new(),
        };
        app.console
            .say(format!("  {}) {:25}{note}", row.key, row.label).trim_end());
    }
}

/// The console takes `q` and `quit` itself, and they end the menu as `Stop::Quit`.
fn choose(app: &mut App, form: Form) -> Result<Entry, Stop> {
    let mut help = "Type a number or its word:".to_owned();
    for row in TABLE {
        help += &format!("\n  {} {:8}{}", row.key, row.words[0], row.help);
    }
    let numbers = TABLE
        .iter()
        .filter(|row| row.key.parse::<u8>().is_ok())
        .count();
    let prompt = match form {
        Form::OneLine => "[M]enu or [Q]uit. Choose",
        Form::Whole => {
            show(app);
            "Choose"
        }
    };
    loop {
        let line = app.console.ask(prompt, &help)?;
        let wants_whole = matches!(line.to_lowercase().as_str(), "" | "m" | "menu");
        match Entry::parse(&line) {
            Some(entry) => return Ok(entry),
            None if wants_whole && form == Form::OneLine => return choose(app, Form::Whole),
            None if line.is_empty() => {}
            None => app.console.say(format!(
                "{} is not on the menu: type 1 to {numbers}, or q to quit.",
                quoted(&line)
            )),
        }
    }
}
