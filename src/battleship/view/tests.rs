use super::*;
use crate::battleship::random_games;
use crate::battleship::rules::{Game, Rules, ShotRule, Sight, Size, row_label};
use crate::battleship::sampling::sampled;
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

fn in_window(game: &Game, window: Window) -> String {
    let sight = Sight::new(game, None);
    let prompt = "Player 1: [F]ire, [S]ave or [Q]uit: ";
    let dialogue = Dialogue {
        prompt,
        ..Dialogue::default()
    };
    draw(&sight, Detail::Turn, dialogue, Medium::Maps(window)).text
}

fn in_pipe(game: &Game, width: usize, color: bool) -> String {
    in_window(
        game,
        Window {
            width,
            height: None,
            color,
        },
    )
}

/// Sentences are left to wrap.
fn fits(screen: &str, width: usize) -> bool {
    let is_sentence = |line: &str| line.ends_with(['.', '!']);
    screen
        .lines()
        .all(|line| (line.len() <= width || is_sentence(line)) && line == line.trim_end())
}

#[test]
fn long_and_wide_names_neither_overflow_nor_shift_a_table() {
    let names = Names::new(&"船".repeat(24), &"W".repeat(24)).unwrap();
    // Two ASCII characters stand in for each wide one.
    let as_drawn = |screen: String| screen.replace('船', "##");
    for side in [10, 26, 50] {
        let states = states(side, ShotRule::Salvo, names.clone());
        let narrowest = if side == 10 { 40 } else { 60 };
        for width in sampled(narrowest..=200, 3) {
            let screen = as_drawn(in_pipe(&states[12 + width % 2], width, false));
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
        let windows = (20..80).flat_map(|width| (5..24).map(move |height| (width, height)));
        for (width, height) in sampled(windows, 13) {
            let window = Window {
                width,
                height: Some(height),
                color: false,
            };
            let screen = in_window(game, window);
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
    let screen = in_pipe(game, 80, true);
    let screen = String::from_iter(screen.lines().filter(|line| line.contains('|')));
    // All the characters that stand between this code and the next reset.
    let under = |code: &str| {
        let code = format!("\x1b[{code}m");
        let stretches = screen
            .split("\x1b[0m")
            .filter_map(|text| text.split_once(&code));
        String::from_iter(stretches.map(|(_, text)| text.replace("\x1b[7m", "")))
    };
    let [one, two] = Player::BOTH.map(|owner| game.grid(owner));
    let sight = Sight::new(game, None);
    let ships = Player::BOTH
        .iter()
        .flat_map(|&owner| &sight.waters[owner].ships);
    let sunk_cells: usize = ships
        .filter(|state| state.sunk)
        .map(|state| state.damage)
        .sum();
    let hits = one.hits() + two.hits() - sunk_cells;
    // No space may be highlighted or underlined, since that would show.
    assert_eq!(under("7").len(), sight.last_turn.unwrap().1.len());
    assert_eq!(under("1;4"), "H".repeat(sunk_cells));
    assert_eq!(under("1;31").replace(' ', ""), "H".repeat(hits));
    assert_eq!(
        under("2").replace(' ', ""),
        "~".repeat(screen.matches('~').count())
    );
    assert_eq!(screen.matches('M').count(), one.misses() + two.misses());
    assert!(!under("1").contains(['M', 'H', '|']));
    assert!(sunk_cells > 0 && hits > 0);
}

#[test]
fn blocks_side_by_side_may_differ_in_height() {
    let (short, tall) = (vec!["a".to_owned()], vec!["b".to_owned(), "c".to_owned()]);
    assert_eq!(
        block::side_by_side(short.clone(), tall.clone(), 5),
        ["a    b", "     c"]
    );
    assert_eq!(block::side_by_side(tall, short, 5), ["b    a", "c"]);
}
