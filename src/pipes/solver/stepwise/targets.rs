//! A route as this search sees it: one pipe is picked for each of its cells, and other tiles are alike.

use super::area::{Area, Spot};
use super::ceiling::Ceiling;
use crate::budget::Limit;
use crate::pipes::packed::{Edge, MOST_SLOTS, Slot, Slots};
use crate::pipes::solver::instance::Key;
use crate::pipes::solver::meter::{Meter, MeteredVec};
use crate::pipes::solver::routes::Goal;

/// With more pipes than this, two layouts can have one key.
pub const MOST_PIPES: usize = 13;

/// Where the holes and the picked pipes are.
#[derive(Clone, Copy)]
pub struct Layout {
    pub holes: Area,
    /// In the order of their targets.
    pub pipes: [Spot; MOST_SLOTS],
}

/// Where the picked pipes must go.
pub struct Targets<'a> {
    goal: &'a Goal<'a>,
    /// Every slot.
    pub board: Area,
    pub route: Area,
    /// For each pipe, how far each cell is from its target.
    distances: Vec<[u8; Spot::COUNT]>,
}

impl<'a> Targets<'a> {
    pub fn new(goal: &'a Goal<'a>) -> Self {
        let area = |slots: Slots| slots.iter().map(|slot| spot(goal, slot)).collect();
        let distances_to = |target| {
            let mut distances = [0; _];
            for slot in goal.graph.slots() {
                distances[spot(goal, slot).index()] = goal.distances.from(target)[slot];
            }
            distances
        };
        let distances = goal.route.slots.iter().map(distances_to).collect();
        Self { goal, board: area(goal.graph.slots()), route: area(goal.route.slots), distances }
    }

    /// The start, with at most `count` picks of pipes: those with the least way to go, which it gives.
    pub fn starts<'m>(
        &self,
        count: usize,
        ceiling: &Ceiling,
        meter: &'m Meter<'m>,
    ) -> Result<MeteredVec<'m, (usize, Layout)>, Limit> {
        let goal = self.goal;
        let holes = goal.holes.iter().map(|hole| spot(goal, hole)).collect();
        let unpicked = Layout { holes, pipes: [Spot::default(); _] };
        let mut picks = MeteredVec::filled(meter, (0, unpicked), 1)?;
        for (pipe, target) in goal.route.slots.iter().enumerate() {
            let mut longer = MeteredVec::new(meter);
            let copies = goal.copies(goal.route.pipes[target]).iter();
            for copy in copies.filter(|&copy| goal.targets[copy].has(target)) {
                meter.count(picks.len())?;
                for &(way, mut layout) in &*picks {
                    layout.pipes[pipe] = spot(goal, copy);
                    let way = way + self.distance(pipe, layout.pipes[pipe]);
                    if !layout.pipes[..pipe].contains(&layout.pipes[pipe]) && ceiling.allows(way) {
                        longer.push((way, layout))?;
                    }
                }
            }
            longer.sort_by_key(|&(way, _)| way);
            longer.truncate(count);
            picks = longer;
        }
        Ok(picks)
    }

    pub fn pipes<'b>(&self, layout: &'b Layout) -> &'b [Spot] {
        &layout.pipes[..self.distances.len()]
    }

    /// How far a `pipe` in `spot` is from its target.
    pub fn distance(&self, pipe: usize, spot: Spot) -> usize {
        self.distances[pipe][spot.index()].into()
    }

    /// The key of a layout's pipes with any holes.
    pub fn keys(&self, layout: &Layout) -> impl Fn(Area) -> Key + use<> {
        let pipes = (Spot::number(self.pipes(layout)) << Spot::COUNT) % (1 << Key::BITS);
        move |holes| Key(pipes | u128::from(holes.bits()))
    }

    /// No more than the moves that take the other tiles off the route, when the holes and the pipes
    /// are in `vacant`. Each needs a vacant cell of its own beside the route.
    pub fn clearing(&self, vacant: Area) -> usize {
        let (blocked, free) = (self.route - vacant, vacant - self.route);
        let (mut near_blocked, mut near_free, tiles) = (blocked, free, blocked.len());
        let widen = |area: Area| (area | area.beside()) & self.board;
        let going_farther = (1..MOST_SLOTS).map(|_| {
            (near_blocked, near_free) = (widen(near_blocked), widen(near_free));
            (blocked - near_free).len().max(tiles.saturating_sub((free & near_blocked).len()))
        });
        tiles + going_farther.take_while(|&tiles| tiles > 0).sum::<usize>()
    }

    /// The moves of one step: holes go where they are wanted, and then a pipe slides.
    pub fn moves(&self, before: &Layout, after: &Layout) -> Vec<Edge> {
        let [pipes, moved]: [Area; 2] =
            [before, after].map(|layout| self.pipes(layout).iter().copied().collect());
        let (left, gate) = (pipes - moved, moved - pipes);
        let (mut holes, wanted) = (before.holes, (after.holes - left) | gate);
        let mut slides = Vec::new();
        for (hole, cell) in (holes - wanted).iter().zip((wanted - holes).iter()) {
            let path = cell.path_to(hole, self.board - pipes);
            // Each hole on the path takes the place of the one before it.
            let mut filled = 0;
            for (index, _) in path.iter().enumerate().filter(|&(_, &spot)| holes.has(spot)) {
                slides.extend(path[filled..=index].windows(2).rev().map(|pair| (pair[0], pair[1])));
                filled = index;
            }
            holes = (holes - hole.area()) | cell.area();
        }
        slides.extend(left.iter().zip(gate.iter()));
        let slot = |spot: Spot| self.goal.graph.slot_at(spot.cell());
        let edge = |(from, to)| Some(Edge { from: slot(from)?, to: slot(to)? });
        slides.into_iter().filter_map(edge).collect()
    }
}

fn spot(goal: &Goal, slot: Slot) -> Spot {
    Spot::of(goal.graph.cell(slot))
}
