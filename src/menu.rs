//! The menu loop, which starts the games.

use crate::app::App;
use crate::console::Stop;
use crate::entry::Entry;
use crate::text::quoted;
use crate::{battleship, coins};

const HELP: &str = "\
Type a number or its word:
  1 coins   take coins in turn until none is left
  2 new     place six ships each, then fire in turn
  3 load    go on with the saved game from its last move
  4 custom  choose size, hidden fleets, shots and names
  5 replay  step through the saved game
  q quit    leave Hotseat";

pub fn run(app: &mut App) -> Result<(), Stop> {
    loop {
        show(app);
        let entry = choose(app)?;
        app.console.show("\n");
        if entry == Entry::Coins {
            app.console.say(coins::play::rules_line(app.options.coins));
        }
        match start(app, entry) {
            Ok(()) | Err(Stop::Quit) => {}
            Err(Stop::NoGame(reason)) => app.console.say(format!("{reason:#}")),
            Err(stop) => return Err(stop),
        }
        app.console.show("\n");
    }
}

pub fn start(app: &mut App, entry: Entry) -> Result<(), Stop> {
    match entry {
        Entry::Coins => {
            let names = app.options.names.clone().unwrap_or_default();
            coins::play::play(app.console, app.options.coins, &names)
        }
        Entry::New => battleship::play::new_game(app),
        Entry::Load => battleship::play::load(app),
        Entry::Custom => battleship::play::custom(app),
        Entry::Replay => battleship::play::replay(app),
        Entry::Quit => Err(Stop::Quit),
    }
}

fn show(app: &mut App) {
    let saved = battleship::play::summary(&app.options);
    app.console.show(&format!(
        "\
Hotseat: two players, one keyboard

  1) Coin stack
  2) Battleship: new game
  3) Battleship: load game    {saved}
  4) Battleship: custom game
  5) Battleship: replay
  q) Quit
"
    ));
}

/// The console takes `q` and `quit` itself, and they end the menu as `Stop::Quit`.
fn choose(app: &mut App) -> Result<Entry, Stop> {
    loop {
        let line = app.console.ask("Choose", HELP)?;
        match Entry::parse(&line) {
            Some(entry) => return Ok(entry),
            None if line.is_empty() => {}
            None => app.console.say(format!(
                "{} is not on the menu: type 1 to 5, or q to quit.",
                quoted(&line)
            )),
        }
    }
}
