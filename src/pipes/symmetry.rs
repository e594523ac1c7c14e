//! Rotations and mirror images of a board.

use std::iter::successors;

use super::{Board, Cell, Grid, Pipe, Side, Tile};

impl Board {
    /// One board that stands for this one, its rotations and its mirror images: two boards are the
    /// same puzzle exactly when their canonical boards are equal. A curved cog would turn the wrong
    /// way in all of those but one, the mirror image in the diagonal that rises to the right.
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
        let is_curved_cog = |(_, tile)| matches!(tile, Tile::Cog(pipe) if !pipe.is_straight());
        let images: Vec<_> = if self.grid().tiles().any(is_curved_cog) {
            vec![turned(&mirrored(self.grid()))]
        } else {
            [*self.grid(), mirrored(self.grid())].into_iter().flat_map(rotations).collect()
        };
        images.into_iter().filter_map(|grid| Self::new(grid).ok()).fold(*self, Self::min)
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
    Grid::from_fn(grid.size(), |cell| {
        let tile = grid[Cell::new(cell.row(), last - cell.column())];
        match (tile.pipe(), tile.opening()) {
            (Some(pipe), _) => tile.with_pipe(mirrored_pipe(pipe)),
            (_, Some(side)) => tile.with_opening(mirrored_side(side)),
            (None, None) => tile,
        }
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
