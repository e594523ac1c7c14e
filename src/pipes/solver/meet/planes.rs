//! Turns positions on their side, so that one word holds the same bit of 64 of them.

use super::word::Word;
use crate::pipes::solver::position::Piece;

pub const WIDTH: usize = u64::BITS as usize;

/// For each bit of a position, that bit of each of [`WIDTH`] positions.
pub struct Planes([[u64; WIDTH]; 2]);

impl Planes {
    pub fn of<W: Word>(positions: &[W]) -> Self {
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
    pub fn by_slot(&self) -> impl Iterator<Item = [u64; Piece::KINDS]> {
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
