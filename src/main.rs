//! Hotseat: the 21-coin stack and Battleship, for two people at one keyboard.
//!
//! Each game parses a line into a move, applies the move to plain state, and renders
//! that state as text. Start with `coins`, which shows the whole pattern in two files.
//!
//! No module uses one from a row above its own, and the two games never use each other.
//!
//! | module | job |
//! | --- | --- |
//! | `main` | streams and exit status |
//! | `menu` | the menu loop, which starts the games |
//! | `evening` | what lasts between games: the names, the scores and the rematch |
//! | `coins::play`, `battleship::play` | the dialogues; `play/screen.rs` draws and asks for Battleship |
//! | `app`, `ask_names`, `options`, `entry` | what the dialogues share, the question of names, the command line, the menu's table |
//! | `battleship::view` | what may be seen, the news and the window in; a whole screen out |
//! | `battleship::store` | the save and the journal: the only code that touches files |
//! | `coins::game`, `battleship::rules` | state and rules, with no I/O |
//! | `console`, `terminal` | prompts and echo; the window's size, colour and wiping |
//! | `player`, `names`, `number`, `text` | small types and tools that everything uses |
//!
//! Live play, loading and recovery all change a Battleship game through one function,
//! `Game::apply`, so none of them can reach a game that the rules forbid. That includes `undo`
//! and `takeback`. Replay only steps back through the history that it keeps.
//!
//! # Recipes
//!
//! Paths with a folder are under `battleship/`. Each change also goes in the READMEs.
//!
//! - **A command that changes no game:** its word in `play/command.rs`, its answer in
//!   `play/battle.rs` and `play/placing.rs`, and its line in `play/help.rs`.
//! - **A move** is such a command, and more. Search for `resign` to see a whole one:
//!   1. a `Move` in `rules/game.rs`, with its refusals in `rules/refusal.rs`;
//!   2. a line in `store/format/journal.rs`;
//!   3. if it stays in the game, an `Event` in `rules/history.rs`, a field in `rules/sight.rs`,
//!      a sentence in `view/content.rs`, and a key in the save;
//!   4. the same move in the tests' referee.
//! - **A shot rule:** a value of `ShotRule` in `rules/house.rs`, and its place in `ShotRule::ALL`.
//!   The compiler then finds each `match` that must answer for it. It is a new value in the save.
//! - **A house rule:** a field of `Rules` and `Setup` in `rules/house.rs`, obeyed in
//!   `rules/game.rs`; an option in `options.rs` and `usage.txt`; words for the menu in
//!   `play/captions.rs` and for `play/help.rs`; and a key in the save.
//! - **A key in the save** is written in `store/format/record.rs`, checked in `load.rs` and left
//!   empty in `version_1.rs`.
//! - **A version of the save** is needed for any new value, and for a key that an older release
//!   can't safely ignore. That release then says that the save is newer, and not that it is wrong.
//!   Write it in `store/format/record.rs` for just the games that need it, read it in `json.rs`,
//!   and add a sample to `tests/samples`.
//! - **A menu entry:** a row in `entry.rs`, and an arm of `start` in `menu.rs`.
//! - **A layout:** a line in `view/layout.rs`.
//! - **A sentence that most games show** needs its room in `view/usual.rs`, or the maps may
//!   change their form to fit it.

mod app;
mod ask_names;
mod battleship;
mod coins;
mod console;
mod entry;
mod evening;
mod menu;
mod names;
mod number;
mod options;
mod player;
mod terminal;
mod text;

use std::env;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use app::App;
use console::{Console, Echo, Stop};
use evening::Evening;
use options::{Request, Settings};

const FAILED: u8 = 1;
const WRONG_COMMAND_LINE: u8 = 2;

fn main() -> ExitCode {
    let (request, Settings { names, options }) = match options::parse(env::args_os().skip(1)) {
        Ok(parsed) => parsed,
        Err(error) => {
            return fail(
                WRONG_COMMAND_LINE,
                &format!("{error:#} See hotseat --help."),
            );
        }
    };
    let echo = if io::stdin().is_terminal() {
        Echo::Off
    } else {
        Echo::On
    };
    let console = Console::new(Box::new(io::stdin().lock()), Box::new(io::stdout()), echo);
    let mut app = App::new(console, options);
    let outcome = run(request, &mut app, Evening::new(names));
    match app.console.flush().and(outcome) {
        Err(Stop::Unopened(reason)) => fail(FAILED, &reason),
        Err(Stop::Io(error)) if error.kind() != ErrorKind::BrokenPipe => {
            fail(FAILED, &format!("Input or output failed: {error}."))
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Does what the command line asks.
fn run(request: Request, app: &mut App, evening: Evening) -> Result<(), Stop> {
    match request {
        Request::Help => app.console.show(&options::usage()),
        Request::Version => app
            .console
            .say(concat!("hotseat ", env!("CARGO_PKG_VERSION"))),
        Request::Menu => menu::run(app, evening)?,
        Request::Only(entry) => menu::run_one(app, evening, entry)?,
    }
    Ok(())
}

fn fail(status: u8, message: &str) -> ExitCode {
    // `eprintln!` would panic if standard error were closed too.
    writeln!(io::stderr(), "hotseat: {}", text::printable(message)).ok();
    ExitCode::from(status)
}
