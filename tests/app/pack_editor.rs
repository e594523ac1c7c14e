//! Making packs, as files and as folders.

use std::fs;
use std::path::Path;

use crossterm::event::Event;
use popnroll::app::model::outline::Outline;
use popnroll::app::model::progress::Role;
use popnroll::app::runtime::content;
use popnroll::app::text::Name;
use popnroll::app::ui::screens::pack_editor::PackEditor;
use popnroll::pipes::level;

use crate::editor::DRAW_A_PATH;
use crate::player::{LEVEL_ONE, Player, ROOMY, TRAPDOOR};

const TO_PACKS: &str = "up up up enter";
pub const ANNOTATED: &str = r#"# For week 3
name = "Pipes"

[[chapter]]
name = "First"

[[chapter.level]]
title = "One"
tip = "Down."  # or too easy?
code = "Sxxx/vxxx/vhxx/l.HE:dl"

[[chapter.level]]
code = "Sx.x/..v./vxxx/lhHE:dl"
"#;

impl Player {
    /// Replaces what a prompt suggests.
    pub fn answer(&mut self, text: &str) -> &mut Self {
        self.press(&"backspace ".repeat(30)).send(&Event::Paste(text.into())).press("enter")
    }

    pub fn editing_pack(&mut self, path: &Path) -> &mut Self {
        self.open(|_| PackEditor::open(content::read_outline(path).unwrap(), Role::Player))
    }

    pub fn editing_pack_file(&mut self, text: &str) -> &mut Self {
        let file = self.folder().join("pack.toml");
        fs::write(&file, text).unwrap();
        self.editing_pack(&file)
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.folder().join(name)).unwrap()
    }

    /// Each level's title and code.
    fn levels_in(&self, name: &str) -> Vec<String> {
        let Outline { entries, .. } = content::read_outline(&self.folder().join(name)).unwrap();
        let titled = entries.into_iter().map(|it| (it.title.map(|it| it.to_string()), it.start));
        titled
            .map(|(title, code)| format!("{} {}", title.unwrap_or_default(), code.unwrap()))
            .collect()
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = self.folder().join(folder).read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn with_folder(files: &[(&str, &[u8])]) -> Self {
        let mut player = Self::new();
        let folder = player.folder().join("course");
        fs::create_dir(&folder).unwrap();
        for (name, bytes) in files {
            fs::write(folder.join(name), bytes).unwrap();
        }
        player.editing_pack(&folder);
        player
    }
}

fn records(code: &str) -> String {
    level::write(&code.parse().unwrap())
}

#[test]
fn a_pack_is_made_from_the_menu_and_is_listed_there_from_then_on() {
    let mut player = Player::new();
    player.press(TO_PACKS).click("New pack").answer("Week 3: pipes").sees("This pack is empty");
    player
        .press("n enter")
        .press(DRAW_A_PATH)
        .press("s esc")
        .sees("1 level")
        .press("t")
        .answer("Drop");
    assert_eq!(player.levels_in("My packs/Week 3 pipes.toml"), ["Drop S.../v.../v.../E...:du"]);
    player.press("r").answer("Week 4").relaunch().press(TO_PACKS).sees("Week 4").press("enter");
    player.sees("0 of 1 solved").press("o").sees("Pack editor");
}

#[test]
fn a_pack_is_opened_by_its_path_and_a_wrong_one_can_be_mended() {
    let mut player = Player::new();
    fs::write(player.folder().join("sent.toml"), ANNOTATED).unwrap();
    player.press(TO_PACKS).click("Open a pack").answer("~/sent.tom").sees("Open a pack");
    player.press("l enter").sees("0 of 2 solved").press("esc").sees("Pipes");
}

#[test]
fn changes_to_a_pack_file_keep_its_comments_and_tips() {
    let mut player = Player::new();
    player.editing_pack_file(ANNOTATED).press("] d t").answer("\"Two\"");
    let expected =
        [format!(" {ROOMY}"), format!("One {LEVEL_ONE}"), format!("\"Two\" {LEVEL_ONE}")];
    assert_eq!(player.levels_in("pack.toml"), expected);
    player
        .press("x")
        .sees("gone for good")
        .click("[ Delete")
        .press("[")
        .press("[")
        .sees("first already");
    assert_eq!(player.file("pack.toml"), ANNOTATED);

    player.press("enter right x s");
    assert_eq!(player.file("pack.toml"), ANNOTATED.replace("Sxxx/", "S.xx/"));
}

#[test]
fn a_pack_that_was_changed_elsewhere_is_shown_again_and_not_changed() {
    let mut player = Player::new();
    player.editing_pack_file(ANNOTATED);
    let theirs = ANNOTATED.replace("One", "Theirs");
    fs::write(player.folder().join("pack.toml"), &theirs).unwrap();
    player.press("]").sees("changed elsewhere").wait(0).press("up").sees("Theirs");
    assert_eq!(player.file("pack.toml"), theirs);
}

#[test]
fn a_folder_is_reordered_by_its_names() {
    let (one, roomy) = (records(LEVEL_ONE), records(ROOMY));
    let mut player = Player::with_folder(&[
        ("level1.txt", one.as_bytes()),
        ("level2.txt", roomy.as_bytes()),
        ("README.txt", b"Week 3"),
    ]);
    player.press("] up d t").answer("Again");
    assert_eq!(player.names_in("course"), ["README.txt", "level1.txt", "level2.txt", "level3.txt"]);
    let files = ["1", "2", "3"].map(|number| player.file(&format!("course/level{number}.txt")));
    assert_eq!(files, [roomy.clone(), format!("# Again\n{roomy}"), one]);

    player
        .press("x")
        .click("[ Delete")
        .press("n")
        .press(DRAW_A_PATH)
        .press("s esc")
        .sees("3 levels");
    assert_eq!(player.names_in("course"), ["README.txt", "level1.txt", "level3.txt", "level4.txt"]);
}

#[test]
fn saving_keeps_the_title_the_notes_and_their_encoding() {
    let noted = records(LEVEL_ONE).replace("property", "property,notes").replace('\n', "\r\n");
    let file = |records: &str| [b"Ay\xfee's level\r\n", records.as_bytes(), b"# end\r\n"].concat();
    let noted = noted.replace("\n2,Empty,none", "\n2,Empty,none,filler");
    let mut player = Player::with_folder(&[("level1.txt", &file(&noted))]);
    player.press("enter right x s");
    let saved = fs::read(player.folder().join("course/level1.txt")).unwrap();
    assert_eq!(saved, file(&noted.replace("none,filler", "Free,filler")));
}

#[test]
fn an_export_holds_the_same_levels_in_either_form_and_replaces_nothing_unasked() {
    let mut player = Player::new();
    player
        .editing_pack_file(ANNOTATED)
        .press("e")
        .click("A folder")
        .answer("~/course")
        .sees("Exported");
    assert_eq!(player.names_in("course"), ["01 One.txt", "02.txt"]);
    assert!(player.file("course/01 One.txt").starts_with("1,Starter,Vertical\n"));
    player.press("e").click("A folder").answer("~/course").sees("not empty").press("esc");

    let folder = player.folder().join("course");
    player.editing_pack(&folder).press("e").click("A folder").sees("course copy").press("esc");
    player.press("e enter").answer("~/copy").sees("Exported");
    assert_eq!(player.levels_in("copy.toml"), player.levels_in("pack.toml"));
    player.press("e enter").answer("~/pack.toml").sees("Overwrite it?").press("esc");
    assert_eq!(player.file("pack.toml"), ANNOTATED);
}

#[test]
fn only_a_change_makes_an_author_for_whom_nothing_is_locked() {
    let mut player = Player::new();
    player.on_pack_file(ANNOTATED).press("o esc right enter").sees("Level 2 is locked");
    player.press("o t").answer("Mine").press("esc").relaunch();
    let file = player.folder().join("pack.toml");
    player.on_pack(&file).press("right enter").sees("Moves: 0");
}

#[test]
fn a_draft_goes_back_to_its_place_in_the_pack() {
    let mut player = Player::new();
    player.editing_pack_file(ANNOTATED).press("down enter right x").relaunch();
    player.press("down enter up enter").sees("pack.toml#2").press("s");
    assert_eq!(player.file("pack.toml"), ANNOTATED.replace("Sx.x/", "S..x/"));
}

#[test]
fn a_pack_takes_puzzles_and_only_a_hundred() {
    let mut player = Player::new();
    player.editing_pack_file("name = 'Empty'").press("n").click("Push and Pop");
    player.press("1 right 2 tab 3 s esc").sees("best 30");
    assert_eq!(player.levels_in("pack.toml"), [" 1,2,./.,.,./.,.,.:3"]);

    let full =
        format!("name = 'Full'\n{}", format!("[[level]]\ncode = '{TRAPDOOR}'\n").repeat(100));
    player.editing_pack_file(&full).press("n").sees("the most").press("d").sees("Not changed");
    assert_eq!(player.file("pack.toml"), full);
}

#[test]
fn a_new_title_replaces_only_the_old_one() {
    let text = format!("Ay\u{15f}e's level\nBy group 7\n{}", records(LEVEL_ONE));
    let mut player = Player::with_folder(&[("level1.txt", text.as_bytes())]);
    player.press("t").answer("Z");
    assert_eq!(player.file("course/level1.txt"), text.replace("Ay\u{15f}e's level", "# Z"));
}

#[test]
fn a_pack_can_be_changed_however_its_path_was_written() {
    let mut player = Player::new();
    fs::create_dir(player.folder().join("a")).unwrap();
    fs::write(player.folder().join("pack.toml"), ANNOTATED).unwrap();
    let path = player.folder().join("a/../pack.toml");
    player.editing_pack(&path).press("d").sees("3 levels");
}

#[test]
fn a_level_changes_chapter_by_itself_and_the_last_one_takes_its_chapter_only_after_a_warning() {
    let second =
        format!("\n[[chapter]]\nname = 'Second'\n\n[[chapter.level]]\ncode = '{LEVEL_ONE}'\n");
    let text = ANNOTATED.to_owned() + &second;
    let mut player = Player::new();
    player.editing_pack_file(&text).press("down ]").sees("Now in Second");
    let pack = content::read_outline(&player.folder().join("pack.toml")).unwrap();
    let chapters: Vec<_> =
        pack.entries.iter().flat_map(|it| &it.chapter).map(Name::as_str).collect();
    assert_eq!(chapters, ["First", "Second", "Second"]);
    player.press("[");
    assert_eq!(player.file("pack.toml"), text);
    player.press("down x").sees("so will its chapter").click("[ Delete");
    assert_eq!(player.file("pack.toml"), ANNOTATED);
}
