//! Both games, played on a real pseudo-terminal from an empty home.

use crate::pty::Pty;
use crate::sandbox::{LEVEL_ONE, Sandbox};

/// The middles of `[3,2]` and `[4,2]` at 80×24.
pub const PIPE: (u16, u16) = (20, 15);
pub const GAP: (u16, u16) = (20, 20);

fn solves_level_one_and_unlocks_level_two(solve: impl FnOnce(&mut Pty) -> &mut Pty) {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, "");
    pty.sees("Quit")
        .send("\x1b[B\r\x1b[B\r")
        .sees("0 of 100 solved")
        .send("\x1b[C\r")
        .sees("Level 2 is locked");
    solve(pty.send("\x1b[D\r").sees("Moves: 0")).sees("Moves: 1").sees("Solved");
    pty.send("\x1b").sees("1 of 100 solved").send("\r").sees("Level 2 of 100");
}

#[test]
fn by_arrow_keys() {
    solves_level_one_and_unlocks_level_two(|pty| pty.send("\x1b[A\x1b[B \x1b[B"));
}

#[test]
fn by_clicking() {
    solves_level_one_and_unlocks_level_two(|pty| pty.stroke(PIPE, PIPE));
}

#[test]
fn by_dragging() {
    solves_level_one_and_unlocks_level_two(|pty| pty.stroke(PIPE, GAP));
}

#[test]
fn the_first_puzzle_is_three_presses_away() {
    Pty::game(&Sandbox::new(), "")
        .sees("Quit")
        .send("\r\r")
        .sees("Puzzle 1 of 70")
        .send("\r")
        .sees("Perfect!");
}

#[test]
fn the_sixty_point_combo() {
    let sandbox = Sandbox::new();
    sandbox.write("q.txt", "9 5 5 4 7 2 3 2 2 5");
    let mut pty = Pty::game(&sandbox, "q.txt");
    pty.sees("QUESTION: [9 5 5]").send("1124588670").sees("Combo ×2").sees("SCORE: 60").send("-1");
    assert_eq!(pty.end(), 0);
    pty.is_restored().sees("Final score: 60");
}

#[test]
fn the_editor_saves_in_the_original_format() {
    let sandbox = Sandbox::new();
    Pty::game(&sandbox, &format!("edit new.txt --code {LEVEL_ONE}"))
        .sees("par 1")
        .send("s")
        .sees("Saved as new.txt");
    assert!(
        sandbox
            .read("new.txt")
            .ends_with("13,Pipe,01\n14,Empty,Free\n15,PipeStatic,Horizontal\n16,End,Horizontal\n")
    );
}

#[test]
fn the_daily_puzzle_follows_the_local_date() {
    // These two zones are a day apart at every moment.
    let titles = ["EAST-12", "WEST+12"].map(|zone| {
        let sandbox = Sandbox::new();
        let mut pty = Pty::script(&sandbox, &format!("TZ={zone} exec $GAME"));
        pty.sees("Quit").send("jj\r\r").sees("Pushes: 0");
        pty.parser.screen().contents().lines().next().unwrap().to_owned()
    });
    assert!(titles[0].contains("Daily sprint") && titles[0] > titles[1], "{titles:?}");
}

#[test]
fn a_flag_wins_over_the_saved_theme_that_over_the_config_and_that_over_the_environment() {
    let sandbox = Sandbox::new();
    let start = |arguments| Pty::script(&sandbox, &format!("NO_COLOR=1 exec $GAME {arguments}"));
    start("").sees("Theme: mono");
    sandbox.write(".config/popnroll/config.toml", "theme = 'dark'");
    start("").sees("Theme: dark").send("kk\rq").end();
    start("").sees("Theme: light");
    start("--theme ascii").sees("Theme: ascii");
}
