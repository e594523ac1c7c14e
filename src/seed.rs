//! Randomness that is the same everywhere, for good.

use std::ops::RangeInclusive;

use rand::Rng;
use rand_pcg::Pcg64;

/// Decides every random choice that goes into a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(u64);

impl Seed {
    /// Any number will do; neighbouring numbers give unrelated levels.
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// The seed of one level in a batch. Each is independent of the others, so threads can make
    /// the levels in any order.
    #[must_use]
    pub fn nth(self, index: u64) -> Self {
        const BATCH_STREAM: u128 = 1;
        let state = u128::from(index) << 64 | u128::from(self.0);
        Self(Pcg64::new(state, BATCH_STREAM).next_u64())
    }
}

/// Random choices made from raw PCG output, because `rand`'s own ranges and shuffles change between
/// its releases.
pub(crate) struct StableRng(Pcg64);

impl StableRng {
    pub fn new(seed: Seed) -> Self {
        const LEVEL_STREAM: u128 = 0;
        Self(Pcg64::new(seed.0.into(), LEVEL_STREAM))
    }

    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        let (min, max) = range.into_inner();
        let above_min = self.0.next_u64() % (u64::from(max.saturating_sub(min)) + 1);
        u32::try_from(above_min).map_or(max, |above_min| min + above_min)
    }

    pub fn count(&mut self, range: RangeInclusive<usize>) -> usize {
        let (min, max) = range.into_inner();
        let above_min = self.0.next_u64() % (max.saturating_sub(min) as u64 + 1);
        usize::try_from(above_min).map_or(max, |above_min| min + above_min)
    }

    pub fn one_in(&mut self, odds: u32) -> bool {
        self.within(1..=odds) == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        let last = choices.len().checked_sub(1)?;
        Some(choices[self.count(0..=last)])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.count(0..=last));
        }
    }
}
