//! A player who only hauls, written from the public rules alone. It knows no twists.

use std::collections::{HashMap, HashSet};

use popnroll::pipes::{Board, Cell, Moves, Pipe, Side, Tile};

type Route = Vec<(Cell, Pipe)>;

/// Whether `par` moves solve `start` without ever taking the pipes further from the nearest route.
pub fn makes_par(start: &Board, par: Moves) -> bool {
    let hauler = Hauler::new(start);
    let mut layer = HashMap::from([(*start, hauler.naive_distance(start))]);
    for left in (0..par.get()).rev() {
        for (board, before) in std::mem::take(&mut layer) {
            for slide in board.slides() {
                let mut next = board;
                next.slide(slide).unwrap();
                let is_plain = board.grid()[slide.from()] == Tile::Plain;
                let distance = if is_plain { before } else { hauler.naive_distance(&next) };
                layer.extend((distance <= before.min(left)).then_some((next, distance)));
            }
        }
    }
    layer.keys().any(Board::is_solved)
}

struct Hauler {
    routes: Vec<Route>,
    /// Between cells, round the tiles that never move.
    steps: HashMap<(Cell, Cell), u32>,
}

impl Hauler {
    fn new(board: &Board) -> Self {
        let (grid, mut steps, mut routes) = (board.grid(), HashMap::new(), Vec::new());
        let is_open = |cell: &Cell| grid[*cell] == Tile::Free || grid[*cell].is_movable();
        for from in board.size().cells().filter(is_open) {
            let mut ring = HashSet::from([from]);
            for count in 0..board.size().area().try_into().unwrap() {
                ring.retain(|&to| *steps.entry((from, to)).or_insert(count) == count);
                let around = |cell: &Cell| Side::ALL.map(|side| cell.neighbour(side, board.size()));
                ring = ring.iter().flat_map(around).flatten().filter(is_open).collect();
            }
        }
        let starter = board.path()[0];
        lay(board, starter.cell, starter.exit.unwrap(), &mut Vec::new(), &mut routes);
        Self { routes, steps }
    }

    fn naive_distance(&self, board: &Board) -> u32 {
        self.routes.iter().filter_map(|route| self.fetch(board, route, &[])).min().unwrap()
    }

    /// The fewest steps that bring the rest of a `route` its pipes, when some are `taken`.
    fn fetch(&self, board: &Board, route: &[(Cell, Pipe)], taken: &[Cell]) -> Option<u32> {
        let Some((&(home, pipe), rest)) = route.split_first() else { return Some(0) };
        let fits =
            board.grid().tiles().filter(|it| it.1 == Tile::Pipe(pipe) && !taken.contains(&it.0));
        let by = |(cell, _)| {
            Some(
                self.steps.get(&(cell, home))?
                    + self.fetch(board, rest, &[taken, &[cell]].concat())?,
            )
        };
        fits.filter_map(by).min()
    }
}

/// Finds every way on for a ball that leaves `cell` by `exit`.
fn lay(board: &Board, cell: Cell, exit: Side, laid: &mut Route, routes: &mut Vec<Route>) {
    let (Some(cell), entry) = (cell.neighbour(exit, board.size()), exit.opposite()) else { return };
    match board.grid()[cell] {
        Tile::End(side) if side == entry => routes.push(laid.clone()),
        Tile::Bolted(pipe) => {
            pipe.exit(entry).into_iter().for_each(|it| lay(board, cell, it, laid, routes));
        }
        Tile::Free | Tile::Plain | Tile::Pipe(_) if laid.iter().all(|it| it.0 != cell) => {
            for (exit, pipe) in
                Side::ALL.into_iter().filter_map(|it| Some((it, Pipe::joining(entry, it)?)))
            {
                let supply = board.grid().tiles().filter(|it| it.1 == Tile::Pipe(pipe)).count();
                if laid.iter().filter(|it| it.1 == pipe).count() < supply {
                    laid.push((cell, pipe));
                    lay(board, cell, exit, laid, routes);
                    laid.pop();
                }
            }
        }
        _ => {}
    }
}
