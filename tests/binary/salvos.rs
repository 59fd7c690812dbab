//! A salvo can be read at a glance. `screens.rs` checks what stays in view.

use crate::referee::{Referee, random};
use crate::sampling::sampled;
use crate::sandbox::{Sandbox, assert_has};

/// Both fleets along the top left of the map, a ship to a row, with a hidden game's pauses.
fn fleets() -> String {
    "\nh A1\nh B1\nh C1\nh D1\nh E1\nh F1\n\n".repeat(2)
}

/// All that is printed after the last of these lines of battle.
fn last_screen(options: &str, lines: &str) -> String {
    let arguments = format!("new --size 10 --shots salvo --names Ann,Bo {options}");
    let output = Sandbox::new().play(&arguments, format!("{}{lines}\n", fleets()));
    let echo = format!(": {}\n", lines.rsplit('\n').next().unwrap());
    output.rsplit_once(&echo).unwrap().1.to_owned()
}

#[test]
fn the_best_news_comes_first_and_a_long_sentence_breaks_after_a_mark() {
    for (options, cells, sentence) in [
        (
            "--height 24",
            "J1 D1 A1 D2 A2 F3",
            "Ann sinks Patrol Boat at A1 A2; hits Destroyer at D1 D2, Cruiser at F3;\nmisses J1.",
        ),
        (
            "--height 24",
            "A1 B1 C1 D1 E1 F1",
            "Ann hits Patrol Boat at A1, Aircraft Carrier at B1, Battleship at C1,\n\
             Destroyer at D1, Submarine at E1, Cruiser at F1.",
        ),
        (
            "--height 14 --width 140",
            "E1 E2 A1 A2 J9 J1",
            "Ann sinks Patrol Boat at A1 A2, Submarine at E1 E2; misses J9 J1.",
        ),
        (
            "--height 24",
            "J1 J2 J3 J4 J5 J6",
            "Ann misses J1 J2 J3 J4 J5 J6.",
        ),
    ] {
        assert_has(
            &last_screen(options, cells),
            &format!("\n{sentence}\nBo: [F]ire"),
        );
    }
}

#[test]
fn each_shots_sentence_comes_once_above_the_screen_that_sums_them_up() {
    for seed in sampled(0..20, 7) {
        let start = Referee::new(10 + seed, (seed % 2 == 0, "salvo"));
        let steps = start.play_out(&mut random(seed));
        let turns = steps[steps.len() - 1].game.turns();
        let names = ["Player 1", "Player 2"].map(str::to_owned);
        // Each aside draws the screen again.
        let lines = steps
            .iter()
            .map(|step| step.input() + "Z99\nmap\npeek\n\n\n");
        let sandbox = Sandbox::new();
        let played = sandbox.play(
            &(start.arguments() + " --height 24"),
            String::from_iter(lines),
        );
        let replayed = sandbox.play("replay --height 24", "map\n\n".repeat(turns.len()));
        let fired = steps
            .iter()
            .filter(|step| !step.line.starts_with("takeback"));

        for (output, games) in [
            (played, Vec::from_iter(fired.map(|step| &step.game))),
            (replayed, Vec::from_iter(&turns)),
        ] {
            let output = output.replace(",\n", ", ").replace(";\n", "; ");
            let (mut rest, mut lists) = (&output[..], 0);
            for game in games {
                let Some(salvo) = game.salvo() else { continue };
                let mut shots = game.results(&names);
                shots.retain(|sentence| sentence.contains(" fires at "));
                let list = shots.join("\n") + "\n\n";
                rest = rest.split_once(&list).expect(&list).1;
                let (screen, _) = rest.split_once("[Q]uit").unwrap_or((rest, ""));
                let (shooter, _) = list.split_once(" fires").unwrap();
                assert_has(screen, &format!("{shooter} {salvo}"));
                lists += 1;
            }
            let paragraphs = output.split("\n\n");
            let printed = paragraphs.filter(|text| text.matches(" fires at ").count() > 1);
            assert_eq!(printed.count(), lists);
        }
    }
}

#[test]
fn a_pipe_and_words_give_only_the_sentence_for_each_shot() {
    for options in ["", "--words", "--words --height 24"] {
        let screen = last_screen(options, "A1 A2 J1 J2 J3 J4");
        assert_eq!(screen.matches("Ann fires at ").count(), 6, "{screen}");
        assert!(!screen.contains("sinks"), "{screen}");
    }
}
