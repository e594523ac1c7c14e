//! The positions at one distance from where a wave started.

use super::hole_graph::{Arrangement, HoleGraph};
use super::word::Word;
use crate::pipes::solver::Limit;
use crate::pipes::solver::meter::{Meter, Stock};

/// Positions, grouped by the arrangement of their holes.
pub struct Layer<'a, W> {
    positions: Stock<'a, W>,
    /// Where each arrangement's group begins and ends.
    spans: Stock<'a, (u32, u32)>,
}

impl<'a, W: Word> Layer<'a, W> {
    /// An empty layer, with room for a little more than the positions that it is `likely` to get.
    pub fn new(graph: &HoleGraph, likely: usize, meter: &'a Meter<'a>) -> Result<Self, Limit> {
        meter.count(graph.len() / 4)?;
        let mut positions = Stock::new(meter);
        positions.reserve(likely + likely / 8)?;
        Ok(Self { positions, spans: Stock::filled(meter, (0, 0), graph.len())? })
    }

    pub fn add(&mut self, arrangement: Arrangement, group: &[W]) -> Result<(), Limit> {
        let offset = |len| u32::try_from(len).map_err(|_| Limit::Memory);
        self.spans[arrangement] = (offset(self.len())?, offset(self.len() + group.len())?);
        self.positions.extend(group)
    }

    pub fn group(&self, arrangement: Arrangement) -> &[W] {
        let (start, end) = self.spans[arrangement];
        &self.positions[start as usize..end as usize]
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }
}
