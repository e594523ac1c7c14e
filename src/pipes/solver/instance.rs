//! A board, in the terms that the searches use.

mod distances;
mod keys;
mod reachability;

pub use distances::{Distances, Lanes};
pub use keys::{Key, Keys};
use reachability::Reachability;

use crate::pipes::packed::{Edge, PerSlot, Piece, PieceSet, SlotGraph, Slots};
use crate::pipes::{Board, Slide};

/// Everything that is worked out once for a board.
pub struct Instance {
    pub board: Board,
    pub graph: SlotGraph,
    pub distances: Distances,
    pub pieces: PieceSet,
    pub keys: Keys,
    pub start: PerSlot<Piece>,
    /// Where the holes start.
    pub holes: Slots,
    pub reachability: Reachability,
}

impl Instance {
    /// `None` if its positions are too many for [`Keys`].
    pub fn new(board: &Board) -> Option<Self> {
        let (grid, graph) = (board.grid(), SlotGraph::of(board.grid()));
        let (pieces, holes) = (PieceSet::of(grid), graph.holes(grid));
        let keys = Keys::new(graph.slots(), pieces.kinds())?;
        let start =
            graph.slots().iter().map(|it| (it, pieces.piece_in(grid, graph.cell(it)))).collect();
        let (distances, reachability) = (Distances::new(&graph), Reachability::new(&graph, holes));
        Some(Self { board: *board, graph, distances, pieces, keys, start, holes, reachability })
    }

    /// How many pieces there are of each kind.
    pub fn supply(&self) -> [usize; Piece::MOST_KINDS] {
        let mut supply = [0; _];
        for slot in self.graph.slots() {
            supply[self.start[slot].index()] += 1;
        }
        supply
    }

    /// In how many ways the holes can lie while some slots are `filled`. Within a component, they
    /// can be put anywhere.
    pub fn arrangements_beside(&self, filled: Slots) -> u64 {
        let ways = |component: Slots| (component - filled).choices((component & self.holes).len());
        self.graph.components().map(ways).product()
    }

    /// Cuts a solution short if it happens to build another route on its way: the game ends there.
    pub fn until_solved(&self, mut edges: Vec<Edge>) -> Vec<Edge> {
        let mut board = self.board;
        let goes_on = |&slide: &Slide| !board.is_solved() && board.slide(slide).is_ok();
        edges.truncate(self.graph.slides(&edges).into_iter().take_while(goes_on).count());
        edges
    }
}
