//! A plain breadth-first search over packed states: the tests' oracle and the benchmark's baseline.
//! It shares no code with the solver.

use std::hash::Hash;
use std::ops::{BitAnd, BitXor, Shl, Shr};

use popnroll::pipes::{Board, Cell, Moves, Side, Tile};
use rustc_hash::FxHashSet;

/// What is known about a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Par(Moves),
    Unsolvable,
    Unknown,
}

/// Searches until it has the answer, or has seen `most_states`.
pub fn search(board: &Board, most_states: usize) -> Answer {
    let rules = Rules::of(board);
    if board.size().area() <= 16 {
        rules.search::<u64>(most_states)
    } else {
        rules.search::<u128>(most_states)
    }
}

/// Three bits for each cell, in reading order.
trait State:
    Copy
    + Eq
    + Hash
    + From<u8>
    + Into<u128>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
    + BitAnd<Output = Self>
    + BitXor<Output = Self>
{
    fn code(self, cell: usize) -> u8 {
        (self >> (3 * cell) & 7.into()).into().to_le_bytes()[0]
    }
}

impl State for u64 {}
impl State for u128 {}

const FREE: u8 = 0;
/// A plain tile, the starter or the end. The codes above are pipes.
const NO_PIPE: u8 = 1;

/// The board's rules as tables. Cells are numbered in reading order.
struct Rules {
    codes: Vec<u8>,
    /// For each cell, the neighbours that can ever hold a movable tile.
    feeders: Vec<Vec<usize>>,
    neighbours: Vec<[Option<usize>; 4]>,
    /// For each code and heading, the heading with which the ball goes on.
    turns: [[Option<Side>; 4]; 8],
    /// Where the ball starts and ends, and its heading there.
    starter: (usize, Side),
    end: (usize, Side),
}

impl Rules {
    fn of(board: &Board) -> Self {
        let (cells, tiles): (Vec<Cell>, Vec<Tile>) = board.grid().tiles().unzip();
        let neighbour = |cell: Cell, side| {
            let next = cell.neighbour(side, board.size())?;
            cells.iter().position(|&cell| cell == next)
        };
        let neighbours: Vec<_> =
            cells.iter().map(|&cell| Side::ALL.map(|side| neighbour(cell, side))).collect();
        let is_open = |&cell: &usize| tiles[cell] == Tile::Free || tiles[cell].is_movable();
        let feeders = neighbours.iter().map(|it| it.iter().flatten().copied().filter(is_open));
        let mut rules = Self {
            codes: Vec::new(),
            feeders: feeders.map(Iterator::collect).collect(),
            neighbours,
            turns: [[None; 4]; 8],
            starter: (0, Side::Up),
            end: (0, Side::Up),
        };
        for (cell, &tile) in tiles.iter().enumerate() {
            let pipeless = if tile == Tile::Free { FREE } else { NO_PIPE };
            let code = tile.pipe().map_or(pipeless, |pipe| NO_PIPE + 1 + pipe as u8);
            rules.codes.push(code);
            rules.turns[usize::from(code)] = Side::ALL.map(|it| tile.pipe()?.exit(it.opposite()));
            match tile {
                Tile::Starter(side) => rules.starter = (cell, side),
                Tile::End(side) => rules.end = (cell, side.opposite()),
                _ => {}
            }
        }
        rules
    }

    fn search<S: State>(&self, most_states: usize) -> Answer {
        let pack = |state: S, &code: &u8| state << 3 ^ code.into();
        let start = self.codes.iter().rev().fold(0.into(), pack);
        if self.is_solved(start) {
            return Answer::Par(Moves::new(0));
        }
        let mut seen = FxHashSet::from_iter([start]);
        let mut layer = vec![start];
        let mut moves = 0;
        while !layer.is_empty() {
            moves += 1;
            for state in std::mem::take(&mut layer) {
                for hole in (0..self.codes.len()).filter(|&cell| state.code(cell) == FREE) {
                    for &from in self.feeders[hole].iter().filter(|&&it| state.code(it) != FREE) {
                        let tile = S::from(state.code(from));
                        let next = state ^ tile << (3 * from) ^ tile << (3 * hole);
                        if seen.insert(next) {
                            if self.is_solved(next) {
                                return Answer::Par(Moves::new(moves));
                            }
                            layer.push(next);
                        }
                    }
                }
                if seen.len() > most_states {
                    return Answer::Unknown;
                }
            }
        }
        Answer::Unsolvable
    }

    fn is_solved(&self, state: impl State) -> bool {
        let (mut cell, mut heading) = self.starter;
        while let Some(next) = self.neighbours[cell][heading as usize] {
            match self.turns[usize::from(state.code(next))][heading as usize] {
                Some(turn) => (cell, heading) = (next, turn),
                None => return (next, heading) == self.end,
            }
        }
        false
    }
}
