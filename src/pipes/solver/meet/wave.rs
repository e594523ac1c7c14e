//! A breadth-first search that works on whole groups of positions.

use super::hole_graph::{Arrangement, HoleGraph, Parity};
use super::layer::Layer;
use super::order::Tag;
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
    behind: Vec<Layer<'a, W>>,
    /// Filled on demand, since the last one is the largest and a solution shows early in it.
    front: Layer<'a, W>,
    /// For each parity, how many groups of the front are still to be filled.
    unfilled: [usize; 2],
}

impl<'a, W: Word> Wave<'a, W> {
    /// A wave that starts from at most one position for each arrangement.
    pub fn new(
        graph: &HoleGraph,
        meter: &'a Meter<'a>,
        source: impl Fn(Arrangement) -> Option<W>,
    ) -> Result<Self, Limit> {
        let mut front = Layer::new(graph, 0, meter)?;
        for arrangement in 0..graph.len() {
            if let Some(position) = source(arrangement) {
                front.add(arrangement, &[position.tagged(Tag::SOURCE)])?;
            }
        }
        Ok(Self { meter, behind: Vec::new(), front, unfilled: [0, 0] })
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
        self.unfilled == [0, 0] && self.front.len() == 0
    }

    /// Its growth up to the front, which is foreseen if that is not yet filled.
    pub fn trend(&self) -> Trend {
        let mut sizes = self.behind.iter().rev().map(|layer| layer.len() as u64);
        let last = sizes.next().unwrap_or(0);
        match self.unfilled {
            [0, 0] => Trend { last, front: self.front.len() as u64 },
            _ => Trend { last: sizes.next().unwrap_or(0), front: last }.next(),
        }
    }

    /// Completes the front, and opens a new one a step farther on.
    pub fn advance(&mut self, graph: &HoleGraph, sieve: &mut Sieve<W>) -> Result<(), Limit> {
        for parity in Parity::BOTH {
            self.fill(parity, usize::MAX, graph, sieve)?;
        }
        let likely = usize::try_from(self.trend().next().front).map_err(|_| Limit::Memory)?;
        self.unfilled = Parity::BOTH.map(|parity| {
            let mut feeders = graph.arrangements(parity.other()).iter();
            let is_fed = feeders.any(|&arrangement| !self.front.group(arrangement).is_empty());
            if is_fed { graph.arrangements(parity).len() } else { 0 }
        });
        let next = Layer::new(graph, likely, self.meter)?;
        self.behind.push(std::mem::replace(&mut self.front, next));
        Ok(())
    }

    /// Makes sure of the first `groups` of one `parity` in the front.
    pub fn fill(
        &mut self,
        parity: Parity,
        groups: usize,
        graph: &HoleGraph,
        sieve: &mut Sieve<W>,
    ) -> Result<(), Limit> {
        let [earlier @ .., last] = &self.behind[..] else { return Ok(()) };
        let (arrangements, unfilled) =
            (graph.arrangements(parity), &mut self.unfilled[parity as usize]);
        for &arrangement in arrangements.iter().take(groups).skip(arrangements.len() - *unfilled) {
            for link in graph.links(arrangement) {
                let group = last.group(link.target);
                if !group.is_empty() {
                    sieve.pour(group, link, graph.order.gate(link.return_tag))?;
                }
            }
            // Steps can be taken back, so one from the last layer goes at most one layer back.
            let before_last = earlier.last().map_or(&[][..], |layer| layer.group(arrangement));
            let fresh = sieve.sift([before_last, last.group(arrangement)])?;
            self.meter.count(fresh.len())?;
            self.front.add(arrangement, fresh)?;
            *unfilled -= 1;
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
