//! A starter or an end that opens on the wrong side: `Vertical` and `Horizontal` each fit two.

use std::fmt;

use crate::app::text::joined;
use crate::pipes::{Board, Cell, Tile, level};

/// A board with its starter, its end or both turned.
pub struct EndpointFix {
    pub board: Board,
    turned: Vec<Cell>,
}

impl EndpointFix {
    /// The likeliest slips first: half turns, and then a quarter turn of one of the two.
    pub fn of(board: &Board) -> impl Iterator<Item = Self> + use<> {
        const QUARTER_TURNS: [[usize; 2]; 7] =
            [[2, 0], [0, 2], [2, 2], [1, 0], [3, 0], [0, 1], [0, 3]];
        let original = *board.grid();
        QUARTER_TURNS.into_iter().filter_map(move |[starter, end]| {
            let (mut grid, mut turned) = (original, Vec::new());
            for (cell, tile) in original.tiles() {
                let turns = match tile {
                    Tile::Starter(_) => starter,
                    Tile::End(_) => end,
                    _ => 0,
                };
                grid.set(cell, (0..turns).fold(tile, |tile, _| tile.turned()));
                turned.extend((turns > 0).then_some(cell));
            }
            Some(Self { board: Board::new(grid).ok()?, turned })
        })
    }

    /// Such as "the Starter opened right".
    pub fn condition(&self) -> String {
        let clause = |&cell: &Cell| {
            let tile = self.board.grid()[cell];
            let name = if matches!(tile, Tile::Starter(_)) { "Starter" } else { "End" };
            Some(format!("the {name} opened {}", tile.opening()?))
        };
        joined(self.turned.iter().filter_map(clause), " and ")
    }
}

impl fmt::Display for EndpointFix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let records = self.turned.iter().filter_map(|&cell| level::record(&self.board, cell));
        write!(
            f,
            "it would be solvable if {}: write {}",
            self.condition(),
            joined(records, " and ")
        )
    }
}
