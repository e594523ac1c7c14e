//! The new tiles on screen, their campaign, and the editor's second page.

use std::collections::HashSet;

use popnroll::app::model::content::LevelIndex;
use popnroll::app::model::content::campaign::twists;
use popnroll::app::settings::ThemeName;
use popnroll::app::ui::screen::Launch;
use popnroll::app::ui::screens::edit::editor;
use popnroll::app::ui::widgets::board::BoardLayout;
use popnroll::pipes::{Board, Cell, Size};

use crate::player::{Player, Setup, THEMES, board_of};

/// With a plain tile, a pipe and a bolted one, to tell the twists from.
pub const EVERY_TWIST: &str = "SX%h%H/cC@hP/P.hx/HxxE:dllr";

#[test]
fn every_tile_has_a_shape_of_its_own_in_every_theme_and_size() {
    let cells =
        [(0, 1), (0, 2), (0, 3), (1, 0), (1, 1), (1, 2), (1, 3), (2, 2), (2, 3), (3, 0), (3, 3)];
    for (theme, size) in THEMES.into_iter().flat_map(|it| [(it, (80, 24)), (it, (60, 18))]) {
        let mut player = Setup { size, theme, ..Setup::default() }.start();
        let buffer = player.on_board(EVERY_TWIST).press("tab").shell.render().buffer;
        let context = player.shell.context();
        let layout = BoardLayout::with_panel(Size::STANDARD, context.body, context.theme, 24, 30).0;
        let look = |(row, column)| {
            let cells = layout.tile(Cell::new(row, column)).positions().map(|at| &buffer[at]);
            // Without colour, symbols are all there is.
            cells.map(|cell| (cell.symbol(), cell.fg, cell.bg)).collect::<Vec<_>>()
        };
        assert_eq!(
            cells.map(look).iter().collect::<HashSet<_>>().len(),
            cells.len(),
            "{theme} {size:?}"
        );
    }
}

#[test]
fn missed_gems_are_counted_and_play_goes_on_until_the_ball_collects_them() {
    let (code, mut player) =
        ("S%v./v../lhE:dl", Setup { theme: ThemeName::Mono, ..Setup::default() }.start());
    player.on_board(code).sees("1 gem missed").sees("◆").misses("Solved");
    player.solve(&code.parse().unwrap()).sees("Perfect!").misses("◆").press("u").sees("◆");
}

#[test]
fn a_cog_is_seen_to_turn() {
    let mut player = Setup { theme: ThemeName::Mono, ..Player::animated().setup }.start();
    player.on_board("Sxx/x@vx/x.E:dl").press("enter").sees("║").misses("═══════");
    player.wait(200).sees("═══════");
}

#[test]
fn the_campaign_is_open_from_the_start_and_is_played_through() {
    let (mut player, pack) = (Player::new(), twists());
    player
        .press("down enter down down")
        .sees("0 of 60 solved")
        .press("enter down")
        .sees("Twist 11");
    player.press("up enter").relaunch().press("down enter down down enter enter");
    for (index, start) in pack.starts() {
        player
            .sees(&format!("Twist {index} of 60"))
            .sees(&pack.levels[index.0].title.as_ref().unwrap().to_string());
        let text = player.solve(board_of(start)).look().text();
        assert_eq!(text.contains("complete!"), index.0 % 10 == 9, "{text}");
        player.press("enter");
    }
    player.relaunch().on_campaign_records().sees("0 of 100").press("down").sees("★ 180 of 180");
    player.click("Other levels").sees("Nothing here yet");
}

#[test]
fn a_twist_resumes_in_its_campaign_and_every_tip_is_shown_whole() {
    let mut player = Player::new();
    player.launch(Launch::InPack(twists(), LevelIndex(11))).press("t enter");
    player.relaunch().press("enter").sees("Twist 12 of 60").sees("Moves: 1");

    for (index, level) in twists().levels.iter().enumerate() {
        let mut player = Player::new();
        player.launch(Launch::InPack(twists(), LevelIndex(index)));
        let tip = level.tip.as_ref().map(ToString::to_string).unwrap_or_default();
        tip.split_whitespace().for_each(|word| _ = player.sees(word));
    }
}

#[test]
fn free_play_offers_twisted_boards_and_keeps_their_records_apart() {
    let mut player = Player::new();
    player
        .press("down enter down down down enter up up up enter down enter enter enter")
        .sees("3x3 easy, twisted");
    let text = player.press("t esc").relaunch().press("enter").sees("twisted").press("c").text();
    let start: Board = text.split([' ', '│']).find_map(|word| word.parse().ok()).unwrap();
    assert!(start.grid().twists().next().is_some());
    player.press("esc ?").sees("play with twists").press("esc").solve(&start);
    player.relaunch().on_records("Free play").sees("3x3  Easy twists");
}

#[test]
fn the_editor_paints_turns_and_bolts_them_and_names_a_lone_portal() {
    let mut player = Player::new();
    player.open(editor::latest_level).press("enter tab right right right enter").click("twists ►");
    player.sees("Brush: wall").press("down enter tab left enter").sees("one portal, at [2,3]");
    player.press("enter left enter r tab left enter b down tab tab enter b right tab tab enter r");
    player.press("b").sees("cannot be bolted").relaunch();
    let drawing = player.progress().drafts[0].drawing.to_string();
    assert_eq!(drawing, "S..E/CPPX/%R@q../....:ddll");
}
