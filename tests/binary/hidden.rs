//! Hidden means hidden on every path.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::referee::{Referee, quickest_win, random};
use crate::sandbox::{Sandbox, assert_has};

/// Without what lies between each warning that ships will be shown and the wipe that follows it.
fn public(output: &str) -> String {
    let mut parts = output.split("so your ships will stay on it.");
    let start = parts.next();
    let rest = parts.map(|part| part.split_once("scroll the ships out of sight").unwrap().1);
    start.into_iter().chain(rest).collect()
}

#[test]
fn games_that_differ_only_in_unhit_ships_look_the_same() {
    let asides = [
        "map", "help", "peek\n\n", "save", "undo", "auto", "Z99", "nonsense", "f", "", "map C3",
        "map J10",
    ];
    for seed in 0..36 {
        let mut rng = random(seed);
        let start = Referee::new(10 + seed, (true, ["one", "again", "salvo"][seed % 3]));
        let screen = ["--width 200", "--words", "--color always", "--height 24"][seed / 3 % 4];
        let mut steps = start.play_out(&mut rng);
        steps.drain(
            ..=steps
                .iter()
                .position(|step| step.game.placer().is_none())
                .unwrap(),
        );
        steps.truncate(rng.random_range(1..=steps.len() / 4));
        let turns = steps
            .iter()
            .map(|step| format!("{}\n{}\n", step.line, asides.choose(&mut rng).unwrap()));
        let battle = String::from_iter(turns);

        let game = &steps[steps.len() - 1].game;
        let [first, second] = [game, &game.with_ships_moved(&mut rng)].map(|game| {
            let (sandbox, lines) = (Sandbox::new(), game.placing());
            let [early, late] = [&lines[..8], &lines[8..]].map(|lines| lines.join("\n\n\n"));
            let runs = [
                (start.arguments(), format!("\n{early}\nquit\ny\n")),
                ("load".to_owned(), format!("\n{late}\n\n{battle}")),
                ("replay".to_owned(), "map\n\n".repeat(steps.len())),
                (
                    String::new(),
                    "new\nn\nload\nmap\npeek\n\nquit\n".to_owned(),
                ),
            ];
            runs.map(|(arguments, input)| sandbox.play(&format!("{arguments} {screen}"), input))
                .concat()
        });
        assert_has(&public(&first), " fires at ");
        assert_ne!(first, second, "seed {seed}");
        assert_eq!(public(&first), public(&second), "seed {seed}");
    }
}

#[test]
fn the_end_reveals_the_winners_fleet() {
    let start = Referee::new(10, (true, "again"));
    let output = public(&Sandbox::new().play(&start.arguments(), quickest_win()));
    let (before, after) = output.split_once(": F3\n").unwrap();
    assert!(!before.contains("A  A"));
    assert_has(after, "B | A  A  A  A  A  ~");
}
