//! Battleship. `play` uses `view`, `store` and `rules`; `view` and `store` use `rules`.

pub mod play;
pub mod rules;
mod store;
mod view;

#[cfg(test)]
mod random_games;
#[cfg(test)]
#[path = "../../tests/binary/sampling.rs"]
mod sampling;
