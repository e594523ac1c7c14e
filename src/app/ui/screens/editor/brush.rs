//! The palette of tiles to paint with.

use crate::pipes::{Cell, Grid, Pipe, Side, Size, Tile};

/// Laid out as a 4×4 board, with the bends of each kind in a ring.
const PALETTE: [Tile; 16] = [
    Tile::Starter(Side::Down),
    Tile::End(Side::Down),
    Tile::Plain,
    Tile::Free,
    Tile::Pipe(Pipe::DownRight),
    Tile::Pipe(Pipe::DownLeft),
    Tile::Bolted(Pipe::DownRight),
    Tile::Bolted(Pipe::DownLeft),
    Tile::Pipe(Pipe::UpRight),
    Tile::Pipe(Pipe::UpLeft),
    Tile::Bolted(Pipe::UpRight),
    Tile::Bolted(Pipe::UpLeft),
    Tile::Pipe(Pipe::Vertical),
    Tile::Pipe(Pipe::Horizontal),
    Tile::Bolted(Pipe::Vertical),
    Tile::Bolted(Pipe::Horizontal),
];

/// A tile of the palette.
#[derive(Clone, Copy, Default)]
pub struct Brush(usize);

impl Brush {
    pub fn palette() -> Grid {
        Grid::from_fn(Size::STANDARD, |cell| PALETTE[Size::STANDARD.index(cell)])
    }

    pub const fn nth(index: usize) -> Self {
        Self(index % PALETTE.len())
    }

    pub const fn stepped(self, by: isize) -> Self {
        Self::nth((self.0 + PALETTE.len()).saturating_add_signed(by))
    }

    pub const fn tile(self) -> Tile {
        PALETTE[self.0]
    }

    /// Its place in the palette.
    pub fn cell(self) -> Cell {
        Size::STANDARD.cells().nth(self.0).unwrap_or_default()
    }

    pub const fn name(self) -> &'static str {
        match self.tile() {
            Tile::Free => "free cell",
            Tile::Plain => "plain tile",
            Tile::Pipe(_) => "pipe",
            Tile::Bolted(_) => "bolted pipe",
            Tile::Starter(_) => "starter",
            Tile::End(_) => "end",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_is_in_the_palette_or_a_turn_of_one_that_is() {
        for tile in Tile::all() {
            let mut turns = std::iter::successors(Some(tile), |tile| Some(tile.turned())).take(4);
            assert!(turns.any(|tile| PALETTE.contains(&tile)), "{tile:?}");
        }
    }
}
