//! Every mode by the mouse alone, and the keys that all screens share.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use popnroll::app::settings::ThemeName;
use popnroll::app::ui::shell::RuntimeRequest;
use ratatui::layout::{Offset, Position};

use crate::player::{LEVEL_ONE, Player, Setup, THEMES};

#[test]
fn every_mode_works_by_mouse_alone_in_every_theme() {
    for theme in THEMES {
        let mut player = Setup { theme, ..Setup::default() }.start();
        player
            .click("Roll the Ball")
            .click("Play level 1")
            .drag(&[(3, 2)])
            .click("Watch solution")
            .click("esc back");
        player
            .click("Next level")
            .sees("Level 2 of")
            .click("t hint")
            .sees("to go")
            .click("esc back");
        player.click(" 1  ").sees("Level 1 of").click("esc back").click("esc back");
        player
            .click("Training")
            .click("Free play")
            .click("Classic boards")
            .click("5x5")
            .click("Easy")
            .sees("Free play 5x5 easy")
            .click("? help")
            .click("code");
        player
            .click("Close")
            .click("esc back")
            .click("esc back")
            .click("esc back")
            .click("esc back")
            .click("esc back");

        player.click("Level editor");
        let corners = [(1, 1), (2, 1)].map(|cell| player.cell_beside_panel(cell, 29, 45));
        let end_brush = player.find("Brush:") + Offset::new(10, 3);
        player.stroke(&corners[..1]).stroke(&[end_brush]).stroke(&corners[1..]);
        player.sees("cannot reach").click("r turn").sees("already solved");
        player
            .click("s save")
            .click("[ Save ]")
            .click("esc back")
            .click("My levels")
            .sees("level1.txt");
        player.click("esc back").click("esc back");

        player.click("Push and Pop").click("Play puzzle 1");
        let centre = player.find("Next") + Offset::new(22, 11);
        player.stroke(&[centre]).look().click("Next puzzle").click("t hint").sees("onto stack 2");
        player.click("esc back").click("esc back").click("Training").click("Rated puzzle");
        player.click("x give up").click("[ Give up ]").look().click("[ Next ]").click("esc back");
        player.click("Free play").click("Hard");
        player
            .sees("Clear the board")
            .click("esc back")
            .click("esc back")
            .click("esc back")
            .click("esc back");

        player
            .click("Daily")
            .click("Today's level")
            .sees("Daily level")
            .click("esc back")
            .click("Today's sprint");
        let first_stack = player.find("Next") + Offset::new(4, 4);
        for push in (0..9).cycle().take(300) {
            if !player.text().contains("Play again") {
                player.stroke(&[first_stack + Offset::new(push % 3 * 17, push / 3 * 6)]);
            }
        }
        player
            .sees("your daily result")
            .look()
            .click("Watch coach")
            .click(if theme == ThemeName::Ascii { "> step" } else { "→ step" })
            .sees("Pushes: 1 of")
            .click("esc back");
        player
            .click("[ Back ]")
            .click("esc back")
            .click("Records")
            .click("Daily sprints")
            .sees("Combo")
            .click("reset progress");
        player
            .click("[ Reset ]")
            .save()
            .sees("Progress is reset")
            .click("esc back")
            .click("Theme:")
            .click("Quit");
        assert_eq!(
            (player.shell.context().theme.name(), player.runtime_request),
            (theme.next(), Some(RuntimeRequest::Quit(None)))
        );
    }
}

#[test]
fn a_new_player_is_in_either_game_within_three_presses() {
    Player::new().press("enter enter").sees("Puzzle 1 of 70");
    Player::new().press("down enter enter").sees("Moves: 0");
}

#[test]
fn the_chosen_theme_is_kept() {
    assert_eq!(
        Player::new().press("up up enter").relaunch().progress().theme,
        Some(ThemeName::Light)
    );
}

#[test]
fn letters_work_in_either_case_and_layout_but_not_with_ctrl_or_alt() {
    let mut player = Player::new();
    player
        .on_list("1 2 3")
        .press("0 1 2 ctrl-u alt-u alt-4 alt-q")
        .sees("QUESTION: [1 2 3] ")
        .sees("SCORE: 30");
    player
        .press("U")
        .sees("SCORE: 0")
        .press("shift-y")
        .sees("SCORE: 30")
        .press("Г")
        .sees("SCORE: 0");
    // On AZERTY, digits need Shift.
    player
        .send(&Event::Key(KeyEvent::new(KeyCode::Char('2'), KeyModifiers::SHIFT)))
        .sees("SCORE: 30");
    assert_eq!(player.runtime_request, None);
}

#[test]
fn key_releases_and_pasted_text_do_nothing() {
    let release =
        KeyEvent::new_with_kind(KeyCode::Char('0'), KeyModifiers::NONE, KeyEventKind::Release);
    Player::new()
        .on_list("1 2 3")
        .press("0")
        .send(&Event::Key(release))
        .send(&Event::Paste("12".into()))
        .sees("[2 3 1]");
}

#[test]
fn nothing_moves_under_a_dialog_or_the_too_small_notice_or_past_the_edges() {
    let mut player = Player::new();
    let tile = player.on_board(LEVEL_ONE).cell((3, 2));
    player.press("c").stroke(&[tile]).press("esc");
    for (x, y) in [(0, 0), (79, 22), (80, 24), (u16::MAX, u16::MAX)] {
        player.stroke(&[Position::new(x, y)]);
    }
    player.resize(30, 20).sees("Too small").sees("36x12").stroke(&[tile]).press("enter");
    player.resize(36, 12).sees("Moves: 0");
}

#[test]
fn the_key_bar_and_help_follow_the_bindings() {
    let mut player =
        Setup { config: "[keys]\nhint = 'f5'\nundo = 'ctrl-b'", ..Setup::default() }.start();
    player
        .on_list("1 2 3")
        .press("0 u t")
        .sees("[2 3 1]")
        .misses("Coach")
        .sees("f5 hint")
        .sees("ctrl+b undo");
    player.press("?").click("ctrl+b").sees("[1 2 3]");
}

#[test]
fn a_full_key_bar_keeps_help_and_escape() {
    Player::new().on_board(LEVEL_ONE).resize(36, 12).sees("? help  esc back").misses("hint");
}
