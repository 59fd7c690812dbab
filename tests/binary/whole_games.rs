//! Seeded games from the first ship to the win, checked by the referee.

use std::thread;
use std::time::Duration;

use rand::RngExt;

use crate::referee::{Referee, VARIANTS, random, read_cell, spell, typed};
use crate::sampling::sampled;
use crate::sandbox::{JOURNAL, SAVE, Sandbox, assert_has};

#[test]
fn every_size_and_variant_plays_to_a_winner_and_is_saved() {
    for size in sampled(10..=50, 7) {
        let start = Referee::new(size, VARIANTS[size % 6]).opened_by(size / 6 % 2);
        let steps = start.play_out(&mut random(size));
        let end = &steps[steps.len() - 1].game;
        let sandbox = Sandbox::new();
        let output = sandbox.play(&start.arguments(), typed(&steps));
        let result = format!("\nPlayer {} wins!\n", end.winner().unwrap() + 1);
        assert_has(&output, &result);
        assert_eq!(sandbox.json(SAVE), end.save());
        assert!(!sandbox.path(JOURNAL).exists());
        assert_has(&sandbox.play("load", ""), &result);
    }
}

#[test]
fn a_game_saved_after_every_move_resumes_in_a_new_process() {
    for (seed, variant) in sampled(VARIANTS.into_iter().enumerate(), 5) {
        let (start, sandbox) = (
            Referee::new(10 + seed * 4, variant).opened_by(seed % 2),
            Sandbox::new(),
        );
        sandbox.play(&start.arguments(), "");
        assert_eq!(sandbox.json(SAVE), start.save());
        for step in start.play_out(&mut random(seed)) {
            sandbox.play("load", step.input() + "save\n");
            assert_eq!(sandbox.json(SAVE), step.game.save());
        }
    }
}

#[test]
fn a_kill_at_any_moment_loses_no_move_that_was_shown() {
    for seed in sampled(0..12, 7) {
        let (mut rng, sandbox) = (random(seed), Sandbox::new());
        let start = Referee::new(10 + seed * 3, VARIANTS[seed % 6]).opened_by(seed / 6);
        let steps = start.play_out(&mut rng);
        let mut done = 0;
        while done < steps.len() {
            let mut running = sandbox.start(&if done == 0 {
                start.arguments()
            } else {
                "load".to_owned()
            });
            let batch = &steps[done..steps.len().min(done + rng.random_range(1..8))];
            for step in batch {
                // Saving takes longer than moving, so many kills land in the middle of a save.
                running.send(step.input() + &"save\n".repeat(rng.random_range(0..3)));
            }
            running.wait_for(&(batch[0].echo() + "\n"));
            thread::sleep(Duration::from_micros(rng.random_range(0..3000)));
            let output = running.kill();

            // A move's echo is printed together with its result.
            let mut lines = output.lines();
            let shown = batch
                .iter()
                .take_while(|step| lines.any(|line| line.ends_with(&step.echo())));
            done += shown.count();
            let resumed = sandbox.resumed();
            if resumed != steps[done - 1].game.save() {
                assert_eq!(
                    resumed,
                    steps[done].game.save(),
                    "seed {seed}, after {done} moves"
                );
                done += 1;
            }
        }
    }
}

#[test]
fn a_game_can_be_won_from_its_sentences_alone() {
    let sandbox = Sandbox::new();
    let mut running = sandbox.start("new --words --shots again --seed 3");
    running.send("auto\nauto\nmap\n");
    running.wait_for(": map\n");
    running.wait_for("Player 2's fleet: ");
    for ship in running.wait_for(".").trim_end_matches('.').split(", ") {
        let [.., first, "to", last] = ship.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{ship:?} has no ends");
        };
        let (first, last) = (read_cell(first), read_cell(last));
        for row in first.0..=last.0 {
            for column in first.1..=last.1 {
                running.send(spell((row, column)) + "\n");
            }
        }
    }
    let output = running.finish().success();
    assert_has(&output, "Player 1's shots: Hits: 19. Misses: 0.");
    assert_has(&output, "sunk!\nPlayer 1 wins!\nSaved");
    assert!(
        !output.contains(['|', '~']) && !output.contains("  "),
        "{output}"
    );
}
