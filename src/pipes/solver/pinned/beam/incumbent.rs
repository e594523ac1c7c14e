//! Keeps a solution in hand, which spares the proof its last round.

use super::search::Beam;
use crate::budget::Limit;
use crate::pipes::packed::Edge;
use crate::pipes::solver::instance::Instance;
use crate::pipes::solver::meter::Meter;
use crate::pipes::solver::routes::CandidateRoutes;

const NARROWEST: usize = 16;
const WIDEST: usize = 1 << 14;
/// A beam that has not arrived after this many moves, and one more for each node, is lost.
const PATIENCE: usize = 250;

/// The best solution so far, which ever wider [`Beam`]s improve for a share of the budget.
pub struct Incumbent<'a> {
    instance: &'a Instance,
    meter: &'a Meter<'a>,
    pub best: Option<Vec<Edge>>,
    /// Of the next sweep; `None` when there will be no more.
    width: Option<usize>,
    spent: u64,
}

impl<'a> Incumbent<'a> {
    pub const fn new(instance: &'a Instance, meter: &'a Meter<'a>) -> Self {
        Self { instance, meter, best: None, width: Some(NARROWEST), spent: 0 }
    }

    /// Searches until it has had its share, which is larger while there is no solution at all.
    pub fn take_turn(&mut self, candidates: &CandidateRoutes) -> Result<(), Limit> {
        let head_start = self.meter.budget().nodes() / 2;
        while let Some(width) = self.width
            && let one_in = if self.best.is_some() { 16 } else { 3 }
            && self.meter.nodes() > head_start + self.spent * one_in
            && candidates.live().next().is_some()
        {
            self.sweep(candidates, width)?;
        }
        Ok(())
    }

    /// The better a candidate, the wider its beam.
    fn sweep(&mut self, candidates: &CandidateRoutes, width: usize) -> Result<(), Limit> {
        let before = self.meter.nodes();
        self.width = (width < WIDEST).then_some(width * 2);
        for (rank, candidate) in (1..=width / 4).zip(candidates.live()) {
            let width = width / rank;
            let moves = self.best.as_ref().map_or(PATIENCE + width, |best| best.len() - 1);
            let found = Beam { width, moves }.search(self.instance, candidate.route, self.meter)?;
            self.best = found.map(|edges| self.instance.until_solved(edges)).or(self.best.take());
        }
        self.spent += self.meter.nodes() - before;
        Ok(())
    }
}
