//! The save's files, with no knowledge of games: `location` says where they are, `lock` keeps a
//! second Hotseat out, `guarded` keeps a changed file as `.old`, and `disk` reads, writes and syncs.

pub mod disk;
pub mod guarded;
pub mod location;
pub mod lock;
