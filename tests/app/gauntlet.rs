//! The Gauntlet, on screen and in the save.

use std::fs;

use popnroll::app::ui::screen::Launch;
use popnroll::app::ui::screens::browse::Records;
use popnroll::push_pop::gauntlet::Stake;

use crate::player::Player;

/// Round 7, on the last life, with five charms. The next digit pops two waves on stack 6, which meet the quota.
const ROUND_7: &str = include_str!("../fixtures/gauntlet.toml");
pub const LAST_ROUND: [(&str, &str); 1] = [("number = 7", "number = 12")];
pub const LAST_PUSH: [(&str, &str); 1] = [("pushes_left = 7", "pushes_left = 1")];

impl Player {
    /// Takes up [`ROUND_7`], with these changes to its text.
    pub fn on_gauntlet(&mut self, changes: &[(&str, &str)]) -> &mut Self {
        let game = changes.iter().fold(ROUND_7.to_owned(), |text, (old, new)| {
            assert!(text.contains(old), "{old}");
            text.replace(old, new)
        });
        fs::write(self.folder().join("save.toml"), format!("version = 3\n{game}[end]\n")).unwrap();
        self.refresh().launch(Launch::Gauntlet(Some(7), Stake::FIRST))
    }

    fn on_gauntlet_records(&mut self) -> &mut Self {
        self.open(Records::open).click("Gauntlet")
    }
}

#[test]
fn the_first_round_teaches_and_the_menu_resumes_it() {
    let mut player = Player::new();
    player.press("enter").click("Gauntlet").sees("Score 80 in 10 pushes").sees("Move the cursor");
    player.press("u t g").sees("Pushes 10").press("4").sees("wave 2 scores ×2");
    player
        .relaunch()
        .sees("Gauntlet, round 1")
        .press("down enter down down down enter")
        .sees("Pushes 9");
    assert_eq!(player.progress().games.len(), 1);
}

#[test]
fn the_cursor_shows_the_first_waves_sum_and_lights_its_charms() {
    let mut player = Player::new();
    player.on_gauntlet(&[]).sees("+32 a line; grows by 1").sees("◊ Crosswise").press("down left");
    player
        .sees("◆ Crosswise")
        .sees("◊ Mirror")
        .sees("+20 c: has  2")
        .sees("(10 + 32 + 20) × 4 = 248")
        .misses("w2");
    player.press("up").sees("No pop on stack 3").sees("◊ Crosswise").sees("3          6");
}

#[test]
fn each_charm_lights_in_its_wave_and_no_press_skips_the_offer() {
    let mut player = Player::animated();
    player.on_gauntlet(&[]).press("6").wait(100).sees("◆ Crosswise").sees("1310 of 1700");
    player.wait(500).sees("◊ Crosswise").sees("◆ Snowball").sees("+33").misses("Round 7 won");
    player.press("enter").sees("Round 7 won").sees("w2 3 2 1").press("a 0").misses("You hold");
    player.look().press("enter enter").sees("You hold");
}

#[test]
fn tools_work_by_key_and_by_click_and_say_when_they_cannot() {
    let mut player = Player::new();
    player.on_gauntlet(&[]).sees("c: has  2").press("c").sees("c: has  5");
    player.click("Sieve").sees("d: 0 left").press("d").sees("used up until the next round");
    player.press("a").sees("Both long diagonals score ×4").sees("Pushes 7");
    player.relaunch().press("enter").sees("c: has  5").sees("d: 0 left").sees("◆ Sieve");
}

#[test]
fn a_sixth_charm_replaces_one_and_spares_buy_a_new_offer() {
    let mut player = Player::new();
    let offer = |player: &Player| -> Vec<_> {
        player
            .progress()
            .gauntlet_games()
            .flat_map(|it| it.gauntlet.offer())
            .map(|it| it.1)
            .collect()
    };
    let first = offer(
        player.on_gauntlet(&[]).press("6 enter").sees("with 6 pushes to spare").sees("you have 15"),
    );
    let second = offer(player.look().click("New offer").sees("you have 5"));
    assert!(second.len() == 3 && second.iter().all(|charm| !first.contains(charm)));
    player.press("r").sees("A new offer costs 10 spare pushes").relaunch().press("enter").look();
    assert_eq!(offer(&player), second);

    player.press("right enter").sees(&format!("Which one does {} replace?", second[1]));
    player.press("esc").sees("You hold").look().press("enter enter").sees("replace?");
    player.look().press("down enter enter").sees("Pushes 10");
    player.sees("Round 8 of 12").sees(second[1].name()).misses("Snowball").sees("Sieve");
}

#[test]
fn a_boss_is_announced_and_then_shown_on_the_board() {
    let mut player = Player::new();
    player.on_gauntlet(&[]).sees("Round 9 boss, The Fog: buried digits are hidden").misses("  ?  ");
    let mut player = Player::new();
    player.on_gauntlet(&[("number = 7", "number = 9")]).sees("Boss, The Fog").sees("  ?  ");
    let mut player = Player::new();
    player
        .on_gauntlet(&LAST_ROUND)
        .sees("4 shut")
        .press("4")
        .sees("That stack is shut")
        .sees("Pushes 7");
}

#[test]
fn a_win_opens_the_next_stake_and_its_seed_is_then_practice() {
    let mut player = Player::new();
    player
        .on_gauntlet(&LAST_ROUND)
        .press("6 enter")
        .sees("Gauntlet won")
        .sees("Stake 2 is open")
        .look();
    player.press("n").sees("Stake 2").sees("Round 1 of 12").relaunch();
    player.on_gauntlet_records().sees("1           1      1   Won").sees("2      Not played yet");
    player.click("Charms").sees("Met: 5 of").sees("★ Mirror").misses("Stride");
    player.launch(Launch::Gauntlet(Some(7), Stake::FIRST)).sees("You have played this seed before");
    player.launch(Launch::Gauntlet(Some(8), Stake::ALL[2])).sees("Stake 3, practice");
}

#[test]
fn practice_wins_nothing() {
    let mut player = Player::new();
    player.on_gauntlet(&[LAST_ROUND[0], ("stake = 1", "stake = 1\npractice = true")]);
    player.press("6 enter").sees("Gauntlet won").sees("Practice is not recorded");
    assert_eq!(player.progress().gauntlets.highest_open(), Stake::FIRST);
}

#[test]
fn the_last_round_is_dealt_again_while_a_life_remains() {
    let mut player = Player::new();
    player.on_gauntlet(&[LAST_ROUND[0], LAST_PUSH[0], ("lives = 1", "lives = 2")]).press("3 enter");
    player.sees("Round 12 missed").sees("round 12 again").look().press("n").sees("Pushes 10");
}

#[test]
fn a_loss_is_shared_and_its_best_push_is_replayed_as_it_scored() {
    let mut player = Player::new();
    player
        .on_gauntlet(&LAST_PUSH)
        .press("3 enter")
        .sees("Gauntlet lost in round 7")
        .sees("1310 < 1700");
    player.look().press("s");
    let shared = "popnroll: Gauntlet lost in round 7, stake 1\nCrosswise, Snowball, Pocket, Sieve, Mirror\n\
        Rounds ■ × ■ ■ ■ ■ × · · · · ·, best push 182\npopnroll --gauntlet 7";
    assert_eq!(player.shell.take_shared().as_deref(), Some(shared));
    // Crosswise has been tuned since, and no longer multiplies by 5.
    player.relaunch().press("enter down down down enter up enter w").sees("(10 + 10) × 5 = 100");
    player.press("right").sees("wave 2 of 2").sees("(30 + 11) × 2 = 82");
}

#[test]
fn giving_up_asks_first() {
    let mut player = Player::new();
    player.on_gauntlet(&[]).press("x enter").sees("Pushes 7").press("x left enter");
    player.sees("Gauntlet lost in round 7");
    assert!(player.relaunch().progress().games.is_empty());
}

#[test]
fn quitting_in_the_middle_of_a_cascade_takes_nothing_back() {
    let mut player = Player::animated();
    player.on_gauntlet(&LAST_PUSH).press("3 q").relaunch().misses("Continue");
    player.launch(Launch::Gauntlet(Some(7), Stake::FIRST)).sees("practice").sees("Round 1 of 12");
}

#[test]
fn two_windows_on_one_gauntlet_keep_both_and_count_neither() {
    let mut one = Player::new();
    let mut other = one.on_gauntlet(&[]).twin();
    other.press("enter");
    one.press("3").save();
    other.press("2").save().wait(0).sees("practice").save();
    one.press("2").save().wait(0).sees("practice");
    assert_eq!(one.relaunch().progress().games.len(), 2);
}

#[test]
fn it_opens_without_a_charm_or_a_boss_that_has_left_the_game() {
    let mut player = Player::new();
    player.on_gauntlet(&[("Crosswise", "Gone"), ("The Fog", "The Gone")]).sees("4 of 5");
    player.sees("Round 12 boss").sees("1310 of 1700").misses("damaged");
}

#[test]
fn no_score_overflows() {
    let mut player = Player::new();
    let (grown, quota) = (format!("\"{}\"", u64::MAX - 1), format!("\"{}\"", u64::MAX));
    player
        .on_gauntlet(&[("\"12\"", &grown), ("\"1700\"", &quota), LAST_ROUND[0]])
        .press("down left");
    player.sees("5 5 5").press("enter enter").sees("Gauntlet won").relaunch();
    assert_eq!(player.progress().gauntlets.best_push.get(), u64::MAX);
}
