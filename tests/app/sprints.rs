//! Open stacks in a sprint, the race for a medal, celebrations, and watching the coach.

use popnroll::app::model::content::lists;
use popnroll::app::model::play::Mode;
use popnroll::app::text::joined;
use popnroll::push_pop::{Push, Questions, coach};

use crate::player::{COMBO_KEYS, COMBO_LIST, Player};

const CONFETTI: char = '◆';

fn coach_pushes(questions: &Questions) -> Vec<Push> {
    coach::play(Mode::Sprint.start(questions.clone())).collect()
}

#[test]
fn only_classic_hides_what_is_buried() {
    let mut player = Player::new();
    player.resize(40, 12).on_list_in("7 4 9 6", Mode::Sprint).press("0 0 0").sees(" 9   47··");
    player.press("left").sees("(6)  947·");
    player
        .resize(60, 18)
        .on_list("7 4 9 6")
        .press("0 0 0")
        .sees("QUESTION: [6 7 4]")
        .misses("47")
        .misses("(6)");
    player.resize(80, 24).press("w").misses("would pop").misses("on stacks");
}

#[test]
fn every_mode_says_what_to_do_and_marks_a_full_stack_on_its_card() {
    for (width, height, mark) in [(80, 24, "full"), (60, 18, "!")] {
        for mode in [Mode::Sprint, Mode::Classic(Player::new().shell.context().config.rules)] {
            let mut player = Player::new();
            player.resize(width, height).on_list_in("1 3 5", mode).sees("Type 0-8");
            let mark = if mode.is_sprint() { "full" } else { mark };
            let mark = player.press("0 0 0 0 0").find(mark);
            assert!(mark.x < 12, "{}", player.text());
        }
    }
}

#[test]
fn a_sprint_shows_the_next_medal_and_the_pace_and_celebrates_each_medal() {
    let mut player = Player::animated();
    player.on_list_in("1 2 3", Mode::Sprint);
    let pushes = coach_pushes(&"1 2 3".parse().unwrap());
    let points = |pushes: &[Push]| pushes.iter().map(|push| push.points().get()).sum::<u64>();
    let total = points(&pushes);
    player
        .sees(&format!("● Bronze at {}", (total * 20).div_ceil(1000) * 10))
        .sees("Coach: 0  even");
    let mut won = Vec::new();
    for (index, push) in pushes.iter().enumerate().take(99) {
        let text = player.press(&push.position().to_string()).wait(2700).text();
        player.sees(&format!("Coach: {}  even", points(&pushes[..=index])));
        won.extend(
            text.lines().find(|line| line.contains("medal won!")).map(|it| it.trim().to_owned()),
        );
    }
    assert_eq!(won, ["● Bronze medal won!", "◆ Silver medal won!", "★ Gold medal won!"]);
    player.press(&pushes[99].position().to_string()).wait(9000).sees("★ Gold medal");

    let mut player = Player::new();
    player.on_list_in("1 2 3", Mode::Sprint).press("0 1 2");
    player.sees(&format!("Coach: {0}  {1} ahead", points(&pushes[..3]), 30 - points(&pushes[..3])));
}

#[test]
fn a_small_terminal_keeps_the_race_beside_a_message_and_help_names_its_cost() {
    let mut player = Player::new();
    player.resize(60, 18).on_list_in("1 3 5", Mode::Sprint).sees("hint (costs rank)");
    player.press("0 0 0 0 0 0").sees("is full").sees("Bronze at").sees("Coach").sees("5 of 100");
    player.press("u").sees("t hint  ");
}

#[test]
fn a_long_combo_is_counted_and_celebrated_and_a_press_ends_that() {
    let code = "233,321,031/21,021,2/00,.,2:01";
    let mut player = Player::animated();
    player.on_puzzle(code).press("6 7").wait(2200).sees("Avalanche!").wait(300);
    assert!(player.text().contains(CONFETTI) && player.shell.pending().redraw_in.is_some());
    player.press("space").misses(&CONFETTI.to_string());
    assert_eq!(player.shell.pending().redraw_in, None);

    player.on_list(COMBO_LIST).press(COMBO_KEYS).wait(1000).misses(&CONFETTI.to_string());
    Player::new().on_puzzle(code).press("6 7").wait(300).misses(&CONFETTI.to_string());
}

#[test]
fn the_coach_lights_the_line_that_it_speaks_of() {
    let mut player = Player::new();
    player.on_list("3 4 5").press("0 1 t").sees("Coach: stack");
    assert_eq!(player.text().matches(" line").count(), 3, "{}", player.text());
}

#[test]
fn watching_pauses_steps_back_and_changes_speed() {
    let mut player = Player::new();
    player.press("enter down down enter up enter down enter").sees("Pushes: 0 of 100");
    player
        .wait(800)
        .sees("Pushes: 1 of")
        .press("+ +")
        .sees("speed ×4")
        .wait(200)
        .sees("Pushes: 2 of");
    let before = player.press("enter").sees("(paused)").wait(5000).sees("Pushes: 2 of").text();
    assert_eq!(player.press("right right right left left left").text(), before);
    player.press("- - - enter").sees("speed ×0.5").wait(1599).sees("Pushes: 2 of");
    player.wait(1).sees("Pushes: 3 of");

    let questions = lists::FIRST.questions().unwrap();
    let total: u64 = coach_pushes(&questions).iter().map(|push| push.points().get()).sum();
    player.press(&joined(["right"; 100], " ")).sees(&format!("finished with {total} points"));
    player.press("enter").sees("Pushes: 0 of");
}
