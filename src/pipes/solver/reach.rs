//! Where each tile can ever get to, found without searching positions.
//!
//! Follow one tile and take all the others to be alike. The tile cuts its region into *rooms*, and
//! within a room the holes can be put anywhere. So all that matters is where the tile is and how
//! many holes each room has, which leaves few enough cases to try them all.
//!
//! ```text
//!   # # # #   In this corridor the pipe can step right once. Then no hole is ahead of it, and
//!   . h . x   none can get round it: it never reaches the last slot.
//!   # # # #
//! ```
//!
//! This one rule finds regions that have no hole, dead ends and one-way doors between rooms.

use super::floor::Floor;
use super::slots::{PerSlot, Slot, Slots};

/// A tile has four sides, and so at most four rooms. Those that it lacks are empty.
type Rooms = [Slots; 4];

/// A tile's slot, and the number of holes in each of its rooms.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Stance {
    slot: Slot,
    holes: [usize; 4],
}

/// The stances that each tile can take.
pub struct Reach {
    rooms: PerSlot<Rooms>,
    /// Moves can be taken back, so stances fall into classes that lead to each other.
    classes: Vec<Class>,
}

struct Class {
    /// Where the tiles of this class start.
    tiles: Slots,
    stances: Vec<Stance>,
}

impl Reach {
    pub fn new(floor: &Floor, holes: Slots) -> Self {
        let mut reach = Self { rooms: PerSlot::default(), classes: Vec::new() };
        for slot in floor.slots() {
            reach.rooms[slot] = rooms_around(floor, slot);
        }
        for slot in floor.slots() - holes {
            let stance = Stance { slot, holes: reach.rooms[slot].map(|room| (room & holes).len()) };
            if let Some(class) = reach.classes.iter_mut().find(|it| it.stances.contains(&stance)) {
                class.tiles |= Slots::of(slot);
            } else {
                let stances = reach.stances_from(floor, stance);
                reach.classes.push(Class { tiles: Slots::of(slot), stances });
            }
        }
        reach
    }

    /// For the tile that starts in each slot, where it can be while no hole is in `filled`.
    pub fn destinations(&self, filled: Slots) -> PerSlot<Slots> {
        let leaves_space = |stance: &&Stance| {
            let mut rooms = self.rooms[stance.slot].into_iter().zip(stance.holes);
            rooms.all(|(room, holes)| holes == 0 || holes <= (room - filled).len())
        };
        let mut destinations = PerSlot::default();
        for class in &self.classes {
            let slots = class.stances.iter().filter(leaves_space).map(|it| it.slot).collect();
            for tile in class.tiles {
                destinations[tile] = slots;
            }
        }
        destinations
    }

    fn stances_from(&self, floor: &Floor, first: Stance) -> Vec<Stance> {
        let mut stances = vec![first];
        let mut done = 0;
        while let Some(&stance) = stances.get(done) {
            for to in floor.neighbours(stance.slot) {
                self.after_step(stance, to, |next| {
                    if !stances.contains(&next) {
                        stances.push(next);
                    }
                });
            }
            done += 1;
        }
        stances
    }

    /// Reports each stance that the tile can be in after it steps `to` a neighbour.
    fn after_step(&self, stance: Stance, to: Slot, mut report: impl FnMut(Stance)) {
        let mut old_rooms = self.rooms[stance.slot].into_iter().zip(stance.holes);
        let Some((entered, holes @ 1..)) = old_rooms.find(|(room, _)| room.has(to)) else { return };
        // The step uses one hole. The room's others can first be shared out in any way that fits.
        let spare = holes - 1;
        let elsewhere = stance.holes.iter().sum::<usize>() - spare;
        let rooms = self.rooms[to];
        let behind = rooms.map(|room| if room.has(stance.slot) { elsewhere } else { 0 });
        let [first, second, third, fourth] = rooms.map(|room| (room & entered).len());
        for a in 0..=first.min(spare) {
            for b in 0..=second.min(spare - a) {
                for c in 0..=third.min(spare - a - b) {
                    let shares = [a, b, c, spare - a - b - c];
                    if shares[3] <= fourth {
                        let holes = std::array::from_fn(|room| behind[room] + shares[room]);
                        report(Stance { slot: to, holes });
                    }
                }
            }
        }
    }
}

fn rooms_around(floor: &Floor, slot: Slot) -> Rooms {
    let mut doors = floor.neighbours(slot);
    std::array::from_fn(|_| {
        let Some(door) = doors.first() else { return Slots::NONE };
        let room = floor.region(door, floor.slots() - Slots::of(slot));
        doors -= room;
        room
    })
}
