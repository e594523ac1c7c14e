//! Searches from both ends at once, for boards so crowded that distances say little.
//!
//! One [`Frontier`] spreads from the start, and one from each route as it is when built. A route's
//! holds *patterns*: the route's pipes and the holes, with every other tile left blank. A solution
//! of `n` moves shows as a position at depth `d` that fits a pattern at depth `n - d`.
//!
//! ```text
//!   start ) ) ) ) )  v r .    fits    v _ .  ( ( ( route 1
//!                    x l h            _ l _    ( ( route 2
//! ```

mod cost_forecast;
mod dedup;
mod frontier;
mod hole_graph;
mod move_order;
mod pattern_index;

use cost_forecast::Growth;
use dedup::Dedup;
use frontier::Frontier;
use hole_graph::{Arrangement, HoleGraph, Parity};
use pattern_index::PatternIndex;

use crate::budget::Limit;
use crate::pipes::packed::{Edge, PackedBoard, PerSlot, Piece, Slots};
use crate::pipes::solver::instance::Instance;
use crate::pipes::solver::meter::Meter;
use crate::pipes::solver::node::Node;
use crate::pipes::solver::routes::Goal;
use crate::pipes::solver::verdict::Bounded;

/// With more arrangements than this there are so many holes that depth-first search does better.
const MOST_ARRANGEMENTS: u64 = 50_000;

/// The nodes that it may take in any case, for each that its routes have taken depth first.
const SHARE: u64 = 3;
/// The nodes that it may take if they are likely to make depth-first search needless. Its own nodes
/// are cheaper, and the next depth would cost more than all the earlier ones.
const CATCH_UP_SHARE: u64 = 8;

/// Roughly the nodes that it takes to set up, unless the board does not suit one.
pub fn setup_cost(instance: &Instance) -> Option<u64> {
    let arrangements = instance.arrangements_beside(Slots::NONE);
    (arrangements <= MOST_ARRANGEMENTS && instance.pieces.can_be_packed())
        .then(|| 200 + arrangements * 5)
}

/// The frontiers. Only their last layers are compared, so they never span more than the moves asked.
pub struct Bidirectional<'a, W> {
    meter: &'a Meter<'a>,
    graph: HoleGraph<'a>,
    dedup: Dedup<'a, W>,
    index: PatternIndex<'a, W>,
    /// Pipes that none of the routes can use are blank.
    start: PackedBoard,
    forward: Frontier<'a, W>,
    backward: Vec<Frontier<'a, W>>,
    /// The nodes spent on catching up with depth-first search; `None` once it has.
    spent: Option<u64>,
}

impl<'a, W: Node> Bidirectional<'a, W> {
    pub fn new(instance: &Instance, meter: &'a Meter<'a>) -> Result<Self, Limit> {
        let graph = HoleGraph::new(instance, meter)?;
        Ok(Self {
            meter,
            dedup: Dedup::new(meter),
            index: PatternIndex::new(instance.graph.slots().len(), meter),
            start: PackedBoard::default(),
            forward: Frontier::new(&graph, meter, |_| None)?,
            backward: Vec::new(),
            spent: Some(0),
            graph,
        })
    }

    /// Takes on another route. If it can use more of the pipes, the forward frontier starts again.
    pub fn add(&mut self, goal: &Goal) -> Result<(), Limit> {
        let Self { graph, meter, .. } = self;
        let pack = |pieces: &PerSlot<Piece>| -> PackedBoard {
            goal.graph.slots().iter().map(|slot| (slot, pieces[slot])).collect()
        };
        let (start, pipes) = (self.start.overlaid(pack(&goal.start)), pack(&goal.route.pipes));
        if start != self.start {
            self.start = start;
            let source = |arrangement| (arrangement == hole_graph::START).then(|| W::pack(start));
            self.forward = Frontier::new(graph, meter, source)?;
        }
        let built = |arrangement| {
            let holes = graph.holes(arrangement);
            (!holes.meets(goal.route.slots)).then(|| W::pack(pipes.with_holes(holes)))
        };
        self.backward.push(Frontier::new(graph, meter, built)?);
        Ok(())
    }

    /// Roughly the nodes that one more route would cost for each move.
    pub fn widest_front(&self) -> u64 {
        self.backward.iter().map(|frontier| frontier.growth().front).max().unwrap_or(0)
    }

    /// Looks for a solution of `moves`, given that its routes have no shorter one. `None` if
    /// depth-first search, which has cost `dfs_nodes` so far, is still the cheaper way.
    pub fn search(&mut self, moves: usize, dfs_nodes: u64) -> Result<Option<Bounded>, Limit> {
        while self.backward.iter().any(|frontier| self.gap(frontier, moves) > 0) {
            if self.spent.is_some_and(|spent| spent >= dfs_nodes * SHARE)
                && !self.can_catch_up(moves, dfs_nodes * CATCH_UP_SHARE)
            {
                return Ok(None);
            }
            let before = self.meter.nodes();
            self.advance(moves)?;
            self.spent = self.spent.map(|spent| spent + self.meter.nodes() - before);
        }
        self.spent = None;
        if let Some(edges) = self.join()? {
            return Ok(Some(Bounded::Solution(edges)));
        }
        let has_ended = self.forward.has_ended() || self.backward.iter().all(Frontier::has_ended);
        Ok(Some(if has_ended { Bounded::Impossible } else { Bounded::Nothing }))
    }

    /// Whether `nodes` are likely to take the frontiers as far as `moves`.
    fn can_catch_up(&self, moves: usize, nodes: u64) -> bool {
        let gap = self.backward.iter().map(|frontier| self.gap(frontier, moves)).min().unwrap_or(0);
        Growth::closes(
            [self.forward.growth(), self.backward.iter().map(Frontier::growth).sum()],
            gap,
            nodes,
        )
    }

    /// How many more moves `frontier` and the forward one need to span `moves`.
    fn gap(&self, frontier: &Frontier<W>, moves: usize) -> usize {
        moves - self.forward.depth() - frontier.depth()
    }

    /// Moves a frontier on whichever side will have the smaller front. A pattern takes a little more
    /// work than a position does.
    fn advance(&mut self, moves: usize) -> Result<(), Limit> {
        let has_room = self.backward.iter().all(|frontier| self.gap(frontier, moves) > 0);
        let patterns: u64 =
            self.backward.iter().map(|frontier| frontier.growth().next().front).sum();
        let is_cheaper = patterns * 4 < self.forward.growth().next().front * 3;
        let frontier = match self.backward.iter_mut().min_by_key(|frontier| frontier.depth()) {
            Some(last) if !has_room || is_cheaper => last,
            _ => &mut self.forward,
        };
        frontier.advance(&self.graph, &mut self.dedup)
    }

    /// A solution, if the fronts touch.
    fn join(&mut self) -> Result<Option<Vec<Edge>>, Limit> {
        let parity = Parity::of(self.forward.depth());
        for rank in 0..self.graph.arrangements(parity).len() {
            for frontier in self.backward.iter_mut().chain([&mut self.forward]) {
                frontier.fill(parity, rank + 1, &self.graph, &mut self.dedup)?;
            }
            if let Some(edges) = self.join_at(self.graph.arrangements(parity)[rank])? {
                return Ok(Some(edges));
            }
        }
        Ok(None)
    }

    /// A solution whose holes are in `arrangement` where the fronts touch.
    fn join_at(&mut self, arrangement: Arrangement) -> Result<Option<Vec<Edge>>, Limit> {
        let Self { graph, index, forward, backward, meter, .. } = self;
        for positions in forward.group(arrangement).chunks(pattern_index::CAPACITY) {
            let queries = backward.iter().map(|frontier| frontier.group(arrangement).len()).sum();
            let lookup = index.over(positions, queries)?;
            for frontier in &*backward {
                for &pattern in frontier.group(arrangement) {
                    meter.poll()?;
                    if let Some(position) = lookup.fitting(pattern) {
                        let back = forward.retrace(graph, arrangement, position);
                        let there = back.into_iter().rev().map(Edge::reversed);
                        let onward = frontier.retrace(graph, arrangement, pattern);
                        return Ok(Some(there.chain(onward).collect()));
                    }
                }
            }
        }
        Ok(None)
    }
}
