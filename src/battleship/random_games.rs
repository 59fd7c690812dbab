//! Seeded games for the property tests.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::rules::{Cell, Game, Mark, Move, Rules, Stage};
use crate::names::Names;

/// The game before its first move and after each one, up to the win.
pub fn states(rules: Rules, names: Names, seed: u64) -> Vec<Game> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::new(rules, names);
    let mut states = vec![game.clone()];
    loop {
        let action = match game.stage() {
            Stage::Placing(..) => Move::Place(game.random_position(&mut rng).unwrap()),
            Stage::Firing(player) => {
                let (mut ships, mut water) = (Vec::new(), Vec::new());
                for (cell, mark) in game.grid(player.other()).marks() {
                    match mark {
                        Mark::Ship(_) => ships.push(cell),
                        Mark::Water => water.push(cell),
                        Mark::Miss | Mark::Hit(_) => {}
                    }
                }
                let mut targets: Vec<Cell> = Vec::new();
                while targets.len() < game.shots_due() {
                    // Good aim keeps a game on a large map short.
                    let pool = if rng.random_bool(0.6) { &ships } else { &water };
                    targets.extend(pool.choose(&mut rng).filter(|cell| !targets.contains(cell)));
                }
                Move::Fire(targets)
            }
            Stage::Won(_) => return states,
        };
        game.apply(&action).unwrap();
        states.push(game.clone());
    }
}
