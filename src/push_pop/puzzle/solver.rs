//! Finds a puzzle's best clearing, or proves that there is none.
//!
//! ```
//! use popnroll::push_pop::puzzle::solver::{Budget, solve};
//!
//! let verdict = solve(&".,3,5/.,25,./.,1,.:5".parse()?, &Budget::default());
//! let clearing = verdict.clearing().ok_or("it has one")?;
//! assert_eq!((clearing.positions()[0].get(), clearing.score().get()), (6, 70));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dfs;
mod relaxation;

pub(super) use dfs::{Key, Search};

use super::Puzzle;
pub use crate::budget::{Budget, Cancel, Limit};
use crate::push_pop::{Game, Position, Score};

/// Pushes that empty the board with the last digit of the hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clearing {
    positions: Vec<Position>,
    score: Score,
}

impl Clearing {
    /// The stack for each digit of the hand.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// What they score in all.
    pub const fn score(&self) -> Score {
        self.score
    }
}

/// The answer of [`solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The puzzle can be cleared.
    #[non_exhaustive]
    Optimal {
        /// Of the clearings with the highest score, the first by position.
        best: Clearing,
        /// How many orders of pushes clear it, with any score.
        clearings: u64,
    },
    /// No pushes clear it.
    Unsolvable,
    /// The budget ran out first.
    #[non_exhaustive]
    Undecided {
        /// What ran out.
        limit: Limit,
        /// The best clearing found, which may not be the best there is.
        best: Option<Clearing>,
    },
}

impl Verdict {
    /// The highest score of any clearing, if that is proven.
    pub const fn best(&self) -> Option<Score> {
        match self {
            Self::Optimal { best, .. } => Some(best.score),
            Self::Unsolvable | Self::Undecided { .. } => None,
        }
    }

    /// The best clearing found, proven best or not.
    pub const fn clearing(&self) -> Option<&Clearing> {
        match self {
            Self::Optimal { best, .. } => Some(best),
            Self::Unsolvable => None,
            Self::Undecided { best, .. } => best.as_ref(),
        }
    }

    /// How many orders of pushes clear the puzzle, if that is known.
    pub const fn clearings(&self) -> Option<u64> {
        match self {
            Self::Optimal { clearings, .. } => Some(*clearings),
            Self::Unsolvable => Some(0),
            Self::Undecided { .. } => None,
        }
    }
}

/// Searches for the best way to clear `puzzle`, within `budget`. Less memory only makes it slower.
pub fn solve(puzzle: &Puzzle, budget: &Budget) -> Verdict {
    dfs::search(puzzle, budget)
}

/// Whether a player who always makes a push that scores the most at once can clear `puzzle`, with
/// the luckiest choice among equals. If not, every clearing turns down points on the way.
///
/// It has no budget, and may try every push: it is meant for short hands.
pub fn yields_to_greed(puzzle: &Puzzle) -> bool {
    fn can_clear(game: &Game) -> bool {
        let after = |position| {
            let mut game = game.clone();
            game.push(position).is_ok().then_some(game)
        };
        let choices: Vec<_> = game.rules().positions().filter_map(after).collect();
        let most = choices.iter().map(Game::score).max();
        game.is_cleared() || choices.iter().filter(|it| Some(it.score()) == most).any(can_clear)
    }
    can_clear(&puzzle.game())
}
