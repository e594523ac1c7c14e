//! How the program treats the terminal.

use std::time::Duration;

use popnroll::app::runtime::terminal::Guard;
use rustix::process::Signal;

use crate::playing::{GAP, PIPE};
use crate::pty::{Pty, eventually};
use crate::sandbox::{LEVEL_ONE, Sandbox};

const QUIET: Duration = Duration::from_millis(300);

fn on_level_one(sandbox: &Sandbox, settings: &str) -> Pty {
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
        std::mem::forget(Guard::take(|| ()).unwrap());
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
fn with_no_shell_to_go_back_to_enter_ends_a_suspension() {
    let sandbox = Sandbox::new();
    let mut pty = on_level_one(&sandbox, "");
    pty.send("\x1a").sees("Press Enter to go on").is_restored();
    // Quicker than a person, an Enter can come before the program has stopped reading.
    eventually("it goes on", || {
        pty.send("\n").drain(QUIET);
        pty.parser.screen().alternate_screen()
    });
    pty.sees("Moves: 0").send("\r").sees("Solved");
}

#[test]
fn any_size_leaves_the_same_game() {
    let sandbox = Sandbox::new();
    let mut pty = on_level_one(&sandbox, "");
    pty.send("\r").resize(20, 6).sees("Too small").resize(500, 200).sees("Moves: 1");
    pty.resize(80, 24).sees("Solved");
}

#[test]
fn a_burst_of_pointer_reports_does_not_hold_up_a_key() {
    let sandbox = Sandbox::new();
    let mut pty = on_level_one(&sandbox, "");
    pty.drain(QUIET);
    let before = pty.output.len();
    let wiggle = "\x1b[<32;20;16M\x1b[<32;20;15M".repeat(2500);
    pty.send(&format!("{}\x1b[<0;20;15M{wiggle}t", "\x1b[<35;9;9M\x1b[<35;9;8M".repeat(2500)))
        .sees("to go");
    // A frame for each report would be megabytes.
    assert!(pty.output.len() - before < 50_000, "{} bytes", pty.output.len() - before);
}

#[test]
fn a_pointer_report_that_arrives_in_two_pieces_is_not_taken_for_keys() {
    let sandbox = Sandbox::new();
    let mut pty = on_level_one(&sandbox, "");
    pty.send("\x1b[<0;20;15M\x1b[<32;20;16M\x1b");
    std::thread::sleep(Duration::from_millis(5));
    pty.send("[<32;20;20M").sees("Solved");
}

#[test]
fn pasted_text_is_not_played() {
    let sandbox = Sandbox::new();
    on_level_one(&sandbox, "").send("\x1b[200~\rq\x1b[201~t").sees("to go").sees("Moves: 0");
}

#[test]
fn left_alone_it_writes_nothing() {
    let sandbox = Sandbox::new();
    let mut pty = on_level_one(&sandbox, "");
    pty.send("\r").sees("Solved").drain(QUIET);
    assert_eq!(pty.send("\x1b[<35;9;9M").drain(2 * QUIET), 0);
}

#[test]
fn it_keeps_to_what_the_terminal_can_show() {
    let output = |settings| {
        let sandbox = Sandbox::new();
        let mut pty = on_level_one(&sandbox, settings);
        pty.send("\r").sees("Solved").sees("Watch solution");
        String::from_utf8_lossy(&pty.output).into_owned()
    };
    let mono = output("NO_COLOR=1");
    assert!(!mono.contains("38;") && !mono.contains("48;") && mono.contains("\x1b[7m"));
    let indexed = output("COLORTERM=");
    assert!(!indexed.contains("38;2;") && indexed.contains("38;5;") && indexed.contains('▀'));
    let console = output("TERM=linux");
    assert!(!console.contains("38;2;") && !console.contains('▀'));
    assert!(output("LANG=en_US.ISO-8859-1").is_ascii());
    assert!(!output("").contains("\x1b[6n"), "it asks the terminal nothing");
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
    pty.sees("Quit").send("\r\r\r012").sees("SCORE: 30");
    pty.hang_up();
    eventually("the script goes on", || sandbox.path().join("ended").exists());
    Pty::game(&sandbox, "").sees("Continue").send("\r").sees("SCORE: 30");
}
