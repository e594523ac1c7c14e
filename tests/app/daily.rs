//! The daily puzzles and free play.

use std::fs;

use jiff::civil::date;
use popnroll::app::model::play::{AnySession, Daily, Mode, Part, QuestionList};
use popnroll::app::text::joined;
use popnroll::pipes::Board;
use popnroll::push_pop::coach;

use crate::player::{Player, ROOMY, Setup};

pub fn shown_board(player: &mut Player) -> Board {
    let text = player.press("c").text();
    player.press("esc");
    text.split([' ', '│']).find_map(|word| word.parse().ok()).unwrap()
}

fn solve_daily_level(player: &mut Player) {
    let board = shown_board(player.on_daily(Part::Level));
    player.solve(&board).sees("Perfect!").press("esc");
}

fn open_daily_sprint(player: &mut Player) -> &mut Player {
    player.on_daily(Part::Sprint)
}

#[test]
fn the_puzzles_of_a_date_are_pinned_whatever_the_config() {
    let dates = [date(2026, 12, 25), date(2027, 1, 4), date(2028, 2, 29)];
    let puzzles = dates.map(|today| {
        let mut player =
            Setup { today, config: "push_pop = { size = 5, preview = 1 }", ..Setup::default() }
                .start();
        let digits = QuestionList::daily(Daily::on_time(today)).questions.digits()[..12].to_vec();
        open_daily_sprint(&mut player)
            .resize(60, 18)
            .sees(&format!("Next ► {}", joined(&digits[..3], " ")))
            .sees("0-8 push")
            .resize(80, 24);
        format!("{} {}", joined(digits, ""), shown_board(player.on_daily(Part::Level)))
    });
    let pinned = [
        "941484764241 rhhE/lQxj/Rhl./h.lS:ll",
        "463439184339 ..rx/qxxx/VExh/lHSx:lu",
        "295452257253 .qxq/rHvx/vSVj/E..l:du",
    ];
    assert_eq!(puzzles, pinned);
}

/// The keys of the coach's own sprint.
fn best_keys(player: &Player) -> Vec<String> {
    let questions = QuestionList::daily(Daily::on_time(player.setup.today)).questions;
    coach::play(Mode::Sprint.start(questions)).map(|push| push.position().to_string()).collect()
}

#[test]
fn the_first_try_counts() {
    let mut player = Player::new();
    let (today, well) = (player.setup.today, best_keys(&player).join(" "));
    let badly = "0 1 2 3 4 5 6 7 8 ".repeat(30);
    open_daily_sprint(&mut player).press(&badly).sees("This is your daily result");
    let first = player.progress().days.0[&today].sprint.clone();
    player.press("n").press(&well).sees("Gold medal").sees("stands").relaunch();
    assert_eq!(player.progress().days.0[&today].sprint, first);
}

#[test]
fn no_way_back_to_the_start_sheds_the_mark_of_having_seen_the_digits() {
    let ways: [fn(&mut Player, &[String]) -> String; 7] = [
        |player, keys| player.press(&keys[..99].join(" t ")).press("r").text(),
        |player, _| player.press("4 r").text(),
        |player, _| player.press("t r n").text(),
        |player, _| player.press("w left enter esc r").text(),
        |player, keys| player.press("t").press(&keys.join(" ")).press("n").text(),
        |player, keys| {
            open_daily_sprint(player.press("t").press(&keys.join(" ")).relaunch()).press("n").text()
        },
        |player, _| {
            player.press("4 esc").on_list("1").press("4").relaunch();
            open_daily_sprint(player.press("right down x left enter")).text()
        },
    ];
    let keys = best_keys(&Player::new());
    for way in ways {
        let mut player = Player::new();
        let text = way(open_daily_sprint(&mut player), &keys);
        assert!(text.contains("Pushes: 0 of") && text.contains("(assisted)"), "{text}");
        player.press(&keys.join(" ")).sees("Assisted, so it does not count. Streak: 1 day");
    }
}

#[test]
fn hints_in_one_window_cannot_be_retyped_unassisted_in_another() {
    let keys = best_keys(&Player::new());
    for shared in [0, 1] {
        let mut one = Player::new();
        let mut other = open_daily_sprint(&mut one).press(&keys[..shared].join(" ")).save().twin();
        open_daily_sprint(&mut other);
        one.press("t").press(&keys[shared..].join(" ")).save();
        other.press(&keys[shared]).save().wait(0).sees("Another window has seen more");
        other.press(&keys[shared + 1..].join(" ")).sees("Assisted, so it does not count");
    }
}

#[test]
fn a_second_try_that_is_not_begun_leaves_no_saved_game() {
    let mut player = Player::new();
    let keys = best_keys(&player).join(" ");
    open_daily_sprint(&mut player).press(&keys).press("n esc").relaunch().misses("Continue");
}

#[test]
fn a_restart_on_a_random_list_can_be_taken_back_until_something_is_learnt_after_it() {
    for (keys, is_assisted) in [
        ("r", true),
        ("r u", false),
        ("r 0 1 u u u", true),
        ("r t u", true),
        ("n left enter", false),
    ] {
        let mut player = Player::new();
        player.press("enter down down enter enter 4").sees("Random list").press(keys);
        assert_eq!(player.text().contains("(assisted)"), is_assisted, "{keys}");
    }
}

#[test]
fn skipped_boards_take_no_room_and_nothing_else_is_dropped() {
    let mut player = Player::new();
    player.on_list("1 2 3").press("0 1 2 esc");
    player
        .press("down down enter down down down enter up up up enter enter enter enter")
        .sees("Free play 3x3 easy");
    player.press(&"t n ".repeat(60)).relaunch().press("right down enter").sees("SCORE: 30");
    assert_eq!(player.progress().games.len(), 2);
}

#[test]
fn a_free_board_that_was_only_studied_is_kept_until_it_is_skipped() {
    let levels = "down enter down down down enter up up up enter enter enter enter";
    for to_free_play in [levels, "enter up up enter up up up enter enter"] {
        let mut player = Player::new();
        let code = |player: &mut Player| {
            let text = player.press("c").text();
            player.press("esc");
            text.split_whitespace().find(|word| word.contains('/')).unwrap().to_owned()
        };
        let first = code(player.press(to_free_play).sees("Free play"));
        assert_eq!(code(player.relaunch().press("down").press(to_free_play)), first);
        assert_ne!(code(player.press("n")), first);
        assert_eq!(player.relaunch().progress().games.len(), 1);
    }
}

#[test]
fn the_streak_lasts_until_a_day_is_missed() {
    let mut player = Player::new();
    solve_daily_level(&mut player);
    player.setup.today = date(2027, 1, 5);
    player.relaunch().press("down down").sees("Streak: 1 day").sees("Level: to play");
    solve_daily_level(&mut player);
    player.sees("Daily: 2 days").sees("Level: ★★★").setup.today = date(2027, 1, 7);
    player.relaunch().press("down down").sees("Streak: 0 days");
}

#[test]
fn a_free_level_resumes_is_recorded_and_leads_to_another() {
    let mut player = Player::new();
    player
        .press("down enter down down down enter up up up enter enter enter enter")
        .sees("Free play 3x3 easy");
    let first = shown_board(&mut player);
    player
        .press("t esc enter")
        .sees("Resumed")
        .relaunch()
        .press("enter")
        .sees("Free play 3x3 easy");
    assert!(
        matches!(&*player.progress().games[0], AnySession::Level(level) if level.info.par.is_some())
    );
    player.solve(&first).look().press("enter").sees("Moves: 0");
    assert_ne!(shown_board(&mut player), first);
    player.on_records("Free play").sees("3x3  Easy              1        0");
}

#[test]
fn a_daily_that_was_begun_or_solved_keeps_its_board_whatever_the_generator_gives() {
    let mut player = Player::new();
    let generated = shown_board(player.on_daily(Part::Level));
    player.press("t enter").save();
    let file = player.folder().join("save.toml");
    let stored = fs::read_to_string(&file).unwrap();
    let steps = stored.lines().find(|line| line.starts_with("moves = ")).unwrap();
    let older = stored.replace(&generated.to_string(), ROOMY).replace(steps, "moves = \"23l\"");
    fs::write(file, older).unwrap();

    let mut player = player.twin();
    assert_eq!(shown_board(player.on_daily(Part::Level)).to_string(), ROOMY);
    player.drag(&[(2, 2), (2, 1)]).sees("Solved").relaunch();
    player.on_daily(Part::Level).sees("Solved").sees("2 moves");
}
