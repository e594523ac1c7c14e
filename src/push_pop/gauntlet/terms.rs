//! The settings of a round, which charms, bosses and stakes change.

use crate::push_pop::{Pattern, Position, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub pushes: u32,
    pub preview: usize,
    /// The digits that are dealt onto each stack.
    pub layers: u8,
    /// Digits are dealt from 1 up to this.
    pub highest: u8,
    /// These take no push, but still pop.
    pub shut: &'static [Position],
    pub has_diagonals: bool,
    pub hides_buried: bool,
    pub run: Score,
    /// The most that a wave multiplies by.
    pub wave_cap: u64,
}

impl Terms {
    pub const USUAL: Self = Self {
        pushes: 10,
        preview: 3,
        layers: 3,
        highest: 6,
        shut: &[],
        has_diagonals: true,
        hides_buried: false,
        run: Pattern::Run.points(),
        wave_cap: u64::MAX,
    };
}
