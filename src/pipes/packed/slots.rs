//! The cells that tiles can slide over, numbered so that a set of them is one word.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use crate::pipes::Size;

/// The most slots on a board: every cell but the starter's and the end's.
pub const MOST_SLOTS: usize = Size::LARGEST.area() - 2;

/// A cell that is free or holds a movable tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub(super) u8);

impl Slot {
    /// Every slot that a board can have, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..).take(MOST_SLOTS).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of slots. It iterates over them in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slots(u64);

impl Slots {
    pub const NONE: Self = Self(0);

    pub const fn of(slot: Slot) -> Self {
        Self(1 << slot.0)
    }

    /// The slots whose index is the place of a set bit.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub const fn bits(self) -> u64 {
        self.0
    }

    pub const fn has(self, slot: Slot) -> bool {
        self.0 >> slot.0 & 1 == 1
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// In how many ways `count` of them can be picked.
    pub fn choices(self, count: usize) -> u64 {
        let all = self.len() as u64;
        (0..count as u64).fold(1, |ways, picked| ways * all.saturating_sub(picked) / (picked + 1))
    }

    pub const fn first(self) -> Option<Slot> {
        if self.is_empty() { None } else { Some(Slot(self.0.trailing_zeros().to_le_bytes()[0])) }
    }

    pub fn last(self) -> Option<Slot> {
        self.0.checked_ilog2().map(|index| Slot(index.to_le_bytes()[0]))
    }

    /// Removes and returns the first slot.
    pub const fn pop(&mut self) -> Option<Slot> {
        let first = self.first();
        self.0 &= self.0.wrapping_sub(1);
        first
    }

    pub const fn iter(self) -> Iter {
        Iter(self)
    }
}

/// The slots of a set, in order.
#[derive(Clone)]
pub struct Iter(Slots);

impl Iterator for Iter {
    type Item = Slot;

    fn next(&mut self) -> Option<Slot> {
        self.0.pop()
    }
}

impl IntoIterator for Slots {
    type Item = Slot;
    type IntoIter = Iter;

    fn into_iter(self) -> Iter {
        self.iter()
    }
}

impl FromIterator<Slot> for Slots {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        slots.into_iter().map(Self::of).collect()
    }
}

/// The union.
impl FromIterator<Self> for Slots {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, Self::bitor)
    }
}

impl BitOr for Slots {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Slots {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Slots {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Slots {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAndAssign for Slots {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl SubAssign for Slots {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// A value for each slot.
#[derive(Clone, Copy, Debug)]
pub struct PerSlot<T>([T; MOST_SLOTS]);

impl<T> PerSlot<T> {
    pub fn swap(&mut self, one: Slot, other: Slot) {
        self.0.swap(one.index(), other.index());
    }

    pub const fn values_mut(&mut self) -> &mut [T; MOST_SLOTS] {
        &mut self.0
    }
}

impl<T: Copy + PartialEq> PerSlot<T> {
    /// Those that have `value`, whether or not a board uses them.
    pub fn slots_of(&self, value: T) -> Slots {
        Slots((0..MOST_SLOTS).fold(0, |bits, slot| bits | u64::from(self.0[slot] == value) << slot))
    }
}

/// The default for any slot that is not given.
impl<T: Default> FromIterator<(Slot, T)> for PerSlot<T> {
    fn from_iter<I: IntoIterator<Item = (Slot, T)>>(values: I) -> Self {
        let mut all = Self::default();
        for (slot, value) in values {
            all[slot] = value;
        }
        all
    }
}

impl<T: Default> Default for PerSlot<T> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()))
    }
}

impl<T> Index<Slot> for PerSlot<T> {
    type Output = T;

    fn index(&self, slot: Slot) -> &T {
        &self.0[slot.index()]
    }
}

impl<T> IndexMut<Slot> for PerSlot<T> {
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.0[slot.index()]
    }
}
