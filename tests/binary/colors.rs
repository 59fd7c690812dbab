//! What stands out in colour, apart from the cells, and what colour adds to a screen's size.

use crate::referee::FLEET_IN_ROWS;
use crate::sandbox::{SAMPLE, Sandbox, assert_has};

/// The text inside each pair of codes outside the maps, after the last line of input.
fn highlighted(arguments: &str, lines: &str) -> Vec<String> {
    let arguments = format!("{arguments} --color always");
    let output = Sandbox::with_save(SAMPLE).play(&arguments, format!("{lines}\n"));
    let echo = format!(": {}\n", lines.rsplit('\n').next().unwrap());
    let (_, screen) = output.rsplit_once(&echo).unwrap();
    let lines = screen.split_inclusive('\n');
    let screen = String::from_iter(lines.filter(|line| !line.contains('|')));
    let mut pieces: Vec<&str> = screen.split("\x1b[0m").collect();
    assert!(!pieces.pop().unwrap().contains('\x1b'), "a code is left on");
    let texts = pieces.into_iter().filter_map(|piece| {
        let (_, from_code) = piece.rsplit_once('\x1b')?;
        Some(from_code.split_once('m')?.1.to_owned())
    });
    texts.collect()
}

#[test]
fn the_target_and_good_news_stand_out_whole_and_nothing_else_does() {
    let target = "Player 2's fleet << TARGET";
    let cases: [(&str, &str, &[&str]); 6] = [
        ("load", "A9", &[target]),
        (
            "load",
            "C2",
            &[target, "Player 2 fires at C2: hit, Aircraft Carrier."],
        ),
        (
            "load --height 24",
            "D8\nZ99",
            &[target, "Player 2 fires at D8: hit, Destroyer sunk!"],
        ),
        ("load", "resign\nyes", &["Player 1 wins!"]),
        ("load --words", "D8", &[]),
        ("new --save other.json", "auto", &[]),
    ];
    for (arguments, lines, expected) in cases {
        assert_eq!(highlighted(arguments, lines), expected, "{lines}");
    }
}

#[test]
fn a_salvos_sentence_stands_out_in_one_piece() {
    let fleets = FLEET_IN_ROWS.repeat(2);
    let arguments = "new --size 10 --shots salvo --height 24 --save other.json";
    assert_eq!(
        highlighted(arguments, &format!("{fleets}A1 A2 B1 C1 J1 J2\nmap")),
        [
            "Player 1's fleet << TARGET: 5 shots",
            "Player 1 sinks Patrol Boat at A1 A2; hits Aircraft Carrier at B1,\n\
             Battleship at C1; misses J1 J2."
        ]
    );
}

#[test]
fn colour_adds_little_to_a_large_screen() {
    let sandbox = Sandbox::new();
    let shots = String::from_iter((1..=50).map(|column| format!("K{column}\nAB{column}\n")));
    sandbox.play("new --size 50 --seed 1", "");
    for input in ["h B7\n", "auto\nauto\n", &shots] {
        sandbox.play("load --seed 1", input);
        let [plain, painted] = ["never", "always"]
            .map(|color| sandbox.play(&format!("load --height 24 --color {color}"), ""));
        let sizes = (plain.len(), painted.len());
        assert!(
            plain.contains("whole 50x50") && sizes.0 < sizes.1,
            "{plain}"
        );
        assert!(2 * sizes.1 <= 3 * sizes.0, "{sizes:?}");
    }
}

#[test]
fn the_cells_of_a_ship_share_one_code() {
    let output = Sandbox::new().play("new --size 10 --color always", FLEET_IN_ROWS);
    assert_has(&output, "\x1b[1mA  A  A  A  A\x1b[0m");
}
