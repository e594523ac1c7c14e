//! The routes that are worth searching, most promising first.

use super::Limit;
use super::chart::Chart;
use super::goal::Goal;
use super::matching::Matching;
use super::meter::{Meter, Stock};
use super::puzzle::Puzzle;
use super::routes::{Coverage, Route, survey};

/// A route that nothing has ruled out at sight.
#[derive(Clone, Copy)]
pub struct Lead {
    pub route: Route,
    pub status: Status,
    /// The nodes that its probes have taken so far.
    pub effort: u64,
}

/// Which searches have a lead in hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// Only probes.
    Probing,
    /// The search from both ends; and probes, until that catches up with them.
    Meeting,
    /// None: it cannot be built.
    Dead,
}

/// A large board can have countless routes, so they are listed only as longer solutions are tried.
pub struct Leads<'a> {
    puzzle: &'a Puzzle,
    meter: &'a Meter<'a>,
    chart: Chart<'a>,
    /// By their lower bound.
    tiers: Vec<Stock<'a, Lead>>,
    /// Every route with a lower estimate than this has been looked at.
    horizon: usize,
    coverage: Coverage,
}

impl<'a> Leads<'a> {
    pub fn new(puzzle: &'a Puzzle, meter: &'a Meter<'a>) -> Self {
        let chart = Chart::new(puzzle);
        Self { puzzle, meter, chart, tiers: Vec::new(), horizon: 0, coverage: Coverage::Partial }
    }

    /// Makes sure of every route that might be built in `moves`.
    pub fn list_up_to(&mut self, moves: usize) -> Result<(), Limit> {
        let Self { puzzle, meter, chart, tiers, horizon, coverage } = self;
        if *coverage == Coverage::Complete || moves < *horizon {
            return Ok(());
        }
        let ceiling = moves + moves / 8 + 2;
        *coverage = survey(puzzle, chart, ceiling, meter, |route| {
            if route.estimate < *horizon {
                return Ok(());
            }
            meter.count(puzzle.floor.slots().len())?;
            let Some(start) = Matching::new(&Goal::new(puzzle, route)) else { return Ok(()) };
            tiers.resize_with(tiers.len().max(start.bound + 1), || Stock::new(meter));
            tiers[start.bound].push(Lead { route, status: Status::Probing, effort: 0 })
        })?;
        *horizon = ceiling + 1;
        Ok(())
    }

    /// Whether no route is left, listed or not.
    pub fn are_spent(&self) -> bool {
        self.coverage == Coverage::Complete && self.live().next().is_none()
    }

    pub fn live(&self) -> impl Iterator<Item = &Lead> {
        self.tiers.iter().flat_map(|tier| tier.iter()).filter(|lead| lead.status != Status::Dead)
    }

    /// The leads whose lower bound is at most `moves`.
    pub fn within(&mut self, moves: usize) -> impl Iterator<Item = &mut Lead> {
        self.tiers.iter_mut().take(moves.saturating_add(1)).flat_map(|tier| tier.iter_mut())
    }

    /// The lead at `rank` among those whose lower bound is `bound`.
    pub fn get_mut(&mut self, bound: usize, rank: usize) -> Option<&mut Lead> {
        self.tiers.get_mut(bound)?.get_mut(rank)
    }
}
