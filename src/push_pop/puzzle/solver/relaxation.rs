//! Rules a board out by an easier problem, in which order counts for nothing.
//!
//! A digit leaves only with two partners, one in each of the other stacks of a line. So a board can
//! be cleared only if some of the hand can be dealt out so that every digit has partners, at any
//! depth, even if it shares them with others.
//!
//! ```text
//!  3 4 -    The 3 and the 4 need a 5 on stack 2, or else two digits each.
//!  - - -    The 8 needs two, say on stacks 7 and 8.
//!  8 - -    So no hand of fewer than three clears this board.
//! ```

use crate::push_pop::line_table::Nibble;
use crate::push_pop::packed_stacks::PackedStacks;
use crate::push_pop::scoring::STEPS;
use crate::push_pop::{Digit, Line, Rules};

pub const STACKS: usize = 9;
/// A constant, so that the loops over it are unrolled.
const LINES: [[usize; 3]; 8] = {
    let (mut lines, mut number) = ([[0; 3]; 8], 0_u8);
    while (number as usize) < lines.len() {
        let line = Line::standard(3, number);
        lines[number as usize] =
            [line.at(0).get() as usize, line.at(1).get() as usize, line.at(2).get() as usize];
        number += 1;
    }
    lines
};
/// Those on the fewest lines come first, since they have the fewest ways to find partners.
const BY_CONSTRAINT: [usize; STACKS] = [1, 3, 5, 7, 0, 2, 6, 8, 4];

/// The digits that each stack holds, as bits.
pub type Holdings = [u16; STACKS];

/// How many there are of each digit, in four bits each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Counts(u64);

impl Counts {
    pub fn of(hand: &[Digit]) -> Self {
        Self(hand.iter().map(|digit| 1 << (4 * digit.get())).sum())
    }

    pub fn without(self, digit: u32) -> Option<Self> {
        (self.0 >> (4 * digit) & 0xf > 0).then(|| Self(self.0 - (1 << (4 * digit))))
    }
}

/// A way for a digit to pop: the two other stacks of a line, and what each must add to that digit.
type Partners = [(usize, i32); 2];

pub struct Relaxation {
    partners: [Vec<Partners>; STACKS],
}

impl Relaxation {
    pub fn new() -> Self {
        let mut partners: [Vec<_>; STACKS] = Default::default();
        for [first, middle, last] in LINES {
            for (step, _) in STEPS {
                partners[first].push([(middle, step), (last, 2 * step)]);
                partners[middle].push([(first, -step), (last, step)]);
                partners[last].push([(first, -2 * step), (middle, -step)]);
            }
        }
        Self { partners }
    }

    /// `false` only if no pushes of `hand` clear the board.
    pub fn may_clear(&self, stacks: &PackedStacks, hand: &[Digit]) -> bool {
        self.can_deal(&holdings_of(stacks.standard_key()), Counts::of(hand))
    }

    /// The same, of the digits alone.
    pub fn can_deal(&self, holdings: &Holdings, hand: Counts) -> bool {
        let Some((stack, digit)) = first_without_partners(holdings) else { return true };
        let deal = |&[one, other]: &Partners| {
            let [one, other] =
                [one, other].map(|(stack, more)| (stack, digit.wrapping_add_signed(more)));
            let left =
                [one, other].into_iter().try_fold(hand, |hand, (stack, digit)| match digit {
                    10.. => None,
                    _ if holdings[stack] & 1 << digit > 0 => Some(hand),
                    _ => hand.without(digit),
                })?;
            let mut dealt = *holdings;
            for (stack, digit) in [one, other] {
                dealt[stack] |= 1 << digit;
            }
            Some((dealt, left))
        };
        self.partners[stack]
            .iter()
            .filter_map(deal)
            .any(|(dealt, left)| self.can_deal(&dealt, left))
    }
}

#[inline]
pub fn holdings_of(stacks: [u32; STACKS]) -> Holdings {
    let mut holdings = Holdings::default();
    // `map` would not be inlined, which costs the search a twentieth of its speed.
    for (holding, stack) in holdings.iter_mut().zip(stacks) {
        *holding = digits_as_bits(stack);
    }
    holdings
}

/// Of a stack that is packed in [`Nibble`]s, each of which is its digit plus one.
fn digits_as_bits(stack: u32) -> u16 {
    let nibbles =
        (0..Rules::STANDARD.depth()).map(|it| stack >> (u32::from(it) * Nibble::BITS) & 0xf);
    nibbles.fold(0, |bits, nibble| bits | 1 << nibble) >> 1
}

fn first_without_partners(holdings: &Holdings) -> Option<(usize, u32)> {
    let mut lonely = *holdings;
    for [first, middle, last] in LINES {
        for (step, _) in STEPS {
            let middles =
                plus(holdings[first], step) & holdings[middle] & plus(holdings[last], -step);
            lonely[first] &= !plus(middles, -step);
            lonely[middle] &= !middles;
            lonely[last] &= !plus(middles, step);
        }
    }
    let stack = BY_CONSTRAINT.into_iter().find(|&stack| lonely[stack] != 0)?;
    Some((stack, lonely[stack].trailing_zeros()))
}

/// Adds `step` to each of a set of `digits`.
const fn plus(digits: u16, step: i32) -> u16 {
    if step < 0 { digits >> -step } else { digits << step }
}
