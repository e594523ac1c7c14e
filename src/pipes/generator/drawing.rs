//! Random finished drawings: a route among plain tiles, decoys and free cells.

use std::ops::RangeInclusive;

use super::{StableRng, twists};
use crate::pipes::packed::SlotGraph;
use crate::pipes::{Board, Cell, Grid, Moves, Pipe, Side, Size, Tile, Twist};
use crate::rating::Rating;

/// How many of each thing a drawing may have.
pub(super) struct TileCounts {
    /// The pipes of the route, bolted or not.
    pipes: RangeInclusive<usize>,
    /// How many of those are bolted.
    bolts: RangeInclusive<usize>,
    /// Pipes off the route.
    decoys: RangeInclusive<usize>,
    free: RangeInclusive<usize>,
}

impl TileCounts {
    /// Higher pars get fewer free cells: tiles are then in each other's way, which makes solutions
    /// longer and searches narrower.
    pub fn for_par(size: Size, par: Moves) -> Self {
        let (pipes, bolts, decoys, free) = match (size.get(), par.get()) {
            (3, ..=8) => (3..=5, 0..=1, 0..=1, 1..=3),
            (3, _) => (2..=5, 0..=1, 0..=2, 1..=2),
            (4, ..=6) => (5..=9, 0..=2, 0..=2, 2..=4),
            (4, ..=12) => (6..=10, 0..=3, 0..=1, 2..=3),
            (4, ..=17) => (6..=10, 1..=3, 0..=1, 2..=2),
            (4, ..=35) => (6..=10, 1..=3, 0..=1, 1..=2),
            (4, _) => (4..=8, 1..=3, 0..=1, 1..=2),
            (5, ..=25) => (8..=14, 1..=4, 0..=2, 3..=6),
            (5, _) => (8..=14, 3..=6, 0..=1, 1..=2),
            (_, ..=25) => (11..=19, 3..=6, 0..=3, 5..=9),
            _ => (12..=20, 6..=10, 0..=1, 1..=3),
        };
        Self { pipes, bolts, decoys, free }
    }

    /// Few free cells and many bolts leave few ways to go, so that a hard level can be short.
    pub fn for_rating(size: Size, rating: Rating) -> Self {
        let (pipes, bolts, decoys, free) = match (size.get(), rating.get()) {
            (3, ..1400) => (3..=5, 0..=1, 0..=1, 1..=3),
            (3, _) => (3..=5, 0..=0, 0..=2, 1..=2),
            (4, ..1000) => (5..=9, 0..=2, 0..=2, 2..=4),
            (4, ..1700) => (6..=10, 1..=3, 0..=2, 2..=3),
            (4, ..2450) => (6..=10, 1..=3, 0..=2, 1..=2),
            (4, _) => (9..=11, 2..=3, 0..=1, 2..=2),
            (5, ..1400) => (8..=14, 2..=5, 0..=2, 3..=5),
            (5, ..2200) => (9..=15, 3..=6, 0..=2, 2..=3),
            (5, _) => (10..=16, 5..=8, 0..=2, 2..=2),
            (_, ..1400) => (11..=19, 4..=8, 0..=3, 4..=7),
            (_, ..2200) => (13..=21, 6..=10, 0..=3, 2..=4),
            _ => (15..=23, 9..=14, 0..=2, 2..=2),
        };
        Self { pipes, bolts, decoys, free }
    }
}

/// A solved board, or `None` if this try went nowhere.
pub(super) fn draw(
    size: Size,
    counts: TileCounts,
    wanted: &[Twist],
    rng: &mut StableRng,
) -> Option<Board> {
    let pipes = rng.count(counts.pipes);
    let mut grid = if wanted.is_empty() {
        route(size, pipes, rng)?
    } else {
        twists::route(size, pipes, wanted, rng)?
    };

    let mut pipes: Vec<_> =
        grid.tiles().filter_map(|(cell, tile)| Some((cell, tile.pipe()?))).collect();
    rng.shuffle(&mut pipes);
    for (cell, pipe) in pipes.into_iter().take(rng.count(counts.bolts)) {
        grid.set(cell, Tile::Bolted(pipe));
    }

    twists::add(&mut grid, wanted, rng)?;

    let mut spare: Vec<_> = size.cells().filter(|&cell| grid[cell] == Tile::Plain).collect();
    rng.shuffle(&mut spare);
    for _ in 0..rng.count(counts.free) {
        grid.set(spare.pop()?, Tile::Free);
    }
    for cell in spare.into_iter().take(rng.count(counts.decoys)) {
        // Seeded levels depend on this list, so a new pipe must stay out of it.
        let pipe = rng.pick(&Pipe::ALL)?;
        grid.set(cell, if rng.one_in(5) { Tile::Bolted(pipe) } else { Tile::Pipe(pipe) });
    }
    Board::new(grid).ok().filter(is_open)
}

/// Whether the tiles all slide in one component, give or take a corner that is cut off. Otherwise
/// the puzzle is confined to a pocket of the board.
fn is_open(board: &Board) -> bool {
    const MOST_CUT_OFF: usize = 1;

    let graph = SlotGraph::of(board.grid());
    graph.holes(board.grid()).iter().all(|hole| {
        graph.component(hole, graph.slots()).len() + MOST_CUT_OFF >= graph.slots().len()
    })
}

/// A random walk from a starter through so many `pipes` to an end, on plain tiles; `None` if it
/// walks into a dead end.
fn route(size: Size, pipes: usize, rng: &mut StableRng) -> Option<Grid> {
    let mut grid = Grid::from_fn(size, |_| Tile::Plain);
    let start = rng.pick(&size.cells().collect::<Vec<_>>())?;
    let (mut heading, mut cell) = step(&grid, start, rng)?;
    grid.set(start, Tile::Starter(heading));
    for _ in 0..pipes {
        let (exit, next) = step(&grid, cell, rng)?;
        grid.set(cell, Tile::Pipe(Pipe::joining(heading.opposite(), exit)?));
        (heading, cell) = (exit, next);
    }
    grid.set(cell, Tile::End(heading.opposite()));
    Some(grid)
}

/// A way from `cell` to a neighbour that the route has not passed.
fn step(grid: &Grid, cell: Cell, rng: &mut StableRng) -> Option<(Side, Cell)> {
    let ways: Vec<_> = Side::ALL
        .into_iter()
        .filter_map(|side| Some((side, cell.neighbour(side, grid.size())?)))
        .filter(|&(_, next)| grid[next] == Tile::Plain)
        .collect();
    rng.pick(&ways)
}
