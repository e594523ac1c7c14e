//! Takes steps in the order of the moves made.

use std::collections::VecDeque;

use super::area::{Area, Spot};
use super::ceiling::Ceiling;
use super::fetch::Fetch;
use super::ranking::{Priority, Ranking};
use super::targets::{Layout, Targets};
use crate::budget::Limit;
use crate::pipes::packed::Edge;
use crate::pipes::solver::meter::{Meter, MeteredVec};
use crate::pipes::solver::transposition::TranspositionTable;
use crate::pipes::solver::verdict::Bounded;

/// A layout that the search has gone on from.
#[derive(Clone, Copy)]
struct Visit {
    layout: Layout,
    parent: Option<u32>,
}

pub struct Search<'t, 'a> {
    targets: &'t Targets<'t>,
    ceiling: &'t Ceiling,
    meter: &'a Meter<'a>,
    /// `None` if it goes on from every layout.
    ranking: Option<Ranking<'a>>,
    fetch: Fetch<'t>,
    visits: MeteredVec<'a, Visit>,
    seen: TranspositionTable<'a>,
    /// The moves that lead to the layouts now being visited.
    moves: usize,
    /// For one move more than that, two more, and so on to the ceiling.
    queues: VecDeque<Queue<'a>>,
    /// The fewest moves so far that build the route, and the last step of them.
    finish: Option<(usize, Step)>,
}

impl<'t, 'a> Search<'t, 'a> {
    pub fn new(
        targets: &'t Targets<'t>,
        ceiling: &'t Ceiling,
        ranking: Option<Ranking<'a>>,
        meter: &'a Meter<'a>,
    ) -> Self {
        let width = ranking.as_ref().map(|ranking| ranking.width);
        Self {
            targets,
            ceiling,
            meter,
            ranking,
            fetch: Fetch::new(ceiling),
            visits: MeteredVec::new(meter),
            seen: TranspositionTable::new(meter),
            moves: 0,
            queues: (0..ceiling.moves).map(|_| Queue::new(width, meter)).collect(),
            finish: None,
        }
    }

    pub fn run(mut self) -> Result<Bounded, Limit> {
        let width = self.ranking.as_ref().map_or(usize::MAX, |ranking| ranking.width);
        for &(_, layout) in &*self.targets.starts(width, self.ceiling, self.meter)? {
            self.go_on(Visit { layout, parent: None })?;
        }
        while let Some(mut queue) = self.queues.pop_front() {
            self.moves += 1;
            if let Some((_, step)) = self.finish.filter(|&(moves, _)| moves <= self.moves + 1) {
                return Ok(Bounded::Solution(self.retrace(self.take(step))));
            }
            let full = self.visits.len().saturating_add(width);
            for step in queue.sorted() {
                let visit = self.take(step);
                if self.is_new(&visit.layout)? {
                    self.go_on(visit)?;
                }
                if self.visits.len() == full {
                    break;
                }
            }
        }
        Ok(if self.ceiling.was_hit() { Bounded::Nothing } else { Bounded::Impossible })
    }

    fn take(&self, step: Step) -> Visit {
        let mut layout = self.visits[step.visit as usize].layout;
        (layout.pipes[usize::from(step.pipe)], layout.holes) = (step.gate, step.holes);
        Visit { layout, parent: Some(step.visit) }
    }

    /// Whether it has neither been here, nor been sooner one move of a hole from here. A beam does
    /// without the second test: it may not have gone on from there.
    fn is_new(&mut self, layout: &Layout) -> Result<bool, Limit> {
        self.meter.count(2)?;
        let (key, holes) = (self.targets.keys(layout), layout.holes);
        let is_first = self.seen.visit(key(holes), self.moves)?;
        if !is_first || self.ranking.is_some() {
            return Ok(is_first);
        }
        self.meter.count(holes.len() * 2)?;
        let pipes = self.targets.pipes(layout).iter().copied().collect();
        let tiles = self.targets.board - holes - pipes;
        let moved = |hole: Spot| {
            (hole.area().beside() & tiles).iter().map(move |to| (holes - hole.area()) | to.area())
        };
        let is_sooner = |holes| self.seen.get(key(holes)).is_some_and(|moves| moves < self.moves);
        Ok(!holes.iter().flat_map(moved).any(is_sooner))
    }

    /// Queues the steps from a layout.
    fn go_on(&mut self, visit: Visit) -> Result<(), Limit> {
        let Self { targets, ceiling, meter, ranking, fetch, visits, moves, queues, finish, .. } =
            self;
        let number = u32::try_from(visits.len()).map_err(|_| Limit::Memory)?;
        visits.push(visit)?;
        let (pipes, holes) = (targets.pipes(&visit.layout), visit.layout.holes);
        let taken: Area = pipes.iter().copied().collect();
        let way: usize = (0..).zip(pipes).map(|(pipe, &spot)| targets.distance(pipe, spot)).sum();
        if let Some(ranking) = ranking {
            ranking.visit(pipes);
        }
        let mut work = 0;
        for (pipe, &spot) in (0_u8..).zip(pipes) {
            for gate in (spot.area().beside() & (targets.board - taken)).iter() {
                let mut moved = visit.layout;
                moved.pipes[usize::from(pipe)] = gate;
                let way =
                    way + targets.distance(pipe.into(), gate) - targets.distance(pipe.into(), spot);
                // With no fetching, the whole solution would be as long as this.
                let least = *moves + 1 + way;
                if !ceiling.allows(least) {
                    continue;
                }
                let fetched = fetch.all([spot, gate], holes, targets.board - taken, least);
                work += 4 + fetched.len();
                let rank = ranking
                    .as_ref()
                    .map(|it| it.of(targets.pipes(&moved), holes | spot.area(), targets));
                for &(holes, length) in fetched {
                    let clearing = targets.clearing(holes | taken);
                    let holes = (holes - gate.area()) | spot.area();
                    let step = Step { visit: number, pipe, gate, holes };
                    if way == 0 {
                        *finish =
                            finish.filter(|&(known, _)| known <= length).or(Some((length, step)));
                    } else if ceiling.allows(length + clearing) {
                        let priority = rank.as_ref().map_or(0, |rank| rank(holes, clearing));
                        queues[length - least].push(priority, step)?;
                    }
                }
            }
        }
        meter.count(work)
    }

    /// The moves that lead to `last`.
    fn retrace(&self, last: Visit) -> Vec<Edge> {
        let parent = |visit: &Visit| self.visits.get(visit.parent? as usize).copied();
        let trail: Vec<_> = std::iter::successors(Some(last), parent).collect();
        let step = |pair: &[Visit]| self.targets.moves(&pair[1].layout, &pair[0].layout);
        trail.windows(2).rev().flat_map(step).collect()
    }
}

/// Many of a beam's best steps are repeats, so it keeps this many times its width.
const SPARE: usize = 4;

/// From a visit: one pipe has entered a gate, and the holes are as they are after that.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub visit: u32,
    pub pipe: u8,
    pub gate: Spot,
    pub holes: Area,
}

/// The steps that wait for the search to come to their number of moves.
struct Queue<'a> {
    steps: MeteredVec<'a, (Priority, Step)>,
    /// How many of the best it keeps; `None` if all.
    room: Option<usize>,
    /// It has enough steps that are no worse than this.
    cutoff: Priority,
}

impl<'a> Queue<'a> {
    pub fn new(width: Option<usize>, meter: &'a Meter<'a>) -> Self {
        let room = width.map(|width| width * SPARE);
        Self { steps: MeteredVec::new(meter), room, cutoff: Priority::MAX }
    }

    pub fn push(&mut self, priority: Priority, step: Step) -> Result<(), Limit> {
        if priority < self.cutoff {
            self.steps.push((priority, step))?;
        }
        if let Some(room) = self.room.filter(|room| self.steps.len() == room * 2) {
            self.cutoff = self.steps.select_nth_unstable(room).1.0;
            self.steps.truncate(room);
        }
        Ok(())
    }

    /// The best first.
    pub fn sorted(&mut self) -> impl Iterator<Item = Step> {
        if self.room.is_some() {
            self.steps.sort_unstable();
        }
        self.steps.iter().map(|&(_, step)| step)
    }
}
