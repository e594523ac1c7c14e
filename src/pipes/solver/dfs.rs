//! Depth-first search: decides whether one route can be built within a number of moves.

mod sleep_set;

pub use sleep_set::EdgeSets;
use sleep_set::SleepSet;

use super::instance::Instance;
use super::meter::{Meter, MeteredVec};
use super::routes::{Goal, Matching, Route};
use super::transposition::TranspositionTable;
use super::verdict::Bounded;
use crate::budget::Limit;
use crate::pipes::packed::Edge;

/// Searches depth first, and turns back where the [`Matching`] shows that `moves` will not do.
pub fn search<'a>(
    instance: &Instance,
    edges: &EdgeSets,
    route: Route,
    moves: usize,
    meter: &'a Meter<'a>,
) -> Result<Bounded, Limit> {
    meter.count(instance.graph.slots().len())?;
    let goal = Goal::new(instance, route);
    let Some(matching) = Matching::new(&goal) else { return Ok(Bounded::Impossible) };
    let sleep_set = SleepSet::at_start(edges, goal.holes);
    let start = PathNode { matching, sleep_set, arrival: Edge::default() };
    let mut path = MeteredVec::filled(meter, start, moves + 1)?;
    let mut seen = TranspositionTable::new(meter);
    let mut depth = 0;
    // Until something is cut off for lack of moves, more moves would not help.
    let mut result = Bounded::Impossible;
    loop {
        let (here, ahead) = path[depth..].split_at_mut(1);
        let here = &mut here[0];
        let Some(edge) = here.sleep_set.take(edges) else {
            let Some(shallower) = depth.checked_sub(1) else { return Ok(result) };
            depth = shallower;
            continue;
        };
        meter.tick()?;
        let Some(next) = ahead.first_mut() else {
            result = Bounded::Nothing;
            continue;
        };
        if !next.matching.follow(&here.matching, edge, moves - depth - 1, &goal) {
            result = Bounded::Nothing;
        } else if seen.visit(next.matching.position, depth + 1)? {
            next.arrival = edge;
            next.sleep_set = here.sleep_set.after(edges, edge, next.matching.holes);
            depth += 1;
            if next.matching.meets(&goal) {
                let arrivals = path[1..=depth].iter().map(|node| node.arrival);
                return Ok(Bounded::Solution(arrivals.collect()));
            }
        }
    }
}

/// A position on the path from the start.
#[derive(Clone, Copy)]
struct PathNode {
    matching: Matching,
    sleep_set: SleepSet,
    arrival: Edge,
}
