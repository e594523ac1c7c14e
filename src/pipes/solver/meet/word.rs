//! A [`Position`] in as few bytes as its board needs.

use std::ops::{BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

use super::order::Tag;
use crate::pipes::solver::floor::Step;
use crate::pipes::solver::position::{Piece, Position};

/// The bits of a position, with a [`Tag`] above them: a `u64` for up to 19 slots, or else a `u128`.
pub trait Word:
    Copy
    + Eq
    + From<u8>
    + Into<u128>
    + TryFrom<u128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Mul<Output = Self>
    + Sub<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    /// No position with a hole in it packs to this, so it can mark a vacancy.
    const ZERO: Self;
    /// How many slots fit.
    const SLOTS: usize = Self::TAG_SHIFT / Piece::BITS;
    const TAG_SHIFT: usize = size_of::<Self>() * 8 - Tag::BITS;
    /// The lowest bit of every piece.
    const LOW_BITS: Self;

    /// A hash, of which the top bits are the best.
    fn scrambled(self) -> u64;

    fn trailing_zeros(self) -> usize;

    fn pack(position: Position) -> Self {
        Self::try_from(position.bits()).unwrap_or(Self::ZERO)
    }

    fn tag(self) -> Tag {
        Tag((self >> Self::TAG_SHIFT).into().to_le_bytes()[0])
    }

    fn tagged(self, tag: Tag) -> Self {
        self | Self::from(tag.0) << Self::TAG_SHIFT
    }

    /// Without its tag.
    fn bare(self) -> Self {
        self << Tag::BITS >> Tag::BITS
    }

    /// As [`Position::after`].
    fn after(self, step: Step) -> Self {
        let (from, to) = (step.from.index() * Piece::BITS, step.to.index() * Piece::BITS);
        let change = (self >> from & 0b111.into()) ^ 1.into();
        // One multiplication puts the change in both slots.
        self ^ (change * (Self::from(1) << from | Self::from(1) << to))
    }

    /// The [`Piece::index`] of the first slot.
    fn first_piece(self) -> usize {
        usize::from(self.into().to_le_bytes()[0]) % Piece::KINDS
    }

    /// The index of the slot and of the piece, for each pipe.
    fn pipes(self) -> impl Iterator<Item = (usize, usize)> {
        let mut marks = self.pipe_marks();
        std::iter::from_fn(move || {
            let bit = (marks != Self::ZERO).then(|| marks.trailing_zeros())?;
            marks = marks & (marks - 1.into());
            Some((bit / Piece::BITS, (self >> bit).first_piece()))
        })
    }

    /// The lowest bit of every piece that is a pipe.
    fn pipe_marks(self) -> Self {
        let pieces = self.bare();
        (pieces >> 1 | pieces >> 2) & Self::LOW_BITS
    }

    /// All the bits of every piece that is a pipe.
    fn pipe_mask(self) -> Self {
        let marks = self.pipe_marks();
        marks | marks << 1 | marks << 2
    }
}

impl Word for u64 {
    const ZERO: Self = 0;
    const LOW_BITS: Self = (Self::MAX >> 1) / 0b111;

    fn scrambled(self) -> u64 {
        self.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn trailing_zeros(self) -> usize {
        self.trailing_zeros() as usize
    }
}

impl Word for u128 {
    const ZERO: Self = 0;
    const LOW_BITS: Self = (Self::MAX >> 2) / 0b111;

    fn scrambled(self) -> u64 {
        Position::from_bits(self).scrambled()
    }

    fn trailing_zeros(self) -> usize {
        self.trailing_zeros() as usize
    }
}
