//! The limit that keeps a hopeless request from running for ever.

use super::GenerateError;
use crate::pipes::solver::{Budget, Cancel, pinned};
use crate::pipes::{Board, Slide};

/// What a limited search says of a board.
pub(super) enum Decision {
    Shortest(Vec<Slide>),
    Unsolvable,
    Open,
}

/// What is left of the work that one call may do, counted in positions. Work is never measured by
/// the clock, which would make the level depend on the machine.
pub(super) struct WorkLimit<'a> {
    positions: usize,
    cancel: &'a Cancel,
}

impl<'a> WorkLimit<'a> {
    /// Two or three seconds' worth.
    pub const fn new(cancel: &'a Cancel) -> Self {
        Self { positions: 40_000_000, cancel }
    }

    pub const fn spend(&mut self, positions: usize) {
        self.positions = self.positions.saturating_sub(positions);
    }

    pub const fn is_spent(&self) -> bool {
        self.positions == 0
    }

    pub const fn left(&self) -> usize {
        self.positions
    }

    /// Tries node `budgets` in turn, until one decides `board`. The solver does not say what it used,
    /// so starting small is what keeps an easy position cheap.
    pub fn decide(&mut self, board: &Board, budgets: &[u32]) -> Result<Decision, GenerateError> {
        for &nodes in budgets {
            self.spend(nodes as usize);
            let budget =
                Budget::default().with_nodes(nodes.into()).with_cancel(self.cancel.clone());
            let result = pinned::decide(board, &budget);
            self.check_cancel()?;
            if let Ok(solution) = result {
                return Ok(solution.map_or(Decision::Unsolvable, Decision::Shortest));
            }
        }
        Ok(Decision::Open)
    }

    pub fn check_cancel(&self) -> Result<(), GenerateError> {
        if self.cancel.is_cancelled() { Err(GenerateError::Cancelled) } else { Ok(()) }
    }
}
