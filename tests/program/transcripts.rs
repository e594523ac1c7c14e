//! `popnroll verify --transcript`

use crate::sandbox::{Ran, Sandbox};

const PROMPT: &str = "Please enter the position (-1 to quit): ";
const COMBO: &str = "1 1 2 4 5 8 8 6 7 0";
const TRACE: &str =
    "Exception in thread \"main\" java.util.NoSuchElementException\n\tat A.main(A.java:9)\n";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("q.txt", "9 5 5 4 7 2 3 2 2 5");
    sandbox
}

fn redirected(sandbox: &Sandbox, typed: &str) -> String {
    sandbox.feed("--plain q.txt", typed.replace(' ', "\n")).out
}

/// Plain mode as a terminal shows it, with what was typed.
fn session(sandbox: &Sandbox, typed: &str) -> String {
    let printed = redirected(sandbox, typed);
    let mut answers = typed.split(' ');
    let echoed = |line: &str| {
        let answer = line.contains("Please").then(|| answers.next()).flatten();
        format!("{line}{}\n", answer.unwrap_or_default())
    };
    printed.lines().map(echoed).collect()
}

fn mark(sandbox: &Sandbox, session: &str) -> Ran {
    sandbox.feed("verify q.txt --transcript -", session)
}

#[track_caller]
fn fails(ran: &Ran, cause: &str) {
    assert!(ran.code == 1 && ran.out.contains(cause), "expected {cause:?}: {ran:#?}");
}

/// All of `session` before the last `text`.
fn before<'a>(session: &'a str, text: &str) -> &'a str {
    session.rsplit_once(text).unwrap().0
}

#[test]
fn a_right_session_passes_with_any_spacing_and_with_refused_positions() {
    let sandbox = sandbox();
    let right = session(&sandbox, &format!("9 x {COMBO} -1"));
    let layouts = [
        right.clone(),
        right.replace(' ', "\t ").replace('\n', "\r\n\r\n"),
        right.replace(" SCORE", "\nScore").replace("quit): ", "quit):\n"),
        right.replace(" | ", "    ").replace(['[', ']'], ""),
        right.replace("QUESTION", "\x1b[1mQUESTİON\x1b[0m").replace(": 60", ": 60.0"),
        right.replace(PROMPT, "Hamle 7\nPozisyon giriniz (0-8) "),
        right.replace(PROMPT, "Which position? "),
        right.replace('-', "–").replace('|', "│"),
        right.replace(PROMPT, "請輸入位置(-1離開)："),
        right.replace(PROMPT, "Siguiente: 5\nPosición: "),
        right.replace(PROMPT, "Where to put question [5]?\n> "),
        right.replace(PROMPT, ""),
        right.replace(PROMPT, "请输入位置：").replace("\n请", "\nFree: 0 1 2\nFree: 3 4\n请"),
        right.replace("SCORE: ", "SCORE: 000"),
        right
            .replacen("quit): 1", "quit): 5\x08 \x081", 1)
            .replace("quit): 2", "quit): 77\x08\x1b[K\x7f2"),
        right.replacen(&format!("{PROMPT}x"), "Otra vez: x", 1).replacen(
            &format!("{PROMPT}1"),
            "Otra vez: 1",
            1,
        ),
        right.replace("quit): 4\n", "quit): 4\nPosition: 4\n30\n"),
        right.replace("Size\n", "Size\nGame over comes when all are full\n"),
        right.replacen("\"9\"", "java.lang.Error\n\tat Game.main(Game.java:9)\n", 1),
        format!("1) Play\nEnter choice: 1\n{right}Game over\nEnter choice: 2\n"),
    ];
    for layout in layouts {
        let ran = sandbox.feed("verify q.txt --transcript -", &layout);
        assert_eq!(
            (ran.code, ran.out.as_str()),
            (0, "q.txt: 10 pushes, all by the rules; score 60\n"),
            "{layout}"
        );
    }
}

#[test]
fn a_wrong_session_fails_at_its_first_wrong_push() {
    let sandbox = sandbox();
    let right = session(&sandbox, &format!("{COMBO} -1"));
    let slips = [
        ("[5 4 7]", "[5 4 2]", "push 2 (onto 1): expected preview 5 4 7, found 5 4 2"),
        ("SCORE: 60", "SCORE: 50", "push 10 (onto 0): expected score 60, found 50"),
        ("- 9 - |", "9 - - |", "push 1 (onto 1): expected tops - 9 - / - - - / - - -, found 9 - -"),
        (
            "| 0 2 1",
            "| 0 1 1",
            "push 3 (onto 2): expected sizes 0 2 1 / 0 0 0 / 0 0 0, found 0 1 1",
        ),
        ("[9 5 5]", "[9 5]", "before push 1: expected preview 9 5 5, found 9 5"),
        ("SCORE: 60", "SCORE: 60.5", "push 10 (onto 0): expected score 60, found 60.5"),
        ("Final score: 60", "Bye! Your score is 999.", "expected score 60, found 999"),
        ("2 2 2 same", "GAME OVER", "push 10 (onto 0): expected play to go on"),
        ("score: 60", "score: 6", "after push 10: expected score 60, found 6"),
    ];
    for (right_part, wrong_part, mark) in slips {
        sandbox.write("s.txt", right.replacen(right_part, wrong_part, 1));
        let ran = sandbox.run("verify q.txt --transcript s.txt");
        assert!(
            ran.code == 1 && ran.out.contains(mark) && ran.out.contains("at s.txt:"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_wrong_score_is_explained_with_its_boards_and_its_sum() {
    let sandbox = sandbox();
    let wrong = session(&sandbox, &format!("{COMBO} -1")).replace("SCORE: 60", "SCORE: 30");
    let ran = mark(&sandbox, &wrong);
    fails(&ran, "10×1 + 30×1 + 10×2 = 60; yours added 30");
    fails(&ran, "SCORE: 0             SCORE: 60            SCORE: 30  <- differs");
    let line = &sandbox.feed("verify q.txt --transcript - --json", wrong).json()[0];
    assert!(ran.out.ends_with(&format!("{}\n", line["explanation"].as_str().unwrap())));
}

#[test]
fn a_session_may_be_cut_short_but_not_by_a_crash_or_a_loss() {
    let sandbox = sandbox();
    let right = session(&sandbox, "4 4 4 4 4 -1");
    let after_the_board = before(&right, PROMPT);
    for cut in [after_the_board, before(&right, "-1"), &format!("{}^C\n$ ", before(&right, "-1"))] {
        assert_eq!(mark(&sandbox, cut).code, 0, "{cut}");
    }
    let python = "Traceback (most recent call last):\nEOFError\n";
    for crash in [TRACE, python, "Segmentation fault (core dumped)\n"] {
        for session in [after_the_board, before(&right, "-1"), &right] {
            fails(&mark(&sandbox, &format!("{session}{crash}")), "but it crashed");
        }
    }
    for loss in ["You lose!", "Stack 4 is full. GAME OVER", "Kaybettiniz"] {
        fails(&mark(&sandbox, &format!("{after_the_board}{loss}\n")), "expected play to go on");
    }
    let refused = session(&sandbox, "4 4 4 4 4 4 -1");
    for end in ["", TRACE] {
        let ran = mark(&sandbox, &format!("{}{end}", before(&refused, "Stack 4")));
        fails(&ran, "push 6 (onto 4, which must be refused");
    }
}

#[test]
fn a_game_must_end_at_minus_one_and_when_every_stack_is_full() {
    let sandbox = sandbox();
    let right = session(&sandbox, "1 2 -1");
    let ignoring = right.replace("quit): 2", &format!("quit): -1\n{PROMPT}2"));
    let as_invalid = right.replace("quit): 2", "quit): -1\nInvalid; enter another: 2");
    for wrong in [ignoring.replace(PROMPT, "請輸入位置(-1離開)："), ignoring, as_invalid] {
        fails(&mark(&sandbox, &wrong), "after push 1: expected the program to end at -1");
    }

    sandbox.write("q.txt", "5 8 6 6 9 5 8 5 9");
    let full = session(&sandbox, "0 1 2 3 4 5 6 7 8 ".repeat(5).trim_end());
    assert_eq!(mark(&sandbox, &format!("{full}Play again? n\n")).code, 0);
    let going_on = format!("{}{PROMPT}4\nFull\n{PROMPT}-1\n", before(&full, "Game over"));
    fails(&mark(&sandbox, &going_on), "expected the game to end, since every stack is full");
    let without_board = format!("{}Game over\n", before(&full, "QUESTION"));
    fails(&mark(&sandbox, &without_board), "push 45 (onto 8): expected a board");
}

#[test]
fn redirected_output_is_marked_only_with_its_moves() {
    let sandbox = sandbox();
    let typed = format!("9 {COMBO} -1");
    let with_moves = |moves: &str, text: &str| {
        sandbox
            .feed(&format!("verify q.txt --transcript - --moves {}", moves.replace(' ', ",")), text)
    };
    let printed = redirected(&sandbox, &typed);
    let run_on = printed.replace(": \n", ": ");
    let bare = run_on.replace("-------------------------------\n", "");
    let layouts = [
        bare.replace(PROMPT, "Hamle 7\n請輸入位置："),
        bare.replacen(&format!("8\n{PROMPT}"), "8\nOtra vez: ", 1),
        printed,
        run_on,
        bare,
    ];
    for text in &layouts {
        mark(&sandbox, text).fails_with(2, "--moves");
        let ran = with_moves(&typed, text);
        assert_eq!(ran.out, "q.txt: 10 pushes, all by the rules; score 60\n", "{ran:?}\n{text}");
        fails(&with_moves(&typed, &text.replace("SCORE: 60", "SCORE: 50")), "push 10 (onto 0)");
        fails(&with_moves(&typed, &format!("{text}{TRACE}")), "but it crashed");
        with_moves("9 1 1", text).fails_with(2, "play goes on after the last position");
    }
    mark(&sandbox, &redirected(&sandbox, "-1").replace("[9", "[8")).fails_with(2, "--moves");
    assert_eq!(with_moves("1 2", &redirected(&sandbox, "1 2")).code, 0);
}

#[test]
fn a_courses_variant_is_followed_and_what_is_no_single_game_gets_no_mark() {
    let sandbox = sandbox();
    let from_one = session(&sandbox, "3 -1").replace("quit): 3", "quit): 4");
    fails(&mark(&sandbox, &from_one), "push 1 (onto 4)");
    assert_eq!(sandbox.feed("verify q.txt --transcript - --first-position 1", from_one).code, 0);
    sandbox.run("verify q.txt --moves 1 --depth 3").fails_with(2, "--transcript");
    let right = session(&sandbox, "0 4 -1");
    let typed_ahead = right.replace("quit): 4", "quit): ").replace("quit): 0", "quit): 0 4");
    mark(&sandbox, &typed_ahead).fails_with(2, "no position after it");
    let crash = "Posición (0-8): 4\nbash: line 1: Segmentation fault\n";
    fails(
        &mark(&sandbox, &format!("{}{crash}", right.split(PROMPT).next().unwrap())),
        "push 1 (onto 4)",
    );
    mark(&sandbox, "It works on my machine").fails_with(2, "no board");
    mark(&sandbox, &session(&sandbox, "1 -1").repeat(2)).fails_with(2, "a second game");
}
