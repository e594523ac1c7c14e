//! The moves that records keep, and the ways back into them.

use std::fs;

use popnroll::app::model::play::{ListSeed, Mode};
use popnroll::app::text::joined;
use popnroll::push_pop::coach;

use crate::player::{Player, ROOMY};

fn kept_moves(player: &mut Player) -> Vec<String> {
    let solves = player.save().progress().solves.values();
    solves.filter_map(|solve| Some(solve.moves.as_ref()?.to_string())).collect()
}

fn edit_save(player: &mut Player, old: &str, new: &str) {
    let file = player.save().folder().join("save.toml");
    let save = fs::read_to_string(&file).unwrap();
    assert!(save.contains(old), "{save}");
    fs::write(file, save.replace(old, new)).unwrap();
    player.relaunch();
}

fn open_other_level(player: &mut Player) -> &mut Player {
    player.on_records("Other levels").press("enter")
}

#[test]
fn a_level_keeps_the_moves_of_its_best_solve() {
    let mut player = Player::new();
    assert_eq!(kept_moves(player.stray()), ["23r 24l 23l 22l"]);
    player.press("r").drag(&[(1, 4), (1, 3)]).drag(&[(2, 3), (2, 2), (2, 1)]);
    assert_eq!(kept_moves(&mut player), ["14l 23l 22l"]);
    assert_eq!(kept_moves(player.relaunch().stray()), ["14l 23l 22l"]);
    open_other_level(player.relaunch()).press("enter").sees("Move 1 of 3");
    player.press("esc p").sees("Replay of level.txt").wait(600).sees("Move: 1 of 3");
}

#[test]
fn the_picker_reviews_and_replays_what_is_solved() {
    let mut player = Player::new();
    player.press("down enter enter enter").look().relaunch().press("down enter down enter");
    player.misses("review").press("v").sees("Solve the level first");
    player.press("left").click("review").sees("A perfect game.");
    player.press("esc p").sees("Replay of Level 1");
}

#[test]
fn an_old_record_stays_as_it_is_until_it_is_matched() {
    let mut player = Player::new();
    player.on_board(ROOMY).drag(&[(2, 3), (2, 2), (2, 1)]);
    edit_save(&mut player, "; moves 23l 22l", "");
    open_other_level(&mut player).press("enter").sees("from before moves were kept");
    assert!(kept_moves(player.stray()).is_empty());
    player.press("r").drag(&[(2, 3), (2, 2), (2, 1)]);
    assert_eq!(kept_moves(&mut player), ["23l 22l"]);
}

#[test]
fn kept_moves_are_checked_when_they_are_opened_and_cost_no_record() {
    for moves in ["23r 24l", "11d", "left", "23l 22l"] {
        let mut player = Player::new();
        edit_save(player.stray(), "23r 24l 23l 22l", moves);
        open_other_level(player.misses("damaged")).sees("4 moves");
        player.press("enter").sees("do not lead to its result");
    }
}

#[test]
fn each_score_is_reviewed_on_its_own_list() {
    let mut player = Player::new();
    player.press("enter down down enter enter").push_blindly().press("n").push_blindly();
    player.on_list_in("1 2 3", Mode::Sprint).push_blindly().relaunch();
    let tables = player.progress().tables.clone();
    assert_eq!(tables.iter().map(|table| table.entries.len()).collect::<Vec<_>>(), [2, 1]);
    for (table, sheet) in tables.iter().zip(6..) {
        for (row, entry) in table.entries.iter().enumerate() {
            player.on_campaign_records().press(&"down ".repeat(sheet + 4)).press("enter");
            player.press(&"down ".repeat(row)).press("enter end");
            player.sees(&format!("The end   Score: {}", entry.score));
        }
    }
}

#[test]
fn a_record_gives_no_look_ahead_in_a_game_that_can_still_count() {
    let mut player = Player::new();
    let pushes = coach::play(Mode::Sprint.start(ListSeed(5).questions())).take(60);
    player.on_seed(5).press(&joined(pushes.map(|push| push.position()), " "));
    player.press("r").on_campaign_records().press(&"down ".repeat(10));
    player.press("enter enter").sees("can still be taken up again");
}
