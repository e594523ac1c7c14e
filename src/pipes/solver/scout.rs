//! Keeps a solution in hand, in case the budget ends before the proof does.

use super::Limit;
use super::beam::Beam;
use super::floor::Step;
use super::leads::{Leads, Status};
use super::meter::Meter;
use super::puzzle::Puzzle;

/// Most boards are solved outright within this many nodes, a few milliseconds' work.
const HEAD_START: u64 = 300_000;
const FIRST_WIDTH: usize = 16;

/// Sends ever wider [`Beam`]s along the best leads, for a share of the budget.
pub struct Scout<'a> {
    puzzle: &'a Puzzle,
    meter: &'a Meter<'a>,
    pub best: Option<Vec<Step>>,
    width: usize,
    spent: u64,
}

impl<'a> Scout<'a> {
    pub const fn new(puzzle: &'a Puzzle, meter: &'a Meter<'a>) -> Self {
        Self { puzzle, meter, best: None, width: FIRST_WIDTH, spent: 0 }
    }

    /// Scouts if it has had less than its share, which is larger while there is no solution at all.
    pub fn take_turn(&mut self, leads: &Leads) -> Result<(), Limit> {
        let share = if self.best.is_some() { 16 } else { 4 };
        if self.meter.nodes() < HEAD_START.saturating_add(self.spent.saturating_mul(share)) {
            return Ok(());
        }
        match self.sweep(leads) {
            // The proof may need less memory than this did.
            Err(Limit::Memory) => self.spent = u64::MAX,
            outcome => outcome?,
        }
        Ok(())
    }

    /// The better a lead, the wider its beam.
    fn sweep(&mut self, leads: &Leads) -> Result<(), Limit> {
        let before = self.meter.nodes();
        let live = leads.iter().filter(|lead| lead.status != Status::Dead);
        for (rank, lead) in (1..=self.width / 4).zip(live) {
            let moves = self.best.as_ref().map_or(300, |best| best.len() - 1);
            let beam = Beam { width: self.width / rank, moves };
            if let Some(steps) = beam.search(self.puzzle, lead.route, self.meter)? {
                self.best = Some(steps);
            }
            if rank == 1 {
                self.spent += 1;
            }
        }
        self.width = self.width.saturating_mul(2).min(1 << 16);
        self.spent += self.meter.nodes() - before;
        Ok(())
    }
}
