//! The ways in which a charm can change the rules, and what it may ask about a line that pops.

use super::terms::Terms;
use crate::push_pop::{Digit, Match, Pattern, Position, Wave};

pub(super) const CENTRE: Position = Position::new(4);

#[derive(Clone, Copy, Debug)]
pub(super) enum Effect {
    /// Tops that pass this test, read from either end, pop as that pattern.
    Pattern(Pattern, fn([u8; 3]) -> bool),
    /// These stacks are lines too.
    Lines(&'static [[u8; 3]]),
    /// Points for a line, before anything multiplies them.
    Plus(fn(&Pop) -> u64),
    /// A factor for a line. Below 2 it does not fire.
    Times(fn(&Pop) -> u64),
    /// What a wave multiplies by, from what it would have.
    Waves(fn(u64) -> u64),
    /// Points for each line that passes the test. They are more by `step` each time.
    Grows {
        start: u64,
        step: u64,
        when: fn(&Pop) -> bool,
    },
    /// With its uses in a round; `None` for no limit.
    Tool(Tool, Option<u8>),
    /// A factor for the push that follows a use of the charm's tool.
    AfterUse(u64),
    Terms(fn(&mut Terms)),
}

/// What a charm lets the player do to the next digit. It costs no push.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tool {
    /// Keeps it for later, and gives back the one that was kept.
    Keep,
    /// Throws it away.
    Discard,
    /// Adds one to it. The highest digit becomes 1.
    Raise,
    /// It will become whichever digit scores most where it is pushed.
    Wild,
}

/// A line as it pops, and how the round stood before the push.
pub(super) struct Pop<'a> {
    pub line: &'a Match,
    pub wave: &'a Wave,
    pub pushes_made: u32,
    pub pushes_left: u32,
    /// The pushes in a row, just before this one, that popped.
    pub streak: u32,
    pub spares: u32,
    pub kept: Option<Digit>,
}

/// What each stack of a straight line adds to the number of the one before it.
fn stride(line: &[Position]) -> Option<u8> {
    let &[first, middle, last] = line else { return None };
    let stride = middle.get().checked_sub(first.get())?;
    (last.get() == middle.get() + stride).then_some(stride)
}

pub(super) fn is_diagonal(line: &[Position]) -> bool {
    matches!(stride(line), Some(2 | 4))
}

/// Whether `tops` pass a pattern's `test`, read from either end.
pub(super) fn passes(tops: &[Digit], test: fn([u8; 3]) -> bool) -> bool {
    let &[a, b, c] = tops else { return false };
    test([a, b, c].map(Digit::get)) || test([c, b, a].map(Digit::get))
}

impl Pop<'_> {
    pub fn passes(&self, test: fn([u8; 3]) -> bool) -> bool {
        passes(self.line.digits(), test)
    }

    pub fn is_row(&self) -> bool {
        stride(self.line.positions()) == Some(1)
    }

    pub fn is_column(&self) -> bool {
        stride(self.line.positions()) == Some(3)
    }

    pub fn is_diagonal(&self) -> bool {
        is_diagonal(self.line.positions())
    }

    pub fn is_bent(&self) -> bool {
        stride(self.line.positions()).is_none()
    }

    pub fn crosses_centre(&self) -> bool {
        self.line.positions().contains(&CENTRE)
    }

    pub fn is(&self, pattern: Pattern) -> bool {
        self.line.pattern() == pattern
    }

    pub fn digits(&self) -> impl Iterator<Item = u64> {
        self.line.digits().iter().map(|digit| digit.get().into())
    }

    /// For each of its stacks, the digits under the one that pops.
    pub fn buried(&self) -> impl Iterator<Item = u64> {
        let sizes = self.line.positions().iter().map(|&it| self.wave.stacks().size(it));
        sizes.map(|size| size.saturating_sub(1).into())
    }

    pub fn wave_number(&self) -> u8 {
        self.wave.combo().get()
    }
}
