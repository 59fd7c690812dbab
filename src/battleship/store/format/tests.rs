use super::{load, record::Record};
use crate::battleship::random_games;
use crate::battleship::rules::{Cell, Game, Mark, Rules, ShotRule, Size};
use crate::battleship::sampling::sampled;
use crate::names::Names;
use crate::player::Player;

fn check_figures_against_maps(game: &Game) {
    for owner in Player::BOTH {
        let grid = game.grid(owner);
        let count = |wanted| grid.marks().filter(|(_, mark)| *mark == wanted).count();
        let shots = game.history().targets(owner.other()).count();
        assert_eq!(grid.hits() + grid.misses(), shots);
        let fleet: Vec<Cell> = game
            .history()
            .fleet(owner)
            .flat_map(|berth| berth.cells())
            .copied()
            .collect();
        let in_the_water = game
            .history()
            .targets(owner.other())
            .filter(|cell| !fleet.contains(cell));
        assert_eq!(grid.misses(), in_the_water.count());
        for berth in game.history().fleet(owner) {
            let unhit = count(Mark::Ship(berth.ship()));
            assert_eq!(unhit + grid.damage(berth), berth.ship().length());
            assert_eq!(unhit == 0, grid.is_sunk(berth));
        }
    }
}

#[test]
fn after_every_move_the_figures_agree_and_a_save_loads_the_same_game() {
    let cases = (10..=50).flat_map(|side| ShotRule::ALL.map(|shots| (side, shots)));
    for (side, shots) in sampled(cases, 22) {
        let rules = Rules {
            size: Size::new(side).unwrap(),
            hidden: side % 2 == 1,
            shots,
            first: Player::BOTH[side / 2 % 2],
        };
        for game in random_games::states(rules, Names::default(), side as u64) {
            check_figures_against_maps(&game);
            let saved = serde_json::to_vec(&Record::of(&game)).unwrap();
            assert_eq!(load::game(&saved).unwrap(), game);
        }
    }
}
