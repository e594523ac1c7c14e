//! A breadth-first search that works on whole groups of positions.

use super::cost_forecast::Growth;
use super::dedup::Dedup;
use super::hole_graph::{Arrangement, HoleGraph, Parity};
use crate::budget::Limit;
use crate::pipes::packed::Edge;
use crate::pipes::solver::meter::{Meter, MeteredVec};
use crate::pipes::solver::node::{Node, Tag};

/// The layers at distance 0, 1, 2... from some positions.
///
/// All of a group have the same legal moves, and a move takes them all to one other group. So there
/// is no large hash table: repeats are dropped a group at a time, within the processor's cache.
pub struct Frontier<'a, W> {
    meter: &'a Meter<'a>,
    behind: Vec<Layer<'a, W>>,
    /// Filled on demand, since the last one is the largest and a solution shows early in it.
    front: Layer<'a, W>,
    /// For each parity, how many groups of the front are still to be filled.
    unfilled: [usize; 2],
}

impl<'a, W: Node> Frontier<'a, W> {
    /// A frontier that starts from at most one position for each arrangement.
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
    pub fn growth(&self) -> Growth {
        let mut sizes = self.behind.iter().rev().map(|layer| layer.len() as u64);
        let last = sizes.next().unwrap_or(0);
        match self.unfilled {
            [0, 0] => Growth { last, front: self.front.len() as u64 },
            _ => Growth { last: sizes.next().unwrap_or(0), front: last }.next(),
        }
    }

    /// Completes the front, and opens a new one a move farther on.
    pub fn advance(&mut self, graph: &HoleGraph, dedup: &mut Dedup<W>) -> Result<(), Limit> {
        for parity in Parity::BOTH {
            self.fill(parity, usize::MAX, graph, dedup)?;
        }
        let likely = usize::try_from(self.growth().next().front).map_err(|_| Limit::Memory)?;
        self.unfilled = Parity::BOTH.map(|parity| {
            let mut sources = graph.arrangements(parity.other()).iter();
            let is_fed = sources.any(|&arrangement| !self.front.group(arrangement).is_empty());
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
        dedup: &mut Dedup<W>,
    ) -> Result<(), Limit> {
        let [earlier @ .., last] = &self.behind[..] else { return Ok(()) };
        let (arrangements, unfilled) =
            (graph.arrangements(parity), &mut self.unfilled[parity as usize]);
        for &arrangement in arrangements.iter().take(groups).skip(arrangements.len() - *unfilled) {
            for link in graph.links(arrangement) {
                let group = last.group(link.target);
                if !group.is_empty() {
                    dedup.add(group, link, graph.order.filter(link.return_tag))?;
                }
            }
            // Moves can be taken back, so one from the last layer goes at most one layer back.
            let before_last = earlier.last().map_or(&[][..], |layer| layer.group(arrangement));
            let fresh = dedup.take_new([before_last, last.group(arrangement)])?;
            self.meter.count(fresh.len())?;
            self.front.add(arrangement, fresh)?;
            *unfilled -= 1;
        }
        Ok(())
    }

    /// The moves from a `position` on the front back to where the frontier started.
    pub fn retrace(
        &self,
        graph: &HoleGraph,
        mut arrangement: Arrangement,
        mut position: W,
    ) -> Vec<Edge> {
        let move_back_to = |layer: &Layer<W>| {
            let link = graph.links(arrangement).iter().find(|link| {
                let earlier = position.after(link.edge).bare();
                layer.group(link.target).iter().any(|it| it.bare() == earlier)
            })?;
            (arrangement, position) = (link.target, position.after(link.edge));
            Some(link.edge)
        };
        self.behind.iter().rev().map_while(move_back_to).collect()
    }
}

/// Positions, grouped by the arrangement of their holes.
struct Layer<'a, W> {
    positions: MeteredVec<'a, W>,
    /// Where each arrangement's group begins and ends.
    spans: MeteredVec<'a, (u32, u32)>,
}

impl<'a, W: Node> Layer<'a, W> {
    /// An empty layer, with room for a little more than the positions that it is `likely` to get.
    fn new(graph: &HoleGraph, likely: usize, meter: &'a Meter<'a>) -> Result<Self, Limit> {
        meter.count(graph.len() / 4)?;
        let mut positions = MeteredVec::new(meter);
        positions.reserve(likely + likely / 8)?;
        Ok(Self { positions, spans: MeteredVec::filled(meter, (0, 0), graph.len())? })
    }

    fn add(&mut self, arrangement: Arrangement, group: &[W]) -> Result<(), Limit> {
        let offset = |len| u32::try_from(len).map_err(|_| Limit::Memory);
        self.spans[arrangement] = (offset(self.len())?, offset(self.len() + group.len())?);
        self.positions.extend(group)
    }

    fn group(&self, arrangement: Arrangement) -> &[W] {
        let (start, end) = self.spans[arrangement];
        &self.positions[start as usize..end as usize]
    }

    fn len(&self) -> usize {
        self.positions.len()
    }
}
