//! Sets of cells, laid out so that a few shifts find all their neighbours at once.

use std::ops::{BitAnd, BitOr, Sub};

use crate::pipes::{Cell, Size};

/// A row has a spare bit, so that no shift goes round the edge of the board.
const STRIDE: u8 = Size::LARGEST.get() + 1;

/// A cell, as the place of its bit in an [`Area`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(u8);

impl Spot {
    /// The last row needs no spare bit.
    pub const COUNT: usize = (STRIDE * Size::LARGEST.get() - 1) as usize;

    /// With a digit for each of the `spots`, as far as they fit.
    pub fn number(spots: &[Self]) -> u128 {
        let digit = |all: u128, spot: &Self| {
            all.wrapping_mul(Self::COUNT as u128).wrapping_add(spot.0.into())
        };
        spots.iter().fold(0, digit)
    }

    pub const fn of(cell: Cell) -> Self {
        Self(cell.row() * STRIDE + cell.column())
    }

    pub const fn cell(self) -> Cell {
        Cell::new(self.0 / STRIDE, self.0 % STRIDE)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn area(self) -> Area {
        Area(1 << self.0)
    }

    /// A shortest path `within` an area, with both its ends.
    pub fn path_to(self, end: Self, within: Area) -> Vec<Self> {
        let rings: Vec<_> = end.area().rings(within).take_while(|ring| !ring.has(self)).collect();
        let mut path = vec![self];
        for &ring in rings.iter().rev() {
            path.extend(path.last().and_then(|last| (last.area().beside() & ring).iter().next()));
        }
        path
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Area(u64);

impl Area {
    pub const NONE: Self = Self(0);

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn has(self, spot: Spot) -> bool {
        self.0 >> spot.0 & 1 == 1
    }

    /// The cells next to any of these. Some may be off the board.
    pub const fn beside(self) -> Self {
        Self(self.0 << 1 | self.0 >> 1 | self.0 << STRIDE | self.0 >> STRIDE)
    }

    /// The cells that are 0, 1, 2... steps from these, on paths `within` an area.
    pub fn rings(self, within: Self) -> impl Iterator<Item = Self> {
        let (mut ring, mut rest) = (self, within - self);
        std::iter::from_fn(move || {
            let next = ring.beside() & rest;
            rest = rest - next;
            Some(std::mem::replace(&mut ring, next)).filter(|ring| !ring.is_empty())
        })
    }

    pub fn iter(self) -> impl Iterator<Item = Spot> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let spot = (bits != 0).then(|| Spot(bits.trailing_zeros().to_le_bytes()[0]));
            bits &= bits.wrapping_sub(1);
            spot
        })
    }
}

impl FromIterator<Spot> for Area {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        spots.into_iter().map(Spot::area).fold(Self::NONE, Self::bitor)
    }
}

impl BitOr for Area {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Area {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Area {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
