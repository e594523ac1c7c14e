//! The steps that a depth-first search still has to try from a position.
//!
//! Steps that share no slot can be played in either order. The search tries steps in the order of
//! their numbers, so once it has gone on with `b`, a lower step `a` is *asleep*: `a, b` has been
//! tried already, and `b, a` would only repeat it. It sleeps until a step touches one of its slots.
//!
//! Of all shortest solutions, the first in dictionary order never plays a sleeping step. Nor is any
//! position on it reached earlier in as few moves. So the search still finds that one.

use super::floor::{Floor, Step};
use super::slots::{PerSlot, Slot, Slots};

/// A bit for each step's number. A 6×6 floor has fewer than 120 steps.
type StepSet = u128;

/// Every step of a floor, by number.
pub struct Steps {
    all: Vec<Step>,
    entering: PerSlot<StepSet>,
    leaving: PerSlot<StepSet>,
}

/// Where a search stands at one position.
#[derive(Clone, Copy, Default)]
pub struct Agenda {
    untried: StepSet,
    /// Those that have been tried here are asleep too.
    asleep: StepSet,
}

impl Steps {
    pub fn of(floor: &Floor) -> Self {
        let all = floor.steps().collect();
        let mut steps = Self { all, entering: PerSlot::default(), leaving: PerSlot::default() };
        for (number, step) in steps.all.iter().enumerate() {
            steps.entering[step.to] |= 1 << number;
            steps.leaving[step.from] |= 1 << number;
        }
        steps
    }

    fn touching(&self, slot: Slot) -> StepSet {
        self.entering[slot] | self.leaving[slot]
    }

    fn legal(&self, holes: Slots) -> StepSet {
        let union = |sets: &PerSlot<StepSet>| holes.iter().fold(0, |all, hole| all | sets[hole]);
        union(&self.entering) & !union(&self.leaving)
    }
}

impl Agenda {
    pub fn at_start(steps: &Steps, holes: Slots) -> Self {
        Self { untried: steps.legal(holes), asleep: 0 }
    }

    /// The agenda where `step`, the last one taken from this one, has left the `holes`.
    pub fn after(&self, steps: &Steps, step: Step, holes: Slots) -> Self {
        let woken = steps.touching(step.from) | steps.touching(step.to);
        let back = steps.leaving[step.to] & steps.entering[step.from];
        let asleep = self.asleep & !woken | back;
        Self { untried: steps.legal(holes) & !asleep, asleep }
    }

    pub fn take(&mut self, steps: &Steps) -> Option<Step> {
        let step = *steps.all.get(self.untried.trailing_zeros() as usize)?;
        let rest = self.untried & (self.untried - 1);
        self.asleep |= self.untried ^ rest;
        self.untried = rest;
        Some(step)
    }
}
