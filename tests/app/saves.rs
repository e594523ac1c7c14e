//! The save file: its format, damage to it, and two instances on it.

use std::fs;

use popnroll::app::model::play::Mode;
use popnroll::app::model::progress::{Career, Progress};
use popnroll::app::save::format::migration::{Migration, Version};
use popnroll::app::save::format::{self, Unreadable};
use popnroll::app::settings::ThemeName;
use popnroll::app::ui::screens::browse::Records;
use popnroll::app::ui::screens::edit::editor;
#[cfg(unix)]
use popnroll::{
    app::model::content::Kind, app::model::play::Exercise, app::ui::screen::Launch,
    push_pop::gauntlet::Stake,
};
use proptest::prelude::*;

use crate::player::{LEVEL_ONE, Player, ROOMY};
use crate::robustness::seeded;

/// These must never change: players have files like them.
const VERSION_1: &str = include_str!("../fixtures/save-v1.toml");
#[cfg(unix)]
const VERSION_2: &str = include_str!("../fixtures/save-v2.toml");

#[cfg(unix)]
const VERSION_3: &str = include_str!("../fixtures/save-v3.toml");

fn with_save(bytes: &[u8]) -> Player {
    let player = Player::new();
    fs::write(player.folder().join("save.toml"), bytes).unwrap();
    player.twin()
}

/// An older save gains one, from its records.
fn without_career(progress: &Progress) -> String {
    let scores: Vec<_> = progress.career.sprints.iter().map(|it| it.score.get()).collect();
    assert!(
        progress.career.best_combo.get() == 3 && scores.starts_with(&[1500, 700]),
        "{scores:?}"
    );
    format::write(&Progress { career: Career::default(), ..progress.clone() }).unwrap()
}

#[test]
fn version_1_opens_whole() {
    let mut player = with_save(VERSION_1.as_bytes());
    assert_eq!(player.progress().theme, Some(ThemeName::Light));
    player
        .sees("Daily: 1 day")
        .press("enter")
        .sees("Moves: 1")
        .sees("Hinted")
        .press("y")
        .sees("Moves: 2")
        .press("esc");
    player.on_list("1 2 3").sees("SCORE: 30").sees("Best: 60").sees("(assisted)").press("esc");
    player
        .on_campaign_records()
        .sees("1 of 100 solved")
        .click("  Daily  ")
        .sees("2027-01-03   700 ◆ Silver");
    player.open(editor::latest_level).sees("no End tile");
    let upgraded = without_career(&format::read(VERSION_1.as_bytes()).unwrap().progress);
    let head = r#"version = 3
theme = "light"
sprints_begun = ["2027-01-01", "2027-01-03"]
solved = """
Sxx/.v./lhE:dl; best_hinted 3; endless 3x3 easy; par 1; name Endless 3x3 easy
Sxxx/vxxx/vhxx/l.HE:dl; best 1; par 1; name Level 1
"""

"#;
    let (old, rest) = (VERSION_1.find("version").unwrap(), VERSION_1.find("[[table]]").unwrap());
    assert_eq!(upgraded, [&VERSION_1[..old], head, &VERSION_1[rest..]].concat());
}

#[test]
fn any_name_of_a_solved_level_outlasts_the_upgrade_and_the_next_save() {
    for name in ["", " a; name b; best 0 ", r#"'''"""\"#, "ş\u{1f3b2}#"] {
        let old = VERSION_1.replacen(r#""Level 1""#, &toml::Value::from(name).to_string(), 1);
        let upgraded = format::write(&format::read(old.as_bytes()).unwrap().progress).unwrap();
        let progress = format::read(upgraded.replace('\n', "\r\n").as_bytes()).unwrap().progress;
        assert_eq!(progress.solves[&LEVEL_ONE.parse().unwrap()].name.to_string(), name);
    }
}

#[cfg(unix)]
#[test]
fn version_2_opens_whole() {
    let mut player = with_save(VERSION_2.as_bytes());
    player.press("down down down down right").press("enter").sees("Game over");
    player.on_campaign_records().press("down down").sees("1 of 70 solved");
    for row in ["down", "down down"] {
        player.on_campaign_records().press(&"down ".repeat(11)).press("enter").press(row);
        player.press("enter end").sees("The end   Score: 30");
    }
    let upgraded = VERSION_2.replace("version = 2", "version = 3");
    assert_eq!(without_career(player.progress()), upgraded);
    player.on_puzzle(".,2,./.,.,./.,.,.:43").sees("with 1 more digit").sees("Hinted");
}

#[cfg(unix)]
#[test]
fn version_3_opens_whole() {
    let mut player = with_save(VERSION_3.as_bytes());
    assert_eq!(format::write(player.progress()).unwrap(), VERSION_3);
    player.on_board(ROOMY).sees("Hinted").press("esc");
    player.on_list_in("9 8 7", Mode::Sprint).sees("(assisted)");
    player.launch(Launch::Gauntlet(Some(7), Stake::FIRST)).sees("1310 of 1700").sees("5 of 5");
    player.on_training(Kind::Level, Exercise::Rated).sees("Rating 1012?").sees("Moves: 1");
    player.on_training(Kind::Puzzle, Exercise::Streak).press("8").sees("Best score!");
}

#[test]
fn an_older_save_is_copied_when_it_is_first_upgraded() {
    let mut player = with_save(VERSION_1.as_bytes());
    player.press("up up enter").relaunch().press("up up enter").relaunch();
    let read = |name| fs::read_to_string(player.folder().join(name)).unwrap();
    assert_eq!(
        (read("save.v1.toml").as_str(), player.folder().read_dir().unwrap().count()),
        (VERSION_1, 4)
    );
    assert!(read("save.toml").contains("version = 3"));
}

#[test]
fn a_save_that_is_cut_off_anywhere_is_seen_to_be_damaged() {
    let whole = VERSION_1.trim_end().as_bytes();
    for length in 0..whole.len() {
        assert_eq!(format::read(&whole[..length]).err(), Some(Unreadable::Damaged), "at {length}");
    }
}

/// Each spoils one game of the fixture.
const SPOILT_GAMES: [(&str, &str); 5] = [
    ("23r 24l", "23r 23r"),
    ("0 1 2 restart", "0 9 2 restart"),
    ("undone = 1", "undone = 99"),
    ("hinted = true", "hinted = true\ncolour = 3"),
    ("origin = \"single\"", "origin = \"moon\""),
];

#[test]
fn one_unreadable_game_costs_only_that_game() {
    for (good, bad) in SPOILT_GAMES {
        let spoilt = VERSION_1.replace(good, bad);
        let mut player = with_save(spoilt.as_bytes());
        player.sees("recovered but for 1 saved game").relaunch().misses("damaged");
        let progress = player.progress();
        assert_eq!((progress.games.len(), progress.solves.len(), progress.tables.len()), (6, 2, 2));
        assert_eq!(
            fs::read_to_string(player.folder().join("save.damaged-1.toml")).unwrap(),
            spoilt
        );
    }
}

#[test]
fn an_unreadable_game_comes_back_from_the_spare_of_the_same_save_only() {
    let other = VERSION_1.replace("score = 60", "score = 10");
    for (spare, games) in [(VERSION_1, 7), (&other, 6)] {
        let player = Player::new();
        fs::write(player.folder().join("save.toml.bak"), spare).unwrap();
        fs::write(player.folder().join("save.toml"), VERSION_1.replace("23r 24l", "23r 23r"))
            .unwrap();
        let progress = player.twin().sees("damaged").progress().clone();
        assert_eq!((progress.games.len(), progress.tables[0].entries[0].score.get()), (games, 60));
    }
}

#[test]
fn a_damaged_save_is_recovered_and_kept() {
    let mut player = Player::new();
    player.on_board(ROOMY).drag(&[(2, 3), (2, 4)]).save();
    let (path, good) =
        (player.folder().join("save.toml"), fs::read(player.folder().join("save.toml")).unwrap());
    for (damaged, number) in
        [&b""[..], &good[..good.len() / 2], b"\xff\x00garbage"].into_iter().zip(1..)
    {
        fs::write(&path, damaged).unwrap();
        player.twin().sees("damaged, and is recovered").press("enter").sees("Moves: 1").save();
        assert_eq!(
            fs::read(player.folder().join(format!("save.damaged-{number}.toml"))).unwrap(),
            damaged
        );
        assert_eq!(fs::read(&path).unwrap(), good);
    }
}

#[test]
fn without_a_good_copy_play_starts_afresh_and_both_files_are_kept() {
    let player = with_save(b"one");
    fs::write(player.folder().join("save.toml.bak"), "two").unwrap();
    player
        .twin()
        .sees("no good copy")
        .on_board(LEVEL_ONE)
        .press("enter")
        .relaunch()
        .misses("damaged");
    let kept = [1, 2].map(|number| {
        fs::read_to_string(player.folder().join(format!("save.damaged-{number}.toml"))).unwrap()
    });
    assert_eq!(kept, ["one", "two"]);
}

#[test]
fn a_newer_save_is_left_untouched() {
    let newer = b"version = 99\nsomething = 'new'";
    let mut player = with_save(newer);
    player
        .sees("from a newer version")
        .on_board(LEVEL_ONE)
        .press("enter")
        .save()
        .sees("Solved")
        .sees("not saved");
    assert_eq!(fs::read(player.folder().join("save.toml")).unwrap(), newer);
}

#[test]
fn two_instances_both_keep_their_records() {
    let mut one = Player::new();
    let mut other = one.twin();
    one.on_board(LEVEL_ONE).press("enter esc").on_list("1 2 3").press("0 1 2 r");
    other
        .on_board(ROOMY)
        .drag(&[(2, 3), (2, 1)])
        .press("esc")
        .on_list("1 2 3")
        .press("0 1 2 0 1 2 r");
    one.save();
    other.save();
    for player in [&other, &one.twin()] {
        assert_eq!(
            (player.progress().solves.len(), player.progress().tables[0].entries.len()),
            (2, 2)
        );
    }
}

#[test]
fn two_instances_that_play_on_from_one_position_keep_both_lines() {
    let mut one = Player::new();
    let mut other = one.on_list("1 2 3").press("0 1 2").save().twin();
    other.press("enter 0 1 2 0 1 2").save().misses("Both are kept");
    one.press("8").save().sees("Both are kept").press("7").save().misses("Both are kept");
    other.press("0 1 2").relaunch().sees("1 more saved").press("right down enter");
    other.sees("SCORE: 30").sees("[3 1 2]").press("6");
    assert_eq!(other.relaunch().progress().games.len(), 2);
}

#[test]
fn a_game_that_ends_in_two_instances_keeps_its_better_score() {
    let mut one = Player::new();
    let mut other = one.on_list("1 2 3").press("0 1 2").save().twin();
    other.press("enter 0 1 2 0 1 2 r").save();
    let table = &one.press("r").relaunch().progress().tables[0];
    assert_eq!(table.entries.iter().map(|entry| entry.score.get()).collect::<Vec<_>>(), [90]);
}

#[test]
fn news_from_another_instance_does_not_change_what_enter_does_in_the_menu() {
    let mut one = Player::new();
    one.wait(0).twin().on_list("1 2 3").press("0").save();
    one.refresh().sees("Continue").press("enter").sees("Choose a puzzle");
}

#[test]
fn the_highlight_follows_a_saved_game_as_the_list_changes() {
    let mut one = Player::new();
    one.on_list("1").press("0").on_list("2").press("0").relaunch().press("right down");
    one.twin().on_list("3").press("0").save();
    one.refresh().press("enter").sees("[1 1 1]").press("4 esc enter").sees("[1 1 1]");
}

#[test]
fn the_only_saved_game_can_be_deleted() {
    let mut player = Player::new();
    player.on_list("1").press("0 esc right x left enter").relaunch().misses("Continue");
}

#[test]
fn changes_that_cannot_be_saved_take_no_more_room_than_their_result() {
    let mut player = Player::new();
    player.on_list("1 2 3").press(&"0 1 2 r ".repeat(300)).press("esc");
    player.on_board(LEVEL_ONE).press(&"r down left shift-right u ".repeat(50)).press("esc");
    player.on_list_in("5", Mode::Sprint).press(&format!("8 {}n ", "0 1 2 ".repeat(33)).repeat(12));
    let (changes, mut replayed) = (player.shell.take_changes(), Progress::default());
    assert!(changes.len() < 20, "{}", changes.len());
    changes.iter().for_each(|change| replayed.apply(change));
    assert_eq!(format::write(&replayed), format::write(player.progress()));
}

#[test]
fn restarting_a_game_that_was_reset_elsewhere_does_not_enter_it() {
    let mut one = Player::new();
    let mut other = one.on_list("1 2 3").press("0 1 2").save().twin();
    other.open(Records::open).press("x left enter").save();
    assert_eq!(one.refresh().press("r").relaunch().progress().tables, []);
}

#[test]
fn a_lock_that_is_never_released_gets_a_notice() {
    let mut player = Player::new();
    let lock = fs::File::create(player.folder().join("save.lock")).unwrap();
    lock.lock().unwrap();
    player.on_board(LEVEL_ONE).press("enter").save().sees("another popnroll is busy");
}

#[test]
fn what_one_instance_resets_the_other_does_not_bring_back() {
    let mut one = with_save(VERSION_1.as_bytes());
    let mut other = one.twin();
    one.open(Records::open).press("x left enter").save();
    other.on_board("Sxx/vhx/l.E:dl").press("enter").relaunch();
    let progress = other.progress();
    assert_eq!((progress.solves.len(), progress.tables.len(), progress.games.len()), (1, 0, 0));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_garbled_save_is_refused_or_playable(at in 0..VERSION_1.len(), byte in prop::sample::select(&b"0159-x.S\" \n"[..])) {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        bytes[at] = byte;
        if let Ok(contents) = format::read(&bytes) {
            let again = format::write(&contents.progress).unwrap();
            prop_assert!(format::read(again.as_bytes()).is_ok());
            with_save(&bytes).press("enter u esc").on_records("Free play").sees("Records");
        }
    }
}

#[test]
fn a_save_takes_the_steps_after_its_own_version_in_order() {
    fn rename(document: &mut toml::Table, old: &str, new: &str) {
        let value = document.remove(old).unwrap();
        document.insert(new.to_owned(), value);
    }
    let steps: [Migration; 2] = [|it| rename(it, "a", "b"), |it| rename(it, "b", "c")];
    for text in ["version = 1\na = 7", "version = 2\nb = 7", "version = 3\nc = 7"] {
        let mut document = text.parse().unwrap();
        let version = Version::of(toml::de::DeTable::parse(text).unwrap().get_ref()).unwrap();
        version.migrate_by(&steps, &mut document);
        assert_eq!(document["c"].as_integer(), Some(7));
    }
}
