//! What kind of puzzle to make.

use std::fmt;
use std::ops::RangeInclusive;

use crate::push_pop::puzzle::{Puzzle, solver};
use crate::rating::{Appraisal, Motif, Rating};
use crate::seed::StableRng;

/// From this rating on, no greedy player clears a puzzle. Below the other, greed finds the best.
const NEEDS_PATIENCE: Rating = Rating::new(1700);
const MAY_NEED_PATIENCE: Rating = Rating::new(1100);

/// A rating, which its puzzles keep within [`Rating::TOLERANCE`] of, and perhaps a motif.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    rating: Rating,
    motif: Option<Motif>,
}

/// A named rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grade {
    /// 1000: a short hand, and a combo.
    Easy,
    /// 1700: every clearing turns down points on the way.
    Medium,
    /// 2100.
    Hard,
}

impl Recipe {
    /// The ratings that puzzles are made to.
    pub const RATINGS: RangeInclusive<Rating> = Rating::LOWEST..=Rating::HIGHEST;

    /// Puzzles of the nearest of the [`RATINGS`](Self::RATINGS).
    pub fn near(rating: Rating) -> Self {
        Self { rating: rating.within(&Self::RATINGS), motif: None }
    }

    /// Puzzles that have `motif`, as near to `rating` as such puzzles come. One that is not among
    /// [`Motif::OF_PUZZLES`] is passed over.
    pub fn practice(motif: Motif, rating: Rating) -> Self {
        let (lowest, highest) = match motif {
            Motif::TwoLines => (700, 2400),
            Motif::Order => (1100, 2400),
            Motif::TurnPointsDown | Motif::BuryTheTrigger | Motif::LongCascade => (1200, 2400),
            Motif::BuildFromNothing => (1500, 2100),
            _ => return Self::near(rating),
        };
        let rating = rating.within(&(Rating::new(lowest)..=Rating::new(highest)));
        Self { rating, motif: Some(motif) }
    }

    /// The one that it aims for.
    pub const fn rating(self) -> Rating {
        self.rating
    }

    /// For each push of a hand, the waves that it is to set off.
    pub(super) fn shape(self, rng: &mut StableRng) -> Vec<usize> {
        let (hand, last_combo) = match (self.motif, self.rating.get()) {
            (Some(Motif::BuildFromNothing), ..1800) => (4..=5, 2..=3),
            (Some(Motif::BuildFromNothing), _) => (5..=6, 3..=3),
            (_, ..800) => (1..=2, 1..=2),
            (_, 800..1100) => (2..=3, 1..=3),
            (_, 1100..1500) => (2..=3, 2..=4),
            (_, 1500..1900) => (3..=4, 2..=4),
            (_, 1900..2200) => (4..=4, 3..=5),
            (_, 2200..2500) => (5..=5, 4..=6),
            (_, 2500..) => (6..=6, 6..=7),
        };
        let last_combo = if self.motif == Some(Motif::LongCascade) { 4..=6 } else { last_combo };
        let (hand, last_combo) = (rng.count(hand), rng.count(last_combo));
        let pops = |rng: &mut StableRng| self.rating < MAY_NEED_PATIENCE || rng.one_in(4);
        (1..hand).map(|_| usize::from(pops(rng))).chain([last_combo]).collect()
    }

    /// A sparse board can be cleared in many ways, and what is hard about it is the best score.
    pub(super) fn allows_many_clearings(self) -> bool {
        self.motif == Some(Motif::BuildFromNothing)
    }

    pub(super) fn allows(self, puzzle: &Puzzle, Appraisal { rating, motifs }: Appraisal) -> bool {
        let needs_patience = self.rating >= NEEDS_PATIENCE && !self.allows_many_clearings();
        rating.distance(self.rating) <= Rating::TOLERANCE
            && self.motif.is_none_or(|motif| motifs.contains(motif))
            && (self.rating >= MAY_NEED_PATIENCE || !motifs.contains(Motif::TurnPointsDown))
            && !(needs_patience && solver::yields_to_greed(puzzle))
    }
}

impl From<Grade> for Recipe {
    fn from(grade: Grade) -> Self {
        Self::near(Rating::new(match grade {
            Grade::Easy => 1000,
            Grade::Medium => 1700,
            Grade::Hard => 2100,
        }))
    }
}

impl Grade {
    /// Every grade, easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Easy, Self::Medium, Self::Hard].into_iter()
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}
