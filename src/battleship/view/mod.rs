//! The screen. [`draw`] is the one way in: what may be seen, the news and the window go in,
//! and everything above the prompt comes out.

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
