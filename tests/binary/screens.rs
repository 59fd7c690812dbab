//! The last screenful is enough to play from, at every size, rule and stage,
//! and it keeps its form.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::Value;

use crate::pane::{Form, Pane, Panel};
use crate::referee::{
    Cell, FLEET_IN_ROWS, Random, Referee, Step, VARIANTS, quickest_win, random, read_cell, spell,
};
use crate::sampling::sampled;
use crate::sandbox::{SAMPLE, SAVE, Sandbox, assert_has};

/// One of these stands in every prompt of a game.
const PROMPTS: [&str; 6] = [
    "First cell",
    "[Q]uit",
    "[V]ertical: ",
    "Press Enter",
    "target cell",
    "[y/N]: ",
];

/// Player 2's name is this letter repeated, and Player 1's never starts with it. So it tells
/// their titles apart even when a name is cut short.
const SECOND_INITIAL: &str = "W";

/// What a screen must show.
#[derive(Clone)]
struct Wanted<'a> {
    game: &'a Referee,
    /// Whose own fleet it is. Without one, it is the battle.
    viewer: Option<usize>,
    /// A cell that was asked for with `map`.
    asked: Option<Cell>,
    /// Part of the sentence about the last line.
    reply: &'a str,
    /// Whether the last move was a takeback.
    took_back: bool,
    /// Whether this is the replay of a finished game, which has no secrets.
    is_revealed: bool,
}

impl<'a> Wanted<'a> {
    fn new(game: &'a Referee, viewer: Option<usize>) -> Self {
        Self {
            game,
            viewer,
            asked: None,
            reply: "",
            took_back: false,
            is_revealed: false,
        }
    }
}

/// Lines that change no game, and part of the reply to the last of them.
type Slip = (&'static [&'static str], &'static str);

const SLIPS_ANYWHERE: [Slip; 3] = [
    (&["map Z99"], "Z99 is off the map"),
    (&["B7\x1b[D"], "use Backspace"),
    (&["help", "map"], ""),
];
const SLIPS_IN_PLACING: [Slip; 6] = [
    (&["h", "A99"], "A99 is off the map"),
    (&["one", "two", "three"], "I don't understand \"three\""),
    (&["resign"], "only in battle"),
    (&["save"], "Saved to"),
    (&["help", ""], ""),
    (&[""], ""),
];
const SLIPS_IN_BATTLE: [Slip; 8] = [
    (&["f"], ""),
    (&["f", "Z99"], "Z99 is off the map"),
    (&["one", "two", "three"], "I don't understand \"three\""),
    (&["auto"], "already placed"),
    (&["resign", "maybe", "n"], "The game goes on."),
    (&["save"], "Saved to"),
    (&["help", ""], ""),
    (&[""], ""),
];
const SLIPS_IN_PRIVATE: [Slip; 2] = [
    (&["one", "two"], "on an empty line"),
    (&["save"], "Saved to"),
];
const SLIPS_IN_REPLAY: [Slip; 1] = [(&["one", "99999"], "This game has turns")];

/// Lines to type, each with the screen that must follow it, if one is due.
type Script<'a> = Vec<(String, Option<Wanted<'a>>)>;

struct Table {
    sandbox: Sandbox,
    width: usize,
    height: usize,
    names: [String; 2],
    /// The form of the first screen of a player's own fleet, and of the first of the battle.
    forms: [Option<Form>; 2],
}

impl Table {
    fn new((width, height): (usize, usize), names: [String; 2]) -> Self {
        Self {
            sandbox: Sandbox::new(),
            width,
            height,
            names,
            forms: [None, None],
        }
    }

    /// Checks that all that was printed for one prompt has the form of its stage.
    fn check_form(&mut self, screen: &str) -> anyhow::Result<()> {
        let pane = Pane::of(screen, self.width, self.height);
        let Some(form) = pane.form() else {
            return Ok(());
        };
        let mut above_note = pane
            .0
            .iter()
            .take_while(|line| !line.starts_with("Close-up"));
        anyhow::ensure!(
            form.is_whole || above_note.all(String::is_empty),
            "stray lines show above the close-up"
        );
        let is_battle = screen.contains("Hits: ");
        let is_hand_over = !is_battle && form.maps.len() == 2;
        // The news of a load or a win may need more room than whole maps left. On 10x10 it takes
        // the widest names, or a load in the lowest panel.
        let was_whole = self.forms[1].as_ref().is_some_and(|first| first.is_whole);
        let is_load = screen.contains("Recovered ");
        let may_not_fit = !screen.contains("whole 10x10")
            || screen.contains('船')
            || (is_load && self.height == 14);
        let is_rare =
            (is_load || screen.contains(" wins!")) && was_whole && !form.is_whole && may_not_fit;
        if is_hand_over || is_rare {
            return Ok(());
        }
        anyhow::ensure!(
            form.is_whole || !screen.contains("whole 10x10 maps"),
            "a 10x10 battle is not whole"
        );
        match &mut self.forms[usize::from(is_battle)] {
            Some(first) => anyhow::ensure!(form == *first, "the form was {first:?}, not {form:?}"),
            unseen => *unseen = Some(form),
        }
        Ok(())
    }

    /// Checks the first screen and each that follows. Returns the first.
    fn play(&mut self, arguments: &str, first: Option<Wanted>, script: Script) -> Pane {
        let (width, height, names) = (self.width, self.height, self.names.join(","));
        let arguments = format!("{arguments} --width {width} --height {height} --names {names}");
        let input: String = script.iter().map(|(line, _)| format!("{line}\n")).collect();
        let output = self.sandbox.play(&arguments, input);
        let (mut panes, mut start, mut end) = (Vec::new(), 0, 0);
        for line in output.split_inclusive('\n') {
            end += line.len();
            assert!(
                !line.contains('|') || line.trim_end().replace('船', "##").len() <= width,
                "{line}"
            );
            if line.contains(": ") && PROMPTS.iter().any(|prompt| line.contains(prompt)) {
                // The window as it was before the answer was typed.
                let asked = end - line.len() + line.rfind(": ").unwrap();
                panes.push(Pane::of(&output[..asked], width, height));
                if let Err(fault) = self.check_form(&output[start..asked]) {
                    panic!("{fault}, in {arguments}:\n{}", &output[start..asked]);
                }
                start = end;
            }
        }
        // After the last game's end comes the shell's prompt.
        panes.push(Pane::of(&(output + "$"), width, height));
        let wanted = [first]
            .into_iter()
            .chain(script.into_iter().map(|(_, wanted)| wanted));
        for (index, wanted) in wanted.enumerate() {
            if let Some(Err(fault)) = wanted.map(|wanted| self.check(&panes[index], &wanted)) {
                panic!("{fault}, in {arguments}:\n{}", panes[index].0.join("\n"));
            }
        }
        panes.swap_remove(0)
    }

    /// What must stand under the maps about the last turn, and about the win.
    fn results(&self, game: &Referee) -> Vec<String> {
        let mut results = game.results(&self.names);
        if let Some(salvo) = game.salvo() {
            results.retain(|sentence| !sentence.contains(" fires at "));
            results.push(salvo);
        }
        results
    }

    fn check(&self, pane: &Pane, wanted: &Wanted) -> anyhow::Result<()> {
        let save = wanted.game.save();
        let mut panels = pane.panels();
        let owners = match wanted.viewer {
            Some(viewer) => vec![viewer],
            None => vec![0, 1],
        };
        anyhow::ensure!(panels.len() >= owners.len(), "a map is missing");
        let mut panels = panels.split_off(panels.len() - owners.len());
        // Stacked maps have the target last, whichever player's it is.
        if panels.len() == 2 && panels[0].title.starts_with(SECOND_INITIAL) {
            panels.reverse();
        }
        for (owner, panel) in owners.into_iter().zip(&panels) {
            anyhow::ensure!(panel.title.contains("'s fleet"), "a title is missing");
            check_waters(pane, panel, &save, owner, wanted)?;
        }
        let mut sentences = vec![wanted.reply.to_owned()];
        let has_reply = !wanted.reply.is_empty();
        let reply = pane.0.iter().rfind(|line| line.contains(wanted.reply));
        let others = [" fires ", " hits ", "misses ", "place your", " is placed"];
        anyhow::ensure!(
            !has_reply || reply.is_some_and(|line| !others.iter().any(|text| line.contains(text))),
            "the reply has no line of its own"
        );
        // Whole maps can't give up a line to the reply, and nor can a close-up of a few rows.
        let rows = panels[0].cells.len() / panels[0].places.len();
        let has_no_spare_line =
            panels.iter().any(|panel| panel.top <= 4) && (rows <= 7 || !pane.has("Close-up"));
        if wanted.viewer.is_none() {
            if wanted.took_back {
                let under_maps = Pane(pane.0[panels[0].top..].to_vec());
                anyhow::ensure!(
                    !under_maps.has(" fires at "),
                    "an earlier result is repeated"
                );
            } else if !(has_reply && has_no_spare_line) {
                sentences.extend(self.results(wanted.game));
            }
            for player in save["players"].as_array().unwrap() {
                let figures = format!("Hits: {}  Misses: {}", player["hits"], player["misses"]);
                let fired = player["shots"].as_array().unwrap().len();
                let is_beside = pane.has("'s shots: ") && pane.has("% hit");
                sentences.push(if is_beside {
                    figures
                } else {
                    format!("fired {fired}.  {figures}  Accuracy")
                });
            }
        }
        for sentence in sentences {
            anyhow::ensure!(pane.has(&sentence), "{sentence:?} is missing");
        }
        Ok(())
    }
}

fn check_waters(
    pane: &Pane,
    panel: &Panel,
    save: &Value,
    owner: usize,
    wanted: &Wanted,
) -> anyhow::Result<()> {
    let (player, game) = (&save["players"][owner], wanted.game);
    let secret = save["rules"]["hidden"] == true
        && game.winner().is_none()
        && wanted.viewer.is_none()
        && !wanted.is_revealed;
    for &((row, column), shown) in &panel.cells {
        let truth = char::from(player["map"][row].as_str().unwrap().as_bytes()[column]);
        let truth = if secret && !"HM".contains(truth) {
            '~'
        } else {
            truth
        };
        anyhow::ensure!(shown == truth, "{} is not {shown}", spell((row, column)));
    }

    let ships = game.fleet(owner);
    let in_play = wanted.viewer.or(game.mover().map(|mover| 1 - mover)) == Some(owner);
    let latest = save["players"][1 - owner]["shots"]
        .as_array()
        .unwrap()
        .last();
    let due = match (wanted.asked.filter(|_| in_play), latest, ships.last()) {
        (Some(cell), ..) => vec![cell],
        (_, Some(shot), _) => vec![read_cell(shot.as_str().unwrap())],
        (_, _, Some(ship)) if !secret => ship.clone(),
        _ => vec![(0, 0)],
    };
    for cell in due {
        let shows = panel.cells.iter().any(|(shown, _)| *shown == cell);
        anyhow::ensure!(shows, "{} is out of sight", spell(cell));
    }

    let text = pane
        .0
        .join(" ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    for (cells, ship) in ships.iter().zip(player["ships"].as_array().unwrap()) {
        let mut line = ship["name"].as_str().unwrap().to_owned();
        if !secret && save["rules"]["size"] != 10 {
            line += &format!(" {}-{}", spell(cells[0]), spell(cells[cells.len() - 1]));
        }
        let is_hit =
            |cell: &&Cell| player["map"][cell.0].as_str().unwrap().as_bytes()[cell.1] == b'H';
        if let Some(wound) = cells
            .iter()
            .find(is_hit)
            .filter(|_| secret && ship["sunk"] == false)
        {
            line += &format!(" at {}", spell(*wound));
        }
        match game.placer() {
            Some(_) => {}
            None if ship["sunk"] == true => line += " sunk",
            None => line += &format!(" {}/{}", ship["hits"], cells.len()),
        }
        anyhow::ensure!(text.contains(&line), "{line:?} is missing");
    }
    Ok(())
}

/// Perhaps adds one of these slips, after which `screen` must still show.
fn slip<'a>(script: &mut Script<'a>, slips: &[Slip], screen: &Wanted<'a>, rng: &mut Random) {
    if rng.random_bool(0.6) {
        return;
    }
    let (lines, reply) = *[slips, &SLIPS_ANYWHERE].concat().choose(rng).unwrap();
    script.extend(lines.iter().map(|&line| (line.to_owned(), None)));
    // A bare `map` moves the close-up back.
    let asked = screen.asked.filter(|_| lines.last() != Some(&"map"));
    script.last_mut().unwrap().1 = Some(Wanted {
        reply,
        asked,
        ..screen.clone()
    });
}

/// Plays these steps, with the pauses of a hidden game, and with `map`, `peek` and slips on the way.
fn script<'a>(game: &'a Referee, steps: &'a [Step], rng: &mut Random) -> Script<'a> {
    let (mut script, mut screen) = (Script::new(), Wanted::new(game, game.placer()));
    let hidden = game.save()["rules"]["hidden"] == true;
    if hidden && game.placer().is_some() {
        script.push((String::new(), Some(screen.clone())));
    }
    for step in steps {
        let placer = screen.game.placer();
        match rng.random_range(0..8) {
            0 => {
                let cell = screen.game.any_cell(rng);
                screen.asked = Some(cell);
                script.push((format!("map {}", spell(cell)), Some(screen.clone())));
            }
            1 if placer.is_none() && hidden => {
                let own_fleet = Wanted::new(screen.game, screen.game.mover());
                script.extend([
                    ("peek".to_owned(), None),
                    (String::new(), Some(own_fleet.clone())),
                ]);
                slip(&mut script, &SLIPS_IN_PRIVATE, &own_fleet, rng);
                script.push((String::new(), Some(screen.clone())));
            }
            _ => {}
        }
        let slips: &[Slip] = if placer.is_some() {
            &SLIPS_IN_PLACING
        } else {
            &SLIPS_IN_BATTLE
        };
        slip(&mut script, slips, &screen, rng);

        let game = &step.game;
        script.extend(step.line.lines().map(|line| (line.to_owned(), None)));
        if hidden && placer != game.placer() {
            let own_fleet = Wanted::new(game, placer);
            script.last_mut().unwrap().1 = Some(own_fleet.clone());
            slip(&mut script, &SLIPS_IN_PRIVATE, &own_fleet, rng);
            let pauses = if game.placer().is_some() { 2 } else { 1 };
            script.extend(vec![(String::new(), None); pauses]);
        }
        screen = Wanted {
            took_back: step.line.starts_with("takeback"),
            ..Wanted::new(game, game.placer())
        };
        script.last_mut().unwrap().1 = Some(screen.clone());
    }
    script
}

const WINDOWS: [(usize, usize); 3] = [(80, 24), (120, 30), (140, 14)];

#[test]
fn the_last_screenful_holds_all_that_a_player_needs_and_keeps_its_form() {
    // Each size has each of the six variants in each of four windows.
    for (seed, size) in sampled((10..=50).flat_map(|size| [size; 24]).enumerate(), 89) {
        let mut rng = random(seed);
        let other_window = match rng.random_range(0..3) {
            0 => (rng.random_range(80..=240), rng.random_range(24..=130)),
            1 => (rng.random_range(80..=120), rng.random_range(24..=30)),
            _ => (rng.random_range(140..=240), rng.random_range(14..=23)),
        };
        let window = *WINDOWS.get(seed / 6 % 4).unwrap_or(&other_window);
        let names = ["Ann".to_owned(), "N".repeat(24), "船".repeat(24)];
        let names = [
            names.choose(&mut rng).unwrap().clone(),
            SECOND_INITIAL.repeat(rng.random_range(1..=24)),
        ];
        let mut table = Table::new(window, names);
        let start = Referee::new(size, VARIANTS[seed % 6]).opened_by(size % 2);
        let steps = start.play_out(&mut rng);

        // The first process ends just after the first shots, when a salvo is at its longest.
        let fired = |step: &Step| !step.game.results(&table.names).is_empty();
        let (early, late) = steps.split_at(steps.iter().position(fired).unwrap() + 1);
        table.play(&start.arguments(), None, script(&start, early, &mut rng));
        let game = &early[early.len() - 1].game;
        // Some loads ask for another size, which adds a sentence to their news.
        let asked_size = *[size, size, 10, 11].choose(&mut rng).unwrap();
        let load = format!("load --size {asked_size}");
        let pane = table.play(
            &load,
            Some(Wanted::new(game, None)),
            script(game, late, &mut rng),
        );
        assert!(
            pane.has("Recovered ") && pane.has("keeps its own rules") == (asked_size != size),
            "{:#?}",
            pane.0
        );

        let turns = steps[steps.len() - 1].game.turns();
        let revealed = |game| Wanted {
            is_revealed: true,
            ..Wanted::new(game, None)
        };
        let mut script = Script::new();
        for game in &turns[1..] {
            script.push((String::new(), Some(revealed(game))));
            slip(&mut script, &SLIPS_IN_REPLAY, &revealed(game), &mut rng);
        }
        table.play("replay", Some(revealed(&turns[0])), script);
    }
}

#[test]
fn the_default_game_keeps_its_form_from_the_news_of_its_size() {
    let mut sizes = BTreeSet::new();
    for seed in sampled(0..200, 23) {
        for window in WINDOWS {
            let mut table = Table::new(window, ["Player_1", "Player_2"].map(str::to_owned));
            let lines = ["oops", "h B7", "v A1", "v A1", "undo", "quit", "maybe"];
            let script = lines.map(|line| (line.to_owned(), None));
            let first = table.play(&format!("new --seed {seed}"), None, script.into());
            assert!(first.has("drawn at random") && first.has("in one line"));
            sizes.insert(table.sandbox.json(SAVE)["rules"]["size"].as_u64());
        }
    }
    assert!(sizes.len() >= sampled(10..=50, 23).count());
}

#[test]
fn the_longest_result_keeps_the_form_where_whole_maps_only_just_fit() {
    // The last of these shots sinks the Aircraft Carrier, and its player fires again.
    let lines = FLEET_IN_ROWS.repeat(2) + "B1\nB2\nB3\nB4\nB5\n";
    for size in 10..=13 {
        for name_length in [8, 16, 24] {
            let mut table = Table::new((80, 24), ["N".repeat(name_length), "W".to_owned()]);
            let script = lines.lines().map(|line| (line.to_owned(), None));
            table.play(
                &format!("new --size {size} --shots again"),
                None,
                script.collect(),
            );
            assert_has(&table.sandbox.play("load", ""), "Aircraft Carrier sunk!");
        }
    }
}

#[test]
fn while_placing_every_column_has_its_number_where_the_width_allows() {
    for ((width, height), widest) in WINDOWS.into_iter().zip([24, 35, 41]) {
        for size in sampled((10..=widest).rev(), 3) {
            let arguments = format!("new --size {size} --width {width} --height {height}");
            let pane = Pane::of(&Sandbox::new().play(&arguments, "h B7\n"), width, height);
            let ruler = &pane.0[pane.panels().pop().unwrap().top - 1];
            let numbers = ruler
                .split_whitespace()
                .map_while(|word| word.parse::<usize>().ok());
            assert!(numbers.eq(1..=size), "{arguments}: {ruler}");
        }
    }
}

#[test]
fn the_column_numbers_outlast_f_and_a_salvo_named_cell_by_cell() {
    for size in sampled(10..=50, 4) {
        for (rule, lines) in [
            ("one", "A1\nf"),
            ("salvo", "a1 a2 a3 a4 a5 a6\nf"),
            ("salvo", "a1 a2 a3 a4 a5 a6\nb1\nb2\nb3\nb4"),
        ] {
            let arguments = format!("new --size {size} --shots {rule} --height 24 --seed {size}");
            let output = Sandbox::new().play(&arguments, format!("auto\nauto\n{lines}\n"));
            assert_eq!(Pane::of(&output, 80, 24).panels().len(), 2, "{output}");
        }
    }
}

#[test]
fn the_sixth_ship_stays_in_view_and_the_hint_comes_once_each() {
    let fleet = "h A1\nh B1\nh C1\nh D1\nh E1\nv AV48\n";
    let output = Sandbox::new().play("new --size 50 --height 24", fleet);
    let panels = Pane::of(&output, 80, 24).panels();
    let cruiser = panels[0].cells.iter().filter(|(_, mark)| *mark == 'C');
    assert_eq!(
        Vec::from_iter(cruiser.map(|(cell, _)| spell(*cell))),
        ["AV48", "AW48", "AX48"]
    );

    let output = Sandbox::new().play(
        "new --size 50 --seed 1",
        format!("map\n{fleet}undo\nauto\n{fleet}"),
    );
    assert_eq!(output.matches("in one line").count(), 2);
}

#[test]
fn both_whole_maps_come_every_turn_and_close_ups_only_when_they_overflow() {
    let sandbox = Sandbox::new();
    sandbox.play("new --size 50 --seed 1", "auto\nauto\n");
    for (options, close_ups) in [("", 0), ("--height 24", 2), ("--height 200", 0)] {
        let output = sandbox.play(&format!("load {options}"), "");
        let panels = Pane::of(&output, 80, 1000).panels();
        assert_eq!(panels.len(), 2 + close_ups);
        assert!(panels[..2].iter().all(|panel| panel.cells.len() == 2500));
        assert_eq!(output.contains("Close-ups"), close_ups > 0);
    }
}

#[test]
fn a_close_up_is_as_tall_as_the_window_allows() {
    for (height, input) in (24..=45).zip(["h A1\n", "auto\nauto\nA1\n"].iter().cycle()) {
        let output =
            Sandbox::new().play(&format!("new --size 50 --height {height} --seed 1"), input);
        assert!(
            Pane::of(&output, 80, height).0[0].starts_with("Close-up"),
            "{output}"
        );
    }
}

#[test]
fn map_refuses_a_cell_that_is_not_on_it() {
    for entry in ["load", "replay", "load --words"] {
        let output = Sandbox::with_save(SAMPLE).play(entry, "map Z99\nmap here\n");
        assert_has(
            &output,
            "map Z99\nZ99 is off the map, which has rows A to J and columns 1 to 10.\n",
        );
        assert_has(&output, "map here\n\"here\" is not a cell like B7.\n");
    }
}

#[test]
fn in_a_window_the_menu_after_a_win_is_one_line() {
    let play = |options: &str, then: &str| {
        let input = format!("new\n{}{then}", quickest_win());
        let output = Sandbox::new().play(&format!("--size 30 --shots again {options}"), input);
        output.split_once("Player 1 wins!\n").unwrap().1.to_owned()
    };
    assert_eq!(play("--height 24", "").lines().count(), 1);
    assert_has(
        &play("--height 24", "1\n"),
        "[M]enu or [Q]uit. Choose: 1\n\nTake 1 to 3",
    );
    assert_has(
        &play("--height 24", "help\n"),
        "Type m (or just Enter) for the menu",
    );
    for (options, then) in [("--height 24", "m\n"), ("--height 24", "\n"), ("", "")] {
        assert_has(&play(options, then), "1) Coin stack");
    }
}
