//! Puzzles: play, stars, hints, saving, and the ways in.

use crossterm::event::{MouseButton, MouseEventKind};
use jiff::civil::date;
use popnroll::app::model::content::LevelIndex;
use popnroll::app::model::content::campaign::puzzles;
use popnroll::app::model::play::Part;
use popnroll::app::model::progress::Solve;
use popnroll::app::text::joined;
use popnroll::app::ui::screen::Launch;
use popnroll::app::ui::shell::RuntimeRequest;
use popnroll::push_pop::Score;
use popnroll::push_pop::puzzle::solver::{Budget, solve};
use popnroll::push_pop::puzzle::{Puzzle, Stars};
use ratatui::layout::Offset;

use crate::player::{Player, Setup, TRAPDOOR};

/// Its clearings score from 170 to 410.
pub const CHOICES: &str = "735,74,72/.,33,./45,.,72:75574";

pub fn shown_puzzle(player: &mut Player) -> Puzzle {
    let text = player.press("c").text();
    player.press("esc");
    text.split([' ', '│']).find_map(|word| word.parse().ok()).unwrap()
}

fn best_keys(puzzle: &Puzzle) -> String {
    joined(solve(puzzle, &Budget::default()).clearing().unwrap().positions(), " ")
}

fn clear(player: &mut Player) -> &mut Player {
    let keys = best_keys(&shown_puzzle(player));
    player.press(&keys).look()
}

fn stars(player: &Player, code: &str) -> Option<Stars> {
    player.progress().solves.get(&code.parse().unwrap()).map(Solve::stars)
}

#[test]
fn the_cursor_shows_the_first_wave_and_no_more() {
    let mut player = Player::new();
    player.on_puzzle(TRAPDOOR).press("up down").sees("No pop on stack 4").press("down left");
    player.sees("Stack 6 would pop").sees("5 5 5  same").misses("3 2 1");
    player.sees(" 2 pop").sees(" 4 pop").sees(" 6 pop").misses("wave");
    player.press("enter").sees("3 2 1  run").sees("70 points").sees("Perfect!");
}

#[test]
fn a_right_click_shows_what_would_pop_and_pushes_nothing() {
    let mut player = Player::new();
    let corner = player.on_puzzle(TRAPDOOR).find("Next") + Offset::new(4, 17);
    player.mouse(MouseEventKind::Down(MouseButton::Right), corner).sees("Stack 6 would pop");
    assert!(player.progress().games.is_empty());
}

#[test]
fn stars_follow_the_share_of_the_best_score_and_the_best_is_kept() {
    let mut player = Player::new();
    player.on_puzzle(CHOICES).sees("★★★ for 410").sees("★★☆ for 210");
    for (keys, earned) in
        [("5 3 2 2 0", Stars::One), ("2 2 3 5 0", Stars::Two), ("6 2 3 7 0", Stars::Three)]
    {
        player.press(keys).sees("Cleared").press("r");
        assert_eq!(stars(player.relaunch().on_puzzle(CHOICES), CHOICES), Some(earned));
    }
    player.press("5 3 2 2 0").sees("★☆☆").sees("Another clearing scores more");
    assert_eq!(stars(&player, CHOICES), Some(Stars::Three));
}

#[test]
fn a_spent_hand_offers_undo_and_restart_which_cost_nothing() {
    let mut player = Player::new();
    player.on_puzzle(TRAPDOOR).press("0").sees("No pushes left").sees("6 digits left");
    player.press("1").sees("No pushes are left").look().click("Undo").sees("with 1 digit");
    player.press("8").look().click("Restart").press("6").sees("Perfect!");
}

#[test]
fn hints_lead_back_and_then_on_to_the_best_score_for_two_stars() {
    let mut player = Player::new();
    player.on_puzzle(CHOICES).sees("hint (costs ★)").press("2 2 t").sees("Take back 2 pushes");
    player
        .misses("costs")
        .sees("Hinted")
        .press("u")
        .sees("Take back 1 push.")
        .press("u")
        .sees("Push onto stack");
    while !player.text().contains("Cleared") {
        player.rush("t enter");
    }
    player.sees("410 points").sees("With a hint");
    assert_eq!(stars(&player, CHOICES), Some(Stars::Two));
    player.press("r u").sees("Nothing to undo").press("6 2 3 7 0");
    assert_eq!(stars(&player, CHOICES), Some(Stars::Three));
}

#[test]
fn an_unsolvable_puzzle_says_so_and_gives_no_hint() {
    let mut player = Player::new();
    player.on_puzzle("1,.,./.,.,./.,.,.:5").sees("Unsolvable").press("t").misses("Hint");
    assert!(player.progress().games.is_empty());
}

#[test]
fn a_puzzle_resumes_with_its_pushes_its_redo_and_its_mark() {
    let mut player = Player::new();
    player.on_puzzle(CHOICES).press("t enter 0 u").relaunch().sees("Continue").press("enter");
    player.sees("Resumed").sees("Hinted").sees("more digit").sees("y redo").press("u u");
    player.sees("Nothing to undo");
}

#[test]
fn a_best_clearing_can_be_watched_only_after_a_clearing() {
    let mut player = Player::new();
    player.on_puzzle(CHOICES).press("w").sees("Clear the board first");
    player
        .press("5 3 2 2 0 w")
        .sees("A best clearing")
        .press(&"right ".repeat(6))
        .sees("Score: 410");
    assert_eq!(stars(player.press("esc"), CHOICES), Some(Stars::One));
}

#[test]
fn the_campaign_is_played_through_with_a_trophy_for_each_chapter() {
    let mut player = Player::new();
    player.press("enter enter");
    for number in 1..=70 {
        let text = clear(player.sees(&format!("Puzzle {number} of 70"))).text();
        assert_eq!(text.contains("Chapter complete!"), number % 10 == 0 && number < 70);
        assert_eq!(text.contains("Campaign complete!"), number == 70);
        player.press("enter");
    }
    player.sees("70 of 70 solved   ★ 210").relaunch().on_campaign_records().press("down down");
    player.sees("★ 210 of 210").launch(Launch::InPack(puzzles(), LevelIndex(59)));
    clear(&mut player).sees("Perfect!").misses("complete!");
}

#[test]
fn every_tip_and_title_is_shown_whole() {
    let pack = puzzles();
    for (index, level) in pack.levels.iter().enumerate() {
        let idea = pack.chapter(LevelIndex(index)).unwrap().idea.as_ref();
        let tip = level.tip.as_ref().or(idea).unwrap().to_string();
        for size in [(80, 24), (60, 18)] {
            let mut player = Setup { size, ..Setup::default() }.start();
            player.launch(Launch::InPack(puzzles(), LevelIndex(index)));
            player.sees(&level.title.as_ref().unwrap().to_string()).sees("★★★ for");
            tip.split(' ').for_each(|word| _ = player.sees(word));
        }
    }
}

#[test]
fn each_chapter_opens_by_itself() {
    let mut player = Player::new();
    player
        .press("enter down down down down enter down right enter")
        .sees("Puzzle 12 is locked; solve puzzle 11");
    clear(player.press("left enter")).press("esc enter").sees("Puzzle 12 of 70");
}

#[test]
fn a_free_puzzle_resumes_is_recorded_and_leads_to_another() {
    let mut player = Player::new();
    let first = shown_puzzle(
        player.press("enter up up enter up up up enter down enter").sees("Free play medium"),
    );
    assert_eq!(shown_puzzle(player.press("0 esc enter").sees("Resumed").press("r")), first);
    assert_ne!(shown_puzzle(clear(&mut player).press("enter")), first);
    player.on_records("Free play").sees("Puzzle, medium         1        1");
}

#[test]
fn the_puzzle_of_a_date_is_pinned_and_keeps_the_streak() {
    let dates = [date(2026, 12, 25), date(2027, 1, 4), date(2027, 1, 31), date(2028, 2, 29)];
    let codes = dates.map(|today| {
        let config = "push_pop = { size = 5, depth = 2 }";
        let mut player = Setup { config, today, ..Setup::default() }.start();
        let puzzle = shown_puzzle(player.on_daily(Part::Puzzle));
        clear(&mut player).relaunch().sees("Daily: 1 day").press("down down").sees("Puzzle: ★★★");
        puzzle.to_string()
    });
    assert_eq!(
        codes,
        [
            "0,.,./0,2,./2012,11,.:003",
            "58,57,./.,7,./.,5,.:665",
            "112,2,01/2,021,./3,.,.:0012",
            "22,34,5/.,325,./.,2,.:542"
        ]
    );
}

#[test]
fn the_keypad_numbers_the_stacks_everywhere_on_screen() {
    let mut player = Setup { config: "push_pop.keypad = true", ..Setup::default() }.start();
    player.on_puzzle(TRAPDOOR).sees("1-9 push").press("0").sees("There is no stack 0");
    player.press("t").sees("Push onto stack 1").press("1").sees("70 points");
    player.on_list("1 3 5").press("7 7 7 7 7 7").sees("Stack 7 is full").sees("Type 1-9");
    assert!(player.find("full").y < player.find("Game").y + 4, "7 is at the top");
}

#[test]
fn minus_one_quits_and_a_digit_bound_to_the_code_still_pushes() {
    let mut player = Setup { config: "keys.code = '6'", ..Setup::default() }.start();
    player.on_puzzle(TRAPDOOR).press("6").sees("Cleared").press("- 1");
    assert_eq!(player.runtime_request, Some(RuntimeRequest::Quit(Some(Score::new(70)))));
}

#[test]
fn a_label_cuts_into_no_digit_at_any_size() {
    let mut player = Player::new();
    player.press("enter enter").sees("would pop");
    for height in 24..=60 {
        let text = player.resize(height * 10 / 3, height).text();
        assert!(!text.contains("▄pop") && !text.contains("pop▄"), "{text}");
    }
}

#[test]
fn a_puzzle_that_is_not_cleared_does_not_open_the_next() {
    Player::new().press("enter enter n").sees("The next puzzle is not open yet");
}
