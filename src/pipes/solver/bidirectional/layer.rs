//! Positions in groups, by their potential.

use std::ops::Range;

use super::potential::Height;
use crate::budget::Limit;
use crate::pipes::solver::meter::{Meter, MeteredVec};

/// Its groups are added from the highest down.
pub struct Layer<'a, W> {
    nodes: MeteredVec<'a, W>,
    highest: Height,
    /// Where each group ends.
    ends: Vec<usize>,
}

impl<'a, W: Copy> Layer<'a, W> {
    pub const fn new(meter: &'a Meter<'a>) -> Self {
        Self { nodes: MeteredVec::new(meter), highest: 0, ends: Vec::new() }
    }

    /// Adds what `fill` appends as the group at `potential`, which is the next one down.
    pub fn add(
        &mut self,
        potential: Height,
        fill: impl FnOnce(&mut MeteredVec<'a, W>) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        if self.nodes.is_empty() {
            self.highest = potential;
            self.ends.clear();
        }
        fill(&mut self.nodes)?;
        self.ends.push(self.nodes.len());
        Ok(())
    }

    pub fn group(&self, potential: Height) -> &[W] {
        let span = |index: usize| {
            let start = index.checked_sub(1).map_or(Some(&0), |above| self.ends.get(above))?;
            self.nodes.get(*start..*self.ends.get(index)?)
        };
        usize::try_from(self.highest - potential).ok().and_then(span).unwrap_or_default()
    }

    /// From its lowest group that is not empty to its highest.
    pub fn potentials(&self) -> Range<Height> {
        let groups =
            self.ends.partition_point(|&end| end < self.len()) + usize::from(self.len() > 0);
        self.highest + 1 - groups.cast_signed()..self.highest + 1
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Makes room for about so many `nodes`, and for the groups that they are likely to be in.
    pub fn reserve(&mut self, nodes: usize) -> Result<(), Limit> {
        self.ends.reserve(32);
        self.nodes.reserve(nodes + 64)
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.ends.clear();
    }

    /// Gives back the room that it has not used.
    pub fn shrink(&mut self) {
        self.nodes.shrink();
    }
}
