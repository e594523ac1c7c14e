//! A pack in one file.

use std::fs;

use crate::player::{LEVEL_ONE, Player, ROOMY, TRAPDOOR};

pub const TWO_CHAPTERS: &str = r#"
name = "Loose Ends"
author = "The maintainers"

[[chapter]]
name = "Two Waves"
idea = "What a pop uncovers can pop too."

[[chapter.level]]
title = "Trapdoor"
code = ".,3,5/.,25,./.,1,.:5"
best = 10

[[chapter]]

[[chapter.level]]
code = "1,.,./.,.,./.,.,.:5"

[[chapter.level]]
code = "1,1,1/.,.,./.,.,.:5"

[[chapter.level]]
code = "1,2,./.,.,./.,.,.:43"

[[chapter.level]]
code = "1,2,./.,.,./.,.,.:3"

[[chapter.level]]
code = "2,2,./.,.,./.,.,.:2"
"#;

fn pack_of(codes: &[&str]) -> String {
    let levels: Vec<_> = codes.iter().map(|code| format!("[[level]]\ncode = '{code}'\n")).collect();
    format!("name = 'Mine'\n{}", levels.concat())
}

#[test]
fn it_shows_its_words_and_trusts_none_of_its_figures() {
    let mut player = Player::new();
    player.on_pack_file(TWO_CHAPTERS).sees("Loose Ends, by The maintainers").sees("Two Waves");
    player.press("enter").sees("Puzzle 1 of 6   Trapdoor").sees("Chapter 1: Two Waves");
    player.sees("pop too").sees("★★★ for 70").press("6").sees("Chapter complete!");
}

#[test]
fn broken_and_unsolvable_puzzles_lock_nothing() {
    let mut player = Player::new();
    player.on_pack_file(TWO_CHAPTERS).press("down right").sees("Broken");
    player.press("enter").sees(" pack.toml#3:20: the tops of stacks 0 1 2 already match");
    player.press("right right right enter").sees("Puzzle 6 is locked; solve puzzle 5 first");
    player.press("left enter 2").look().press("enter 2").sees("Chapter complete!");
}

#[test]
fn the_next_puzzle_is_one_that_can_be_cleared() {
    let mut player = Player::new();
    player.on_pack_file(&pack_of(&[TRAPDOOR, "1,.,./.,.,./.,.,.:5", "1,2,./.,.,./.,.,.:3"]));
    player.press("enter 6 n").sees("Puzzle 3 of 3");
}

#[test]
fn a_game_resumes_in_its_pack_or_alone_once_that_has_gone() {
    let mut player = Player::new();
    player.on_pack_file(TWO_CHAPTERS).press("enter 0").relaunch().press("enter").sees("1 of 6");
    fs::remove_file(player.folder().join("pack.toml")).unwrap();
    player.relaunch().press("enter").sees("Push and Pop   Trapdoor").press("u 6").sees("Perfect!");
}

#[test]
fn a_pack_of_pipes_plays_to_its_trophy() {
    let mut player = Player::new();
    player.on_pack_file(&pack_of(&[LEVEL_ONE, ROOMY, TRAPDOOR])).sees("e edit");
    player.press("right enter").sees("Level 2 is locked").press("right enter").sees("other game");
    player.press("left left enter").solve(&LEVEL_ONE.parse().unwrap()).look().press("enter");
    player.solve(&ROOMY.parse().unwrap()).sees("Pack complete!").sees("★ 6 of");
}

#[test]
fn more_than_a_hundred_levels_are_not_played() {
    Player::new().on_pack_file(&pack_of(&[TRAPDOOR; 100])).sees("0 of 100 solved");
    Player::new().on_pack_file(&pack_of(&[TRAPDOOR; 101])).sees("more than 100");
}

#[test]
fn its_text_stays_text() {
    let text = TWO_CHAPTERS.replace("Trapdoor", r"\u001b[2J").replace("can pop", r"\n\tcan\npop");
    Player::new()
        .on_pack_file(&text)
        .press("enter")
        .sees(r"\u{1b}[2J")
        .sees("uncovers can")
        .sees("pop too");
}
