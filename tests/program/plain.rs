//! Plain mode.

use popnroll::app::text::joined;
use popnroll::push_pop::gauntlet::{Gauntlet, Move, Slot, Stage, Stake};
use popnroll::push_pop::{Position, Rules};

use crate::sandbox::{LEVEL_ONE, Sandbox, level_text};

const OPENING: &str = "\
-------------------------------
QUESTION: [0 1 2] SCORE: 0
-------------------------------
Game    Size
----    ----
- - - | 0 0 0
- - - | 0 0 0
- - - | 0 0 0
Please enter the position (-1 to quit): \n";

#[test]
fn it_plays_q1_when_there_is_no_terminal_and_saves_nothing() {
    let sandbox = Sandbox::new();
    for (arguments, input) in [("", ""), ("--plain", "-1\n4\n")] {
        let ran = sandbox.feed(arguments, input);
        assert_eq!((ran.code, ran.out), (0, format!("{OPENING}Final score: 0\n")));
    }
    sandbox.feed("", "0\n1\n2\n");
    assert_eq!(sandbox.path().read_dir().unwrap().count(), 0);
}

#[test]
fn each_pattern_gets_a_line_before_the_board() {
    let sandbox = Sandbox::new();
    sandbox.write("q.txt", "9 5 5 4 7 2 3 2 2 5");
    let out = sandbox.feed("q.txt", joined("1124588670".chars(), "\r\n")).out;
    let patterns =
        "5 5 5 same at 0 1 2: +10 x1\n5 4 3 run at 0 4 8: +30 x1\n2 2 2 same at 6 7 8: +10 x2\n---";
    assert!(out.contains(patterns) && out.ends_with("Final score: 60\n"), "{out}");
}

#[test]
fn a_bad_position_gets_one_line_and_the_prompt_again() {
    let out = Sandbox::new().feed("", b"9\n\x1b[2J\xff\n\n4\n4\n4\n4\n4\n4\n").out;
    let prompt = "Please enter the position (-1 to quit): \n";
    for why in [
        r#""9" is not a position; expected 0 to 8"#,
        r#""" is not a position; expected 0 to 8"#,
        "Stack 4 is full",
    ] {
        assert!(out.contains(&format!("{prompt}{why}\n{prompt}")), "{out}");
    }
    assert!(!out.contains('\x1b'));
}

#[test]
fn all_hundred_recorded_games_end_as_listed() {
    let sandbox = Sandbox::new();
    let games: Vec<Vec<_>> = include_str!("../data/push-pop-games.tsv")
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect();
    assert_eq!(games.len(), 100);
    for game in games {
        let [questions, positions, score, tops, sizes, _, is_over] = game[..] else {
            panic!("{game:?}")
        };
        sandbox.write("q.txt", joined(questions.chars(), " "));
        let out = sandbox.feed("--plain q.txt", joined(positions.chars(), "\n")).out;
        let rows: Vec<_> = out.lines().filter_map(|line| line.split_once(" | ")).collect();
        let (seen_tops, seen_sizes): (String, String) =
            rows[rows.len() - 3..].iter().copied().unzip();
        assert_eq!(
            (seen_tops.replace(' ', ""), seen_sizes.replace(' ', "")),
            (tops.into(), sizes.into())
        );
        let ending = if is_over == "yes" { "Game over. " } else { "" };
        assert_eq!(out.lines().last().unwrap(), format!("{ending}Final score: {score}"));
    }
}

#[test]
fn it_follows_the_config_in_the_users_folder() {
    let sandbox = Sandbox::new();
    sandbox.write(".config/popnroll/config.toml", "push_pop = { size = 4, preview = 1 }");
    let out = sandbox.feed("", "15\n").out;
    assert!(out.contains("QUESTION: [1] ") && out.contains("- - - 0 | 0 0 0 1"), "{out}");
}

#[test]
fn other_screens_need_a_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("pack/1.txt", level_text(LEVEL_ONE));
    for arguments in ["pack", "pack/1.txt", "edit", &format!("--code {LEVEL_ONE}")] {
        sandbox.run(arguments).fails_with(2, "needs a terminal");
    }
}

/// All that is said after the first prompt, with `>` for each further one.
fn told(sandbox: &Sandbox, arguments: &str, typed: &[&str]) -> String {
    let ran = sandbox.feed(&format!("--plain {arguments}"), typed.join("\n"));
    assert!(ran.code == 0 && ran.out.is_ascii(), "{ran:?}");
    let told = ran.out.replace("Move, or help: \n", "> ").replace("Stack, or help: \n", "> ");
    told.split_once("> ").unwrap().1.to_owned()
}

#[test]
fn a_level_is_played_in_words() {
    let (sandbox, code) = (Sandbox::new(), "--code Sx.x/..v./vxxx/lhHE:dl");
    let opening = sandbox.run(&format!("--plain {code}")).out;
    let rows = "Row 4: pipe up-right, pipe left-right, bolted pipe left-right, end open left.\n";
    assert!(opening.contains(rows) && opening.contains("The par is 2 moves.\n"), "{opening}");
    let typed =
        ["11r", "55u", "fly", "undo", "23R", "undo", "row 2", "Hint.", "row 2, column 3 left 22l"];
    let expected = "\
The starter cannot move.
> [5,5] is off the 4x4 board.
> \"fly\" is not a move. Type a row, a column and a direction, such as 3 2 down or 32d.
> Nothing to undo.
> Pipe up-down slid right from row 2, column 3 to row 2, column 4.
1 move made. The path stops at row 1, column 1, open down.
> Took back 2 3 right.
0 moves made. The path stops at row 1, column 1, open down.
> Row 2: free, free, pipe up-down, free.
> Hint: 2 3 left. That way takes 2 moves.
> Pipe up-down slid left from row 2, column 3 to row 2, column 2.
Pipe up-down slid left from row 2, column 2 to row 2, column 1.
Solved in 2 moves. The par is 2. 2 stars of 3. You had help.
";
    assert_eq!(told(&sandbox, code, &typed), expected);
    assert!(told(&sandbox, code, &["23l", "22l"]).ends_with("The par is 2. 3 stars of 3.\n"));
    assert_eq!(sandbox.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_pack_of_puzzles_goes_on_from_one_to_the_next() {
    let (sandbox, puzzle) = (Sandbox::new(), "[[level]]\ncode = '.,3,5/.,25,./.,1,.:5'\n");
    sandbox.write("p.toml", format!("name = 'P'\n{puzzle}{puzzle}tip = 'Low'\n{puzzle}"));
    let told = told(
        &sandbox,
        "p.toml",
        &["stack 2", "hint", "go 2", "go 1", "undo 9", "6", "go 4", "go 3", "6"],
    );
    let in_order = [
        "Stack 2: 5 on 5.\nScore 0. The hand is used up, and the board is not empty.",
        "Hint: undo 1 push.",
        "Wave 2: 3 2 1 pops at stacks 1 4 7, for 60 points.\nSolved with 70 points. The best is 70. 2 stars of 3.",
        "Puzzle 2 of 3\nLow\n",
        "Type go and a number from 1 to 3.",
        "3 stars of 3.\n\nThat was the last puzzle.\n",
    ];
    let rest = in_order.iter().try_fold(told.as_str(), |rest, it| Some(rest.split_once(it)?.1));
    assert_eq!(rest, Some(""), "{told}");
}

#[test]
fn the_coachs_own_sprint_wins_gold_line_by_line() {
    let sandbox = Sandbox::new();
    let list = popnroll::push_pop::Questions::random(130);
    sandbox.write("q.txt", joined(list.digits(), " "));
    let coached = &sandbox.run("coach q.txt --json").json()[0];
    let positions = joined(coached["positions"].as_array().unwrap(), "\n");
    let ending = format!("Final score: {0}. The coach scores {0}. Gold medal.", coached["score"]);
    assert!(told(&sandbox, "--sprint 130", &[&positions]).ends_with(&format!("{ending}\n")));
    let first = joined(coached["positions"].as_array().unwrap().iter().take(99), " ");
    let redone = told(&sandbox, "--sprint 130", &[&first, "undo 99", &"redo\n".repeat(99)]);
    let (played, again) = redone.split_once("Took back").unwrap();
    assert!(
        played.contains("Wave 2")
            && played.matches("Wave").count() == again.matches("Wave").count()
    );
    let hint = format!("Hint: push onto stack {}.", coached["positions"][0]);
    assert!(told(&sandbox, "--sprint 130", &["hint"]).starts_with(&hint));
}

/// Answers of which one fits each question.
fn gauntlet_input(bad: &str) -> String {
    format!("{bad}{}", "0\n1\n2\n3\n4\n5\n6\n7\n8\na\n".repeat(40))
}

#[test]
fn a_gauntlet_is_played_to_its_end_in_ascii_and_saves_nothing() {
    let sandbox = Sandbox::new();
    let ran = sandbox.feed("--plain --gauntlet 7", gauntlet_input(""));
    let last = ran.out.lines().last().unwrap();
    assert!(
        ran.code == 0 && last.starts_with("Gauntlet lost in round ") && ran.out.is_ascii(),
        "{ran:?}"
    );
    assert!(
        ran.out.contains("\nTake a, b, c, or n for none: \n") && ran.out.contains("\nYou hold ")
    );
    assert_eq!(sandbox.path().read_dir().unwrap().count(), 0);
    assert!(sandbox.feed("--gauntlet 7", "4\n").out.ends_with("Gauntlet lost in round 1\n"));
}

#[test]
fn any_other_line_in_a_gauntlet_gets_one_line_and_changes_nothing() {
    let play = |bad| Sandbox::new().feed("--plain --gauntlet 7", gauntlet_input(bad)).out;
    let prompt = "Stack 0 to 8 (-1 to give up): \n";
    let refusals = ["9", "n", "", "\\u{1b}[2J"]
        .map(|it| format!("{prompt}\"{it}\" is not one of the choices\n"));
    assert_eq!(play("9\nn\n\n\x1b[2J\n").replacen(&refusals.concat(), "", 1), play(""));
}

/// The lines of a player who takes the most points, and the first charm of the first six offers, if they win.
fn winning_lines(seed: u64) -> Option<String> {
    let (mut gauntlet, mut lines) = (Gauntlet::new(seed, Stake::FIRST), String::new());
    let first = Slot::ALL[0];
    while !gauntlet.is_over() {
        let points =
            |&it: &Position| gauntlet.round().clone().push(it).ok().map(|it| it.push().points());
        let best = Rules::STANDARD.positions().max_by_key(points)?;
        let (choice, line) = match (gauntlet.stage(), gauntlet.results().len()) {
            (Stage::Playing, _) => (Move::Push(best), best.to_string()),
            (_, ..=5) => (Move::Take(first, None), "a".to_owned()),
            (_, 6) => (Move::Take(first, Some(Slot::ALL[4])), "A\ne".to_owned()),
            _ => (Move::Pass, "n".to_owned()),
        };
        gauntlet.play(choice).unwrap();
        lines.extend([&line, "\r\n"]);
    }
    (gauntlet.stage() == Stage::Won).then_some(lines)
}

#[test]
fn a_gauntlet_is_won_line_by_line_as_it_is_in_the_library() {
    let (seed, lines) = (0..2000).find_map(|seed| Some((seed, winning_lines(seed)?))).unwrap();
    let out = Sandbox::new().feed(&format!("--plain --gauntlet {seed}"), lines).out;
    assert!(out.ends_with("\nGauntlet won\n") && out.contains("\nReplace a "), "{out}");
    assert!(!out.contains("not one of the choices"), "{out}");
}
