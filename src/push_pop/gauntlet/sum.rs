//! Why a push scored what it did.

use std::fmt;

use super::charms::Charm;
use crate::push_pop::{Combo, Line, Pattern, Position, Push, Score, Stacks, Wave};

/// A push, with the sum for each line that it popped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    push: Push,
    sums: Vec<Vec<Sum>>,
}

/// A line's points: its base and all that charms add, times its wave and all that they multiply by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub(crate) line: Line,
    pub(crate) pattern: Pattern,
    pub(crate) base: Score,
    pub(crate) wave: u64,
    pub(crate) firings: Vec<(Charm, Firing)>,
    pub(crate) total: Score,
}

/// What a charm did for a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Firing {
    /// Without it, the line would not have popped.
    Pops,
    /// It added these points.
    Plus(Score),
    /// It multiplied by this.
    Times(u64),
    /// It made the wave count this many times.
    Wave(u64),
}

/// In short, such as `+10` or `×2`.
impl fmt::Display for Firing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pops => f.write_str("pops"),
            Self::Plus(points) => write!(f, "+{points}"),
            Self::Times(factor) | Self::Wave(factor) => write!(f, "×{factor}"),
        }
    }
}

impl Sum {
    pub(super) fn new(
        line: Line,
        pattern: Pattern,
        base: Score,
        wave: u64,
        firings: Vec<(Charm, Firing)>,
    ) -> Self {
        let sum = Self { line, pattern, base, wave, firings, total: base };
        let points: Score = sum.addends().sum();
        Self { total: Score::new(sum.factors().fold(points.get(), u64::saturating_mul)), ..sum }
    }

    /// How much less it would be without `charm`.
    pub(super) fn share_of(&self, charm: Charm, usual_wave: u64) -> Score {
        let total = self.total.get();
        let own = self.firings.iter().filter(|it| it.0 == charm);
        let without = own.fold(total, |rest, &(_, firing)| match firing {
            Firing::Pops => 0,
            Firing::Plus(points) => {
                rest.saturating_sub(self.factors().fold(points.get(), u64::saturating_mul))
            }
            Firing::Times(factor) => rest / factor,
            Firing::Wave(factor) => rest / factor * usual_wave,
        });
        Score::new(total.saturating_sub(without))
    }

    /// The base first.
    pub fn addends(&self) -> impl Iterator<Item = Score> {
        let added = self.firings.iter().filter_map(|&(_, firing)| match firing {
            Firing::Plus(points) => Some(points),
            _ => None,
        });
        [self.base].into_iter().chain(added)
    }

    /// Those above 1, and the wave's first.
    pub fn factors(&self) -> impl Iterator<Item = u64> {
        let times = self.firings.iter().filter_map(|&(_, firing)| match firing {
            Firing::Times(factor) => Some(factor),
            _ => None,
        });
        [self.wave].into_iter().chain(times).filter(|&factor| factor > 1)
    }

    /// The charms that had a part in it.
    pub fn firings(&self) -> &[(Charm, Firing)] {
        &self.firings
    }

    /// What it comes to.
    pub const fn total(&self) -> Score {
        self.total
    }
}

impl Account {
    pub(super) fn new(mut push: Push, sums: Vec<Vec<Sum>>) -> Self {
        for (wave, sums) in push.waves_mut().iter_mut().zip(&sums) {
            wave.reprice(sums.iter().map(Sum::total));
        }
        Self { push, sums }
    }

    /// The push onto `position` that made the board `landed`, and then popped these lines, wave by wave.
    /// No rule is asked whether they should pop, so an account that was kept stays what it was when
    /// charms are tuned. `None` if the board lacks the digits for them.
    pub fn retold(mut landed: Stacks, position: Position, sums: Vec<Vec<Sum>>) -> Option<Self> {
        let digit = landed.top(position)?;
        let waves = (1..=u8::MAX).zip(&sums).map(|(combo, sums)| {
            let lines = sums.iter().map(|sum| (sum.line, sum.pattern, sum.total));
            Wave::retold(&mut landed, Combo::new(combo), lines)
        });
        Some(Self { push: Push::new(position, digit, waves.collect::<Option<_>>()?), sums })
    }

    /// Its points are those of the sums.
    pub const fn push(&self) -> &Push {
        &self.push
    }

    /// Each wave, and a sum for each of its lines.
    pub fn waves(&self) -> impl Iterator<Item = (&Wave, &[Sum])> {
        self.push.waves().iter().zip(self.sums.iter().map(Vec::as_slice))
    }
}
