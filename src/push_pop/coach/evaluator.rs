//! The evaluation function: what the search asks about the boards at its horizon.

use std::ops::Add;

use crate::push_pop::packed_stacks::PackedStacks;
use crate::push_pop::{Pushes, Score};

/// Within this many pushes of a limit, room on the board matters less and less.
const LAST_PUSHES: u32 = 12;

pub trait Evaluator {
    /// What is still to come from a board that has room, whatever digits follow.
    fn evaluate(&mut self, stacks: &PackedStacks, pushes_left: Option<Pushes>) -> (Value, Work);
}

/// Work done, counted in steps of about 10 ns so that no clock is needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work(pub usize);

impl Work {
    pub const ANY: Self = Self(usize::MAX);
}

/// Points gained or lost, in 256ths so that close boards do not tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(pub i64);

impl Value {
    pub const fn of_points(points: i64) -> Self {
        Self(points * 256)
    }

    /// How far it is above `other`, to the nearest ten points.
    pub fn lead_over(self, other: Self) -> Score {
        let ten = Self::of_points(10).0;
        Score::new(u64::try_from((self.0 - other.0 + ten / 2) / ten * 10).unwrap_or(0))
    }

    /// The part of a value in an endless game that still counts with so few pushes left.
    #[must_use]
    pub fn faded(self, pushes_left: Option<Pushes>) -> Self {
        let left = pushes_left.map_or(LAST_PUSHES, |left| left.get().min(LAST_PUSHES));
        Self(self.0 * i64::from(left) / i64::from(LAST_PUSHES))
    }
}

impl From<Score> for Value {
    fn from(score: Score) -> Self {
        Self::of_points(score.get().cast_signed())
    }
}

impl Add for Value {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
