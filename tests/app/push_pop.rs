//! Push and Pop: its controls, the coach and sprints.

use popnroll::app::model::play::Mode;
use popnroll::app::model::progress::Medal;
use popnroll::app::ui::shell::RuntimeRequest;
use popnroll::push_pop::{Score, coach};
use ratatui::layout::Offset;

use crate::player::{COMBO_KEYS, COMBO_LIST, Player, Setup};

#[test]
fn a_combo_pops_wave_by_wave() {
    let mut player = Player::animated();
    player
        .on_list(COMBO_LIST)
        .press(COMBO_KEYS)
        .sees("SCORE: 0")
        .sees("5 4 3  run")
        .sees("wave 1")
        .misses("Combo");
    player.wait(450).sees("SCORE: 40").wait(50).sees("wave 2").sees("Combo ×2").sees("+60");
    assert_eq!(player.wait(500).sees("SCORE: 60").shell.pending().redraw_in, None);
}

#[test]
fn a_click_in_either_grid_pushes() {
    let mut player = Player::new();
    let (tops, sizes) = (player.on_list("1 2 3").find("Game"), player.find("Size"));
    for (label, across) in [(tops, 4), (sizes, 11), (tops, 24)] {
        player.stroke(&[label + Offset::new(across, 3)]);
    }
    player.sees("SCORE: 30");
}

#[test]
fn a_full_stack_refuses_and_uses_up_nothing() {
    Player::new()
        .on_list("0 2 4 6 8 1")
        .press("4 4 4 4 4 4")
        .sees("Stack 4 is full")
        .sees("QUESTION: [1 0 2]");
}

#[test]
fn minus_one_quits_with_the_score_and_any_other_key_only_cancels() {
    let mut player = Player::new();
    player.on_list("1 2 3").press("0 1 2 - q - 4 - esc").sees("QUESTION: [1 2 3]");
    assert_eq!(player.runtime_request, None);
    assert_eq!(
        player.press("- 1").runtime_request,
        Some(RuntimeRequest::Quit(Some(Score::new(30))))
    );
}

#[test]
fn digits_do_not_push_on_larger_boards() {
    let mut player = Setup { config: "push_pop.size = 4", ..Setup::default() }.start();
    player
        .on_list("7")
        .press("1")
        .sees("use the arrows")
        .press(&"enter right ".repeat(4))
        .sees("SCORE: 10");
}

#[test]
fn the_press_that_skips_the_last_pop_leaves_the_result_up() {
    let mut player = Player::animated();
    player
        .on_list_in("5", Mode::Sprint)
        .press("8")
        .press(&"0 1 2 ".repeat(33))
        .misses("Sprint over");
    player.press("enter").sees("Sprint over").look().press("enter").sees("Pushes: 0 of 100");
}

/// One push from the end of a sprint on a random list, with room under the cursor.
fn almost_over(player: &mut Player) -> &mut Player {
    player.press("enter down down enter enter").sees("Random list");
    player.press(&"t enter ".repeat(99)).press("t").sees("Pushes: 99 of")
}

#[test]
fn a_double_press_leaves_the_result_up_and_a_finished_game_can_be_reached_again() {
    let mut player = Player::new();
    almost_over(&mut player).press("enter").wait(50).press("enter").click("New game");
    let result = player.sees("Sprint over").text();
    player.look().press("enter").sees("Pushes: 0 of").press("u");
    assert_eq!(player.text(), result);
    player.press("n 4").relaunch().press("down down down down right").press("enter");
    assert_eq!(player.text(), result);
    assert_eq!((player.progress().games.len(), player.progress().tables[0].entries.len()), (1, 1));
}

#[test]
fn a_double_press_is_harmless_after_a_hinted_last_push_and_on_an_old_result() {
    let mut player = Player::new();
    almost_over(&mut player).rush("t enter").wait(50).press("enter").sees("Sprint over");
    player
        .press("n 4")
        .relaunch()
        .press("down down down down right enter enter")
        .sees("Sprint over");
    player.look().press("enter").sees("Resumed").sees("Pushes: 1 of");
}

#[test]
fn enter_after_a_hint_plays_it_however_soon_it_comes() {
    let game = Mode::Sprint.start(COMBO_LIST.parse().unwrap());
    let keys: Vec<_> = coach::play(game).take(7).map(|push| push.position().to_string()).collect();
    let [mut typed, mut hinted, mut rushed] = [(); 3].map(|()| Player::new());
    typed.on_list_in(COMBO_LIST, Mode::Sprint).press("t").press(&keys.join(" "));
    let expected = typed.press("t enter").text();
    assert_eq!(
        hinted.on_list_in(COMBO_LIST, Mode::Sprint).press(&"t enter ".repeat(8)).text(),
        expected
    );
    rushed.on_list_in(COMBO_LIST, Mode::Sprint);
    for _ in 0..8 {
        rushed.rush("t enter");
    }
    assert_eq!(rushed.text(), expected);
}

#[test]
fn watching_asks_only_before_it_spoils_a_sprint() {
    let mut player = Player::new();
    player.on_list_in(COMBO_LIST, Mode::Sprint).press("w").sees("Watch the coach?");
    player.press("enter").misses("(assisted)").press("t w").sees("The coach plays");
    player.on_list(COMBO_LIST).press("w").sees("The coach plays");
}

#[test]
fn a_hint_names_the_coachs_stack_and_marks_the_game() {
    let mut player = Player::new();
    let game = Mode::Sprint.start(COMBO_LIST.parse().unwrap());
    let advice = coach::advise(&coach::Knowledge::of(&game)).unwrap();
    player.on_list_in(COMBO_LIST, Mode::Sprint).misses("assisted").press("t");
    player
        .sees(&format!("Coach: stack {}", advice.position()))
        .relaunch()
        .press("enter")
        .sees("(assisted)");
}

#[test]
fn the_coach_plays_on_a_copy() {
    let mut player = Player::new();
    player
        .on_list_in(COMBO_LIST, Mode::Sprint)
        .press("4 w left enter")
        .wait(800)
        .wait(800)
        .sees("Pushes: 3 of 100");
    player.press("enter").wait(5000).sees("Pushes: 3 of").press("right").sees("Pushes: 4 of");
    player.press("esc").sees("Pushes: 1 of 100").sees("(assisted)");
}

#[test]
fn matching_the_coach_wins_gold_in_a_table_of_its_own() {
    let pushes = coach::play(Mode::Sprint.start(COMBO_LIST.parse().unwrap()));
    let keys: Vec<_> = pushes.map(|push| push.position().to_string()).collect();
    let mut player = Setup { config: "push_pop.depth = 2", ..Setup::default() }.start();
    player
        .on_list_in(COMBO_LIST, Mode::Sprint)
        .press(&keys.join(" "))
        .sees("Gold medal")
        .relaunch();
    assert_eq!(player.progress().tables[0].entries[0].medal(), Some(Medal::Gold));
    player.on_list(COMBO_LIST).misses("Best:");
}

#[test]
fn medals_are_shares_of_the_coachs_score_rounded_up_to_tens_and_the_crown_is_above_it() {
    let thresholds = Medal::ALL.map(|medal| medal.threshold(Score::new(1990)).get());
    assert_eq!(thresholds, [400, 600, 1100, 2000]);
}

#[test]
fn no_medal_of_the_last_release_has_fallen() {
    for coach in (10..5000).step_by(10).map(Score::new) {
        for (medal, percent) in [(Medal::Bronze, 35), (Medal::Silver, 60), (Medal::Gold, 100)] {
            let least = Score::new((coach.get() * percent).div_ceil(1000) * 10);
            assert!(Medal::won(least, coach) >= Some(medal), "{least} against {coach}");
        }
    }
}
