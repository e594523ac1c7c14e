//! How the program treats the terminal.

use std::time::Duration;

use popnroll::app::runtime::terminal::Guard;
use rustix::process::Signal;

use crate::playing::{GAP, PIPE};
use crate::pty::{Pty, TO_CLASSIC, eventually};
use crate::sandbox::{LEVEL_ONE, Sandbox};

pub const QUIET: Duration = Duration::from_millis(300);

pub fn on_level_one(sandbox: &Sandbox, settings: &str) -> Pty {
    let mut pty = Pty::script(sandbox, &format!("{settings} exec $GAME --code {LEVEL_ONE}"));
    pty.sees("Par: 1").sees("esc back");
    pty
}

#[test]
fn every_way_out_leaves_the_terminal_as_it_was() {
    let ways: [fn(&mut Pty) -> &mut Pty; 5] = [
        |pty| pty.send("q"),
        |pty| pty.send("\x03"),
        |pty| pty.signal(Signal::TERM),
        |pty| pty.signal(Signal::INT),
        |pty| pty.signal(Signal::HUP),
    ];
    for way_out in ways {
        let sandbox = Sandbox::new();
        let mut pty = on_level_one(&sandbox, "");
        assert!(pty.parser.screen().alternate_screen() && pty.parser.screen().bracketed_paste());
        way_out(&mut pty).end();
        pty.is_restored();
    }
}

#[test]
fn an_error_is_readable() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, "absent.txt");
    assert_eq!(pty.end(), 2);
    pty.is_restored().sees("error: absent.txt: No such file or directory");
}

/// The game has no known panic, so this test runs itself on a terminal to have one.
#[test]
fn a_panic_is_readable() {
    if std::env::var_os("PANIC_UNDER_THE_GUARD").is_some() {
        color_eyre::install().unwrap();
        // Never dropped, so that only the panic hook can restore the terminal.
        std::mem::forget(Guard::take(drop, || ()).unwrap());
        panic!("on purpose");
    }
    let (sandbox, tests) = (Sandbox::new(), std::env::current_exe().unwrap());
    let script = format!(
        "PANIC_UNDER_THE_GUARD=1 exec '{}' a_panic_is_readable --nocapture",
        tests.display()
    );
    let mut pty = Pty::script(&sandbox, &script);
    assert_ne!(pty.end(), 0);
    assert!(String::from_utf8_lossy(&pty.output).contains("\x1b[?1049h"));
    pty.is_restored().sees("on purpose");
}

#[test]
fn ctrl_z_gives_a_clean_shell_and_fg_a_full_redraw_with_a_mouse() {
    let sandbox = Sandbox::new();
    let script = format!("set -m; $GAME --code {LEVEL_ONE}; echo suspended; read line; fg");
    let mut pty = Pty::script(&sandbox, &script);
    pty.sees("Moves: 0").send("\x1a").sees("suspended").is_restored();
    pty.resize(80, 25).send("\n").sees("Moves: 0").sees("esc back");
    assert_ne!(pty.parser.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    pty.stroke(PIPE, GAP).sees("Solved").send("q").end();
}

#[test]
fn with_no_shell_to_go_back_to_play_goes_on() {
    let sandbox = Sandbox::new();
    on_level_one(&sandbox, "")
        .send("\x1a\r")
        .sees("Solved")
        .signal(Signal::TSTP)
        .send("u")
        .sees("Moves: 0");
}

/// As a container's init does, the parent gives the game a job of its own, and never looks again.
#[cfg(target_os = "linux")]
#[test]
fn under_a_parent_without_job_control_play_goes_on() {
    let sandbox = Sandbox::new();
    let init = sandbox.compile("init", "");
    let mut pty = Pty::script(&sandbox, &format!("exec {init} $GAME --code {LEVEL_ONE}"));
    pty.sees("Moves: 0").send("\x1a").until("a pause", |screen| !screen.alternate_screen());
    pty.sees("Moves: 0").send("\r").sees("Solved");
}

#[test]
fn after_cleaning_up_it_dies_of_the_signal() {
    for (signal, name) in
        [(Signal::TERM, "Terminated"), (Signal::INT, "Interrupt"), (Signal::HUP, "Hangup")]
    {
        let sandbox = Sandbox::new();
        let mut pty = on_level_one(&sandbox, "");
        assert!(pty.signal(signal).death().is_some_and(|death| death.starts_with(name)));
        pty.is_restored();
    }
}

#[test]
fn ctrl_l_repaints_what_another_program_wrote_on() {
    let sandbox = Sandbox::new();
    let mut pty = on_level_one(&sandbox, "");
    pty.drain(QUIET);
    let before = pty.parser.screen().contents();
    pty.parser.process(b"\x1b[5;5H\x1b[7mBroadcast message");
    pty.send("\x0c").until("the same picture", |screen| screen.contents() == before);
}

#[test]
fn a_terminal_without_a_second_screen_is_left_without_a_picture() {
    let sandbox = Sandbox::new();
    let mut pty = on_level_one(&sandbox, "TERM=screen");
    pty.send("q").end();
    let mut plain = vt100::Parser::default();
    plain.process(String::from_utf8_lossy(&pty.output).replace("?1049", "?9999").as_bytes());
    assert_eq!(plain.screen().contents().trim(), "");
}

#[test]
fn frames_are_synchronized_and_a_pop_is_small() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, "");
    pty.sees("Quit").send(TO_CLASSIC).send("01").sees("[2 3 4]").drain(QUIET);
    let before = pty.output.len();
    pty.send("2").sees("SCORE: 30").drain(3 * QUIET);
    let pop = String::from_utf8_lossy(&pty.output[before..]);
    assert!(
        pop.split_inclusive("\x1b[?2026l")
            .all(|frame| frame.starts_with("\x1b[?2026h") && frame.ends_with("\x1b[?2026l"))
    );
    assert!(pop.len() < 8_000, "{} bytes", pop.len());
}

#[test]
fn any_size_leaves_the_same_game() {
    let sandbox = Sandbox::new();
    let mut pty = on_level_one(&sandbox, "");
    pty.send("\r").resize(20, 6).sees("Too small").resize(500, 200).sees("Moves: 1");
    pty.resize(80, 24).sees("Solved");
}

#[test]
fn left_alone_it_writes_nothing() {
    let sandbox = Sandbox::new();
    let mut pty = on_level_one(&sandbox, "");
    pty.send("\r").sees("Solved").drain(QUIET);
    assert_eq!(pty.send("\x1b[<35;9;9M").drain(2 * QUIET), 0);
}

/// All that solving a level writes, under each of `settings`. The balls roll side by side.
fn outputs<const N: usize>(settings: [&str; N]) -> [String; N] {
    let started = settings.map(|settings| {
        let sandbox = Sandbox::new();
        let mut pty = on_level_one(&sandbox, settings);
        pty.send("\r");
        (pty, sandbox)
    });
    started.map(|(mut pty, _sandbox)| {
        pty.sees("Solved").sees("Watch solution");
        String::from_utf8_lossy(&pty.output).into_owned()
    })
}

#[test]
fn it_keeps_to_what_the_terminal_can_show() {
    let [usual, mono, latin, linux, screen, indexed @ ..] = outputs([
        "",
        "NO_COLOR=1",
        "LANG=en_US.ISO-8859-1",
        "TERM=linux",
        "TERM=screen",
        "COLORTERM=",
        "TERM=screen.xterm-256color",
        "STY=1.pts-0",
    ]);
    assert!(!mono.contains("38;") && !mono.contains("48;") && mono.contains(";7m"));
    for indexed in indexed {
        assert!(!indexed.contains("38;2;") && indexed.contains("38;5;") && indexed.contains('▄'));
        assert!(!indexed.contains('▀') && !indexed.contains(";5;52"), "no hairline, no red groove");
    }
    for (basic, highest) in [(linux, 107), (screen, 49)] {
        let sequences = basic.split("\x1b[").filter_map(|rest| Some(rest.split_once('m')?.0));
        let codes = sequences.filter_map(|it| {
            it.split(';').map(|code| code.parse().ok()).collect::<Option<Vec<u8>>>()
        });
        assert!(codes.flatten().all(|code| code <= highest && code != 38 && code != 48));
        assert!(basic.contains('┃'));
    }
    assert!(latin.is_ascii());
    assert!(!usual.contains("\x1b[6n"), "it asks the terminal nothing");
}

#[test]
fn a_dumb_terminal_gets_plain_mode() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::script(&sandbox, "TERM=dumb exec $GAME");
    pty.sees("Please enter").send("-1\n").sees("Final score: 0");
    assert!(!pty.output.contains(&0x1b));
}

#[test]
fn it_ends_with_the_terminal_even_if_no_signal_comes() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::script(&sandbox, "trap '' HUP; $GAME; touch ended");
    pty.sees("Quit").send(TO_CLASSIC).send("012").sees("SCORE: 30");
    pty.hang_up();
    eventually("the script goes on", || sandbox.path().join("ended").exists());
    Pty::game(&sandbox, "").sees("Continue").send("\r").sees("SCORE: 30");
}
