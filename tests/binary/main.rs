//! Tests of the real binary. `tests/README.md` says how to run them.

mod pane;
mod referee;
mod sampling;
mod sandbox;

mod colors;
mod command_line;
mod docs;
mod evening;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(target_os = "linux")]
mod file_systems;
mod fuzz;
mod hidden;
mod journal;
mod keeping;
mod layouts;
mod loading;
mod menu;
mod missing_save;
mod prompts;
mod salvos;
mod saving;
mod screens;
mod slips;
#[cfg(unix)]
mod terminal;
mod transcripts;
mod whole_games;
