//! A board, in the terms that the searches use.

mod distances;
mod reachability;

pub use distances::{Distances, Lanes};
use reachability::Reachability;

use crate::pipes::packed::{Edge, PackedBoard, Piece, SlotGraph, Slots};
use crate::pipes::{Board, Slide};

/// Everything that is worked out once for a board.
pub struct Instance {
    pub board: Board,
    pub graph: SlotGraph,
    pub distances: Distances,
    pub start: PackedBoard,
    /// Where the holes start.
    pub holes: Slots,
    pub reachability: Reachability,
}

impl Instance {
    pub fn new(board: &Board) -> Self {
        let graph = SlotGraph::of(board.grid());
        let start = PackedBoard::pack(board.grid(), &graph);
        let holes = start.holes().collect();
        let (distances, reachability) = (Distances::new(&graph), Reachability::new(&graph, holes));
        Self { board: *board, graph, distances, start, holes, reachability }
    }

    /// How many pieces there are of each kind.
    pub fn supply(&self) -> [usize; Piece::KINDS] {
        let mut supply = [0; _];
        for slot in self.graph.slots() {
            supply[self.start.at(slot).index()] += 1;
        }
        supply
    }

    /// Cuts a solution short if it happens to build another route on its way: the game ends there.
    pub fn until_solved(&self, mut edges: Vec<Edge>) -> Vec<Edge> {
        let mut board = self.board;
        let goes_on = |&slide: &Slide| !board.is_solved() && board.slide(slide).is_ok();
        edges.truncate(self.graph.slides(&edges).into_iter().take_while(goes_on).count());
        edges
    }
}
