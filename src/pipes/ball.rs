//! How the ball rolls. The game, the solver and the generator all follow [`Entrance::roll`].

use std::iter::successors;

use super::{Cell, Grid, Side, Size, Tile, Twist};

/// The ball's way through one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// The cell.
    pub cell: Cell,
    /// The side that the ball comes in on; `None` at the starter, and at the portal that it comes out of.
    pub entry: Option<Side>,
    /// The side that it leaves on; `None` at the end, and at the portal that it goes into.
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
    Jumps,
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
            Tile::Pipe(pipe)
            | Tile::Bolted(pipe)
            | Tile::Gem(pipe)
            | Tile::BoltedGem(pipe)
            | Tile::Cog(pipe) => pipe.exit(self.side).map_or(Roll::Blocked, Roll::Leaves),
            Tile::Crossing | Tile::BoltedCrossing => Roll::Leaves(self.side.opposite()),
            Tile::Portal(side) if side == self.side => Roll::Jumps,
            Tile::End(side) if side == self.side => Roll::Arrives,
            Tile::Portal(_)
            | Tile::End(_)
            | Tile::Starter(_)
            | Tile::Free
            | Tile::Plain
            | Tile::Wall => Roll::Blocked,
        }
    }

    /// Where the ball goes next if the cell holds `tile`, if it goes on at all. Only the size and
    /// the portals of `grid` matter.
    pub fn through(self, tile: Tile, grid: &Grid) -> Option<Self> {
        let (cell, exit) = match self.roll(tile) {
            Roll::Leaves(exit) => (self.cell, exit),
            Roll::Jumps => grid.other_portal(self.cell)?,
            Roll::Blocked | Roll::Arrives => return None,
        };
        Self::beyond(cell, exit, grid.size())
    }
}

impl Grid {
    /// The first starter and the pipes joined to it, in the order in which a ball would pass them.
    /// The end comes last if it is joined too. A crossing may come twice.
    pub fn path(&self) -> Vec<Passage> {
        self.passages().collect()
    }

    /// How many gems are off the path, if that reaches the end.
    pub fn missed_gems(&self) -> Option<usize> {
        let is_gem = |tile: &Tile| tile.twist() == Some(Twist::Gem);
        let tiles = self.passages().map(|passage| self[passage.cell]);
        let (last, passed) = tiles
            .fold((Tile::Free, 0), |(_, gems), tile| (tile, gems + usize::from(is_gem(&tile))));
        let gems = || self.tiles().filter(|(_, tile)| is_gem(tile)).count();
        matches!(last, Tile::End(_)).then(|| gems() - passed)
    }

    /// `None` unless there are exactly two.
    fn other_portal(&self, cell: Cell) -> Option<(Cell, Side)> {
        let mut others = self.portals().filter(|&(other, _)| other != cell);
        others.next().filter(|_| others.next().is_none())
    }

    /// The walk ends: every step can be traced back in only one way, so it cannot run into a loop
    /// from outside.
    pub(super) fn passages(&self) -> impl Iterator<Item = Passage> {
        let start = self.starters().next();
        let first = start.map(|(cell, side)| Passage { cell, entry: None, exit: Some(side) });
        successors(first, |last| {
            if matches!((self[last.cell], last.exit), (Tile::Portal(_), None)) {
                let (cell, side) = self.other_portal(last.cell)?;
                return Some(Passage { cell, entry: None, exit: Some(side) });
            }
            let entrance = Entrance::beyond(last.cell, last.exit?, self.size())?;
            let exit = match entrance.roll(self[entrance.cell]) {
                Roll::Blocked => return None,
                Roll::Leaves(side) => Some(side),
                Roll::Jumps | Roll::Arrives => None,
            };
            Some(Passage { cell: entrance.cell, entry: Some(entrance.side), exit })
        })
    }
}
