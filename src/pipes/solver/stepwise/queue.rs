//! The steps that wait for the search to come to their number of moves.

use super::area::{Area, Spot};
use super::ranking::Priority;
use crate::budget::Limit;
use crate::pipes::solver::meter::{Meter, MeteredVec};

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

pub struct Queue<'a> {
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
