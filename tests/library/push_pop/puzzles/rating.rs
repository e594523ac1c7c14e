//! The ratings and motifs of puzzles, and puzzles that are made to them.

use popnroll::push_pop::puzzle::Puzzle;
use popnroll::push_pop::puzzle::generator::{Recipe, Seed, generate};
use popnroll::push_pop::puzzle::rating::rate;
use popnroll::push_pop::puzzle::solver::{Budget, Cancel};
use popnroll::push_pop::{Game, Score};
use popnroll::rating::{Appraisal, Motif, Rating};

fn appraisal(puzzle: &Puzzle) -> Appraisal {
    rate(puzzle, &Budget::default()).unwrap()
}

fn batch(recipe: Recipe, count: u64) -> impl Iterator<Item = (Puzzle, Score)> {
    (0..count)
        .map(move |index| generate(recipe, Seed::new(3).nth(index), &Cancel::default()).unwrap())
}

/// Whether taking the most points on offer finds the `best`, among the first so many `equals`.
fn greed_finds(best: Score, game: &Game, equals: usize) -> bool {
    let after =
        |position| Some(game.clone()).and_then(|mut it| it.push(position).ok().and(Some(it)));
    let choices: Vec<_> = game.rules().positions().filter_map(after).collect();
    let most = choices.iter().map(Game::score).max();
    let mut greedy = choices.iter().filter(|it| Some(it.score()) == most).take(equals);
    (game.is_cleared() && game.score() == best) || greedy.any(|it| greed_finds(best, it, equals))
}

/// A change to the simulated players may change these; a change of machine may not.
#[test]
fn a_puzzle_has_the_same_rating_on_every_machine_and_under_symmetry() {
    let rated = [
        "1,2,./.,.,./.,.,.:3",
        ".,.,9/.,.,8/.,.,.:7",
        "1,2,./4,.,./.,.,.:35",
        "1,.,./.,.,./.,.,.:23",
        ".,.,./78,766,666/.,.,.:7676",
        ".,98,9748/.,.,4/7,.,94:98967",
        "5,.,./.,.,./.,.,.:55555",
    ];
    let rated = rated.map(|code| {
        rate(&code.parse().unwrap(), &Budget::default())
            .map_or("none".to_owned(), |it| format!("{} {}", it.rating, it.motifs))
    });
    assert_eq!(
        rated,
        [
            "610 ",
            "610 ",
            "none",
            "710 order",
            "1950 order, turn points down",
            "2270 two lines at once, order, turn points down, bury the trigger, long cascade",
            "1290 order"
        ]
    );
}

#[test]
fn a_budget_that_ends_first_gives_no_rating() {
    let puzzle = ".,98,9748/.,.,4/7,.,94:98967".parse().unwrap();
    assert_eq!(rate(&puzzle, &Budget::default().with_nodes(20)), None);
}

#[test]
fn puzzles_are_made_across_the_scale() {
    for aim in (600..=2600).step_by(250).map(Rating::new) {
        for (puzzle, _) in batch(Recipe::near(aim), 1) {
            assert!(appraisal(&puzzle).rating.distance(aim) <= Rating::TOLERANCE, "{puzzle}");
        }
    }
}

#[test]
fn greed_finds_most_bests_at_900_and_none_at_2100_however_lucky() {
    let found = |rating, equals| {
        let puzzles = batch(Recipe::near(Rating::new(rating)), 20);
        puzzles.filter(|(puzzle, best)| greed_finds(*best, &puzzle.game(), equals)).count()
    };
    assert!(found(900, 1) > 10);
    assert_eq!(found(2100, usize::MAX), 0);
}

#[test]
fn every_motif_can_be_practised_at_any_strength() {
    for motif in Motif::OF_PUZZLES {
        for rating in [400, 3000] {
            for (puzzle, _) in batch(Recipe::practice(motif, Rating::new(rating)), 1) {
                assert!(appraisal(&puzzle).motifs.contains(motif), "{puzzle}");
            }
        }
    }
}
