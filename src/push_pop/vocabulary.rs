//! The game's small values, each a type of its own so that none stands in for another.

use std::fmt;
use std::iter::Sum;
use std::num::ParseIntError;
use std::ops::{Add, AddAssign};
use std::str::FromStr;

/// A digit from 0 to 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Digit(u8);

impl Digit {
    /// The digit `value`, if that is at most 9.
    pub const fn new(value: u8) -> Option<Self> {
        if value <= 9 { Some(Self(value)) } else { None }
    }

    /// As a plain number.
    pub const fn get(self) -> u8 {
        self.0
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..).map_while(Self::new)
    }

    pub(crate) fn from_char(character: char) -> Option<Self> {
        Self::new(u8::try_from(character).ok()?.checked_sub(b'0')?)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

macro_rules! number {
    ($(#[$doc:meta])* $name:ident($plain:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name($plain);

        impl $name {
            /// From a plain number.
            pub const fn new(value: $plain) -> Self {
                Self(value)
            }

            /// As a plain number.
            pub const fn get(self) -> $plain {
                self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }
    };
}

number! {
    /// A stack's number, from 0 in reading order.
    Position(u8)
}
number! {
    /// A number of points.
    Score(u64)
}
number! {
    /// A number of pushes.
    Pushes(u32)
}
number! {
    /// A number of waves in one push, which is also what the last of them is multiplied by.
    Combo(u8)
}

impl Score {
    /// The least that can be scored from here up: every pattern is worth a multiple of ten.
    pub(crate) const fn rounded_up(self) -> Self {
        Self(self.0.div_ceil(10).saturating_mul(10))
    }
}

impl Pushes {
    /// The length of a sprint.
    pub const SPRINT: Self = Self(100);
}

impl Combo {
    pub(crate) const FIRST: Self = Self(1);
}

/// Scores stop at the largest there is.
impl Add for Score {
    type Output = Self;

    fn add(self, points: Self) -> Self {
        Self(self.0.saturating_add(points.0))
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, points: Self) {
        *self = *self + points;
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self(0), Add::add)
    }
}
