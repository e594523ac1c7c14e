//! Push and Pop's size, depth and preview.

use popnroll::push_pop::{Digit, Position, PushError, Rules, RulesError};

use crate::support::{game, push_all};

fn points(size: u8, digits: &str, positions: &[u8]) -> u64 {
    let mut game = game(Rules::STANDARD.with_size(size).unwrap(), digits);
    push_all(&mut game, positions);
    game.score().get()
}

#[test]
fn each_setting_has_its_range() {
    let allowed = |set: fn(Rules, u8) -> Result<Rules, RulesError>| {
        (0..=u8::MAX).filter(|&value| set(Rules::STANDARD, value).is_ok()).collect::<Vec<_>>()
    };
    assert_eq!(allowed(Rules::with_size), [3, 4, 5]);
    assert_eq!(allowed(Rules::with_depth), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(allowed(Rules::with_preview), [1, 2, 3, 4, 5]);
}

#[test]
fn a_bad_setting_says_what_would_be_right() {
    let rules = Rules::STANDARD;
    let errors = [rules.with_size(6), rules.with_depth(0), rules.with_preview(9)];
    assert_eq!(
        errors.map(|result| result.unwrap_err().to_string()),
        [
            "size is 6; expected 3 to 5",
            "depth is 0; expected 1 to 9",
            "preview is 9; expected 1 to 5",
        ]
    );
}

#[test]
fn larger_boards_score_full_rows_columns_and_long_diagonals() {
    for line in [[4, 5, 6, 7], [3, 7, 11, 15], [0, 5, 10, 15], [3, 6, 9, 12]] {
        assert_eq!((points(4, "6789", &line), points(4, "2", &line)), (30, 10), "{line:?}");
    }
    for line in [[20, 21, 22, 23, 24], [1, 6, 11, 16, 21], [0, 6, 12, 18, 24], [4, 8, 12, 16, 20]] {
        assert_eq!((points(5, "43210", &line), points(5, "2", &line)), (30, 10), "{line:?}");
    }
}

#[test]
fn part_of_a_line_and_short_diagonals_do_not_score() {
    assert_eq!(points(4, "2", &[0, 1, 2]), 0);
    assert_eq!(points(4, "2", &[1, 6, 11]), 0);
    assert_eq!(points(4, "1232", &[0, 1, 2, 3]), 0);
    assert_eq!(points(5, "2", &[1, 7, 13, 19]), 0);
}

#[test]
fn a_stack_holds_as_many_digits_as_the_depth() {
    for depth in 1..=9 {
        let mut game = game(Rules::STANDARD.with_depth(depth).unwrap(), "17");
        let accepted = (0..20).filter(|_| game.push(Position::new(8)).is_ok()).count();
        assert_eq!(accepted, usize::from(depth));
    }
}

#[test]
fn the_game_is_over_only_if_the_board_is_still_full_after_popping() {
    let shallow = Rules::STANDARD.with_depth(1).unwrap();
    let every_stack = [0, 1, 2, 3, 4, 5, 6, 7, 8];

    let mut saved = game(shallow, "050949777");
    push_all(&mut saved, &every_stack);
    assert!(!saved.is_over());

    let mut lost = game(shallow, "050949772");
    push_all(&mut lost, &every_stack);
    assert!(lost.is_over());
    assert_eq!(lost.push(Position::new(0)), Err(PushError::Over));
}

#[test]
fn the_preview_has_its_length() {
    for length in 1..=5 {
        let game = game(Rules::STANDARD.with_preview(length).unwrap(), "9876543");
        let shown: Vec<_> = game.preview().map(Digit::get).collect();
        assert_eq!(shown, [9, 8, 7, 6, 5][..length.into()]);
    }
}
