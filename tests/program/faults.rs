//! Whatever happens to the program or its folder, no progress is lost.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use popnroll::app::model::session::Session;
use popnroll::app::save::format;
use rand::{Rng, SeedableRng};
use rustix::process::Signal;

use crate::pty::{Pty, eventually};
use crate::sandbox::{LEVEL_ONE, Sandbox};

const SAVE: &str = "data/save.toml";

/// Plays `0 1 2` for 30 points.
fn playing(sandbox: &Sandbox, before: &str) -> Pty {
    sandbox.write("q.txt", "1 2 3");
    let mut pty = Pty::script(sandbox, &format!("{before} exec $GAME q.txt --data-dir data"));
    pty.sees("SCORE:").send("012");
    pty
}

fn saved_pushes(sandbox: &Sandbox) -> u32 {
    let progress = format::read(sandbox.read(SAVE).as_bytes()).unwrap().progress;
    let Session::PushPop(session) = &*progress.games[0] else { panic!("another game") };
    session.game().pushes().get()
}

#[test]
fn the_last_move_is_there_however_the_program_ends() {
    let endings: [fn(Pty); 4] = [
        |mut pty| assert_eq!(pty.send("q").end(), 0),
        |mut pty| assert_eq!(pty.signal(Signal::TERM).end(), 0),
        |mut pty| assert_eq!(pty.signal(Signal::HUP).end(), 0),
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
        .send("\r\r\r012")
        .sees("SCORE: 30");
}
