//! How hard a gauntlet is: its stake, and the quota of each round.

use std::fmt;

use super::bosses::Boss;
use super::terms::Terms;
use crate::push_pop::Score;

/// One of five. Each has the hardships of those below it, and one more. It displays as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stake(u8);

/// A round's place in a gauntlet, from 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoundNumber(u8);

/// They rise fastest while the build is still filling, so that no round is a formality.
const QUOTAS: [u64; 12] = [80, 160, 320, 560, 1000, 1700, 2500, 3300, 4400, 5200, 6100, 8000];

impl Stake {
    /// The gentlest.
    pub const FIRST: Self = Self(1);
    const STEEP: Self = Self(2);
    const NARROW: Self = Self(3);
    const SHORT: Self = Self(4);
    const SUDDEN: Self = Self(5);
    /// From the gentlest up.
    pub const ALL: [Self; 5] = [Self::FIRST, Self::STEEP, Self::NARROW, Self::SHORT, Self::SUDDEN];

    /// The one with this `number`, if that is from 1 to 5.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|stake| stake.0 == number)
    }

    /// From 1.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The one that a win opens.
    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// What it adds to the stake below it.
    pub const fn hardship(self) -> Option<&'static str> {
        match self {
            Self::STEEP => Some("Quotas are 40% higher"),
            Self::NARROW => Some("Offers have two charms"),
            Self::SHORT => Some("Rounds have two pushes fewer"),
            Self::SUDDEN => Some("You have one life"),
            _ => None,
        }
    }

    /// The points that a round asks for, to two figures.
    pub fn quota(self, round: RoundNumber, boss: Option<Boss>) -> Score {
        let percent = if self >= Self::STEEP { 140 } else { 100 };
        let usual = QUOTAS[usize::from(round.0 - 1)] * percent / 100;
        let exact = usual * boss.map_or(100, Boss::percent) / 100;
        let unit = 10_u64.pow(exact.max(100).ilog10() - 1);
        Score::new((exact + unit / 2) / unit * unit)
    }

    /// The quotas that it takes to lose.
    pub fn lives(self) -> u8 {
        if self >= Self::SUDDEN { 1 } else { 2 }
    }

    pub(super) fn offered(self) -> usize {
        if self >= Self::NARROW { 2 } else { 3 }
    }

    pub(super) fn change(self, terms: &mut Terms) {
        if self >= Self::SHORT {
            terms.pushes -= 2;
        }
    }
}

impl RoundNumber {
    /// Round 1.
    pub const FIRST: Self = Self(1);
    /// Round 12.
    pub const LAST: Self = Self(12);

    /// The one with this `number`, if that is from 1 to 12.
    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|round| round.0 == number)
    }

    /// In order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    /// From 1.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The last round follows itself, since it has to be won.
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1).min(Self::LAST)
    }

    pub(super) const fn has_boss(self) -> bool {
        self.0.is_multiple_of(3)
    }
}

impl fmt::Display for Stake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for RoundNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
