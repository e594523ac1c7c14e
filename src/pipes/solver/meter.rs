//! Counts what a search spends against its [`Budget`].

use std::cell::Cell;
use std::ops::{Deref, DerefMut};

use crate::budget::{Budget, Limit};

/// How many items to work on between two looks at the budget.
pub const BATCH: usize = 1024;

/// A quarter of the memory, up to this much, is left for the allocator: it holds on to outgrown
/// tables, except for very large ones.
const MOST_SLACK: usize = 64 << 20;

/// The work done and the memory held so far.
pub struct Meter<'a> {
    budget: &'a Budget,
    nodes: Cell<u64>,
    bytes: Cell<usize>,
    /// A strict budget has refused memory.
    is_short: Cell<bool>,
}

impl<'a> Meter<'a> {
    pub const fn new(budget: &'a Budget) -> Self {
        Self { budget, nodes: Cell::new(0), bytes: Cell::new(0), is_short: Cell::new(false) }
    }

    pub const fn nodes(&self) -> u64 {
        self.nodes.get()
    }

    pub const fn budget(&self) -> &Budget {
        self.budget
    }

    /// Counts a position that is about to be looked at.
    pub fn tick(&self) -> Result<(), Limit> {
        self.count(1)
    }

    /// Counts several positions.
    pub fn count(&self, positions: usize) -> Result<(), Limit> {
        self.nodes.set(self.nodes() + positions as u64);
        self.poll()
    }

    /// Counts what `other` has.
    pub fn add(&self, other: &Meter) {
        self.nodes.set(self.nodes() + other.nodes());
    }

    /// Checks the budget during long work that looks at no new position.
    pub fn poll(&self) -> Result<(), Limit> {
        if self.is_short.get() { Err(Limit::Memory) } else { self.budget.check(self.nodes()) }
    }

    fn claim(&self, bytes: usize) -> Result<(), Limit> {
        let most = self.budget.memory() - MOST_SLACK.min(self.budget.memory() / 4);
        let held = self.bytes.get().checked_add(bytes).filter(|&held| held <= most);
        self.is_short.update(|was| was || held.is_none() && self.budget.is_memory_strict());
        self.bytes.set(held.ok_or(Limit::Memory)?);
        Ok(())
    }

    fn release(&self, bytes: usize) {
        self.bytes.set(self.bytes.get() - bytes);
    }
}

/// Memory that counts against the budget for as long as this lives.
pub struct Claim<'a> {
    meter: &'a Meter<'a>,
    bytes: usize,
}

impl<'a> Claim<'a> {
    pub const fn new(meter: &'a Meter<'a>) -> Self {
        Self { meter, bytes: 0 }
    }

    pub fn add(&mut self, bytes: usize) -> Result<(), Limit> {
        self.meter.claim(bytes)?;
        self.bytes += bytes;
        Ok(())
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.meter.release(self.bytes);
    }
}

/// A vector whose memory counts against the budget for as long as it lives.
pub struct MeteredVec<'a, T> {
    meter: &'a Meter<'a>,
    items: Vec<T>,
    /// In items. Counted here, since a `Vec` does not promise its exact capacity.
    claimed: usize,
}

impl<'a, T: Copy> MeteredVec<'a, T> {
    const FIRST_CLAIM: usize = 16;

    pub const fn new(meter: &'a Meter<'a>) -> Self {
        Self { meter, items: Vec::new(), claimed: 0 }
    }

    /// `len` copies of `item`. Zeros cost no time: the system supplies them page by page.
    pub fn filled(meter: &'a Meter<'a>, item: T, len: usize) -> Result<Self, Limit> {
        meter.claim(len.saturating_mul(size_of::<T>()))?;
        Ok(Self { meter, items: vec![item; len], claimed: len })
    }

    pub fn push(&mut self, item: T) -> Result<(), Limit> {
        self.reserve(1)?;
        self.items.push(item);
        Ok(())
    }

    pub fn extend_with(&mut self, items: impl ExactSizeIterator<Item = T>) -> Result<(), Limit> {
        self.reserve(items.len())?;
        self.items.extend(items);
        Ok(())
    }

    /// Makes it at least `len` long.
    pub fn lengthen(&mut self, len: usize, filler: T) -> Result<(), Limit> {
        while self.items.len() < len {
            self.meter.poll()?;
            self.reserve(len.next_multiple_of(BATCH) - self.items.len())?;
            self.items.resize((self.items.len() + 1).next_multiple_of(BATCH), filler);
        }
        Ok(())
    }

    /// Makes room for `more` items.
    pub fn reserve(&mut self, more: usize) -> Result<(), Limit> {
        let needed = self.items.len() + more;
        if needed > self.claimed { self.grow(needed) } else { Ok(()) }
    }

    /// Gives back the room that it has not used.
    pub fn shrink(&mut self) {
        self.items.shrink_to_fit();
        self.meter.release((self.claimed - self.items.len()) * size_of::<T>());
        self.claimed = self.items.len();
    }

    /// Makes it `len` copies of `item`.
    pub fn refill(&mut self, item: T, len: usize) -> Result<(), Limit> {
        if len > self.claimed {
            // Freed first: nothing in it has to move.
            *self = Self::new(self.meter);
            *self = Self::filled(self.meter, item, len)?;
        } else {
            self.items.clear();
            self.items.resize(len, item);
        }
        Ok(())
    }

    pub fn truncate(&mut self, len: usize) {
        self.items.truncate(len);
    }

    pub fn clear(&mut self) {
        self.items.clear();
    }

    /// The old and the new buffer are both claimed while the items move.
    #[cold]
    fn grow(&mut self, needed: usize) -> Result<(), Limit> {
        let larger = Self::FIRST_CLAIM.max(self.claimed * 2).max(needed);
        self.meter.claim(larger.saturating_mul(size_of::<T>()))?;
        self.items.reserve_exact(larger - self.items.len());
        self.meter.release(self.claimed * size_of::<T>());
        self.claimed = larger;
        Ok(())
    }
}

impl<T> Drop for MeteredVec<'_, T> {
    fn drop(&mut self) {
        self.meter.release(self.claimed * size_of::<T>());
    }
}

impl<T> Deref for MeteredVec<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for MeteredVec<'_, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}
