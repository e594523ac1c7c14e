//! Finds the lines that could score later.
//!
//! ```text
//!  top    8           The 3 and the 4 are a prospect of 3 4 5. One digit is missing, the 5,
//!         3   4   7   and one digit covers it, the 8. The 7 is in nobody's way: the 5 goes on it.
//! ```

use super::board::{Board, Cascade};
use super::layout::{Layout, MAX_LINE, Target, Targets};
use crate::push_pop::{Combo, Digit, Position, Score};

/// How far down a stack a prospect may reach.
pub(super) const LAYERS: u8 = 3;
/// The most digits that may cover a prospect.
pub(super) const MAX_COVER: u8 = 3;
/// One digit alone fits too many targets to mean anything.
const FEWEST_PLACED: usize = 2;

/// Digits that would make a line score, once the missing ones are pushed and the cover is popped.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect<'a> {
    pub line: &'a [Position],
    pub target: &'a Target,
    draft: Draft,
}

/// The first few slots of a prospect.
#[derive(Clone, Copy, Debug, Default)]
struct Draft {
    targets: Targets,
    tally: Tally,
}

/// A draft's counts, packed so that one addition takes in a slot: two bits for each slot's reach
/// (the digits that it takes off its stack, or 0 if its own is missing), then a byte for the
/// missing digits and a byte for the cover.
#[derive(Clone, Copy, Debug, Default)]
struct Tally(u32);

impl Tally {
    const ONE_MISSING: Self = Self(1 << 16);

    const fn placed(slot: usize, cover: u8) -> Self {
        Self((cover as u32 + 1) << (2 * slot) | (cover as u32) << 24)
    }

    const fn reach(self, slot: usize) -> u8 {
        (self.0 >> (2 * slot) & 0b11) as u8
    }

    const fn missing(self) -> u8 {
        self.0.to_le_bytes()[2]
    }

    const fn cover(self) -> u8 {
        self.0.to_le_bytes()[3]
    }
}

impl Draft {
    fn and(self, slot: Self) -> Self {
        Self { targets: self.targets & slot.targets, tally: Tally(self.tally.0 + slot.tally.0) }
    }
}

impl Prospect<'_> {
    /// The digits still to be pushed.
    pub(super) const fn missing(&self) -> u8 {
        self.draft.tally.missing()
    }

    /// The digits that lie on those in place.
    pub(super) const fn cover(&self) -> u8 {
        self.draft.tally.cover()
    }

    /// Where its digits are, and how many others lie on each.
    pub(super) fn placed(&self) -> impl Iterator<Item = (Position, u8)> {
        self.reaches().filter_map(|(position, reach)| Some((position, reach.checked_sub(1)?)))
    }

    /// The missing digits.
    pub(super) fn wanted(&self) -> impl Iterator<Item = Digit> {
        let slots = self.reaches().zip(&self.target.digits);
        slots.filter(|&((_, reach), _)| reach == 0).map(|(_, &digit)| digit)
    }

    /// Pops it as though the missing digits had come, and then whatever that uncovers. Popping
    /// any cover counts as one earlier wave, worth nothing.
    pub(super) fn set_off(&self, board: &mut Board, layout: &Layout) -> Cascade {
        for (position, reach) in self.reaches() {
            board.pop(position, reach);
        }
        let waves = 1 + u8::from(self.cover() > 0);
        let points = Score::new(self.target.pattern.points().get() * u64::from(waves));
        board.continue_cascade(Cascade { points, waves: Combo::new(waves) }, layout)
    }

    fn reaches(&self) -> impl Iterator<Item = (Position, u8)> {
        let tally = self.draft.tally;
        self.line.iter().enumerate().map(move |(slot, &position)| (position, tally.reach(slot)))
    }
}

/// Finds prospects, and keeps its working space from one board to the next.
pub(super) struct Prospector<'a> {
    layout: &'a Layout,
    drafts: Vec<Draft>,
    longer_drafts: Vec<Draft>,
}

impl<'a> Prospector<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        // Each slot is missing or lies in one of the layers.
        let space = vec![Draft::default(); (0..MAX_LINE).fold(1, |n, _| n * (LAYERS as usize + 1))];
        Self { layout, drafts: space.clone(), longer_drafts: space }
    }

    /// The prospects along one of the layout's lines.
    pub(super) fn along(
        &mut self,
        line: &'a [Position],
        board: &Board,
    ) -> impl Iterator<Item = Prospect<'a>> {
        let layout = self.layout;
        self.drafts[0] = Draft { targets: Targets::ALL, tally: Tally::default() };
        let mut count = 1;
        for (slot, &position) in line.iter().enumerate() {
            let ways = ways_to_fill(slot, position, board, layout);
            let mut kept = 0;
            for draft in &self.drafts[..count] {
                for way in ways {
                    // Always write, and count only the good ones: a branch here cannot be predicted.
                    let longer = draft.and(way);
                    self.longer_drafts[kept] = longer;
                    kept += usize::from(
                        !longer.targets.is_empty()
                            & (longer.tally.cover() <= MAX_COVER)
                            & (usize::from(longer.tally.missing()) + FEWEST_PLACED <= line.len()),
                    );
                }
            }
            std::mem::swap(&mut self.drafts, &mut self.longer_drafts);
            count = kept;
        }
        self.drafts[..count].iter().filter_map(move |&draft| {
            Some(Prospect { line, target: layout.first_of(draft.targets)?, draft })
        })
    }
}

fn ways_to_fill(
    slot: usize,
    position: Position,
    board: &Board,
    layout: &Layout,
) -> [Draft; LAYERS as usize + 1] {
    let pushable = if board.has_room(position, layout) { Targets::ALL } else { Targets::default() };
    let placed = |cover| Draft {
        targets: layout.fitting(slot, board.under(position, cover)),
        tally: Tally::placed(slot, cover),
    };
    [Draft { targets: pushable, tally: Tally::ONE_MISSING }, placed(0), placed(1), placed(2)]
}
