//! Sliding tiles into a held gap, and the hint that shows only the route.

use popnroll::app::model::content::{LevelIndex, campaign};
use popnroll::app::model::progress::Steering;
use popnroll::app::settings::ThemeName;
use popnroll::app::text::joined;
use popnroll::app::ui::screen::Launch;
use popnroll::pipes::solver::{Budget, solve};

use crate::player::{LEVEL_ONE, Player, ROOMY, Setup, board_of, level};

fn on_level(player: &mut Player, number: usize) -> &mut Player {
    player.launch(Launch::InPack(campaign::levels(), LevelIndex(number - 1)))
}

#[test]
fn level_70_takes_tab_and_19_arrows() {
    let verdict =
        solve(board_of(campaign::levels().start(LevelIndex(69)).unwrap()), &Budget::default());
    let arrows = joined(verdict.solution().unwrap().iter().map(|slide| slide.towards()), " ");
    let mut player = Player::new();
    on_level(&mut player, 70).sees("tab hold gap").press("tab").sees("esc let go");
    player.press(&arrows).sees("19 moves").sees("Perfect!").sees("esc back");
}

#[test]
fn tab_goes_round_the_gaps_and_the_hold_follows_slides_undo_and_restart() {
    let mut player = Player::new();
    player.on_board(ROOMY).press("tab down").sees("No tile can slide down into the gap");
    let steps = ["tab tab left", "up", "u right", "r tab tab tab tab left"];
    let rows = steps.map(|keys| player.press(keys).board()[..14].to_owned());
    assert_eq!(rows, ["Sx.x/.v../vxxx", "Sx.x/.vx./vx.x", "Sx.x/..v./vxxx", "Sx.x/.v../vxxx"]);
    player.press("esc").sees("esc back").press("left up").sees("Moves: 1");
}

#[test]
fn the_next_level_starts_the_way_that_the_last_slide_was_made() {
    let mut player = Player::new();
    on_level(&mut player, 3).sees("holds a gap").press("esc");
    on_level(&mut player, 1)
        .press("tab down")
        .sees("Solved")
        .press("u")
        .sees("let go")
        .press("down n");
    player.sees("Level 2").sees("let go").relaunch();
    on_level(&mut player, 3).sees("let go").misses("holds a gap").press("esc t enter esc");
    on_level(player.relaunch(), 4).sees("esc back");
}

#[test]
fn hints_and_the_mouse_work_while_a_gap_is_held() {
    let mut player = Player::new();
    player.on_board(ROOMY).press("tab enter").sees("Press an arrow").press("t enter t left");
    player.sees("Solved").on_board(LEVEL_ONE).sees("let go").drag(&[(3, 2)]).sees("Solved");
    player.on_board("SxE/xhx/xxx:rl").press("tab").sees("There is no free cell");
}

#[test]
fn the_route_is_a_hint_that_names_no_move_and_stays_until_it_is_hidden() {
    let mut player = Setup { theme: ThemeName::Mono, ..Setup::default() }.start();
    let dots = |player: &mut Player| player.text().matches('•').count();
    player.on_board(ROOMY).sees("g route").sees("t or g costs a star").press("g");
    player.sees("Hinted").sees("The ghost shows").misses("Slide").misses("to go");
    let shown = dots(&mut player);
    assert!(
        shown > 0 && dots(player.drag(&[(2, 3), (2, 4)])) == shown && dots(player.press("g")) == 0
    );
    player.relaunch().press("enter r").solve(&ROOMY.parse().unwrap()).sees("With a hint");
    assert_eq!(dots(player.press("r")), 0);
}

#[test]
fn a_redo_says_nothing_of_how_the_player_likes_to_slide() {
    let mut player = Player::new();
    player.on_board(ROOMY).press("tab up u esc y");
    assert_eq!(player.sees("Moves: 1").progress().steering, Steering::Gap);
}

#[test]
fn a_refused_key_ends_the_wait_for_a_hint() {
    let mut player = Player::new();
    player.begin(level(ROOMY.parse().unwrap())).rush("t u enter").sees("Moves: 0");
}
