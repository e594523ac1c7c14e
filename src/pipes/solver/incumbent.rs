//! Keeps a solution in hand, in case the budget ends before the proof does.

use super::instance::Instance;
use super::meter::Meter;
use super::routes::{CandidateRoutes, Goal};
use super::stepwise;
use crate::budget::Limit;
use crate::pipes::packed::Edge;
use crate::pipes::{Size, Slide};

/// Most boards are decided within this many nodes, so until then no beam runs.
const HEAD_START: u64 = 400_000;
/// The same up to 4×4, where nearly every proof ends in this many, and beams only hold it up.
const SMALL_HEAD_START: u64 = 16_000_000;
/// For this many more, the beams get a small share.
const LONG: u64 = 2_600_000;
/// With the bounds on par this close, the proof is likely to end before a beam does better.
const CLOSE: usize = 4;
const NARROWEST: usize = 8;
const WIDEST: usize = 1 << 15;
/// A beam that has not arrived after this many moves, and one more for each of its width, is lost.
const PATIENCE: usize = 120;

/// The best solution so far, which ever wider beams improve for a share of the budget.
pub struct Incumbent<'a> {
    instance: &'a Instance,
    meter: &'a Meter<'a>,
    best: Option<Vec<Edge>>,
    /// Of the widest beam of this sweep over the routes; `None` when there will be no more.
    width: Option<usize>,
    /// How many routes the sweep has been along.
    swept: usize,
    spent: u64,
}

impl<'a> Incumbent<'a> {
    pub const fn new(instance: &'a Instance, meter: &'a Meter<'a>) -> Self {
        Self { instance, meter, best: None, width: Some(NARROWEST), swept: 0, spent: 0 }
    }

    pub fn slides(&self) -> Option<Vec<Slide>> {
        self.best.as_ref().map(|edges| self.instance.graph.slides(edges))
    }

    pub fn length(&self) -> Option<usize> {
        self.best.as_ref().map(Vec::len)
    }

    pub fn is_within(&self, moves: usize) -> bool {
        self.length().is_some_and(|length| length <= moves)
    }

    pub fn offer(&mut self, solution: Option<Vec<Edge>>) {
        let solution = solution.map(|edges| self.instance.until_solved(edges));
        self.best = self.best.take().into_iter().chain(solution).min_by_key(Vec::len);
    }

    /// Runs a beam unless they have had their share, and tells whether it has. No solution is
    /// shorter than `moves`.
    pub fn take_turn(&mut self, candidates: &CandidateRoutes, moves: usize) -> Result<bool, Limit> {
        if self.is_within(moves) || self.spent >= self.share(moves) {
            return Ok(false);
        }
        self.run_beam(candidates)
    }

    /// The nodes that the beams may have had by now. In a small budget they start sooner.
    fn share(&self, moves: usize) -> u64 {
        let beyond = |nodes: u64| {
            self.meter.nodes().saturating_sub(nodes.min(self.meter.budget().nodes() / 4))
        };
        let is_small = self.instance.board.size() <= Size::STANDARD;
        let start = if is_small { SMALL_HEAD_START } else { HEAD_START };
        let extra = if self.is_within(moves + CLOSE) { 0 } else { beyond(start + LONG) * 2 / 5 };
        beyond(start) / 12 + extra
    }

    /// Searches until there is some solution, or no more memory or width to look for one with.
    pub fn find_any(&mut self, candidates: &CandidateRoutes) -> Result<(), Limit> {
        while self.best.is_none() && self.run_beam(candidates)? {}
        Ok(())
    }

    /// Runs the next beam, if there is one. The better a route, the wider its beam.
    fn run_beam(&mut self, candidates: &CandidateRoutes) -> Result<bool, Limit> {
        let routes = candidates.live().take(self.width.unwrap_or(0) / NARROWEST).count();
        if (1..=self.swept).contains(&routes) {
            self.width = self.width.filter(|&width| width < WIDEST).map(|width| width * 2);
            self.swept = 0;
        }
        let Some((widest, candidate)) = self.width.zip(candidates.live().nth(self.swept)) else {
            return Ok(false);
        };
        self.swept += 1;
        let (width, before) = (widest / self.swept, self.meter.nodes());
        let moves = self.best.as_ref().map_or(PATIENCE + width, |best| best.len() - 1);
        match stepwise::beam(&Goal::new(self.instance, candidate.route), moves, width, self.meter) {
            Ok(solution) => self.offer(solution),
            // The proof may need less memory than this, so it goes on.
            Err(Limit::Memory) => self.width = None,
            Err(limit) => return Err(limit),
        }
        self.spent += self.meter.nodes() - before;
        Ok(true)
    }
}
