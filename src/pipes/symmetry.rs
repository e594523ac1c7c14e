//! Rotations and mirror images of a board.

use std::iter::successors;

use super::{Board, Cell, Grid, Pipe, Side, Tile};

impl Board {
    /// One board that stands for this one, its rotations and its mirror images: two boards are the
    /// same puzzle exactly when their canonical boards are equal.
    ///
    /// ```
    /// use popnroll::pipes::Board;
    ///
    /// let board: Board = "Sxx/.vx/lhE:dl".parse()?;
    /// let mirrored: Board = "xxS/xv./Ehj:dr".parse()?;
    /// assert_eq!(board.canonical(), mirrored.canonical());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        let rotations = |grid| successors(Some(grid), |grid| Some(turned(grid))).take(4);
        let images = [*self.grid(), mirrored(self.grid())].into_iter().flat_map(rotations);
        images.filter_map(|grid| Self::new(grid).ok()).fold(*self, Self::min)
    }
}

/// A quarter turn clockwise.
fn turned(grid: &Grid) -> Grid {
    let last = grid.size().get() - 1;
    Grid::from_fn(grid.size(), |cell| grid[Cell::new(last - cell.column(), cell.row())].turned())
}

/// With left and right swapped.
fn mirrored(grid: &Grid) -> Grid {
    let last = grid.size().get() - 1;
    Grid::from_fn(grid.size(), |cell| match grid[Cell::new(cell.row(), last - cell.column())] {
        tile @ (Tile::Free | Tile::Plain) => tile,
        Tile::Pipe(pipe) => Tile::Pipe(mirrored_pipe(pipe)),
        Tile::Bolted(pipe) => Tile::Bolted(mirrored_pipe(pipe)),
        Tile::Starter(side) => Tile::Starter(mirrored_side(side)),
        Tile::End(side) => Tile::End(mirrored_side(side)),
    })
}

fn mirrored_pipe(pipe: Pipe) -> Pipe {
    let [one, other] = pipe.sides().map(mirrored_side);
    Pipe::joining(one, other).unwrap_or(pipe)
}

const fn mirrored_side(side: Side) -> Side {
    match side {
        Side::Left | Side::Right => side.opposite(),
        Side::Up | Side::Down => side,
    }
}
