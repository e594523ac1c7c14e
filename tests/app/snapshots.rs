//! Every screen and dialog, with its styles.

use popnroll::app::model::content::Kind;
use popnroll::app::model::play::{Exercise, Mode};
use popnroll::app::settings::{Motion, ThemeName};
use popnroll::app::ui::screens::browse::Records;
use popnroll::app::ui::screens::edit::editor;
use popnroll::app::ui::theme::Depth;

use crate::cascades::AVALANCHE;
use crate::picture;
use crate::player::{COMBO_KEYS, COMBO_LIST, LEVEL_ONE, Player, ROOMY, Setup, THEMES, TRAPDOOR};

impl Player {
    fn snap(&mut self, name: &str) -> &mut Self {
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, picture::with_styles(&self.shell.render().buffer));
        });
        self
    }
}

#[test]
fn menus() {
    let mut player = Player::new();
    player.snap("menu").press("?").snap("help_overview").press("esc enter").snap("menu_push_pop");
    player
        .press("down right")
        .snap("menu_lists")
        .press("down enter 4 esc esc esc up")
        .snap("menu_continue");
    player
        .press("down down enter")
        .snap("menu_pipes")
        .press("down down down enter up up up enter")
        .snap("menu_tile_sets")
        .press("enter down")
        .snap("menu_sizes");
    player
        .press("enter")
        .snap("menu_difficulties")
        .press("esc esc esc esc esc down enter")
        .snap("menu_daily");
    player.send(&crate::player::key_event("down"));
    player.send(&crate::player::key_event("enter")).snap("waiting").work().snap("daily_level");
    player.resize(30, 8).snap("too_small");
}

#[test]
fn saved_games() {
    let mut player = Player::new();
    player.on_board(ROOMY).drag(&[(2, 3), (2, 4)]).on_list(COMBO_LIST).press(COMBO_KEYS);
    player.relaunch().press("right").snap("menu_saved_games");
}

#[test]
fn push_pop_screens() {
    let mut player = Player::new();
    player
        .on_list(COMBO_LIST)
        .press(COMBO_KEYS)
        .snap("push_pop_combo")
        .press("?")
        .snap("help_push_pop");
    player.press("esc t").snap("push_pop_hint").press("w").snap("coach_show");

    let mut player = Setup { config: "push_pop.depth = 1", ..Setup::default() }.start();
    player.on_list("1 1 1 0 2 4 6 8 0 3 5 7").press("0 1 2 0 1 2 3 4 5 6 7 8").snap("game_over");

    let config = "[push_pop]\nsize = 5\ndepth = 9\npreview = 5";
    Setup { config, ..Setup::default() }
        .start()
        .on_list(COMBO_LIST)
        .press("enter right enter")
        .snap("push_pop_5x5");
}

#[test]
fn sprint_and_records() {
    let mut player = Player::new();
    player
        .on_list_in("1 2 3", Mode::Sprint)
        .press(&"0 1 2 ".repeat(33))
        .snap("sprint")
        .press("0")
        .snap("sprint_result");
    player.setup.theme = ThemeName::Ascii;
    player
        .twin()
        .on_list_in("1 2 3", Mode::Sprint)
        .press(&"0 1 2 ".repeat(34))
        .snap("sprint_result_ascii");
    player.press("esc down enter enter enter esc esc esc");
    player.open(Records::open).snap("records_overview").press("esc");
    player
        .on_campaign_records()
        .snap("records_campaign")
        .press(&"down ".repeat(10))
        .snap("records_scores");
    player.press("?").snap("help_records").press("esc x").snap("reset_dialog");
}

#[test]
fn gauntlet_screens() {
    let mut player = Player::new();
    player.press("enter down down down enter").snap("gauntlet_first_round");
    player.on_gauntlet(&[]).press("down left").snap("gauntlet_round");
    player
        .press("enter")
        .snap("gauntlet_round_won")
        .press("enter")
        .snap("gauntlet_offer")
        .look()
        .press("b")
        .snap("gauntlet_replacing");
    let mut player = Player::new();
    player.on_gauntlet(&crate::gauntlet::LAST_PUSH).press("3 enter").snap("gauntlet_lost");
    player.look().press("w right").snap("gauntlet_best_push");
    player.open(Records::open).click("Charms").snap("records_charms");
}

/// A full stack, buried digits, and a push under the cursor that would pop.
const CROWDED: &str = ".,3,5/.,25,./7,1,68516:5337";

#[test]
fn puzzle_screens() {
    let mut player = Player::new();
    player.press("enter enter").snap("puzzle_tutorial").press("?").snap("help_puzzles");
    player.press("esc enter").snap("puzzle_cleared").press("esc").snap("picker_puzzles");
    player.on_puzzle(TRAPDOOR).press("0 t").snap("puzzle_stuck");
    let mut player = Player::new();
    player.on_pack_file(crate::pack_files::TWO_CHAPTERS).press("enter 6").snap("chapter_complete");
    Player::new()
        .press("enter down down enter up enter down enter right right right")
        .snap("coach_sprint");
}

#[test]
fn open_stacks_in_each_theme_and_size() {
    for theme in THEMES {
        let mut player = Setup { theme, ..Setup::default() }.start();
        player.on_puzzle(CROWDED).press("down left").snap(&format!("open_{theme}"));
        if matches!(theme, ThemeName::Dark | ThemeName::Mono) {
            player.resize(60, 18).snap(&format!("open_{theme}_small"));
            player.resize(140, 45).snap(&format!("open_{theme}_large"));
        }
    }
}

#[test]
fn triggers_and_a_late_wave() {
    for theme in [ThemeName::Dark, ThemeName::Mono] {
        let mut player = Setup { theme, motion: Motion::Animated, ..Setup::default() }.start();
        player.on_puzzle(AVALANCHE).press("6 g left enter").snap(&format!("triggers_{theme}"));
        player.press("enter").wait(1550).snap(&format!("fourth_wave_{theme}"));
    }
}

#[test]
fn pipes_screens() {
    let mut player = Player::new();
    player.press("down enter enter t").snap("pipes_hint").press("?").snap("help_pipes");
    player.press("esc c").snap("code_dialog").press("esc enter").snap("pipes_solved");
    player.press("w").snap("replay").press("esc esc").snap("picker");
    player.on_board(ROOMY).drag(&[(2, 3)]).snap("pipes_holding");
    player.on_board("Sxx/x.x/xxE:dl").snap("pipes_unsolvable");
    player.on_board("Sxxxxx/vxxxxx/vxx.xx/vxxxxx/vhxxxx/l.hhHE:dl").snap("pipes_6x6");
}

#[test]
fn twists_in_each_theme() {
    for theme in THEMES {
        let mut player = Setup { theme, ..Setup::default() }.start();
        player
            .on_board("E@qcx/.x.S/P.P%v/l@hrX:lrul")
            .press("tab")
            .snap(&format!("twists_{theme}"));
    }
    let mut player = Setup { theme: ThemeName::Mono, ..Setup::default() }.start();
    player
        .on_board("E@qcx/.x.S/P.Pv/l@hrx:lrul")
        .press("g")
        .snap("route_hint")
        .press("?")
        .snap("help_twists");
    player.open(editor::latest_level).press("backtab").snap("editor_twists");
}

#[test]
fn editor_screens() {
    let mut player = Player::new();
    player
        .open(editor::latest_level)
        .snap("editor_blank")
        .press("?")
        .snap("help_editor")
        .press("esc");
    player
        .press(crate::editor::DRAW_A_PATH)
        .press("m")
        .snap("scramble_dialog")
        .press("enter")
        .snap("editor");
    player.press("esc").snap("unsaved_dialog").press("enter").snap("name_dialog").press("enter");
    player.open(editor::latest_level).press(crate::editor::DRAW_A_PATH);
    player.press("s l e v e l 1 enter").snap("overwrite_dialog");
}

#[test]
fn both_games_in_each_theme_and_size_and_in_motion() {
    let themes = THEMES.map(|theme| (theme.to_string(), theme, Depth::Millions));
    let depths = [("256", Depth::Indexed), ("16", Depth::Sixteen), ("8", Depth::Eight)]
        .map(|(name, depth)| (name.to_owned(), ThemeName::Dark, depth));
    for (name, theme, depth) in themes.into_iter().chain(depths) {
        let start = || Setup { theme, depth, motion: Motion::Animated, ..Setup::default() }.start();
        let (mut pipes, mut push_pop) = (start(), start());
        pipes.on_board(LEVEL_ONE);
        push_pop.on_list(COMBO_LIST).press(COMBO_KEYS);
        if depth == Depth::Millions {
            for (size, width, height) in [("small", 60, 18), ("large", 120, 36)] {
                pipes.resize(width, height).snap(&format!("pipes_{name}_{size}"));
                push_pop.resize(width, height).snap(&format!("push_pop_{name}_{size}"));
            }
        }
        pipes.resize(80, 24).press("enter").wait(30).snap(&format!("pipes_{name}_gliding"));
        pipes.wait(530).snap(&format!("pipes_{name}_rolling"));
        push_pop.resize(80, 24).wait(830).snap(&format!("push_pop_{name}_popping"));
    }
}

#[test]
fn reviews() {
    let mut player = Player::new();
    player.stray().press("s").snap("share").press("esc v").snap("review_level");
    player.press("?").snap("help_review").press("esc enter").drag(&[(2, 3), (1, 3)]).snap("retry");
    player.on_records("Other levels").press("enter").snap("records_games");
    player.on_puzzle(TRAPDOOR).press("0 v left enter").snap("review_puzzle");
    let mut player = Setup { theme: ThemeName::Ascii, ..Setup::default() }.start();
    player
        .on_seed(5)
        .push_blindly()
        .press("v")
        .snap("review_sprint")
        .resize(60, 18)
        .snap("review_sprint_small");
}

#[test]
fn calendar() {
    let mut player = Player::new();
    player
        .press("down down enter enter")
        .push_blindly()
        .press("esc up enter left enter enter")
        .push_blindly();
    player.press("esc").snap("calendar").resize(60, 18).snap("calendar_small");
    player.resize(80, 24).press("?").snap("help_daily");
}

#[test]
fn authors_screens() {
    let mut player = Player::new();
    player.open(editor::latest_puzzle).press(crate::puzzle_editor::DRAW_THE_TRAPDOOR);
    player.snap("puzzle_editor");
    Player::new().editing_pack_file(crate::pack_editor::ANNOTATED).snap("pack_editor");
}

#[test]
fn training() {
    let mut player = Player::new();
    player
        .train(Kind::Level, 20)
        .press("down down enter down down down enter")
        .snap("menu_training");
    player.press("enter").snap("training_level").win().snap("training_won");
    player.on_records("Level rating").snap("records_training");
    player.resize(160, 50).snap("records_training_large").resize(80, 24);
    player.on_training(Kind::Puzzle, Exercise::Rated).win().press("n");
    player
        .snap("training_puzzle")
        .press("t")
        .snap("training_hint")
        .press("esc 1 1 1")
        .look()
        .snap("training_lost");
}
