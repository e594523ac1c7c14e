//! `popnroll mark`

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::Value;

use crate::sandbox::{Ran, Sandbox, program};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/students");

/// The command that runs `fixtures/students/push_pop.rs`.
pub static STUDENT: LazyLock<String> = LazyLock::new(|| {
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", &format!("{FIXTURES}/push_pop.rs"), "--out-dir"]);
    assert!(rustc.arg(scratch.path()).status().unwrap().success());
    // Another test's process may be running the last one.
    let built = Path::new(env!("CARGO_TARGET_TMPDIR")).join("push_pop");
    fs::rename(scratch.path().join("push_pop"), &built).unwrap();
    format!("'{}' {{list}}", built.display())
});

/// `arguments` are split as a shell does, and `STUDENT` is that command.
pub fn command(sandbox: &Sandbox, arguments: &str) -> Command {
    let words = shlex::split(arguments).unwrap();
    let mut command = sandbox.command("mark");
    command.args(words.iter().map(|it| it.replace("STUDENT", &STUDENT)));
    command.env("PATH", env::var_os("PATH").unwrap());
    command
}

pub fn mark(sandbox: &Sandbox, arguments: &str) -> Ran {
    Ran::of(&mut command(sandbox, arguments), "")
}

/// A folder in `class` for each student, who is named after their habits.
fn class<'a>(students: impl IntoIterator<Item = &'a str>) -> Sandbox {
    let sandbox = Sandbox::new();
    for habits in students {
        sandbox.write(&format!("class/{habits}/habits"), habits);
    }
    sandbox
}

fn failed(line: &Value) -> Vec<&str> {
    let tests = line["tests"].as_array().unwrap().iter();
    tests.filter(|it| it["status"] == "failed").map(|it| it["name"].as_str().unwrap()).collect()
}

#[test]
fn each_bug_costs_its_own_rules_and_no_style_costs_any() {
    let costs = [
        ("right", ""),
        ("fancy animated", ""),
        ("labelled animated pauses", ""),
        ("combo-for-same", "two waves"),
        ("skips-a-stack", "no early end"),
        ("flat", "sizes"),
        ("late-preview", "preview"),
        ("same-is-20", "same digits"),
        ("no-falling", "falling run"),
        ("combo-stays", "total score"),
        ("no-rows", "top row, middle row, bottom row"),
        ("copied", "right column"),
        ("no-diagonals", "main diagonal, other diagonal"),
        ("wraps", "near miss 9 0 1"),
        ("any-step", "near miss 1 3 5"),
        ("any-order", "near miss 3 5 4"),
        ("empty-is-minus-one", "digits 0 and 9"),
        ("first-line", "crossing lines"),
        ("floods-at-a-cross", "crossing lines"),
        ("no-combo", "two waves, three waves"),
        ("near-the-push", "three waves"),
        ("overfills", "full stack"),
        ("no-range-check", "out of range"),
        ("no-repeat", "list starts again"),
        ("gives-up", "full stack, no early end, end of the game"),
        ("never-ends", "end of the game"),
        ("ignores-quit", "quit"),
        ("ignores-quit fancy", "quit"),
    ];
    let ran = mark(&class(costs.map(|it| it.0)), "--each class --run STUDENT --json --unconfined");
    let lines = ran.json();
    assert_eq!((ran.code, lines.len()), (1, costs.len()), "{ran:?}");
    for (habits, cost) in costs {
        let line = lines.iter().find(|it| it["file"] == format!("class/{habits}")).unwrap();
        assert_eq!(failed(line).join(", "), cost, "{habits}");
        assert_eq!(line["score"], 30 - failed(line).len());
    }
}

#[test]
fn our_own_plain_mode_gets_full_marks_in_the_shape_that_gradescope_reads() {
    let run = format!("--json --run \"'{}' --plain {{list}}\"", program().display());
    let ran = mark(&Sandbox::new(), &run);
    let [line] = &ran.json()[..] else { panic!("{ran:?}") };
    assert_eq!((ran.code, &line["score"], &line["max_score"]), (0, &30.into(), &30.into()));
    let last = serde_json::json!({"name": "quit", "score": 1, "max_score": 1, "status": "passed",
        "output": "-1 ends the program."});
    assert_eq!((&line["file"], &line["tests"][29]), (&".".into(), &last));
}

#[test]
fn feedback_is_as_the_manual_shows_it() {
    let manual = include_str!("../../docs/marking.md");
    let shown = manual.split_once("```text\n").unwrap().1.split_once("```").unwrap().0;
    let ran = mark(&class(["no-combo"]), "class/no-combo --run STUDENT");
    assert!(ran.code == 1 && ran.out.contains(shown), "{}", ran.out);
    assert!(ran.out.starts_with("no-combo: 28/30\n"));
}

#[test]
fn a_crash_a_hang_and_a_failed_build_are_explained() {
    let sandbox = class(["no-range-check"]);
    let explained = [
        ("class/no-range-check --run STUDENT", "| index out of bounds: the len is 9"),
        ("--run 'echo hi; kill -SEGV $$ {list}'", "but it crashed (Segmentation fault)"),
        (
            "--run 'sleep 60 # {list}' --timeout 0.1",
            "after 0.1 s we were still waiting for a board",
        ),
        ("--run 'yes {list}'", "but it printed without end"),
        ("--run 'printf File:; read name # {list}'", "| File:"),
        ("--run STUDENT --build 'printf \"a\\033]0;b\\007\"; exit 3'", "exit code 3"),
        ("--run STUDENT --build 'read line' --timeout 0.01", "had not ended after 0.1 s"),
    ];
    for (arguments, explanation) in explained {
        let ran = mark(&sandbox, arguments);
        assert!(ran.code == 1 && ran.out.contains(explanation), "{arguments}: {ran:?}");
        assert!(!ran.out.contains(['\x1b', '\x07']));
    }
}

#[test]
fn a_folder_with_no_program_at_its_top_gets_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("class/nested/work/main.c", "");
    sandbox.write("class/zipped/work.zip", b"PK\x03\x04");
    let ran = mark(&sandbox, "--each class --build 'ls *.c' --run STUDENT --unconfined");
    ran.fails_with(1, "class/nested: has no files of its own; is the program in work?");
    ran.fails_with(1, "work.zip: is a zip archive");
}

#[test]
fn a_courses_variant_is_suggested_and_then_passes() {
    let variants = [
        ("from-1", "--first-position 1"),
        ("deep", "--depth 8"),
        ("from-1 deep", "--first-position 1 --depth 8"),
    ];
    for (habits, flags) in variants {
        let sandbox = class([habits]);
        let arguments = "--each class --run STUDENT --unconfined";
        mark(&sandbox, arguments).fails_with(1, &format!("program, {flags} would explain"));
        assert_eq!(
            mark(&sandbox, &format!("{arguments} {flags}")).out,
            format!("{habits}: 30/30\n")
        );
    }
    assert!(!mark(&class(["overfills"]), "class/overfills --run STUDENT").out.contains("--depth"));
}

#[test]
fn a_class_gets_a_sheet_and_notes_in_which_names_stay_text() {
    let sandbox = class(["=1+1,\"é\"\x1b[2J", "b10 flat", "b9", "huge", ".hidden"]);
    fs::File::create(sandbox.path().join("class/huge/film")).unwrap().set_len(1 << 30).unwrap();
    sandbox.write("class/late.zip", b"PK\x03\x04");
    let ran = mark(
        &sandbox,
        "--each class --run STUDENT --csv m.csv --feedback class/notes --unconfined",
    );
    ran.fails_with(2, "class/huge/film: takes its program's folder past the limit");
    ran.fails_with(2, "not marked: class/late.zip: is a zip archive");
    assert_eq!(ran.out, "=1+1,\"é\"\\u{1b}[2J: 30/30\nb9: 30/30\nb10 flat: 29/30; fails sizes\n");
    let sheet = sandbox.read("m.csv");
    let rows: Vec<_> = sheet.lines().collect();
    assert!(rows[0].starts_with("\u{feff}student,score,max_score,tops,sizes,"), "{sheet}");
    assert_eq!(rows[1], format!("\"'=1+1,\"\"é\"\"\\u{{1b}}[2J\",30,30{}", ",1".repeat(30)));
    assert!(rows[3].starts_with("b10 flat,29,30,1,0,1,"), "{sheet}");
    assert_eq!(rows[4..], [format!("huge{}", ",".repeat(32))]);
    assert!(sandbox.read("class/notes/b10 flat.txt").contains("FAILED sizes"));
}

#[test]
fn marking_again_loses_nothing_that_a_teacher_wrote() {
    let sandbox = class(["a"]);
    let again =
        || mark(&sandbox, "--each class --run STUDENT --csv m.csv --feedback class/n --unconfined");
    assert_eq!((again().code, again().out.as_str()), (0, "a: 30/30\n"));
    let sheet = sandbox.read("m.csv");
    sandbox.write("m.csv", sheet.replace("a,30", "a,31"));
    again().fails_with(0, "kept as m.old1.csv");
    assert!(sandbox.read("m.old1.csv").contains("a,31") && sandbox.read("m.csv") == sheet);

    sandbox.write("class/n/a.txt", format!("Well done.\n{}", sandbox.read("class/n/a.txt")));
    again().fails_with(2, "a.txt: exists, and is not a note as popnroll wrote it");
    sandbox.write("m.csv", "name,grade");
    again().fails_with(2, "m.csv: exists, and holds no marks");
}

#[test]
fn our_own_errors_give_no_marks() {
    let sandbox = class(["a"]);
    let errors = [
        ("--run ./game", "--run has no {list}"),
        ("--run STUDENT --build 'javacc *.java'", "javacc is not on the PATH"),
        ("--run STUDENT gone", "gone: No such file"),
        ("--run STUDENT class/a/habits", "is a file"),
        ("--run STUDENT --each class/a", "has no folders"),
        ("--run STUDENT --csv gone/m.csv", "gone: No such file"),
        ("--run STUDENT --depth 2", "expected 3 to 9"),
    ];
    for (arguments, cause) in errors {
        let ran = mark(&sandbox, arguments);
        ran.fails_with(2, cause);
        assert_eq!(ran.out, "");
    }
}

/// Each language's program as it is, and with a bug.
fn marked_in(file: &str, commands: &str, (right, wrong): (&str, &str), cost: &[&str]) {
    let (sandbox, source) =
        (Sandbox::new(), fs::read_to_string(PathBuf::from(FIXTURES).join(file)).unwrap());
    assert!(source.contains(right));
    sandbox.write(&format!("handed-in/right/{file}"), &source);
    sandbox.write(&format!("handed-in/wrong/{file}"), source.replace(right, wrong));
    let lines = mark(&sandbox, &format!("--each handed-in {commands} --json")).json();
    assert_eq!((failed(&lines[0]), failed(&lines[1])), (Vec::new(), cost.to_vec()));
}

#[test]
#[ignore = "needs a JDK"]
fn java_with_a_new_scanner_for_each_read() {
    let commands = "--build 'javac *.java' --run 'java PushPopGame {list}'";
    assert!(include_str!("../../docs/marking.md").contains(commands));
    marked_in("PushPopGame.java", commands, ("position > 8", "position > 9"), &["out of range"]);
}

#[test]
#[ignore = "needs a C compiler"]
fn c_that_never_flushes_its_prompt() {
    let commands = "--build 'cc *.c -o game' --run './game {list}'";
    marked_in("push_pop.c", commands, ("* combo", ""), &["two waves", "three waves"]);
}

#[test]
#[ignore = "needs Python"]
fn python_that_waits_in_select() {
    let commands = "--run 'python3 push_pop.py {list}'";
    marked_in("push_pop.py", commands, (", (2, 4, 6)", ""), &["other diagonal"]);
}
