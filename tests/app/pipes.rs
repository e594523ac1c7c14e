//! Roll the Ball: its controls, hints, stars and animation.

use crossterm::event::{MouseButton, MouseEventKind};
use popnroll::app::model::analysis::{Job, TimeLimit};
use popnroll::app::model::content::{LevelIndex, campaign};
use popnroll::app::model::progress::Change;
use popnroll::app::settings::ThemeName;
use popnroll::app::ui::screen::Launch;
use popnroll::app::ui::shell::RuntimeRequest;
use popnroll::pipes::Stars;
use ratatui::layout::Position;

use crate::player::{LEVEL_ONE, Player, ROOMY, Setup, THEMES, board_of, key_event, level};

fn stars(player: &Player) -> Stars {
    player.progress().solves[&LEVEL_ONE.parse().unwrap()].stars()
}

#[test]
fn a_held_tile_slides_with_an_arrow_and_takes_the_cursor_along() {
    let mut player = Player::new();
    player.on_board(ROOMY).press("down right").sees("→ move").press("space").sees("→ slide");
    player
        .press("down")
        .sees("Another tile is in the way")
        .press("left")
        .sees("Moves: 1")
        .sees("→ move");
    assert_eq!(player.board(), "Sx.x/.v../vxxx/lhHE:dl");
    player.press("shift-left").sees("Solved");
}

#[test]
fn escape_puts_a_tile_down_before_it_leaves() {
    Player::new()
        .on_board(LEVEL_ONE)
        .press("space")
        .sees("put down")
        .press("esc")
        .sees("Moves: 0")
        .press("esc")
        .sees("Quit");
}

#[test]
fn a_click_slides_a_tile_with_one_way_and_picks_up_one_with_several() {
    let mut player = Player::new();
    player.on_board(ROOMY).drag(&[(2, 3)]).sees("Moves: 0").sees("put down").drag(&[(2, 4)]);
    assert_eq!(player.board(), "Sx.x/...v/vxxx/lhHE:dl");
    player.drag(&[(3, 1)]);
    assert_eq!(player.board(), "Sx.x/v..v/.xxx/lhHE:dl");
}

#[test]
fn refusals_say_why() {
    let mut player = Player::new();
    player.on_board(LEVEL_ONE).drag(&[(4, 3)]).sees("That pipe is bolted down");
    player
        .drag(&[(1, 1)])
        .sees("The starter cannot move")
        .drag(&[(1, 4)])
        .sees("no free cell beside it");
    player.press("u").sees("Nothing to undo").sees("Moves: 0");
}

#[test]
fn a_drag_makes_one_move_for_each_free_cell_on_its_way() {
    let mut player = Player::new();
    player.on_board(ROOMY).drag(&[(2, 3), (2, 4), (2, 2)]).sees("Moves: 3");
    assert_eq!(player.board(), "Sx.x/.v../vxxx/lhHE:dl");
}

#[test]
fn a_drag_that_jumps_or_ends_elsewhere_moves_nothing_more() {
    let mut player = Player::new();
    player.on_board(ROOMY).drag(&[(1, 2), (2, 1)]).drag(&[(2, 3), (3, 3)]).drag(&[
        (3, 1),
        (3, 2),
        (3, 1),
    ]);
    let from = player.cell((2, 3));
    player.stroke(&[from, Position::new(500, 500)]).sees("Moves: 0");
    player.drag(&[(2, 3), (2, 2), (1, 3)]).sees("Moves: 1");
}

#[test]
fn a_drag_ends_when_it_solves_the_board() {
    Player::new().on_board(ROOMY).drag(&[(2, 3), (2, 1), (2, 2)]).sees("Solved").sees("Moves: 2");
}

#[test]
fn a_resize_ends_a_drag() {
    let mut player = Player::new();
    let from = player.on_board(ROOMY).cell((2, 3));
    let to =
        player.mouse(MouseEventKind::Down(MouseButton::Left), from).resize(120, 40).cell((2, 2));
    player
        .mouse(MouseEventKind::Drag(MouseButton::Left), to)
        .mouse(MouseEventKind::Up(MouseButton::Left), to)
        .sees("Moves: 0");
}

#[test]
fn every_cell_can_be_hit_in_every_theme_and_size() {
    for (theme, size) in THEMES
        .into_iter()
        .flat_map(|theme| [(60, 18), (80, 24), (161, 49)].map(|size| (theme, size)))
    {
        let mut player = Setup { size, theme, ..Setup::default() }.start();
        player
            .on_board(LEVEL_ONE)
            .drag(&[(4, 4)])
            .sees("The end cannot move")
            .drag(&[(3, 2), (4, 2)])
            .sees("Solved");
    }
}

#[test]
fn undo_takes_a_move_off_and_brings_a_restarted_game_back() {
    let mut player = Player::new();
    player
        .on_board(ROOMY)
        .drag(&[(2, 3), (2, 4), (2, 3)])
        .press("u")
        .sees("Moves: 1")
        .press("y")
        .sees("Moves: 2");
    player.press("r").sees("Moves: 0").press("u").sees("Moves: 2");
}

#[test]
fn a_press_finishes_a_glide_and_is_then_applied() {
    Player::animated().on_board(ROOMY).press("down right shift-right shift-left").sees("Moves: 2");
}

#[test]
fn a_press_that_skips_the_roll_does_nothing_else_but_quit() {
    let mut player = Player::animated();
    let place = player.press("down enter enter enter").wait(300).misses("Solved").cell((1, 1));
    player
        .mouse(MouseEventKind::Moved, place)
        .mouse(MouseEventKind::Up(MouseButton::Left), place)
        .misses("Solved");
    player.press("enter").sees("Solved").sees("Level 1 of").press("enter").sees("Level 2 of");

    let mut player = Player::animated();
    player.on_board(LEVEL_ONE).press("enter q");
    assert_eq!(player.runtime_request, Some(RuntimeRequest::Quit(None)));
}

#[test]
fn nothing_changes_by_itself_once_an_animation_is_over() {
    let mut player = Player::animated();
    assert!(player.on_board(LEVEL_ONE).press("enter").shell.pending().redraw_in.is_some());
    assert_eq!(player.wait(2000).sees("Solved").shell.pending().redraw_in, None);
}

#[test]
fn a_hint_costs_the_third_star_until_that_solve_ends() {
    let mut player = Player::new();
    player.on_board(LEVEL_ONE).press("t").sees("Slide [3,2] down.").sees("1 move to go.");
    player.press("down left shift-right u r").relaunch().press("enter").sees("Hinted");
    player.drag(&[(3, 2)]).sees("With a hint").press("u y");
    assert_eq!(stars(&player), Stars::Two);
    player.press("r u").sees("Nothing to undo").drag(&[(3, 2)]).sees("Perfect!");
    assert_eq!(stars(&player), Stars::Three);
}

#[test]
fn par_is_unknown_until_proven_and_its_search_stops_on_leaving() {
    let (mut player, board) = (Player::new(), ROOMY.parse().unwrap());
    player.begin(level(board));
    assert_eq!(player.sees("Par: ?").shell.pending().jobs, [Job::Solve(board, TimeLimit::Full)]);
    assert_eq!(player.send(&key_event("esc")).shell.pending().jobs, []);
}

#[test]
fn a_par_that_comes_after_the_solve_still_gives_its_stars() {
    let mut player = Player::new();
    player.begin(level(LEVEL_ONE.parse().unwrap()));
    player.send(&key_event("enter")).sees("Par is not proven yet").work().relaunch();
    assert_eq!(stars(&player), Stars::Three);
}

#[test]
fn enter_after_a_hint_plays_it_however_soon_it_comes() {
    for (index, board) in campaign::levels().starts().take(12) {
        for follow in [Player::press, Player::rush] {
            let (mut player, par) =
                (Player::new(), campaign::levels().levels[index.0].par.unwrap());
            player.open(level(*board_of(board)));
            for _ in 0..par.number() {
                follow(player.misses("Solved"), "t enter");
            }
            player.sees("Solved").wait(50).press("enter").sees("Solved");
        }
    }
}

#[test]
fn watching_a_shortest_solution_changes_no_record() {
    let mut player = Player::new();
    player.on_board(ROOMY).press("w").sees("Solve the level first");
    player
        .drag(&[(2, 3), (2, 4), (2, 1)])
        .sees("There is a shorter way")
        .save()
        .press("w")
        .sees("Move: 0 of 2");
    player.wait(600).wait(600).sees("Move: 2 of 2").press("esc").sees("Best: 4");
    assert!(matches!(player.shell.take_changes()[..], [Change::AnswerSeen(_)]));
}

#[test]
fn the_whole_campaign_can_be_played_at_par_in_order() {
    let (mut player, campaign) = (Player::new(), campaign::levels());
    player.launch(Launch::InPack(campaign.clone(), LevelIndex(0)));
    for (index, board) in campaign.starts() {
        player.sees(&format!("Level {index} of 100")).solve(board_of(board)).sees("★★★");
        if index.0 == 99 {
            player.sees("Every level is solved!");
        }
        player.look().press("enter");
    }
    player.press("down").sees("100 of 100 solved").sees("300 of 300");
}

#[test]
fn the_key_bar_keeps_the_hint_and_undo_in_the_smallest_terminal() {
    let mut player = Player::new();
    player.on_board(ROOMY).resize(60, 18).press("t enter").sees("t hint").sees("u undo");
}

#[test]
fn the_first_level_says_that_enter_slides() {
    Player::new()
        .press("down enter enter")
        .sees("enter slides the tile")
        .resize(60, 18)
        .sees("enter slide ");
}

#[test]
fn two_arrows_into_one_cell_both_show_and_a_gem_leaves_a_trace() {
    let mut player = Setup { theme: ThemeName::Mono, ..Setup::default() }.start();
    player.on_board("Sxxx/%vhxx/v.xx/l.HE:dl").misses("◊");
    player.drag(&[(3, 3), (3, 2), (3, 3)]).drag(&[(2, 2), (3, 2), (4, 2)]).sees("◊").misses("◆");
    let (played, better) = (player.press("v").find("◄"), player.find("▼"));
    assert!(played.x > better.x && played.y > better.y);
}
