//! Plays steps that do not affect each other in one order only.
//!
//! With several holes, most positions can be reached by the same steps in many orders. Number the
//! steps, and tag each position with the lowest one that ends a shortest way to it. If a step `b`
//! is to follow a tag `a` that shares no slot with it, then `b, a` leads to the same place as
//! `a, b`. So `b` is needed only if it is the lower of the two.

use crate::pipes::solver::floor::{Floor, Step};
use crate::pipes::solver::slots::{PerSlot, Slots};

/// The number of a step. A 6×6 floor has fewer than 120.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tag(pub u8);

impl Tag {
    pub const BITS: usize = 7;
    /// For a position that no step has led to. It passes every gate.
    pub const SOURCE: Self = Self((1 << Self::BITS) - 1);
}

/// For each tag that a position may have, whether some step is needed from it.
pub struct Gate([bool; 1 << Tag::BITS]);

impl Gate {
    pub fn admits(&self, last: Tag) -> bool {
        self.0[usize::from(last.0) % self.0.len()]
    }
}

/// The steps, numbered as [`Floor::steps`] lists them.
pub struct Order {
    tags: PerSlot<PerSlot<Tag>>,
    gates: Vec<Gate>,
}

impl Order {
    pub fn new(floor: &Floor) -> Self {
        let steps: Vec<_> = floor.steps().collect();
        let slots = |step: Step| Slots::of(step.from) | Slots::of(step.to);
        let mut order = Self { tags: PerSlot::default(), gates: Vec::with_capacity(steps.len()) };
        for (number, &step) in (0..).zip(&steps) {
            let mut gate = Gate([true; _]);
            for (earlier, &last) in (0..).zip(&steps) {
                let is_out_of_order = earlier < number && !slots(last).meets(slots(step));
                gate.0[usize::from(earlier)] = !is_out_of_order && last != step.reversed();
            }
            order.tags[step.from][step.to] = Tag(number);
            order.gates.push(gate);
        }
        order
    }

    pub fn tag(&self, step: Step) -> Tag {
        self.tags[step.from][step.to]
    }

    pub fn gate(&self, step: Tag) -> &Gate {
        &self.gates[usize::from(step.0)]
    }
}
