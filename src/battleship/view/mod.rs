//! The screen. [`screen`] is the one way in: what may be seen, the news and the window go in,
//! and everything above the prompt comes out.

mod block;
mod content;
mod layout;
mod map;
mod screen;
mod status;
mod words;

pub use content::Detail;
pub use screen::{screen, summary};

#[cfg(test)]
mod tests;
