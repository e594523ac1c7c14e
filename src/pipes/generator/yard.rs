//! The part of a board that can change, packed into one number.

use crate::pipes::{Board, Cell, Grid, Pipe, Side, Size, Tile};

/// All that a cell of a yard can hold.
const TILES: [Tile; 8] = [
    Tile::Free,
    Tile::Plain,
    Tile::Pipe(Pipe::Vertical),
    Tile::Pipe(Pipe::Horizontal),
    Tile::Pipe(Pipe::UpLeft),
    Tile::Pipe(Pipe::UpRight),
    Tile::Pipe(Pipe::DownLeft),
    Tile::Pipe(Pipe::DownRight),
];
const TILE_BITS: u32 = TILES.len().ilog2();
const TILE_MASK: u64 = (1 << TILE_BITS) - 1;
const MOST_CELLS: usize = (u64::BITS / TILE_BITS) as usize;

/// What is in each cell of a [`Yard`], as an index into [`TILES`]. By default every cell is free.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Position(u64);

/// A cell of a [`Yard`], as the place of its bits in a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot(u32);

impl Position {
    /// With `tile` put in `slot`, which must be free.
    pub fn with(self, slot: Slot, tile: Tile) -> Self {
        let code = TILES.iter().position(|&known| known == tile).unwrap_or_default();
        Self(self.0 | (code as u64) << slot.0)
    }

    pub const fn tile(self, slot: Slot) -> Tile {
        TILES[(self.0 >> slot.0 & TILE_MASK) as usize]
    }
}

/// The cells that slides can free. The rest of the board is fixed or walled in.
pub(super) struct Yard {
    board: Board,
    cells: Vec<Cell>,
    /// Those of each cell, in the order of `cells`.
    neighbours: Vec<Vec<Slot>>,
    /// The lowest bit of every slot.
    low_bits: u64,
}

impl Yard {
    /// The yard of `board`, unless it has too many cells to pack.
    pub fn of(board: &Board) -> Option<Self> {
        let (grid, size) = (board.grid(), board.size());
        let free = size.cells().filter(|&cell| grid[cell] == Tile::Free).collect();
        let cells = floor_around(grid, free);
        if cells.len() > MOST_CELLS {
            return None;
        }

        let mut yard = Self { board: *board, cells, neighbours: Vec::new(), low_bits: 0 };
        let slots_around =
            |&cell| neighbours(cell, size).filter_map(|next| yard.slot(next)).collect();
        yard.neighbours = yard.cells.iter().map(slots_around).collect();
        yard.low_bits = yard.slots().map(|(slot, _)| 1 << slot.0).sum();
        Some(yard)
    }

    /// The board that it was made from.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    pub fn slots(&self) -> impl Iterator<Item = (Slot, Cell)> {
        (0..).map(|index| Slot(index * TILE_BITS)).zip(self.cells.iter().copied())
    }

    pub fn slot(&self, cell: Cell) -> Option<Slot> {
        self.slots().find_map(|(slot, other)| (other == cell).then_some(slot))
    }

    /// The position of the board that it was made from.
    pub fn position(&self) -> Position {
        let put = |position: Position, (slot, cell)| position.with(slot, self.board.grid()[cell]);
        self.slots().fold(Position::default(), put)
    }

    pub fn unpack(&self, position: Position) -> Board {
        let mut grid = *self.board.grid();
        for (slot, cell) in self.slots() {
            grid.set(cell, position.tile(slot));
        }
        // The starter and the end are outside the yard, so the grid is as playable as before.
        Board::new(grid).unwrap_or(self.board)
    }

    /// Visits every position that is one slide away.
    pub fn each_slide(&self, Position(bits): Position, mut visit: impl FnMut(Position)) {
        let mut free = self.low_bits & !(bits | bits >> 1 | bits >> 2);
        while free != 0 {
            let to = free.trailing_zeros();
            free &= free - 1;
            for &Slot(from) in &self.neighbours[(to / TILE_BITS) as usize] {
                let tile = bits >> from & TILE_MASK;
                if tile != 0 {
                    visit(Position(bits ^ tile << from ^ tile << to));
                }
            }
        }
    }
}

/// These `cells`, and all that are joined to them by free cells and tiles that slide.
pub(super) fn floor_around(grid: &Grid, mut cells: Vec<Cell>) -> Vec<Cell> {
    let mut done = 0;
    while let Some(&cell) = cells.get(done) {
        for next in neighbours(cell, grid.size()) {
            if grid[next].is_floor() && !cells.contains(&next) {
                cells.push(next);
            }
        }
        done += 1;
    }
    cells
}

fn neighbours(cell: Cell, size: Size) -> impl Iterator<Item = Cell> {
    Side::ALL.into_iter().filter_map(move |side| cell.neighbour(side, size))
}
