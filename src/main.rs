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
//! | `coins::play`, `battleship::play` | the dialogues |
//! | `app`, `options`, `entry` | what the dialogues share, the command line, the menu's words |
//! | `battleship::view` | what may be seen in, text out |
//! | `battleship::store` | the save and the journal: the only code that touches files |
//! | `coins::game`, `battleship::rules` | state and rules, with no I/O |
//! | `console`, `terminal` | prompts and echo; width, colour and wiping |
//! | `player`, `names`, `number`, `text` | small types and tools that everything uses |
//!
//! Live play, loading, recovery and replay all change a Battleship game through one
//! function, `Game::apply`, so none of them can reach a game that the rules forbid.

mod app;
mod battleship;
mod coins;
mod console;
mod entry;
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
use console::{Console, Stop};
use options::Request;

const FAILED: u8 = 1;
const WRONG_COMMAND_LINE: u8 = 2;

fn main() -> ExitCode {
    let request = match Request::parse(env::args_os().skip(1)) {
        Ok(request) => request,
        Err(error) => {
            return fail(
                WRONG_COMMAND_LINE,
                &format!("{error:#} See hotseat --help."),
            );
        }
    };
    let echo = !io::stdin().is_terminal();
    let mut console = Console::new(Box::new(io::stdin().lock()), output(), echo);
    let outcome = run(request, &mut console);
    match console.flush().and(outcome) {
        Ok(()) | Err(Stop::Quit | Stop::InputEnded) => ExitCode::SUCCESS,
        Err(Stop::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Stop::Io(error)) => fail(FAILED, &format!("Input or output failed: {error}.")),
        Err(Stop::NoGame(error)) => fail(FAILED, &format!("{error:#}")),
    }
}

fn run(request: Request, console: &mut Console) -> Result<(), Stop> {
    match request {
        Request::Help => console.show(include_str!("usage.txt")),
        Request::Version => console.say(concat!("hotseat ", env!("CARGO_PKG_VERSION"))),
        Request::Play(None, options) => menu::run(&mut App::new(console, options))?,
        Request::Play(Some(entry), options) => menu::start(&mut App::new(console, options), entry)?,
    }
    Ok(())
}

fn output() -> Box<dyn Write> {
    // `Stdout` would send a screen and its prompt as two writes. Windows needs it for Unicode.
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(descriptor));
    }
    Box::new(io::stdout())
}

fn fail(status: u8, message: &str) -> ExitCode {
    // `eprintln!` would panic if standard error were closed too.
    writeln!(io::stderr(), "hotseat: {}", text::printable(message)).ok();
    ExitCode::from(status)
}
