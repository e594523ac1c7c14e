//! Remembers the positions that a search has been to.

use super::instance::Key;
use super::meter::{BATCH, Meter, MeteredVec};
use crate::budget::Limit;
use crate::pipes::packed::Word;

/// A position in the low bits and, above it, its depth plus one. Zero is a vacancy.
type Entry = u128;

const POSITION_BITS: usize = Key::BITS;
const POSITION_MASK: Entry = (1 << POSITION_BITS) - 1;
const FIRST_CAPACITY: usize = 256;
/// A table below this capacity grows fourfold: moving its entries costs more than the room does.
const SMALL: usize = 1 << 15;

/// A hash table from a position to the fewest moves in which it was reached.
///
/// Unlike the standard one, it asks the meter before it grows and can be cancelled while it does.
pub struct TranspositionTable<'a> {
    meter: &'a Meter<'a>,
    entries: MeteredVec<'a, Entry>,
    len: usize,
}

impl<'a> TranspositionTable<'a> {
    pub const fn new(meter: &'a Meter<'a>) -> Self {
        Self { meter, entries: MeteredVec::new(meter), len: 0 }
    }

    /// Records a visit, and tells whether it is the first at so small a depth.
    pub fn visit(&mut self, position: Key, depth: usize) -> Result<bool, Limit> {
        if self.len * 4 >= self.entries.len() * 3 {
            self.grow()?;
        }
        let entry = position.0 | (depth as Entry + 1) << POSITION_BITS;
        let place = place_of(position.0, &self.entries);
        let known = self.entries[place];
        let is_news = known == 0 || entry < known;
        if is_news {
            self.len += usize::from(known == 0);
            self.entries[place] = entry;
        }
        Ok(is_news)
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Limit> {
        let factor = if self.entries.len() < SMALL { 4 } else { 2 };
        let capacity = FIRST_CAPACITY.max(self.entries.len() * factor);
        let mut larger = MeteredVec::filled(self.meter, 0, capacity)?;
        for batch in self.entries.chunks(BATCH) {
            self.meter.poll()?;
            for &entry in batch.iter().filter(|&&entry| entry != 0) {
                let place = place_of(entry & POSITION_MASK, &larger);
                larger[place] = entry;
            }
        }
        self.entries = larger;
        Ok(())
    }
}

/// Where `position` is, or else where it belongs. The number of entries is a power of two.
fn place_of(position: u128, entries: &[Entry]) -> usize {
    let mut place = top_bits(position.multiplicative_hash(), entries.len().ilog2());
    while entries[place] != 0 && entries[place] & POSITION_MASK != position {
        place = (place + 1) & (entries.len() - 1);
    }
    place
}

/// A place for `hash` among 2 to the power of `bits`.
pub fn top_bits(hash: u64, bits: u32) -> usize {
    usize::try_from(hash >> (u64::BITS - bits)).unwrap_or_default()
}
