//! Making packs, as files and as folders.

use std::fs;
use std::path::Path;

use crossterm::event::Event;
use popnroll::app::files::{authoring, content};
use popnroll::app::model::authoring::PackEdit;
use popnroll::app::model::content::{LevelIndex, Pack};
use popnroll::app::model::progress::Role;
use popnroll::app::ui::screens::edit::{PackEditor, editor};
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
        self.open(|_| PackEditor::open(content::read_for_editing(path).unwrap(), Role::Player))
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
        let Pack { levels: entries, .. } =
            content::read_for_editing(&self.folder().join(name)).unwrap();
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
        .sees("will be deleted")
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
fn a_folder_is_edited_in_place_and_no_file_is_renamed() {
    let (one, roomy) = (records(LEVEL_ONE), records(ROOMY));
    let mut player = Player::with_folder(&[
        ("a_1045.txt", one.as_bytes()),
        ("b_1099.txt", roomy.as_bytes()),
        ("README.txt", b"Week 3"),
    ]);
    player.press("d t").answer("Again").press("up x").click("[ Delete");
    player.press("n").press(DRAW_A_PATH).press("s esc").sees("3 levels");
    assert_eq!(player.names_in("course"), ["README.txt", "a_1045.txt", "b_1100.txt", "b_1101.txt"]);
    assert_eq!(player.file("course/b_1100.txt"), format!("# Again\n{one}"));

    player.press("u u u u").sees("2 levels").press("u").sees("Nothing to undo");
    assert_eq!(player.names_in("course"), ["README.txt", "a_1045.txt", "b_1099.txt"]);
    assert_eq!(player.file("course/b_1099.txt"), roomy);
}

#[test]
fn reordering_a_folder_offers_a_pack_file() {
    let (one, roomy) = (records(LEVEL_ONE), records(ROOMY));
    let mut player =
        Player::with_folder(&[("1 A.txt", one.as_bytes()), ("2 B.txt", roomy.as_bytes())]);
    player
        .press("]")
        .sees("Make a pack file?")
        .press("enter enter")
        .sees("Now editing course.toml");
    player.press("]");
    assert_eq!(player.levels_in("course.toml"), [format!("B {ROOMY}"), format!("A {LEVEL_ONE}")]);
    assert_eq!(player.names_in("course"), ["1 A.txt", "2 B.txt"]);
}

#[test]
fn undo_and_redo_lead_through_every_edit_of_a_pack_file() {
    let mut player = Player::new();
    player.editing_pack_file(&format!("\u{feff}{}", ANNOTATED.replace('\n', "\r\n")));
    let edits: [fn(&mut Player) -> &mut Player; 7] = [
        |it| it.press("]"),
        |it| it.press("d"),
        |it| it.press("t").answer("Two"),
        |it| it.press("r").answer("Week 4"),
        |it| it.press("enter right x s esc"),
        |it| it.press("n").press(DRAW_A_PATH).press("s esc"),
        |it| it.press("up up x").click("[ Delete"),
    ];
    let mut versions = vec![player.file("pack.toml")];
    versions.extend(edits.map(|edit| edit(&mut player).file("pack.toml")));
    assert!(versions.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(
        versions
            .iter()
            .all(|it| it.starts_with('\u{feff}') && !it.replace("\r\n", "").contains('\n'))
    );
    for earlier in versions.iter().rev().skip(1) {
        assert_eq!(player.press("u").file("pack.toml"), *earlier);
    }
    for later in &versions[1..] {
        assert_eq!(player.press("y").file("pack.toml"), *later);
    }

    fs::write(player.folder().join("pack.toml"), ANNOTATED).unwrap();
    assert_eq!(player.press("u").sees("changed elsewhere").file("pack.toml"), ANNOTATED);
}

#[cfg(unix)]
#[test]
fn a_deleted_file_comes_back_as_it_was_and_a_read_only_one_stays() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let mut player = Player::with_folder(&[("1.txt", records(ROOMY).as_bytes())]);
    let [file, link] = ["1.txt", "2.txt"].map(|name| player.folder().join("course").join(name));
    symlink("1.txt", &link).unwrap();
    fs::set_permissions(&file, PermissionsExt::from_mode(0o600)).unwrap();
    player.editing_pack(file.parent().unwrap()).press("down x").click("[ Delete");
    player.press("x").click("[ Delete").sees("This pack is empty").press("u u");
    assert_eq!(link.read_link().unwrap(), Path::new("1.txt"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    fs::set_permissions(&file, PermissionsExt::from_mode(0o444)).unwrap();
    player.press("up x").click("[ Delete").sees("read-only");
    assert!(file.exists());
}

#[test]
fn a_draft_follows_its_level() {
    let mut player = Player::new();
    let keep_a_draft =
        |player: &mut Player| _ = player.press("enter right x esc").click("Keep draft");
    let has_draft = |player: &mut Player| {
        let is_unsaved = player.press("enter").text().contains("Unsaved");
        player.press(if is_unsaved { "esc right enter" } else { "esc" });
        is_unsaved
    };
    keep_a_draft(player.editing_pack_file(ANNOTATED));
    assert!(has_draft(player.press("]")) && !has_draft(player.press("up")));
    assert!(has_draft(player.press("d down")));
    assert!(!has_draft(player.press("d")) && has_draft(player.press("up")));
    assert!(has_draft(player.press("up x").click("[ Delete")));
    // Its twin now has its place, and the drawing is kept as a new level's.
    assert!(!has_draft(player.press("x").click("[ Delete")));
    assert_eq!(player.progress().drafts[0].name().as_str(), "New level in pack.toml");
    assert!(has_draft(player.press("u")));

    let (one, roomy) = (records(LEVEL_ONE), records(ROOMY));
    let mut player = Player::with_folder(&[("1.txt", roomy.as_bytes()), ("2.txt", one.as_bytes())]);
    keep_a_draft(player.press("down"));
    assert!(!has_draft(player.press("x").click("[ Delete").press("d")));
    assert!(has_draft(player.press("u u")));
}

#[test]
fn a_draft_is_not_saved_over_a_level_that_has_taken_its_file() {
    let mut player = Player::with_folder(&[("1.txt", records(LEVEL_ONE).as_bytes())]);
    player.press("enter right x").relaunch();
    let folder = player.folder().join("course");
    fs::write(folder.join("1.txt"), records(ROOMY)).unwrap();
    player.editing_pack(&folder).press("enter").misses("Unsaved");
    player.open(editor::latest_level).press("s").sees("Overwrite it?");
}

#[test]
fn saving_keeps_the_title_and_the_notes() {
    let noted = records(LEVEL_ONE).replace("property", "property,notes").replace('\n', "\r\n");
    let noted = noted.replace("\n2,Empty,none", "\n2,Empty,none,filler");
    let text = format!("Ayşe's level\r\n{noted}# end\r\n");
    let mut player = Player::with_folder(&[("level1.txt", text.as_bytes())]);
    assert_eq!(player.press("t enter").file("course/level1.txt"), text);
    player.press("enter right x s");
    assert_eq!(player.file("course/level1.txt"), text.replace("none,filler", "Free,filler"));
}

#[test]
fn a_pack_in_a_code_page_is_never_written_over_and_its_copy_shows_what_to_retype() {
    let (head, tail) = ANNOTATED.split_once("One").unwrap();
    let legacy = [head.as_bytes(), b"\xdei\xfeli", tail.as_bytes()].concat();
    let mut player = Player::new();
    let file = player.folder().join("pack.toml");
    fs::write(&file, &legacy).unwrap();
    player.on_pack(&file).press("e right x s").sees("Save a UTF-8 copy?").press("esc u esc");
    player.press("o").sees("retype");
    for key in ["t", "r", "d", "x", "]", "n", "e", "enter"] {
        player.press(key).sees("Make a UTF-8 copy?").press("esc");
    }
    player.press("t enter enter").sees("Now editing pack copy.toml");
    player.press("e").sees("Not exported. Titles that need retyping: 1");
    player.press("t").answer("Şişli").misses("retyp");
    assert_eq!(player.file("pack copy.toml"), ANNOTATED.replace("One", "Şişli"));
    assert_eq!(fs::read(&file).unwrap(), legacy);
}

#[test]
fn a_level_in_a_code_page_is_saved_as_a_copy() {
    let legacy = [b"\xd3\xf0\xee\xea\n", records(LEVEL_ONE).as_bytes()].concat();
    let mut player = Player::with_folder(&[("level1.txt", &legacy)]);
    player.sees("retype").press("t").sees("Make a UTF-8 copy?").press("esc e").sees("UTF-8 copy");
    player
        .press("esc enter right x s enter")
        .sees("Saved as level1 copy.txt")
        .sees("need retyping");
    assert_eq!(fs::read(player.folder().join("course/level1.txt")).unwrap(), legacy);
    assert!(player.file("course/level1 copy.txt").contains("\n2,Empty,Free"));
}

#[test]
fn no_edit_takes_a_pack_past_the_size_that_opens() {
    let text = ANNOTATED.replace("Down.", &"x".repeat(600_000));
    let mut player = Player::new();
    assert_eq!(
        player.editing_pack_file(&text).press("d").sees("would be larger").file("pack.toml"),
        text
    );
}

#[test]
fn of_two_editors_at_once_each_edit_is_either_made_or_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pack.toml");
    fs::write(&file, ANNOTATED).unwrap();
    let duplicate = || {
        let seen = content::read_for_editing(&file).unwrap();
        authoring::edit_pack(&seen, &PackEdit::Duplicate(LevelIndex(0))).is_ok()
    };
    let made: usize = std::thread::scope(|scope| {
        let editors = [(); 3].map(|()| scope.spawn(|| (0..20).filter(|_| duplicate()).count()));
        editors.map(|editor| editor.join().unwrap()).iter().sum()
    });
    assert!(made >= 20);
    assert_eq!(content::read_for_editing(&file).unwrap().levels.len(), 2 + made);
}

#[test]
fn what_a_killed_editor_left_goes_at_the_next_write() {
    let mut player = Player::with_folder(&[
        ("1.txt", records(ROOMY).as_bytes()),
        (".popnroll-half-written-a1B2c3", b"1,Sta"),
    ]);
    assert_eq!(player.press("d").names_in("course"), ["1.txt", "2.txt"]);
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
fn a_chapter_keeps_its_words_when_its_only_level_leaves() {
    let second = format!(
        "\n# Hard\n[[chapter]]\nidea = 'Think'\n\n[[chapter.level]]\ncode = '{LEVEL_ONE}'\n"
    );
    let text = ANNOTATED.to_owned() + &second;
    let mut player = Player::new();
    player.editing_pack_file(&text).press("down down [").sees("Now in First");
    assert!(player.file("pack.toml").ends_with("\n\n# Hard\n[[chapter]]\nidea = 'Think'\n"));
    assert_eq!(player.press("]").sees("Now in chapter 2").file("pack.toml"), text);
    player.press("x").click("[ Delete");
    assert_eq!(
        player.file("pack.toml"),
        format!("{ANNOTATED}\n# Hard\n[[chapter]]\nidea = 'Think'\n")
    );
    let file = player.folder().join("pack.toml");
    player.on_pack(&file).sees("0 of 2 solved");
}

#[test]
fn its_preview_of_a_puzzle_shows_the_buried_digits() {
    Player::new().editing_pack_file(crate::pack_files::TWO_CHAPTERS).sees("5   2···");
}
