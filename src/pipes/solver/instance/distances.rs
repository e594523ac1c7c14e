//! The fewest moves between slots, with no tile in the way.

use std::ops::{Index, IndexMut};

use crate::pipes::packed::{Edge, MOST_SLOTS, PerSlot, Slot, SlotGraph, Slots};

/// Meaningless between slots that no path joins.
pub struct Distances {
    between: PerSlot<Lanes>,
    /// For each edge, the slots that it gets nearer to.
    closer: Vec<PerSlot<Slots>>,
}

impl Distances {
    pub fn new(graph: &SlotGraph) -> Self {
        let mut between = PerSlot::<Lanes>::default();
        for from in graph.slots() {
            graph.flood(Slots::of(from), graph.slots(), |to, steps| between[from][to] = steps);
        }
        let closer_from = |from| {
            let mut closer = PerSlot::default();
            for to in graph.neighbours(from) {
                let is_closer = |&slot: &Slot| between[to][slot] < between[from][slot];
                closer[to] = graph.slots().iter().filter(is_closer).collect();
            }
            closer
        };
        Self { closer: graph.slots().iter().map(closer_from).collect(), between }
    }

    pub fn from(&self, slot: Slot) -> &Lanes {
        &self.between[slot]
    }

    /// The slots that `edge` gets nearer to. It gets farther from the rest of its component.
    pub fn closer(&self, edge: Edge) -> Slots {
        self.closer[edge.from.index()][edge.to]
    }
}

/// How many bytes a vector register holds on every processor that has them.
const REGISTER: usize = 16;
const LANES: usize = MOST_SLOTS.next_multiple_of(REGISTER);

/// A byte for each slot, laid out so that the compiler can work on all of them at once.
#[derive(Clone, Copy, Debug)]
pub struct Lanes([u8; LANES]);

impl Default for Lanes {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Lanes {
    pub const ZERO: Self = Self([0; LANES]);

    /// The slots `among` the given ones where this and `other` add up to `sum`, modulo 256.
    #[inline]
    pub fn adding_up_to(&self, other: &Self, sum: u8, among: Slots) -> Slots {
        let registers =
            self.0.as_chunks::<REGISTER>().0.iter().zip(other.0.as_chunks::<REGISTER>().0);
        let mut bits = 0;
        for (place, (ones, others)) in registers.enumerate() {
            if among.bits() >> (place * REGISTER) == 0 {
                break;
            }
            let mut hits = 0_u16;
            for lane in 0..REGISTER {
                hits |= u16::from(ones[lane].wrapping_add(others[lane]) == sum) << lane;
            }
            bits |= u64::from(hits) << (place * REGISTER);
        }
        Slots::from_bits(bits) & among
    }
}

impl Index<Slot> for Lanes {
    type Output = u8;

    fn index(&self, slot: Slot) -> &u8 {
        &self.0[slot.index()]
    }
}

impl IndexMut<Slot> for Lanes {
    fn index_mut(&mut self, slot: Slot) -> &mut u8 {
        &mut self.0[slot.index()]
    }
}
