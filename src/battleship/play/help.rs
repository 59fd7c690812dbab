//! What `help` says at each prompt.

use crate::battleship::rules::{Rules, ShotRule, extent};
use crate::terminal::Wishes;

pub const REPLACE: &str = "\
Type y to erase that save and start a new game,
or n (or just Enter) to keep it.";

pub const LEAVE: &str = "\
Type y or save (or just Enter) to save and leave,
or n to leave and drop the moves since the last save.";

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
  map   show your ships again; map B7 looks around B7
  save  save the game
  quit  wipe the screen and leave the game";

pub const REVIEW: &str = "\
Press Enter to wipe the screen and hand over, or type:
  undo  take back your last ship
  map   show your ships again; map B7 looks around B7
  save  save the game
  quit  wipe the screen and leave the game";

pub const PLACING: &str = "\
A ship runs from its first cell: h or right, v or down.
Ships may touch, but not overlap or leave the map. Type:
  h B7   both at once, in either order, or one at a time
  B7-B9  the ship's two ends instead
  auto   place the rest of your ships at random
  undo   take back the last ship
  map    show your ships again; map B7 looks around B7
  save   save the game
  quit   leave the game";

pub const REPLAY: &str = "\
Press Enter for the next turn, or type:
  b     go back a turn
  12    jump to turn 12
  map   show this turn again; map B7 looks around B7
  quit  leave the replay";

pub const SIZE: &str = "\
Type the side of the map, or random, or press Enter for
the default. 10 makes a quick game. quit leaves.";

pub const HIDDEN: &str = "\
Type y to place ships in secret and guess where to fire,
or n to keep both fleets in view. quit leaves.";

pub const SHOTS: &str = "\
Press Enter for the default, or type:
  one    one shot each turn
  again  a hit earns another shot
  salvo  one shot for each of your ships afloat
  quit   leave";

const LEGEND: &str = "\
~ is water, M a miss, H a hit, any other letter a ship.
A ship marked 2/3 has 2 of its 3 cells hit.
";

pub fn battle(rules: Rules, screen: Wishes) -> String {
    let legend = if screen.words { "" } else { LEGEND };
    let turn = match rules.shots {
        ShotRule::One => "Hit or miss, the turn passes.",
        ShotRule::Again => "A hit earns another shot.",
        ShotRule::Salvo => {
            "Name a cell for each of your ships afloat, on one line\nor several. They all land together. Until they do,\nundo drops the last cell named."
        }
    };
    let extent = extent(rules.size);
    let own_ships = if rules.hidden {
        "peek      see your own ships in private"
    } else {
        "undo      take back the last ship, until the first shot"
    };
    format!(
        "\
Sink all six of the other player's ships to win.
{turn}
The map has {extent}.
{legend}You can type:
  B7        fire at row B, column 7 (f B7 works too)
  fire      be asked for the cell
  map       show the screen again; map B7 looks around B7
  {own_ships}
  takeback  ask to take back the last shot or salvo
  resign    give up this game
  save      save the game and keep your turn
  quit      leave the game"
    )
}
