//! The calendar, late games, and dailies that are finished.

use jiff::civil::{Date, date};
use popnroll::app::model::play::Part;
use popnroll::app::ui::screens::browse::Calendar;

use crate::daily::shown_board;
use crate::player::Player;

/// On the sprint of `date`.
fn open_day(player: &mut Player, date: Date) -> &mut Player {
    player.open(|_| Calendar::open_day(date))
}

fn solve_level(player: &mut Player, date: Date) -> &mut Player {
    let board = shown_board(open_day(player, date).press("down enter"));
    player.solve(&board).look().press("esc")
}

fn days_later(player: &mut Player, today: Date) -> &mut Player {
    player.setup.today = today;
    player.relaunch()
}

#[test]
fn a_late_game_is_marked_and_mends_no_streak() {
    let mut player = Player::new();
    solve_level(&mut player, date(2027, 1, 4));
    solve_level(days_later(&mut player, date(2027, 1, 6)), date(2027, 1, 6)).sees("Streak: 1 day");
    solve_level(&mut player, date(2027, 1, 5))
        .sees("Level (late)")
        .sees("(5)")
        .sees("Streak: 1 day");
    open_day(player.relaunch(), date(2027, 1, 5))
        .sees("Level (late)")
        .sees("(5)")
        .sees("Streak: 1 day");
}

#[test]
fn a_late_game_spoils_nothing_that_was_on_time() {
    let (mut player, monday) = (Player::new(), date(2027, 1, 4));
    solve_level(&mut player, monday);
    open_day(days_later(&mut player, date(2027, 1, 5)), monday).press("enter").push_blindly();
    player.sees("played late. Streak: 1 day").press("esc down enter").misses("late").press("esc");
    player.sees("Sprint (late)").misses("Level (late)").misses("(4)").sees("Streak: 1 day");
}

#[test]
fn a_game_is_late_or_not_by_the_day_on_which_it_was_begun() {
    for (begun, is_late) in [(date(2027, 1, 4), false), (date(2027, 1, 5), true)] {
        let (mut player, monday) = (Player::new(), date(2027, 1, 4));
        open_day(days_later(&mut player, begun), monday).press("enter 0 esc down enter t");
        days_later(&mut player, date(2027, 1, 5));
        solve_level(&mut player, monday).press("up enter").push_blindly();
        let late = &player.progress().days.0[&monday].late_parts;
        assert_eq!([Part::Sprint, Part::Level].map(|part| late.contains(&part)), [is_late; 2]);
        assert_eq!(player.progress().days.streak(date(2027, 1, 5)), usize::from(!is_late));
    }
}

#[test]
fn future_days_are_refused_by_keys_and_by_mouse() {
    let mut player = Player::new();
    player.press("down down enter up enter").sees("January 2027").sees("Monday 4 Jan");
    for keys in ["right", "down", "]"] {
        player.press(keys).sees("has not come yet; today is 2027-01-04").sees("Monday 4 Jan");
    }
    player.click("19").sees("2027-01-19 has not come yet").sees("Monday 4 Jan");
    player.click("◄").sees("December 2026").click("25").sees("Friday 25 Dec");
    player.press("]").sees("Monday 4 Jan").click("Puzzle").sees("Daily puzzle 2027-01-04");
}

#[test]
fn a_friends_day_that_has_begun_further_east_counts_for_its_own_date() {
    let mut player = Player::new();
    open_day(&mut player, date(2027, 1, 5)).sees("time zone ahead").press("enter");
    player.sees("2027-01-05").misses("late").push_blindly().press("esc esc right");
    player.sees("2027-01-06 has not come yet");
    assert_eq!(player.progress().days.streak(date(2027, 1, 5)), 1);
}

#[test]
fn a_finished_daily_reopens_on_its_result() {
    let (mut player, today) = (Player::new(), date(2027, 1, 4));
    solve_level(&mut player, today).press("up enter").push_blindly().press("esc up enter");
    while !player.text().contains("Cleared") {
        player.press("t enter");
    }
    let days = player.relaunch().progress().days.clone();
    player
        .press("down down enter enter")
        .sees("This is your daily result")
        .press("v")
        .sees("Push ");
    player.press("esc esc down enter").sees("Solved").sees("Perfect!");
    player.press("esc down enter").sees("Cleared").sees("With a hint");
    assert_eq!(player.relaunch().misses("Continue").progress().days, days);
}

#[test]
fn an_assisted_sprint_reopens_too_and_a_second_try_is_resumed() {
    let (mut player, today) = (Player::new(), date(2027, 1, 4));
    open_day(&mut player, today).press("enter t").push_blindly().press("esc").sees("assisted");
    player
        .press("enter")
        .sees("Assisted, so it does not count")
        .press("n 0 esc enter")
        .sees("Pushes: 1 of");
}

#[test]
fn a_restart_that_goes_no_further_does_not_hide_the_result() {
    let (mut player, today) = (Player::new(), date(2027, 1, 4));
    solve_level(&mut player, today)
        .press("enter r")
        .sees("Moves: 0")
        .press("esc enter")
        .sees("Solved");
    player.press("esc up enter").push_blindly().press("r").sees("Pushes: 0").press("esc enter");
    player.sees("This is your daily result");
}

#[test]
fn an_end_that_is_played_again_is_not_the_result_and_a_look_at_that_changes_nothing() {
    let mut player = Player::new();
    open_day(&mut player, date(2027, 1, 4)).press("enter").push_blindly();
    player.press(&"u ".repeat(30)).push_blindly().sees("Your first result");
    let tables = player.progress().tables.clone();
    player.press("esc enter").sees("This is your daily result");
    assert_eq!(player.progress().tables, tables);
}

#[test]
fn the_records_show_a_late_sprint_under_its_own_date() {
    let mut player = Player::new();
    open_day(&mut player, date(2027, 1, 3)).press("enter").push_blindly().relaunch();
    player.on_records("  Daily  ").press("enter").sees("(2027-01-03) Sprint");
    player.press("esc down down down").sees("2027-01-03").misses("2027-01-04");
}
