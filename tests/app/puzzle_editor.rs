//! Drawing puzzles of Push and Pop.

use std::fs;

use popnroll::app::ui::screens::edit::editor;

use crate::player::{Player, TRAPDOOR};

pub const DRAW_THE_TRAPDOOR: &str = "right 3 right 5 down left 2 5 down 1 tab 5";

fn drawing(keys: &str) -> Player {
    let mut player = Player::new();
    player.open(editor::latest_puzzle).press(keys);
    player
}

#[test]
fn the_verdict_follows_the_drawing() {
    let mut player = drawing(DRAW_THE_TRAPDOOR);
    player.sees("best 70  rating 690").sees("1 clearing, 2 waves").sees("Push onto 6");
    player.press("x 4").misses("best").press("u u").sees("best 70");
}

#[test]
fn it_is_played_from_the_editor_and_saved_as_its_code() {
    let mut player = drawing(DRAW_THE_TRAPDOOR);
    player.press("p 6").look().press("esc").sees("Puzzle editor").press("s").answer("trap");
    let saved = fs::read_to_string(player.folder().join("My puzzles/trap.txt")).unwrap();
    assert_eq!(saved.trim_end(), TRAPDOOR);
    assert!(player.progress().drafts.is_empty());
}

#[test]
fn one_that_is_no_puzzle_yet_is_not_saved_but_kept() {
    let mut player = drawing("7 right 7 right 7 tab 1 s");
    assert!(!player.folder().join("My puzzles").exists());
    player.relaunch().open(editor::latest_puzzle);
    assert_eq!(player.progress().drafts[0].drawing.to_string(), "7,7,7/.,.,./.,.,.:1");
    player.sees("1 push").misses("best");
}

#[test]
fn a_stack_and_the_hand_take_only_so_many() {
    let player = drawing(&format!("{} tab {}", "1 ".repeat(7), "2 ".repeat(14)));
    let drawn = player.progress().drafts[0].drawing.to_string();
    assert_eq!(drawn, "11111,.,./.,.,./.,.,.:222222222222");
}

#[test]
fn the_mouse_alone_draws() {
    let mut player = drawing("");
    player.click("9").click("Hand").click("5   6");
    assert_eq!(player.progress().drafts[0].drawing.to_string(), "9,.,./.,.,./.,.,.:5");
}
