//! `popnroll verify`, on claimed moves.

use serde_json::json;

use crate::sandbox::{LEVEL_ONE, Sandbox, level_text};

/// Its pipe in `[2,3]` must go left twice.
const ROOMY: &str = "Sx.x/..v./vxxx/lhHE:dl";
const TRAPDOOR: &str = ".,3,5/.,25,./.,1,.:5";
const COMBO: &str = "1 1 2 4 5 8 8 6 7 0";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("1.txt", level_text(ROOMY));
    sandbox.write("q.txt", "9 5 5 4 7 2 3 2 2 5");
    sandbox.write("p.toml", format!("name = 'P'\n[[level]]\ncode = '{TRAPDOOR}'"));
    sandbox
}

#[test]
fn slides_are_read_however_they_are_written() {
    let sandbox = sandbox();
    let solved = json!({"file": "1.txt", "ok": true, "kind": "level", "solved": true,
        "moves": 2, "par": 2, "to_go": [2, 1, 0]});
    let printed = ["solve 1.txt", "solve 1.txt --json"].map(|command| sandbox.run(command).out);
    let typed = [
        "23l 22l",
        "23L,22L",
        "2 3 l\n2,2,left.",
        "Move 1: 2,3 to 2,2; move 2: 22-21",
        "[2,3] to [2,2]\r\n[2, 2] -> [2, 1]\r\n",
        "1. [2,3] left  # away from the end\n2. (2,2) Left",
        r#"["23l", "22l"]"#,
        "Solution for level 3\nWeek 12, 2027\n23l 22l",
        "第 3 題\n#1 23l\nMove #2: 22l # not #3\nScore: 2",
    ];
    for moves in typed.into_iter().chain(printed.iter().map(String::as_str)) {
        let ran = sandbox.feed("verify 1.txt --json", moves);
        assert_eq!((ran.code, ran.json()), (0, vec![solved.clone()]), "{moves}");
    }
}

#[test]
fn a_detour_shows_in_the_moves_to_go_and_stopping_short_fails() {
    let sandbox = sandbox();
    let ran = sandbox.run("verify 1.txt --moves 23r,24l,23l,22l");
    assert_eq!(ran.out, "1.txt: solved in 4 moves; par 2\n  moves to go: 2 3 2 1 0\n");
    let ran = sandbox.run("verify 1.txt --moves 23l --json");
    assert_eq!(
        (ran.code, &ran.json()[0]["solved"], &ran.json()[0]["ok"]),
        (1, &json!(false), &json!(true))
    );
}

#[test]
fn the_first_illegal_move_is_named_with_its_cause() {
    let sandbox = sandbox();
    let faults = [
        ("1.txt", "23l 11r 99u", "move 2: [1,1] right: The starter cannot move"),
        ("1.txt", "55d", "move 1: [5,5] is off the 4x4 board"),
        ("1.txt", "[2,3] to [2,1]", "move 1: [2,3] to [2,1]: A tile goes one cell"),
        ("1.txt", "[2,3] right to [2,2]", "move 1: [2,3] to [2,2] is left, not right"),
        ("1.txt", "23l 22l 21r", "move 3: [2,1] right: The level is solved"),
        ("q.txt", "1 1 1 1 1 1", "move 6: Stack 1 is full"),
        ("q.txt", "0 9", "move 2: There is no stack 9"),
        ("q.txt", "3 onto stack 0", "move 1: The digit to push is 9, not 3"),
        ("p.toml#1", "6 0", "move 2: The game is over"),
    ];
    for (file, moves, cause) in faults {
        let ran = sandbox.feed(&format!("verify {file} --json"), moves);
        let line = &ran.json()[0];
        assert_eq!((ran.code, &line["ok"]), (1, &json!(false)), "{moves}");
        assert!(line["error"].as_str().unwrap().starts_with(cause), "{line}");
    }
}

#[test]
fn no_move_is_ever_passed_over() {
    let sandbox = sandbox();
    let slides = [
        "Try 1: par 9, 11r",
        "11r: par 2",
        "1.txt: unsolvable: 11r",
        "11r, 1.txt: par 2",
        "Solution for level 11r",
        "Score: 0 11r",
        "#1 11r",
        "First 1,1 right",
    ];
    for line in slides {
        assert_ne!(sandbox.feed("verify 1.txt", format!("{line}\n23l 22l")).code, 0, "{line}");
    }
    for line in ["Solution 4", "Try 1: best 70, 4", "5 onto stack 6: 4", "Moves:4"] {
        assert_ne!(sandbox.feed("verify p.toml#1", format!("{line}\n6")).code, 0, "{line}");
    }
    assert_eq!(sandbox.feed("verify p.toml#1", "Solution for puzzle 3\n6").code, 0);
}

#[test]
fn a_score_that_is_claimed_must_be_true() {
    let sandbox = sandbox();
    let claims = [
        "6\nScore: 70",
        "6 score=70",
        "Final score: 70\n6",
        "5 onto stack 6: +70 in 2 waves",
        r#"{"positions": [6], "score": 70}"#,
    ];
    for claim in claims {
        assert_eq!(sandbox.feed("verify p.toml#1", claim).code, 0, "{claim}");
        let ran = sandbox.feed("verify p.toml#1", claim.replace("70", "9999"));
        assert!(ran.code == 1 && ran.out.contains("70, not 9999"), "{ran:?}");
    }
    assert_eq!(sandbox.feed("verify 1.txt", "23l 22l\nScore: 9999").code, 1);
    for line in
        ["Solution, score 9999", "Points: 9999", "Total: 9999", "My score is 9999", "Moves: 7"]
    {
        assert_ne!(sandbox.feed("verify 1.txt", format!("{line}\n23l 22l")).code, 0, "{line}");
    }
    assert_eq!(sandbox.feed("verify 1.txt", "Moves for level 3\n23l 22l").code, 0);
}

#[test]
fn half_a_million_moves_may_stand_on_one_line() {
    let sandbox = sandbox();
    sandbox.write("run.txt", "1 2 3");
    let ran = sandbox.feed("verify run.txt", "0 1 2 ".repeat(170_000));
    assert_eq!(ran.out, "run.txt: 510000 pushes, all by the rules; score 5100000\n");
}

#[test]
fn what_cannot_be_read_is_bad_input_and_no_mark() {
    let sandbox = sandbox();
    sandbox.feed("verify 1.txt", "23l sideways").fails_with(2, r#"move 2: found "sideways""#);
    sandbox.feed("verify q.txt", "012").fails_with(2, "expected a position from 0 to 8");
    sandbox.feed("verify q.txt", "1\t0\n2\t1\n3\t2").fails_with(2, "counts the lines");
    sandbox.feed("verify p.toml", "6").fails_with(2, "as in p.toml#1");
    sandbox.feed("verify p.toml#2", "6").fails_with(2, "expected a number from 1 to 1");
    sandbox.run("verify 1.txt --transcript q.txt").fails_with(2, "expected a question list");
    assert_eq!(sandbox.run("verify gone.txt --moves 1 --json").json()[0]["ok"], false);
}

#[test]
fn pushes_follow_the_standard_rules_whatever_the_config() {
    let sandbox = sandbox();
    sandbox.write("c.toml", "push_pop = { size = 4, depth = 1, keypad = true }");
    let ran = sandbox.feed("verify q.txt --json --config c.toml", format!("{COMBO} -1"));
    let marked =
        json!({"file": "q.txt", "ok": true, "kind": "questions", "pushes": 10, "score": 60});
    assert_eq!((ran.code, ran.json()), (0, vec![marked]));

    let coached = sandbox.run("coach q.txt --pushes 30 --json");
    for moves in [&coached.out, &sandbox.run("coach q.txt --pushes 30").out] {
        let marked = sandbox.feed("verify q.txt --json", moves).json();
        assert_eq!(marked[0]["score"], coached.json()[0]["score"]);
    }
}

#[test]
fn a_puzzle_must_be_cleared() {
    let sandbox = sandbox();
    let ran = sandbox.feed(&format!("verify --code {TRAPDOOR}"), sandbox.run("solve p.toml").out);
    assert_eq!(
        (ran.code, ran.out),
        (0, format!("{TRAPDOOR}: solved in 1 push; score 70, best 70\n"))
    );
    assert_eq!(sandbox.run("verify p.toml#1 --moves 0").code, 1);
    assert_eq!(sandbox.run(&format!("verify --code {LEVEL_ONE} --moves 32d")).code, 0);
}
