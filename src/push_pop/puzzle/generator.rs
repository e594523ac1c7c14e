//! Makes puzzles by playing backwards from an empty board.
//!
//! ```
//! use popnroll::push_pop::puzzle::generator::{Grade, Seed, generate};
//! use popnroll::push_pop::puzzle::solver::{Budget, Cancel, solve};
//!
//! let (puzzle, best) = generate(Grade::Easy, Seed::new(7), &Cancel::default())?;
//! assert_eq!(solve(&puzzle, &Budget::default()).best(), Some(best));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Within a release, a recipe and a seed give the same puzzle on every machine.

mod recipe;

use std::ops::RangeInclusive;

pub use recipe::{Grade, Recipe};

use super::solver::{self, Budget, Cancel, Limit};
use super::{Puzzle, rating};
use crate::push_pop::scoring::{self, STEPS};
use crate::push_pop::{Combo, Digit, Position, Rules, Score, Scoring, Stacks, Standard};
pub use crate::seed::Seed;
use crate::seed::StableRng;

/// How often a wave is drawn before the puzzle is given up.
const TRIES: usize = 30;
/// A puzzle keeps to this many neighbouring digits, so that false leads come by themselves.
const SPREAD: RangeInclusive<u32> = 4..=6;

/// Makes the puzzle that `recipe` and `seed` stand for, with its best score. It has at most three
/// clearings, unless it is to be built from nothing. A [`Grade`] will do for a recipe.
///
/// # Errors
/// Only when `cancel` is raised.
pub fn generate(
    recipe: impl Into<Recipe>,
    seed: Seed,
    cancel: &Cancel,
) -> Result<(Puzzle, Score), Limit> {
    /// The tries that a shape gets, or those that are easy to fill would crowd out the others.
    const PATIENCE: usize = 60;

    let recipe = recipe.into();
    let (mut rng, budget) = (StableRng::new(seed), Budget::default().with_cancel(cancel.clone()));
    loop {
        budget.check(0)?;
        let shape = recipe.shape(&mut rng);
        for puzzle in (0..PATIENCE).filter_map(|_| unplay(shape.iter().copied(), &mut rng)) {
            let verdict = solver::solve(&puzzle, &budget);
            if let Some(best) = verdict.best()
                && (matches!(verdict.clearings(), Some(..=3)) || recipe.allows_many_clearings())
                && let Some(appraisal) = rating::rate(&puzzle, &budget)
                && recipe.allows(&puzzle, appraisal)
            {
                return Ok((puzzle, best));
            }
        }
    }
}

/// One try at a puzzle that has a clearing whose pushes set off these numbers of waves. It may have
/// other clearings, and better ones. Many seeds give none.
pub fn play_backwards(waves: &[Combo], seed: Seed) -> Option<Puzzle> {
    unplay(waves.iter().map(|combo| combo.get().into()), &mut StableRng::new(seed))
}

fn unplay(waves: impl DoubleEndedIterator<Item = usize>, rng: &mut StableRng) -> Option<Puzzle> {
    let spread = rng.within(SPREAD);
    let lowest = rng.within(0..=10 - spread);
    let digits = lowest..=lowest + spread - 1;
    let (mut stacks, mut hand) = (Stacks::new(Rules::STANDARD), Vec::new());
    for waves in waves.rev() {
        for _ in 0..waves {
            stacks = (0..TRIES).find_map(|_| unpop(&stacks, &digits, rng))?;
        }
        hand.insert(0, unpush(&mut stacks, rng)?);
    }
    Puzzle::new(stacks, &hand).ok()
}

/// Lays a line or two on the board, such that they and nothing else would pop.
fn unpop(after: &Stacks, digits: &RangeInclusive<u32>, rng: &mut StableRng) -> Option<Stacks> {
    let lines: Vec<_> = Standard.lines(Rules::STANDARD).collect();
    let mut before = after.clone();
    let is_laid = |before: &Stacks, position| before.size(position) > after.size(position);
    for _ in 0..=u8::from(rng.one_in(4)) {
        let line = &lines[rng.count(0..=lines.len() - 1)];
        let (middle, (step, _)) = (rng.within(digits.clone()), rng.pick(&STEPS)?);
        for (&position, offset) in line.iter().zip([-step, 0, step]) {
            let value = middle.checked_add_signed(offset).filter(|it| digits.contains(it))?;
            if !is_laid(&before, position) {
                before.push(position, Digit::new(value.try_into().ok()?)?).ok()?;
            }
        }
    }
    let matches: Vec<_> = scoring::matches(&before).collect();
    let pops = |position| matches.iter().any(|line| line.positions().contains(&position));
    Rules::STANDARD.positions().all(|it| pops(it) == is_laid(&before, it)).then_some(before)
}

/// Takes a top off, such that no line matches any more.
fn unpush(stacks: &mut Stacks, rng: &mut StableRng) -> Option<Digit> {
    let without = |position: Position| {
        let mut before = stacks.clone();
        before.pop(position);
        before
    };
    let leaves_no_line = |&position: &Position| {
        stacks.size(position) > 0 && scoring::matches(&without(position)).next().is_none()
    };
    let choices: Vec<_> = Rules::STANDARD.positions().filter(leaves_no_line).collect();
    let position = rng.pick(&choices)?;
    let digit = stacks.top(position);
    stacks.pop(position);
    digit
}
