//! Any square of tiles, playable or not.

use std::ops::Index;

use super::{Cell, Side, Size, Tile, Twist};

/// A square of tiles that need not be playable, such as a level that is still being drawn.
/// [`Board::new`](super::Board::new) checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Grid {
    size: Size,
    /// In reading order; those past the area are always free.
    tiles: [Tile; Size::LARGEST.area()],
}

impl Grid {
    /// A grid whose tiles `tile_at` supplies, in reading order.
    pub fn from_fn(size: Size, mut tile_at: impl FnMut(Cell) -> Tile) -> Self {
        let mut tiles = [Tile::Free; Size::LARGEST.area()];
        for (tile, cell) in tiles.iter_mut().zip(size.cells()) {
            *tile = tile_at(cell);
        }
        Self { size, tiles }
    }

    /// Its width and height.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The tile in `cell`, unless that is off the grid.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        self.size.contains(cell).then(|| self[cell])
    }

    /// Puts `tile` in `cell`. Does nothing if that is off the grid.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if self.size.contains(cell) {
            self.tiles[self.size.index(cell)] = tile;
        }
    }

    /// Every cell with its tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> + Clone + use<> {
        self.size.cells().zip(self.tiles)
    }

    /// The twists that it has, each once.
    pub fn twists(&self) -> impl Iterator<Item = Twist> {
        Twist::all().filter(|&twist| self.tiles.iter().any(|tile| tile.twist() == Some(twist)))
    }

    pub(super) fn portals(&self) -> impl Iterator<Item = (Cell, Side)> {
        self.facing(|tile| if let Tile::Portal(side) = tile { Some(side) } else { None })
    }

    pub(super) fn starters(&self) -> impl Iterator<Item = (Cell, Side)> {
        self.facing(|tile| if let Tile::Starter(side) = tile { Some(side) } else { None })
    }

    pub(super) fn ends(&self) -> impl Iterator<Item = (Cell, Side)> {
        self.facing(|tile| if let Tile::End(side) = tile { Some(side) } else { None })
    }

    /// The tiles that have a `side`. Working out only their cells makes a long save quicker to read.
    fn facing(&self, side: impl Fn(Tile) -> Option<Side>) -> impl Iterator<Item = (Cell, Side)> {
        let tiles = (0..).zip(&self.tiles[..self.size.area()]);
        tiles.filter_map(move |(index, &tile)| side(tile).map(|side| (self.size.cell(index), side)))
    }
}

/// Panics if the cell is off the grid; [`Grid::get`] does not.
impl Index<Cell> for Grid {
    type Output = Tile;

    fn index(&self, cell: Cell) -> &Tile {
        assert!(self.size.contains(cell), "{cell} is off a {} grid", self.size);
        &self.tiles[self.size.index(cell)]
    }
}
