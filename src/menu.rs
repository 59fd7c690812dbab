//! The menu loop, which starts the games.

use crate::app::{App, Ending};
use crate::console::Stop;
use crate::entry::{Entry, TABLE};
use crate::text::quoted;
use crate::{battleship, coins};

pub fn run(app: &mut App) -> Result<(), Stop> {
    loop {
        show(app);
        let entry = choose(app)?;
        app.console.say("");
        if entry == Entry::Coins {
            app.console.say(coins::play::rules_line(app.options.coins));
        }
        match start(app, entry) {
            Ok(Ending::Unopened(reason)) => app.console.say(format!("{reason:#}")),
            Ok(Ending::Left) | Err(Stop::Quit) => {}
            Err(stop) => return Err(stop),
        }
        app.console.say("");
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
fn choose(app: &mut App) -> Result<Entry, Stop> {
    let mut help = "Type a number or its word:".to_owned();
    for row in TABLE {
        help += &format!("\n  {} {:8}{}", row.key, row.words[0], row.help);
    }
    let numbers = TABLE
        .iter()
        .filter(|row| row.key.parse::<u8>().is_ok())
        .count();
    loop {
        let line = app.console.ask("Choose", &help)?;
        match Entry::parse(&line) {
            Some(entry) => return Ok(entry),
            None if line.is_empty() => {}
            None => app.console.say(format!(
                "{} is not on the menu: type 1 to {numbers}, or q to quit.",
                quoted(&line)
            )),
        }
    }
}
