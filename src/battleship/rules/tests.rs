use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::grid::Grid;
use super::*;
use crate::names::Names;
use crate::player::Player::{One, Two};

fn size(side: usize) -> Size {
    Size::new(side).unwrap()
}

fn cell(text: &str) -> Cell {
    Cell::parse(text, Size::MAX).unwrap()
}

fn position(text: &str) -> Position {
    let (orientation, first) = text.split_once(' ').unwrap();
    Position {
        first: cell(first),
        orientation: Orientation::parse(orientation).unwrap(),
    }
}

fn place(text: &str) -> Move {
    Move::Place(position(text))
}

fn fire(text: &str) -> Move {
    Move::Fire(text.split(' ').map(cell).collect())
}

/// A 10x10 game with this many ships placed. Each fleet lies in rows A to F, from column 1.
fn game(ships: usize, hidden: bool, shots: ShotRule) -> Game {
    let mut game = Game::new(
        Rules {
            size: Size::MIN,
            hidden,
            shots,
            first: One,
        },
        Names::default(),
    );
    for ship in 0..ships {
        game.apply(&place(&format!("h {}1", row_label(ship % 6))))
            .unwrap();
    }
    game
}

/// Also checks that the refused move changed nothing.
fn refusal(game: &mut Game, action: Move) -> Refusal {
    let before = game.clone();
    let refusal = game.apply(&action).unwrap_err();
    assert_eq!(*game, before);
    refusal
}

fn outcome(game: &mut Game, target: &str) -> Outcome {
    game.apply(&fire(target)).unwrap();
    Sight::new(game, None).last_turn.unwrap().1[0].outcome
}

#[test]
fn every_spelling_is_the_same_cell() {
    for text in [
        "B7", "b7", "B 7", "b,7", "B-7", "b07", "7B", "7 b", " b, 7 ",
    ] {
        assert_eq!(
            Cell::parse(text, Size::MIN),
            Ok(Cell::new(1, 6, Size::MIN).unwrap()),
            "{text}"
        );
    }
}

#[test]
fn cells_end_where_the_map_ends() {
    let at = |text, side| Cell::parse(text, size(side)).map(|cell| (cell.row(), cell.column()));
    assert_eq!(at("A1", 10), Ok((0, 0)));
    assert_eq!(at("A10", 10), Ok((0, 9)));
    assert_eq!(at("Z1", 50), Ok((25, 0)));
    assert_eq!(at("AA1", 50), Ok((26, 0)));
    assert_eq!(at("AX50", 50), Ok((49, 49)));
    for (text, side) in [
        ("A100", 10),
        ("A11", 10),
        ("K1", 10),
        ("A0", 10),
        ("A257", 10),
        ("AY1", 50),
        ("BA1", 50),
    ] {
        assert_eq!(
            at(text, side),
            Err(BadCell::OffMap(text.to_owned(), size(side)))
        );
    }
    assert!(matches!(
        at("A99999999999999999999999", 50),
        Err(BadCell::OffMap(..))
    ));
}

#[test]
fn what_is_no_cell_is_refused() {
    assert_eq!(Cell::parse("3 4", Size::MIN), Err(BadCell::TwoNumbers));
    assert_eq!(Cell::parse("é7", Size::MIN), Err(BadCell::NotLatin('é')));
    for text in [
        "", ",", "B", "7", "37", "B7.5", "B7 C8", "B B", "fire 7", "B+7",
    ] {
        assert_eq!(
            Cell::parse(text, Size::MIN),
            Err(BadCell::NotACell(text.to_owned()))
        );
    }
}

#[test]
fn a_list_must_be_whole_cells_before_any_is_looked_up() {
    for text in [",", "Z99 B", "3 4 5"] {
        assert_eq!(
            Cell::parse_all(text, Size::MIN),
            Err(BadCell::NotACell(text.to_owned()))
        );
    }
}

#[test]
fn every_cell_reads_back_as_it_is_written() {
    let cells: Vec<Cell> = Grid::new(Size::MAX).marks().map(|(cell, _)| cell).collect();
    assert_eq!(
        cells
            .iter()
            .map(Cell::to_string)
            .collect::<HashSet<_>>()
            .len(),
        2500
    );
    for at in cells {
        assert_eq!(cell(&at.to_string()), at);
    }
}

#[test]
fn a_ship_may_reach_an_edge_but_not_cross_it() {
    for (fits, crosses) in [("h J6", "h J7"), ("v F10", "v G10")] {
        let mut game = game(1, false, ShotRule::One);
        let expected = Refusal::CrossesEdge(Ship::AircraftCarrier, position(crosses));
        assert_eq!(refusal(&mut game, place(crosses)), expected);
        assert_eq!(game.apply(&place(fits)), Ok(()));
    }
}

#[test]
fn ships_may_touch_but_not_overlap() {
    let mut game = game(0, false, ShotRule::One);
    game.apply(&place("h E2")).unwrap();
    let (ship, other, at) = (Ship::AircraftCarrier, Ship::PatrolBoat, cell("E3"));
    assert_eq!(
        refusal(&mut game, place("v A3")),
        Refusal::Overlaps { ship, other, at }
    );
    assert_eq!(game.apply(&place("v A4")), Ok(()));
}

#[test]
fn the_stages_come_in_order() {
    let at = |ships| game(ships, false, ShotRule::One);
    assert_eq!(at(5).stage(), Stage::Placing(One, Ship::Cruiser));
    assert_eq!(at(6).stage(), Stage::Placing(Two, Ship::PatrolBoat));
    assert_eq!(at(12).stage(), Stage::Firing(One));
    assert_eq!(refusal(&mut at(11), fire("A1")), Refusal::NotInBattle);
    assert_eq!(refusal(&mut at(12), place("h J1")), Refusal::AllPlaced);
}

#[test]
fn each_player_fires_once_at_a_cell() {
    let mut game = game(12, false, ShotRule::One);
    assert_eq!(outcome(&mut game, "A1"), Outcome::Hit(Ship::PatrolBoat));
    assert_eq!(outcome(&mut game, "A1"), Outcome::Hit(Ship::PatrolBoat));
    assert_eq!(
        refusal(&mut game, fire("A1")),
        Refusal::AlreadyFiredAt(cell("A1"))
    );
    assert_eq!(outcome(&mut game, "A3"), Outcome::Miss);
    assert_eq!(outcome(&mut game, "A2"), Outcome::Sunk(Ship::PatrolBoat));
    assert_eq!(
        refusal(&mut game, fire("A3")),
        Refusal::AlreadyFiredAt(cell("A3"))
    );
}

#[test]
fn with_again_hits_keep_the_turn_all_the_way_to_a_win() {
    let mut game = game(12, false, ShotRule::Again);
    assert_eq!(outcome(&mut game, "J1"), Outcome::Miss);
    let ships = game
        .grid(One)
        .marks()
        .filter(|(_, mark)| *mark != Mark::Water);
    for at in ships.map(|(at, _)| at).collect::<Vec<_>>() {
        assert_eq!(game.stage(), Stage::Firing(Two));
        game.apply(&Move::Fire(vec![at])).unwrap();
    }
    assert_eq!((game.stage(), game.grid(One).hits()), (Stage::Won(Two), 19));
    assert_eq!(refusal(&mut game, fire("J2")), Refusal::NotInBattle);
}

#[test]
fn a_salvo_lands_whole_or_not_at_all() {
    let mut game = game(12, false, ShotRule::Salvo);
    let count = |named| Refusal::ShotCount { due: 6, named };
    assert_eq!(refusal(&mut game, fire("A1 A2 A3 A4 A5")), count(5));
    assert_eq!(refusal(&mut game, fire("A1 A2 A3 A4 A5 A6 A7")), count(7));
    assert_eq!(
        refusal(&mut game, fire("A1 A2 A3 A4 A5 A1")),
        Refusal::NamedTwice(cell("A1"))
    );
    game.apply(&fire("A1 A2 A3 A4 A5 A6")).unwrap();
    assert_eq!((game.stage(), game.shots_due()), (Stage::Firing(Two), 5));
}

#[test]
fn a_salvo_shrinks_to_the_cells_that_are_left() {
    let mut game = game(12, false, ShotRule::Salvo);
    let (ships, water): (Vec<_>, Vec<_>) = game
        .grid(One)
        .marks()
        .partition(|(_, mark)| *mark != Mark::Water);
    // One cell of each ship comes last, so the fleets stay afloat while the map runs out.
    let (sterns, rest): (Vec<_>, Vec<_>) = ships.into_iter().partition(|(at, _)| at.column() == 0);
    let order: Vec<Cell> = [water, rest, sterns]
        .concat()
        .iter()
        .map(|(at, _)| *at)
        .collect();
    for salvo in order.chunks(6).take(16) {
        for _ in [One, Two] {
            game.apply(&Move::Fire(salvo[..game.shots_due()].to_vec()))
                .unwrap();
        }
    }
    assert!(
        game.history()
            .fleet(One)
            .all(|berth| !game.grid(One).is_sunk(berth))
    );
    assert_eq!((game.stage(), game.shots_due()), (Stage::Firing(One), 4));
}

#[test]
fn undo_reaches_both_fleets_until_the_first_shot() {
    let mut undone = game(12, false, ShotRule::One);
    for ships in (0..12).rev() {
        undone.apply(&Move::Undo(One)).unwrap();
        assert_eq!(undone, game(ships, false, ShotRule::One));
    }
    assert_eq!(
        refusal(&mut undone, Move::Undo(One)),
        Refusal::NothingToUndo
    );

    let mut game = game(12, false, ShotRule::One);
    game.apply(&fire("J1")).unwrap();
    assert_eq!(refusal(&mut game, Move::Undo(Two)), Refusal::UndoAfterShot);
}

#[test]
fn with_hidden_fleets_undo_reaches_only_your_own() {
    let mut game = game(6, true, ShotRule::One);
    assert_eq!(refusal(&mut game, Move::Undo(Two)), Refusal::NotYourShip);
    assert_eq!(game.apply(&Move::Undo(One)), Ok(()));
}

#[test]
fn random_placement_reaches_every_legal_position_and_no_other() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for ships in [0, 1, 5, 8] {
        let game = game(ships, false, ShotRule::One);
        let cells = game.grid(One).marks().map(|(at, _)| at);
        let all = cells
            .flat_map(|first| Orientation::BOTH.map(|orientation| Position { first, orientation }));
        let legal = all.filter(|&position| game.clone().apply(&Move::Place(position)).is_ok());
        let legal: HashSet<String> = legal.map(|position| format!("{position:?}")).collect();
        let drawn = (0..4000).map(|_| format!("{:?}", game.random_position(&mut rng).unwrap()));
        assert_eq!(drawn.collect::<HashSet<_>>(), legal);
    }
}

#[test]
fn a_random_size_is_any_from_10_to_50_evenly() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut counts = [0; 51];
    for _ in 0..41_000 {
        counts[Setup::default().complete(&mut rng).size.get()] += 1;
    }
    assert!(
        counts[10..].iter().all(|count| (850..1150).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_sight_holds_only_its_viewers_hidden_ships() {
    let game = game(12, true, ShotRule::One);
    let visible = |sight: Sight| {
        [One, Two].map(|owner| {
            let cells = sight.waters[owner]
                .grid
                .marks()
                .filter(|(_, mark)| *mark != Mark::Water);
            let berths = sight.waters[owner]
                .ships
                .iter()
                .filter_map(|state| state.berth);
            (cells.count(), berths.count())
        })
    };
    assert_eq!(visible(Sight::new(&game, None)), [(0, 0), (0, 0)]);
    assert_eq!(visible(Sight::new(&game, Some(Two))), [(0, 0), (19, 6)]);
}

#[test]
fn a_cell_of_a_larger_map_is_refused() {
    for text in ["A11", "K1", "AX50"] {
        let off_map = || Refusal::OffMap(cell(text), Size::MIN);
        assert_eq!(
            refusal(&mut game(12, false, ShotRule::One), fire(text)),
            off_map()
        );
        let placing = place(&format!("h {text}"));
        assert_eq!(
            refusal(&mut game(0, false, ShotRule::One), placing),
            off_map()
        );
    }
}

#[test]
fn a_game_rewinds_to_each_of_its_turns() {
    for shots in [ShotRule::One, ShotRule::Again, ShotRule::Salvo] {
        let rules = game(0, false, shots).rules();
        let states = crate::battleship::random_games::states(rules, Names::default(), 1);
        let (battle, end) = (&states[12..], &states[states.len() - 1]);
        assert_eq!(end.history().turns(), battle.len() - 1);
        for (turn, state) in battle.iter().enumerate() {
            assert_eq!(end.at_turn(turn), *state);
        }
    }
}

#[test]
fn takeback_returns_to_just_before_each_turn_but_not_from_a_win() {
    for (hidden, shots) in [
        (false, ShotRule::One),
        (true, ShotRule::Again),
        (false, ShotRule::Salvo),
    ] {
        let rules = game(0, hidden, shots).rules();
        let mut states = crate::battleship::random_games::states(rules, Names::default(), 2);
        assert_eq!(
            refusal(&mut states.pop().unwrap(), Move::TakeBack),
            Refusal::NotInBattle
        );
        let mut game = states.pop().unwrap();
        for earlier in states[12..].iter().rev() {
            game.apply(&Move::TakeBack).unwrap();
            assert_eq!(game, *earlier);
        }
        for early in &mut states[..=12] {
            assert_eq!(refusal(early, Move::TakeBack), Refusal::NothingToTakeBack);
        }
    }
}

#[test]
fn the_player_to_fire_may_resign_and_that_is_final() {
    assert_eq!(
        refusal(&mut game(11, false, ShotRule::One), Move::Resign),
        Refusal::NothingToResign
    );
    let mut game = game(12, false, ShotRule::One);
    game.apply(&fire("J1")).unwrap();
    let before = game.clone();
    game.apply(&Move::Resign).unwrap();
    assert_eq!(
        (game.stage(), game.history().resigned()),
        (Stage::Won(One), Some(Two))
    );
    assert_eq!(game.at_turn(1), before);
    for action in [Move::Resign, Move::TakeBack, Move::Undo(Two), fire("J2")] {
        refusal(&mut game, action);
    }
}
