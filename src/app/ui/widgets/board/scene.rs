//! What is shown on a board in one frame.

use crate::app::ui::widgets::{length, rounded};
use crate::pipes::{Cell, Grid, Passage, Pipe, Side, Slide, Tile, Twist};

/// A board, and all that is shown on it.
#[derive(Clone, Debug)]
pub struct Scene {
    pub grid: Grid,
    pub cursor: Option<(Cell, Grip)>,
    /// Where the held tile can go.
    pub targets: Vec<Slide>,
    pub hint: Option<Slide>,
    /// The finished route, to be shown as a ghost.
    pub route: Vec<Passage>,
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

/// The sides by which the ball could roll through a cell now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Flow([bool; 4]);

impl Flow {
    pub const DRY: Self = Self([false; 4]);

    pub fn at(cell: Cell, path: &[Passage]) -> Self {
        let sides = || path.iter().filter(|it| it.cell == cell).flat_map(|it| [it.entry, it.exit]);
        Self(Side::ALL.map(|side| sides().any(|it| it == Some(side))))
    }

    pub const fn has(self, side: Side) -> bool {
        self.0[side as usize]
    }
}

impl Shift {
    /// How far a cog has turned on its way, in quarters clockwise.
    pub(super) fn quarter_turns(self) -> f32 {
        let (across, down) = unit(self.towards);
        (across + down) * self.share
    }
}

impl Scene {
    pub const fn still(grid: Grid) -> Self {
        Self {
            grid,
            cursor: None,
            targets: Vec::new(),
            hint: None,
            route: Vec::new(),
            shift: None,
            roll: 0.0,
        }
    }

    /// The tiles that are at rest, and the path that they make.
    pub(super) fn settled(&self) -> (Grid, Vec<Passage>) {
        let mut grid = self.grid;
        if let Some(shift) = self.shift {
            grid.set(shift.cell, Tile::Free);
        }
        let path = grid.path();
        // The ball takes each gem as it passes.
        for (passage, index) in path.iter().zip(0_u16..).filter(|_| self.roll > 0.0) {
            let pipe = match grid[passage.cell] {
                Tile::Gem(pipe) => Tile::Pipe(pipe),
                Tile::BoltedGem(pipe) => Tile::Bolted(pipe),
                other => other,
            };
            if f32::from(index) + 0.5 <= self.travelled(&path) {
                grid.set(passage.cell, pipe);
            }
        }
        (grid, path)
    }

    /// The cells whose gems the ball has taken.
    pub(super) fn emptied<'a>(
        &'a self,
        settled: &'a Grid,
    ) -> impl Iterator<Item = (Cell, Pipe)> + 'a {
        let had_gem = |cell| self.grid[cell].twist() == Some(Twist::Gem);
        let taken =
            settled.tiles().filter(move |&(cell, tile)| had_gem(cell) && tile.twist().is_none());
        taken.filter_map(|(cell, tile)| Some((cell, tile.pipe()?)))
    }

    /// Whether another arrow points into the cell that `slide` leads to. Each then keeps to the
    /// side that it comes from.
    pub(super) fn is_contested(&self, slide: Slide) -> bool {
        self.targets
            .iter()
            .chain(&self.hint)
            .any(|&other| other != slide && other.to() == slide.to())
    }

    /// The tile that is not at rest.
    pub(super) fn moving(&self) -> Option<(Shift, Tile)> {
        Some((self.shift?, self.grid.get(self.shift?.cell)?))
    }

    /// The passage that the ball is in, and how far through it, from 0 to 1.
    pub(super) fn ball(&self, path: &[Passage]) -> Option<(Passage, f32)> {
        let travelled = self.travelled(path);
        let index = usize::try_from(rounded(travelled.floor())).ok()?;
        Some((*path.get(index)?, travelled.fract()))
    }

    /// In cells. The ball starts in the middle of the first, and stops in the middle of the last.
    fn travelled(&self, path: &[Passage]) -> f32 {
        0.5 + self.roll * f32::from(length(path.len().saturating_sub(1)))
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
