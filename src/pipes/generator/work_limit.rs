//! The limit that keeps a hopeless request from running for ever.

use super::GenerateError;
use crate::pipes::Board;
use crate::pipes::solver::{Budget, Cancel, Verdict, solve_counting};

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

    /// Searches no more than these `nodes`.
    pub fn solve(&mut self, board: &Board, nodes: u64) -> Result<Verdict, GenerateError> {
        /// Setting a search up costs about as much as this many positions.
        const SETUP_COST: usize = 2000;

        let budget = Budget::default().with_nodes(nodes).with_cancel(self.cancel.clone());
        let (verdict, used) = solve_counting(board, &budget);
        self.spend(SETUP_COST.saturating_add(used.try_into().unwrap_or(usize::MAX)));
        self.check_cancel().map(|()| verdict)
    }

    pub fn check_cancel(&self) -> Result<(), GenerateError> {
        if self.cancel.is_cancelled() { Err(GenerateError::Cancelled) } else { Ok(()) }
    }
}
