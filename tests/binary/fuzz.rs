//! Seeded nonsense for everything that is parsed. `HOTSEAT_FUZZ` sets the cases per test.

use std::env;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::referee::{Random, Referee, Step, VARIANTS, random, spell, typed};
use crate::sampling::sampled;
use crate::sandbox::{Ended, JOURNAL, SAVE, Sandbox, assert_has, run, script};

const WORDS: &str = "and & cancel shoot across to at E2-4 1 2 3 4 5 6 7 r m 0 -1 10 50 y n f h v b s q map map undo auto auto peek right down B2-B3 takeback takeback resign hint help random salvo again \
    Ann,Bo A,a , - \u{feff} \u{1b}[2J \u{7} \u{9b} \u{202e} é В7 Ｂ７ ２ \u{200b},Bo İ 船 18446744073709551616 2.5 AX50 ZZ0 never";
const OPTIONS: &str = "--size --seed --save --color --width --height --words --hidden --shots --names --first --stack \
    --max-take --last-loses -- coins new load custom replay hidden";

/// Lines that lead from the menu into each dialogue, where the nonsense begins.
const OPENINGS: [&[&str]; 4] = [
    &["coins"],
    &["new"],
    &["new", "", "auto", "", "", "auto", ""],
    &["custom"],
];

fn cases() -> impl Iterator<Item = (Random, Sandbox)> {
    let count = env::var("HOTSEAT_FUZZ").map_or(150, |count| count.parse().unwrap());
    sampled(0..count, 6).map(|seed| {
        println!("seed {seed}");
        (random(seed), Sandbox::new())
    })
}

fn pick(words: &str, rng: &mut Random) -> String {
    words
        .split(' ')
        .collect::<Vec<_>>()
        .choose(rng)
        .unwrap()
        .to_string()
}

fn word(rng: &mut Random) -> String {
    if rng.random_bool(0.6) {
        pick(WORDS, rng)
    } else {
        spell((rng.random_range(0..11), rng.random_range(0..11)))
    }
}

fn scramble(bytes: &mut Vec<u8>, rng: &mut Random) {
    for _ in 0..rng.random_range(1..4) {
        let start = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(start + rng.random_range(0..12));
        let patch = match rng.random_range(0..5) {
            0 => Vec::new(),
            1 => vec![rng.random()],
            2 => word(rng).into_bytes(),
            3 => bytes[start..end].repeat(2),
            _ => bytes[start..end].to_ascii_lowercase(),
        };
        bytes.splice(start..end, patch);
    }
}

/// Changes one value somewhere inside, and keeps the JSON well formed.
fn tamper(value: &mut Value, rng: &mut Random) {
    match value {
        Value::Object(keys) => {
            let index = rng.random_range(0..keys.len());
            let inner = if keys.contains_key("players") && rng.random() {
                keys.get_mut("players")
            } else {
                keys.values_mut().nth(index)
            };
            tamper(inner.unwrap(), rng);
        }
        Value::Array(items) if !items.is_empty() => {
            let [one, other] = [(); 2].map(|()| rng.random_range(0..items.len()));
            match rng.random_range(0..8) {
                0 => items.swap(one, other),
                1 => items.push(items[one].clone()),
                2 => items.truncate(one),
                _ => tamper(&mut items[one], rng),
            }
        }
        _ => {
            let choices = [
                json!(word(rng)),
                json!(word(rng)),
                json!(rng.random_range(-1..12)),
                json!(rng.random::<bool>()),
                json!(null),
                json!([]),
                json!(1e99),
            ];
            *value = choices.choose(rng).unwrap().clone();
        }
    }
}

fn assert_calm(ended: &Ended, statuses: &[i32]) {
    assert!(
        ended
            .status
            .is_some_and(|status| statuses.contains(&status)),
        "{ended:?}"
    );
    let is_control =
        |character: char| character != '\n' && (character.is_control() || character == '\u{202e}');
    assert!(
        !ended.output.contains(is_control) && !ended.errors.contains(is_control),
        "{ended:?}"
    );
    assert_eq!(
        ended.errors.lines().count(),
        usize::from(ended.status != Some(0)),
        "{ended:?}"
    );
}

/// The start of a game, and some of its moves.
fn unfinished_game(rng: &mut Random) -> (Referee, Vec<Step>) {
    let start = Referee::new(rng.random_range(10..=30), *VARIANTS.choose(rng).unwrap())
        .opened_by(rng.random_range(0..2));
    let mut steps = start.play_out(rng);
    steps.truncate(rng.random_range(1..steps.len()));
    (start, steps)
}

#[test]
fn typed_lines() {
    for (mut rng, sandbox) in cases() {
        let mut input = script(OPENINGS.choose(&mut rng).unwrap()).into_bytes();
        for _ in 0..200 {
            let words: Vec<String> = (0..*[0, 1, 1, 1, 1, 2, 2, 6].choose(&mut rng).unwrap())
                .map(|_| word(&mut rng))
                .collect();
            let mut line = words.join(" ").into_bytes();
            if rng.random_bool(0.1) {
                scramble(&mut line, &mut rng);
            }
            input.extend(line.into_iter().chain(*b"\n"));
        }
        let start =
            Referee::new(10, *VARIANTS.choose(&mut rng).unwrap()).opened_by(rng.random_range(0..2));
        let options = start.arguments().replace(
            "new",
            &pick(
                "--words --width=20 --width=70 --height=5 --height=24 --stack=9",
                &mut rng,
            ),
        );
        assert_calm(&sandbox.run(&format!("{options} --seed 1"), input), &[0]);
        if sandbox.path(SAVE).exists() {
            Referee::check(&sandbox.resumed());
        }
    }
}

#[test]
fn options() {
    for (mut rng, sandbox) in cases() {
        let mut command = sandbox.command("--seed 1");
        for _ in 0..rng.random_range(1..4) {
            // No word has a slash in it, so `--save` stays in the sandbox.
            let (option, value) = (pick(OPTIONS, &mut rng), word(&mut rng));
            match rng.random_range(0..3) {
                0 => command.arg(option),
                1 => command.args([option, value]),
                _ => command.arg(format!("{option}={value}")),
            };
        }
        assert_calm(
            &run(&mut command, script(&["new", "auto", "auto", "A1", "save"])),
            &[0, 1, 2],
        );
    }
}

#[test]
fn saves() {
    for (mut rng, sandbox) in cases() {
        let mut save = unfinished_game(&mut rng).1.pop().unwrap().game.save();
        let mut bytes = save.to_string().into_bytes();
        if rng.random_bool(0.3) {
            scramble(&mut bytes, &mut rng);
        } else {
            tamper(&mut save, &mut rng);
            bytes = save.to_string().into_bytes();
        }
        sandbox.write(SAVE, &bytes);
        let ended = sandbox.run("load", "save\n");
        assert_calm(&ended, &[0, 1]);
        if ended.status == Some(0) {
            Referee::check(&sandbox.json(SAVE));
        } else {
            assert_has(&ended.errors, SAVE);
            assert_eq!(sandbox.read(SAVE), bytes);
        }
    }
}

#[test]
fn resigned_saves() {
    for (mut rng, sandbox) in cases() {
        let mut game = unfinished_game(&mut rng).1.pop().unwrap().game;
        let in_battle = game.placer().is_none();
        if in_battle {
            game.resign();
        }
        let (right, key) = (
            game.save(),
            pick("resigned resigned winner to_move", &mut rng),
        );
        let mut save = right.clone();
        save["version"] = 2.into();
        let values = [
            json!(null),
            json!(0),
            json!(1),
            json!(2),
            json!(3),
            json!("1"),
        ];
        save[&key] = values.choose(&mut rng).unwrap().clone();
        sandbox.write(SAVE, save.to_string());
        let status = if save[&key] == right[&key] { 0 } else { 1 };
        assert_calm(&sandbox.run("load", ""), &[status]);
    }
}

#[test]
fn journals() {
    for (mut rng, sandbox) in cases() {
        let (start, steps) = unfinished_game(&mut rng);
        sandbox.play(&(start.arguments() + " --words"), typed(&steps));
        let mut journal = sandbox.read(JOURNAL);
        let first_line = journal.iter().position(|&byte| byte == b'\n').unwrap();
        let mut tail = journal.split_off(if rng.random_bool(0.8) { first_line } else { 0 });
        scramble(&mut tail, &mut rng);
        sandbox.write(JOURNAL, [journal, tail].concat());
        assert_calm(&sandbox.run("load", "save\n"), &[0]);
        Referee::check(&sandbox.json(SAVE));
    }
}

/// A piece repeated to nearly 4 MiB.
#[cfg(target_os = "linux")]
fn many(piece: &str) -> String {
    piece.repeat(((4 << 20) - 8000) / piece.len())
}

#[cfg(target_os = "linux")]
fn huge_list(items: &str) -> String {
    format!("[{}]", many(items).trim_end_matches(','))
}

#[cfg(target_os = "linux")]
fn huge_string(piece: &str) -> String {
    format!("\"{}\"", many(piece))
}

/// JSON values of nearly 4 MiB that are deep, wide or one long string.
#[cfg(target_os = "linux")]
fn huge_values() -> Vec<String> {
    let wide = [
        r#"{"":{"":{"":0}}},"#,
        "0,",
        "[],",
        r#""","#,
        r#""a","#,
        r#""a","a","a","a","a","","#,
        r#"["",0,0,[],[],[]],"#,
        r#"["",0,0,[],["a"],["a"]],"#,
        r#"["a","a","a",0,true],"#,
    ];
    let lists = wide.map(huge_list);
    let strings = ["a1", "\u{7f}", "\u{80}", "İ", "\\n", "9"].map(huge_string);
    let others = [
        "[".repeat(2_000_000) + &"]".repeat(2_000_000),
        r#"{"":"#.repeat(800_000) + "0" + &"}".repeat(800_000),
        format!("{{{}\"\":0}}", many(r#""":0,"#)),
        many("9"),
    ];
    [&lists[..], &strings, &others].concat()
}

#[cfg(target_os = "linux")]
#[test]
fn no_file_within_the_size_limit_needs_more_than_128_mib() {
    use crate::sandbox::{SAMPLE, SAMPLE_2, SAMPLE_JOURNAL};
    let keys = "/format /version /rules /rules/size /rules/shots /rules/first /resigned /unknown /players \
        /players/0/name /players/0/ships /players/0/ships/0/name /players/0/ships/0/at \
        /players/0/ships/0/orientation /players/1/shots /players/1/shots/0 /players/1/map /players/1/map/0";
    let values = huge_values();
    let shapes = values
        .iter()
        .flat_map(|value| keys.split(' ').map(move |key| (key, value)));
    let check = |sandbox: Sandbox| {
        let ended = run(
            &mut sandbox.shell("ulimit -v 131072; exec $0"),
            script(&["load", "A9", "save"]),
        );
        assert_calm(&ended, &[0]);
        assert!(ended.output.len() < 20_000);
    };
    // The shape that takes the most memory comes first, so that every sample has it.
    let hungriest = huge_list(r#""a","a","a","a","a","","#);
    let shapes = [("/players/1/shots", &hungriest)].into_iter().chain(shapes);
    for (key, value) in sampled(shapes, 200) {
        println!("{key}: {}", value.chars().take(20).collect::<String>());
        let mut save: Value = serde_json::from_str(SAMPLE_2).unwrap();
        save["unknown"] = 0.into();
        *save.pointer_mut(key).unwrap() = "HERE".into();
        let text = save.to_string().replace("\"HERE\"", value) + "\n";
        check(Sandbox::with_save(&text));
        check(Sandbox::with_journal(&text));
    }
    for piece in sampled([&b"a1"[..], b" a", b"\xff", b"\x7f", b"\n", b"\r"], 6) {
        let line = piece.repeat(((4 << 20) - 8000) / piece.len());
        check(Sandbox::with_journal(
            [SAMPLE_JOURNAL.as_bytes(), b"fire ", &line, b"\n"].concat(),
        ));
        check(Sandbox::with_save(
            [&SAMPLE.as_bytes()[..20], &line, &SAMPLE.as_bytes()[20..]].concat(),
        ));
    }
}
