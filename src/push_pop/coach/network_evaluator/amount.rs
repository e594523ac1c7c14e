//! The numbers that the network reads.

use crate::push_pop::Score;

/// A feature's strength, in sixteenths.
pub type Amount = i16;
pub const ONE: Amount = 16;

/// 160 points make [`ONE`]. The cap keeps the network's sums within their integers.
pub fn amount_of(points: Score) -> Amount {
    const MOST: Amount = 32 * ONE;
    Amount::try_from(points.get() / 10).map_or(MOST, |amount| amount.min(MOST))
}
