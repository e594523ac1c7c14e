//! A breadth-first search that works on whole groups of positions.

use super::hole_graph::{Arrangement, HoleGraph, Link, Parity};
use super::layer::Layer;
use super::sieve::Sieve;
use super::trend::Trend;
use super::word::Word;
use crate::pipes::solver::Limit;
use crate::pipes::solver::floor::Step;
use crate::pipes::solver::meter::Meter;

/// The layers at distance 0, 1, 2... from some positions.
///
/// All of a group have the same legal steps, and a step takes them all to one other group. So there
/// is no large hash table: repeats are dropped a group at a time, within the processor's cache.
pub struct Wave<'a, W> {
    meter: &'a Meter<'a>,
    parity: Parity,
    behind: Vec<Layer<'a, W>>,
    /// Filled on demand, since the last one is the largest and a solution shows early in it.
    front: Layer<'a, W>,
    /// How many groups of the front are still to be filled.
    unfilled: usize,
}

impl<'a, W: Word> Wave<'a, W> {
    /// A wave that starts from at most one position for each arrangement of one `parity`.
    pub fn new(
        graph: &HoleGraph,
        meter: &'a Meter<'a>,
        parity: Parity,
        source: impl Fn(Arrangement) -> Option<W>,
    ) -> Result<Self, Limit> {
        let mut front = Layer::new(graph, 0, meter)?;
        for &arrangement in graph.arrangements(parity) {
            front.add(arrangement, source(arrangement).as_slice())?;
        }
        Ok(Self { meter, parity, behind: Vec::new(), front, unfilled: 0 })
    }

    /// Of the arrangements that it started from.
    pub const fn parity(&self) -> Parity {
        self.parity
    }

    /// The distance of the front.
    pub const fn depth(&self) -> usize {
        self.behind.len()
    }

    /// A group of the front, once it is [filled](Self::fill).
    pub fn group(&self, arrangement: Arrangement) -> &[W] {
        self.front.group(arrangement)
    }

    /// Whether it has been everywhere that it can go.
    pub fn has_ended(&self) -> bool {
        self.unfilled == 0 && self.front.len() == 0
    }

    /// Its growth up to the front, which is foreseen if that is not yet filled.
    pub fn trend(&self) -> Trend {
        let mut sizes = self.behind.iter().rev().map(|layer| layer.len() as u64);
        let last = sizes.next().unwrap_or(0);
        match self.unfilled {
            0 => Trend { last, front: self.front.len() as u64 },
            _ => Trend { last: sizes.next().unwrap_or(0), front: last }.next(),
        }
    }

    /// Completes the front, and opens a new one a step farther on.
    pub fn advance(&mut self, graph: &HoleGraph, sieve: &mut Sieve<W>) -> Result<(), Limit> {
        self.fill(usize::MAX, graph, sieve)?;
        let likely = usize::try_from(self.trend().next().front).map_err(|_| Limit::Memory)?;
        let next = Layer::new(graph, likely, self.meter)?;
        self.behind.push(std::mem::replace(&mut self.front, next));
        self.unfilled = graph.arrangements(self.parity.after(self.depth())).len();
        Ok(())
    }

    /// Makes sure of the first `groups` of the front, in the graph's order.
    pub fn fill(
        &mut self,
        groups: usize,
        graph: &HoleGraph,
        sieve: &mut Sieve<W>,
    ) -> Result<(), Limit> {
        let arrangements = graph.arrangements(self.parity.after(self.depth()));
        let [earlier @ .., last] = &self.behind[..] else { return Ok(()) };
        for &arrangement in
            arrangements.iter().take(groups).skip(arrangements.len() - self.unfilled)
        {
            for &Link { step, return_tag, target } in graph.links(arrangement) {
                let positions = last.group(target);
                if !positions.is_empty() {
                    sieve.pour(
                        positions,
                        step.reversed(),
                        return_tag,
                        graph.order.gate(return_tag),
                    )?;
                }
            }
            // By parity, a step never stays within a layer: it leads on, or back to the one before.
            let fresh = sieve.sift(earlier.last().map_or(&[], |layer| layer.group(arrangement)))?;
            self.meter.count(fresh.len())?;
            self.front.add(arrangement, fresh)?;
            self.unfilled -= 1;
        }
        Ok(())
    }

    /// The steps from a `position` on the front back to where the wave started.
    pub fn retrace(
        &self,
        graph: &HoleGraph,
        mut arrangement: Arrangement,
        mut position: W,
    ) -> Vec<Step> {
        let step_back_to = |layer: &Layer<W>| {
            let link = graph.links(arrangement).iter().find(|link| {
                let earlier = position.after(link.step).bare();
                layer.group(link.target).iter().any(|it| it.bare() == earlier)
            })?;
            (arrangement, position) = (link.target, position.after(link.step));
            Some(link.step)
        };
        self.behind.iter().rev().map_while(step_back_to).collect()
    }
}
