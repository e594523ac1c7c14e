//! A board, in the terms that the searches use.

use super::floor::Floor;
use super::position::{Piece, Position};
use super::reach::Reach;
use super::slots::Slots;
use crate::pipes::Board;

/// Everything that is worked out once for a board.
pub struct Puzzle {
    pub board: Board,
    pub floor: Floor,
    pub start: Position,
    /// Where the holes start.
    pub holes: Slots,
    pub reach: Reach,
}

impl Puzzle {
    pub fn new(board: &Board) -> Self {
        let floor = Floor::of(board);
        let piece_in = |slot| (slot, Piece::of(board.grid()[floor.cell(slot)]));
        let start: Position = floor.slots().iter().map(piece_in).collect();
        let holes = start.holding(Piece::HOLE, floor.slots());
        let reach = Reach::new(&floor, holes);
        Self { board: *board, floor, start, holes, reach }
    }
}
