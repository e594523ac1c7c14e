//! Asks whether a route can be built in so many moves, by the search that suits it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::bidirectional::{Bidirectional, Workspace};
use super::dfs::{self, EdgeSets};
use super::instance::Instance;
use super::meter::Meter;
use super::node::Node;
use super::routes::{CandidateRoute, Goal, Matching, Rank};
use super::stepwise;
use super::verdict::{Bounded, Outcome};
use crate::budget::Limit;

/// The nodes that a route may take depth first in any case: most need no more.
const TRIAL: u64 = 20;
// The next two count the ways in which the holes can lie beside the built route. A bidirectional
// search starts from each of them.
/// With more, the stepwise search beats the depth-first one, and the bidirectional one too if there
/// is a hole for each pipe.
const FEW_ENDINGS: u64 = 5_000;
/// With more, it beats the bidirectional one in any case.
const MANY_ENDINGS: u64 = 100_000;

/// From the one that needs the least memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Method {
    DepthFirst,
    Stepwise,
    Bidirectional,
}

/// The exact searches, on positions packed into a `W`.
pub struct Exact<'a, W> {
    instance: &'a Instance,
    meter: &'a Meter<'a>,
    edges: EdgeSets,
    /// These go on from where they stopped. The other searches start again for each length.
    bidirectional: BTreeMap<Rank, Box<Bidirectional<'a, W>>>,
    workspace: Workspace<'a, W>,
    /// Any that needs more memory has been given up.
    largest: Method,
}

impl<'a, W: Node> Exact<'a, W> {
    pub fn new(instance: &'a Instance, meter: &'a Meter<'a>) -> Self {
        let (edges, bidirectional) = (EdgeSets::of(&instance.graph), BTreeMap::new());
        let workspace = Workspace::new(meter);
        Self { instance, meter, edges, bidirectional, workspace, largest: Method::Bidirectional }
    }

    /// Finds a solution of `moves` if there is one, given that the route has no shorter one. It may
    /// look further, up to `most_moves`.
    pub fn search(
        &mut self,
        rank: Rank,
        candidate: &mut CandidateRoute,
        moves: usize,
        most_moves: usize,
    ) -> Result<Outcome, Limit> {
        let (method, before) = (self.method(candidate), self.meter.nodes());
        // It starts again each time, and finds the shortest in any case.
        let length = if method == Method::Stepwise { most_moves.min(moves + 1) } else { moves };
        let result = self.search_by(method, rank, candidate, length);
        candidate.nodes += self.meter.nodes() - before;
        if matches!(result, Err(Limit::Memory)) && self.make_room() {
            return self.search(rank, candidate, moves, most_moves);
        }
        let outcome = result?;
        candidate.at_least = length + 1;
        if outcome.is_exhaustive {
            self.bidirectional.remove(&rank);
        }
        Ok(outcome)
    }

    /// Gives up the method that needs the most memory, unless it is the last.
    fn make_room(&mut self) -> bool {
        self.largest = match self.largest {
            Method::Bidirectional => Method::Stepwise,
            Method::Stepwise => Method::DepthFirst,
            Method::DepthFirst => return false,
        };
        self.bidirectional.clear();
        self.workspace = Workspace::new(self.meter);
        true
    }

    fn method(&self, candidate: &CandidateRoute) -> Method {
        let (holes, pipes) = (self.instance.holes.len(), candidate.route.slots.len());
        let endings = self.instance.arrangements_beside(candidate.route.slots);
        // The frontiers start from each ending and each selection, which pays only on a costly route.
        let setup = || endings * Goal::new(self.instance, candidate.route).selections() / 2;
        let method = if candidate.nodes <= TRIAL {
            Method::DepthFirst
        } else if endings <= if pipes <= holes { FEW_ENDINGS } else { MANY_ENDINGS }
            && candidate.nodes > setup()
            && self.instance.pieces.can_be_packed()
        {
            Method::Bidirectional
        } else if endings > FEW_ENDINGS {
            Method::Stepwise
        } else {
            Method::DepthFirst
        };
        match method.min(self.largest) {
            Method::Stepwise if pipes > stepwise::MOST_PIPES => Method::DepthFirst,
            method => method,
        }
    }

    fn search_by(
        &mut self,
        method: Method,
        rank: Rank,
        candidate: &mut CandidateRoute,
        moves: usize,
    ) -> Result<Outcome, Limit> {
        let route = candidate.route;
        match method {
            Method::DepthFirst => {
                dfs::search(self.instance, &self.edges, route, moves, self.meter).map(Outcome::from)
            }
            Method::Stepwise => {
                stepwise::exact(&Goal::new(self.instance, route), moves, self.meter)
                    .map(Outcome::from)
            }
            Method::Bidirectional => self.go_on(rank, candidate, moves),
        }
    }

    fn go_on(
        &mut self,
        rank: Rank,
        candidate: &CandidateRoute,
        moves: usize,
    ) -> Result<Outcome, Limit> {
        let search = match self.bidirectional.entry(rank) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let goal = Goal::new(self.instance, candidate.route);
                let Some(matching) = Matching::new(&goal) else {
                    return Ok(Bounded::Impossible.into());
                };
                place.insert(Box::new(Bidirectional::new(&goal, &matching, self.meter)?))
            }
        };
        search.search(moves, &mut self.workspace)
    }
}

#[cfg(test)]
mod tests {
    use super::super::routes::CandidateRoutes;
    use super::*;
    use crate::budget::Budget;

    const LISTS: [&str; 3] = [
        include_str!("../../../tests/data/boards-4x4.tsv"),
        include_str!("../../../tests/data/boards-large.tsv"),
        include_str!("../../../tests/data/boards-twists.tsv"),
    ];
    const MOST_MOVES: usize = 24;

    /// The length of a shortest way to build each of the best routes, by `method` alone.
    fn lengths(instance: &Instance, method: Method) -> Result<Vec<Option<usize>>, Limit> {
        let budget = Budget::default().with_nodes(100_000);
        let meter = Meter::new(&budget);
        let mut exact = Exact::<u128>::new(instance, &meter);
        let mut candidates = CandidateRoutes::new(instance, &meter);
        candidates.list_up_to(MOST_MOVES)?;
        let best = candidates.ranks(MOST_MOVES).into_iter().take(3);
        best.map(|rank| {
            let mut shortest = usize::MAX;
            for moves in 1..=MOST_MOVES {
                let outcome = exact.search_by(method, rank, &mut candidates[rank], moves)?;
                shortest = shortest.min(outcome.solution.map_or(usize::MAX, |it| it.len()));
                if shortest <= moves || outcome.is_exhaustive {
                    break;
                }
            }
            Ok((shortest <= MOST_MOVES).then_some(shortest))
        })
        .collect()
    }

    /// `solve` gives each method only the routes that suit it, which would hide many a fault.
    #[test]
    fn every_method_finds_the_same_lengths() {
        let words = LISTS.iter().flat_map(|list| list.split_whitespace());
        let mut compared = 0;
        let instances = words.filter_map(|word| Instance::new(&word.parse().ok()?));
        for instance in instances.filter(|instance| instance.pieces.can_be_packed()) {
            let Ok(expected) = lengths(&instance, Method::DepthFirst) else { continue };
            for method in [Method::Stepwise, Method::Bidirectional] {
                if let Ok(found) = lengths(&instance, method) {
                    assert_eq!(found, expected, "{method:?} on {}", instance.board);
                    compared += found.len();
                }
            }
        }
        assert!(compared > 600, "only {compared} routes were compared");
    }
}
