//! Codes: a board on one line, such as `Sxxx/vxxx/vhxx/l.HE:dl`, and a slide, such as `32d`.

use std::fmt::{self, Write};
use std::str::FromStr;

use thiserror::Error;

use super::{Board, BoardError, Cell, Grid, Pipe, Side, Size, Slide, Tile};
use crate::excerpt::Excerpt;

/// Why a text is not a board code.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The code does not end in `:` and two sides. Holds what follows the colon.
    #[error(
        "found {} after the rows; expected \":\" and the sides that the starter and the end open \
         on, each one of u, r, d and l, as in Sxxx/vxxx/vhxx/l.HE:dl",
        Excerpt(.0)
    )]
    Sides(String),
    /// There are this many rows, which is too few or too many.
    #[error("found {0} row(s); expected 3 to 6, joined by \"/\"")]
    RowCount(usize),
    /// A row is not as long as the board is high.
    #[error("row {row} has {found} tile(s); expected {expected}, as many as there are rows")]
    #[non_exhaustive]
    RowLength {
        /// The row, from 1.
        row: usize,
        /// Its length.
        found: usize,
        /// The number of rows.
        expected: usize,
    },
    /// This letter stands for no tile.
    #[error("unknown tile letter {0:?}; expected one of S E . x v h j l q r V H J L Q R")]
    Letter(char),
    /// The tiles make no playable board.
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl Side {
    pub(crate) const fn letter(self) -> char {
        match self {
            Self::Up => 'u',
            Self::Right => 'r',
            Self::Down => 'd',
            Self::Left => 'l',
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|side| side.letter() == letter)
    }
}

const fn pipe_letter(pipe: Pipe) -> char {
    match pipe {
        Pipe::Vertical => 'v',
        Pipe::Horizontal => 'h',
        Pipe::UpLeft => 'j',
        Pipe::UpRight => 'l',
        Pipe::DownLeft => 'q',
        Pipe::DownRight => 'r',
    }
}

const fn tile_letter(tile: Tile) -> char {
    match tile {
        Tile::Free => '.',
        Tile::Plain => 'x',
        Tile::Pipe(pipe) => pipe_letter(pipe),
        Tile::Bolted(pipe) => pipe_letter(pipe).to_ascii_uppercase(),
        Tile::Starter(_) => 'S',
        Tile::End(_) => 'E',
    }
}

/// A board code. It has room for one starter's side and one end's: the first of each, or `d` and
/// `l` where there is none.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char('/')?;
            }
            f.write_char(tile_letter(tile))?;
        }
        let starter = self.starters().next().map_or(Side::Down, |(_, side)| side);
        let end = self.ends().next().map_or(Side::Left, |(_, side)| side);
        write!(f, ":{}{}", starter.letter(), end.letter())
    }
}

impl FromStr for Grid {
    type Err = CodeError;

    fn from_str(code: &str) -> Result<Self, CodeError> {
        let code = code.trim();
        let (rows, sides) = code.split_once(':').unwrap_or((code, ""));
        let parsed_sides: Vec<_> = sides.chars().take(3).map(Side::from_letter).collect();
        let [Some(starter), Some(end)] = parsed_sides[..] else {
            return Err(CodeError::Sides(sides.to_owned()));
        };
        let height = rows.split('/').count();
        let size = u8::try_from(height).ok().and_then(Size::new);
        let size = size.ok_or(CodeError::RowCount(height))?;

        let faces_its_side = |tile: &Tile| match *tile {
            Tile::Starter(side) => side == starter,
            Tile::End(side) => side == end,
            Tile::Free | Tile::Plain | Tile::Pipe(_) | Tile::Bolted(_) => true,
        };
        let known_tiles: Vec<_> = Tile::all().filter(faces_its_side).collect();
        let mut tiles = Vec::with_capacity(size.area());
        for (row, letters) in (1..).zip(rows.split('/')) {
            let found = letters.chars().count();
            if found != height {
                return Err(CodeError::RowLength { row, found, expected: height });
            }
            for letter in letters.chars() {
                let tile = known_tiles.iter().copied().find(|&tile| tile_letter(tile) == letter);
                tiles.push(tile.ok_or(CodeError::Letter(letter))?);
            }
        }
        Ok(Self::from_fn(size, |cell| tiles[size.index(cell)]))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid().fmt(f)
    }
}

impl FromStr for Board {
    type Err = CodeError;

    fn from_str(code: &str) -> Result<Self, CodeError> {
        Ok(Self::new(code.parse()?)?)
    }
}

/// A text is not a slide.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(
    "found {}; expected a row and a column from 1 to 6 and one of u, r, d and l, as in 32d",
    Excerpt(.0)
)]
pub struct ParseSlideError(String);

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = [self.from().row(), self.from().column()].map(|it| u16::from(it) + 1);
        write!(f, "{row}{column}{}", self.towards().letter())
    }
}

impl FromStr for Slide {
    type Err = ParseSlideError;

    fn from_str(text: &str) -> Result<Self, ParseSlideError> {
        let index = |digit: u8| digit.checked_sub(b'1').filter(|&it| it < Size::LARGEST.get());
        let read = || {
            let &[row, column, side] = text.trim().as_bytes() else { return None };
            Some(Self::new(Cell::new(index(row)?, index(column)?), Side::from_letter(side.into())?))
        };
        read().ok_or_else(|| ParseSlideError(text.to_owned()))
    }
}
