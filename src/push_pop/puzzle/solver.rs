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

mod backwards;
mod ceiling;
mod dfs;
mod relaxation;
mod schedules;
mod waves;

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
        /// A clearing with the highest score: the first by position, if they were counted.
        best: Clearing,
        /// How many orders of pushes clear it, with any score. They are counted only where that
        /// is quick, as it nearly always is up to a hand of eight.
        clearings: Option<u64>,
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
            Self::Optimal { clearings, .. } => *clearings,
            Self::Unsolvable => Some(0),
            Self::Undecided { .. } => None,
        }
    }
}

/// Searches for the best way to clear `puzzle`, within `budget`. Less memory only makes it slower.
pub fn solve(puzzle: &Puzzle, budget: &Budget) -> Verdict {
    /// Half a second or so. Whatever needs more gets its best score without a count.
    const NODES_FOR_COUNTING: u64 = 3_000_000;

    let nodes = budget.nodes().min(NODES_FOR_COUNTING);
    let mut best = match dfs::search(puzzle, &budget.clone().with_nodes(nodes)) {
        Verdict::Undecided { limit: Limit::Nodes, best } if nodes < budget.nodes() => best,
        verdict => return verdict,
    };
    match backwards::improve(&mut best, puzzle, budget, nodes) {
        Ok(()) => {
            best.map_or(Verdict::Unsolvable, |best| Verdict::Optimal { best, clearings: None })
        }
        Err(Limit::Memory) if !budget.is_memory_strict() => dfs::search(puzzle, budget),
        Err(limit) => Verdict::Undecided { limit, best },
    }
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
