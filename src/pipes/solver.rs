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
//   deepening       tries 1, 2, 3... moves, and shares out the budget among the next three
//   dfs             the exact search for open boards
//   bidirectional   the exact search for crowded ones
//   beam            a solution to hand out if the budget ends first
//   routes          which routes could be built, and a lower bound for each
//   instance        what is worked out once for a board
mod beam;
mod bidirectional;
mod deepening;
mod dfs;
mod instance;
mod meter;
mod routes;
mod transposition;
mod verdict;

use bidirectional::Node;
use deepening::Deepening;
use instance::Instance;
use meter::Meter;
pub use verdict::{Obstacle, Verdict};

use super::Board;
pub use crate::budget::{Budget, Cancel, Limit};

/// Searches for a shortest way to solve `board`, within `budget`.
pub fn solve(board: &Board, budget: &Budget) -> Verdict {
    if board.is_solved() {
        return Verdict::Optimal(Vec::new());
    }
    let Some(instance) = Instance::new(board) else {
        return Verdict::Undecided { limit: Limit::TileKinds, best: None };
    };
    let meter = Meter::new(budget);
    if instance.graph.slots().len() <= u64::SLOTS {
        Deepening::<u64>::new(&instance, &meter).run()
    } else {
        Deepening::<u128>::new(&instance, &meter).run()
    }
}
