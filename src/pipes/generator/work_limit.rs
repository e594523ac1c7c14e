//! The limit that keeps a hopeless request from running for ever.

use super::GenerateError;
use crate::pipes::solver::{Budget, Cancel};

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

    /// Pays for a budget of so many `nodes`.
    pub fn spend_on_solver(&mut self, nodes: u32) -> Budget {
        self.spend(nodes as usize);
        Budget::default().with_nodes(nodes.into()).with_cancel(self.cancel.clone())
    }

    pub fn check_cancel(&self) -> Result<(), GenerateError> {
        if self.cancel.is_cancelled() { Err(GenerateError::Cancelled) } else { Ok(()) }
    }
}
