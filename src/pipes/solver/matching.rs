//! A lower bound on the moves that a goal still needs.
//!
//! Give every piece a final slot of its own: a pipe of the right shape for each slot of the route,
//! and any slot off the route for the rest. A move takes one tile one step, so no solution is
//! shorter than the least total distance of such a matching. Matching *all* tiles, not only the
//! route's pipes, also counts the moves that clear the way:
//!
//! ```text
//!   h [x] x  .     The pipe is 1 step from its slot, in brackets. The plain tile there must go
//!                  somewhere too, 1 step at the least, which makes 2.
//! ```
//!
//! This is the Hungarian method. Each piece has an allowance and each slot a toll, and no allowance
//! is ever more than the distance to a home plus its toll. Where they are equal, the home is
//! *tight*. Allowances minus tolls is always a lower bound, and it is the least total distance once
//! every piece is matched with a tight home. A move changes the distances of one tile, so only that
//! tile has to be matched again.

use super::floor::Step;
use super::goal::Goal;
use super::lanes::Lanes;
use super::position::Position;
use super::slots::{PerSlot, Slot, Slots};

/// A position, with a cheapest matching of its pieces to their homes.
///
/// Allowances and tolls wrap around. That could only make a home seem tight too soon, which keeps
/// the bound a bound.
#[derive(Clone, Copy)]
pub struct Matching {
    pub position: Position,
    pub holes: Slots,
    /// No fewer moves than this reach the goal.
    pub bound: usize,
    // By the slot that a piece is in now:
    origin: PerSlot<Slot>,
    home: PerSlot<Slot>,
    allowance: PerSlot<u8>,
    tight: PerSlot<Slots>,
    // By home:
    tenant: PerSlot<Slot>,
    toll: Lanes,
}

impl Matching {
    /// The matching at the start, or `None` if there is none: then the route cannot be built.
    pub fn new(goal: &Goal) -> Option<Self> {
        let floor = goal.floor;
        let mut matching = Self {
            position: goal.start,
            holes: goal.holes,
            bound: 0,
            origin: PerSlot::default(),
            home: PerSlot::default(),
            allowance: PerSlot::default(),
            tight: PerSlot::default(),
            tenant: PerSlot::default(),
            toll: Lanes::ZERO,
        };
        let mut vacant = floor.slots();
        // Most pieces can stay where they are, at no cost. The others then find homes among them.
        let staying: Slots = vacant.iter().filter(|&slot| goal.homes[slot].has(slot)).collect();
        for piece in staying.iter().chain(floor.slots() - staying) {
            matching.origin[piece] = piece;
            matching.tight[piece] = matching.tight_homes(goal, piece);
            let vacancies = if staying.has(piece) { Slots::of(piece) } else { vacant };
            vacant -= Slots::of(matching.house(goal, piece, vacancies, usize::MAX)?);
        }
        Some(matching)
    }

    /// Becomes the matching one step after `last`. Tells whether its bound is within `ceiling`; if
    /// not, it is left half done.
    #[inline]
    pub fn follow(&mut self, last: &Self, step: Step, ceiling: usize, goal: &Goal) -> bool {
        let Step { from, to } = step;
        // The step brings some homes 1 closer, so the allowance drops by 1. Only they stay tight.
        let tight = last.tight[from] & goal.floor.closer(step);
        if tight.is_empty() && last.bound > ceiling {
            return false;
        }
        *self = *last;
        self.position = last.position.after(step);
        self.holes = step.moving(last.holes);
        self.origin.swap(from, to);
        self.home.swap(from, to);
        self.tenant.swap(last.home[from], last.home[to]);
        (self.allowance[from], self.tight[from]) = (last.allowance[to], last.tight[to]);
        (self.allowance[to], self.tight[to]) = (last.allowance[from].wrapping_sub(1), tight);
        // The bound is left 1 too high until the tile has a home, so that it cannot drop below 0.
        let home = self.house(goal, to, Slots::of(last.home[from]), ceiling + 1);
        self.bound = self.bound.saturating_sub(1);
        home.is_some() && self.bound <= ceiling
    }

    pub fn meets(&self, goal: &Goal) -> bool {
        self.bound == 0 && goal.is_met(self.position)
    }

    /// Where the piece is that the matching sends to `home`.
    pub fn tenant(&self, home: Slot) -> Slot {
        self.tenant[home]
    }

    /// Finds the homeless `piece` a tight home, moving others on until one of them takes a `vacant`
    /// home, which it returns. Fails if there is no way, or if the bound would pass `ceiling`.
    fn house(&mut self, goal: &Goal, piece: Slot, vacant: Slots, ceiling: usize) -> Option<Slot> {
        let mut bidder = PerSlot::<Slot>::default();
        let (mut seekers, mut contested) = (Slots::of(piece), Slots::NONE);
        let mut waiting = seekers;
        loop {
            while let Some(seeker) = waiting.pop() {
                let homes = self.tight[seeker] - contested;
                if let Some(vacancy) = (homes & vacant).first() {
                    bidder[vacancy] = seeker;
                    self.move_in(piece, vacancy, &bidder);
                    return Some(vacancy);
                }
                for home in homes {
                    bidder[home] = seeker;
                    waiting |= Slots::of(self.tenant[home]);
                }
                contested |= homes;
                seekers |= waiting;
            }
            let has_elsewhere = |seeker| !(goal.homes[self.origin[seeker]] - contested).is_empty();
            if self.bound >= ceiling || !seekers.iter().any(has_elsewhere) {
                return None;
            }
            self.raise(goal, seekers, contested);
            waiting = seekers;
        }
    }

    /// The `seekers` are one more than the homes that they contest, so the bound gains 1.
    fn raise(&mut self, goal: &Goal, seekers: Slots, contested: Slots) {
        self.bound += 1;
        if !contested.is_empty() {
            for home in contested {
                self.toll[home] = self.toll[home].wrapping_add(1);
            }
            for tight in self.tight.values_mut() {
                *tight -= contested;
            }
        }
        for seeker in seekers {
            self.allowance[seeker] = self.allowance[seeker].wrapping_add(1);
            self.tight[seeker] = self.tight_homes(goal, seeker);
        }
    }

    /// Gives `vacancy` to its bidder, that one's home to its own bidder, and so on up to `piece`.
    fn move_in(&mut self, piece: Slot, mut vacancy: Slot, bidder: &PerSlot<Slot>) {
        loop {
            let mover = bidder[vacancy];
            self.tenant[vacancy] = mover;
            std::mem::swap(&mut self.home[mover], &mut vacancy);
            if mover == piece {
                return;
            }
        }
    }

    fn tight_homes(&self, goal: &Goal, piece: Slot) -> Slots {
        // Holes travel free: the tiles pay for every move.
        let distances =
            if self.holes.has(piece) { &Lanes::ZERO } else { goal.floor.distances(piece) };
        distances.adding_up_to(&self.toll, self.allowance[piece], goal.homes[self.origin[piece]])
    }
}
