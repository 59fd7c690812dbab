//! Where the maps and tables stand, in windows of each shape.

use serde_json::Value;

use crate::pane::{Pane, Panel};
use crate::referee::{FLEET_IN_ROWS, Referee, random};
use crate::sampling::sampled;
use crate::sandbox::{SAMPLE, Sandbox, assert_has, run};

fn without_color(screen: &str) -> String {
    let mut pieces = screen.split('\x1b');
    let start = pieces.next();
    start
        .into_iter()
        .chain(pieces.map(|piece| piece.split_once('m').unwrap().1))
        .collect()
}

/// Loads a save in a pipe this wide, checks what holds for every screen, and returns its maps.
fn whole_maps(save: &Value, width: usize) -> Vec<Panel> {
    let sandbox = Sandbox::with_save(save.to_string());
    let [plain, painted] = ["never", "always"]
        .map(|color| sandbox.play(&format!("load --width {width} --color {color}"), ""));
    assert!(
        painted.contains('\x1b') && without_color(&painted) == plain,
        "{painted}"
    );
    let is_reset = |text: &str| text.rfind('\x1b') == text.rfind("\x1b[0m");
    assert!(painted.split('|').all(is_reset), "a code is left on");
    let (screen, _prompt) = plain.trim_end().rsplit_once('\n').unwrap();
    for line in screen.lines() {
        let is_sentence = line.ends_with(['.', '!']);
        assert!(
            (line.len() <= width || is_sentence) && line == line.trim_end(),
            "{plain}"
        );
    }
    Pane::of(screen, usize::MAX / 2, usize::MAX).panels()
}

#[track_caller]
fn assert_shows(panel: &Panel, save: &Value, owner: usize) {
    let rows = save["players"][owner]["map"].as_array().unwrap();
    let size = rows.len();
    let marks = rows.iter().flat_map(|row| row.as_str().unwrap().chars());
    let cells = (0..size * size).map(|index| (index / size, index % size));
    assert_eq!(panel.cells, Vec::from_iter(cells.zip(marks)));
    assert!(
        panel
            .title
            .starts_with(&format!("Player {}'s fleet", owner + 1)),
        "{panel:?}"
    );
    assert!(size < 15 || panel.is_labelled_all_round, "{panel:?}");
}

#[test]
fn every_size_reads_well_at_every_width() {
    for size in sampled(10..=50, 8) {
        let steps = Referee::new(size, (false, "one")).play_out(&mut random(size));
        let is_placing_last =
            |game: &&Referee| game.placer() == Some(1) && game.fleet(1).len() == 5;
        let placing = steps
            .iter()
            .map(|step| &step.game)
            .find(is_placing_last)
            .unwrap()
            .save();
        let narrowest = if size == 10 { 40 } else { 60 };
        for width in sampled(narrowest..=200, 19) {
            assert_shows(&whole_maps(&placing, width)[0], &placing, 1);

            let game = &steps[steps.len() - 2 - width % 8].game;
            let (save, mover) = (game.save(), game.mover().unwrap());
            let panels = whole_maps(&save, width);
            assert_eq!(panels.len(), 2, "{size} in {width}");
            let side_by_side = panels[0].top == panels[1].top;
            assert!(
                side_by_side || width < 60 || width < 3 * size + 10,
                "{size} in {width}"
            );
            let owners = if side_by_side {
                [0, 1]
            } else {
                [mover, 1 - mover]
            };
            for (panel, owner) in panels.iter().zip(owners) {
                assert_shows(panel, &save, owner);
                assert_eq!(panel.title.ends_with("<< TARGET"), owner != mover);
            }
        }
    }
}

#[test]
fn the_tables_stand_beside_the_maps_where_that_shows_more_of_them() {
    for (size, width, height, is_beside, cells) in [
        (10, 140, 14, true, 10 * 10),
        (12, 80, 24, false, 12 * 12),
        (37, 150, 14, true, 9 * 11),
        (20, 120, 30, true, 20 * 20),
        (37, 200, 30, true, 24 * 37),
        (37, 120, 30, false, 16 * 37),
        (10, 200, 50, false, 10 * 10),
    ] {
        let arguments = format!("new --size {size} --width {width} --height {height} --seed 1");
        let pane = Pane::of(
            &Sandbox::new().play(&arguments, "auto\nauto\nA1\n"),
            width,
            height,
        );
        let line = pane
            .0
            .iter()
            .rfind(|line| line.contains("Cruiser "))
            .unwrap();
        let shown = pane.panels().pop().unwrap().cells.len();
        assert_eq!(
            (line.contains('|'), shown),
            (is_beside, cells),
            "{arguments}"
        );
    }
}

#[test]
fn a_wide_panel_of_few_lines_keeps_the_tables_in_view() {
    // Only `ShipsBeside` keeps the tables in the last two.
    for (width, height, rule, cells, result) in [
        (120, 12, "one", "A1", "fires at A1"),
        (135, 12, "one", "A1", "fires at A1"),
        (140, 11, "one", "A1", "fires at A1"),
        (135, 12, "salvo", "A1 A2 A3 A4 A5 A6", "misses A2"),
    ] {
        let arguments =
            format!("new --size 10 --width {width} --height {height} --shots {rule} --seed 1");
        let output = Sandbox::new().play(&arguments, format!("auto\nauto\n{cells}\n"));
        let pane = Pane::of(&output, width, height);
        let screen = pane.0.join("\n");
        for part in ["Patrol Boat ", "Cruiser ", "Hits: "] {
            assert_eq!(screen.matches(part).count(), 2, "{screen}");
        }
        assert!(pane.has("<< TARGET") && pane.has(result), "{screen}");
        assert_eq!(pane.panels().len(), 2, "{screen}");
    }
}

#[test]
fn a_table_never_leaves_a_close_up_too_narrow_for_the_longest_ship() {
    let sandbox = Sandbox::new();
    sandbox.play("new --size 30 --seed 1", "auto\nauto\nsave\n");
    for width in (80..=130).step_by(5) {
        let output = sandbox.play(&format!("load --width {width} --height 14"), "");
        let target = Pane::of(&output, width, 14).panels().pop().unwrap();
        assert!(target.places.len() >= 5, "{output}");
    }
}

#[test]
fn both_players_ships_take_the_same_form() {
    let output = Sandbox::new().play(
        "hidden --size 30 --height 24",
        FLEET_IN_ROWS.repeat(2) + "B1\n",
    );
    let line = output
        .lines()
        .rfind(|line| line.contains("Aircraft Carrier at B1"))
        .unwrap();
    assert_eq!(line.matches("A Aircraft Carrier").count(), 2, "{output}");
}

#[test]
fn while_placing_the_table_shows_what_is_left_to_place() {
    for (size, placed) in [(10, "placed"), (30, "B7-B8")] {
        let output = Sandbox::new().play(&format!("new --size {size} --height 60"), "h B7\n");
        let table = format!(
            "P Patrol Boat       {placed}\n\
             A Aircraft Carrier  5 cells <<\n\
             B Battleship        4 cells\n\
             D Destroyer         3 cells\n\
             S Submarine         2 cells\n\
             C Cruiser           3 cells\n"
        );
        assert_has(&output, &table);
    }
}

#[test]
fn accented_names_take_the_room_that_they_show() {
    let titles = |name: &str| {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command("new --size 10 --seed 1 --names");
        let output = run(command.arg(format!("{name},Bo")), "auto\nauto\n").success();
        let line = output
            .lines()
            .rfind(|line| line.contains("<< TARGET"))
            .unwrap();
        line.strip_prefix(name).unwrap().to_owned()
    };
    let plain = titles("Nguyen Thi Hien");
    assert_eq!(titles("Nguyễn Thị Hiền"), plain);
    assert_eq!(
        titles("Nguye\u{302}\u{303}n Thi\u{323} Hie\u{302}\u{300}n"),
        plain
    );
}

#[test]
fn a_name_of_unknown_width_stays_out_of_the_maps_rows() {
    let arguments = "new --size 10 --seed 1 --width 140 --height 14 --names नमस्ते,Bo";
    let output = Sandbox::new().play(arguments, "auto\nauto\n");
    assert!(
        output
            .lines()
            .all(|line| !line.contains('|') || line.is_ascii())
    );
    assert_has(&output, "Own shots: 0% hit");
}

#[test]
fn no_window_is_too_small_for_any_answer() {
    let sandbox = Sandbox::with_save(SAMPLE);
    for (width, height) in [
        (20, 5),
        (20, 10_000),
        (10_000, 5),
        (59, 9),
        (139, 14),
        (140, 13),
    ] {
        let arguments = format!("load --width {width} --height {height}");
        let output = sandbox.play(&arguments, "Z99\nhelp\n\nmap J10\nresign\nn\n");
        assert_has(&output, "The game goes on.\nPlayer 2: [F]ire");
    }
}

#[test]
fn a_wide_name_is_cut_to_keep_its_figures_in_a_narrow_window() {
    let arguments = format!("new --size 10 --width 40 --names {},Bo", "船".repeat(15));
    let output = Sandbox::new().play(&arguments, "auto\nauto\n");
    assert_has(&output, &format!("\n{}.. has fired 0.\n", "船".repeat(12)));
}

#[test]
#[cfg(unix)]
fn a_very_long_sentence_costs_a_full_window_its_rows_but_not_its_tables() {
    let path = format!("{}/", "x".repeat(99)).repeat(7) + "save.json";
    let arguments = format!("new --size 30 --height 24 --save {path}");
    let output = Sandbox::new().play(&arguments, "auto\nauto\nsave\n");
    let pane = Pane::of(&output, 80, 24);
    assert!(pane.has(&path) && pane.has("Patrol Boat") && pane.has("Hits: 0"));
    assert_eq!(pane.panels()[0].cells.len(), 2 * 11);
}
