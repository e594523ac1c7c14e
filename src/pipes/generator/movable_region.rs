//! The part of a board that slides can change, if it is small enough to search, and its solved layouts.

use crate::pipes::ball::{Entrance, Roll};
use crate::pipes::packed::{Edge, PackedBoard, Piece, PieceSet, Slot, SlotGraph, Slots};
use crate::pipes::{Board, Cell, Tile, Twist};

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

/// Every solved position, whether or not slides can reach it; `None` if there are over `limit`.
pub(super) fn solved_layouts(region: &MovableRegion, limit: usize) -> Option<Vec<SmallBoard>> {
    let (grid, slots) = (region.board.grid(), region.graph.slots());
    let start = region.start();
    let mut pieces: Vec<_> = slots.iter().map(|slot| start.at(slot)).collect();
    // Seeded levels depend on this order.
    pieces.sort_unstable_by_key(|piece| region.pieces.tile(*piece, Cell::default()));
    let unused = pieces.chunk_by(Piece::eq).map(|same| (same[0], same.len())).collect();
    let mut search = Enumeration { region, unused, vacant: slots, found: Vec::new(), limit };
    search.lay_route(SmallBoard::default(), Entrance::first(grid));
    (search.found.len() <= limit).then_some(search.found)
}

/// A depth-first search that lays a route first, and then the other tiles around it.
struct Enumeration<'a> {
    region: &'a MovableRegion,
    /// How many of each piece are not laid yet.
    unused: Vec<(Piece, usize)>,
    vacant: Slots,
    found: Vec<SmallBoard>,
    limit: usize,
}

impl Enumeration<'_> {
    /// Goes on with a route, if the ball has got to another `entrance`.
    fn lay_route(&mut self, laid: SmallBoard, entrance: Option<Entrance>) {
        let Some(entrance) = entrance else { return };
        let MovableRegion { board, graph, pieces } = self.region;
        let (fixed, grid) = (board.grid()[entrance.cell], board.grid());
        let tile_in = |laid: SmallBoard, slot| pieces.tile(laid.at(slot), entrance.cell);
        match graph.slot_at(entrance.cell) {
            Some(slot) if tile_in(laid, slot) == Tile::Crossing => {
                self.lay_route(laid, entrance.through(Tile::Crossing, grid));
            }
            Some(slot) => self.try_each_piece(laid, slot, |this, laid| {
                this.lay_route(laid, entrance.through(tile_in(laid, slot), grid));
            }),
            None if entrance.roll(fixed) == Roll::Arrives => {
                if self.passes_every_gem(laid) {
                    self.lay_the_rest(laid);
                }
            }
            None => self.lay_route(laid, entrance.through(fixed, grid)),
        }
    }

    fn passes_every_gem(&self, route: SmallBoard) -> bool {
        let is_gem =
            |piece| self.region.pieces.tile(piece, Cell::default()).twist() == Some(Twist::Gem);
        self.unused.iter().all(|&(piece, count)| count == 0 || !is_gem(piece))
            && self.region.unpack(route).is_solved()
    }

    fn lay_the_rest(&mut self, laid: SmallBoard) {
        match self.vacant.last() {
            Some(slot) => self.try_each_piece(laid, slot, Self::lay_the_rest),
            None => self.found.push(laid),
        }
    }

    /// Puts each kind of piece in `slot` in turn, if that is vacant, and goes on with `then`.
    fn try_each_piece(
        &mut self,
        laid: SmallBoard,
        slot: Slot,
        then: impl Fn(&mut Self, SmallBoard),
    ) {
        if !self.vacant.has(slot) {
            return;
        }
        self.vacant -= Slots::of(slot);
        for kind in 0..self.unused.len() {
            let (piece, count) = self.unused[kind];
            if count > 0 && self.found.len() <= self.limit {
                self.unused[kind].1 = count - 1;
                then(self, laid.with(slot, piece));
                self.unused[kind].1 = count;
            }
        }
        self.vacant |= Slots::of(slot);
    }
}
