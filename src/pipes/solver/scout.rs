//! Keeps a solution in hand, in case the budget ends before the proof does.

use super::Limit;
use super::beam::Beam;
use super::floor::Step;
use super::leads::Leads;
use super::meter::Meter;
use super::puzzle::Puzzle;

/// Most boards are solved outright within this many nodes, about a frame's work.
const HEAD_START: u64 = 600_000;
const NARROWEST: usize = 16;
const WIDEST: usize = 1 << 14;
/// A beam that has not arrived after this many moves, and one more for each runner, is lost.
const PATIENCE: usize = 250;

/// Sends ever wider [`Beam`]s along the best leads, for a share of the budget.
pub struct Scout<'a> {
    puzzle: &'a Puzzle,
    meter: &'a Meter<'a>,
    pub best: Option<Vec<Step>>,
    /// Of the next sweep; `None` when there will be no more.
    width: Option<usize>,
    spent: u64,
}

impl<'a> Scout<'a> {
    pub const fn new(puzzle: &'a Puzzle, meter: &'a Meter<'a>) -> Self {
        Self { puzzle, meter, best: None, width: Some(NARROWEST), spent: 0 }
    }

    /// Scouts until it has had its share, which is larger while there is no solution at all.
    pub fn take_turn(&mut self, leads: &Leads) -> Result<(), Limit> {
        let head_start = HEAD_START.min(self.meter.budget().nodes() / 2);
        while let Some(width) = self.width
            && let one_in = if self.best.is_some() { 16 } else { 3 }
            && self.meter.nodes() > head_start + self.spent * one_in
            && leads.live().next().is_some()
        {
            self.sweep(leads, width)?;
        }
        Ok(())
    }

    /// Scouts until there is some solution, or no more memory or width to look for one with.
    pub fn insist(&mut self, leads: &Leads) -> Result<(), Limit> {
        while let (None, Some(width)) = (&self.best, self.width) {
            self.sweep(leads, width)?;
        }
        Ok(())
    }

    /// The better a lead, the wider its beam.
    fn sweep(&mut self, leads: &Leads, width: usize) -> Result<(), Limit> {
        let before = self.meter.nodes();
        self.width = (width < WIDEST).then_some(width * 2);
        for (rank, lead) in (1..=width / 4).zip(leads.live()) {
            let width = width / rank;
            let moves = self.best.as_ref().map_or(PATIENCE + width, |best| best.len() - 1);
            match (Beam { width, moves }).search(self.puzzle, lead.route, self.meter) {
                Ok(Some(steps)) => self.best = Some(self.puzzle.until_solved(steps)),
                Ok(None) => {}
                // The proof may need less memory than this, so it goes on.
                Err(Limit::Memory) => self.width = None,
                Err(limit) => return Err(limit),
            }
        }
        self.spent += self.meter.nodes() - before;
        Ok(())
    }
}
