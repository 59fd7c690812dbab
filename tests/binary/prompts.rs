//! What every prompt has in common.

use std::io;
use std::process::Stdio;

use crate::sandbox::{SAMPLE, SAVE, Sandbox, assert_has, sample, script};

const COINS: &str = include_str!("../samples/coins.txt");

/// From the menu through every kind of prompt.
fn tour() -> Vec<&'static str> {
    let parts: [&[&str]; 8] = [
        &["names", "Cy", "Di"],
        &["coins", "2", "quit"],
        &["custom", "10", "yes", "salvo", "Ann,Bo"],
        &["", "h", "J10", "A1", "auto", "", "", "auto", ""],
        &["fire", "A1", "peek", "", "", "A2 A3 A4 A5 A6"],
        &["takeback", "no", "resign", "no", "quit", "yes"],
        &["replay", "", ""],
        &["new", "no"],
    ];
    parts.concat()
}

/// The input that leads to each prompt of the tour.
fn tour_prefixes() -> impl Iterator<Item = String> {
    (0..=tour().len()).map(|length| script(&tour()[..length]))
}

fn last_line(output: &str) -> &str {
    output.lines().last().unwrap()
}

#[test]
fn the_sample_coin_game_is_printed_byte_for_byte_however_it_is_typed() {
    let takes: Vec<&str> = COINS
        .lines()
        .filter_map(|line| Some(line.split_once("takes: ")?.1))
        .collect();
    let inputs = [
        takes.join("\n") + "\n",
        takes.join("\n"),
        takes.join("\r\n"),
        format!("\u{feff}{}", takes.join(" \t\n  ")),
    ];
    for input in inputs {
        assert_eq!(Sandbox::new().play("coins", input), COINS);
    }
}

#[test]
fn input_may_end_at_any_prompt() {
    for input in tour_prefixes() {
        let output = Sandbox::new().play("", input);
        let prompt = output
            .lines()
            .rfind(|line| !line.contains("can't be wiped"))
            .unwrap();
        assert!(prompt.ends_with(": "), "{output}");
    }
}

#[test]
fn help_and_refused_lines_all_ask_the_same_question_again() {
    for input in tour_prefixes() {
        let sandbox = Sandbox::new();
        let output = sandbox
            .play("--seed 1", format!("{input}?\n@,,\nb8\u{1b}[D1\n"))
            .replace(
                "This screen can't be wiped: scroll the ships out of sight before you hand over.\n",
                "",
            );
        let prompt = last_line(&output);
        let (_, after) = output.rsplit_once(&format!("{prompt}?\n")).unwrap();
        let (help, refusal) = after.split_once(&format!("{prompt}@,,\n")).unwrap();
        assert!(
            help.lines().count() >= 2 && help.lines().all(|line| line.len() <= 60),
            "{help}"
        );
        assert_eq!(refusal.lines().count(), 4, "{refusal}");
        assert_has(refusal.lines().nth(2).unwrap(), "use Backspace");
    }
}

#[test]
fn quit_leads_out_from_any_prompt() {
    for (input, word) in tour_prefixes().zip(["quit", "Q", "exit"].iter().cycle()) {
        let output = Sandbox::new().play("", format!("{input}{}", format!("{word}\n").repeat(3)));
        assert_eq!(last_line(&output), format!("Choose: {word}"));
    }
}

#[test]
fn refused_lines_change_nothing() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let output = sandbox.play(
        "load",
        b"D6\nZ99\nnonsense\n3 4\nA1 A2\nundo\nauto\n\xc3\n\0\n\nq\n",
    );
    assert_eq!(output.matches("Player 2: [F]ire").count(), 11);
    assert_eq!(sandbox.resumed(), sample());
}

#[test]
fn bytes_that_are_not_text_cost_only_their_line() {
    let output = Sandbox::new().play("coins", b"\xc3\n2\n");
    assert_has(
        &output,
        "during each turn.\nPlayer 1 takes: 2\nThe stack has 19 coins.",
    );
}

#[test]
fn a_line_may_hold_4096_bytes_and_no_more() {
    for ending in ["\n", "\r\n"] {
        let lines = [4096, 4097, 4098, 4099, 9000].map(|length| format!("{:>length$}{ending}", 1));
        let output = Sandbox::new().play("coins", lines.concat() + "2");
        assert_eq!(
            output
                .matches("That line is too long: the limit is 4,096 bytes.")
                .count(),
            4
        );
        assert_has(&output, "The stack has 18 coins.");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_200_mb_line_is_refused_in_bounded_memory() {
    let script =
        "(head -c 200000000 /dev/zero; printf '\\n2\\n') | (ulimit -v 50000; exec $0 coins)";
    let output = crate::sandbox::run(&mut Sandbox::new().shell(script), "").success();
    assert_has(
        &output,
        "4,096 bytes.\nPlayer 1 takes: 2\nThe stack has 19 coins.",
    );
}

#[test]
fn a_closed_output_pipe_is_a_quiet_success() {
    for arguments in ["", "coins", "new", "--help", "--version"] {
        let (sandbox, (reader, writer)) = (Sandbox::new(), io::pipe().unwrap());
        drop(reader);
        let ended = sandbox
            .command(arguments)
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn endless_input_stops_with_its_reader_and_other_failures_are_errors() {
    let sandbox = Sandbox::new();
    let shell = |script| crate::sandbox::run(&mut sandbox.shell(script), "");
    assert_eq!(
        shell("yes map | $0 coins | head -1").success(),
        "The stack has 21 coins.\n"
    );
    assert_has(
        &shell("$0 coins > /dev/full").failure(1),
        "Input or output failed: No space left",
    );
    assert_has(
        &shell("$0 coins < saves > output").failure(1),
        "Input or output failed: Is a directory",
    );
    assert_eq!(shell("$0 --wrong 2> /dev/full").failure(2), "");
}

#[test]
fn undo_drops_the_last_cell_of_a_half_named_salvo_and_no_ship() {
    let sandbox = Sandbox::new();
    let salvo = "a1 a2 a9\nundo\na3 a4 a5 a6\n";
    let output = sandbox.play(
        "new --shots salvo --seed 1",
        format!("auto\nauto\n{salvo}{salvo}"),
    );
    assert_eq!(
        output
            .matches("undo\nA9 is dropped from this salvo.\n")
            .count(),
        2
    );
    let fired = serde_json::json!(["A1", "A2", "A3", "A4", "A5", "A6"]);
    let players = &sandbox.resumed()["players"];
    assert_eq!([&players[0]["shots"], &players[1]["shots"]], [&fired; 2]);
}

#[test]
fn every_editing_key_is_refused_alike() {
    for key in [
        "\x1b[D", "\x1bOH", "\x1b[3~", "\x1bb", "\x01", "\x08", "\x7f",
    ] {
        let output = Sandbox::new().play("coins", format!("1{key}\n"));
        assert_has(
            &output,
            "use Backspace to correct a line.\nPlayer 1 takes: \n",
        );
    }
}

#[test]
fn full_width_typing_plays_the_same_games() {
    let widen = |character: char| match character {
        '!'..='~' => char::from_u32(character as u32 + 0xfee0).unwrap(),
        ' ' => '\u{3000}',
        _ => character,
    };
    // Names are kept as typed, so only their comma is widened.
    let wide = tour().into_iter().map(|line| match line {
        "Cy" | "Di" | "Ann,Bo" => line.replace(',', "，") + "\n",
        _ => line.chars().map(widen).collect::<String>() + "\n",
    });
    let [narrow, wide] =
        [script(&tour()), wide.collect()].map(|input| Sandbox::new().play("--seed 1", input));
    let not_echoed = |output: &str| {
        Vec::from_iter(output.lines().map(|line| {
            line.rsplit_once(": ")
                .map_or(line, |(start, _)| start)
                .to_owned()
        }))
    };
    assert_has(&wide, "Ann fires at A6");
    assert_eq!(not_echoed(&narrow), not_echoed(&wide));

    let output = Sandbox::with_save(SAMPLE).play("load", "Ｂ、７\nｃー７\n");
    assert_has(&output, "Player 2 fires at B7");
    assert_has(&output, "Player 1 fires at C7");
    assert_has(
        &Sandbox::new().play("", "names\nＡｎｎ、Ｂｏ！\n"),
        "Ａｎｎ, Ｂｏ！\n",
    );
}

#[test]
fn a_dash_is_a_hyphen_except_in_a_name() {
    for dash in "‐‑‒–—―".chars() {
        let input = format!("names\nAnn{dash}Li,Bo\nnew\nB7{dash}B8\nauto\nauto\nC{dash}7\n");
        let output = Sandbox::new().play("--size 10", input);
        assert_has(&output, "Patrol Boat is placed at B7, horizontal.");
        assert_has(&output, &format!("Ann{dash}Li fires at C7"));
    }
}

#[test]
fn a_letter_of_another_alphabet_is_named_as_such() {
    let refusal = "Rows are plain Latin letters, and \"В\" is not one";
    let battle = Sandbox::with_save(SAMPLE).play("load", "В7\nf В7\nmap В7\nA1 7В\n");
    assert_eq!(battle.matches(refusal).count(), 4);
    let placing = Sandbox::new().play("new", "В7\nh В7\nВ7 v\nB7-В8\n");
    assert_eq!(placing.matches(refusal).count(), 4);
}

#[test]
fn an_invisible_name_is_refused_for_a_new_game_but_still_loads() {
    for name in ["\u{200b}", "\u{3164}\u{2060}", "\u{200d}\u{a0}\u{fe0f}"] {
        let (sandbox, refusal) = (Sandbox::new(), "Each name must have a visible character.");
        assert_has(
            &sandbox
                .run(
                    &format!("new --names Ann,{}", name.replace('\u{a0}', "")),
                    "",
                )
                .failure(2),
            refusal,
        );
        assert_has(&sandbox.play("", format!("names\n{name},Bo\n")), refusal);
        sandbox.write(SAVE, SAMPLE.replace("Player 1", name));
        assert_eq!(sandbox.resumed()["players"][0]["name"], name);
    }
    let output = Sandbox::new().play("", "names\nAnn,An\u{200b}n\n👩\u{200d}🚀,Bo\n");
    assert_has(&output, "The two names must be different.");
    assert_has(&output, "👩\u{200d}🚀, Bo\n");
}
