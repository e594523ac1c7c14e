//! Whatever happens to the program or its folder, no progress is lost.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::time::Duration;

use popnroll::app::model::play::{AnySession, Session};
use popnroll::app::save::format;
use rand::{Rng, SeedableRng};
use rustix::process::Signal;

use crate::pty::{Pty, TO_CLASSIC, eventually};
use crate::sandbox::Sandbox;

pub const SAVE: &str = "data/save.toml";

/// Plays `0 1 2` for 30 points.
pub fn playing(sandbox: &Sandbox, before: &str) -> Pty {
    sandbox.write("q.txt", "1 2 3");
    let mut pty = Pty::script(sandbox, &format!("{before} exec $GAME q.txt --data-dir data"));
    pty.sees("SCORE:").send("012");
    pty
}

pub fn saved_pushes(sandbox: &Sandbox) -> u32 {
    let progress = format::read(sandbox.read(SAVE).as_bytes()).unwrap().progress;
    let AnySession::List(session) = &*progress.games[0] else { panic!("another game") };
    session.game().pushes().get()
}

#[test]
fn the_last_move_is_there_however_the_program_ends() {
    let endings: [fn(Pty); 4] = [
        |mut pty| assert_eq!(pty.send("q").end(), 0),
        |mut pty| assert!(pty.signal(Signal::TERM).death().is_some()),
        |mut pty| assert!(pty.signal(Signal::HUP).death().is_some()),
        Pty::hang_up,
    ];
    let sandbox = Sandbox::new();
    for (end, round) in endings.into_iter().zip(1..) {
        let mut pty = playing(&sandbox, "");
        pty.sees(&format!("SCORE: {}", 30 * round));
        end(pty);
        assert_eq!(saved_pushes(&sandbox), 3 * round);
    }
}

#[test]
fn two_hundred_kills_in_play_leave_a_whole_save_each_time() {
    let (sandbox, mut random) = (Sandbox::new(), rand_pcg::Pcg32::seed_from_u64(1));
    sandbox.write("q.txt", "5");
    let start = || Pty::game(&sandbox, "q.txt --data-dir data --no-animation");
    start().sees("SCORE:").send("0q").end();
    let mut pushes = saved_pushes(&sandbox);
    for _ in 0..200 {
        let mut pty = start();
        pty.sees("SCORE:");
        // On this list, a row always pops when its last stack is filled in turn.
        for push in pushes..=pushes + random.next_u32() % 8 {
            pty.send(&(push % 3).to_string());
            std::thread::sleep(Duration::from_micros((random.next_u32() % 3000).into()));
        }
        pty.signal(Signal::KILL).end();
        let now = saved_pushes(&sandbox);
        assert!((pushes..=pushes + 8).contains(&now));
        assert!(format::read(sandbox.read("data/save.toml.bak").as_bytes()).is_ok());
        pushes = now;
    }
    start().sees("SCORE:").send("8q").end();
    assert_eq!(
        sandbox.path().join("data").read_dir().unwrap().count(),
        3,
        "no half-written file is left"
    );
}

#[test]
fn on_a_full_disk_play_goes_on_and_the_old_save_is_intact() {
    let sandbox = Sandbox::new();
    playing(&sandbox, "").send("q").end();
    let old = sandbox.read(SAVE);
    // No file may grow at all, which is how a full disk looks to a program.
    let mut pty = playing(&sandbox, "ulimit -f 0;");
    pty.sees("Progress is not saved").send("012").sees("SCORE: 90").send("q").end();
    pty.is_restored().sees("Progress is not saved");
    assert_eq!(sandbox.read(SAVE), old);
}

#[test]
fn a_read_only_folder_gets_a_notice_and_the_moves_are_saved_once_it_is_writable() {
    let sandbox = Sandbox::new();
    playing(&sandbox, "").send("q").end();
    // The file too, since root can write in any folder.
    let permit = |mode| {
        for name in ["data", SAVE] {
            fs::set_permissions(sandbox.path().join(name), fs::Permissions::from_mode(mode))
                .unwrap();
        }
    };
    permit(0o555);
    let mut pty = playing(&sandbox, "");
    pty.sees("SCORE: 60").sees("Progress is not saved");
    assert_eq!(saved_pushes(&sandbox), 3);
    permit(0o755);
    pty.send("0").until("no notice", |screen| !screen.contents().contains("not saved"));
    eventually("all seven pushes are saved", || saved_pushes(&sandbox) == 7);
}

#[test]
fn without_a_home_it_plays_with_a_notice() {
    let sandbox = Sandbox::new();
    Pty::script(&sandbox, "unset HOME; exec $GAME")
        .sees("there is no HOME")
        .send(TO_CLASSIC)
        .send("012")
        .sees("SCORE: 30");
}

#[test]
fn a_terminal_that_does_not_read_holds_up_neither_saving_nor_signals() {
    for signal in [Signal::HUP, Signal::TERM] {
        let sandbox = Sandbox::new();
        let mut pty = playing(&sandbox, "");
        pty.sees("SCORE: 30").stall().send(&"012".repeat(8));
        eventually("the pushes are saved", || saved_pushes(&sandbox) == 27);
        assert!(pty.signal(signal).death().is_some());
        pty.read_again().is_restored();
    }
}

#[test]
fn a_terminal_that_does_not_read_is_restored_after_a_quit_or_ctrl_z_too() {
    for key in ["q", "\x1a"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::script(&sandbox, "set -m; $GAME; touch left; read line");
        pty.sees("Quit").stall().send(key);
        eventually("the shell goes on", || sandbox.path().join("left").exists());
        pty.read_again().is_restored();
    }
}

#[test]
fn a_terminal_that_reads_again_gets_the_latest_frame_and_not_all_that_it_missed() {
    let sandbox = Sandbox::new();
    let mut pty = playing(&sandbox, "");
    pty.sees("SCORE: 30").stall();
    for round in 2..=9 {
        pty.send("012");
        eventually("the pushes are saved", || saved_pushes(&sandbox) == 3 * round);
    }
    pty.read_again().sees("SCORE: 270");
    let mut terminal = vt100::Parser::default();
    for frame in String::from_utf8_lossy(&pty.output).split_inclusive("\x1b[?2026l") {
        terminal.process(frame.as_bytes());
        assert!(!terminal.screen().contents().contains("SCORE: 150"));
    }
}

#[test]
fn a_link_into_a_folder_that_is_away_is_left_alone_until_that_is_back() {
    let sandbox = Sandbox::new();
    let at = |name| sandbox.path().join(name);
    playing(&sandbox, "").send("q").end();
    let spare = sandbox.read("data/save.toml.bak");
    fs::create_dir(at("away")).unwrap();
    fs::rename(at(SAVE), at("away/save.toml")).unwrap();
    symlink(at("drive/save.toml"), at(SAVE)).unwrap();

    let mut pty = playing(&sandbox, "");
    pty.sees("SCORE: 30").sees("save.toml is a link to").send("012").sees("SCORE: 60");
    assert_eq!(sandbox.read("data/save.toml.bak"), spare);
    fs::rename(at("away"), at("drive")).unwrap();
    pty.send("q").end();
    assert!(at(SAVE).is_symlink() && saved_pushes(&sandbox) == 6);
}

#[test]
fn a_named_pipe_in_the_data_folder_gets_a_notice() {
    for name in ["save.toml", "save.toml.bak", "save.lock"] {
        let sandbox = Sandbox::new();
        let mut pty = playing(&sandbox, &format!("mkdir data; mkfifo data/{name};"));
        assert_eq!(pty.sees(&format!("{name} is not a regular file")).send("q").end(), 0);
    }
}
