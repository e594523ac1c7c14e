//! Codes, and the values that a bot reads, builds and stores.

use std::collections::HashSet;

use popnroll::pipes::{Cell, Side, Slide};
use popnroll::push_pop::coach::{self, Knowledge, Reason};
use popnroll::push_pop::puzzle::Puzzle;
use popnroll::push_pop::{Digit, Game, Position, Pushes, Questions, Rules, Score, Stacks};

use super::listed;

#[test]
fn a_code_reads_back_as_it_is_written() {
    let text = include_str!("../../../data/puzzles.tsv");
    assert!(listed::all().iter().all(|(puzzle, _)| text.contains(&format!("\n{puzzle}\t"))));
    let spaced: Puzzle = " ., 3, 5 / ., 25, . / ., 1, . : 5\n".parse().unwrap();
    assert_eq!(spaced.to_string(), ".,3,5/.,25,./.,1,.:5");
}

#[test]
fn an_error_names_the_place_and_the_cause() {
    for (code, expected) in [
        (".,3,5/.,25,./.,1,.", "found no hand"),
        (".,3,5/.,25,./.,1,.:", "the hand is empty; expected 1 to 12 digits"),
        (".,3,5/.,25,./.,1,.:1234567890123", "the hand has 13 digits"),
        (".,3,5/.,25,./.,1,.:5\x1b", r#"the hand is "5\u{1b}"; expected only digits"#),
        (".,3,5/.,25,.:5", "found 2 row(s); expected 3"),
        (".,.,.,./.,.,.,./.,.,.,./.,.,.,.:5", "found 4 row(s); expected 3"),
        (".,3,5/.,25/.,1,.:5", "row 2 has 2 stack(s); expected 3"),
        (".,3,5/,25,./.,1,.:5", r#"stack 3 is ""; expected digits, or ".""#),
        (".,3,5/.,2x,./.,1,.:5", r#"stack 4 is "2x""#),
        (".,3,5/.,25,./.,1,135792:5", "stack 8 has 6 digits; expected at most 5"),
        (".,3,5/.,24,./3,1,.:5", "the tops of stacks 2 4 6 already match (5 4 3)"),
    ] {
        let error = code.parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(expected), "{code}: {error}");
    }
    let deep = Stacks::new(Rules::STANDARD.with_depth(9).unwrap());
    assert!(Puzzle::new(deep, &[Digit::default()]).is_err());
}

#[test]
fn the_rest_of_a_puzzle_is_a_puzzle() {
    let mut game = ".,2,./.,.,./.,.,.:43".parse::<Puzzle>().unwrap().game();
    game.push(Position::new(7)).unwrap();
    assert_eq!(Puzzle::rest_of(&game).unwrap().to_string(), ".,2,./.,.,./.,4,.:3");
    game.push(Position::new(4)).unwrap();
    assert!(game.is_cleared() && Puzzle::rest_of(&game).is_none());
}

#[test]
fn a_bot_builds_a_position_and_reads_what_is_buried() {
    let stacks: Stacks = "12,.,.,./.,.,.,./.,.,.,./.,.,.,9".parse().unwrap();
    assert_eq!(stacks.digits(Position::new(0)), [1, 2].map(|it| Digit::new(it).unwrap()));
    assert_eq!((stacks.rules().size(), stacks.to_string().parse()), (4, Ok(stacks.clone())));

    let questions: Questions = "3, 4".parse().unwrap();
    assert_eq!(questions.to_string(), "3 4");
    let game = Game::from_stacks(stacks, questions.clone()).unwrap();
    assert_eq!(HashSet::from([game.clone(), game]).len(), 1);
    assert!(Game::from_stacks("1,2,3/.,.,./.,.,.".parse().unwrap(), questions).is_err());
    assert_eq!(Score::new(u64::MAX) + Score::new(1), Score::new(u64::MAX));
}

#[test]
fn a_slide_reads_back_as_it_is_written() {
    let slide = Slide::new(Cell::new(2, 1), Side::Down);
    assert_eq!((slide.to_string().as_str(), "32d".parse()), ("32d", Ok(slide)));
    assert!(
        ["", "32", "02d", "72d", "32x", "32dd", "é2"].iter().all(|it| it.parse::<Slide>().is_err())
    );
}

#[test]
fn the_lines_of_the_coachs_advice_bear_out_its_reason() {
    let mut game = Game::new(Rules::STANDARD, Questions::random(3)).with_limit(Pushes::SPRINT);
    let mut kinds = HashSet::new();
    while let Some(advice) = coach::advise(&Knowledge::of(&game)) {
        let (push, lines) = (game.push(advice.position()).unwrap(), advice.lines());
        let slot = lines
            .first()
            .and_then(|it| it.positions().iter().position(|&it| it == push.position()));
        let own = slot.map(|slot| lines[0].digits()[slot]);
        match advice.reason() {
            Reason::Scores(..) => assert_eq!(lines, push.waves()[0].matches()),
            Reason::SetsUp(points) => assert!(lines[0].points() <= points),
            Reason::Buries(digit) => assert_eq!(own, Some(digit)),
            Reason::WaitsFor(digit) => {
                assert!(lines[0].digits().contains(&digit) && own == Some(push.digit()));
            }
            Reason::CompletesHiddenLine | Reason::ExtendsLine => {
                assert_eq!(own, Some(push.digit()));
            }
            _ => assert!(lines.is_empty()),
        }
        kinds.insert(std::mem::discriminant(&advice.reason()));
    }
    assert!(kinds.len() >= 6);
}
