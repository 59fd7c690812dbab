//! From bytes to games and back. Nothing here touches a file.

pub mod journal;
mod json;
pub mod load;
pub mod record;
mod version_1;

#[cfg(test)]
mod tests;
