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

// Where to start reading; `docs/maintainers/solver.md` has the method in full.
//
//   deepening       tries 1, 2, 3... moves on every route, until that is as long as the incumbent
//   incumbent       the best solution so far, and the beams that improve it
//   exact           picks one of the next three for a route
//   dfs             for easy routes, and where memory is scarce
//   bidirectional   for few holes
//   stepwise        for many holes; also the beam
//   routes          which routes could be built, and a lower bound for each
//   instance        what is worked out once for a board
mod bidirectional;
mod deepening;
mod dfs;
mod exact;
mod incumbent;
mod instance;
mod meter;
mod node;
mod routes;
mod stepwise;
mod transposition;
mod verdict;

use deepening::Deepening;
pub(super) use instance::{Instance, Key};
pub(super) use meter::Meter;
use node::Node;
pub(super) use routes::{Route, routes_within};
pub use verdict::{Bounds, Obstacle, Verdict};

use super::{Board, Moves};
pub use crate::budget::{Budget, Cancel, Limit};

/// Searches for a shortest way to solve `board`, within `budget`.
pub fn solve(board: &Board, budget: &Budget) -> Verdict {
    solve_reporting(board, budget, |_| {})
}

/// As [`solve`], and tells `report` each time that the [`Bounds`] on par get closer.
pub fn solve_reporting(board: &Board, budget: &Budget, mut report: impl FnMut(&Bounds)) -> Verdict {
    search(board, &Meter::new(budget), &mut report)
}

/// As [`solve`], as one part of some larger work.
pub(super) fn solve_metered(board: &Board, meter: &Meter) -> Verdict {
    // A search paces itself by its own nodes.
    let budget =
        meter.budget().clone().with_nodes(meter.budget().nodes().saturating_sub(meter.nodes()));
    let own = Meter::new(&budget);
    let verdict = search(board, &own, &mut |_| {});
    meter.add(&own);
    verdict
}

fn search<'a>(board: &Board, meter: &'a Meter<'a>, report: &mut dyn FnMut(&Bounds)) -> Verdict {
    if board.is_solved() {
        return Verdict::Optimal(Vec::new());
    }
    let Some(instance) = Instance::new(board) else {
        return Verdict::Undecided { limit: Limit::TileKinds, best: None, at_least: Moves::new(1) };
    };
    let deepening = Deepening::new(&instance, meter, report);
    if instance.graph.slots().len() <= u64::SLOTS {
        deepening.run::<u64>()
    } else {
        deepening.run::<u128>()
    }
}
