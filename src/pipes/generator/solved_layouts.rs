//! Lists every way to lay out a region's tiles so that the board is solved.

use super::movable_region::{MovableRegion, SmallBoard};
use crate::pipes::ball::{Entrance, Roll};
use crate::pipes::packed::{Piece, Slot, Slots};
use crate::pipes::{Cell, Tile, Twist};

/// Every solved position, whether or not slides can reach it; `None` if there are over `limit`.
pub(super) fn positions(region: &MovableRegion, limit: usize) -> Option<Vec<SmallBoard>> {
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
