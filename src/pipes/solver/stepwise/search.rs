//! Takes steps in the order of the moves made.

use std::collections::VecDeque;

use super::arrivals::Arrivals;
use super::ceiling::Ceiling;
use super::ranking::{Priority, Ranking};
use super::steps::{Step, Steps};
use super::targets::{Layout, Targets};
use crate::budget::Limit;
use crate::pipes::packed::Edge;
use crate::pipes::solver::meter::{Claim, Meter, MeteredVec};
use crate::pipes::solver::verdict::Bounded;

const NODES_PER_STEP: usize = 6;
// The budget is looked at between batches, and what one of them holds is not counted against it.
const STEPS_PER_BATCH: usize = 8192;
const VISITS_PER_BATCH: usize = 1024;
// A share is enough work to be worth handing to another core.
const STEPS_PER_SHARE: usize = 256;
const VISITS_PER_SHARE: usize = 32;

/// A layout that the search has gone on from.
#[derive(Clone, Copy)]
struct Visit {
    layout: Layout,
    parent: Option<usize>,
}

pub struct Search<'t, 'a> {
    targets: &'t Targets<'t>,
    ceiling: &'t Ceiling,
    meter: &'a Meter<'a>,
    /// `None` if it goes on from every layout.
    ranking: Option<Ranking>,
    visits: MeteredVec<'a, Visit>,
    arrivals: Arrivals,
    claim: Claim<'a>,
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
        ranking: Option<Ranking>,
        meter: &'a Meter<'a>,
    ) -> Self {
        let width = ranking.as_ref().map(|ranking| ranking.width);
        Self {
            targets,
            ceiling,
            meter,
            ranking,
            visits: MeteredVec::new(meter),
            arrivals: Arrivals::default(),
            claim: Claim::new(meter),
            moves: 0,
            queues: (0..ceiling.moves).map(|_| Queue::new(width, meter)).collect(),
            finish: None,
        }
    }

    pub fn run(mut self) -> Result<Bounded, Limit> {
        let targets = self.targets;
        let width = self.ranking.as_ref().map_or(usize::MAX, |ranking| ranking.width);
        for batch in self.targets.starts(width, self.ceiling, self.meter)?.chunks(STEPS_PER_BATCH) {
            self.go_on(
                batch
                    .iter()
                    .map(|&(_, layout)| Visit { layout: targets.sorted(layout), parent: None }),
            )?;
        }
        while let Some(mut queue) = self.queues.pop_front() {
            self.moves += 1;
            if let Some((_, step)) = self.finish.filter(|&(moves, _)| moves <= self.moves + 1) {
                return Ok(Bounded::Solution(self.retrace(take(step, &self.visits, targets))));
            }
            let (full, mut waiting) = (self.visits.len().saturating_add(width), queue.sorted());
            while let most @ 1.. = STEPS_PER_BATCH.min(waiting.len()).min(full - self.visits.len())
                && let Some(batch) = waiting.split_off(..most)
            {
                let visits = self.sift(batch)?;
                self.go_on(visits.into_iter().flatten())?;
            }
        }
        Ok(if self.ceiling.was_hit() { Bounded::Nothing } else { Bounded::Impossible })
    }

    /// Takes the `steps` that lead to layouts that are not outdone.
    fn sift(&self, steps: &[(Priority, Step)]) -> Result<Vec<Vec<Visit>>, Limit> {
        self.meter.count(steps.len() * NODES_PER_STEP)?;
        let (Self { targets, arrivals, moves, .. }, visits) = (self, &*self.visits);
        Ok(self.meter.budget().share_out(steps, STEPS_PER_SHARE, |_, steps| {
            let taken = steps.iter().map(|&(_, step)| take(step, visits, targets));
            taken.filter(|visit| !arrivals.outdo(&visit.layout, *moves, targets)).collect()
        }))
    }

    /// Queues the steps from those of `visits` that are not repeats.
    fn go_on(&mut self, visits: impl Iterator<Item = Visit>) -> Result<(), Limit> {
        let first = self.visits.len();
        for visit in visits {
            let pipes = self.targets.pipes(&visit.layout);
            if self.arrivals.insert(pipes, visit.layout.holes, self.moves, &mut self.claim)? {
                self.visits.push(visit)?;
                self.ranking.iter_mut().for_each(|ranking| ranking.visit(pipes));
            }
        }
        (first..self.visits.len()).step_by(VISITS_PER_BATCH).try_for_each(|it| self.queue_steps(it))
    }

    /// From a batch of visits that starts with the `first`.
    fn queue_steps(&mut self, first: usize) -> Result<(), Limit> {
        let Self { targets, ceiling, meter, ranking, visits, moves, queues, finish, .. } = self;
        let batch = &visits[first..visits.len().min(first + VISITS_PER_BATCH)];
        let steps_from = |offset, visits: &[Visit]| {
            let mut steps = Steps::new(targets, ceiling);
            for (number, visit) in (first + offset..).zip(visits) {
                steps.add(number, &visit.layout, *moves, ranking.as_ref());
            }
            steps
        };
        for steps in meter.budget().share_out(batch, VISITS_PER_SHARE, steps_from) {
            meter.count(steps.work)?;
            let sooner = steps.finish.map(|(fetching, step)| (*moves + fetching + 1, step));
            *finish = finish.iter().copied().chain(sooner).min();
            for (fetching, priority, step) in steps.onward {
                queues[fetching].push(priority, step)?;
            }
        }
        Ok(())
    }

    /// The moves that lead to `last`.
    fn retrace(&self, last: Visit) -> Vec<Edge> {
        let parent = |visit: &Visit| self.visits.get(visit.parent?).copied();
        let trail: Vec<_> = std::iter::successors(Some(last), parent).collect();
        let step = |pair: &[Visit]| self.targets.moves(&pair[1].layout, &pair[0].layout);
        trail.windows(2).rev().flat_map(step).collect()
    }
}

fn take(step: Step, visits: &[Visit], targets: &Targets) -> Visit {
    let mut layout = visits[step.visit].layout;
    (layout.pipes[usize::from(step.pipe)], layout.holes) = (step.gate, step.holes);
    Visit { layout: targets.sorted(layout), parent: Some(step.visit) }
}

/// Many of a beam's best steps are repeats, so it keeps this many times its width.
const SPARE: usize = 4;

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
    pub fn sorted(&mut self) -> &[(Priority, Step)] {
        if self.room.is_some() {
            self.steps.sort_unstable();
        }
        &self.steps
    }
}
