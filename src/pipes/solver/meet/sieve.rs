//! Drops repeated positions from a batch.

use super::BATCH;
use super::word::Word;
use crate::pipes::solver::Limit;
use crate::pipes::solver::meter::{Meter, Stock};
use crate::pipes::solver::table::top_bits;

/// A hash set that is emptied and used again. It is kept so sparse that the first place to look is
/// nearly always the last, which the processor can predict.
pub struct Sieve<'a, W> {
    meter: &'a Meter<'a>,
    places: Stock<'a, W>,
    /// The first 2 to this power of the places are in use.
    bits: u32,
    passed: Stock<'a, W>,
}

impl<'a, W: Word> Sieve<'a, W> {
    pub fn new(meter: &'a Meter<'a>) -> Result<Self, Limit> {
        let passed = Stock::filled(meter, W::ZERO, BATCH)?;
        Ok(Self { meter, places: Stock::new(meter), bits: 0, passed })
    }

    /// Forgets everything, and gets ready for at most `count` positions.
    pub fn reset(&mut self, count: usize) -> Result<(), Limit> {
        let len = (count * 2 + 8).next_power_of_two();
        self.bits = len.ilog2();
        if len > self.places.len() {
            self.places = Stock::new(self.meter);
            self.places = Stock::filled(self.meter, W::ZERO, len)?;
            return Ok(());
        }
        for batch in self.places[..len].chunks_mut(BATCH * 16) {
            self.meter.poll()?;
            batch.fill(W::ZERO);
        }
        Ok(())
    }

    /// Those of at most [`BATCH`] positions that were not seen before.
    #[inline]
    pub fn sift(&mut self, positions: impl Iterator<Item = W>) -> &[W] {
        let places = &mut self.places[..1 << self.bits];
        let passed = &mut self.passed[..BATCH];
        let mut count = 0;
        for position in positions {
            let mut place = top_bits(position.scrambled(), self.bits);
            while std::hint::select_unpredictable(places[place] == W::ZERO, position, places[place])
                != position
            {
                place = (place + 1) & (places.len() - 1);
            }
            passed[count % BATCH] = position;
            count += usize::from(places[place] == W::ZERO);
            places[place] = position;
        }
        &passed[..count]
    }
}
