//! Faults of the system itself, which `fixtures/faults.c` brings about.

use std::fs::{self, File};

use crate::faults::{playing, saved_pushes};
use crate::pty::{Pty, TO_CLASSIC};
use crate::sandbox::Sandbox;

/// The start of a command that runs with `fault`.
fn with(sandbox: &Sandbox, fault: &str) -> String {
    format!("LD_PRELOAD={}", sandbox.compile("faults", &format!("-shared -fPIC -D{fault}")))
}

#[test]
fn on_a_slow_disk_the_last_moves_outlast_the_terminal() {
    let sandbox = Sandbox::new();
    let mut pty = playing(&sandbox, &with(&sandbox, "SLOW_SYNC"));
    pty.sees("SCORE: 30").send("4").sees("[2 3 1]");
    pty.hang_up();
    assert_eq!(saved_pushes(&sandbox), 4);
}

#[test]
fn on_a_slow_disk_it_stops_only_once_it_has_saved_and_let_go_of_the_lock() {
    let sandbox = Sandbox::new();
    let fault = with(&sandbox, "SLOW_SYNC");
    let script = format!("set -m; {fault} $GAME --data-dir data; echo suspended; read line; fg");
    let mut pty = Pty::script(&sandbox, &script);
    pty.sees("Quit").send(TO_CLASSIC).send("0").sees("[1 2 3]").send("1\x1a").sees("suspended");
    File::open(sandbox.path().join("data/save.lock")).unwrap().try_lock().unwrap();
    assert_eq!(saved_pushes(&sandbox), 2);
    pty.send("\n").sees("[2 3 4]").send("q").end();
}

#[test]
fn a_file_system_that_cannot_sync_still_saves() {
    let sandbox = Sandbox::new();
    playing(&sandbox, &with(&sandbox, "NO_SYNC")).send("q").end();
    assert_eq!(saved_pushes(&sandbox), 3);
}

#[test]
fn a_shared_drive_and_a_scanner_stop_no_save_upgrade_or_new_file() {
    for fault in ["SHARED_DRIVE", "SCANNER"] {
        let sandbox = Sandbox::new();
        let fault = with(&sandbox, fault);
        sandbox.write("data/save.toml", "version = 1\n[end]\n");
        playing(&sandbox, &fault).sees("SCORE: 30").send("4q").end();
        assert_eq!(saved_pushes(&sandbox), 4);
        assert_eq!(sandbox.read("data/save.v1.toml"), "version = 1\n[end]\n");

        let script =
            format!("export {fault}; $GAME generate --out a --count 2 && exec $GAME edit p.toml");
        Pty::script(&sandbox, &script).sees("This pack is empty").send("q").end();
        assert_eq!(sandbox.path().join("a").read_dir().unwrap().count(), 2);
    }
}

#[test]
fn a_named_data_folder_needs_no_home() {
    let sandbox = Sandbox::new();
    let script =
        format!("XDG_DATA_HOME=$HOME {} exec env -u HOME $GAME", with(&sandbox, "NO_USER"));
    Pty::script(&sandbox, &script).sees("Quit").send(TO_CLASSIC).send("0q").end();
    assert!(sandbox.read("popnroll/save.toml").contains("moves = \"0\""));
}

#[test]
fn the_daily_page_turns_at_midnight_by_itself() {
    let sandbox = Sandbox::new();
    let mut pty =
        Pty::script(&sandbox, &format!("TZ=UTC {} exec $GAME", with(&sandbox, "MIDNIGHT")));
    pty.sees("Quit").send("jj").sees("Sunday 31 January");
    fs::write(sandbox.path().join("midnight"), "").unwrap();
    pty.sees("Monday 1 February");
}
