//! The limit that keeps a hopeless request from running for ever.

use super::GenerateError;
use crate::pipes::solver::{Budget, Cancel, Meter};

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

    /// Runs a `search` of no more than these `nodes`.
    pub fn search<T>(
        &mut self,
        nodes: u64,
        search: impl FnOnce(&Meter) -> T,
    ) -> Result<T, GenerateError> {
        /// Setting a search up costs about as much as this many positions.
        const SETUP_COST: usize = 2000;

        let budget = Budget::default().with_nodes(nodes).with_cancel(self.cancel.clone());
        let meter = Meter::new(&budget);
        let result = search(&meter);
        self.spend(SETUP_COST.saturating_add(meter.nodes().try_into().unwrap_or(usize::MAX)));
        self.check_cancel().map(|()| result)
    }

    pub fn check_cancel(&self) -> Result<(), GenerateError> {
        if self.cancel.is_cancelled() { Err(GenerateError::Cancelled) } else { Ok(()) }
    }
}
