//! Searches from both ends at once, for boards so crowded that distances say little.
//!
//! One [`Wave`] spreads from the start, and one from each route as it is when built. A route's wave
//! holds *patterns*: the route's pipes and the holes, with every other tile left blank. A solution
//! of `n` moves shows as a position at depth `d` that fits a pattern at depth `n - d`.
//!
//! ```text
//!   start ) ) ) ) )  v r .    fits    v _ .  ( ( ( route 1
//!                    x l h            _ l _    ( ( route 2
//! ```

mod hole_graph;
mod index;
mod layer;
mod order;
mod planes;
mod sieve;
mod trend;
mod wave;
mod word;

use hole_graph::{Arrangement, HoleGraph, Parity};
use index::Index;
use sieve::Sieve;
use trend::Trend;
use wave::Wave;
pub use word::Word;

use super::Limit;
use super::floor::Step;
use super::goal::Goal;
use super::meter::Meter;
use super::position::Position;
use super::probe::Finding;
use super::puzzle::Puzzle;

/// With more arrangements than this there are so many holes that probes do better.
const MOST_ARRANGEMENTS: u64 = 50_000;

/// The nodes that it may take in any case, for each that probes of its routes have taken.
const SHARE: u64 = 3;
/// The nodes that it may take if they are likely to make those probes needless. Its own nodes are
/// cheaper, and the next probes would cost more than all the earlier ones.
const CATCH_UP_SHARE: u64 = 8;

/// Roughly the nodes that it takes to get a [`Meet`] going, unless the board does not suit one.
pub fn fee(puzzle: &Puzzle) -> Option<u64> {
    let arrangements = hole_graph::size(puzzle);
    (arrangements <= MOST_ARRANGEMENTS).then(|| 200 + arrangements * 5)
}

/// The waves. Only fronts are compared, so together they never span more than the moves asked.
pub struct Meet<'a, W> {
    meter: &'a Meter<'a>,
    graph: HoleGraph<'a>,
    sieve: Sieve<'a, W>,
    index: Index<'a, W>,
    /// Pipes that none of the routes can use are blank.
    start: Position,
    forward: Wave<'a, W>,
    backward: Vec<Wave<'a, W>>,
    /// The nodes spent on catching up with the probes; `None` once it has.
    spent: Option<u64>,
}

impl<'a, W: Word> Meet<'a, W> {
    pub fn new(puzzle: &Puzzle, meter: &'a Meter<'a>) -> Result<Self, Limit> {
        let graph = HoleGraph::new(puzzle, meter)?;
        Ok(Self {
            meter,
            sieve: Sieve::new(meter),
            index: Index::new(puzzle.floor.slots().len(), meter),
            start: Position::default(),
            forward: Wave::new(&graph, meter, |_| None)?,
            backward: Vec::new(),
            spent: Some(0),
            graph,
        })
    }

    /// Takes on another route. If it can use more of the pipes, the forward wave starts again.
    pub fn add(&mut self, goal: &Goal) -> Result<(), Limit> {
        let Self { graph, meter, .. } = self;
        let start = self.start.overlaid(goal.start);
        if start != self.start {
            self.start = start;
            let source = |arrangement| (arrangement == hole_graph::START).then(|| W::pack(start));
            self.forward = Wave::new(graph, meter, source)?;
        }
        let built = |arrangement| {
            let holes = graph.holes(arrangement);
            (!holes.meets(goal.route.slots)).then(|| W::pack(goal.route.pipes.with_holes(holes)))
        };
        self.backward.push(Wave::new(graph, meter, built)?);
        Ok(())
    }

    /// Roughly the nodes that one more route would cost for each move.
    pub fn widest_front(&self) -> u64 {
        self.backward.iter().map(|wave| wave.trend().front).max().unwrap_or(0)
    }

    /// Looks for a solution of `moves`, given that its routes have no shorter one. `None` if
    /// probes, which have cost `effort` so far, are still the cheaper way.
    pub fn search(&mut self, moves: usize, effort: u64) -> Result<Option<Finding>, Limit> {
        while self.backward.iter().any(|wave| self.gap(wave, moves) > 0) {
            if self.spent.is_some_and(|spent| spent >= effort * SHARE)
                && !self.can_catch_up(moves, effort * CATCH_UP_SHARE)
            {
                return Ok(None);
            }
            let before = self.meter.nodes();
            self.advance(moves)?;
            self.spent = self.spent.map(|spent| spent + self.meter.nodes() - before);
        }
        self.spent = None;
        if let Some(steps) = self.join()? {
            return Ok(Some(Finding::Solution(steps)));
        }
        let has_ended = self.forward.has_ended() || self.backward.iter().all(Wave::has_ended);
        Ok(Some(if has_ended { Finding::Impossible } else { Finding::Nothing }))
    }

    /// Whether `nodes` are likely to take the waves as far as `moves`.
    fn can_catch_up(&self, moves: usize, nodes: u64) -> bool {
        let gap = self.backward.iter().map(|wave| self.gap(wave, moves)).min().unwrap_or(0);
        Trend::closes(
            [self.forward.trend(), self.backward.iter().map(Wave::trend).sum()],
            gap,
            nodes,
        )
    }

    /// How many more steps `wave` and the forward one need to span `moves`.
    fn gap(&self, wave: &Wave<W>, moves: usize) -> usize {
        moves - self.forward.depth() - wave.depth()
    }

    /// Moves a wave on whichever side will have the smaller front. A pattern takes a little more
    /// work than a position does.
    fn advance(&mut self, moves: usize) -> Result<(), Limit> {
        let has_room = self.backward.iter().all(|wave| self.gap(wave, moves) > 0);
        let patterns: u64 = self.backward.iter().map(|wave| wave.trend().next().front).sum();
        let is_cheaper = patterns * 4 < self.forward.trend().next().front * 3;
        let wave = match self.backward.iter_mut().min_by_key(|wave| wave.depth()) {
            Some(last) if !has_room || is_cheaper => last,
            _ => &mut self.forward,
        };
        wave.advance(&self.graph, &mut self.sieve)
    }

    /// A solution, if the fronts touch.
    fn join(&mut self) -> Result<Option<Vec<Step>>, Limit> {
        let parity = Parity::of(self.forward.depth());
        for rank in 0..self.graph.arrangements(parity).len() {
            for wave in self.backward.iter_mut().chain([&mut self.forward]) {
                wave.fill(parity, rank + 1, &self.graph, &mut self.sieve)?;
            }
            if let Some(steps) = self.join_at(self.graph.arrangements(parity)[rank])? {
                return Ok(Some(steps));
            }
        }
        Ok(None)
    }

    /// A solution whose holes are in `arrangement` where the fronts touch.
    fn join_at(&mut self, arrangement: Arrangement) -> Result<Option<Vec<Step>>, Limit> {
        let Self { graph, index, forward, backward, meter, .. } = self;
        for positions in forward.group(arrangement).chunks(index::CAPACITY) {
            let queries = backward.iter().map(|wave| wave.group(arrangement).len()).sum();
            let lookup = index.over(positions, queries)?;
            for wave in &*backward {
                for &pattern in wave.group(arrangement) {
                    meter.poll()?;
                    if let Some(position) = lookup.fitting(pattern) {
                        let back = forward.retrace(graph, arrangement, position);
                        let there = back.into_iter().rev().map(Step::reversed);
                        let onward = wave.retrace(graph, arrangement, pattern);
                        return Ok(Some(there.chain(onward).collect()));
                    }
                }
            }
        }
        Ok(None)
    }
}
