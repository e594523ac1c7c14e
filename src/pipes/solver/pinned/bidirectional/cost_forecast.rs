//! Foresees how frontiers will grow, to tell whether they are worth moving on.

use std::iter::Sum;
use std::ops::Add;

/// The sizes of the last two layers of a frontier, or of several frontiers together.
#[derive(Clone, Copy, Default)]
pub struct Growth {
    pub last: u64,
    pub front: u64,
}

impl Growth {
    /// One layer on, at the same rate of growth.
    #[must_use]
    pub fn next(self) -> Self {
        let front = self.front.saturating_mul(self.front).checked_div(self.last);
        Self { last: self.front, front: front.unwrap_or(self.front * 2) }
    }

    /// Whether at most `nodes` close a `gap` between two sides, the smaller one moving each time.
    pub fn closes(mut sides: [Self; 2], gap: usize, nodes: u64) -> bool {
        let spend = |left: u64, _| {
            let smaller = &mut sides[usize::from(sides[1].front < sides[0].front)];
            *smaller = smaller.next();
            left.checked_sub(smaller.front)
        };
        (0..gap).try_fold(nodes, spend).is_some()
    }
}

impl Add for Growth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { last: self.last + other.last, front: self.front + other.front }
    }
}

impl Sum for Growth {
    fn sum<I: Iterator<Item = Self>>(trends: I) -> Self {
        trends.fold(Self::default(), Self::add)
    }
}
