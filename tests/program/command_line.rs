//! The subcommands: their output, their JSON and their exit codes.

use std::collections::HashSet;

use popnroll::app::text::joined;
use popnroll::pipes::Board;
use serde_json::json;

use crate::sandbox::{LEVEL_ONE, Sandbox, level_text};

const UNSOLVABLE: &str = "Sxx/x.x/xxE:dl";
/// Far too deep to prove within the limits below.
const DEEP: &str = "rSx.xx/vxhxxx/xxv.x./vxhhrQ/lx.jEj/xxx.xx:lr";

/// A file that is found in a folder is named with the system's separator.
fn in_pack(name: &str) -> String {
    format!("pack{}{name}", std::path::MAIN_SEPARATOR)
}

fn with_pack() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("pack/level10.txt", level_text(UNSOLVABLE));
    sandbox.write("pack/level2.txt", level_text(LEVEL_ONE));
    sandbox.write("pack/q.txt", "0 1 2 -");
    sandbox.write("pack/README.txt", "Levels for week 3");
    sandbox
}

#[test]
fn twisted_levels_are_generated_checked_and_drawn() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("generate --out a --count 2 --seed 1 --twists gems,Cog").code, 0);
    assert!(["PipeCog", "Gem"].iter().all(|word| sandbox.read("a/level002.txt").contains(word)));
    assert_eq!(sandbox.run("generate --twists --out a --count 2 --seed 1").code, 0);
    assert_eq!(sandbox.run("check a --json").out.matches("optimal").count(), 4);
    sandbox.run("generate --out a --twists ramp").fails_with(2, "expected wall, gem");

    let drawn = sandbox.run("check --theme mono --code SX%h/c@jP/P.E:dllr").out;
    assert!(drawn.contains("{ S▼}▓▓▓▓▓◆═══]\n  2 [═╬═](═╝ ){ P◄}\n"), "{drawn}");
    let many =
        sandbox.run("solve --json --code Sh.Evx/xjhlqx/r@v@h@j@lx/@q@rcxxx/xxxxxx/xxxxxx:rl");
    assert!(many.code == 1 && many.out.contains(r#""status":"timeout","reason":"tiles""#));
}

#[test]
fn check_reports_every_file_in_order_and_the_highest_code_wins() {
    let sandbox = with_pack();
    let ran = sandbox.run("check --json pack");
    let expected = [
        json!({"file": in_pack("level2.txt"), "ok": true, "kind": "level", "code": LEVEL_ONE, "status": "optimal", "par": 1, "rating": 600, "themes": []}),
        json!({"file": in_pack("level10.txt"), "ok": true, "kind": "level", "code": UNSOLVABLE, "status": "unsolvable", "par": null, "rating": null, "themes": null}),
        json!({"file": in_pack("q.txt"), "ok": true, "kind": "questions", "digits": [0, 1, 2]}),
    ];
    assert_eq!(ran.json(), expected);
    ran.fails_with(1, &in_pack("README.txt: passed over"));

    sandbox.write("pack/q.txt", "0 1 12");
    let ran = sandbox.run("check --json pack/q.txt pack");
    ran.fails_with(2, "found \"12\"");
    let error =
        in_pack("q.txt:1: found \"12\"; expected single digits from 0 to 9, separated by spaces");
    assert_eq!(
        (ran.json().len(), &ran.json()[3]),
        (4, &json!({"file": in_pack("q.txt"), "ok": false, "error": error}))
    );
}

#[test]
fn check_shows_the_board_its_code_and_its_par() {
    let ran = Sandbox::new().run("check --code Sxx/v.x/lHE:dl");
    let expected = "\
Sxx/v.x/lHE:dl: 3x3 level, par 0
      1    2    3
  1 { S▼}[░░░][░░░]
  2 [ ║ ]  ·  [░░░]
  3 [ ╚═]{═══}{ E◄}
  code Sxx/v.x/lHE:dl\n\n";
    assert_eq!(ran.out, expected);
    ran.fails_with(0, "the level starts solved");
    let ascii = Sandbox::new().run("check --theme ascii --code Srq/vlj/h.E:dl").out;
    assert!(
        ascii.is_ascii() && ascii.contains("[ r=][=7 ]") && ascii.contains("[ L=][=J ]"),
        "{ascii}"
    );
}

#[test]
fn solve_gives_moves_or_the_reason_for_none() {
    let sandbox = with_pack();
    let ran = sandbox.run("solve --json pack pack/q.txt");
    let expected = [
        json!({"file": in_pack("level2.txt"), "status": "optimal", "moves": [{"from": [3, 2], "to": [4, 2]}]}),
        json!({"file": in_pack("level10.txt"), "status": "unsolvable"}),
        json!({"file": "pack/q.txt", "status": "error", "error": "pack/q.txt: is a question list; expected a level"}),
    ];
    assert_eq!((ran.json(), ran.code), (expected.into(), 2));
    assert_eq!(
        sandbox.run("solve pack/level2.txt").out,
        "pack/level2.txt: par 1\n   1. [3,2] down  to [4,2]\n"
    );
}

#[test]
fn a_search_that_runs_out_says_of_what() {
    for (limit, reason) in [("--timeout 0.001", "time"), ("--memory 1 --timeout 60", "memory")] {
        let ran = Sandbox::new().run(&format!("solve --json --code {DEEP} {limit}"));
        assert_eq!(
            (ran.code, &ran.json()[0]["status"], &ran.json()[0]["reason"]),
            (1, &json!("timeout"), &json!(reason))
        );
    }
}

#[test]
fn generate_gives_the_same_levels_on_any_number_of_threads_and_overwrites_nothing() {
    let sandbox = Sandbox::new();
    let generate = |folder: &str, threads: &str| {
        let mut command = sandbox
            .command(&format!("generate --out {folder} --size 3 --par 3..6 --count 30 --seed 7"));
        assert!(command.env("RAYON_NUM_THREADS", threads).output().unwrap().status.success());
        sandbox.run(&format!("check --json {folder}")).json()
    };
    let codes = |lines: &[serde_json::Value]| {
        lines.iter().filter_map(|line| line["code"].as_str()?.parse().ok()).collect::<Vec<Board>>()
    };
    let first = generate("one", "1");
    assert!(first.iter().all(|line| (3..=6).contains(&line["par"].as_u64().unwrap())));
    assert_eq!(codes(&generate("other", "5")), codes(&first));

    let twice = codes(&generate("one", "2"));
    assert_eq!(twice[..30], codes(&first));
    assert_eq!(twice.iter().map(Board::canonical).collect::<HashSet<_>>().len(), 60);
}

#[test]
fn generate_aims_at_a_rating_that_check_then_shows() {
    let sandbox = Sandbox::new();
    for (flags, first) in
        [("", "level001.txt"), ("--course", "level001.txt"), ("--puzzles", "puzzle001.txt")]
    {
        let folder = format!("new{flags}");
        let ran = sandbox
            .run(&format!("generate --out {folder} --rating 1800 --count 3 --seed 1 {flags}"));
        let checked = sandbox.run(&format!("check --json {folder}")).json();
        assert!(checked.len() == 3 && checked[0]["file"].as_str().unwrap().ends_with(first));
        for line in checked {
            let (rating, code) = (line["rating"].as_u64().unwrap(), line["code"].as_str().unwrap());
            assert!(
                rating.abs_diff(1800) <= 100
                    && ran.out.contains(&format!("rating {rating}, {code}"))
            );
            let themes = line["themes"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
            let words =
                format!("  rating {rating}\n  themes {}\n", themes.collect::<Vec<_>>().join(", "));
            assert!(sandbox.run(&format!("check --code {code}")).out.contains(&words));
        }
    }
    assert_eq!(sandbox.read("new--puzzles/puzzle003.txt").lines().count(), 1);
    sandbox.run("generate --out new --puzzles").fails_with(2, "holds levels");
}

#[test]
fn generate_names_the_ratings_that_it_can_reach() {
    let sandbox = Sandbox::new();
    for (flags, range) in [
        ("--rating 3000", "600 to 2600"),
        ("--rating 99999", "600 to 2600"),
        ("--rating -5", "600 to 2600"),
        ("--rating 2500 --size 3", "600 to 2100"),
        ("--rating 600 --twists", "800 to 2400"),
        ("--rating 100 --puzzles", "600 to 2600"),
    ] {
        sandbox.run(&format!("generate --out new {flags}")).fails_with(2, range);
    }
    assert!(!sandbox.path().join("new").exists());
}

#[test]
fn generate_refuses_a_range_that_it_cannot_meet() {
    let sandbox = Sandbox::new();
    sandbox.run("generate --out new --size 3 --par 200..300").fails_with(1, "nothing was written");
    sandbox.run("generate --out new --par 9..3").fails_with(2, "the smaller first");
    sandbox.run("generate --out new --size 7").fails_with(2, "expected 3, 4, 5 or 6");
    assert!(!sandbox.path().join("new").exists());
}

#[test]
fn the_coachs_positions_replay_to_its_score() {
    let sandbox = Sandbox::new();
    sandbox.write("q.txt", "3 1 4 1 5 9 2 6");
    let line = &sandbox.run("coach q.txt --json").json()[0];
    let positions = line["positions"].as_array().unwrap();
    assert!(positions.len() == 100 && line["score"].as_u64() > Some(0));
    assert!(
        sandbox
            .feed("q.txt", joined(positions, "\n"))
            .out
            .ends_with(&format!("Final score: {}\n", line["score"]))
    );
    assert!(sandbox.run("coach q.txt --pushes 2").out.ends_with("Score: 0 in 2 pushes\n"));
}

#[test]
fn config_and_completions_print_their_text() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("config").out, include_str!("../../config.toml"));
    assert!(sandbox.run("completions bash").out.contains("--no-animation"));
    assert_eq!(sandbox.run("--theme mono --data-dir here config").code, 0);
}

#[test]
fn a_closed_pipe_does_not_hide_an_earlier_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = with_pack().command("check absent.txt pack").stdout(writer).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = with_pack();
    for arguments in [
        "config",
        "completions zsh",
        "check pack/level2.txt",
        "solve --json pack",
        "coach pack/q.txt",
        "--plain",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(arguments).stdout(writer).output().unwrap();
        assert!(
            output.stderr.is_empty() && output.status.code().is_some(),
            "{arguments}: {output:?}"
        );
    }
}

#[test]
fn the_program_and_each_subcommand_have_a_man_page() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("man --out man/man1").code, 0);
    let page = sandbox.read("man/man1/popnroll.1");
    assert!(page.contains(r"popnroll\-verify(1)") && page.contains("XDG_DATA_HOME"), "{page}");
    assert!(sandbox.read("man/man1/popnroll-verify.1").contains(r"\-\-transcript"));
    assert_eq!(sandbox.run("man --out man/man1").code, 0);
    sandbox.write("own/popnroll.1", ".TH MINE 1");
    sandbox.run("man --out own").fails_with(2, "popnroll did not write it");
    assert_eq!(sandbox.read("own/popnroll.1"), ".TH MINE 1");
    sandbox.run("man --out man/man1/popnroll.1").fails_with(2, "popnroll.1: ");
}

#[test]
fn a_man_pages_synopsis_has_the_values_of_its_options() {
    let sandbox = Sandbox::new();
    sandbox.run("man --out .");
    let page = sandbox.read("popnroll-print.1").replace(r"\-", "-");
    assert!(page.contains(" [--code <CODE>]... --out <FILE.html> [--key <FILE.html>] "), "{page}");
}

#[test]
fn a_misspelt_command_is_named_unless_a_file_has_that_name() {
    let sandbox = Sandbox::new();
    for arguments in ["chekc a.txt", "chekc", "--theme mono chekc --json a.txt"] {
        sandbox.run(arguments).fails_with(2, "chekc: no such command or file; did you mean check?");
    }
    sandbox.run("check.txt").fails_with(2, "check.txt: ");
    sandbox.write("chekc", "1 2 3");
    assert_eq!(sandbox.run("chekc").code, 0);
}

/// The generator's text may change, and then a mend would silently not apply.
#[test]
fn the_scripts_for_zsh_and_fish_are_mended() {
    let sandbox = Sandbox::new();
    let zsh = sandbox.run("completions zsh").out;
    assert!(zsh.contains("popnroll-command-$line[1]:") && zsh.contains("_alternative 'commands"));
    assert!(zsh.contains("(*[./]*) _popnroll"));
    let fish = sandbox.run("completions fish").out;
    assert!(fish.contains("set -a cmd --help") && fish.contains("-a 'bash elvish fish"));
}

#[cfg(windows)]
#[test]
fn on_windows_the_program_expands_a_star() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "1 2");
    sandbox.write("b.txt", "3 4");
    assert_eq!(sandbox.run("check --json *.txt").json().len(), 2);
}
