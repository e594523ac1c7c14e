//! Finds threats: the lines that could score later.
//!
//! ```text
//!  top    8           The 3 and the 4 are a threat of 3 4 5. One digit is missing, the 5,
//!         3   4   7   and one digit covers it, the 8. The 7 is in nobody's way: the 5 goes on it.
//! ```

use crate::push_pop::line_table::{LineTable, MAX_LINE, Template, Templates};
use crate::push_pop::packed_stacks::{Cascade, PackedStacks};
use crate::push_pop::{Combo, Digit, Position, Standard};

/// How far down a stack a threat may reach.
pub const LAYERS: u8 = 3;
/// The most digits that may cover a threat.
pub const MAX_COVER: u8 = 3;
/// One digit alone fits too many templates to mean anything.
const FEWEST_PLACED: usize = 2;

/// Digits that would make a line score, once the missing ones are pushed and the cover is popped.
#[derive(Clone, Copy, Debug)]
pub struct Threat<'a> {
    pub line: &'a [Position],
    pub template: &'a Template,
    partial: PartialThreat,
}

/// The first few slots of a threat.
#[derive(Clone, Copy, Debug, Default)]
struct PartialThreat {
    templates: Templates,
    counts: Counts,
}

/// A partial threat's counts, packed so that one addition takes in a slot: two bits for each slot's reach
/// (the digits that it takes off its stack, or 0 if its own is missing), then a byte for the
/// missing digits and a byte for the cover.
#[derive(Clone, Copy, Debug, Default)]
struct Counts(u32);

impl Counts {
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

impl PartialThreat {
    fn and(self, slot: Self) -> Self {
        Self {
            templates: self.templates & slot.templates,
            counts: Counts(self.counts.0 + slot.counts.0),
        }
    }
}

impl Threat<'_> {
    /// The digits still to be pushed.
    pub const fn missing(&self) -> u8 {
        self.partial.counts.missing()
    }

    /// The digits that lie on those in place.
    pub const fn cover(&self) -> u8 {
        self.partial.counts.cover()
    }

    /// Where its digits are, and how many others lie on each.
    pub fn placed(&self) -> impl Iterator<Item = (Position, u8)> {
        self.reaches().filter_map(|(position, reach)| Some((position, reach.checked_sub(1)?)))
    }

    /// The missing digits.
    pub fn wanted(&self) -> impl Iterator<Item = Digit> {
        let slots = self.reaches().zip(&self.template.digits);
        slots.filter(|&((_, reach), _)| reach == 0).map(|(_, &digit)| digit)
    }

    /// Pops it as though the missing digits had come, and then whatever that uncovers. Popping
    /// any cover counts as one earlier wave, worth nothing.
    pub fn trigger(&self, stacks: &mut PackedStacks, table: &LineTable) -> Cascade {
        let waves = self.pop(stacks);
        let points = Standard.points_in(waves, self.template.pattern);
        stacks.continue_cascade(Cascade { points, waves }, table)
    }

    /// Pops only it and its cover, and tells how many waves that counts as.
    pub fn pop(&self, stacks: &mut PackedStacks) -> Combo {
        for (position, reach) in self.reaches() {
            stacks.pop(position, reach);
        }
        Combo::new(1 + u8::from(self.cover() > 0))
    }

    fn reaches(&self) -> impl Iterator<Item = (Position, u8)> {
        let counts = self.partial.counts;
        self.line.iter().enumerate().map(move |(slot, &position)| (position, counts.reach(slot)))
    }
}

/// Finds threats, and keeps its working space from one board to the next.
pub struct ThreatFinder<'a> {
    table: &'a LineTable,
    partials: Vec<PartialThreat>,
    longer_partials: Vec<PartialThreat>,
}

impl<'a> ThreatFinder<'a> {
    pub fn new(table: &'a LineTable) -> Self {
        // Each slot is missing or lies in one of the layers.
        let space =
            vec![PartialThreat::default(); (0..MAX_LINE).fold(1, |n, _| n * (LAYERS as usize + 1))];
        Self { table, partials: space.clone(), longer_partials: space }
    }

    /// The threats along one of the table's lines.
    pub fn along(
        &mut self,
        line: &'a [Position],
        stacks: &PackedStacks,
    ) -> impl Iterator<Item = Threat<'a>> {
        let table = self.table;
        self.partials[0] = PartialThreat { templates: Templates::ALL, counts: Counts::default() };
        let mut count = 1;
        for (slot, &position) in line.iter().enumerate() {
            let ways = ways_to_fill(slot, position, stacks, table);
            let mut kept = 0;
            for partial in &self.partials[..count] {
                for way in ways {
                    // Always write, and count only the good ones: a branch here cannot be predicted.
                    let longer = partial.and(way);
                    self.longer_partials[kept] = longer;
                    kept += usize::from(
                        !longer.templates.is_empty()
                            & (longer.counts.cover() <= MAX_COVER)
                            & (usize::from(longer.counts.missing()) + FEWEST_PLACED <= line.len()),
                    );
                }
            }
            std::mem::swap(&mut self.partials, &mut self.longer_partials);
            count = kept;
        }
        self.partials[..count].iter().filter_map(move |&partial| {
            Some(Threat { line, template: table.first_of(partial.templates)?, partial })
        })
    }
}

fn ways_to_fill(
    slot: usize,
    position: Position,
    stacks: &PackedStacks,
    table: &LineTable,
) -> [PartialThreat; LAYERS as usize + 1] {
    let pushable =
        if stacks.has_room(position, table) { Templates::ALL } else { Templates::default() };
    let placed = |cover| PartialThreat {
        templates: table.fitting(slot, stacks.under(position, cover)),
        counts: Counts::placed(slot, cover),
    };
    [
        PartialThreat { templates: pushable, counts: Counts::ONE_MISSING },
        placed(0),
        placed(1),
        placed(2),
    ]
}
