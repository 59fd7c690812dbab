//! Hidden means hidden on every path.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::pane::Pane;
use crate::referee::{Referee, quickest_win, random};
use crate::sampling::sampled;
use crate::sandbox::{Sandbox, assert_has};

/// Without what lies between each Enter that shows a fleet and the wipe that follows it.
fn public(output: &str) -> String {
    let output = output.replace(" can hear: \n", " can see: \n");
    let mut parts = output.split(" can see: \n");
    let start = parts.next();
    let rest = parts.map(|part| part.split_once("scroll the ships out of sight").unwrap().1);
    start.into_iter().chain(rest).collect()
}

#[test]
fn games_that_differ_only_in_unhit_ships_look_the_same() {
    let asides = [
        "map",
        "help",
        "peek\n\n",
        "save",
        "undo",
        "auto",
        "Z99",
        "nonsense",
        "f",
        "",
        "map C3",
        "map J10",
        "help\n",
        "resign\nn",
        "takeback\nhelp\nn",
        "\x1b[A",
        "peek\nmap\npeek\nhelp\nsave\nmap C3\n\nmap C3\nundo\n",
    ];
    for seed in sampled(0..45, 7) {
        let mut rng = random(seed);
        let start = Referee::new(10 + seed % 41, (true, ["one", "again", "salvo"][seed % 3]));
        let screen = [
            "--width 200",
            "--words",
            "--color always",
            "--height 24 --color always",
            "--width 140 --height 14",
        ][seed / 3 % 5];
        let mut steps = start.play_out(&mut rng);
        steps.drain(
            ..=steps
                .iter()
                .position(|step| step.game.placer().is_none())
                .unwrap(),
        );
        steps.truncate(rng.random_range(1..=steps.len() / 4));
        // A salvo is named cell by cell, so that it stands half named on some screens.
        let turns = steps.iter().map(|step| {
            let lines = step.line.replace(' ', "\nmap\n");
            format!("{lines}\n{}\n", asides.choose(&mut rng).unwrap())
        });
        let battle = String::from_iter(turns);

        let game = &steps[steps.len() - 1].game;
        let [first, second] = [game, &game.with_ships_moved(&mut rng)].map(|game| {
            let (sandbox, lines) = (Sandbox::new(), game.placing());
            let [early, late] = [&lines[..8], &lines[8..]].map(|lines| lines.join("\n\n\n"));
            let runs = [
                (
                    start.arguments(),
                    format!("\n{early}\nquit\nmap\nhelp\nmaybe\ny\n"),
                ),
                (
                    "load".to_owned(),
                    format!("map\noops\n\n{late}\n\n{battle}"),
                ),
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
        let has_stars = seed % 3 == 2 && screen.contains("--height");
        assert_eq!(public(&first).contains('*'), has_stars, "seed {seed}");
        assert_ne!(first, second, "seed {seed}");
        assert_eq!(public(&first), public(&second), "seed {seed}");
    }
}

#[test]
fn a_cancelled_quit_shows_no_fleet_without_its_pause() {
    for (lines, prompt) in [
        ("\nh B7\n", "only Player 1 can see: "),
        ("\nauto\n", "only Player 2 can see: "),
        ("\nauto\n\n\nauto\n", "[Q]uit: "),
        ("\nauto\n\n\nauto\n\npeek\n\n", "[Q]uit: "),
    ] {
        let output = Sandbox::new().play("hidden --height 24", format!("{lines}quit\ncancel\n"));
        let (_, after) = output.split_once(": quit\n").unwrap();
        assert_has(after, "The game goes on.");
        assert!(after.ends_with(&format!("{prompt}\n")), "{after}");
        let panels = Pane::of(after, 80, 100).panels();
        let mut cells = panels.iter().flat_map(|panel| &panel.cells);
        assert!(cells.all(|&(_, mark)| mark == '~'), "{after}");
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

#[test]
fn a_wounded_ship_says_where_it_was_hit_until_it_sinks() {
    let fleet = "\nh A1\nh B1\nh C1\nh E23\nh G1\nh H1\n\n";
    let misses = "Z1\nZ1\nZ2\nZ2\nZ3\nZ3\nZ4\nZ4\nZ5\nZ5\n";
    for (screen, width, height) in [
        ("--height 24", 80, 24),
        ("--width 140 --height 14", 140, 14),
        ("--words", 200, 3),
    ] {
        let sandbox = Sandbox::new();
        let output = sandbox.play(
            &format!("hidden --size 30 {screen}"),
            format!("{fleet}{fleet}E24\n{misses}"),
        );
        assert!(
            Pane::of(&output, width, height).has("Destroyer at E24"),
            "{output}"
        );
        let output = sandbox.play(&format!("load {screen}"), "Y1\nE23\nY2\nE25\n");
        assert!(
            !Pane::of(&output, width, height).has("Destroyer at"),
            "{output}"
        );
    }
}

#[test]
fn a_replay_shows_the_fleets_only_once_the_game_is_over() {
    let (sandbox, input) = (Sandbox::new(), quickest_win());
    let carrier = "B | A  A  A  A  A  ~";
    sandbox.play("hidden --shots again", input.strip_suffix("F3\n").unwrap());
    assert!(!sandbox.play("replay", "").contains(carrier));
    sandbox.play("load", "F3\n");
    assert_eq!(sandbox.play("replay", "").matches(carrier).count(), 2);
}
