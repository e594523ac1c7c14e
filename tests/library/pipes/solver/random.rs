//! Seeded random boards.

use popnroll::pipes::{Board, Cell, Grid, Pipe, Side, Size, Tile};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// How to draw a board: a random route, among plain tiles and decoy pipes.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub size: u8,
    /// The most free cells. There is at least one, if the route leaves room.
    pub holes: usize,
    /// The chance that a cell off the route has a pipe.
    pub decoys: f64,
    /// The chance that a pipe is bolted.
    pub bolts: f64,
    pub shuffle: Shuffle,
}

#[derive(Clone, Copy)]
pub enum Shuffle {
    /// Lifts the tiles and deals them out again, which may make the board unsolvable.
    Outright,
    /// Makes this many random slides.
    Slides(usize),
}

impl Recipe {
    pub fn boards(self, seed: u64) -> impl Iterator<Item = Board> {
        let mut rng = Pcg64::seed_from_u64(seed);
        std::iter::repeat_with(move || self.draw(&mut rng)).flatten()
    }

    fn draw(self, rng: &mut Pcg64) -> Option<Board> {
        let size = Size::new(self.size).expect("a valid size");
        let mut grid = Grid::from_fn(size, |_| Tile::Plain);
        self.lay_route(&mut grid, rng)?;
        let mut spare = cells_where(&grid, |tile| tile == Tile::Plain);
        spare.shuffle(rng);
        let holes = rng.random_range(1..=self.holes);
        for (count, cell) in spare.into_iter().enumerate() {
            if count < holes {
                grid.set(cell, Tile::Free);
            } else if rng.random_bool(self.decoys) {
                let mut sides = Side::ALL;
                sides.shuffle(rng);
                grid.set(cell, self.pipe(sides[0], sides[1], rng)?);
            }
        }
        self.shuffle.apply(grid, rng)
    }

    /// A random walk, or `None` if it gets stuck.
    fn lay_route(self, grid: &mut Grid, rng: &mut Pcg64) -> Option<()> {
        let mut cell = *cells_where(grid, |_| true).choose(rng)?;
        let mut entry = None;
        for _ in 0..rng.random_range(self.size..=self.size * 5 / 2) {
            let onward = |side| Some((side, cell.neighbour(side, grid.size())?));
            let ways = Side::ALL.into_iter().filter_map(onward);
            let ways: Vec<_> = ways.filter(|&(_, next)| grid[next] == Tile::Plain).collect();
            let &(exit, next) = ways.choose(rng)?;
            let tile = entry.map_or(Some(Tile::Starter(exit)), |it| self.pipe(it, exit, rng));
            grid.set(cell, tile?);
            (cell, entry) = (next, Some(exit.opposite()));
        }
        grid.set(cell, Tile::End(entry?));
        Some(())
    }

    fn pipe(self, one: Side, other: Side, rng: &mut Pcg64) -> Option<Tile> {
        let pipe = Pipe::joining(one, other)?;
        Some(if rng.random_bool(self.bolts) { Tile::Bolted(pipe) } else { Tile::Pipe(pipe) })
    }
}

impl Shuffle {
    fn apply(self, mut grid: Grid, rng: &mut Pcg64) -> Option<Board> {
        match self {
            Self::Outright => {
                let cells = cells_where(&grid, |tile| tile == Tile::Free || tile.is_movable());
                let mut tiles: Vec<_> = cells.iter().map(|&cell| grid[cell]).collect();
                tiles.shuffle(rng);
                for (cell, tile) in cells.into_iter().zip(tiles) {
                    grid.set(cell, tile);
                }
                Board::new(grid).ok()
            }
            Self::Slides(count) => {
                let mut board = Board::new(grid).ok()?;
                for _ in 0..count {
                    let slide = *board.slides().collect::<Vec<_>>().choose(rng)?;
                    board.slide(slide).ok()?;
                }
                Some(board)
            }
        }
    }
}

fn cells_where(grid: &Grid, wanted: impl Fn(Tile) -> bool) -> Vec<Cell> {
    grid.tiles().filter(|&(_, tile)| wanted(tile)).map(|(cell, _)| cell).collect()
}
