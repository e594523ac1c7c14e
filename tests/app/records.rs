//! The overview of the records, and the pages that grow with the terminal.

use popnroll::app::model::play::Mode;
use popnroll::app::ui::screens::browse::Records;

use crate::player::{COMBO_KEYS, COMBO_LIST, Player};

#[test]
fn a_sprint_and_its_combo_are_remembered_when_its_table_has_forgotten_it() {
    let mut player = Player::new();
    player.on_list_in(COMBO_LIST, Mode::Sprint).press(COMBO_KEYS).press("r esc");
    for _ in 0..11 {
        player.on_list_in("5", Mode::Sprint).press(&format!("8 {}", "0 1 2 ".repeat(33)));
    }
    player.relaunch().resize(70, 18).open(Records::open).sees("×2").sees("330").sees("Latest: 330");
    assert_eq!(
        (player.progress().tables[1].entries.len(), player.progress().career.sprints.len()),
        (10, 11)
    );
    player.press("x left enter").sees("×0").sees("Finish a sprint");
}

#[test]
fn an_assisted_game_sets_no_best() {
    let mut player = Player::new();
    player.on_list_in(COMBO_LIST, Mode::Sprint).press("t").press(COMBO_KEYS).push_blindly();
    player.resize(70, 18).open(Records::open).sees("×0").sees("Latest: ").sees("*");
}

#[test]
fn the_records_the_calendar_and_the_pickers_spread_over_a_large_terminal() {
    for keys in [
        "down down down enter",
        "down down enter up enter",
        "down enter down enter",
        "enter down down down enter",
    ] {
        let text = Player::new().resize(160, 50).press(keys).text();
        let rows: Vec<_> = text.lines().skip(1).take(47).map(str::trim_end).collect();
        let used = |row: &&str| !row.is_empty();
        let height = rows.iter().rposition(used).unwrap() - rows.iter().position(used).unwrap();
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap();
        assert!(height >= 34 && width >= 145, "{height} by {width}:\n{text}");
    }
}
