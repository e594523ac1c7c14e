//! The bytes that terminals really send.

use std::thread::sleep;
use std::time::Duration;

use crate::faults::{playing, saved_pushes};
use crate::pty::Pty;
use crate::sandbox::Sandbox;
use crate::terminal::{QUIET, on_level_one};

fn with_help_open(sandbox: &Sandbox) -> Pty {
    let mut pty = playing(sandbox, "");
    pty.sees("SCORE: 30").send("?").sees("How to play");
    pty
}

/// Help has closed, the game is still on, and only the `4` that this types is pushed.
fn plays_on(mut pty: Pty, sandbox: &Sandbox) {
    pty.until("no help", |screen| !screen.contents().contains("How to play"));
    pty.send("4").sees("[2 3 1]").send("q").end();
    assert_eq!(saved_pushes(sandbox), 4);
}

#[test]
fn an_esc_that_is_joined_to_a_report_closes_help_and_pushes_nothing() {
    let sandbox = Sandbox::new();
    let mut pty = with_help_open(&sandbox);
    pty.send("\x1b\x1b[<35;41;12M");
    plays_on(pty, &sandbox);
}

#[test]
fn however_late_the_rest_of_a_report_comes_none_of_it_is_pushed() {
    let sandbox = Sandbox::new();
    let mut pty = with_help_open(&sandbox);
    pty.send("\x1b").until("no help", |screen| !screen.contents().contains("How to play"));
    for piece in ["[", "<32;1", "4;5M"] {
        pty.send(piece);
        sleep(Duration::from_millis(100));
    }
    plays_on(pty, &sandbox);
}

#[test]
fn two_escs_in_one_write_count_twice() {
    let sandbox = Sandbox::new();
    with_help_open(&sandbox).send("\x1b\x1b").sees("Continue");
}

#[test]
fn after_an_unknown_sequence_keys_resizes_and_ctrl_c_work() {
    let sandbox = Sandbox::new();
    let mut pty = playing(&sandbox, "");
    pty.send("\x1b[7$012").sees("SCORE: 60").send("\x1b[E").resize(20, 6).sees("Too small");
    assert_eq!(pty.send("\x1b[7$\x03").end(), 0);
}

#[test]
fn rxvts_shift_arrows_slide() {
    let sandbox = Sandbox::new();
    on_level_one(&sandbox, "").send("\x1b[b").sees("Solved");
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
