//! What is in each slot, packed into one number.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

use super::{Edge, Piece, PieceSet, Slot, SlotGraph};
use crate::pipes::Grid;

/// What a board is packed into: a `u128` holds any, and a `u64` is quicker where it will do.
pub trait Word:
    Copy
    + Ord
    + Hash
    + Default
    + From<u8>
    + Into<u128>
    + TryFrom<u128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Mul<Output = Self>
    + Sub<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const BITS: usize = size_of::<Self>() * 8;
    /// The lowest bit of every piece.
    const LOW_BITS: Self;

    /// A hash, of which the top bits are the best.
    fn multiplicative_hash(self) -> u64;

    fn trailing_zeros(self) -> u32;

    fn lowest_byte(self) -> u8 {
        self.into().to_le_bytes()[0]
    }
}

impl Word for u64 {
    const LOW_BITS: Self = (Self::MAX >> 1) / 0b111;

    fn multiplicative_hash(self) -> u64 {
        self.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn trailing_zeros(self) -> u32 {
        self.trailing_zeros()
    }
}

impl Word for u128 {
    const LOW_BITS: Self = (Self::MAX >> 2) / 0b111;

    fn multiplicative_hash(self) -> u64 {
        (self.wrapping_mul(0x9e37_79b9_7f4a_7c15_d6e8_feb8_6659_fd93) >> u64::BITS) as u64
    }

    fn trailing_zeros(self) -> u32 {
        self.trailing_zeros()
    }
}

/// A piece for each slot, the first in the lowest bits. By default they are all blank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PackedBoard<W = u128>(pub W);

impl<W: Word> PackedBoard<W> {
    /// How many slots fit.
    pub const SLOTS: usize = W::BITS / Piece::BITS;

    /// The `pieces` must be few enough to [be packed](PieceSet::can_be_packed).
    pub fn pack(grid: &Grid, graph: &SlotGraph, pieces: &PieceSet) -> Self {
        graph.slots().iter().map(|slot| (slot, pieces.piece_in(grid, graph.cell(slot)))).collect()
    }

    /// `grid` with these pieces in its slots.
    pub fn unpack(self, mut grid: Grid, graph: &SlotGraph, pieces: &PieceSet) -> Grid {
        for slot in graph.slots() {
            grid.set(graph.cell(slot), pieces.tile(self.at(slot), graph.cell(slot)));
        }
        grid
    }

    pub fn at(self, slot: Slot) -> Piece {
        Piece((self.0 >> shift(slot)).lowest_byte() & 0b111)
    }

    #[must_use]
    pub fn with(self, slot: Slot, piece: Piece) -> Self {
        Self(self.0 ^ W::from(self.at(slot).0 ^ piece.0) << shift(slot))
    }

    /// The position after a move into a hole.
    #[must_use]
    pub fn after(self, edge: Edge) -> Self {
        Self(Swap::of(edge).apply(self.0))
    }

    /// The pieces of both positions, which differ only where one of them is blank.
    #[must_use]
    pub fn overlaid(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn holes(self) -> impl Iterator<Item = Slot> {
        marked_slots(self.0 & W::LOW_BITS & !self.pipe_marks())
    }

    /// All the bits of every piece that is a pipe.
    pub fn pipe_mask(self) -> W {
        self.pipe_marks() * 0b111.into()
    }

    /// All the bits of every piece that is not blank.
    pub fn piece_mask(self) -> W {
        (self.0 & W::LOW_BITS | self.pipe_marks()) * 0b111.into()
    }

    /// The lowest bit of every piece that is a pipe.
    fn pipe_marks(self) -> W {
        (self.0 >> 1 | self.0 >> 2) & W::LOW_BITS
    }
}

impl<W: Word> FromIterator<(Slot, Piece)> for PackedBoard<W> {
    fn from_iter<I: IntoIterator<Item = (Slot, Piece)>>(pieces: I) -> Self {
        pieces.into_iter().fold(Self::default(), |board, (slot, piece)| board.with(slot, piece))
    }
}

/// A move into a hole, worked out once for any number of positions.
#[derive(Clone, Copy, Default)]
pub struct Swap<W> {
    from: usize,
    /// The lowest bit of both its slots.
    both: W,
}

impl<W: Word> Swap<W> {
    pub fn of(Edge { from, to }: Edge) -> Self {
        Self { from: shift(from), both: W::from(1) << shift(from) | W::from(1) << shift(to) }
    }

    pub fn apply(self, pieces: W) -> W {
        let change = (pieces >> self.from & 0b111.into()) ^ Piece::HOLE.0.into();
        // One multiplication puts the change in both slots.
        pieces ^ (change * self.both)
    }
}

const fn shift(slot: Slot) -> usize {
    slot.index() * Piece::BITS
}

/// The slots whose lowest bit is set.
fn marked_slots<W: Word>(mut marks: W) -> impl Iterator<Item = Slot> {
    std::iter::from_fn(move || {
        let bit = (marks != W::default()).then(|| marks.trailing_zeros())?;
        marks = marks & (marks - 1.into());
        Some(Slot((bit as usize / Piece::BITS).to_le_bytes()[0]))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pipes::{Board, Tile};

    fn follows_the_rules<W: Word>(code: &str) {
        let board: Board = code.parse().unwrap();
        let (grid, graph) = (*board.grid(), SlotGraph::of(board.grid()));
        let pieces = PieceSet::of(&grid);
        let packed = PackedBoard::<W>::pack(&grid, &graph, &pieces);
        let free = grid.tiles().filter(|&(_, tile)| tile == Tile::Free).map(|(cell, _)| cell);
        assert!(packed.holes().map(|slot| graph.cell(slot)).eq(free));

        let edges: Vec<_> = graph.edges_into(packed.holes().collect()).collect();
        assert_eq!(edges.len(), board.slides().count());
        for (&edge, slide) in edges.iter().zip(graph.slides(&edges)) {
            let mut after = board;
            after.slide(slide).unwrap();
            assert_eq!(packed.after(edge).unpack(grid, &graph, &pieces), *after.grid());
        }
    }

    #[test]
    fn a_packed_move_is_the_slide_of_the_rules() {
        follows_the_rules::<u64>("Sv.h/j.lq/.rHx/x..E:dl");
        follows_the_rules::<u64>("S@v.c/@j.%lX/.@rHx/x..E:dl");
        follows_the_rules::<u128>("Sv.hxx/j.lqxx/.rxxxx/x..Exx/xxxxxq/xxxxr.:dl");
    }
}
