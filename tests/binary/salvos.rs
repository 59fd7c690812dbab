//! A salvo can be read at a glance. `screens.rs` checks what stays in view.

use std::fs;

use crate::pane::Pane;
use crate::referee::{FLEET_IN_ROWS, Referee, random, read_cell, spell};
use crate::sampling::sampled;
use crate::sandbox::{SAVE, Sandbox, assert_has};

/// All that is printed after the last of these lines of battle.
fn last_screen(options: &str, lines: &str) -> String {
    let arguments = format!("new --size 10 --shots salvo --names Ann,Bo {options}");
    let output = Sandbox::new().play(&arguments, FLEET_IN_ROWS.repeat(2) + lines + "\n");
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

#[test]
fn the_cells_named_so_far_show_on_the_target_until_the_salvo_lands() {
    for (options, lines, stars) in [
        ("--height 24 --hidden", "E5\nC3 G7", "C3 E5 G7"),
        ("--height 24 --hidden", "E5\nC3 G7\nK5", "C3 E5 G7"),
        (
            "--height 24 --hidden",
            "E5\nC3 G7\npeek\n\n\nmap",
            "C3 E5 G7",
        ),
        ("--height 24 --hidden", "E5\nC3 G7\npeek\n\nmap", ""),
        ("--height 14 --width 140", "E5\nC3 G7\nundo", "C3 E5"),
        ("--height 24", "E5\nC3 G7\nA1 A2 A3", ""),
        ("--height 24", "E5\nresign\nyes", ""),
        ("", "E5\nmap", ""),
    ] {
        let screen = last_screen(options, lines);
        let target = Pane::of(&screen, 140, 30).panels().pop().unwrap();
        let starred = target.cells.iter().filter(|(_, mark)| *mark == '*');
        let starred = Vec::from_iter(starred.map(|(cell, _)| spell(*cell)));
        assert_eq!(starred.join(" "), stars, "{screen}");
        assert_eq!(screen.matches('*').count(), starred.len(), "{screen}");
    }
}

#[test]
fn a_refusal_of_too_many_cells_stands_under_whole_maps_and_the_results() {
    let screen = last_screen(
        "--hidden --height 24",
        "A1 B1 C1 D1 E1 F1\nA1 A2 A3 A4 A5 A6 A7",
    );
    assert!(!screen.contains("Close-up"), "{screen}");
    assert_has(
        &screen,
        "Cruiser at F1.\nThis turn has 6 shots, not 7.\nBo: [F]ire",
    );
}

#[test]
fn the_close_up_follows_the_cell_named_last() {
    for (lines, in_view, mark) in [
        ("R3 S5", "S5", '*'),
        ("R3 S5\nZ99", "S5", '*'),
        ("R3 S5\nA20", "A20", '*'),
        ("R3 S5\nA20\nundo", "S5", '*'),
        ("R3 S5\nmap A20\nZ99", "A20", '~'),
        ("R3 S5\nmap A20\nmap", "S5", '*'),
        ("R3\nmap A20\nS5", "S5", '*'),
        ("S5\nundo", "S5", '~'),
        ("S5\nundo\nZ99", "S5", '~'),
        ("S5\nmap\nundo", "S5", '~'),
        ("S5\nmap A20\nundo", "A20", '~'),
        ("S5\nundo\nA20", "A20", '*'),
        ("S5\nundo\nmap", "F1", 'C'),
    ] {
        let screen = last_screen("--size 20 --height 24", lines);
        let target = Pane::of(&screen, 80, 24).panels().pop().unwrap();
        let wanted = (read_cell(in_view), mark);
        assert!(target.cells.contains(&wanted), "{lines}\n{screen}");
    }
}

#[test]
fn saving_says_that_the_cells_named_so_far_are_not_saved() {
    let saved = "Saved to saves/save.json.\n";
    for (options, lines, is_told) in [
        ("--height 24", "A1 A2 A3 A4 A5\nsave", true),
        ("--words", "A1\nsave", true),
        ("", "A1\nquit\nyes", true),
        ("--hidden", "A1\npeek\nsave", true),
        ("", "fire\nsave", false),
        ("", "A1\nundo\nsave", false),
        ("", "A1\nA2 A3 A4 A5 A6\nsave", false),
        ("", "A1\nresign\nyes", false),
    ] {
        let screen = last_screen(options, lines);
        let (_, after) = screen.split_once(saved).expect(&screen);
        let told = after.starts_with("The named cells aren't saved.\n");
        assert_eq!(told, is_told, "{screen}");
    }
}

#[test]
fn quitting_says_once_that_the_named_cells_are_not_saved() {
    for (options, lines, times) in [
        ("--height 24", "save\nB1 B2\nquit", 1),
        ("--words", "save\nB1 B2\nquit", 1),
        ("--hidden", "save\nB1 B2\npeek\n\nquit", 1),
        ("", "B1 B2\nquit\nyes", 1),
        ("", "B1 B2\nquit\nno", 0),
        ("", "B1 B2\nquit\ncancel\nquit\nyes", 1),
        ("", "B1 B2\nquit\nquit", 1),
        ("", "save\nB1\nundo\nquit", 0),
    ] {
        let screen = last_screen(options, lines);
        let told = screen.matches("The named cells aren't saved.\n").count();
        assert_eq!(told, times, "{lines}\n{screen}");
    }
}

#[test]
fn a_cancelled_quit_keeps_the_named_cells() {
    for lines in [
        "quit\ncancel",
        "resign\nquit\ncancel",
        "peek\nquit\ncancel",
        "peek\n\nquit\ncancel",
    ] {
        let play = |rest| last_screen("--hidden --height 24", &format!("B1 B2\n{lines}{rest}"));
        let screen = play("");
        assert_has(&screen, "goes on.\nAnn, 4 more targets after B1 B2: ");
        assert_eq!(screen.matches('*').count(), 2, "{screen}");
        assert!(!screen.contains("named cells"), "{screen}");
        assert_has(&play("\nJ1 J2 J3 J4"), "at B1 B2; misses J1 J2 J3 J4.");
    }
}

#[test]
fn a_failed_save_keeps_the_named_cells_and_does_not_warn_of_them() {
    for lines in ["save\n", "quit\nyes\n", "peek\n\nquit\nyes\n"] {
        let sandbox = Sandbox::new();
        let mut running = sandbox.start("hidden --shots salvo --words");
        running.send("\nauto\n\n\nauto\n\nB1 B2\n");
        running.wait_for("after B1 B2: ");
        fs::remove_file(sandbox.path(SAVE)).unwrap();
        fs::create_dir(sandbox.path(SAVE)).unwrap();
        running.send(lines);
        let output = running.finish().success();
        let (_, after) = output.split_once("Can't save").expect(&output);
        assert!(!after.contains("named cells"), "{after}");
        assert!(after.ends_with("4 more targets after B1 B2: \n"), "{after}");
    }
}

#[test]
fn cells_may_be_listed_as_in_a_sentence_and_shoot_means_fire() {
    for (options, typed, plain) in [
        ("", "a1 a2 a3 a4 a5 and a6", "a1 a2 a3 a4 a5 a6"),
        ("", "a1 & a2", "a1 a2"),
        ("", "Fire at A1, A2, AND A3", "a1 a2 a3"),
        ("", "f 7 And b 8 ＆ 9c", "f7 b8 c9"),
        ("", "a1 and\nand a2", "a1\na2"),
        ("", "a1 and z99", "a1 z99"),
        ("", "shoot a1 and a2", "a1 a2"),
        ("--shots one", "shoot b7", "b7"),
        ("--shots again", "SHOOT at a1", "a1"),
        ("--shots one", "shoot", "fire"),
        ("--size 50", "fire at AT,7", "at7"),
        ("--size 50", "f at AT 7", "at7"),
    ] {
        let [screen, wanted] = [typed, plain].map(|lines| last_screen(options, lines));
        assert_eq!(screen, wanted, "{typed}");
    }
}

#[test]
fn a_refusal_quotes_a_mistyped_cell_or_else_the_line_and_takes_none_of_it() {
    let mistyped = [
        ("b2 d4 f6 h8 j1o a5", "j1o"),
        ("B2,D4, J1O", "J1O"),
        ("fire b2 j1o", "j1o"),
        ("Fire At j1o b2", "j1o"),
        ("b 2 d4 j1o", "j1o"),
        ("b2-d4 j1o", "j1o"),
        ("z99 j1o", "j1o"),
        ("oops b2 j1o a5 c1o", "j1o"),
        ("shoot b2 and j1o", "j1o"),
        ("b1.", "b1."),
        ("a1&a2", "a1&a2"),
    ];
    let whole = [
        "undo a2",
        "b7 save",
        "h b7",
        "b 1O",
        "b2 foo a5",
        "b2 4 f6",
        "fier b2 d4",
        "b 2 d 4 f h 8",
        "b&",
        "and",
        "Fire At",
        "at b7",
        "b7 and 8",
        "b2, foo & a5",
    ];
    for (line, quoted) in mistyped.into_iter().chain(whole.map(|line| (line, line))) {
        let screen = last_screen("--size 20 --height 24", line);
        assert_has(&screen, &format!("\nI don't understand \"{quoted}\": "));
        assert!(!screen.contains('*'), "{screen}");
    }
}

#[test]
fn the_longest_salvo_cuts_a_long_name_but_never_a_short_one() {
    let fleet = "h AA10\nh AB10\nh AC10\nh AD10\nh AE10\nh AF10\n";
    let salvos = "AA11 A1 A2 A3 A4 A5\nA1 A2 A3 A4 A5 A6\nAA10 AB10 AC10 AD10 AE10 AF10\n";
    for (width, height) in [(80, 24), (140, 14)] {
        for (names, shown) in [("", "Player 1"), ("--names Bartholomew,Bo", "Bartho..")] {
            let arguments =
                format!("new --size 50 --shots salvo --width {width} --height {height} {names}");
            let output = Sandbox::new().play(&arguments, fleet.repeat(2) + salvos);
            let pane = Pane::of(&output, width, height);
            let start = format!("{shown} sinks Patrol Boat at AA10;");
            assert!(
                pane.has(&start) && pane.has("Cruiser at AF10."),
                "{:#?}",
                pane.0
            );
            assert!(pane.has("<< TARGET") && pane.panels().len() == 2);
        }
    }
}
