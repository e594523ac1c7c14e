//! What is in each slot, packed into one number.

use super::floor::Step;
use super::slots::{MOST_SLOTS, Slot, Slots};
use crate::pipes::{Pipe, Tile};

/// What a slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece(u8);

impl Piece {
    /// How many different pieces there are.
    pub const KINDS: usize = 8;
    pub const BITS: usize = 3;

    /// A plain tile; or, in a position that leaves something out, whatever it leaves out.
    pub const BLANK: Self = Self(0);
    /// A free cell.
    pub const HOLE: Self = Self(1);

    pub const fn pipe(pipe: Pipe) -> Self {
        Self(2 + pipe as u8)
    }

    pub const fn of(tile: Tile) -> Self {
        match tile {
            Tile::Free => Self::HOLE,
            Tile::Pipe(pipe) => Self::pipe(pipe),
            _ => Self::BLANK,
        }
    }

    /// A number below [`Self::KINDS`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A piece for each slot. By default they are all blank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(u128);

impl Position {
    /// How many of the low bits of [`Self::bits`] are in use.
    pub const BITS: usize = MOST_SLOTS * Piece::BITS;

    pub const fn from_bits(bits: u128) -> Self {
        Self(bits)
    }

    pub const fn bits(self) -> u128 {
        self.0
    }

    pub const fn at(self, slot: Slot) -> Piece {
        Piece((self.0 >> (slot.index() * Piece::BITS)).to_le_bytes()[0] & 0b111)
    }

    #[must_use]
    pub const fn with(self, slot: Slot, piece: Piece) -> Self {
        let change = (self.at(slot).0 ^ piece.0) as u128;
        Self(self.0 ^ change << (slot.index() * Piece::BITS))
    }

    #[must_use]
    pub fn with_holes(self, holes: Slots) -> Self {
        holes.iter().fold(self, |position, hole| position.with(hole, Piece::HOLE))
    }

    /// The position after a step into a hole.
    #[must_use]
    pub const fn after(self, step: Step) -> Self {
        let change = (self.at(step.from).0 ^ Piece::HOLE.0) as u128;
        let (from, to) = (step.from.index() * Piece::BITS, step.to.index() * Piece::BITS);
        Self(self.0 ^ change << from ^ change << to)
    }

    /// The pieces of both positions, which differ only where one of them is blank.
    #[must_use]
    pub const fn overlaid(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// A hash, of which the top bits are the best.
    pub const fn scrambled(self) -> u64 {
        // An odd number with no pattern in its bits. The product's top depends on every slot.
        (self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15_d6e8_feb8_6659_fd93) >> u64::BITS) as u64
    }

    /// Those of `slots` that hold `piece`.
    pub fn holding(self, piece: Piece, slots: Slots) -> Slots {
        slots.iter().filter(|&slot| self.at(slot) == piece).collect()
    }
}

impl FromIterator<(Slot, Piece)> for Position {
    fn from_iter<I: IntoIterator<Item = (Slot, Piece)>>(pieces: I) -> Self {
        pieces
            .into_iter()
            .fold(Self::default(), |position, (slot, piece)| position.with(slot, piece))
    }
}
