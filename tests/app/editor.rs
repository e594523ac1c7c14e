//! The level editor.

use std::fs;

use crossterm::event::Event;
use popnroll::app::model::content::Challenge;
use popnroll::app::model::progress::{Draft, Place};
use popnroll::app::ui::screens::edit::editor;
use popnroll::app::ui::screens::edit::editor::level_canvas::brush::PALETTE;
use popnroll::app::ui::shell::RuntimeRequest;
use popnroll::pipes::{Tile, level};

use crate::player::{LEVEL_ONE, Player};

/// On a blank drawing: a starter, two upright pipes and an end, down the first column.
pub const DRAW_A_PATH: &str =
    "enter tab down down down enter ] ] ] ] ] ] ] ] ] ] ] up enter up enter";
const PATH: &str = "S.../v.../v.../E...:du";

fn drawing(player: &Player) -> String {
    player
        .progress()
        .drafts
        .first()
        .map_or("no draft".to_owned(), |draft| draft.drawing.to_string())
}

fn with_path() -> Player {
    let mut player = Player::new();
    player.open(editor::latest_level).press(DRAW_A_PATH);
    assert_eq!(drawing(&player), PATH);
    player
}

fn saved(player: &Player, name: &str) -> String {
    level::parse(&fs::read_to_string(player.folder().join("My levels").join(name)).unwrap())
        .unwrap()
        .to_string()
}

#[test]
fn the_verdict_follows_the_drawing() {
    Player::new()
        .open(editor::latest_level)
        .sees("no Starter tile")
        .press("enter")
        .sees("no End tile");
    let mut player = with_path();
    player.sees("already solved").press("x").sees("these pipes cannot reach the End");
    player
        .press("right right enter")
        .sees("par 2")
        .press("b")
        .sees("cannot reach")
        .press("u")
        .sees("par 2");
}

#[test]
fn tiles_turn_and_bolt_and_the_board_resizes_with_undo() {
    let mut player = with_path();
    assert_eq!(
        drawing(player.press("r b + + +").sees("3x3 to 6x6")),
        "S...../H...../v...../E...../....../......:du"
    );
    assert_eq!(drawing(player.press("- - -")), "S../H../v..:dl");
    assert_eq!(drawing(player.press("u u u u u u u")), PATH);
    assert_eq!(drawing(player.press("y")), "S.../h.../v.../E...:du");
}

#[test]
fn a_quick_drag_paints_the_cells_on_its_way() {
    let mut player = with_path();
    let places = [(1, 2), (1, 4), (4, 4)].map(|cell| player.cell_beside_panel(cell, 29, 45));
    assert_eq!(drawing(player.stroke(&places)), "Svvv/v..v/v..v/E..v:du");
}

#[test]
fn a_second_starter_moves_the_first() {
    let mut player = with_path();
    assert_eq!(
        drawing(player.press(&("tab ".repeat(20) + "right enter"))),
        "..../vS../v.../E...:du"
    );
}

#[test]
fn a_scramble_has_the_chosen_par() {
    let mut player = with_path();
    player.press("m down down down enter").sees("par 5").press("m 0 4 enter").sees("par 4");
    assert_eq!(drawing(player.press("u u")), PATH);
    player.press("x m").sees("Join the starter to the end first").press("u");
    player
        .press("m")
        .press(&"up ".repeat(80))
        .press("enter")
        .sees("already solved")
        .sees("highest");
}

#[test]
fn a_play_test_records_nothing_and_comes_back_to_the_same_drawing() {
    let mut player = with_path();
    let before = drawing(player.press("x right enter"));
    player
        .press("p")
        .sees("Play-test")
        .solve(&before.parse().unwrap())
        .sees("Solved")
        .press("esc")
        .sees("par 1");
    assert_eq!((drawing(&player), player.progress().solves.len()), (before, 0));
}

#[test]
fn letters_are_text_while_a_name_is_typed() {
    let mut player = with_path();
    player.press("s Q u i t x backspace 2 enter").sees("Saved as Quit2.txt in My levels");
    assert_eq!((saved(&player, "Quit2.txt"), player.runtime_request), (PATH.to_owned(), None));
    player
        .press("esc down enter up up enter")
        .sees("0 of 1 solved")
        .press("e")
        .sees("Level editor");
    player.press("+ s").sees("Saved").press("esc").sees("0 of 1 solved");
}

#[test]
fn another_file_is_only_overwritten_when_asked() {
    let (mut player, theirs) = (with_path(), level::write(&LEVEL_ONE.parse().unwrap()));
    fs::create_dir(player.folder().join("My levels")).unwrap();
    fs::write(player.folder().join("My levels/a.txt"), theirs).unwrap();
    player.press("s a enter").sees("Overwrite it?").press("enter");
    assert_eq!(saved(&player, "a.txt"), LEVEL_ONE);
    player.sees("a_").press("enter left enter");
    assert_eq!(saved(&player, "a.txt"), PATH);
    player.press("b s").misses("Overwrite").misses("Unsaved");
    assert_eq!(saved(&player, "a.txt"), "S.../V.../v.../E...:du");
    fs::write(player.folder().join("My levels/a.txt"), "changed elsewhere").unwrap();
    player.press("b s").sees("Overwrite it?");
}

#[test]
fn leaving_with_unsaved_work_asks_first() {
    let mut player = with_path();
    player.press("esc").sees("Unsaved work").press("esc p q").sees("Unsaved work");
    assert_eq!(player.runtime_request, None);
    player.press("enter enter");
    assert_eq!(
        (saved(&player, "level1.txt"), player.runtime_request),
        (PATH.to_owned(), Some(RuntimeRequest::Quit(None)))
    );
    assert_eq!(drawing(with_path().press("esc right right enter").sees("Quit")), "no draft");
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work() {
    let mut player = with_path();
    player.press("esc enter n o / s u c h enter").sees("Not saved:").sees("no/such_").press("esc");
    assert_eq!(
        drawing(player.press("up x s").sees("The level has no Starter tile").press("u")),
        PATH
    );
}

#[test]
fn a_draft_outlives_the_program() {
    let mut player = with_path();
    player.relaunch().open(editor::latest_level).sees("unsaved drawing").sees("already solved");
}

#[test]
fn the_name_has_a_cursor_and_takes_a_paste() {
    let mut player = with_path();
    player.press("s home delete L end left left left left 0 enter").sees("Saved as Level10.txt");
    player.press("a").send(&Event::Paste("my \x1b[2Jmaze\nq".into())).press("ctrl-h enter");
    assert_eq!(saved(&player, "my [2Jmaz.txt"), PATH);
}

#[test]
fn a_tilde_is_the_home_folder() {
    let mut player = with_path();
    player.press("s ~ / a enter").sees("Saved as a.txt");
    assert!(player.folder().join("a.txt").is_file());
}

#[test]
fn the_prompt_stays_open_on_a_bad_name() {
    for name in ["backspace", ". a", "~", "a /", "n o / a"] {
        let mut player = with_path();
        player.press("s").press(name).press("enter").sees("Not saved").sees("Save the level");
        player.press("ctrl-u b enter").sees("Saved as b.txt");
    }
}

#[test]
fn no_number_of_drafts_drops_one() {
    let mut player = with_path();
    for number in 0..60 {
        let draft = Draft::unchanged(
            Some(Place::File(format!("/{number}.txt").into())),
            PATH.parse().unwrap(),
        );
        player.open(|context| editor::open(&draft, context)).press("x");
    }
    assert_eq!(player.relaunch().progress().drafts.len(), 61);
    player.press("down enter up").sees("60 more saved").press("right up up enter");
    player.sees("New level").sees("already solved");
}

#[test]
fn two_instances_that_draw_on_from_one_draft_keep_both_drawings() {
    let mut one = with_path();
    let mut other = one.save().twin();
    other.open(editor::latest_level).press("right enter").save();
    one.press("x").save().sees("Both are kept").relaunch();
    let drawings: Vec<_> = one.progress().drafts.iter().map(|it| it.drawing.to_string()).collect();
    assert_eq!(drawings, ["S.../..../v.../E...:du", ".S../v.../v.../E...:du"]);
    one.press("down enter up right x left enter").relaunch();
    assert_eq!(drawing(&one), drawings[1]);
}

#[cfg(unix)]
#[test]
fn a_draft_keeps_a_path_that_is_not_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let (mut player, file) = (Player::new(), std::ffi::OsStr::from_bytes(b"/b\xf6l\xfcm.txt"));
    let draft = Draft::unchanged(Some(Place::File(file.into())), PATH.parse().unwrap());
    player.open(|context| editor::open(&draft, context)).press("x").relaunch();
    assert_eq!(player.progress().drafts[0].place, Some(Place::File(file.into())));
}

#[test]
fn every_tile_is_in_the_palette_or_a_turn_of_one_that_is() {
    // A gem is bolted with the tool for that.
    for tile in Tile::all().filter(|tile| !matches!(tile, Tile::BoltedGem(_))) {
        let mut turns = std::iter::successors(Some(tile), |tile| Some(tile.turned())).take(4);
        assert!(turns.any(|tile| PALETTE.contains(&tile)), "{tile:?}");
    }
}

#[test]
fn the_rating_and_the_themes_stand_beside_the_par() {
    let start = Challenge::Level(".xHQ/.vRj/rSlq/xxjE:uu".parse().unwrap());
    let mut player = Player::new();
    player.open(|context| editor::open(&Draft::unchanged(None, (&start).into()), context));
    player.sees("par 8  rating 2080").sees("Make room, step back, park a tile, looks placed");
    player.press("down down x").misses("rating 2080");
}
