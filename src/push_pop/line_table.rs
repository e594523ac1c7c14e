//! The rules' lines and patterns, as tables that a search can afford to consult.

#![cfg_attr(feature = "tools", allow(missing_docs, reason = "its items are no API"))]

use std::ops::{BitAnd, BitOr};

pub use super::scoring::MAX_LINE;
use super::{Digit, Pattern, Position, Rules, Scoring, Standard};

/// One way to fill a line so that it scores, such as `3 4 5`.
#[derive(Clone, Debug)]
pub struct Template {
    pub pattern: Pattern,
    pub digits: Vec<Digit>,
}

/// A set of a table's [`Template`]s. There are at most 26: 10 of one digit, 8 runs up and 8 down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Templates(u32);

impl Templates {
    pub const ALL: Self = Self(u32::MAX);

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl BitAnd for Templates {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// A set of digits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Digits(u16);

impl Digits {
    pub const COUNT: usize = 10;

    pub const fn insert(&mut self, digit: Digit) {
        self.0 |= 1 << digit.get();
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// How many digits are not in the set.
    pub const fn absent(self) -> u32 {
        (!self.0 & ((1 << Self::COUNT) - 1)).count_ones()
    }
}

impl BitOr for Digits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A digit or the lack of one, in four bits: 0 for none, else the digit plus one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nibble(u8);

impl Nibble {
    pub const BITS: u32 = 4;

    pub const fn of(digit: Digit) -> Self {
        Self(digit.get() + 1)
    }

    pub const fn lowest_of(bits: u64) -> Self {
        Self((bits & 0xf) as u8)
    }

    pub const fn bits(self) -> u64 {
        self.0 as u64
    }

    pub fn digit(self) -> Option<Digit> {
        Digit::new(self.0.checked_sub(1)?)
    }
}

/// The lines of a board, and what would make each of them score.
#[derive(Debug)]
pub struct LineTable {
    rules: Rules,
    /// The positions of every line, end to end.
    lines: Vec<Position>,
    templates: Vec<Template>,
    /// For each slot of a line and each nibble, the templates that have that digit in that slot.
    fitting: [[Templates; 1 << Nibble::BITS]; MAX_LINE],
}

impl LineTable {
    pub fn new(rules: Rules) -> Self {
        let templates = templates(rules);
        let mut fitting = [[Templates::default(); _]; _];
        for (index, template) in templates.iter().enumerate() {
            for (by_nibble, &digit) in fitting.iter_mut().zip(&template.digits) {
                by_nibble[usize::from(Nibble::of(digit).0)].0 |= 1 << index;
            }
        }
        let lines = Standard.lines(rules).flat_map(|line| line.to_vec()).collect();
        Self { rules, lines, templates, fitting }
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The rows, the columns and the diagonals.
    pub fn lines(&self) -> impl Iterator<Item = &[Position]> {
        self.lines.chunks_exact(self.rules.size().into())
    }

    /// Each line, with each way to fill it.
    pub fn patterns(&self) -> impl Iterator<Item = (&[Position], &Template)> {
        self.lines().flat_map(|line| self.templates.iter().map(move |template| (line, template)))
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Position]> {
        self.lines().take(self.rules.size().into())
    }

    /// As [`lines`](Self::lines), with the board's size known to the compiler.
    pub fn lines_of<const SIZE: usize>(&self) -> &[[Position; SIZE]] {
        self.lines.as_chunks().0
    }

    /// The templates that have `nibble` in `slot`. A line scores if one template fits in every slot.
    pub fn fitting(&self, slot: usize, nibble: Nibble) -> Templates {
        self.fitting[slot][usize::from(nibble.0)]
    }

    /// The digits that any of `templates` has in `slot`.
    pub fn digits_in(&self, slot: usize, templates: Templates) -> Digits {
        let mut found = Digits::default();
        for digit in Digit::all() {
            if !(templates & self.fitting(slot, Nibble::of(digit))).is_empty() {
                found.insert(digit);
            }
        }
        found
    }

    /// The first of `templates`. Two digits of a line leave no more than one.
    pub fn first_of(&self, templates: Templates) -> Option<&Template> {
        self.templates.get(templates.0.trailing_zeros() as usize)
    }
}

/// Grows the templates digit by digit, since the start of a pattern is a pattern too.
fn templates(rules: Rules) -> Vec<Template> {
    let seed = |digit| Template { pattern: Pattern::Same, digits: vec![digit] };
    let grown = |start: &Template, next: Digit| {
        let digits = [&start.digits[..], &[next]].concat();
        Some(Template { pattern: Standard.pattern(&digits)?, digits })
    };
    (1..rules.size()).fold(Digit::all().map(seed).collect(), |starts: Vec<_>, _| {
        starts.iter().flat_map(|start| Digit::all().filter_map(|next| grown(start, next))).collect()
    })
}
