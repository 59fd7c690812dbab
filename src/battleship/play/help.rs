//! What `help` says at each prompt. The commands suit the moment, but the examples are fixed.

use super::command::Enter;
use crate::battleship::rules::{Cell, Game, ShotRule, extent};
use crate::player::Player;
use crate::terminal::Terminal;

pub const REPLACE: &str = "\
Type y to start a new game in place of that save,
or n (or just Enter) to keep it.";

pub const LEAVE: &str = "\
Type y or save (or just Enter) to save and leave,
n to leave and drop the moves since the last save,
or cancel to go back to the game.";

pub const TAKE_BACK: &str = "\
Type y to go back to just before that turn,
or n (or just Enter) to let it stand.";

pub const RESIGN: &str = "\
Type y to end the game as a win for the other player,
or n (or just Enter) to play on.";

pub const PAUSE: &str = "\
Press Enter when you are ready to go on, or type:
  save  save the game
  quit  leave the game";

pub const PEEK: &str = "\
Press Enter to wipe the screen and go on, or type:
  save  save the game
  quit  wipe the screen and leave the game";

pub const REVIEW: &str = "\
Press Enter to wipe the screen and hand over, or type:
  undo  take back your last ship
  save  save the game
  quit  wipe the screen and leave the game";

pub const SIZE: &str = "\
Type the side of the map, or random, or press Enter for
the default. 10 makes a quick game. quit leaves.";

pub const HIDDEN: &str = "\
Type y to place ships in secret and guess where to fire,
or n to keep both fleets in view. quit leaves.";

pub fn shots() -> String {
    let rules = ShotRule::help(2);
    format!("Press Enter for the default, or type:\n{rules}\n  quit   leave")
}

const LEGEND: &str = "\
~ is water, M a miss, H a hit, any other letter a ship.
A ship marked 2/3 has 2 of its 3 cells hit.
";

/// Lists the commands that are on offer, each on a line of its own.
fn offered(commands: &[(bool, &str)]) -> String {
    let lines = commands.iter().filter(|(is_offered, _)| *is_offered);
    lines.map(|(_, line)| format!("\n  {line}")).collect()
}

pub fn placing(game: &Game, player: Player) -> String {
    let commands = offered(&[
        (
            true,
            "h B7   both at once, in either order, or one at a time",
        ),
        (true, "B7-B8  the ship's two ends instead"),
        (true, "auto   place the rest of your ships at random"),
        (
            game.check_undo(player).is_ok(),
            "undo   take back the last ship",
        ),
        (true, "save   save the game"),
        (true, "quit   leave the game"),
    ]);
    format!(
        "A ship runs from its first cell: h or across, v or down.\n\
         Ships may touch, but not overlap or leave the map. Type:{commands}"
    )
}

/// The help in battle. `aim` is `None` at the mini-menu, and after `fire` the cells named so far.
pub fn battle(game: &Game, player: Player, aim: Option<&[Cell]>, terminal: &Terminal) -> String {
    let legend = if terminal.uses_words() { "" } else { LEGEND };
    let turn = match game.rules().shots {
        ShotRule::One => "Hit or miss, the turn passes.",
        ShotRule::Again => "A hit earns another shot.",
        ShotRule::Salvo => {
            "Name a cell for each of your ships afloat, on one line\nor several. They all land together."
        }
    };
    let extent = extent(game.rules().size);
    let is_half_named = aim.is_some_and(|named| !named.is_empty());
    let can_undo = !is_half_named && game.check_undo(player).is_ok();
    let can_take_back = game.history().last_shots().is_some();
    let commands = offered(&[
        (true, "B7        fire at row B, column 7 (f B7 works too)"),
        (aim.is_none(), "fire      be asked for the cell"),
        (is_half_named, "undo      drop the last cell named"),
        (can_undo, "undo      take back the last ship placed"),
        (
            game.fleets_are_secret(),
            "peek      see your own ships in private",
        ),
        (
            can_take_back,
            "takeback  ask to take back the last shot or salvo",
        ),
        (true, "resign    give up this game"),
        (true, "save      save the game and keep your turn"),
        (true, "quit      leave the game"),
    ]);
    format!(
        "Sink all six of the other player's ships to win.\n{turn}\n\
         The map has {extent}.\n{legend}You can type:{commands}"
    )
}

pub fn replay(turn: usize, turns: usize) -> String {
    let onward = if turn == turns {
        "to finish"
    } else {
        "for the next turn"
    };
    let commands = offered(&[
        (turn > 0, "b     go back a turn"),
        (
            true,
            &format!("{turns:<5} jump to that turn, or any from 0"),
        ),
        (true, "quit  leave the replay"),
    ]);
    format!("Press Enter {onward}, or type:{commands}")
}

/// The end of any help under a screen: what `map` does, and how to get the screen back.
pub fn map(terminal: &Terminal, has_close_ups: bool, enter: Enter) -> String {
    let close_up = if has_close_ups {
        "Type map B7 to move the close-up there.\n"
    } else {
        ""
    };
    let way_back = match enter {
        _ if terminal.uses_words() => {
            "Type map for the ships' ends, the shots and the accuracy,\nor map B7 for what is at and around B7."
        }
        _ if !terminal.maps_scroll() => "Type map to see the screen again.",
        Enter::AsksAgain => "Press Enter (or type map) to bring the screen back.",
        Enter::GoesOn => "Enter would go on, so type map to bring the screen back.",
    };
    format!("{close_up}{way_back}\n")
}
