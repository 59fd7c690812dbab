//! What every dialogue needs for one run of the program.

use std::hash::{BuildHasher, RandomState};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::console::{Console, Stop};
use crate::names::Names;
use crate::options::Options;
use crate::terminal::Terminal;

const NAMES_HELP: &str = "\
Type both names with a comma between, like Ann,Bo,
or press Enter for the default. quit leaves.";

pub struct App {
    pub console: Console,
    pub terminal: Terminal,
    pub options: Options,
    /// Unlike `StdRng`, this generator is the same on every system.
    pub rng: Xoshiro256PlusPlus,
}

impl App {
    pub fn new(console: Console, options: Options) -> Self {
        // The standard library's hasher is seeded by the system, which saves building a package.
        let seed = options
            .seed
            .unwrap_or_else(|| RandomState::new().hash_one(()));
        Self {
            console,
            terminal: Terminal::detect(options.screen),
            options,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// What the players of a new game are called.
    pub fn names(&self) -> Names {
        self.options.names.clone().unwrap_or_default()
    }

    /// `None` if the players keep the names that they have.
    pub fn ask_names(&mut self) -> Result<Option<Names>, Stop> {
        let prompt = format!("Names, with a comma between [{}]", self.names());
        loop {
            let line = self.console.ask_as_typed(&prompt, NAMES_HELP)?;
            match line.parse() {
                Ok(names) => return Ok(Some(names)),
                Err(_) if line.is_empty() => return Ok(None),
                Err(refusal) => self.console.say(refusal),
            }
        }
    }
}
