//! Finds a shortest solution, or proves that there is none.
//!
//! ```
//! use popnroll::pipes::solver::{Budget, Verdict, solve};
//!
//! let board = "Sxxx/vxxx/vhxx/l.HE:dl".parse()?;
//! let Verdict::Optimal(slides) = solve(&board, &Budget::default()) else { unreachable!() };
//! assert_eq!(slides[0].from().to_string(), "[3,2]");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Where to start reading; `docs/solver.md` has the method in full.
//
//   search                        tries 1, 2, 3... moves, and shares out the budget
//   leads, routes, chart, reach   which routes could be built at all
//   probe, matching, agenda       the exact search for open boards
//   meet                          the exact search for crowded ones
//   scout, beam, judge            a solution to hand out if the budget ends first
mod agenda;
mod beam;
mod budget;
mod chart;
mod floor;
mod goal;
mod judge;
mod lanes;
mod leads;
mod matching;
mod meet;
mod meter;
mod position;
mod probe;
mod puzzle;
mod reach;
mod routes;
mod scout;
mod search;
mod slots;
mod table;
mod verdict;

pub use budget::{Budget, Cancel};
use meet::Word;
use meter::Meter;
use puzzle::Puzzle;
use search::Search;
pub use verdict::{Limit, Obstacle, Verdict};

use super::Board;

/// Searches for a shortest way to solve `board`, within `budget`.
pub fn solve(board: &Board, budget: &Budget) -> Verdict {
    if board.is_solved() {
        return Verdict::Optimal(Vec::new());
    }
    let (puzzle, meter) = (Puzzle::new(board), Meter::new(budget));
    if puzzle.floor.slots().len() <= u64::SLOTS {
        Search::<u64>::new(&puzzle, &meter).run()
    } else {
        Search::<u128>::new(&puzzle, &meter).run()
    }
}
