//! All positions within some detours of one end of the search.

use std::ops::Range;

use super::Workspace;
use super::moves::{Direction, Moves, Slope};
use super::potential::Height;
use super::sources::Sources;
use crate::budget::Limit;
use crate::pipes::packed::Edge;
use crate::pipes::solver::meter::{Meter, MeteredVec};
use crate::pipes::solver::node::{Node, Tag};

/// A position, and the group that it is in or has arrived for. All of a group are as many moves away.
#[derive(Clone, Copy)]
pub struct Found<W> {
    pub node: W,
    /// On the way there. A source counts what it is above the lowest one.
    pub detours: usize,
    pub potential: Height,
}

/// Dijkstra's search, a group at a time. Three groups feed each one and only two can hold repeats
/// of it, so there is no large hash table.
pub struct Frontier<'a, W> {
    meter: &'a Meter<'a>,
    direction: Direction,
    pub sources: Sources,
    /// By detours. The last is the *front*.
    layers: Vec<Layer<'a, W>>,
    /// Where moves out of the layers lead, repeats and all: level ones from the front, uphill ones
    /// from the layer behind it, and uphill ones from the front.
    arrivals: [Layer<'a, W>; 3],
    /// The groups of the front whose arrivals are not there yet.
    unexpanded: Range<Height>,
    /// The nearest source of the other frontier that this one has come to.
    crossing: Option<Found<W>>,
}

impl<'a, W: Node> Frontier<'a, W> {
    pub fn new(direction: Direction, sources: Sources, meter: &'a Meter<'a>) -> Self {
        let (layers, arrivals) = (Vec::new(), std::array::from_fn(|_| Layer::new(meter)));
        Self { meter, direction, sources, layers, arrivals, unexpanded: 0..0, crossing: None }
    }

    /// It holds every position with fewer detours than this.
    pub const fn reach(&self) -> usize {
        self.layers.len()
    }

    pub fn front_len(&self) -> usize {
        self.layers.last().map_or(0, Layer::len)
    }

    /// The last two layers, with their detours. No move leads out of any other.
    pub fn rim(&self) -> impl Iterator<Item = (usize, &Layer<'a, W>)> + Clone {
        self.layers.iter().enumerate().rev().take(2)
    }

    /// One group of each layer of the [`rim`](Self::rim).
    pub fn rim_groups(&self, potential: Height) -> [&[W]; 2] {
        let mut groups = self.rim().map(|(_, layer)| layer.group(potential));
        std::array::from_fn(|_| groups.next().unwrap_or_default())
    }

    /// Whether it has been everywhere that it can go.
    pub fn has_ended(&self) -> bool {
        self.sources.lowest + self.reach().cast_signed() > self.sources.highest
            && self.rim().all(|(_, layer)| layer.len() == 0)
    }

    /// Where one move out of the frontier leads, with the detours so far, the fewest first.
    pub fn arrivals(&self) -> [(usize, &Layer<'a, W>); 3] {
        let [level, sooner, later] = &self.arrivals;
        [(self.reach(), level), (self.reach(), sooner), (self.reach() + 1, later)]
    }

    /// Makes sure of the [`arrivals`](Self::arrivals) from the highest group down to `lowest`.
    pub fn expand(&mut self, lowest: Height, moves: &mut Moves<W>) -> Result<(), Limit> {
        let (Some(front), [level, _, uphill]) = (self.layers.last(), &mut self.arrivals) else {
            return Ok(());
        };
        while self.unexpanded.end >= lowest
            && let Some(potential) = self.unexpanded.next_back()
        {
            for (slope, arrivals) in [(Slope::Level, &mut *level), (Slope::Uphill, &mut *uphill)] {
                let nodes = front.group(potential);
                let fill = |into: &mut _| moves.make(nodes, self.direction, slope, into);
                arrivals.add(potential + slope.rise(), fill)?;
            }
        }
        Ok(())
    }

    /// Adds a layer, from its highest group down, since the moves with no detour go that way.
    pub fn advance(
        &mut self,
        ends: &Sources,
        moves: &mut Moves<W>,
        work: &mut Workspace<W>,
    ) -> Result<(), Limit> {
        self.expand(Height::MIN, moves)?;
        let (detours, [level, uphill, _]) = (self.reach(), &self.arrivals);
        let last_fed = [level, uphill].map(|it| it.potentials().next()).into_iter().flatten().min();
        let mut potential = self.sources.lowest + detours.cast_signed();
        let (mut layer, fresh) = (Layer::new(self.meter), &mut work.fresh);
        layer.reserve((level.len() + uphill.len()) * 2)?;
        self.sources.list(potential, fresh, self.meter)?;
        while !fresh.is_empty() || last_fed.is_some_and(|last| potential >= last) {
            // Moves can be taken back, so a repeat was reached at most two moves sooner. From the
            // start it was two, since each move takes a hole to the other colour of a chessboard.
            let known = match (self.direction, self.rim_groups(potential)) {
                (Direction::Forward, [_, two_sooner]) => [&[], two_sooner],
                (Direction::Backward, both) => both,
            };
            let arrivals = [&**fresh, level.group(potential), uphill.group(potential)];
            layer.add(potential, |into| work.set.sort_out(arrivals, known, into))?;
            let end = ends.find(layer.group(potential), -potential);
            let found = end.map(|node| Found { node, detours, potential }).into_iter();
            let distance = |found: &Found<W>| found.detours.cast_signed() - found.potential;
            self.crossing = found.chain(self.crossing).min_by_key(distance);
            fresh.clear();
            moves.make(layer.group(potential), self.direction, Slope::Downhill, fresh)?;
            potential -= 1;
        }
        layer.shrink();
        self.unexpanded = layer.potentials();
        self.layers.push(layer);
        self.arrivals[..2].iter_mut().for_each(Layer::clear);
        self.arrivals.swap(1, 2);
        Ok(())
    }

    pub const fn crossing(&self) -> Option<Found<W>> {
        self.crossing
    }

    /// The moves from a source to a position.
    pub fn way_to(&self, found: Found<W>, moves: &Moves<W>) -> Vec<Edge> {
        let last_move = |node: W| (node.tag() != Tag::SOURCE).then(|| moves.edge(node.tag()));
        let parent = |child: &Found<W>| {
            let parent = child.node.bare().after(last_move(child.node)?.reversed());
            Slope::ALL.into_iter().find_map(|slope| {
                let detours = child.detours.checked_add_signed(-1 - slope.rise())?;
                let potential = child.potential - slope.rise();
                let group = self.layers.get(detours)?.group(potential);
                let node = *group.iter().find(|node| node.bare() == parent)?;
                Some(Found { node, detours, potential })
            })
        };
        let trail = std::iter::successors(Some(found), parent);
        let mut edges: Vec<_> = trail.filter_map(|found| last_move(found.node)).collect();
        edges.reverse();
        edges
    }
}

/// Positions in groups by their potential, which are added from the highest down.
pub struct Layer<'a, W> {
    nodes: MeteredVec<'a, W>,
    highest: Height,
    /// Where each group ends.
    ends: Vec<usize>,
}

impl<'a, W: Copy> Layer<'a, W> {
    pub const fn new(meter: &'a Meter<'a>) -> Self {
        Self { nodes: MeteredVec::new(meter), highest: 0, ends: Vec::new() }
    }

    /// Adds what `fill` appends as the group at `potential`, which is the next one down.
    pub fn add(
        &mut self,
        potential: Height,
        fill: impl FnOnce(&mut MeteredVec<'a, W>) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        if self.nodes.is_empty() {
            self.highest = potential;
            self.ends.clear();
        }
        fill(&mut self.nodes)?;
        self.ends.push(self.nodes.len());
        Ok(())
    }

    pub fn group(&self, potential: Height) -> &[W] {
        let span = |index: usize| {
            let start = index.checked_sub(1).map_or(Some(&0), |above| self.ends.get(above))?;
            self.nodes.get(*start..*self.ends.get(index)?)
        };
        usize::try_from(self.highest - potential).ok().and_then(span).unwrap_or_default()
    }

    /// From its lowest group that is not empty to its highest.
    pub fn potentials(&self) -> Range<Height> {
        let groups =
            self.ends.partition_point(|&end| end < self.len()) + usize::from(self.len() > 0);
        self.highest + 1 - groups.cast_signed()..self.highest + 1
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Makes room for about so many `nodes`, and for the groups that they are likely to be in.
    pub fn reserve(&mut self, nodes: usize) -> Result<(), Limit> {
        self.ends.reserve(32);
        self.nodes.reserve(nodes + 64)
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.ends.clear();
    }

    /// Gives back the room that it has not used.
    pub fn shrink(&mut self) {
        self.nodes.shrink();
    }
}
