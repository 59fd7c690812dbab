//! What every dialogue needs for one run of the program.

use std::hash::{BuildHasher, RandomState};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::console::Console;
use crate::options::Options;
use crate::terminal::Terminal;

pub struct App {
    pub console: Console,
    pub terminal: Terminal,
    pub options: Options,
    /// The source of random sizes and ships. Unlike `StdRng`, it is the same on every system.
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
}
