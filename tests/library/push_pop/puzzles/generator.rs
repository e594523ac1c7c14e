//! Generated puzzles.

use std::collections::HashSet;

use popnroll::push_pop::puzzle::generator::{Grade, Seed, generate};
use popnroll::push_pop::puzzle::solver::{Cancel, Limit, yields_to_greed};

use super::exhaustive;

#[test]
fn each_grade_keeps_its_word() {
    for (grade, hands) in Grade::all().zip([2..=3, 3..=4, 4..=4]) {
        let mut seen = HashSet::new();
        for seed in 0..25 {
            let (puzzle, best) = generate(grade, Seed::new(seed), &Cancel::default()).unwrap();
            let (found, clearings) = exhaustive::search(&puzzle.game());
            assert!(found == Some(best) && clearings <= 3, "{puzzle}");
            assert!(hands.contains(&puzzle.hand().len()), "{puzzle}");
            assert!(grade == Grade::Easy || !yields_to_greed(&puzzle), "{puzzle}");
            assert!(seen.insert(puzzle.canonical()), "{puzzle}");
        }
    }
}

#[test]
fn it_can_be_cancelled() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(generate(Grade::Hard, Seed::new(1), &cancel), Err(Limit::Cancelled));
}
