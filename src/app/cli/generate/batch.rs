//! Finds a batch of levels or puzzles that differ from each other.

use std::collections::HashSet;
use std::fmt;
use std::ops::RangeInclusive;

use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::app::cli::args::GenerateArgs;
use crate::app::model::content::{AnyRecipe, Challenge, Measure};
use crate::app::solving;
use crate::app::text::counted;
use crate::pipes::Moves;
use crate::pipes::generator::{Seed, generate};
use crate::pipes::solver::Cancel;
use crate::rating::Rating;

/// It displays as its figures and its code.
pub struct Made {
    pub challenge: Challenge,
    par: Measure,
    /// Only where one was asked for.
    rating: Option<Rating>,
}

impl Made {
    fn to(recipe: &AnyRecipe, seed: Seed, cancel: &Cancel) -> Result<Self, String> {
        if let (AnyRecipe::Level(recipe), None) = (recipe, recipe.rating()) {
            let level = generate(recipe, seed, cancel).map_err(|error| error.to_string())?;
            let (challenge, par) = ((*level.board()).into(), Measure::Moves(level.par()));
            return Ok(Self { challenge, par, rating: None });
        }
        let made = solving::generate(recipe, seed, cancel)?;
        Ok(Self { challenge: made.challenge, par: made.par, rating: Some(made.appraisal.rating) })
    }
}

impl fmt::Display for Made {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rating = self.rating.map(|it| format!(" rating {it},")).unwrap_or_default();
        write!(f, "{} {},{rating} {}", self.challenge.kind().par_name(), self.par, self.challenge)
    }
}

/// A seed that fails takes seconds, so few may; a duplicate costs little, so many may come.
const MOST_FAILURES_IN_A_ROW: usize = 4;
const MOST_DUPLICATES_IN_A_ROW: usize = 200;

pub struct Search<'a> {
    /// Canonical ones.
    pub known: HashSet<Challenge>,
    pub bar: ProgressBar,
    pub cancel: &'a Cancel,
}

impl Search<'_> {
    /// From easy to hard, as a pack is played.
    pub fn batch(
        &mut self,
        recipe: &AnyRecipe,
        seed: Seed,
        batch: &GenerateArgs,
    ) -> Result<Vec<Made>, String> {
        let mut levels = Vec::new();
        if let (AnyRecipe::Level(recipe), true) = (recipe, batch.spread) {
            // The hardest first, since that is the one that may fail.
            for same in spread(&recipe.par(), batch.count).chunk_by(Moves::eq).rev() {
                let (recipe, seed) =
                    (recipe.clone().with_par(same[0]..=same[0]), seed.nth(same[0].get().into()));
                levels.extend(self.find(&AnyRecipe::Level(recipe), seed, same.len())?);
            }
        } else {
            levels = self.find(recipe, seed, batch.count.into())?;
        }
        levels.sort_by_key(|made| (made.rating, made.par.number()));
        Ok(levels)
    }

    /// Seeds are tried side by side but judged in order, so the thread count changes nothing.
    fn find(&mut self, recipe: &AnyRecipe, seed: Seed, count: usize) -> Result<Vec<Made>, String> {
        let mut levels = Vec::new();
        let (mut tried, mut failures, mut duplicates) = (0, 0, 0);
        while levels.len() < count {
            // Rounds grow with success, so that a hopeless range costs one short one.
            let round =
                (count - levels.len()).min(rayon::current_num_threads() * levels.len().clamp(1, 8));
            let seeds = (tried..tried + round as u64).into_par_iter().map(|index| seed.nth(index));
            let results: Vec<_> = seeds.map(|seed| Made::to(recipe, seed, self.cancel)).collect();
            tried += round as u64;
            for result in results {
                match result {
                    Ok(level) if self.known.insert(level.challenge.canonical()) => {
                        levels.push(level);
                        (failures, duplicates) = (0, 0);
                        self.bar.inc(1);
                    }
                    Ok(_) if duplicates == MOST_DUPLICATES_IN_A_ROW => {
                        let alike =
                            if recipe.rating().is_some() { "rating" } else { "size and par" };
                        let found =
                            counted(levels.len(), &format!("different {}", recipe.kind().noun()));
                        return Err(format!("found only {found} of that {alike}"));
                    }
                    Ok(_) => duplicates += 1,
                    Err(error) if failures + 1 >= MOST_FAILURES_IN_A_ROW.min(2 + levels.len()) => {
                        return Err(error);
                    }
                    Err(_) => failures += 1,
                }
            }
        }
        Ok(levels)
    }
}

/// A few take both ends and even steps between them; many take each par about as often.
pub fn spread(range: &RangeInclusive<Moves>, count: u16) -> Vec<Moves> {
    // A level that starts solved is made only if nothing else is asked for.
    let (most, count) = (u64::from(range.end().get()), u64::from(count));
    let least = u64::from(range.start().get()).max(1).min(most);
    let offset = |index: u64| match count - 1 {
        0 => (most - least) / 2,
        steps if steps < most - least => (index * (most - least) + steps / 2) / steps,
        _ => (2 * index + 1) * (most - least + 1) / (2 * count),
    };
    (0..count).filter_map(|index| (least + offset(index)).try_into().ok()).map(Moves::new).collect()
}
