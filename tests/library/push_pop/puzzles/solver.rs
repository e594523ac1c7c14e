//! The solver is exact, and keeps to its budget.

use popnroll::push_pop::puzzle::generator::{Seed, play_backwards};
use popnroll::push_pop::puzzle::solver::{
    Budget, Cancel, Clearing, Limit, Verdict, solve, yields_to_greed,
};
use popnroll::push_pop::puzzle::{Puzzle, Stars};
use popnroll::push_pop::{Combo, Digit, Score};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{exhaustive, listed};

/// Its best score and its number of clearings, once any clearing has been played out.
fn answer(puzzle: &Puzzle, budget: &Budget) -> (Option<Score>, u64) {
    let verdict = solve(puzzle, budget);
    assert_is_played_out(puzzle, &verdict);
    (verdict.best(), verdict.clearings().unwrap())
}

fn assert_is_played_out(puzzle: &Puzzle, verdict: &Verdict) {
    if let Some(clearing) = verdict.clearing() {
        let mut game = puzzle.game();
        assert!(clearing.positions().iter().all(|&position| game.push(position).is_ok()));
        assert_eq!((game.is_cleared(), game.score()), (true, clearing.score()), "{puzzle}");
    }
}

#[test]
fn it_agrees_with_the_listed_answers() {
    let listed = listed::all();
    assert_eq!(listed.len(), 100);
    for (puzzle, expected) in listed {
        assert_eq!(answer(&puzzle, &Budget::default()), expected, "{puzzle}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_global_rejects: 100_000,
        ..ProptestConfig::with_cases(300)
    })]

    #[test]
    fn it_agrees_with_trying_every_push(
        waves in prop::collection::vec(0..3_u8, 1..=4),
        seed in any::<u64>(),
        // Spoils about half of them.
        other in prop::option::of(0..10_u8),
        bytes in prop::sample::select(&[0, 2000, 1 << 20][..]),
    ) {
        let waves: Vec<_> = waves.into_iter().map(Combo::new).collect();
        let made = (0..20).find_map(|index| play_backwards(&waves, Seed::new(seed).nth(index)));
        prop_assume!(made.is_some());
        let made = made.unwrap();
        let mut hand = made.hand().to_vec();
        hand[0] = other.and_then(Digit::new).unwrap_or(hand[0]);
        let puzzle = Puzzle::new(made.stacks().clone(), &hand)?;

        let found = answer(&puzzle, &Budget::default().with_memory(bytes));
        prop_assert_eq!(found, exhaustive::search(&puzzle.game()));
        prop_assert!(found.0.is_some() || other.is_some(), "{} was played backwards", puzzle);
        prop_assert_eq!(found, answer(&puzzle.canonical(), &Budget::default()));
    }
}

#[test]
fn an_empty_board_on_the_way_and_full_stacks_are_no_obstacle() {
    for code in [
        "1,2,./.,.,./.,.,.:3555",
        ".,.,./.,.,./.,.,.:090",
        "11111,.,./.,.,./.,.,.:1111",
        ".,.,./.,.,./.,.,.:7897",
    ] {
        let puzzle: Puzzle = code.parse().unwrap();
        assert_eq!(
            answer(&puzzle, &Budget::default()),
            exhaustive::search(&puzzle.game()),
            "{code}"
        );
    }
    let repeated = ".,.,./.,.,./.,.,.:111111111111".parse().unwrap();
    assert!(answer(&repeated, &Budget::default()).1 > 48_u64.pow(4), "four lines, in any order");
}

/// The scores are those of the counting search, left to run to its end.
#[test]
fn a_hand_of_twelve_gets_its_best_score_without_a_count() {
    for (code, best) in
        [(".,.,./.,.,./.,.,.:375264183456", 300), ("421,31,./.,.,./5,545,.:511353231441", 600)]
    {
        let puzzle = code.parse().unwrap();
        let verdict = solve(&puzzle, &Budget::default().with_nodes(3_200_000));
        assert_is_played_out(&puzzle, &verdict);
        assert_eq!((verdict.best(), verdict.clearings()), (Some(Score::new(best)), None), "{code}");
    }
}

#[test]
fn it_stops_at_its_budget_with_the_best_so_far() {
    let (puzzle, (best, _)) = listed::all().into_iter().max_by_key(|(_, answer)| answer.1).unwrap();
    let mut last = None;
    for nodes in [0, 100, 10_000, 30_000] {
        let verdict = solve(&puzzle, &Budget::default().with_nodes(nodes));
        assert!(matches!(verdict, Verdict::Undecided { limit: Limit::Nodes, .. }));
        assert_is_played_out(&puzzle, &verdict);
        let score = verdict.clearing().map(Clearing::score);
        assert!(last <= score && score <= best && verdict.best().is_none());
        last = score;
    }
    assert!(last.is_some());

    let cancel = Cancel::default();
    cancel.cancel();
    let verdict = solve(&puzzle, &Budget::default().with_cancel(cancel));
    assert!(matches!(verdict, Verdict::Undecided { limit: Limit::Cancelled, best: None, .. }));
}

#[test]
fn greed_fails_only_where_points_must_be_turned_down() {
    let yields = |code: &str| yields_to_greed(&code.parse().unwrap());
    assert!(yields(".,2,./.,.,./.,.,.:43"));
    assert!(!yields(".,2,31/.,12,./.,0,.:13"));
}

#[test]
fn half_of_the_best_earns_two_stars() {
    let stars =
        [0, 34, 35, 69, 70].map(|score| Stars::of_clearing(Score::new(score), Score::new(70)));
    assert_eq!(stars, [Stars::One, Stars::One, Stars::Two, Stars::Two, Stars::Three]);
}
