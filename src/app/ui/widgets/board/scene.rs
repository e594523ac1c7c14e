//! What is shown on a board in one frame.

use crate::app::ui::widgets::{length, rounded};
use crate::pipes::{Cell, Grid, Passage, Side, Slide, Tile};

/// A board, and all that is shown on it.
#[derive(Clone, Debug)]
pub struct Scene {
    pub grid: Grid,
    pub cursor: Option<(Cell, Grip)>,
    /// Where the held tile can go.
    pub targets: Vec<Slide>,
    pub hint: Option<Slide>,
    pub shift: Option<Shift>,
    /// How far the ball is along the path, from 0 at the starter to 1 at the end.
    pub roll: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Pointing,
    Holding,
}

/// A tile that is drawn off its cell, while it glides or is dragged.
#[derive(Clone, Copy, Debug)]
pub struct Shift {
    pub cell: Cell,
    pub towards: Side,
    /// From 0 in its own cell to 1 in the next.
    pub share: f32,
}

impl Scene {
    pub const fn still(grid: Grid) -> Self {
        Self { grid, cursor: None, targets: Vec::new(), hint: None, shift: None, roll: 0.0 }
    }

    /// The tiles that are at rest, and the path that they make.
    pub(super) fn settled(&self) -> (Grid, Vec<Passage>) {
        let mut grid = self.grid;
        if let Some(shift) = self.shift {
            grid.set(shift.cell, Tile::Free);
        }
        (grid, grid.path())
    }

    /// The tile that is not at rest.
    pub(super) fn moving(&self) -> Option<(Cell, Tile)> {
        let cell = self.shift?.cell;
        Some((cell, self.grid.get(cell)?))
    }

    /// The passage that the ball is in, and how far through it, from 0 to 1.
    pub(super) fn ball(&self, path: &[Passage]) -> Option<(Passage, f32)> {
        // It starts in the middle of the first cell, and stops in the middle of the last.
        let cells = f32::from(length(path.len().checked_sub(1)?));
        let travelled = 0.5 + self.roll * cells;
        let index = usize::try_from(rounded(travelled.floor())).ok()?;
        Some((*path.get(index)?, travelled.fract()))
    }

    /// How far `cell`'s tile is drawn from its place, in cells across and down.
    pub(super) fn offset(&self, cell: Cell) -> (f32, f32) {
        self.shift.filter(|shift| shift.cell == cell).map_or((0.0, 0.0), |shift| {
            let (x, y) = unit(shift.towards);
            (x * shift.share, y * shift.share)
        })
    }
}

/// One step towards `side`, across and down.
pub(super) const fn unit(side: Side) -> (f32, f32) {
    match side {
        Side::Up => (0.0, -1.0),
        Side::Right => (1.0, 0.0),
        Side::Down => (0.0, 1.0),
        Side::Left => (-1.0, 0.0),
    }
}
