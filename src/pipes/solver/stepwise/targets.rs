//! A route as this search sees it: a pipe is picked for each of its cells, and other tiles are alike.
//!
//! Picked pipes of one kind form a *team*, in which it is left open which goes where. Otherwise the
//! search would make the same moves once for each way to deal out their targets.

use std::ops::Range;

use super::area::{Area, Spot};
use super::ceiling::Ceiling;
use crate::budget::Limit;
use crate::pipes::packed::{Edge, MOST_SLOTS, Slot, Slots};
use crate::pipes::solver::meter::{Meter, MeteredVec};
use crate::pipes::solver::routes::Goal;

/// With more pipes than this, two arrangements can have one [number](Spot::number).
pub const MOST_PIPES: usize = 23;

/// It takes too long to work out the way of a larger one.
pub const LARGEST_TEAM: usize = 4;

/// Where the holes and the picked pipes are.
#[derive(Clone, Copy)]
pub struct Layout {
    pub holes: Area,
    /// In the order of their targets, or of their teams.
    pub pipes: [Spot; MOST_SLOTS],
}

/// Where the picked pipes must go.
pub struct Targets<'a> {
    goal: &'a Goal<'a>,
    /// Every slot.
    pub board: Area,
    pub route: Area,
    /// Those of one kind of pipe are together.
    slots: Vec<Slot>,
    /// For each of them, how far each cell is from it.
    distances: Vec<[u8; Spot::COUNT]>,
    pub teams: Vec<Range<usize>>,
}

impl<'a> Targets<'a> {
    /// With no more pipes in a team than the `largest`.
    pub fn new(goal: &'a Goal<'a>, largest: usize) -> Self {
        let area = |slots: Slots| slots.iter().map(|slot| spot(goal, slot)).collect();
        let (mut slots, mut teams) = (Vec::new(), Vec::new());
        // No distance is known from one component to another.
        let wanting = |kind| goal.graph.components().map(move |it| it & goal.wanted(kind));
        for alike in goal.kinds().flat_map(wanting) {
            let first = slots.len();
            slots.extend(alike);
            teams.extend(
                (first..slots.len()).step_by(largest).map(|it| it..slots.len().min(it + largest)),
            );
        }
        let distances_to = |&target| {
            let mut distances = [0; _];
            for slot in goal.graph.slots() {
                distances[spot(goal, slot).index()] = goal.distances.from(target)[slot];
            }
            distances
        };
        let (board, route) = (area(goal.graph.slots()), area(goal.route.slots));
        Self {
            goal,
            board,
            route,
            distances: slots.iter().map(distances_to).collect(),
            slots,
            teams,
        }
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
        for (pipe, &target) in self.slots.iter().enumerate() {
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

    /// The least that the pipes of a `team` have to go in all, whichever takes which target.
    pub fn way(&self, team: &Range<usize>, pipes: &[Spot]) -> usize {
        // By the targets that the first few pipes have taken.
        let mut least = [0; 1 << LARGEST_TEAM];
        for taken in 1..1_usize << team.len() {
            let spot = pipes[team.start + taken.count_ones() as usize - 1];
            let targets = (0..team.len()).filter(|target| taken & 1 << target > 0);
            let ways =
                targets.map(|it| least[taken ^ 1 << it] + self.distance(team.start + it, spot));
            least[taken] = ways.min().unwrap_or(0);
        }
        least[(1 << team.len()) - 1]
    }

    /// Puts each team in one order, so that layouts that look alike are equal.
    pub fn sorted(&self, mut layout: Layout) -> Layout {
        self.teams.iter().for_each(|team| layout.pipes[team.clone()].sort_unstable());
        layout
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
