//! Guesses how promising a position is, for a search that need not find the shortest way.

use crate::budget::Limit;
use crate::pipes::packed::{Edge, Piece, Slot, Slots};
use crate::pipes::solver::instance::Key;
use crate::pipes::solver::meter::Meter;
use crate::pipes::solver::routes::{Goal, Matching};
use crate::pipes::solver::transposition::TranspositionTable;

/// Lower is better. A move that is sure to be needed counts [`PER_MOVE`].
pub type Priority = usize;

const PER_MOVE: Priority = 4;
/// For each step that holes are away from where they are needed.
const PER_HOLE_STEP: Priority = 2;
/// For a position in which only the idle holes are anywhere new.
const STALE: Priority = 20;

/// Ranks positions, and remembers them by what matters: the pipes that the matching has picked for
/// the route. Otherwise a beam fills up with the same position, its spare tiles shuffled.
pub struct Heuristic<'a> {
    goal: &'a Goal<'a>,
    with_all_holes: TranspositionTable<'a>,
    with_last_hole: TranspositionTable<'a>,
}

impl<'a> Heuristic<'a> {
    pub const fn new(goal: &'a Goal<'a>, meter: &'a Meter<'a>) -> Self {
        Self {
            goal,
            with_all_holes: TranspositionTable::new(meter),
            with_last_hole: TranspositionTable::new(meter),
        }
    }

    /// The priority of the position that `edge` has led to, unless one like it was seen before.
    pub fn priority(&mut self, matching: &Matching, edge: Edge) -> Result<Option<Priority>, Limit> {
        let route = &self.goal.route;
        let picked =
            route.slots.iter().map(|target| (matching.piece_for(target), route.pipes[target]));
        let Key(pipes) = self.goal.keys.of(picked);
        let with = |holes: Slots| {
            Key(pipes + self.goal.keys.of(holes.iter().map(|it| (it, Piece::HOLE))).0)
        };
        let (all_holes, last_hole) = (with(matching.holes), with(Slots::of(edge.from)));
        if !self.with_all_holes.visit(all_holes, 0)? {
            return Ok(None);
        }
        let is_fresh = self.with_last_hole.visit(last_hole, 0)?;
        Ok(Some(self.work_left(matching) + if is_fresh { 0 } else { STALE }))
    }

    /// The bound alone does not fall while holes are on their way, so their travel counts too.
    fn work_left(&self, matching: &Matching) -> Priority {
        let unbuilt =
            self.goal.route.slots.iter().filter(|&target| matching.piece_for(target) != target);
        let Some(first) = unbuilt.clone().next() else { return 0 };
        let (mut pipe_travel, mut longest_hole_travel) = (0, 0);
        for target in unbuilt {
            let pipe = matching.piece_for(target);
            // Squared, so that far pipes come in before the route walls them out.
            pipe_travel += self.distance(pipe, target).pow(2);
            longest_hole_travel =
                longest_hole_travel.max(self.hole_travel(matching.holes, pipe, target));
        }
        // Some slots, such as a dead end, take several holes to fill.
        let gathering: usize = matching.holes.iter().map(|hole| self.distance(first, hole)).sum();
        let hole_travel = PER_HOLE_STEP * longest_hole_travel
            + PER_HOLE_STEP * gathering / matching.holes.len().max(1);
        PER_MOVE * matching.bound + pipe_travel + hole_travel
    }

    /// How far the nearest hole is from the next slot on the way of `pipe` to `target`.
    fn hole_travel(&self, holes: Slots, pipe: Slot, target: Slot) -> usize {
        let graph = self.goal.graph;
        let ahead = graph.neighbours(pipe).iter();
        let ahead =
            ahead.filter(|&to| self.goal.distances.closer(Edge { from: pipe, to }).has(target));
        let ways = ahead.flat_map(|to| holes.iter().map(move |hole| self.distance(to, hole)));
        ways.min().unwrap_or(0)
    }

    fn distance(&self, from: Slot, to: Slot) -> usize {
        self.goal.distances.from(from)[to].into()
    }
}
