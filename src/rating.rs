//! How hard a level or a puzzle is, and what it turns on.
//!
//! Three simulated players, who look less or further ahead, each have some chance of the best
//! result. The smaller those chances, the higher the rating. No person has calibrated the scale.
//!
//! ```
//! use popnroll::pipes::rating::rate;
//! use popnroll::pipes::solver::Budget;
//! use popnroll::rating::{Motif, Rating};
//!
//! let appraisal = rate(&"Sxxx/vx.x/.xv./lhHE:dl".parse()?, &Budget::default()).ok_or("unrated")?;
//! assert!(appraisal.rating < Rating::new(1500));
//! assert!(appraisal.motifs.contains(Motif::MakeRoom));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chances;
mod motif;

use std::fmt;
use std::num::ParseIntError;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub(crate) use chances::{Chances, PLAYERS};
pub use motif::{Motif, Motifs, UnknownMotif};

/// An estimate of the strength of a player who would make par, or the best score, half of the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rating(u16);

/// What the simulated players make of a level or a puzzle. It is the same on every machine, and for
/// every rotation and mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Appraisal {
    /// How hard it is.
    pub rating: Rating,
    /// What it turns on. The simplest have none.
    pub motifs: Motifs,
}

impl Rating {
    /// Of a challenge in which nothing can go wrong.
    pub const LOWEST: Self = Self(600);
    /// Of the hardest, which the scale does not tell apart.
    pub const HIGHEST: Self = Self(2600);
    /// A generator keeps this close to the rating that it is asked for.
    pub const TOLERANCE: u16 = 100;

    /// Any number will do.
    pub const fn new(points: u16) -> Self {
        Self(points)
    }

    /// As a number.
    pub const fn get(self) -> u16 {
        self.0
    }

    /// So many points higher, or lower.
    #[must_use]
    pub const fn plus(self, points: i16) -> Self {
        Self(self.0.saturating_add_signed(points))
    }

    /// The nearest one in `range`.
    #[must_use]
    pub fn within(self, range: &RangeInclusive<Self>) -> Self {
        self.max(*range.start()).min(*range.end())
    }

    /// The points between the two.
    pub const fn distance(self, other: Self) -> u16 {
        self.0.abs_diff(other.0)
    }

    /// Each bit of `surprisal` doubles the lines that a player must try. It adds less than the one
    /// before, and `midpoint` bits make a rating of about 1,900.
    pub(crate) fn of_surprisal(surprisal: f64, midpoint: f64) -> Self {
        /// Even where one move is obvious, the simulated players sometimes try another.
        const SLIPS: f64 = 0.35;
        /// What endless bits would add, in tens of points.
        const SPAN: f64 = 260.0;

        let bits = (surprisal - SLIPS).max(0.0);
        #[expect(clippy::cast_possible_truncation, reason = "it is below the span")]
        let tens = (SPAN * bits / (bits + midpoint)).round() as i16;
        Self::LOWEST.plus(10 * tens).min(Self::HIGHEST)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Rating {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}
