//! What only a real terminal can show. These need tmux: `cargo test -- --ignored`.

use std::thread;
use std::time::{Duration, Instant};

use crate::pane::Pane;
use crate::referee::spell;
use crate::sandbox::{PATIENCE, SAMPLE, Sandbox, assert_has, hotseat, run};

/// An 80x24 window on a tmux server of its own.
struct Window<'a>(&'a Sandbox);

impl<'a> Window<'a> {
    /// Runs a shell line in which `$H` is the binary, and stays open after it.
    fn open(sandbox: &'a Sandbox, line: &str) -> Self {
        sandbox.write("tmux.conf", "set -g status off\n");
        let script = format!("trap : INT; {line}; echo \"ended $?\"; read line");
        let window = Self(sandbox);
        window.tmux(&[
            "new-session",
            "-d",
            "-x",
            "80",
            "-y",
            "24",
            "sh",
            "-c",
            &script,
        ]);
        window
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = self.0.program("tmux");
        tmux.env("H", hotseat())
            .args(["-u", "-S", "socket", "-f", "tmux.conf"]);
        String::from_utf8(tmux.args(arguments).output().unwrap().stdout).unwrap()
    }

    /// The scrollback and the screen.
    fn history(&self) -> String {
        self.tmux(&["capture-pane", "-p", "-S", "-"])
    }

    /// Returns the visible screen, once its last line holds `wanted`.
    #[track_caller]
    fn wait_for(&self, wanted: &str) -> String {
        self.wait_until(|screen| {
            screen
                .trim_end()
                .lines()
                .last()
                .is_some_and(|line| line.contains(wanted))
        })
    }

    #[track_caller]
    fn wait_until(&self, is_ready: impl Fn(&str) -> bool) -> String {
        let start = Instant::now();
        loop {
            let screen = self.tmux(&["capture-pane", "-p"]);
            if is_ready(&screen) {
                return screen;
            }
            assert!(
                start.elapsed() < PATIENCE,
                "the screen stopped at:\n{screen}"
            );
            thread::sleep(Duration::from_millis(10));
        }
    }

    #[track_caller]
    fn enter(&self, line: &str, next_prompt: &str) -> String {
        self.tmux(&["send-keys", line, "Enter"]);
        self.wait_for(next_prompt)
    }

    /// Types a line that brings a tall new screen, whose prompt may be the same as the last.
    #[track_caller]
    fn redraw(&self, line: &str) -> String {
        self.tmux(&["clear-history"]);
        self.tmux(&["send-keys", line, "Enter"]);
        self.wait_until(|_| self.history().contains(&format!(": {line}\n")));
        self.wait_until(|screen| screen.trim_end().ends_with(':'))
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

fn is_side_by_side(screen: &str) -> bool {
    screen
        .lines()
        .rfind(|line| line.contains('|'))
        .unwrap()
        .matches('|')
        .count()
        == 4
}

#[test]
#[ignore = "needs tmux"]
fn a_turn_fits_the_window_and_survives_ctrl_c() {
    let sandbox = Sandbox::with_save(SAMPLE);
    let window = Window::open(&sandbox, "$H load; $H load");
    window.wait_for("Player 2: [F]ire");
    window.enter("D8", "Player 1: [F]ire");
    assert_eq!(
        window.history().matches("D8").count(),
        2,
        "typed once, reported once"
    );
    window.enter("f", "target cell");
    window.tmux(&["send-keys", "C-c"]);
    let screen = window.wait_for("Player 1: [F]ire");
    for part in [
        "Player 2's fleet << TARGET",
        "Recovered 1 move",
        "Player 2 fires at D8: hit, Destroyer sunk!",
    ] {
        assert_has(&screen, part);
    }
}

#[test]
#[ignore = "needs tmux"]
fn the_window_beats_columns_and_a_resize_is_noticed() {
    let sandbox = Sandbox::new();
    sandbox.play("new --size 50", "auto\nauto\n");
    let window = Window::open(&sandbox, "COLUMNS=200 $H load");
    assert_has(&window.wait_for("Player 1: [F]ire"), "Close-ups");
    window.tmux(&["resize-window", "-x", "200", "-y", "70"]);
    // tmux may take a moment to pass the new size on.
    let terminal = window.tmux(&["display-message", "-p", "#{pane_tty}"]);
    let resized = format!(
        "until [ \"$(stty size < {})\" = '70 200' ]; do sleep 0.02; done",
        terminal.trim()
    );
    run(&mut sandbox.shell(&resized), "").success();
    window.tmux(&["send-keys", "Enter"]);
    let has_both_last_rows = |line: &str| line.matches("| AX").count() == 2;
    let screen = window.wait_until(|screen| {
        screen.lines().any(has_both_last_rows) && screen.trim_end().ends_with(':')
    });
    assert!(is_side_by_side(&screen) && !screen.contains("Close-ups"));
}

#[test]
#[ignore = "needs tmux"]
fn the_option_beats_the_window_and_an_unsized_window_falls_back() {
    for line in [
        "$H load --width 40",
        "stty rows 0 columns 0; COLUMNS=40 $H load",
    ] {
        let sandbox = Sandbox::with_save(SAMPLE);
        assert!(
            !is_side_by_side(&Window::open(&sandbox, line).wait_for("[F]ire")),
            "{line}"
        );
    }
}

#[test]
#[ignore = "needs tmux"]
fn colour_follows_the_terminal_and_the_environment() {
    let cases = [
        ("$H load", true),
        ("NO_COLOR= $H load", true),
        ("NO_COLOR=1 $H load", false),
        ("TERM=dumb $H load", false),
        ("$H load --color never", false),
        ("$H load | cat", false),
    ];
    for (line, colored) in cases {
        let sandbox = Sandbox::with_save(SAMPLE);
        let window = Window::open(&sandbox, line);
        assert_has(&window.wait_for("[F]ire"), "A | P  P  ~  ~  ~  M");
        assert_eq!(
            window.tmux(&["capture-pane", "-p", "-e"]).contains('\x1b'),
            colored,
            "{line}"
        );
    }
}

#[test]
#[ignore = "needs tmux"]
fn no_hidden_ship_is_left_in_the_scrollback() {
    let has_ship = |window: &Window| {
        let history = window.history();
        let mut cells = history.lines().filter_map(|line| line.split('|').nth(1));
        history.contains("C33") || cells.any(|cells| cells.contains(char::is_alphabetic))
    };
    let exits = [
        ("", "only Player 2 can see"),
        ("quit", "[Y/n]"),
        ("C-d", "ended 0"),
    ];
    for (keys, next) in exits {
        let sandbox = Sandbox::new();
        let window = Window::open(&sandbox, "NO_COLOR=1 $H new --hidden --size 50");
        window.wait_for("only Player 1 can see");
        window.enter("", "Orientation");
        window.enter("C33", "Orientation");
        window.enter("v", "Orientation");
        window.enter("auto", "hide your ships");
        assert!(has_ship(&window));
        window.tmux(&["send-keys", keys]);
        if keys == "C-d" {
            window.wait_for(next)
        } else {
            window.enter("", next)
        };
        assert!(!has_ship(&window), "{}", window.history());
    }

    let sandbox = Sandbox::new();
    sandbox.play("new --hidden --size 50", "\nauto\n\n\nauto\n\n");
    let window = Window::open(&sandbox, "$H load");
    window.wait_for("[F]ire");
    window.enter("peek", "only Player 1 can see");
    window.enter("", "hide your ships");
    assert!(has_ship(&window));
    window.enter("", "[F]ire");
    assert!(!has_ship(&window), "{}", window.history());
}

#[test]
#[ignore = "needs tmux"]
fn a_terminal_that_cannot_be_wiped_says_so() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "TERM=dumb $H new --hidden");
    assert_has(
        &window.wait_for("Press Enter"),
        "This screen can't be wiped, so your ships will stay on it.\nPlayer 2, please look away.",
    );
}

#[test]
#[ignore = "needs tmux"]
fn a_terminal_that_will_not_tell_its_height_has_24_lines() {
    for line in ["stty rows 0 columns 0; $H load", "PATH= $H load"] {
        let sandbox = Sandbox::new();
        sandbox.play("new --size 50", "auto\nauto\n");
        let screen = Window::open(&sandbox, line).wait_for("[F]ire");
        assert!(screen.starts_with("Close-ups"), "{screen}");
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_player_who_reads_only_the_window_wins_on_50x50() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "$H --size 50 --seed 5");
    let read = |screen: &str| Pane::of(screen, 80, 24);
    window.wait_for("Choose");
    window.enter("2", "Orientation");
    window.redraw("auto");
    let screen = window.enter("auto", "Player 1: [F]ire");
    let lines = screen.lines().filter(|line| line.ends_with(" hit"));
    let ends = lines.map(|line| {
        line.split_whitespace()
            .rfind(|word| word.contains('-'))
            .unwrap()
    });

    let (mut screen, mut reply) = (String::new(), 0);
    for ends in ends {
        // The list leads to one end of a ship, and the close-up shows the rest of it.
        let (first, _) = ends.split_once('-').unwrap();
        window.redraw(&format!("map {first}"));
        let target = read(&window.enter("f", "target cell"))
            .panels()
            .pop()
            .unwrap();
        assert_has(&target.title, "<< TARGET");
        let letter = target
            .cells
            .iter()
            .find(|(cell, _)| spell(*cell) == first)
            .unwrap()
            .1;
        for (cell, _) in target.cells.iter().filter(|(_, mark)| *mark == letter) {
            let cell = spell(*cell);
            screen = window.redraw(&cell);
            assert_has(&screen, &format!("fires at {cell}: hit"));
            if !screen.contains("wins!") {
                screen = window.enter(&spell((0, reply)), "Player 1: [F]ire");
                reply += 1;
            }
        }
    }
    assert_has(&screen, "Hits: 19  Misses: 0");
    assert_has(&screen, "Player 1 wins!\n");
    assert_eq!(read(&screen).panels().len(), 2, "{screen}");
}

#[test]
#[ignore = "needs tmux"]
fn loading_wipes_a_fleet_that_ctrl_c_left_on_the_screen() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "$H hidden --size 50; $H");
    window.wait_for("only Player 1 can see");
    window.enter("", "Orientation");
    window.redraw("h A1");
    window.redraw("h C33");
    window.enter("auto", "hide your ships");
    window.tmux(&["send-keys", "C-c"]);
    window.wait_for("Choose");
    assert_has(&window.history(), "Aircraft Carrier C33-C37");
    window.enter("3", "only Player 2 can see");
    let history = window.history();
    assert!(
        history.starts_with("Recovered 6 moves")
            && !history.contains('|')
            && !history.contains("C33"),
        "{history}"
    );
}

#[test]
#[ignore = "needs tmux"]
fn a_terminal_that_may_keep_its_scrollback_says_so() {
    for (line, told) in [
        ("STY=1.pts-0 $H hidden", true),
        ("STY= TMUX= TERM=screen-256color $H hidden", true),
        ("STY= TERM_PROGRAM=iTerm.app $H hidden", true),
        ("STY= TERM=screen $H hidden", false),
        ("STY= TERM_PROGRAM=vscode $H hidden", false),
    ] {
        let sandbox = Sandbox::new();
        let screen = Window::open(&sandbox, line).wait_for("Press Enter");
        assert_eq!(screen.contains("may keep your ships in its history"), told);
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_doubled_enter_gives_a_warning_before_the_fleet_and_still_counts() {
    let sandbox = Sandbox::new();
    sandbox.play("hidden", "\nauto\n\n\nauto\n\n");
    let window = Window::open(&sandbox, "$H load");
    window.wait_for("[F]ire");
    let start = Instant::now();
    window.tmux(&["send-keys", "peek", "Enter", "Enter"]);
    window.wait_for("hide your ships");
    assert!(start.elapsed() >= Duration::from_secs(2));
    assert_has(
        &window.history(),
        "Player 2, look away now: the ships come in two seconds.\n\nPlayer 1's fleet",
    );

    window.enter("", "[F]ire");
    window.enter("peek", "only Player 1 can see");
    thread::sleep(Duration::from_millis(600));
    window.enter("", "hide your ships");
    assert!(!window.history().contains("That was quick"));
}

#[test]
#[ignore = "needs tmux"]
fn colour_on_request_tries_the_wipe_and_warns_unless_the_terminal_is_known() {
    for (term, is_warned) in [("dumb", true), ("xterm", false)] {
        let sandbox = Sandbox::new();
        let window = Window::open(&sandbox, &format!("TERM={term} $H hidden --color always"));
        let pause = window.wait_for("Press Enter");
        assert!(!pause.contains("can't be wiped"));
        assert_eq!(pause.contains("ships may stay"), is_warned, "{pause}");
        window.enter("", "Orientation");
        window.enter("auto", "hide your ships");
        let wiped = window.enter("", "only Player 2 can see");
        assert!(!window.history().contains('|'), "{wiped}");
        assert_eq!(wiped.contains("If your ships still show"), is_warned);
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_prompt_asks_for_the_windows_size_once_at_most() {
    let sandbox = Sandbox::with_save(SAMPLE);
    sandbox.write("stty", "#!/bin/sh\necho asked >> calls; echo 24 80\n");
    let window = Window::open(&sandbox, "chmod +x stty; PATH=. $H load");
    window.wait_for("Player 2: [F]ire");
    window.enter("f", "target cell");
    window.enter("D8", "Player 1: [F]ire");
    assert_eq!(sandbox.read("calls"), b"asked\n".repeat(3));
}
