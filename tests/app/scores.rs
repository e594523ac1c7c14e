//! What is entered in the tables of best scores, and when.

use popnroll::app::model::play::Assistance;
use popnroll::app::ui::screens::browse::Records;

use crate::player::{Player, Setup};

/// On the list `1 2 3`.
const THIRTY: &str = "0 1 2 ";

fn entries(player: &Player) -> Vec<(u64, Assistance)> {
    let entries = player.progress().tables.iter().flat_map(|table| &table.entries);
    entries.map(|entry| (entry.score.get(), entry.assistance)).collect()
}

#[test]
fn quitting_only_suspends_a_game() {
    let mut player = Player::new();
    player.on_list("1 2 3").press(THIRTY).press("esc q").relaunch();
    assert_eq!(entries(&player), []);
    player.on_list("1 2 3").sees("Resumed where you left off; r starts afresh").sees("SCORE: 30");
}

#[test]
fn a_restart_enters_the_game_once_even_if_it_is_undone() {
    let mut player = Player::new();
    player.on_list("1 2 3").press(THIRTY).press("r");
    assert_eq!(entries(&player), [(30, Assistance::Unassisted)]);
    player.relaunch().press("enter u").press(THIRTY).press("r");
    assert_eq!(entries(&player), [(60, Assistance::Unassisted)]);
    player.press(THIRTY).press("r 4 r");
    assert_eq!(
        entries(&player),
        [(60, Assistance::Unassisted), (30, Assistance::Unassisted)],
        "zero is not entered"
    );
}

#[test]
fn an_undone_push_ranks_a_game_below_all_unassisted_ones() {
    let mut player = Player::new();
    player.on_list("1 2 3").press(&THIRTY.repeat(3)).press("u y r").press(THIRTY).press("r");
    assert_eq!(entries(&player), [(30, Assistance::Unassisted), (90, Assistance::Assisted)]);
}

#[test]
fn a_game_that_ends_twice_has_one_entry() {
    let mut player = Setup { config: "push_pop.depth = 1", ..Setup::default() }.start();
    player.on_list("1 1 1 0 2 4 6 8 0 3 5 7").press("0 1 2 0 1 2 3 4 5 6 7 8").sees("Game over");
    assert_eq!(
        (entries(&player), player.progress().games.len()),
        (vec![(10, Assistance::Unassisted)], 0)
    );
    player.press("u 8 n").sees("SCORE: 0");
    assert_eq!(entries(&player), [(10, Assistance::Assisted)]);
}

#[test]
fn a_restart_begins_an_unassisted_game_even_before_the_first_push() {
    let mut player = Player::new();
    player
        .on_list("1 2 3")
        .press("0 u t r")
        .misses("(assisted)")
        .press("y")
        .sees("Nothing to redo");
    player.press(THIRTY).press("r").relaunch();
    assert_eq!(entries(&player), [(30, Assistance::Unassisted)]);
}

#[test]
fn only_the_ten_best_are_kept() {
    let mut player = Player::new();
    player.on_list("1 2 3");
    for lines in 1..=12 {
        player.press(&THIRTY.repeat(lines)).press("r");
    }
    assert_eq!(
        entries(&player),
        (3..=12).rev().map(|lines| (30 * lines, Assistance::Unassisted)).collect::<Vec<_>>()
    );
}

#[test]
fn no_number_of_games_drops_one_and_deleting_one_asks_and_enters_it() {
    let mut player = Player::new();
    player.on_list("1 2 3").press(THIRTY);
    for length in 1..=60 {
        player.on_list(&"7 ".repeat(length)).press("0");
    }
    player.relaunch().press("right up up x enter").relaunch();
    assert_eq!((entries(&player), player.progress().games.len()), (vec![], 61));
    player.press("right up up x left enter").relaunch();
    assert_eq!(
        (entries(&player), player.progress().games.len()),
        (vec![(30, Assistance::Unassisted)], 60)
    );
}

#[test]
fn random_lists_share_one_table_and_a_new_one_replaces_the_last() {
    let mut player = Player::new();
    player.press("enter down enter").sees("Random list");
    for _ in 0..2 {
        while player.text().contains("SCORE: 0 ") || player.text().contains("SCORE: 0\n") {
            player.press("t");
            let text = player.text();
            player.press(&text.split("Coach: stack ").nth(1).unwrap()[..1]);
        }
        player.press("n enter").misses("SCORE: 0").press("n left enter").sees("SCORE: 0");
    }
    assert_eq!((player.progress().tables.len(), entries(&player).len()), (1, 2));
}

#[test]
fn each_rule_set_has_its_own_game_and_table() {
    let mut player = Player::new();
    player.on_list("1 2 3").press(THIRTY).press("r 4").setup.config = "push_pop.depth = 2";
    player.relaunch().on_list("1 2 3").misses("Resumed").misses("Best:").press(THIRTY).press("r");
    assert_eq!((player.progress().tables.len(), player.progress().games.len()), (2, 2));
}

#[test]
fn a_reset_asks_first() {
    let mut player = Player::new();
    player.on_list("1 2 3").press(THIRTY).press("r esc").open(Records::open).press("x enter");
    assert_eq!(entries(&player), [(30, Assistance::Unassisted)]);
    player.press("x left enter").save().sees("Progress is reset").relaunch().misses("Continue");
    assert_eq!(entries(&player), []);
}
