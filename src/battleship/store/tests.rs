use super::{load, record::Record};
use crate::battleship::random_games;
use crate::battleship::rules::{FLEET, Game, Rules, ShotRule, Size};
use crate::names::Names;
use crate::player::Player;

fn check_figures_against_maps(game: &Game) {
    for owner in Player::BOTH {
        let grid = game.grid(owner);
        let map = grid.symbol_rows().collect::<Vec<_>>().concat();
        let count = |symbol: char| {
            map.iter()
                .filter(|&&byte| char::from(byte) == symbol)
                .count()
        };
        assert_eq!((count('H'), count('M')), (grid.hits(), grid.misses()));
        assert_eq!(
            count('H') + count('M'),
            game.logs()[owner.other()].shots.len()
        );
        for &ship in &FLEET[..game.logs()[owner].positions.len()] {
            assert_eq!(count(ship.letter()) + grid.damage(ship), ship.length());
            assert_eq!(count(ship.letter()) == 0, grid.is_sunk(ship));
        }
    }
}

#[test]
fn after_every_move_the_figures_agree_and_a_save_loads_the_same_game() {
    for side in 10..=50 {
        for shots in [ShotRule::One, ShotRule::Again, ShotRule::Salvo] {
            let rules = Rules {
                size: Size::new(side).unwrap(),
                hidden: side % 2 == 1,
                shots,
            };
            for game in random_games::states(rules, Names::default(), side as u64) {
                check_figures_against_maps(&game);
                let saved = serde_json::to_vec(&Record::of(&game)).unwrap();
                assert_eq!(load::game(&saved).unwrap(), game);
            }
        }
    }
}
