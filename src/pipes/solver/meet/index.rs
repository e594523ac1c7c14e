//! Finds, among many positions, one that has a pattern's pipes in the pattern's slots.
//!
//! A pattern has blanks, so it cannot be hashed. Instead there is a row of bits for each piece in
//! each slot, a bit to a position, and the rows of the pattern's pipes are intersected.

use std::marker::PhantomData;

use super::planes::{Planes, WIDTH};
use super::word::Word;
use crate::pipes::solver::Limit;
use crate::pipes::solver::meter::{Meter, Stock};
use crate::pipes::solver::position::Piece;
use crate::pipes::solver::slots::MOST_SLOTS;

/// The positions in a block.
const BLOCK: usize = 256;
/// The most positions that an index takes at a time.
pub const CAPACITY: usize = BLOCK * 64;
/// With fewer positions or queries than this, it is quicker to compare each with each.
const WORTHWHILE: usize = 24;

/// A bit for each position of a block.
type Row = [u64; BLOCK / WIDTH];

/// The rows, which are used again for each group of positions.
pub struct Index<'a, W> {
    slots: usize,
    /// By block and slot, then by piece.
    rows: Stock<'a, [Row; Piece::KINDS]>,
    /// By slot and piece, the blocks whose row is not empty. Neighbours in a wave are much alike,
    /// so this rules out most blocks.
    blocks: [[u64; Piece::KINDS]; MOST_SLOTS],
    word: PhantomData<W>,
}

/// Some positions, ready for queries.
pub struct Lookup<'a, W> {
    positions: &'a [W],
    index: Option<&'a Index<'a, W>>,
}

impl<'a, W: Word> Index<'a, W> {
    pub const fn new(slots: usize, meter: &'a Meter<'a>) -> Self {
        Self { slots, rows: Stock::new(meter), blocks: [[0; _]; _], word: PhantomData }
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
            for (by_piece, bits) in rows.iter_mut().zip(Planes::of(positions).by_slot()) {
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
        let mut blocks =
            pattern.pipes().fold(!0, |all, (slot, pipe)| all & self.blocks[slot][pipe]);
        while blocks != 0 {
            let rows = &self.rows[blocks.trailing_zeros() as usize * self.slots..];
            let fits: Row = pattern.pipes().fold([!0; _], |all, (slot, pipe)| {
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

impl<W: Word> Lookup<'_, W> {
    pub fn fitting(&self, pattern: W) -> Option<W> {
        if self.index.is_some_and(|index| !index.has_fit(pattern)) {
            return None;
        }
        let mask = pattern.pipe_mask();
        self.positions.iter().copied().find(|&position| position & mask == pattern & mask)
    }
}
