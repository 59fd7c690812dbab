//! Asking the players for their names.

use crate::console::{Console, Stop};
use crate::names::Names;

const HELP: &str = "\
Type both names with a comma between, like Ann,Bo,
or press Enter for the default. quit leaves.";

/// Asks for both names. `None` if the players keep the current ones.
pub fn ask(console: &mut Console, current: &Names) -> Result<Option<Names>, Stop> {
    let prompt = format!("Names, with a comma between [{current}]");
    loop {
        let line = console.ask_as_typed(&prompt, HELP)?;
        match line.parse() {
            Ok(names) => return Ok(Some(names)),
            Err(_) if line.is_empty() => return Ok(None),
            Err(refusal) => console.say(refusal),
        }
    }
}
