//! Lists every way to lay out a yard's tiles so that the board is solved.

use super::yard::{Position, Slot, Yard};
use crate::pipes::{Cell, Side, Tile};

/// Every solved position, whether or not slides can reach it; `None` if there are over `limit`.
pub(super) fn positions(yard: &Yard, limit: usize) -> Option<Vec<Position>> {
    let grid = yard.board().grid();
    let mut tiles: Vec<_> = yard.slots().map(|(_, cell)| grid[cell]).collect();
    tiles.sort_unstable();
    let mut layout = Layout {
        yard,
        stock: tiles.chunk_by(Tile::eq).map(|same| (same[0], same.len())).collect(),
        vacant: yard.slots().map(|(slot, _)| slot).collect(),
        found: Vec::new(),
        limit,
    };
    let (starter, heading) = grid.starters().next()?;
    layout.lay_route(Position::default(), starter, heading);
    (layout.found.len() <= limit).then_some(layout.found)
}

/// A depth-first search that lays a route first, and then the other tiles around it.
struct Layout<'a> {
    yard: &'a Yard,
    /// How many of each tile are not laid yet.
    stock: Vec<(Tile, usize)>,
    vacant: Vec<Slot>,
    found: Vec<Position>,
    limit: usize,
}

impl Layout<'_> {
    /// Goes on with a route that leaves `from` on the side `heading`.
    fn lay_route(&mut self, laid: Position, from: Cell, heading: Side) {
        let board = self.yard.board();
        let Some(cell) = from.neighbour(heading, board.size()) else { return };
        let entry = heading.opposite();
        let roll_through = |layout: &mut Self, laid, tile: Tile| {
            if let Some(exit) = tile.pipe().and_then(|pipe| pipe.exit(entry)) {
                layout.lay_route(laid, cell, exit);
            }
        };
        match (self.yard.slot(cell), board.grid()[cell]) {
            (None, Tile::End(side)) if side == entry => self.lay_the_rest(laid),
            (None, fixed) => roll_through(self, laid, fixed),
            (Some(slot), _) => self.try_each_tile(laid, slot, roll_through),
        }
    }

    fn lay_the_rest(&mut self, laid: Position) {
        match self.vacant.last() {
            Some(&slot) => self.try_each_tile(laid, slot, |this, laid, _| this.lay_the_rest(laid)),
            None => self.found.push(laid),
        }
    }

    /// Puts each kind of tile in `slot` in turn, if that is vacant, and goes on with `then`.
    fn try_each_tile(
        &mut self,
        laid: Position,
        slot: Slot,
        then: impl Fn(&mut Self, Position, Tile),
    ) {
        let Some(place) = self.vacant.iter().position(|&vacant| vacant == slot) else { return };
        self.vacant.remove(place);
        for kind in 0..self.stock.len() {
            let (tile, count) = self.stock[kind];
            if count > 0 && self.found.len() <= self.limit {
                self.stock[kind].1 = count - 1;
                then(self, laid.with(slot, tile), tile);
                self.stock[kind].1 = count;
            }
        }
        self.vacant.insert(place, slot);
    }
}
