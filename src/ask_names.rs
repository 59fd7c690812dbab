//! Asking the players for their names, both at once or one at a time.

use crate::console::{Console, Stop};
use crate::names::{self, Names};
use crate::player::Player;

const HELP: &str = "\
Type both names, like Ann,Bo or Ann and Bo, or only the
first. Enter keeps those in brackets, and quit leaves.";

const SECOND_HELP: &str = "\
Type the other player's name.
Enter keeps the one in brackets, and quit leaves.";

/// Asks for both names. `None` if the players keep the current ones. Any `notices` are for
/// the caller to tell, since a game's first screen would push them out of sight.
pub fn ask(
    console: &mut Console,
    current: &Names,
    notices: &mut Vec<String>,
) -> Result<Option<Names>, Stop> {
    let prompt = format!("Names, both or one at a time [{current}]");
    loop {
        let line = console.ask_as_typed(&prompt, HELP)?;
        let refusal = match names::split(&line).len() {
            _ if line.is_empty() => return Ok(None),
            1 => match names::check_typed(&line) {
                Ok(()) => {
                    return ask_second(console, &line, &current[Player::Two], notices).map(Some);
                }
                Err(refusal) => refusal,
            },
            _ => match line.parse() {
                Ok(names) => return Ok(Some(names)),
                Err(refusal) => refusal,
            },
        };
        console.say(refusal);
    }
}

/// Asks for the name of `first`'s opponent. It takes both names too, since a player who typed
/// one name may then type both.
fn ask_second(
    console: &mut Console,
    first: &str,
    current: &str,
    notices: &mut Vec<String>,
) -> Result<Names, Stop> {
    let prompt = format!("Second name [{current}]");
    loop {
        let line = console.ask_as_typed(&prompt, SECOND_HELP)?;
        let names = match names::split(&line).len() {
            _ if line.is_empty() => Names::typed(first, current),
            1 => Names::typed(first, &line),
            _ => line.parse().inspect(|pair: &Names| {
                let (one, two) = (&pair[Player::One], &pair[Player::Two]);
                notices.push(format!("That is two names, so {one} plays against {two}."));
            }),
        };
        match names {
            Ok(names) => return Ok(names),
            Err(refusal) => console.say(refusal),
        }
    }
}
