//! The part of a board that slides can change, if it is small enough to search outright.

use crate::pipes::Board;
use crate::pipes::packed::{Edge, PackedBoard, Piece, PieceSet, SlotGraph};

/// What is in each slot of a [`MovableRegion`].
pub(super) type SmallBoard = PackedBoard<u64>;

/// The cells that slides can free. The rest of the board is fixed or walled in.
pub(super) struct MovableRegion {
    /// The board that it was made from.
    pub board: Board,
    /// Numbered outward from the free cells. Seeded levels depend on that order.
    pub graph: SlotGraph,
    pub pieces: PieceSet,
}

impl MovableRegion {
    /// `None` if it has too many cells, or too many kinds of tile, to pack.
    pub fn of(board: &Board) -> Option<Self> {
        let (whole, mut cells) = (SlotGraph::of(board.grid()), Vec::new());
        let (holes, pieces) = (whole.holes(board.grid()), PieceSet::of(board.grid()));
        whole.flood(holes, whole.slots(), |slot, _| cells.push(whole.cell(slot)));
        (cells.len() <= SmallBoard::SLOTS && pieces.can_be_packed()).then(|| Self {
            board: *board,
            graph: SlotGraph::over(cells),
            pieces,
        })
    }

    /// The position of the board that it was made from.
    pub fn start(&self) -> SmallBoard {
        SmallBoard::pack(self.board.grid(), &self.graph, &self.pieces)
    }

    pub fn unpack(&self, position: SmallBoard) -> Board {
        // The starter and the end are in no slot, so the grid is as playable as before.
        Board::new(position.unpack(*self.board.grid(), &self.graph, &self.pieces))
            .unwrap_or(self.board)
    }

    /// Visits every position that is one slide away.
    pub fn each_slide(&self, position: SmallBoard, mut visit: impl FnMut(SmallBoard)) {
        for to in position.holes() {
            for from in self.graph.clockwise(to).filter(|&from| position.at(from) != Piece::HOLE) {
                visit(position.after(Edge { from, to }));
            }
        }
    }
}
