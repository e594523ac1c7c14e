//! Iterative deepening: tries 1, 2, 3... moves, each by the search that is cheapest for it.

use super::beam::Incumbent;
use super::bidirectional::{self, Bidirectional, Node};
use super::dfs::{self, EdgeSets};
use super::instance::Instance;
use super::meter::Meter;
use super::routes::{self, CandidateRoutes, Goal, Status};
use super::verdict::{Bounded, Obstacle, Verdict};
use crate::budget::Limit;
use crate::pipes::Twist;
use crate::pipes::packed::Edge;

/// The search for a shortest solution, on positions packed into a `W`.
pub struct Deepening<'a, W> {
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
    pub fn new(instance: &'a Instance, meter: &'a Meter<'a>) -> Self {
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

    pub fn run(mut self) -> Verdict {
        let slides = |edges: Vec<Edge>| self.instance.graph.slides(&edges);
        match self.deepen() {
            Ok(Some(edges)) => Verdict::Optimal(slides(edges)),
            Ok(None) => Verdict::Unsolvable(self.obstacle()),
            Err(mut limit) => {
                if limit == Limit::Memory {
                    self.bidirectional = None;
                    limit = self.incumbent.find_any(&self.candidates).err().unwrap_or(limit);
                }
                Verdict::Undecided { limit, best: self.incumbent.best.map(slides) }
            }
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
        let answer = match self.bidirectional_in(moves) {
            Err(Limit::Memory) => {
                self.abandon_bidirectional();
                None
            }
            result => result?,
        };
        match answer {
            Some(Bounded::Solution(edges)) => Ok(Some(edges)),
            Some(Bounded::Nothing) => self.dfs_in(moves, &[Status::Dfs]),
            Some(Bounded::Impossible) => {
                self.end_bidirectional(Status::Impossible);
                self.dfs_in(moves, &[Status::Dfs])
            }
            None => self.dfs_in(moves, &[Status::Dfs, Status::Bidirectional]),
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
            if candidate.status == Status::Dfs && candidate.dfs_nodes > setup_cost {
                let bidirectional = match &mut self.bidirectional {
                    Some(bidirectional) => bidirectional,
                    none => none.insert(Bidirectional::new(self.instance, self.meter)?),
                };
                bidirectional.add(&Goal::new(self.instance, candidate.route))?;
                candidate.status = Status::Bidirectional;
            }
            if candidate.status == Status::Bidirectional {
                dfs_nodes += candidate.dfs_nodes;
            }
        }
        self.bidirectional
            .as_mut()
            .map_or(Ok(None), |bidirectional| bidirectional.search(moves, dfs_nodes))
    }

    /// Searches depth first for each candidate that has one of the `statuses`.
    fn dfs_in(&mut self, moves: usize, statuses: &[Status]) -> Result<Option<Vec<Edge>>, Limit> {
        for bound in 0..=moves {
            let mut rank = 0;
            while let Some(candidate) = self.candidates.get_mut(bound, rank) {
                rank += 1;
                if !statuses.contains(&candidate.status) {
                    continue;
                }
                let before = self.meter.nodes();
                match dfs::search(self.instance, &self.edges, candidate.route, moves, self.meter) {
                    Ok(Bounded::Solution(edges)) => return Ok(Some(edges)),
                    Ok(Bounded::Nothing) => candidate.dfs_nodes += self.meter.nodes() - before,
                    Ok(Bounded::Impossible) => candidate.status = Status::Impossible,
                    Err(Limit::Memory) if self.bidirectional.is_some() => {
                        self.abandon_bidirectional();
                        return self.dfs_in(moves, &[Status::Dfs]);
                    }
                    Err(limit) => return Err(limit),
                }
                if let Some(edges) = self.incumbent_within(moves)? {
                    return Ok(Some(edges));
                }
            }
        }
        Ok(None)
    }

    /// Leaves all the memory to depth-first search.
    fn abandon_bidirectional(&mut self) {
        self.setup_cost = None;
        self.end_bidirectional(Status::Dfs);
    }

    /// Frees the bidirectional search, and gives its candidates a new `status`.
    fn end_bidirectional(&mut self, status: Status) {
        self.bidirectional = None;
        for candidate in
            self.candidates.within(usize::MAX).filter(|it| it.status == Status::Bidirectional)
        {
            candidate.status = status;
        }
    }

    /// Why the board, which is proven unsolvable, is so.
    fn obstacle(&self) -> Obstacle {
        if !routes::are_ruled_out(self.instance, self.meter) {
            Obstacle::Jammed
        } else if self.instance.board.grid().twists().any(|twist| twist == Twist::Gem) {
            Obstacle::MissedGem
        } else {
            Obstacle::NoRoute
        }
    }
}
