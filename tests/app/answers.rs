//! Seeing an answer is assistance, however it was seen; and what was earned stands.

use std::fs;

use popnroll::app::model::content::AnyDrawing;
use popnroll::app::model::play::Mode;
use popnroll::app::model::progress::Draft;
use popnroll::app::ui::screens::edit::editor;
use popnroll::push_pop::Questions;

use crate::player::{Player, ROOMY};
use crate::puzzles::CHOICES;

const BADLY: &str = "5 3 2 2 0";
const BEST: &str = "6 2 3 7 0";

fn shared(player: &mut Player) -> String {
    player.look().press("s");
    // How many tries it took differs with the way there.
    let text = ["2", "3"].iter().fold(player.shell.take_shared().unwrap(), |text, it| {
        text.replace(&format!(" in {it} tries"), "")
    });
    player.press("esc");
    text.lines().nth(1).unwrap().to_owned()
}

#[test]
fn a_puzzle_that_is_copied_from_its_answer_is_assisted() {
    let ways: [fn(&mut Player) -> &mut Player; 7] = [
        |it| it.press("w esc u 0 r"),
        |it| it.press("w esc u").relaunch().on_puzzle(CHOICES).press("y r"),
        |it| it.press("w esc r"),
        |it| it.press("v esc r"),
        |it| it.press("w esc u u u u u"),
        |it| it.press("w").relaunch().on_puzzle(CHOICES),
        |it| it.relaunch().on_records("Other levels").press("enter enter").on_puzzle(CHOICES),
    ];
    for see_the_answer in ways {
        let mut player = Player::new();
        player.on_puzzle(CHOICES).press(BADLY).look().sees("your next try is hinted");
        see_the_answer(&mut player).sees("Hinted").press(BEST);
        assert_eq!(shared(&mut player), "★★☆ 410 points (best 410), assisted");
        player.press("r").press(BEST);
        assert_eq!(shared(&mut player), "★★★ 410 points (best 410), after an assisted try");
    }
}

#[test]
fn a_level_that_is_copied_from_its_answer_is_assisted() {
    for look in ["w", "v"] {
        let mut player = Player::new();
        player.stray().press(look).press("esc");
        assert_eq!(shared(&mut player), "★☆☆ 4 moves (par 2), unassisted");
        player.press("r").drag(&[(2, 3), (2, 1)]);
        assert_eq!(shared(&mut player), "★★☆ 2 moves (par 2), assisted");
    }
}

#[test]
fn a_players_own_replay_and_a_perfect_games_answer_cost_nothing() {
    let mut player = Player::new();
    player.on_puzzle(CHOICES).press(BADLY).on_records("Other levels").press("enter p");
    player.sees("Replay").on_puzzle(CHOICES).press(BEST).look().misses("next try");
    player.press("w esc r").misses("Hinted");
}

#[test]
fn a_hint_outlasts_the_deletion_of_its_game() {
    let mut player = Player::new();
    player.on_board(ROOMY).press("t").relaunch().press("right x").click("[ Delete");
    assert!(player.progress().games.is_empty());
    player.on_board(ROOMY).sees("Hinted");
}

#[test]
fn the_editor_shows_an_answer_and_so_does_a_hint_in_a_play_test() {
    let draft = |code: &str| Draft::unchanged(None, code.parse::<AnyDrawing>().unwrap());
    let mut player = Player::new();
    player.open(|it| editor::open(&draft(CHOICES), it)).sees("Push onto");
    player.on_puzzle(CHOICES).sees("Hinted");
    player.open(|it| editor::open(&draft(ROOMY), it)).on_board(ROOMY).misses("Hinted");
    player.press("esc p t").on_board(ROOMY).sees("Hinted");
}

#[test]
fn watching_the_coach_on_a_list_assists_the_next_sprint_on_it() {
    let (mut player, list) = (Player::new(), Questions::random(5).to_string());
    player.on_list_in(&list, Mode::Sprint).push_blindly().press("w esc").relaunch();
    player.on_list_in(&list, Mode::Sprint).sees("(assisted)").press("0 r").sees("(assisted)");
    player.push_blindly().press("n").misses("(assisted)");
    player.push_blindly().press("w esc u y").look().press("n").sees("(assisted)");
}

#[test]
fn a_medal_stands_when_the_coach_has_changed() {
    let mut player = Player::new();
    player.on_list_in("1 2 3", Mode::Sprint).push_blindly().save();
    let (file, entry) =
        (player.folder().join("save.toml"), &player.progress().tables[0].entries[0]);
    let today = format!("coach = {}\n", entry.coach.unwrap());
    // Version 2 kept it only with the entry.
    let stored = fs::read_to_string(&file).unwrap().replacen(&today, "coach = 20\n", 1);
    fs::write(&file, stored.replace(&today, "")).unwrap();

    let mut player = player.twin();
    player
        .press("down down down right")
        .press("enter")
        .sees("Coach: 20")
        .sees("♛ Crown for beating the coach");
    assert_eq!(player.relaunch().progress().tables[0].entries[0].coach.unwrap().get(), 20);
}

#[test]
fn the_warning_about_answers_gives_way_to_the_prompt_to_quit() {
    Player::new().on_puzzle(CHOICES).press(BADLY).look().press("-").sees("Type 1 to quit");
}
