//! `popnroll check` on what a class hands in.

use std::io::BufRead;

use crate::sandbox::{LEVEL_ONE, Sandbox, level_text};

const MIRRORED: &str = "xxxS/xxxv/xxhv/EH.j:dr";
/// The assignment's words cannot say that its ends open right and up.
const FACING_AWAY: &str = "xShq/xxv./xxxE/xxxx:ld";

fn class() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("class/group10/level1.txt", level_text(MIRRORED));
    sandbox.write("class/group10/level5.txt", "");
    sandbox.write("class/group10/level6", level_text(LEVEL_ONE));
    sandbox.write("class/group2/levels/level1.txt", level_text(LEVEL_ONE));
    sandbox.write("class/group2/levels/level2.txt", level_text(FACING_AWAY));
    sandbox.write("class/group2/levels/README.txt", "");
    sandbox.write("class/group3/src/Level1.java", "class Level1 {}");
    sandbox.write("class/.git/level1.txt", level_text(FACING_AWAY));
    sandbox
}

fn files(sandbox: &Sandbox, arguments: &str) -> Vec<String> {
    let lines = sandbox.run(&format!("check --json {arguments}")).json();
    lines.iter().map(|line| line["file"].as_str().unwrap().replace('\\', "/")).collect()
}

#[test]
fn the_text_ends_with_totals_and_the_boards_that_are_the_same() {
    let ran = class().run("check --recursive class");
    let ending = "\
Total for class/group2/levels: 1 solvable, 1 unsolvable, 1 passed over
Total for class/group3: no levels
Total for class/group10: 1 solvable, 2 passed over
The same board: class/group2/levels/level1.txt, class/group10/level1.txt (turned or mirrored)\n";
    assert!(ran.code == 1 && ran.out.replace('\\', "/").ends_with(ending), "{}", ran.out);
    class().run("check class").fails_with(2, "files\n--recursive goes into");
}

#[test]
fn quiet_shows_only_the_problems() {
    let sandbox = class();
    assert_eq!(files(&sandbox, "-rq class"), ["class/group2/levels/level2.txt"]);
    assert_eq!(sandbox.run("check -rq class").out.lines().count(), 3);
    let clean = sandbox.run("check -q class/group10");
    assert_eq!((clean.code, clean.out + &clean.err), (0, String::new()));
}

#[test]
fn strict_fails_what_only_seems_meant_as_a_level() {
    let sandbox = class();
    sandbox.write("class/group10/level7.txt", "I ran out of time");
    assert_eq!(sandbox.run("check class/group10").code, 0);
    let ran = sandbox.run("check --strict --json class/group10");
    for cause in ["level5.txt: is empty", "level6: is a level, but", "level7.txt"] {
        ran.fails_with(2, cause);
    }
    assert_eq!(ran.json().iter().filter(|line| line["ok"] == false).count(), 3);
    assert_eq!(files(&sandbox, "-r --strict class/group2").len(), 2);
    assert!(sandbox.run("check -rq --strict class").out.contains("group3: no levels"));
}

#[test]
fn the_number_of_threads_changes_nothing_even_in_little_memory() {
    let sandbox = Sandbox::new();
    let twists = concat!(env!("CARGO_MANIFEST_DIR"), "/levels/twists.toml");
    let output = |threads| {
        let mut command = sandbox.command("check --json --memory 32 --timeout 600");
        command.arg(twists).env("RAYON_NUM_THREADS", threads).output().unwrap()
    };
    let (alone, together) = (output("1"), output("4"));
    assert!(alone.status.success() && alone.stdout.lines().count() == 60);
    assert_eq!(alone, together);
}

#[test]
fn an_end_that_faces_away_gets_the_word_that_would_mend_it() {
    let sandbox = class();
    let advice = "write 2,Starter,Right and 12,End,Up";
    let file = "class/group2/levels/level2.txt";
    assert!(sandbox.run(&format!("check {file}")).out.contains(advice));
    sandbox.run(&format!("solve {file}")).fails_with(1, advice);
    let mended = level_text(FACING_AWAY).replace("Starter,Horizontal", "Starter,Right");
    sandbox.write(file, mended.replace("End,Vertical", "End,Up"));
    assert_eq!(sandbox.run(&format!("check {file}")).code, 0);
    assert!(!sandbox.run("check --code Sxx/x.x/xxE:dl").out.contains("would be"));
}

#[test]
fn a_number_that_starts_every_name_leads() {
    let sandbox = Sandbox::new();
    for name in ["05 Tight.txt", "03 Catch 22.txt"] {
        sandbox.write(&format!("a/{name}"), level_text(LEVEL_ONE));
    }
    assert_eq!(files(&sandbox, "a"), ["a/03 Catch 22.txt", "a/05 Tight.txt"]);
}

#[test]
fn a_file_that_is_no_level_is_taken_for_what_it_is() {
    let sandbox = Sandbox::new();
    sandbox.write("levels.zip", b"PK\x03\x04\x14\0\0\0\0\0level1.txt");
    sandbox.run("check levels.zip").fails_with(2, "is a zip archive; unpack it first");

    sandbox.write("code.txt", format!("My best one\n{LEVEL_ONE}\n"));
    assert_eq!(sandbox.run("check code.txt --json").json()[0]["par"], 1);
    sandbox.write("code.txt", "Sxxx/vxxx/vhx/l.HE:dl");
    sandbox.run("check code.txt").fails_with(2, "code.txt:1: ");

    for config in [&sandbox.run("config").out, "animation = false", ""] {
        sandbox.write("config.toml", config);
        assert_eq!(sandbox.run("check config.toml --json").json()[0]["kind"], "config");
    }
    sandbox.write("config.toml", "theme = 'pink'");
    sandbox.run("check config.toml").fails_with(2, "config.toml:1: ");
}

#[test]
fn what_is_passed_over_is_given_its_true_reason() {
    let sandbox = Sandbox::new();
    for name in ["level1.txt", "level2", ".level3.txt", "inner/level1.txt"] {
        sandbox.write(&format!("class/{name}"), level_text(LEVEL_ONE));
    }
    sandbox.write("class/notes.txt", "See me");
    std::fs::create_dir(sandbox.path().join("class/late")).unwrap();
    let out = sandbox.run("check class").out + &sandbox.run("check -r class").out;
    for line in [
        "level2: passed over; its name does not end in .txt or .csv",
        ".level3.txt: passed over; it is hidden",
        "inner: passed over; it is a folder",
        "late: passed over; it is an empty folder",
        "notes.txt: passed over; it is no level or question list",
    ] {
        assert!(out.contains(line), "{line}: {out}");
    }
}
