//! The review of a finished game, and retries from it.

use crossterm::event::{MouseButton, MouseEventKind};
use popnroll::app::model::analysis::{JobOutput, JobResult};
use popnroll::app::model::play::Mode;
use popnroll::app::model::progress::Progress;
use popnroll::app::save::format;
use popnroll::app::text::joined;
use popnroll::pipes::solver::{Budget, solve};
use popnroll::push_pop::{Questions, coach};
use ratatui::layout::Position;

use crate::player::{LEVEL_ONE, Player, ROOMY, Setup, TRAPDOOR, key_event};

/// Only 7 and then 4 clears it.
const LOOK_AHEAD: &str = ".,2,./.,.,./.,.,.:43";

/// All but the note that an answer was seen.
fn saved(player: &Player) -> String {
    format::write(&Progress { answers_seen: [].into(), ..player.progress().clone() }).unwrap()
}

#[test]
fn each_move_that_did_not_shorten_the_way_is_marked_with_its_cost_and_a_better_one() {
    let mut player = Player::new();
    player.stray().press("v").sees("1 mistake cost 2 moves.").sees("Move 1 of 4   2 moves to go");
    player.sees("That cost 2 moves.").sees("1. [2,3] right   +2 [2,3] left");
    for (turn, to_go) in [(2, "3 moves"), (3, "2 moves"), (4, "1 move")] {
        player
            .press("right")
            .sees(&format!("Move {turn} of 4   {to_go} to go"))
            .sees("No move was better");
    }
    player.press("right right").sees("The end").press("enter").sees("step back first");
    player.press("up").sees("Move 1 of").press("up").sees("no previous mistake");
    player.press("end").sees("The end").press("home").sees("Move 1 of").press("esc").sees("Solved");
}

#[test]
fn a_move_that_changes_nothing_costs_one_and_undone_moves_cost_nothing() {
    let mut player = Player::new();
    player.on_board(ROOMY).drag(&[(1, 4), (1, 3)]).drag(&[(2, 3), (2, 4)]).press("u");
    player
        .drag(&[(2, 3), (2, 2), (2, 1)])
        .press("v")
        .sees("Move 1 of 3")
        .sees("1 mistake cost 1 move.");
    Player::new().on_board(LEVEL_ONE).press("enter v").sees("A perfect game.");
}

#[test]
fn the_graph_can_be_clicked_and_scrubbed() {
    let mut player = Player::new();
    let axis = player.stray().look().click("Review").find("▲");
    let bar = |turn: u16| Position::new(axis.x + 10 * turn, axis.y - 1);
    player.stroke(&[bar(2)]).sees("Move 3 of 4");
    player.mouse(MouseEventKind::Down(MouseButton::Left), bar(1)).sees("Move 2 of 4");
    player.mouse(MouseEventKind::Drag(MouseButton::Left), Position::new(79, 3)).sees("The end");
    player.stroke(&[Position::new(50, 1), bar(1)]).sees("The end");
    player.click("[2,3] right").sees("Move 1 of 4");
}

#[test]
fn it_opens_before_any_search_and_says_what_the_solver_cannot_decide() {
    let mut player = Player::new();
    player.stray().send(&key_event("v")).sees("Move 1 of 4").sees("Reviewing…");
    let gave_up = solve(&ROOMY.parse().unwrap(), &Budget::default().with_nodes(0));
    while let Some(job) = player.shell.pending().jobs.pop() {
        let output = JobOutput::Verdict(gave_up.clone());
        player.shell.receive(JobResult { job, output });
    }
    player
        .sees("could not decide")
        .sees("The solver left 2 moves undecided.")
        .sees("?")
        .misses("perfect");
}

#[test]
fn a_retry_judges_each_move_and_touches_no_record() {
    let mut player = Player::new();
    let before = saved(player.stray());
    player.press("v enter").sees("Nothing is recorded").sees("Here you played [2,3] right");
    player.drag(&[(2, 3), (1, 3)]).sees("That cost 2 moves. u takes it back.");
    player.press("u").drag(&[(2, 3), (2, 2)]).sees("Right!").press("r").sees("Moves: 0");
    player
        .press("tab t enter t enter")
        .sees("Solved")
        .misses("Share")
        .look()
        .press("s")
        .sees("no result to share");
    player.press("enter").sees("Review").press("right enter").sees("Moves: 1");
    assert_eq!(saved(&player), before);
}

#[test]
fn any_move_as_good_as_the_best_is_right() {
    // The pipe can go down and then left, or left and then down.
    for way in [(3, 3), (2, 2)] {
        let mut player = Player::new();
        player.on_board("Sxxx/v.hx/v..x/l.HE:dl").drag(&[(2, 3), (3, 3), (3, 2), (4, 2)]);
        player.press("v enter").drag(&[(2, 3), way]).sees("Right!");
    }
    for stack in ["0", "6"] {
        let mut player = Player::new();
        player
            .on_puzzle("5,6,786/.,.,7/5,6,76:87")
            .press("8 5 v enter")
            .press(stack)
            .sees("Right!");
    }
}

#[test]
fn a_puzzle_marks_the_first_push_that_lost_the_best_clearing() {
    let mut player = Player::new();
    player.on_puzzle(LOOK_AHEAD).press("0 8").look().press("v").sees("counts as a hint");
    player.press("esc").misses("Hinted").press("v left enter");
    player.sees("After push 1, the best clearing was out of reach.").sees("Best in reach: 30");
    player.press("right").sees("No clearing is in reach").sees("too late");
    player.press("left enter 7").sees("Right!").press("4").sees("Cleared");
    assert!(player.progress().solves.is_empty());
    player.relaunch().on_puzzle(LOOK_AHEAD).sees("Hinted");
}

#[test]
fn a_lesser_clearing_costs_its_points() {
    let mut player = Player::new();
    player.on_puzzle(".,.,35/2,34,4/5,.,.:34").press("6 4").sees("120 points").press("v");
    player.sees("Best in reach: 180").sees("That cost 60 points.").sees("Better: stack 0");
    player.press("right").sees("Best in reach: 120").sees("No push was better");
    player
        .on_puzzle(TRAPDOOR)
        .press("6 v")
        .sees("A perfect game.")
        .press("w")
        .sees("A best clearing");
}

#[test]
fn a_sprint_marks_the_cascades_that_were_let_go_and_then_three_pushes_by_estimate() {
    let mut player = Player::new();
    player.on_list_in(&Questions::random(5).to_string(), Mode::Sprint).push_blindly();
    let before = saved(&player);
    let text = player.resize(160, 50).press("v").sees("You missed").text();
    assert_eq!(text.matches(" ~").count(), 3);
    assert!(text.rfind(". missed") < text.find(". coach"), "{text}");
    player
        .resize(80, 24)
        .press(&"down ".repeat(9))
        .sees("no further mistake")
        .sees("Estimated cost");
    player.sees("Coach: ").sees(" on stacks ").misses("at push").misses("ends on");
    player.press("enter t enter").sees("Right! As good as the coach's push.");
    player.press("n").sees("This is a retry").push_blindly().sees("A retry is not recorded");
    player.press("enter w").sees("The coach plays").press("esc p").sees("Replay of list.txt");
    assert_eq!(saved(&player), before);
}

#[test]
fn the_coach_estimates_no_loss_in_its_own_sprint() {
    let (mut player, list) = (Player::new(), Questions::random(5));
    let pushes = coach::play(Mode::Sprint.start(list.clone())).map(|push| push.position());
    player.on_list_in(&list.to_string(), Mode::Sprint).press(&joined(pushes, " "));
    player.resize(160, 50).press("v").sees("of 100").misses("Reviewing").misses("~");
}

#[test]
fn classic_games_are_reviewed_under_their_own_rules() {
    let mut player =
        Setup { config: "push_pop = { size = 4, depth = 1 }", ..Setup::default() }.start();
    player
        .on_list("0 2 4 6 8 1 5")
        .press(&"enter right enter right enter right enter left left left down ".repeat(4)[..]);
    player
        .sees("Game over")
        .press("v")
        .sees("Review")
        .press("end left")
        .sees("Push 16 of 16")
        .sees("stack 15");
}

#[test]
fn there_is_no_review_before_the_end() {
    let mut player = Player::new();
    player.on_board(ROOMY).press("v").sees("Solve the level first");
    player.on_puzzle(LOOK_AHEAD).press("0 v").sees("Play out the hand first");
    player.on_list("1 2 3").press("0 v").sees("Finish the game first");
    player.on_board("SE./.../...:rl").press("v").sees("No move was made");
}
