//! A board, in the terms that the searches use.

use super::agenda::Steps;
use super::floor::{Floor, Step};
use super::position::{Piece, Position};
use super::reach::Reach;
use super::slots::Slots;
use crate::pipes::{Board, Slide};

/// Everything that is worked out once for a board.
pub struct Puzzle {
    pub board: Board,
    pub floor: Floor,
    pub steps: Steps,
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
        Self { board: *board, steps: Steps::of(&floor), floor, start, holes, reach }
    }

    /// How many pieces there are of each kind.
    pub fn supply(&self) -> [usize; Piece::KINDS] {
        let mut supply = [0; _];
        for slot in self.floor.slots() {
            supply[self.start.at(slot).index()] += 1;
        }
        supply
    }

    /// Cuts a solution short if it happens to build another route on its way: the game ends there.
    pub fn until_solved(&self, mut steps: Vec<Step>) -> Vec<Step> {
        let mut board = self.board;
        let goes_on = |&slide: &Slide| !board.is_solved() && board.slide(slide).is_ok();
        steps.truncate(self.floor.slides(&steps).into_iter().take_while(goes_on).count());
        steps
    }
}
