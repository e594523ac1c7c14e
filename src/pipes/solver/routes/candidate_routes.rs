//! The routes that are worth searching, most promising first.

use std::ops::{Index, IndexMut};

use super::goal::Goal;
use super::listing::{Coverage, Route, list};
use super::matching::Matching;
use super::route_graph::RouteGraph;
use crate::budget::Limit;
use crate::pipes::solver::instance::Instance;
use crate::pipes::solver::meter::{Meter, MeteredVec};

/// A route that nothing has ruled out at sight.
#[derive(Clone, Copy)]
pub struct CandidateRoute {
    pub route: Route,
    pub status: Status,
    /// The nodes that its searches have taken so far.
    pub nodes: u64,
    /// It cannot be built in fewer moves.
    pub at_least: usize,
}

/// Whether a candidate is still being searched.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Open,
    /// It cannot be built, or not in fewer moves than a known solution has.
    Done,
}

/// A large board can have countless routes, so they are listed only as longer solutions are tried.
pub struct CandidateRoutes<'a> {
    instance: &'a Instance,
    meter: &'a Meter<'a>,
    route_graph: RouteGraph<'a>,
    /// By their lower bound.
    buckets: Vec<MeteredVec<'a, CandidateRoute>>,
    /// Every route with a lower estimate than this has been looked at.
    horizon: usize,
    coverage: Coverage,
}

impl<'a> CandidateRoutes<'a> {
    pub fn new(instance: &'a Instance, meter: &'a Meter<'a>) -> Self {
        let route_graph = RouteGraph::new(instance);
        Self {
            instance,
            meter,
            route_graph,
            buckets: Vec::new(),
            horizon: 0,
            coverage: Coverage::Partial,
        }
    }

    /// Makes sure of every route that might be built in `moves`.
    pub fn list_up_to(&mut self, moves: usize) -> Result<(), Limit> {
        let Self { instance, meter, route_graph, buckets, horizon, coverage } = self;
        if *coverage == Coverage::Complete || moves < *horizon {
            return Ok(());
        }
        let ceiling = moves + moves / 8 + 2;
        *coverage = list(instance, route_graph, ceiling, meter, |route| {
            if route.estimate < *horizon {
                return Ok(());
            }
            meter.count(instance.graph.slots().len())?;
            let Some(start) = Matching::new(&Goal::new(instance, route)) else { return Ok(()) };
            buckets.resize_with(buckets.len().max(start.bound + 1), || MeteredVec::new(meter));
            let (status, at_least) = (Status::Open, start.bound);
            buckets[start.bound].push(CandidateRoute { route, status, nodes: 0, at_least })
        })?;
        *horizon = ceiling + 1;
        Ok(())
    }

    /// Whether no route is left, listed or not.
    pub fn are_exhausted(&self) -> bool {
        self.coverage == Coverage::Complete && self.live().next().is_none()
    }

    pub fn live(&self) -> impl Iterator<Item = &CandidateRoute> {
        self.buckets
            .iter()
            .flat_map(|bucket| bucket.iter())
            .filter(|candidate| candidate.status != Status::Done)
    }

    /// Of the live candidates that might be built in `moves`, the most promising first.
    pub fn ranks(&self, moves: usize) -> Vec<Rank> {
        let buckets = self.buckets.iter().take(moves + 1).enumerate();
        let ranks =
            buckets.flat_map(|(bound, all)| (0..all.len()).map(move |index| Rank { bound, index }));
        let is_open = |it: &CandidateRoute| it.status != Status::Done && it.at_least <= moves;
        ranks.filter(|&rank| is_open(&self[rank])).collect()
    }
}

/// Names a candidate for good.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    bound: usize,
    index: usize,
}

impl Index<Rank> for CandidateRoutes<'_> {
    type Output = CandidateRoute;

    fn index(&self, rank: Rank) -> &CandidateRoute {
        &self.buckets[rank.bound][rank.index]
    }
}

impl IndexMut<Rank> for CandidateRoutes<'_> {
    fn index_mut(&mut self, rank: Rank) -> &mut CandidateRoute {
        &mut self.buckets[rank.bound][rank.index]
    }
}
