//! Folders of levels: their order, their locks, and records that follow a board's content.

use std::fs;
use std::path::PathBuf;

use popnroll::app::files::content::read_pack;
use popnroll::app::model::progress::Standing;
use popnroll::pipes::level;

use crate::player::{LEVEL_ONE, Player, ROOMY};

const SMALL: &str = "Sxx/vhx/l.E:dl";
const UNSOLVABLE: &str = "Sxx/x.x/xxE:dl";
const SOLVED: &str = "Sxx/v.x/lhE:dl";

/// Replaces the player's pack. A text that is no board code is written as it is.
fn write_pack(player: &Player, files: &[(&str, &str)]) -> PathBuf {
    let folder = player.folder().join("pack");
    fs::remove_dir_all(&folder).ok();
    fs::create_dir(&folder).unwrap();
    for (name, text) in files {
        let text = text.parse().map_or((*text).to_owned(), |board| level::write(&board));
        fs::write(folder.join(name), text).unwrap();
    }
    folder
}

fn standings(player: &Player) -> Vec<Standing> {
    player.shell.context().unlocks(&read_pack(&player.folder().join("pack")).unwrap()).standings
}

#[test]
fn levels_unlock_in_order_past_broken_and_unsolvable_ones() {
    use Standing::{Broken, Locked, Open, Solved, Unsolvable};
    let mut player = Player::new();
    let files = [
        ("README.txt", "My levels"),
        ("q1.txt", "1 2 3"),
        ("1.txt", "1,Starter,Sideways"),
        ("2.csv", UNSOLVABLE),
        ("level3.txt", LEVEL_ONE),
        ("Level 10.TXT", SMALL),
        ("bonus.txt", ROOMY),
    ];
    player.on_pack(&write_pack(&player, &files));
    assert_eq!(standings(&player), [Broken, Unsolvable, Open, Locked, Locked]);
    player.press("right enter").sees("Level 4 is locked; solve level 3 first");
    player
        .press("left left enter")
        .sees("Unsolvable level")
        .press("esc left enter")
        .sees("1.txt:1: unknown Starter property");
    player.press("right right enter enter").look().press("enter").sees("Level 4 of 5");
    assert_eq!(standings(&player), [Broken, Unsolvable, Solved, Open, Locked]);
}

#[test]
fn a_level_that_starts_solved_rolls_at_once_and_counts() {
    let mut player = Player::new();
    player.on_pack(&write_pack(&player, &[("1.txt", SOLVED), ("2.txt", SMALL)]));
    player.press("enter").sees("Solved").sees("Par: 0").look().press("enter").sees("Level 2 of 2");
}

#[test]
fn records_follow_the_board_through_renaming_and_replacing() {
    let mut player = Player::new();
    player.on_pack(&write_pack(&player, &[("1.txt", LEVEL_ONE), ("2.txt", SMALL)]));
    player.press("enter enter").relaunch();
    write_pack(&player, &[("1.txt", ROOMY), ("2.txt", SMALL), ("other3.csv", LEVEL_ONE)]);
    assert_eq!(standings(&player), [Standing::Open, Standing::Open, Standing::Solved]);
}

#[test]
fn what_was_open_stays_open_whatever_is_put_before_it() {
    use Standing::{Locked, Open};
    let mut player = Player::new();
    player.on_pack(&write_pack(&player, &[("5.txt", ROOMY), ("6.txt", SMALL)])).relaunch();
    write_pack(&player, &[("1.txt", LEVEL_ONE), ("5.txt", ROOMY), ("6.txt", SMALL)]);
    assert_eq!(standings(&player), [Open, Open, Locked]);

    // A save of version 2 knows only of the game that was begun.
    let folder = player.folder();
    player.on_pack(&folder.join("pack")).press("right enter").drag(&[(2, 3), (2, 4)]).save();
    let save = fs::read_to_string(folder.join("save.toml")).unwrap();
    let old = format!("{}[end]", save.split_once("[[unlocked]]").unwrap().0);
    fs::write(folder.join("save.toml"), old).unwrap();
    assert_eq!(standings(&player.twin()), [Open, Open, Locked]);
}

#[test]
fn continue_resumes_exactly_after_the_files_have_gone() {
    let mut player = Player::new();
    player.on_pack(&write_pack(&player, &[("1.txt", ROOMY)]));
    player.press("enter").drag(&[(2, 3), (2, 4), (2, 2)]).press("u");
    player.relaunch().press("enter").sees("Level 1 of 1");
    write_pack(&player, &[]);
    player
        .relaunch()
        .press("enter")
        .sees("Moves: 2")
        .press("y")
        .sees("Moves: 3")
        .press("u u u")
        .sees("Moves: 0");
}

#[test]
fn a_glance_at_another_level_costs_nothing() {
    let mut player = Player::new();
    player
        .on_board(ROOMY)
        .drag(&[(2, 3), (2, 4)])
        .press("esc")
        .save()
        .on_board(SMALL)
        .press("down space esc esc");
    assert!(player.shell.take_changes().is_empty());
    player.on_board(ROOMY).sees("Resumed").sees("Moves: 1");
}

#[test]
fn a_pack_of_over_a_hundred_levels_is_refused() {
    let player = Player::new();
    let names: Vec<_> = (0..=100).map(|number| format!("{number}.txt")).collect();
    let files: Vec<_> = names.iter().map(|name| (name.as_str(), SMALL)).collect();
    assert_eq!(read_pack(&write_pack(&player, &files[1..])).unwrap().levels.len(), 100);
    let error = read_pack(&write_pack(&player, &files)).unwrap_err().to_string();
    assert!(error.ends_with("more than 100 levels, the most that a pack may have"), "{error}");
}

#[cfg(unix)]
#[test]
fn control_characters_in_names_and_files_never_reach_the_screen() {
    let mut player = Player::new();
    let files = [("a\x1b[2J1.txt", SMALL), ("2.txt", "1,Pipe,\x1b]x\x07")];
    player.on_pack(&write_pack(&player, &files)).sees(r"a\u{1b}[2J1.txt");
    player.press("right enter").sees(r#""\u{1b}]x\u{7}""#);
}

#[test]
fn the_picker_has_room_for_all_of_why_a_level_is_unsolvable() {
    let mut player = Player::new();
    let pack = write_pack(&player, &[("1.txt", "Sxxx/Hxxx/Exxx/...x:du")]);
    player.on_pack(&pack).sees("Unsolvable").sees("End").resize(60, 18).sees("End");
}
