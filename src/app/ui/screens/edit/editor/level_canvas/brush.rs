//! The palette of tiles to paint with.

use crate::pipes::{Cell, Grid, Pipe, Side, Size, Tile};

const PAGE: usize = Size::STANDARD.area();
/// Two pages, each laid out as a 4×4 board with the bends of each kind in a ring.
pub const PALETTE: [Tile; 2 * PAGE] = [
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
    Tile::Wall,
    Tile::Portal(Side::Down),
    Tile::Crossing,
    Tile::BoltedCrossing,
    Tile::Gem(Pipe::DownRight),
    Tile::Gem(Pipe::DownLeft),
    Tile::Cog(Pipe::DownRight),
    Tile::Cog(Pipe::DownLeft),
    Tile::Gem(Pipe::UpRight),
    Tile::Gem(Pipe::UpLeft),
    Tile::Cog(Pipe::UpRight),
    Tile::Cog(Pipe::UpLeft),
    Tile::Gem(Pipe::Vertical),
    Tile::Gem(Pipe::Horizontal),
    Tile::Cog(Pipe::Vertical),
    Tile::Cog(Pipe::Horizontal),
];

/// A tile of the palette.
#[derive(Clone, Copy, Default)]
pub struct Brush(usize);

impl Brush {
    /// The page that it is on.
    pub fn palette(self) -> Grid {
        Grid::from_fn(Size::STANDARD, |cell| PALETTE[self.number_at(cell)])
    }

    /// Of the brush in `cell` of its page, for [`Self::nth`].
    pub const fn number_at(self, cell: Cell) -> usize {
        self.0 / PAGE * PAGE + Size::STANDARD.index(cell)
    }

    /// What the other page is called, and the number of its first brush.
    pub const fn other_page(self) -> (&'static str, usize) {
        if self.0 < PAGE { ("twists ►", PAGE) } else { ("◄ classic", 0) }
    }

    pub const fn nth(index: usize) -> Self {
        Self(index % PALETTE.len())
    }

    #[must_use]
    pub const fn stepped(self, by: isize) -> Self {
        Self::nth((self.0 + PALETTE.len()).saturating_add_signed(by))
    }

    pub const fn tile(self) -> Tile {
        PALETTE[self.0]
    }

    /// Its place in the palette.
    pub fn cell(self) -> Cell {
        Size::STANDARD.cells().nth(self.0 % PAGE).unwrap_or_default()
    }

    pub const fn name(self) -> &'static str {
        match self.tile() {
            Tile::Free => "free cell",
            Tile::Plain => "plain tile",
            Tile::Pipe(_) => "pipe",
            Tile::Bolted(_) => "bolted pipe",
            Tile::Starter(_) => "starter",
            Tile::End(_) => "end",
            Tile::Wall => "wall",
            Tile::Gem(_) | Tile::BoltedGem(_) => "gem",
            Tile::Crossing => "crossing",
            Tile::BoltedCrossing => "fixed crossing",
            Tile::Cog(_) => "cog",
            Tile::Portal(_) => "portal",
        }
    }
}
