//! The screen. [`draw`] turns what may be seen, the news and the window into everything above
//! the prompt, and [`summary`] puts a game in a few words.

mod block;
mod columns;
mod content;
mod figures;
mod layout;
mod map;
mod page;
mod paint;
mod results;
mod screen;
mod sentences;
mod ships;
mod tables;
mod usual;
mod words;

pub use content::{Detail, Dialogue};
pub use screen::{draw, summary};

#[cfg(test)]
mod tests;
