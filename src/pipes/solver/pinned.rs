//! The search that seeded levels are defined by. Nothing else uses it.
//!
//! The generator keeps a position only if a few thousand nodes decide it. So a search that counted
//! one node more or less, or chose another of the shortest solutions, would change the level that a
//! seed gives. This one never changes; `tests/generator.rs` holds it, and what it shares with
//! [`solve`](super::solve), to that.

mod beam;
mod bidirectional;

use beam::Incumbent;
use bidirectional::Bidirectional;

use super::dfs::{self, EdgeSets};
use super::instance::Instance;
use super::meter::Meter;
use super::node::Node;
use super::routes::{CandidateRoutes, Goal, Status};
use super::verdict::Bounded;
use crate::budget::{Budget, Limit};
use crate::pipes::packed::Edge;
use crate::pipes::{Board, Slide};

/// A shortest solution, unless there is none.
pub fn decide(board: &Board, budget: &Budget) -> Result<Option<Vec<Slide>>, Limit> {
    if board.is_solved() {
        return Ok(Some(Vec::new()));
    }
    let (instance, meter) = (Instance::new(board).ok_or(Limit::TileKinds)?, Meter::new(budget));
    let edges = if instance.graph.slots().len() <= u64::SLOTS {
        Deepening::<u64>::new(&instance, &meter).deepen()
    } else {
        Deepening::<u128>::new(&instance, &meter).deepen()
    };
    Ok(edges?.map(|edges| instance.graph.slides(&edges)))
}

/// Tries 1, 2, 3... moves, on positions packed into a `W`.
struct Deepening<'a, W> {
    instance: &'a Instance,
    meter: &'a Meter<'a>,
    edges: EdgeSets,
    candidates: CandidateRoutes<'a>,
    incumbent: Incumbent<'a>,
    bidirectional: Option<Bidirectional<'a, W>>,
    /// The nodes after which a candidate is worth a [`Bidirectional`]; `None` if none ever is.
    setup_cost: Option<u64>,
}

impl<'a, W: Node> Deepening<'a, W> {
    fn new(instance: &'a Instance, meter: &'a Meter<'a>) -> Self {
        let (candidates, incumbent) =
            (CandidateRoutes::new(instance, meter), Incumbent::new(instance, meter));
        Self {
            instance,
            meter,
            edges: EdgeSets::of(&instance.graph),
            candidates,
            incumbent,
            bidirectional: None,
            setup_cost: bidirectional::setup_cost(instance),
        }
    }

    /// A shortest solution, unless there is none.
    fn deepen(&mut self) -> Result<Option<Vec<Edge>>, Limit> {
        let mut moves = 0;
        while !self.candidates.are_exhausted() {
            moves += 1;
            self.candidates.list_up_to(moves)?;
            if let Some(edges) = self.solve_in(moves)? {
                return Ok(Some(edges));
            }
        }
        Ok(None)
    }

    /// A solution of `moves`, given that there is no shorter one.
    fn solve_in(&mut self, moves: usize) -> Result<Option<Vec<Edge>>, Limit> {
        if let Some(edges) = self.incumbent_within(moves)? {
            return Ok(Some(edges));
        }
        match self.bidirectional_in(moves)? {
            Some(Bounded::Solution(edges)) => Ok(Some(edges)),
            Some(Bounded::Nothing) => self.dfs_in(moves, &[Status::Open]),
            Some(Bounded::Impossible) => {
                self.bidirectional = None;
                let all = self.candidates.within(usize::MAX);
                for candidate in all.filter(|it| it.status == Status::InFrontiers) {
                    candidate.status = Status::Done;
                }
                self.dfs_in(moves, &[Status::Open])
            }
            None => self.dfs_in(moves, &[Status::Open, Status::InFrontiers]),
        }
    }

    /// Gives the beams their turn. The incumbent is a shortest one if it is as short as `moves`.
    fn incumbent_within(&mut self, moves: usize) -> Result<Option<Vec<Edge>>, Limit> {
        self.incumbent.take_turn(&self.candidates)?;
        Ok(self.incumbent.best.take_if(|best| best.len() <= moves))
    }

    /// Hands it the costly candidates. Then its answer for them, unless it is still behind.
    fn bidirectional_in(&mut self, moves: usize) -> Result<Option<Bounded>, Limit> {
        let Some(setup_cost) = self.setup_cost else { return Ok(None) };
        let setup_cost =
            setup_cost.max(self.bidirectional.as_ref().map_or(0, Bidirectional::widest_front));
        let mut dfs_nodes = 0;
        for candidate in self.candidates.within(moves) {
            if candidate.status == Status::Open && candidate.dfs_nodes > setup_cost {
                let bidirectional = match &mut self.bidirectional {
                    Some(bidirectional) => bidirectional,
                    none => none.insert(Bidirectional::new(self.instance, self.meter)?),
                };
                bidirectional.add(&Goal::new(self.instance, candidate.route))?;
                candidate.status = Status::InFrontiers;
            }
            if candidate.status == Status::InFrontiers {
                dfs_nodes += candidate.dfs_nodes;
            }
        }
        self.bidirectional
            .as_mut()
            .map_or(Ok(None), |bidirectional| bidirectional.search(moves, dfs_nodes))
    }

    /// Searches depth first for each candidate that has one of the `statuses`.
    fn dfs_in(&mut self, moves: usize, statuses: &[Status]) -> Result<Option<Vec<Edge>>, Limit> {
        for rank in self.candidates.ranks(moves) {
            let candidate = &mut self.candidates[rank];
            if !statuses.contains(&candidate.status) {
                continue;
            }
            let before = self.meter.nodes();
            match dfs::search(self.instance, &self.edges, candidate.route, moves, self.meter)? {
                Bounded::Solution(edges) => return Ok(Some(edges)),
                Bounded::Nothing => candidate.dfs_nodes += self.meter.nodes() - before,
                Bounded::Impossible => candidate.status = Status::Done,
            }
            if let Some(edges) = self.incumbent_within(moves)? {
                return Ok(Some(edges));
            }
        }
        Ok(None)
    }
}
