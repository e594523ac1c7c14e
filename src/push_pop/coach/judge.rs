//! What the search asks of whoever judges the boards at its horizon.

use std::ops::Add;

use super::board::Board;
use crate::push_pop::{Pushes, Score};

/// Within this many pushes of a limit, room on the board matters less and less.
const LAST_PUSHES: u32 = 12;

pub(super) trait Judge {
    /// What is still to come from a board that has room, whatever digits follow.
    fn appraise(&mut self, board: &Board, pushes_left: Option<Pushes>) -> (Worth, Effort);
}

/// Work done, counted in steps of about 10 ns so that no clock is needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort(pub usize);

/// Points gained or lost, in 256ths so that close boards do not tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Worth(pub i64);

impl Worth {
    pub(super) const fn of_points(points: i64) -> Self {
        Self(points * 256)
    }

    /// The part of a worth in an endless game that still counts with so few pushes left.
    pub(super) fn faded(self, pushes_left: Option<Pushes>) -> Self {
        let left = pushes_left.map_or(LAST_PUSHES, |left| left.get().min(LAST_PUSHES));
        Self(self.0 * i64::from(left) / i64::from(LAST_PUSHES))
    }
}

impl From<Score> for Worth {
    fn from(score: Score) -> Self {
        Self::of_points(score.get().cast_signed())
    }
}

impl Add for Worth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
