//! A number for each position: a digit for each slot, in the base of how many pieces there are.

use crate::pipes::packed::{Edge, PerSlot, Piece, Slot, Slots};

/// No two positions of a board have the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key(pub u128);

impl Key {
    /// Enough for every board up to 5×5, and for seven kinds of pipe on any 6×6 one.
    pub const BITS: usize = 112;
}

pub struct Keys {
    place_values: PerSlot<u128>,
}

impl Keys {
    /// `None` if some position would need more than [`Key::BITS`].
    pub fn new(slots: Slots, kinds: usize) -> Option<Self> {
        let (mut place_values, mut value) = (PerSlot::default(), 1);
        for slot in slots {
            place_values[slot] = value;
            value = Some(value * kinds as u128).filter(|&positions| positions <= 1 << Key::BITS)?;
        }
        Some(Self { place_values })
    }

    /// Any slot that is not given is blank.
    pub fn of(&self, pieces: impl IntoIterator<Item = (Slot, Piece)>) -> Key {
        let digits = pieces.into_iter();
        Key(digits.map(|(slot, piece)| piece.index() as u128 * self.place_values[slot]).sum())
    }

    /// The key once `piece` has moved along `edge` into a hole.
    pub fn after(&self, key: Key, piece: Piece, Edge { from, to }: Edge) -> Key {
        let step = self.place_values[to].wrapping_sub(self.place_values[from]);
        let gain = step.wrapping_mul(piece.index() as u128).wrapping_sub(step);
        Key(key.0.wrapping_add(gain))
    }
}
