//! The tiles that a board's slots can hold, numbered.

use crate::pipes::{Cell, Grid, Side, Tile};

/// A free cell, or a kind of tile that slides. What kind is for its board's [`PieceSet`] to say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Piece(pub(super) u8);

impl Piece {
    /// In a [`PackedBoard`](super::PackedBoard), which so has room for six kinds of pipe.
    pub const BITS: usize = 3;
    pub const PACKED_KINDS: usize = 1 << Self::BITS;
    /// With six pipes, six gems, six cogs and the crossing.
    pub const MOST_KINDS: usize = Self::FIRST_PIPE as usize + 19;

    /// A plain tile; or, in a position that leaves something out, whatever it leaves out.
    pub const BLANK: Self = Self(0);
    /// A free cell.
    pub const HOLE: Self = Self(1);
    const FIRST_PIPE: u8 = 2;

    /// All that a [`PackedBoard`](super::PackedBoard) can hold.
    pub const PACKED: [Self; Self::PACKED_KINDS] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// A number below its set's [`kinds`](PieceSet::kinds).
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The kinds of pipe that slide on one board.
///
/// A cog's shape depends only on its row plus its column. So it is one piece wherever it goes, known
/// by the shape that it would have in the first cell.
#[derive(Clone)]
pub struct PieceSet(Vec<Tile>);

impl PieceSet {
    pub fn of(grid: &Grid) -> Self {
        let pipes = grid.tiles().filter(|&(_, tile)| tile.is_movable() && tile != Tile::Plain);
        let mut kinds: Vec<_> = pipes.map(|(cell, tile)| carried(tile, cell, Side::Up)).collect();
        // Seeded levels depend on this order.
        kinds.sort_unstable();
        kinds.dedup();
        Self(kinds)
    }

    /// With the blank and the hole.
    pub const fn kinds(&self) -> usize {
        Piece::FIRST_PIPE as usize + self.0.len()
    }

    pub const fn can_be_packed(&self) -> bool {
        self.kinds() <= Piece::PACKED_KINDS
    }

    /// Those that the ball can roll through.
    pub fn pipes(&self) -> impl Iterator<Item = Piece> + use<> {
        (Piece::FIRST_PIPE..).take(self.0.len()).map(Piece)
    }

    /// What `grid` has in `cell`. A tile that never moves counts as blank.
    pub fn piece_in(&self, grid: &Grid, cell: Cell) -> Piece {
        let kind = carried(grid[cell], cell, Side::Up);
        let pipe = self.pipes().zip(&self.0).find(|&(_, &known)| known == kind);
        pipe.map_or(if kind == Tile::Free { Piece::HOLE } else { Piece::BLANK }, |(piece, _)| piece)
    }

    /// What `piece` is while it lies in `cell`.
    pub fn tile(&self, piece: Piece, cell: Cell) -> Tile {
        match piece {
            Piece::BLANK => Tile::Plain,
            Piece::HOLE => Tile::Free,
            Piece(code) => carried(self.0[usize::from(code - Piece::FIRST_PIPE)], cell, Side::Down),
        }
    }
}

/// `tile` after as many slides `towards` one side as `cell` is from the first cell.
fn carried(tile: Tile, cell: Cell, towards: Side) -> Tile {
    let Tile::Cog(_) = tile else { return tile };
    (0..(cell.row() + cell.column()) % 4).fold(tile, |tile, _| tile.slid(towards))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pipes::Size;

    #[test]
    fn every_tile_that_slides_is_a_piece_that_reads_back_and_stays_one_piece_as_it_slides() {
        let tiles: Vec<_> = Tile::all().filter(|&it| it == Tile::Free || it.is_movable()).collect();
        assert_eq!(tiles.len(), Piece::MOST_KINDS);
        let (cell, below) = (Cell::new(1, 2), Cell::new(2, 2));
        for tile in tiles {
            let grid =
                Grid::from_fn(Size::SMALLEST, |it| if it == cell { tile } else { Tile::Plain });
            let pieces = PieceSet::of(&grid);
            let piece = pieces.piece_in(&grid, cell);
            assert_eq!(
                [cell, below].map(|it| pieces.tile(piece, it)),
                [tile, tile.slid(Side::Down)]
            );
        }
    }
}
