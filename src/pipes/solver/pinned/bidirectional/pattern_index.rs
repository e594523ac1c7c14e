//! Finds, among many positions, one that has a pattern's pipes in the pattern's slots.
//!
//! A pattern has blanks, so it cannot be hashed. Instead there is a row of bits for each piece in
//! each slot, a bit to a position, and the rows of the pattern's pipes are intersected.

use std::marker::PhantomData;

use crate::budget::Limit;
use crate::pipes::packed::{MOST_SLOTS, PackedBoard, Piece};
use crate::pipes::solver::meter::{Meter, MeteredVec};
use crate::pipes::solver::node::Node;

const WIDTH: usize = u64::BITS as usize;
/// The positions in a block.
const BLOCK: usize = 256;
/// The most positions that an index takes at a time.
pub const CAPACITY: usize = BLOCK * 64;
/// With fewer positions or queries than this, it is quicker to compare each with each.
const WORTHWHILE: usize = 24;

/// A bit for each position of a block.
type Row = [u64; BLOCK / WIDTH];

/// The rows, which are used again for each group of positions.
pub struct PatternIndex<'a, W> {
    slots: usize,
    /// By block and slot, then by piece.
    rows: MeteredVec<'a, [Row; Piece::PACKED_KINDS]>,
    /// By slot and piece, the blocks whose row is not empty. Neighbours in a frontier are much alike,
    /// so this rules out most blocks.
    blocks: [[u64; Piece::PACKED_KINDS]; MOST_SLOTS],
    word: PhantomData<W>,
}

/// Some positions, ready for queries.
pub struct Lookup<'a, W> {
    positions: &'a [W],
    index: Option<&'a PatternIndex<'a, W>>,
}

impl<'a, W: Node> PatternIndex<'a, W> {
    pub const fn new(slots: usize, meter: &'a Meter<'a>) -> Self {
        Self { slots, rows: MeteredVec::new(meter), blocks: [[0; _]; _], word: PhantomData }
    }

    /// Gets at most [`CAPACITY`] positions ready for a number of `queries`.
    pub fn over<'b>(
        &'b mut self,
        positions: &'b [W],
        queries: usize,
    ) -> Result<Lookup<'b, W>, Limit> {
        if positions.len().min(queries) < WORTHWHILE {
            return Ok(Lookup { positions, index: None });
        }
        self.rows.clear();
        self.blocks[..self.slots].fill([0; _]);
        for (number, block) in positions.chunks(BLOCK).enumerate() {
            self.add(number, block)?;
        }
        Ok(Lookup { positions, index: Some(self) })
    }

    fn add(&mut self, number: usize, block: &[W]) -> Result<(), Limit> {
        self.rows.extend(&[[[0; _]; _]; MOST_SLOTS][..self.slots])?;
        let rows = &mut self.rows[number * self.slots..];
        for (word, positions) in (0..BLOCK / WIDTH).zip(block.chunks(WIDTH)) {
            for (by_piece, bits) in rows.iter_mut().zip(BitPlanes::of(positions).by_slot()) {
                for (row, bits) in by_piece.iter_mut().zip(bits) {
                    row[word] = bits;
                }
            }
        }
        for (blocks, row) in self.blocks.as_flattened_mut().iter_mut().zip(rows.as_flattened()) {
            *blocks |= u64::from(*row != Row::default()) << number;
        }
        Ok(())
    }

    fn has_fit(&self, pattern: W) -> bool {
        let pipes =
            || PackedBoard(pattern.bare()).pipes().map(|(slot, pipe)| (slot.index(), pipe.index()));
        let mut blocks = pipes().fold(!0, |all, (slot, pipe)| all & self.blocks[slot][pipe]);
        while blocks != 0 {
            let rows = &self.rows[blocks.trailing_zeros() as usize * self.slots..];
            let fits: Row = pipes().fold([!0; _], |all, (slot, pipe)| {
                std::array::from_fn(|word| all[word] & rows[slot][pipe][word])
            });
            if fits != Row::default() {
                return true;
            }
            blocks &= blocks - 1;
        }
        false
    }
}

impl<W: Node> Lookup<'_, W> {
    pub fn fitting(&self, pattern: W) -> Option<W> {
        if self.index.is_some_and(|index| !index.has_fit(pattern)) {
            return None;
        }
        let mask = PackedBoard(pattern.bare()).pipe_mask();
        self.positions.iter().copied().find(|&position| position & mask == pattern & mask)
    }
}

/// For each bit of a position, that bit of each of [`WIDTH`] positions.
struct BitPlanes([[u64; WIDTH]; 2]);

impl BitPlanes {
    fn of<W: Node>(positions: &[W]) -> Self {
        let mut halves = [[0; WIDTH]; 2];
        for (half, matrix) in halves.iter_mut().enumerate().take(size_of::<W>() / size_of::<u64>())
        {
            for (row, &position) in matrix.iter_mut().zip(positions) {
                *row = u64::from_le_bytes(position.into().to_le_bytes().as_chunks().0[half]);
            }
            transpose(matrix);
        }
        Self(halves)
    }

    /// For each slot and each piece, the positions that have it there.
    fn by_slot(&self) -> impl Iterator<Item = [u64; Piece::PACKED_KINDS]> {
        let slots = self.0.as_flattened().as_chunks::<{ Piece::BITS }>().0.iter();
        slots.map(|&[ones, twos, fours]| {
            let agreeing = |plane: u64, bit| if bit == 0 { !plane } else { plane };
            std::array::from_fn(|piece| {
                agreeing(ones, piece & 1) & agreeing(twos, piece & 2) & agreeing(fours, piece & 4)
            })
        })
    }
}

/// Mirrors a square of bits in its diagonal.
fn transpose(matrix: &mut [u64; WIDTH]) {
    swap_corners::<32>(matrix);
    swap_corners::<16>(matrix);
    swap_corners::<8>(matrix);
    swap_corners::<4>(matrix);
    swap_corners::<2>(matrix);
    swap_corners::<1>(matrix);
}

/// In every square of twice `SIDE` bits, swaps the two quarters that are off the diagonal.
fn swap_corners<const SIDE: usize>(matrix: &mut [u64; WIDTH]) {
    let low_columns = u64::MAX / ((1 << SIDE) + 1);
    for square in matrix.chunks_exact_mut(2 * SIDE) {
        let (top, bottom) = square.split_at_mut(SIDE);
        for (upper, lower) in top.iter_mut().zip(bottom) {
            let difference = (*upper >> SIDE ^ *lower) & low_columns;
            *upper ^= difference << SIDE;
            *lower ^= difference;
        }
    }
}
