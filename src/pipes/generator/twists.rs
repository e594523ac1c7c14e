//! Puts twists into a drawing, and checks that they matter to a level.

use super::{GenerateError, Level, StableRng, WorkLimit};
use crate::pipes::solver::Meter;
use crate::pipes::{Cell, Grid, Pipe, Side, Size, Tile, Twist, rating};

/// A random walk on plain tiles that crosses itself and jumps, if those twists are `wanted`.
pub(super) fn route(
    size: Size,
    pipes: usize,
    wanted: &[Twist],
    rng: &mut StableRng,
) -> Option<Grid> {
    let (crosses, jumps) = (wanted.contains(&Twist::Crossing), wanted.contains(&Twist::Portal));
    // Walls and portals take room from the route.
    let taken = usize::from(jumps) * 2 + usize::from(wanted.contains(&Twist::Wall));
    let pipes = pipes.saturating_sub(taken).max(2);
    let jump_after = jumps.then(|| rng.count(0..=pipes));
    let mut walk = Walk { grid: Grid::from_fn(size, |_| Tile::Plain), crosses, rng };
    let mut next = walk.set_out(Tile::Starter)?;
    for laid in 0..=pipes {
        if jump_after == Some(laid) {
            walk.grid.set(next.1, Tile::Portal(next.0.opposite()));
            next = walk.set_out(Tile::Portal)?;
        }
        let (entry, cell) = (next.0.opposite(), next.1);
        if laid == pipes {
            walk.grid.set(cell, Tile::End(entry));
        } else {
            next = walk.leave(cell, |exit| Pipe::joining(entry, exit).map(Tile::Pipe))?;
        }
    }
    Some(walk.grid).filter(|grid| !crosses || grid.twists().any(|twist| twist == Twist::Crossing))
}

struct Walk<'a> {
    grid: Grid,
    crosses: bool,
    rng: &'a mut StableRng,
}

impl Walk<'_> {
    /// From any cell that is still plain.
    fn set_out(&mut self, tile: fn(Side) -> Tile) -> Option<(Side, Cell)> {
        let cell = self.rng.pick(&cells_with(&self.grid, |tile| tile == Tile::Plain))?;
        self.leave(cell, |side| Some(tile(side)))
    }

    /// Lays the `tile` for some exit in `cell`. Gives that exit, and the plain cell that it leads to.
    fn leave(&mut self, cell: Cell, tile: impl Fn(Side) -> Option<Tile>) -> Option<(Side, Cell)> {
        let (grid, size) = (self.grid, self.grid.size());
        let way = |side: Side| {
            let (laid, next) = (tile(side)?, cell.neighbour(side, size)?);
            let across = Pipe::joining(side.clockwise(), side.clockwise().opposite())?;
            let crossed = (self.crosses && grid[next] == Tile::Pipe(across)).then_some(next);
            let next = crossed.map_or(Some(next), |_| next.neighbour(side, size))?;
            (grid[next] == Tile::Plain).then_some((laid, side, crossed, next))
        };
        let mut ways: Vec<_> = Side::ALL.into_iter().filter_map(way).collect();
        // The chance to cross is rare, so it is never let go.
        if ways.iter().any(|way| way.2.is_some()) {
            ways.retain(|way| way.2.is_some());
        }
        let (laid, side, crossed, next) = self.rng.pick(&ways)?;
        self.grid.set(cell, laid);
        if let Some(cell) = crossed {
            self.grid.set(cell, Tile::Crossing);
        }
        Some((side, next))
    }
}

/// Turns some of a route's pipes into gems and cogs, and some plain tiles into walls.
pub(super) fn add(grid: &mut Grid, wanted: &[Twist], rng: &mut StableRng) -> Option<()> {
    let most = usize::from(grid.size().get()) - 2;
    for twist in wanted {
        let (count, change): (_, fn(Tile) -> Option<Tile>) = match twist {
            Twist::Wall => (most..=2 * most, |tile| (tile == Tile::Plain).then_some(Tile::Wall)),
            Twist::Gem => (1..=most.max(2), |tile| match tile {
                Tile::Pipe(pipe) => Some(Tile::Gem(pipe)),
                Tile::Bolted(pipe) => Some(Tile::BoltedGem(pipe)),
                _ => None,
            }),
            Twist::Cog => {
                (1..=2, |tile| if let Tile::Pipe(it) = tile { Some(Tile::Cog(it)) } else { None })
            }
            Twist::Crossing | Twist::Portal => continue,
        };
        for _ in 0..rng.count(count) {
            let cell = rng.pick(&cells_with(grid, |tile| change(tile).is_some()))?;
            grid.set(cell, change(grid[cell])?);
        }
    }
    Some(())
}

fn cells_with(grid: &Grid, fits: impl Fn(Tile) -> bool) -> Vec<Cell> {
    grid.tiles().filter(|&(_, tile)| fits(tile)).map(|(cell, _)| cell).collect()
}

/// Whether taking out any one of its twists is proven to change its par.
pub(super) fn all_matter(level: &Level, work: &mut WorkLimit) -> Result<bool, GenerateError> {
    for twist in level.board.grid().twists() {
        let matters = |meter: &Meter| rating::matters(twist, &level.board, level.par, meter);
        if work.search(128_000, matters)? != Some(true) {
            return Ok(false);
        }
    }
    Ok(true)
}
