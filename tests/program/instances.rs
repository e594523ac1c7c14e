//! Two windows on one save.

use std::fs::File;

use popnroll::app::save::format;

use crate::faults::{SAVE, playing, saved_pushes};
use crate::pty::Pty;
use crate::sandbox::{LEVEL_ONE, Sandbox};

#[test]
fn two_running_instances_keep_each_others_progress() {
    let sandbox = Sandbox::new();
    let mut pipes = Pty::game(&sandbox, &format!("--code {LEVEL_ONE} --data-dir data"));
    pipes.sees("Moves: 0");
    let mut push_pop = playing(&sandbox, "");
    pipes.send("\rq");
    push_pop.send("rq");
    assert_eq!((pipes.end(), push_pop.end()), (0, 0));
    let progress = format::read(sandbox.read(SAVE).as_bytes()).unwrap().progress;
    assert_eq!((progress.solves.len(), progress.tables.len()), (1, 1));
}

#[test]
fn a_window_that_was_left_at_the_menu_resumes_where_the_other_stopped() {
    let sandbox = Sandbox::new();
    playing(&sandbox, "").send("q").end();
    let mut left = Pty::game(&sandbox, "--data-dir data");
    left.sees("Pushes: 3");
    playing(&sandbox, "").send(&"012".repeat(99)).send("q").end();
    left.send("\r4q").end();
    let games = format::read(sandbox.read(SAVE).as_bytes()).unwrap().progress.games;
    assert_eq!((saved_pushes(&sandbox), games.len()), (304, 1));
}

#[test]
fn a_reset_that_fails_says_so_and_is_not_done_later() {
    let sandbox = Sandbox::new();
    playing(&sandbox, "").send("q").end();
    let lock = File::create(sandbox.path().join("data/save.lock")).unwrap();
    lock.lock().unwrap();
    let mut first = Pty::game(&sandbox, "--data-dir data");
    first.sees("Continue").send("kkkk\rxh\r").sees("The reset failed");
    first.send("\x1b").sees("Continue");
    drop(lock);
    playing(&sandbox, "").send("q").end();
    first.send("q").end();
    assert!(!String::from_utf8_lossy(&first.output).contains("Progress is reset"));
    assert_eq!(saved_pushes(&sandbox), 6);
}
