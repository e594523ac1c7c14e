//! Makes levels whose par is proven, to a range of pars or to a [rating](Recipe::rated).
//!
//! ```
//! use popnroll::pipes::generator::{Recipe, Seed, generate};
//! use popnroll::pipes::solver::{Budget, Cancel, solve};
//! use popnroll::pipes::{Moves, Size};
//!
//! let recipe = Recipe::new(Size::STANDARD, Moves::new(5)..=Moves::new(8));
//! let level = generate(&recipe, Seed::new(7), &Cancel::default())?;
//!
//! assert!(recipe.par().contains(&level.par()));
//! assert_eq!(solve(level.board(), &Budget::default()).par(), Some(level.par()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Within a release, a recipe and a seed give the same level on every machine.

mod drawing;
mod error;
mod hill_climb;
mod movable_region;
mod rated;
mod recipe;
mod retrograde;
mod twists;
mod work_limit;

use drawing::TileCounts;
pub use error::GenerateError;
use movable_region::MovableRegion;
pub use recipe::{Difficulty, Recipe, Weekday};
use work_limit::WorkLimit;

use super::solver::Cancel;
use super::{Board, Moves, Size};
pub use crate::seed::Seed;
use crate::seed::StableRng;

/// A start position and the fewest moves that solve it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    board: Board,
    par: Moves,
}

impl Level {
    /// The start position.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Its par, which is proven.
    pub const fn par(&self) -> Moves {
        self.par
    }

    /// A finished drawing, left as it is.
    const fn solved(drawing: &Board) -> Self {
        Self { board: *drawing, par: Moves::new(0) }
    }
}

/// Makes the level that `recipe` and `seed` stand for. It starts solved only if the recipe allows
/// no par but 0.
///
/// # Errors
/// When the recipe fails its [`check`](Recipe::check), when a few seconds' work finds no level, or
/// when `cancel` is raised.
pub fn generate(recipe: &Recipe, seed: Seed, cancel: &Cancel) -> Result<Level, GenerateError> {
    /// Even a drawing that is dropped at once costs about as much as this many positions.
    const DRAWING_COST: usize = 200;

    /// The work that a choice of twists gets before another is made.
    const PATIENCE: usize = 1_000_000;

    recipe.check()?;
    let (size, (min, max)) = (recipe.size(), recipe.par().into_inner());
    let least = min.max(Moves::new(1)).min(max);
    let mut rng = StableRng::new(seed);
    let mut work = WorkLimit::new(cancel);
    let mut highest = Moves::default();
    // Drawn once, or the pars that are easy to reach would crowd out the others. A rated level
    // is found on the way home from a longer one.
    let aim =
        recipe.rating().map_or_else(|| Moves::new(rng.within(least.get()..=max.get())), |_| max);
    let (mut wanted, mut chosen_at) = (recipe.choose_twists(&mut rng), work.left());
    while !work.is_spent() {
        if chosen_at - work.left() > PATIENCE {
            (wanted, chosen_at) = (recipe.choose_twists(&mut rng), work.left());
        }
        work.check_cancel()?;
        work.spend(DRAWING_COST);
        let counts = match recipe.rating() {
            Some(rating) => TileCounts::for_rating(size, rating),
            None => TileCounts::for_par(size, least),
        };
        let drawing = drawing::draw(size, counts, &wanted, &mut rng);
        let Some(drawing) = drawing.filter(|drawing| recipe.allows(drawing)) else { continue };
        // A drawing with several routes, which a rated level wants, has too many solved layouts.
        let largest_listed =
            if recipe.rating().is_some() { Size::SMALLEST } else { Size::STANDARD };
        let level = if size <= largest_listed && MovableRegion::of(&drawing).is_some() {
            retrograde::from_every_solution(&drawing, aim, &mut rng, &mut work)?
        } else {
            hill_climb::quickly(&drawing, aim, &mut rng, &mut work)?
        };
        if level.par < least {
            highest = highest.max(level.par);
        } else if let Some(rating) = recipe.rating() {
            if let Some(level) = rated::on_the_way(&level, rating, recipe.motif(), &mut work)? {
                return Ok(level);
            }
        } else if twists::all_matter(&level, &mut work)? {
            return Ok(level);
        }
    }
    Err(match recipe.rating() {
        Some(rating) => GenerateError::RatingNotMet { size, rating },
        None => GenerateError::RangeNotMet { size, min, max, highest },
    })
}

/// Slides the tiles of a finished drawing into a start position of exactly `par`.
///
/// If it fails for lack of a hard enough position, then with the same seed it succeeds for every
/// par up to the highest that the error names.
///
/// # Errors
/// When the drawing is not solved, when a few seconds' work reaches no such position, or when
/// `cancel` is raised.
pub fn scramble(
    solved: &Board,
    par: Moves,
    seed: Seed,
    cancel: &Cancel,
) -> Result<Level, GenerateError> {
    if !solved.is_solved() {
        return Err(GenerateError::NotSolved);
    }
    let mut rng = StableRng::new(seed);
    let mut work = WorkLimit::new(cancel);
    let level = match retrograde::within_reach(solved, par, &mut rng, &mut work)? {
        Some(level) => level,
        None => hill_climb::thoroughly(solved, par, &mut rng, &mut work)?,
    };
    if level.par == par {
        Ok(level)
    } else {
        Err(GenerateError::ParNotReached { par, highest: level.par })
    }
}
