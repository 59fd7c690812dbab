use super::*;
use crate::battleship::random_games;
use crate::battleship::rules::{Game, Rules, ShotRule, Sight, Size, Stage, row_label};
use crate::names::Names;
use crate::player::Player;
use crate::terminal::{Medium, Window};

fn states(side: usize, shots: ShotRule, names: Names) -> Vec<Game> {
    let rules = Rules {
        size: Size::new(side).unwrap(),
        hidden: false,
        shots,
        first: Player::One,
    };
    random_games::states(rules, names, side as u64)
}

fn draw(game: &Game, viewer: Option<Player>, width: usize, color: bool) -> String {
    let medium = Medium::Maps(Window {
        width,
        height: None,
        color,
    });
    screen(&Sight::new(game, viewer), Detail::Turn, &[], medium)
}

/// Sentences are left to wrap.
fn fits(screen: &str, width: usize) -> bool {
    let is_sentence = |line: &str| line.ends_with(['.', '!']);
    screen
        .lines()
        .all(|line| (line.len() <= width || is_sentence(line)) && line == line.trim_end())
}

fn without_color(screen: &str) -> String {
    let pieces = screen.split('\x1b').enumerate();
    let text = pieces.map(|(index, piece)| {
        if index == 0 {
            piece
        } else {
            piece.split_once('m').unwrap().1
        }
    });
    text.collect()
}

/// Reads the maps off a screen as a player would, by their row letters and column numbers.
/// Returns each map's cells with the line it starts on.
fn read_maps(screen: &str, side: usize) -> Vec<(usize, Vec<u8>)> {
    let lines: Vec<&str> = screen.lines().collect();
    let mut maps = Vec::new();
    for top in
        (1..lines.len()).filter(|&top| lines[top].contains('|') && !lines[top - 1].contains('|'))
    {
        let bars: Vec<usize> = lines[top].match_indices('|').map(|(at, _)| at).collect();
        for &[left, right] in bars.as_chunks().0 {
            let places: Vec<usize> = (left + 1..right)
                .filter(|&at| &lines[top][at..=at] != " ")
                .collect();
            let is_ruler = |line: &str| {
                (1..)
                    .zip(&places)
                    .all(|(number, &at)| line.as_bytes()[at] == b'0' + number % 10)
            };
            assert!(is_ruler(lines[top - 1]), "{screen}");
            assert!(side < 15 || is_ruler(lines[top + side]), "{screen}");
            for number in (10..=side).step_by(5) {
                let end = places[number - 1];
                let is_whole = |line: &&str| line.get(end - 1..=end) == Some(&number.to_string());
                assert!(lines[top - 2..top].iter().any(is_whole), "{screen}");
            }
            let mut cells = Vec::new();
            for (row, line) in lines[top..top + side].iter().enumerate() {
                assert_eq!(line[..left].split_whitespace().last(), Some(row_label(row)));
                assert!(
                    side < 15
                        || line[right + 1..].split_whitespace().next() == Some(row_label(row))
                );
                cells.extend(places.iter().map(|&at| line.as_bytes()[at]));
            }
            maps.push((top, cells));
        }
    }
    maps
}

fn cells(game: &Game, owner: Player) -> Vec<u8> {
    game.grid(owner)
        .marks()
        .map(|(_, mark)| mark.letter() as u8)
        .collect()
}

#[test]
fn every_size_reads_well_at_every_width() {
    for side in 10..=50 {
        let states = states(side, ShotRule::One, Names::default());
        for width in if side == 10 { 40 } else { 60 }..=200 {
            let game = &states[states.len() - 2 - width % 8];
            let screens =
                |color| [None, Some(Player::Two)].map(|viewer| draw(game, viewer, width, color));
            let (plain, painted) = (screens(false), screens(true));
            for (plain, painted) in plain.iter().zip(&painted) {
                assert!(fits(plain, width), "{plain}");
                assert!(
                    painted.contains('\x1b') && without_color(painted) == *plain,
                    "{painted}"
                );
            }
            assert!(plain[1].starts_with("\nPlayer 2's fleet\n"));
            assert_eq!(read_maps(&plain[1], side)[0].1, cells(game, Player::Two));

            let [(first_top, first), (last_top, last)] = &read_maps(&plain[0], side)[..] else {
                panic!("there should be two maps:\n{}", plain[0]);
            };
            let Stage::Firing(mover) = game.stage() else {
                panic!("the game is over")
            };
            let leader = if first_top == last_top {
                Player::One
            } else {
                mover
            };
            assert_eq!(
                (first, last),
                (&cells(game, leader), &cells(game, leader.other()))
            );
            assert!(plain[0].contains(&format!(
                "Player {}'s fleet << TARGET",
                mover.other().number()
            )));
            assert!(
                first_top == last_top || width < 60 || width < 3 * side + 10,
                "{}",
                plain[0]
            );
        }
    }
}

#[test]
fn long_and_wide_names_neither_overflow_nor_shift_a_table() {
    let names = Names::new(&"船".repeat(24), &"W".repeat(24)).unwrap();
    // Two ASCII characters stand in for each wide one.
    let as_drawn = |screen: String| screen.replace('船', "##");
    for side in [10, 26, 50] {
        let states = states(side, ShotRule::Salvo, names.clone());
        for width in if side == 10 { 40 } else { 60 }..=200 {
            let screen = as_drawn(draw(&states[12 + width % 2], None, width, false));
            assert!(fits(&screen, width), "{screen}");
            let titles = screen
                .lines()
                .rfind(|line| line.contains("W'") || line.contains("W..'"))
                .unwrap();
            let ships = screen
                .lines()
                .rfind(|line| line.contains("Patrol Boat "))
                .unwrap();
            let start = ships.rfind("P Patrol").or(ships.rfind("Patrol"));
            assert_eq!(titles.find('W'), start, "{screen}");
        }
    }
}

#[test]
fn no_window_is_too_small_to_draw_the_target_and_the_result_last() {
    for side in [10, 27, 50] {
        let game = &states(side, ShotRule::One, Names::default())[14];
        let sight = Sight::new(game, None);
        let latest = sight.waters[Player::Two].latest_shot.unwrap();
        for (width, height) in (20..80).flat_map(|width| (5..24).map(move |height| (width, height)))
        {
            let window = Window {
                width,
                height: Some(height),
                color: false,
            };
            let screen = screen(&sight, Detail::Turn, &[], Medium::Maps(window));
            let lines: Vec<&str> = screen.lines().rev().take(height - 1).collect();
            assert!(lines[0].contains("fires at"), "{screen}");
            assert!(width < 60 || fits(&screen, width), "{screen}");
            if width >= 40 && height >= 10 {
                let label = row_label(latest.row());
                let has_row = |line: &&str| line.split(['|', ' ']).any(|part| part == label);
                assert!(
                    lines.iter().any(|line| line.contains("<< TARGET")),
                    "{screen}"
                );
                assert!(lines.iter().any(has_row), "{screen}");
            }
        }
    }
}

#[test]
fn sentences_share_a_line_only_where_that_saves_one() {
    let sentences = ["aaaa", "bbbb", "cccccccc", "dddddddd"].map(str::to_owned);
    assert_eq!(
        block::run_together(&sentences, 10),
        ["aaaa bbbb", "cccccccc", "dddddddd"]
    );
    assert_eq!(
        block::height(&["船".repeat(5), "a".repeat(10), String::new()], 5),
        6
    );
}

#[test]
fn widths_are_counted_as_a_terminal_draws() {
    assert_eq!(block::width("Zoë ⚓"), 6);
    assert_eq!(block::width("a船\x1b[0;2m~\x1b[0m"), 4);
    assert_eq!(block::width("Nguyễn Thị Hiền"), 15);
    assert_eq!(block::width("Nguye\u{302}\u{303}n"), 6);
    assert_eq!(block::clip("Ann", 3), "Ann");
    assert_eq!(block::clip("船船船", 5), "船..");
}

#[test]
fn color_tells_marks_apart_and_highlights_only_the_last_shots() {
    let states = states(10, ShotRule::Salvo, Names::default());
    let game = &states[states.len() - 2];
    let screen = draw(game, None, 80, true);
    let count = |code: &str| screen.matches(&format!("\x1b[{code}m")).count();
    let [one, two] = Player::BOTH.map(|owner| game.grid(owner));
    let sight = Sight::new(game, None);
    let ships = Player::BOTH
        .iter()
        .flat_map(|&owner| &sight.waters[owner].ships);
    let sunk_cells: usize = ships
        .filter(|state| state.sunk)
        .map(|state| state.damage)
        .sum();
    assert_eq!(count("7"), sight.last_turn.unwrap().1.len());
    assert_eq!(
        screen.matches("\x1b[0mM").count() + screen.matches("\x1b[0m\x1b[7mM").count(),
        one.misses() + two.misses()
    );
    assert_eq!(count("0;1;4"), sunk_cells);
    assert_eq!(count("0;1;31"), one.hits() + two.hits() - sunk_cells);
    assert!(sunk_cells > 0 && count("0;1;31") > 0);
}

#[test]
fn blocks_side_by_side_may_differ_in_height() {
    let (short, tall) = (vec!["a".to_owned()], vec!["b".to_owned(), "c".to_owned()]);
    assert_eq!(
        block::beside(short.clone(), tall.clone(), 1),
        ["a    b", "     c"]
    );
    assert_eq!(block::beside(tall, short, 1), ["b    a", "c"]);
}
