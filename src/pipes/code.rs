//! Codes: a board on one line, such as `Sxxx/vxxx/vhxx/l.HE:dl`, and a slide, such as `32d`.

use std::fmt::{self, Write};
use std::str::FromStr;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use thiserror::Error;

use super::{Board, BoardError, Cell, Grid, Pipe, Side, Size, Slide, Tile};
use crate::excerpt::Excerpt;

/// Why a text is not a board code.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The code does not end in `:` and two sides, and one more for each portal. Holds what follows the colon.
    #[error(
        "found {} after the rows; expected \":\" and the sides that the starter and the end open \
         on, each one of u, r, d and l, as in Sxxx/vxxx/vhxx/l.HE:dl, and then those of any \
         portals",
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
    #[error("unknown tile letter {0:?}; expected one of S E . x v h j l q r V H J L Q R X c C P")]
    Letter(char),
    /// This gem's `%` or cog's `@` is not followed by a pipe that can have it.
    #[error(
        "found {}; expected % before one of v h j l q r V H J L Q R, or @ before one of v h j l q r",
        Excerpt(.0)
    )]
    Mark(String),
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

const GEM: char = '%';
const COG: char = '@';

/// Its letter, and any mark before that.
const fn token(tile: Tile) -> (Option<char>, char) {
    match tile {
        Tile::Free => (None, '.'),
        Tile::Plain => (None, 'x'),
        Tile::Wall => (None, 'X'),
        Tile::Pipe(pipe) => (None, pipe_letter(pipe)),
        Tile::Bolted(pipe) => (None, pipe_letter(pipe).to_ascii_uppercase()),
        Tile::Gem(pipe) => (Some(GEM), pipe_letter(pipe)),
        Tile::BoltedGem(pipe) => (Some(GEM), pipe_letter(pipe).to_ascii_uppercase()),
        Tile::Cog(pipe) => (Some(COG), pipe_letter(pipe)),
        Tile::Crossing => (None, 'c'),
        Tile::BoltedCrossing => (None, 'C'),
        Tile::Starter(_) => (None, 'S'),
        Tile::End(_) => (None, 'E'),
        Tile::Portal(_) => (None, 'P'),
    }
}

fn tokens(row: &str) -> impl Iterator<Item = (Option<char>, char)> {
    let mut characters = row.chars();
    std::iter::from_fn(move || {
        let first = characters.next()?;
        let marked = [GEM, COG].contains(&first).then(|| characters.next()).flatten();
        Some(marked.map_or((None, first), |letter| (Some(first), letter)))
    })
}

/// A starter, an end or a portal still has to be turned to its side.
fn read_tile(found: (Option<char>, char)) -> Result<Tile, CodeError> {
    // A long career's save has thousands of codes, so the search is made once.
    static TILES: LazyLock<FxHashMap<(Option<char>, char), Tile>> = LazyLock::new(|| {
        let mut tiles = FxHashMap::default();
        Tile::all().for_each(|tile| _ = tiles.entry(token(tile)).or_insert(tile));
        tiles
    });
    TILES.get(&found).copied().ok_or_else(|| match found {
        (None, letter) if ![GEM, COG].contains(&letter) => CodeError::Letter(letter),
        (mark, letter) => CodeError::Mark(mark.into_iter().chain([letter]).collect()),
    })
}

/// A board code. It has room for one starter's side and one end's: the first of each, or `d` and
/// `l` where there is none.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char('/')?;
            }
            let (mark, letter) = token(tile);
            mark.into_iter().chain([letter]).try_for_each(|it| f.write_char(it))?;
        }
        let starter = self.starters().next().map_or(Side::Down, |(_, side)| side);
        let end = self.ends().next().map_or(Side::Left, |(_, side)| side);
        write!(f, ":{}{}", starter.letter(), end.letter())?;
        self.portals().try_for_each(|(_, side)| f.write_char(side.letter()))
    }
}

impl FromStr for Grid {
    type Err = CodeError;

    fn from_str(code: &str) -> Result<Self, CodeError> {
        let code = code.trim();
        let (rows, letters) = code.split_once(':').unwrap_or((code, ""));
        let bad_sides = || CodeError::Sides(letters.to_owned());
        let sides: Option<Vec<_>> = letters.chars().map(Side::from_letter).collect();
        let Some(&[starter, end, ref others @ ..]) = sides.as_deref() else {
            return Err(bad_sides());
        };
        if !others.is_empty() && !rows.contains('P') {
            return Err(bad_sides());
        }
        let rows: Vec<_> = rows.split('/').collect();
        let height = rows.len();
        let size = u8::try_from(height).ok().and_then(Size::new);
        let size = size.ok_or(CodeError::RowCount(height))?;

        let (mut tiles, mut portal_sides) =
            (Vec::with_capacity(size.area()), others.iter().copied());
        for (row, letters) in (1..).zip(rows) {
            // First, since a character that cannot be seen would make the count a riddle.
            let row_tiles = tokens(letters).map(read_tile).collect::<Result<Vec<_>, _>>()?;
            if row_tiles.len() != height {
                return Err(CodeError::RowLength { row, found: row_tiles.len(), expected: height });
            }
            for tile in row_tiles {
                tiles.push(match tile {
                    Tile::Starter(_) => Tile::Starter(starter),
                    Tile::End(_) => Tile::End(end),
                    Tile::Portal(side) => Tile::Portal(portal_sides.next().unwrap_or(side)),
                    tile => tile,
                });
            }
        }
        let grid = Self::from_fn(size, |cell| tiles[size.index(cell)]);
        match grid.portals().map(|(cell, _)| cell).collect::<Vec<_>>() {
            portals if portals.len() == others.len() => Ok(grid),
            // With a portal too few or too many, the sides are not what is at fault.
            portals if portals.len() != 2 => Err(BoardError::Portals(portals).into()),
            _ => Err(bad_sides()),
        }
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
