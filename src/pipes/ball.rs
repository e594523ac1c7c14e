//! How the ball rolls. The game, the solver and the generator all follow [`Entrance::roll`].

use std::iter::successors;

use super::{Cell, Grid, Side, Size, Tile};

/// The ball's way through one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// The cell.
    pub cell: Cell,
    /// The side that the ball comes in on; `None` at the starter.
    pub entry: Option<Side>,
    /// The side that it leaves on; `None` at the end.
    pub exit: Option<Side>,
}

/// The ball, as it comes into a cell.
#[derive(Clone, Copy)]
pub(super) struct Entrance {
    pub cell: Cell,
    pub side: Side,
}

/// What a tile does with the ball.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Roll {
    Blocked,
    Leaves(Side),
    Arrives,
}

impl Entrance {
    /// Where the ball goes from the starter, unless that faces the edge.
    pub fn first(grid: &Grid) -> Option<Self> {
        let (cell, exit) = grid.starters().next()?;
        Self::beyond(cell, exit, grid.size())
    }

    /// Where a ball goes that leaves `cell` by `exit`, unless that is the edge.
    pub fn beyond(cell: Cell, exit: Side, size: Size) -> Option<Self> {
        Some(Self { cell: cell.neighbour(exit, size)?, side: exit.opposite() })
    }

    /// What happens if the cell holds `tile`.
    pub fn roll(self, tile: Tile) -> Roll {
        match tile {
            Tile::Pipe(pipe) | Tile::Bolted(pipe) => {
                pipe.exit(self.side).map_or(Roll::Blocked, Roll::Leaves)
            }
            Tile::End(side) if side == self.side => Roll::Arrives,
            Tile::End(_) | Tile::Starter(_) | Tile::Free | Tile::Plain => Roll::Blocked,
        }
    }

    /// Where the ball goes next if the cell holds `tile`, if it goes on at all.
    pub fn through(self, tile: Tile, size: Size) -> Option<Self> {
        match self.roll(tile) {
            Roll::Leaves(exit) => Self::beyond(self.cell, exit, size),
            Roll::Blocked | Roll::Arrives => None,
        }
    }
}

impl Grid {
    /// The first starter and the pipes joined to it, in the order in which a ball would pass them.
    /// The end comes last if it is joined too.
    pub fn path(&self) -> Vec<Passage> {
        self.passages().collect()
    }

    /// The walk ends: no pipe has a third side, so it cannot run into a loop from outside.
    pub(super) fn passages(&self) -> impl Iterator<Item = Passage> {
        let start = self.starters().next();
        let first = start.map(|(cell, side)| Passage { cell, entry: None, exit: Some(side) });
        successors(first, |last| {
            let entrance = Entrance::beyond(last.cell, last.exit?, self.size())?;
            let exit = match entrance.roll(self[entrance.cell]) {
                Roll::Blocked => return None,
                Roll::Leaves(side) => Some(side),
                Roll::Arrives => None,
            };
            Some(Passage { cell: entrance.cell, entry: Some(entrance.side), exit })
        })
    }
}
