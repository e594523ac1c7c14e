//! What a search found out.

use std::fmt;

use super::Limit;
use crate::pipes::packed::Edge;
use crate::pipes::{Moves, Slide};

/// The answer of [`solve`](super::solve).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A shortest solution; empty if the board is solved already.
    Optimal(Vec<Slide>),
    /// No slides solve the board.
    Unsolvable(Obstacle),
    /// The budget ran out first.
    #[non_exhaustive]
    Undecided {
        /// What ran out.
        limit: Limit,
        /// The shortest solution found, which may not be the shortest there is.
        best: Option<Vec<Slide>>,
        /// No solution is shorter than this.
        at_least: Moves,
    },
}

impl Verdict {
    /// The fewest moves that solve the board, if that is proven.
    pub fn par(&self) -> Option<Moves> {
        match self {
            Self::Optimal(slides) => Some(Moves::of(slides)),
            Self::Unsolvable(_) | Self::Undecided { .. } => None,
        }
    }

    /// The best solution found, proven shortest or not.
    pub fn solution(&self) -> Option<&[Slide]> {
        match self {
            Self::Optimal(slides) => Some(slides),
            Self::Unsolvable(_) => None,
            Self::Undecided { best, .. } => best.as_deref(),
        }
    }
}

/// What a search knows of par before it has proven it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// No solution is shorter than this.
    pub at_least: Moves,
    /// The shortest solution found so far.
    pub best: Option<Vec<Slide>>,
}

/// Why a board cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// Even if tiles could be lifted and put anywhere, the pipes would form no route.
    NoRoute,
    /// The pipes could form a route, but no slides bring them into place.
    Jammed,
    /// As [`NoRoute`](Self::NoRoute), on a board with gems: no route would pass them all.
    MissedGem,
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoRoute => "these pipes cannot reach the End",
            Self::Jammed => "no slides can bring the pipes into place",
            Self::MissedGem => "these pipes cannot reach the End past every gem",
        })
    }
}

/// What a search for a solution of some length found.
pub(super) enum Bounded {
    Solution(Vec<Edge>),
    /// There is none so short.
    Nothing,
    /// There is none of any length.
    Impossible,
}

/// What a search along one route found.
pub(super) struct Outcome {
    pub solution: Option<Vec<Edge>>,
    /// The route has no solution that is shorter than this one and than any found before.
    pub is_exhaustive: bool,
}

impl From<Bounded> for Outcome {
    fn from(bounded: Bounded) -> Self {
        match bounded {
            Bounded::Solution(edges) => Self { solution: Some(edges), is_exhaustive: true },
            Bounded::Nothing => Self { solution: None, is_exhaustive: false },
            Bounded::Impossible => Self { solution: None, is_exhaustive: true },
        }
    }
}
