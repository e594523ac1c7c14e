//! A breadth-first search, one whole layer at a time.

use super::BATCH;
use super::hole_graph::{Arrangement, HoleGraph};
use super::sieve::Sieve;
use super::word::Word;
use crate::pipes::solver::Limit;
use crate::pipes::solver::floor::Step;
use crate::pipes::solver::meter::{Meter, Stock};

/// The positions at one distance, grouped by the arrangement of their holes.
pub struct Layer<'a, W> {
    positions: Stock<'a, W>,
    /// Where each group begins, and where the last one ends.
    bounds: Stock<'a, usize>,
}

impl<'a, W: Word> Layer<'a, W> {
    /// A layer for which `fill` appends each group in turn.
    fn build(
        graph: &HoleGraph,
        meter: &'a Meter<'a>,
        expected: usize,
        mut fill: impl FnMut(Arrangement, &mut Stock<'a, W>) -> Result<(), Limit>,
    ) -> Result<Self, Limit> {
        let groups = graph.arrangements().len();
        let mut positions = Stock::new(meter);
        positions.reserve(expected)?;
        let mut bounds = Stock::filled(meter, 0, groups + 1)?;
        meter.count(groups / 2)?;
        for arrangement in 0..groups {
            fill(arrangement, &mut positions)?;
            bounds[arrangement + 1] = positions.len();
        }
        Ok(Self { positions, bounds })
    }

    pub fn group(&self, arrangement: Arrangement) -> &[W] {
        &self.positions[self.bounds[arrangement]..self.bounds[arrangement + 1]]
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
    behind: Vec<Layer<'a, W>>,
    front: Layer<'a, W>,
}

impl<'a, W: Word> Wave<'a, W> {
    /// A wave that starts from at most one position for each arrangement.
    pub fn new(
        graph: &HoleGraph,
        meter: &'a Meter<'a>,
        source: impl Fn(Arrangement) -> Option<W>,
    ) -> Result<Self, Limit> {
        let front = Layer::build(graph, meter, 0, |arrangement, positions| {
            positions.extend(source(arrangement).as_slice())
        })?;
        Ok(Self { meter, behind: Vec::new(), front })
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
        let Self { meter, front, behind } = &*self;
        let expected =
            behind.last().map_or(0, |last| front.len() * front.len() / last.len().max(1) * 9 / 8);
        let next = Layer::build(graph, meter, expected, |arrangement, positions| {
            let links = graph.links(arrangement);
            let arrivals: usize = links.iter().map(|link| front.group(link.target).len()).sum();
            if arrivals == 0 {
                return Ok(());
            }
            // Each step changes the chessboard colour of one hole, so it never stays within a
            // layer: it leads to the next one, or back to the last.
            let known = behind.last().map_or(&[][..], |last| last.group(arrangement));
            sieve.reset(known.len() + arrivals)?;
            for batch in known.chunks(BATCH) {
                meter.poll()?;
                sieve.sift(batch.iter().copied());
            }
            for link in links {
                let step = link.step.reversed();
                for batch in front.group(link.target).chunks(BATCH) {
                    let fresh = sieve.sift(batch.iter().map(|position| position.after(step)));
                    meter.count(fresh.len())?;
                    positions.extend(fresh)?;
                }
            }
            Ok(())
        })?;
        self.behind.push(std::mem::replace(&mut self.front, next));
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
            let mut links = graph.links(arrangement).iter();
            let link =
                links.find(|it| layer.group(it.target).contains(&position.after(it.step)))?;
            (arrangement, position) = (link.target, position.after(link.step));
            Some(link.step)
        };
        self.behind.iter().rev().map_while(step_back_to).collect()
    }
}
