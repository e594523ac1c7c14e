//! Seeing a cascade: as it pops, among the triggers, and in a sprint's review.

use popnroll::app::model::play::Mode;
use popnroll::app::runtime::terminal::encoder::changes;
use popnroll::push_pop::Rules;

use crate::player::{COMBO_LIST, Player, TRAPDOOR};

/// Pushing onto 6 and then 7 sets off six waves.
pub const AVALANCHE: &str = "233,321,031/21,021,2/00,.,2:01";
/// On [`COMBO_LIST`], it leaves two waves that a 5 on stack 0 sets off.
const BUILT: &str = "1 1 2 4 5 8 8 6 7";
/// A cross: 4 5 6 lies under a 1, which then waits for a third 1 on stack 5.
const CROSS: (&str, &str) = ("5 1 4 6 1", "4 4 1 7 3");

fn sprint(list: &str, keys: &str) -> Player {
    let mut player = Player::new();
    player.on_list_in(list, Mode::Sprint).press(keys);
    player
}

/// The digits after `list` are far apart, and are pushed onto each stack in turn.
fn reviewed(list: &str, keys: &str) -> Player {
    let mut player = sprint(&format!("{list} {}", "9 0 8 0 9 8 8 ".repeat(15)), keys);
    player.push_blindly().press("v");
    player
}

#[test]
fn open_stacks_give_no_room_to_what_classic_shows() {
    let mut player = sprint("1 2 3", "");
    player.sees("Next").misses("QUESTION").misses("Size").misses("-1");
    player.on_puzzle(TRAPDOOR).misses("QUESTION").misses("Size").misses("-1");
    player.on_list("1 2 3").sees("QUESTION: [1 2 3]").sees("Game").sees("Size").sees("-1");
}

#[test]
fn classic_is_second_in_its_menu_and_plays_a_random_list_unless_one_is_chosen() {
    Player::new().press("enter down enter").sees("Classic").sees("Random list").sees("QUESTION");
    Player::new().press("enter down").click("choose a list").click("q1 ").sees("[0 1 2]");
}

#[test]
fn each_wave_is_numbered_and_later_ones_throw_more_sparks() {
    let mut player = Player::animated();
    player.on_puzzle(AVALANCHE).press("6 7").wait(300);
    let sparks = [1, 2, 3, 4, 5, 6].map(|wave| {
        let text = player.sees(&format!("wave {wave}")).text();
        player.wait(433);
        text.matches(['•', '◆', '■']).count()
    });
    assert!(sparks[0] == 0 && sparks.windows(3).all(|it| it[0] < it[2]), "{sparks:?}");
}

#[test]
fn points_fly_to_the_score_and_a_press_brings_them_there_at_once() {
    let mut player = Player::animated();
    let start =
        player.on_list_in("1 2 3", Mode::Sprint).press("6 7 8").misses("wave 1").find(" +30  ");
    let on_the_way = player.wait(380).sees("Score: 0").find(" +30 ");
    assert!(on_the_way.x > start.x && on_the_way.y < start.y);
    player.press("left").sees("Score: 30");
}

#[test]
fn a_plain_pop_takes_few_bytes() {
    for mode in [Mode::Sprint, Mode::Classic(Rules::STANDARD)] {
        let mut player = Player::animated();
        let (mut shown, mut bytes) =
            (player.on_list_in("1 2 3", mode).press("0 1").shell.render(), 0);
        player.press("2");
        for _ in 0..40 {
            let frame = player.shell.render();
            bytes += changes(&shown, &frame).len();
            shown = frame;
            player.wait(16);
        }
        assert!(bytes < 7500, "{bytes} bytes in {}", mode.label());
    }
}

#[test]
fn the_triggers_are_free_in_a_sprint_and_open_on_the_best() {
    let mut player = sprint(COMBO_LIST, BUILT);
    player.click("shows triggers").sees("►5 on stack 0: 2 waves 60").sees("5: 2 waves, 60");
    player.sees("0 wave 1").sees("6 wave 2").sees("w2 2 2 2  same").misses("Your next digit");
    player.press("tab").misses("►5 on stack 0").sees("Your next digit is 5");
    player
        .click("5 on stack 0")
        .sees("►5 on stack 0")
        .press("enter")
        .sees("Score: 60")
        .sees("Triggers");
    player.press("esc").misses("Triggers").sees("Pushes: 10").misses("assisted");
    player.press("g").push_blindly().click("[ Back ]").sees("Quit");
}

#[test]
fn the_triggers_use_only_the_board() {
    let [one, other] = ["9 9 9", "1 0 7"].map(|rest| {
        let text = sprint(&format!("{} {rest}", CROSS.0), CROSS.1)
            .press("g")
            .sees("1 on stack 5: 2 waves 70")
            .text();
        text.lines().skip(6).take(16).collect::<String>()
    });
    assert_eq!(one, other);
}

#[test]
fn in_a_puzzle_the_triggers_are_a_hint_and_classic_has_none() {
    let mut player = Player::new();
    player.on_puzzle(TRAPDOOR).press("g").sees("count as a hint").press("esc").misses("Hinted");
    player.press("g left enter").sees("5 on stack 6: 2 waves 70").sees("Hinted");
    player
        .relaunch()
        .on_puzzle(TRAPDOOR)
        .press("g")
        .sees("5 on stack 6")
        .press("6")
        .sees("With a hint");
    player.press("r").misses("Triggers").misses("Hinted");
    player.on_list(COMBO_LIST).press(BUILT).press("g").sees("shows no triggers").misses("2 waves");
}

#[test]
fn a_review_draws_the_cascade_that_was_missed_and_a_retry_accepts_it() {
    let mut player = reviewed(&format!("{} 1", CROSS.0), &format!("{} 0", CROSS.1));
    player.press("home right right right right right").sees("Next: 1 9 0");
    player
        .sees("You missed 2 waves for 70.")
        .sees("Push 1 on stack 5.")
        .sees("You pushed 1 on stack 0.");
    player.sees("1 w2").sees("5 w1").press("enter 0").sees("That misses a cascade");
    player.press("u 5").sees("Right! No points in view are lost.");
}

#[test]
fn a_review_tells_of_the_cascade_that_was_built_and_then_broken() {
    let mut player = reviewed(CROSS.0, &format!("{} 4", CROSS.1));
    player.press("home right right right right right").sees("You had built 2 waves for 70.");
    player
        .sees("It waited for 1 on stack 5.")
        .sees("Your 9 on stack 4 broke it,")
        .sees("good for 30 at most.");
}

#[test]
fn the_coach_says_when_points_were_taken_too_soon() {
    let mut player = sprint("1 2 3", &"0 1 2 ".repeat(34));
    player.resize(160, 50).press("v").sees("Your 30 could have waited");
}
