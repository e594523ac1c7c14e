//! The tiles that a slot can hold, in three bits each.

use crate::pipes::{Pipe, Tile};

/// A free cell or a tile that slides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece(pub(super) u8);

impl Piece {
    pub const BITS: usize = 3;
    /// How many different pieces there are.
    pub const KINDS: usize = 1 << Self::BITS;

    /// A plain tile; or, in a position that leaves something out, whatever it leaves out.
    pub const BLANK: Self = Self(0);
    /// A free cell.
    pub const HOLE: Self = Self(1);
    const FIRST_PIPE: u8 = 2;

    /// Those that the ball can roll through.
    pub fn pipes() -> impl Iterator<Item = Self> {
        (Self::FIRST_PIPE..).take(Pipe::ALL.len()).map(Self)
    }

    /// `None` for a tile that never moves, and so is in no slot.
    pub const fn of(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Plain => Some(Self::BLANK),
            Tile::Free => Some(Self::HOLE),
            Tile::Pipe(pipe) => Some(Self(Self::FIRST_PIPE + pipe as u8)),
            Tile::Bolted(_) | Tile::Starter(_) | Tile::End(_) => None,
        }
    }

    pub const fn tile(self) -> Tile {
        match self {
            Self::BLANK => Tile::Plain,
            Self::HOLE => Tile::Free,
            Self(code) => Tile::Pipe(Pipe::ALL[(code - Self::FIRST_PIPE) as usize]),
        }
    }

    /// A number below [`Self::KINDS`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exactly_the_free_cell_and_the_tiles_that_slide_are_pieces_that_unpack_again() {
        for tile in Tile::all() {
            let is_in_slot = tile == Tile::Free || tile.is_movable();
            let piece = Piece::of(tile).filter(|piece| piece.index() < Piece::KINDS);
            assert_eq!(piece.map(Piece::tile), is_in_slot.then_some(tile));
        }
    }
}
