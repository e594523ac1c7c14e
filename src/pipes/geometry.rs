//! Where things are on a board.

use std::fmt;

/// A side of a tile, and so a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Towards row 1.
    Up,
    /// Away from column 1.
    Right,
    /// Away from row 1.
    Down,
    /// Towards column 1.
    Left,
}

impl Side {
    /// Every side, clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The side across the tile.
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    /// The side a quarter turn on.
    #[must_use]
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        })
    }
}

/// A place on a board. Counted from 0, but displayed as players name it, from `[1,1]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell `row` rows below and `column` columns right of the top left one.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The row, from 0.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column, from 0.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The next cell on `side`, unless that is off a board of `size`.
    pub fn neighbour(self, side: Side, size: Size) -> Option<Self> {
        let Self { row, column } = self;
        let next = match side {
            Side::Up => Self::new(row.checked_sub(1)?, column),
            Side::Right => Self::new(row, column.checked_add(1)?),
            Side::Down => Self::new(row.checked_add(1)?, column),
            Side::Left => Self::new(row, column.checked_sub(1)?),
        };
        size.contains(next).then_some(next)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", u16::from(self.row) + 1, u16::from(self.column) + 1)
    }
}

/// The width and height of a board: 3 to 6 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size(u8);

impl Size {
    /// 3×3.
    pub const SMALLEST: Self = Self(3);
    /// 4×4, as in the original game.
    pub const STANDARD: Self = Self(4);
    /// 6×6.
    pub const LARGEST: Self = Self(6);

    /// A board of `cells` by `cells`, if there is such a board.
    pub fn new(cells: u8) -> Option<Self> {
        Self::all().find(|size| size.0 == cells)
    }

    /// Every size, smallest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::SMALLEST.0..=Self::LARGEST.0).map(Self)
    }

    /// The cells along one edge.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.0 as usize * self.0 as usize
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.0 && cell.column < self.0
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.0 * self.0).map(move |index| self.cell(index))
    }

    /// The cell at `index` in reading order.
    pub(crate) const fn cell(self, index: u8) -> Cell {
        Cell::new(index / self.0, index % self.0)
    }

    /// The place of `cell` in reading order.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.0 as usize + cell.column as usize
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.0)
    }
}
