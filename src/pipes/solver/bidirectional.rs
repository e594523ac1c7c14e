//! Searches one route from both ends at once, each end drawn towards the other.
//!
//! A [`Potential`] is high at the start and low where the route is built, and no move changes it by
//! more than 1. A move that lowers it is free, one that keeps it is a *detour* of 1, and one that
//! raises it is a detour of 2. The length of a solution is then the potential's whole drop, which
//! is known, plus the detours. So each [`Frontier`] has to allow only half of the detours, where a
//! plain one would have to go half of the moves.
//!
//! A position holds only the holes and the pipes that end up on the route. Other tiles are blank.

mod frontier;
mod join;
mod moves;
mod node_set;
mod potential;
mod sources;

use frontier::Frontier;
use join::{Bloom, join};
use moves::{Direction, Moves};
use node_set::NodeSet;
use potential::Potential;
use sources::Sources;

use super::meter::{Meter, MeteredVec};
use super::node::Node;
use super::routes::{Goal, Matching};
use super::verdict::Outcome;
use crate::budget::Limit;
use crate::pipes::packed::Edge;

/// The buffers that the searches of all routes share.
pub struct Workspace<'a, W> {
    set: NodeSet<'a, W>,
    bloom: Bloom<'a>,
    /// What has arrived for a group from within its own layer.
    fresh: MeteredVec<'a, W>,
}

impl<'a, W: Node> Workspace<'a, W> {
    pub const fn new(meter: &'a Meter<'a>) -> Self {
        Self { set: NodeSet::new(meter), bloom: Bloom::new(meter), fresh: MeteredVec::new(meter) }
    }
}

/// The two frontiers of one route.
pub struct Bidirectional<'a, W> {
    meter: &'a Meter<'a>,
    moves: Moves<'a, W>,
    forward: Frontier<'a, W>,
    backward: Frontier<'a, W>,
}

impl<'a, W: Node> Bidirectional<'a, W> {
    /// The `matching` is that of the start.
    pub fn new(goal: &Goal, matching: &Matching, meter: &'a Meter<'a>) -> Result<Self, Limit> {
        let potential = Potential::new(goal, matching);
        let (start, built) =
            (Sources::start(goal, &potential), Sources::built(goal, &potential.negated()));
        Ok(Self {
            meter,
            moves: Moves::new(goal.graph, &potential, meter)?,
            forward: Frontier::new(Direction::Forward, start, meter),
            backward: Frontier::new(Direction::Backward, built, meter),
        })
    }

    /// Finds a solution of this `length` if there is one, given that the route has no shorter one.
    /// It may come upon a longer one instead.
    pub fn search(&mut self, length: usize, work: &mut Workspace<W>) -> Result<Outcome, Limit> {
        let Self { meter, moves, forward, backward } = self;
        let detours = length.cast_signed() - forward.sources.lowest - backward.sources.lowest;
        let joined = loop {
            let is_forward = forward.front_len() < backward.front_len();
            let (smaller, larger) =
                if is_forward { (&mut *forward, &*backward) } else { (&mut *backward, &*forward) };
            // One move may lie between the two.
            if (smaller.reach() + larger.reach()).cast_signed() <= detours {
                smaller.advance(&larger.sources, moves, work)?;
            } else {
                let meeting = join(smaller, larger, moves, work, meter)?;
                break meeting
                    .map(|[one, other]| if is_forward { [one, other] } else { [other, one] });
            }
        };
        let there = |found| forward.way_to(found, moves);
        let onward = |found| backward.way_to(found, moves).into_iter().rev().map(Edge::reversed);
        let solutions = [
            joined.map(|[one, other]| there(one).into_iter().chain(onward(other)).collect()),
            forward.crossing().map(there),
            backward.crossing().map(|found| onward(found).collect()),
        ];
        Ok(Outcome {
            solution: solutions.into_iter().flatten().min_by_key(Vec::len),
            is_exhaustive: forward.has_ended() || backward.has_ended(),
        })
    }
}
