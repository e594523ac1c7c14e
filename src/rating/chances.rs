//! The arithmetic of the simulated players.
//!
//! It only adds, multiplies and divides, which every machine rounds alike. A platform's own
//! logarithm may differ in the last bit.

use std::array::from_fn;
use std::iter::Sum;
use std::ops::{Add, Div, Mul, Sub};

pub const PLAYERS: usize = 3;

/// A probability, or the weight of a choice, for each player from the weakest up.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Chances([f64; PLAYERS]);

impl Chances {
    pub const CERTAIN: Self = Self([1.0; PLAYERS]);

    /// The weight of a choice that looks so much worse to each player than the best one does. Each
    /// point halves it, but anything gets tried in the end.
    pub fn of_regrets(regrets: [u32; PLAYERS]) -> Self {
        const MOST_REGRET: u32 = 7;
        Self(regrets.map(|regret| 1.0 / f64::from(1 << regret.min(MOST_REGRET))))
    }

    /// The mean of the players' surprisals, in bits.
    pub fn surprisal(self) -> f64 {
        let [weak, middling, strong] = self.0.map(|chance| -log2(chance.min(1.0)));
        (weak + 2.0 * middling + 3.0 * strong) / 6.0
    }
}

/// Exact at powers of two, and a straight line between them.
fn log2(number: f64) -> f64 {
    const ONE: f64 = (1 << 20) as f64;
    // Its exponent, and the first twenty bits of its fraction.
    let leading = u32::try_from(number.to_bits() >> 32).unwrap_or(u32::MAX);
    f64::from(leading) / ONE - 1023.0
}

macro_rules! for_each_player {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Chances {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(from_fn(|player| self.0[player].$method(other.0[player])))
            }
        }
    )*};
}

for_each_player!(Add add, Sub sub, Mul mul, Div div);

impl Sum for Chances {
    fn sum<I: Iterator<Item = Self>>(chances: I) -> Self {
        chances.fold(Self::default(), Self::add)
    }
}
