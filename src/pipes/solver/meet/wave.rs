//! A breadth-first search, one whole layer at a time.

use super::BATCH;
use super::hole_graph::{Arrangement, HoleGraph, Link, Parity};
use super::sieve::Sieve;
use super::trend::Trend;
use super::word::Word;
use crate::pipes::solver::Limit;
use crate::pipes::solver::floor::Step;
use crate::pipes::solver::meter::{Meter, Stock};

/// The positions at one distance, grouped by the arrangement of their holes.
pub struct Layer<'a, W> {
    positions: Stock<'a, W>,
    /// Where each arrangement's group begins and ends. Those of the other parity are empty.
    spans: Stock<'a, (u32, u32)>,
}

impl<'a, W: Word> Layer<'a, W> {
    fn new(graph: &HoleGraph, meter: &'a Meter<'a>) -> Result<Self, Limit> {
        meter.count(graph.len() / 4)?;
        Ok(Self { positions: Stock::new(meter), spans: Stock::filled(meter, (0, 0), graph.len())? })
    }

    fn add(&mut self, arrangement: Arrangement, group: &[W]) -> Result<(), Limit> {
        let offset = |len| u32::try_from(len).map_err(|_| Limit::Memory);
        self.spans[arrangement] = (offset(self.len())?, offset(self.len() + group.len())?);
        self.positions.extend(group)
    }

    pub fn group(&self, arrangement: Arrangement) -> &[W] {
        let (start, end) = self.spans[arrangement];
        &self.positions[start as usize..end as usize]
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }
}

/// The layers at distance 0, 1, 2... from some positions.
///
/// All of a group have the same legal steps, and a step takes them all to one other group. So there
/// is no large hash table: repeats are dropped a group at a time, within the processor's cache.
pub struct Wave<'a, W> {
    meter: &'a Meter<'a>,
    parity: Parity,
    behind: Vec<Layer<'a, W>>,
    front: Layer<'a, W>,
}

impl<'a, W: Word> Wave<'a, W> {
    /// A wave that starts from at most one position for each arrangement of one `parity`.
    pub fn new(
        graph: &HoleGraph,
        meter: &'a Meter<'a>,
        parity: Parity,
        source: impl Fn(Arrangement) -> Option<W>,
    ) -> Result<Self, Limit> {
        let mut front = Layer::new(graph, meter)?;
        for &arrangement in graph.arrangements(parity) {
            front.add(arrangement, source(arrangement).as_slice())?;
        }
        Ok(Self { meter, parity, behind: Vec::new(), front })
    }

    /// Of the arrangements that it started from.
    pub const fn parity(&self) -> Parity {
        self.parity
    }

    pub const fn front(&self) -> &Layer<'a, W> {
        &self.front
    }

    /// Whether it has been everywhere that it can go.
    pub fn has_ended(&self) -> bool {
        self.front.len() == 0
    }

    /// The distance of the front.
    pub const fn depth(&self) -> usize {
        self.behind.len()
    }

    /// Moves the front on by one step.
    pub fn advance(&mut self, graph: &HoleGraph, sieve: &mut Sieve<W>) -> Result<(), Limit> {
        let mut next = Layer::new(graph, self.meter)?;
        // Room for a little more than is likely saves moving the layer as it grows.
        let likely = usize::try_from(self.trend().next().front).unwrap_or(0);
        next.positions.reserve(likely + likely / 8)?;
        for &arrangement in graph.arrangements(self.parity.after(self.depth() + 1)) {
            let links = graph.links(arrangement);
            let arrivals = links.iter().map(|link| self.front.group(link.target).len()).sum();
            if arrivals == 0 {
                continue;
            }
            sieve.reset(arrivals)?;
            for &Link { step, return_tag, target } in links {
                let gate = graph.order.gate(return_tag);
                for batch in self.front.group(target).chunks(BATCH) {
                    self.meter.poll()?;
                    sieve.pour(batch, step.reversed(), return_tag, gate);
                }
            }
            // By parity, a step never stays within a layer: it leads on, or back to the last one.
            let known = self.behind.last().map_or(&[][..], |last| last.group(arrangement));
            let fresh = sieve.sift(known)?;
            self.meter.count(fresh.len())?;
            next.add(arrangement, fresh)?;
        }
        self.behind.push(std::mem::replace(&mut self.front, next));
        Ok(())
    }

    pub fn trend(&self) -> Trend {
        Trend {
            last: self.behind.last().map_or(0, Layer::len) as u64,
            front: self.front.len() as u64,
        }
    }

    /// The steps from a `position` on the front back to where the wave started.
    pub fn retrace(
        &self,
        graph: &HoleGraph,
        mut arrangement: Arrangement,
        mut position: W,
    ) -> Vec<Step> {
        let step_back_to = |layer: &Layer<W>| {
            let mut links = graph.links(arrangement).iter();
            let link = links.find(|link| {
                let earlier = position.after(link.step).bare();
                layer.group(link.target).iter().any(|it| it.bare() == earlier)
            })?;
            (arrangement, position) = (link.target, position.after(link.step));
            Some(link.step)
        };
        self.behind.iter().rev().map_while(step_back_to).collect()
    }
}
