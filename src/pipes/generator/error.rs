//! Why no level was made.

use thiserror::Error;

use crate::pipes::{Moves, Size};
use crate::rating::Rating;

/// Why [`generate`](super::generate) or [`scramble`](super::scramble) made no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The recipe's range holds no par.
    #[error("the par range {min}..{max} is empty; put the smaller number first")]
    #[non_exhaustive]
    EmptyRange {
        /// The start of the range.
        min: Moves,
        /// Its end, which is smaller.
        max: Moves,
    },
    /// Every level that was tried is too easy for the recipe.
    #[error(
        "found no {size} level with a par of {min}..{max}; the highest par found was {highest}"
    )]
    #[non_exhaustive]
    RangeNotMet {
        /// The recipe's size.
        size: Size,
        /// The start of its range.
        min: Moves,
        /// The end of its range.
        max: Moves,
        /// The highest par found.
        highest: Moves,
    },
    /// No level of the recipe is made to that rating.
    #[error("cannot make a rating of {rating}; such {size} levels are rated {lowest} to {highest}")]
    #[non_exhaustive]
    RatingOutOfReach {
        /// The recipe's size.
        size: Size,
        /// The rating that was asked for.
        rating: Rating,
        /// The lowest that can be.
        lowest: Rating,
        /// The highest that can be.
        highest: Rating,
    },
    /// No level that was tried has both the rating and the rest of the recipe.
    #[error(
        "found no such {size} level with a rating near {rating}; try fewer twists, or another size"
    )]
    #[non_exhaustive]
    RatingNotMet {
        /// The recipe's size.
        size: Size,
        /// The rating that was asked for.
        rating: Rating,
    },
    /// The drawing to scramble is not finished.
    #[error("the pipes must join the Starter to the End before they can be scrambled")]
    NotSolved,
    /// No scramble of the drawing was found that takes so many moves.
    #[error("could not scramble this drawing to par {par}; the highest par reached was {highest}")]
    #[non_exhaustive]
    ParNotReached {
        /// The par that was asked for.
        par: Moves,
        /// The highest par reached.
        highest: Moves,
    },
    /// The [`Cancel`](crate::pipes::solver::Cancel) flag was raised.
    #[error("cancelled before a level was found")]
    Cancelled,
}
