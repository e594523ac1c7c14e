//! Guesses how promising a position is, for a search that need not find the shortest way.

use super::Limit;
use super::floor::Step;
use super::goal::Goal;
use super::matching::Matching;
use super::meter::Meter;
use super::position::{Piece, Position};
use super::slots::{Slot, Slots};
use super::table::Table;

/// Lower is better. A move that is sure to be needed counts [`PER_MOVE`].
pub type Score = usize;

const PER_MOVE: Score = 4;
/// For each step that holes are away from where they are needed.
const PER_ERRAND_STEP: Score = 2;
/// For a position in which only the idle holes are anywhere new.
const STALE: Score = 20;

/// Scores positions, and remembers them by what matters: the pipes that the matching has picked for
/// the route. Otherwise a beam fills up with the same position, its spare tiles shuffled.
pub struct Judge<'a> {
    goal: &'a Goal<'a>,
    with_all_holes: Table<'a>,
    with_last_hole: Table<'a>,
}

impl<'a> Judge<'a> {
    pub const fn new(goal: &'a Goal<'a>, meter: &'a Meter<'a>) -> Self {
        Self { goal, with_all_holes: Table::new(meter), with_last_hole: Table::new(meter) }
    }

    /// The score of the position that `step` has led to, unless one like it was seen before.
    pub fn score(&mut self, matching: &Matching, step: Step) -> Result<Option<Score>, Limit> {
        let route = self.goal.route;
        let picked = route.slots.iter().map(|home| (matching.tenant(home), route.pipes.at(home)));
        let pipes: Position = picked.collect();
        if !self.with_all_holes.visit(pipes.with_holes(matching.holes), 0)? {
            return Ok(None);
        }
        let is_fresh = self.with_last_hole.visit(pipes.with(step.from, Piece::HOLE), 0)?;
        Ok(Some(self.work_left(matching) + if is_fresh { 0 } else { STALE }))
    }

    /// The bound alone does not fall while holes are on their way, so their errands count too.
    fn work_left(&self, matching: &Matching) -> Score {
        let unbuilt = self.goal.route.slots.iter().filter(|&home| matching.tenant(home) != home);
        let Some(first) = unbuilt.clone().next() else { return 0 };
        let (mut haulage, mut longest_errand) = (0, 0);
        for home in unbuilt {
            let pipe = matching.tenant(home);
            // Squared, so that far pipes come in before the route walls them out.
            haulage += self.distance(pipe, home).pow(2);
            longest_errand = longest_errand.max(self.errand(matching.holes, pipe, home));
        }
        // Some slots, such as a dead end, take several holes to fill.
        let gathering: usize = matching.holes.iter().map(|hole| self.distance(first, hole)).sum();
        let errands = PER_ERRAND_STEP * longest_errand
            + PER_ERRAND_STEP * gathering / matching.holes.len().max(1);
        PER_MOVE * matching.bound + haulage + errands
    }

    /// How far the nearest hole is from the next slot on the way of `pipe` to `home`.
    fn errand(&self, holes: Slots, pipe: Slot, home: Slot) -> usize {
        let floor = self.goal.floor;
        let ahead = floor.neighbours(pipe).iter();
        let ahead = ahead.filter(|&to| floor.closer(Step { from: pipe, to }).has(home));
        let ways = ahead.flat_map(|to| holes.iter().map(move |hole| self.distance(to, hole)));
        ways.min().unwrap_or(0)
    }

    fn distance(&self, from: Slot, to: Slot) -> usize {
        self.goal.floor.distances(from)[to].into()
    }
}
