//! The stacks, packed so that a search can copy them and pop them quickly.

#![cfg_attr(feature = "tools", allow(missing_docs, reason = "its items are no API"))]

use std::ops::BitOr;

use super::line_table::{LineTable, MAX_LINE, Nibble, Templates};
use super::{Combo, Digit, Position, Score, Stacks, Standard};

/// Each stack is a row of [`Nibble`]s, with its top in the lowest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedStacks([u64; MAX_LINE * MAX_LINE]);

/// The stacks along one line of a [`PackedStacks`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedLine([u64; MAX_LINE]);

/// What a run of waves came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cascade {
    pub points: Score,
    pub waves: Combo,
}

/// A set of stacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Positions(u32);

impl Positions {
    pub const fn insert(&mut self, position: Position) {
        self.0 |= 1 << position.get();
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, position: Position) -> bool {
        self.0 & 1 << position.get() > 0
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 > 0
    }

    #[must_use]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    fn take_first(&mut self) -> Option<Position> {
        let first = u8::try_from(self.0.trailing_zeros()).ok().filter(|_| self.0 != 0)?;
        self.0 &= self.0 - 1;
        Some(Position::new(first))
    }
}

impl BitOr for Positions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Position> for Positions {
    fn from_iter<T: IntoIterator<Item = Position>>(positions: T) -> Self {
        Self(positions.into_iter().fold(0, |bits, position| bits | 1 << position.get()))
    }
}

impl PackedStacks {
    pub fn of(stacks: &Stacks) -> Self {
        let mut packed = Self(Default::default());
        for position in stacks.rules().positions() {
            for &digit in stacks.digits(position) {
                packed.place(position, digit);
            }
        }
        packed
    }

    pub fn line(&self, positions: &[Position]) -> PackedLine {
        let stack = |position: &Position| self.0[usize::from(position.get())];
        PackedLine(std::array::from_fn(|slot| positions.get(slot).map_or(0, stack)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&stack| stack == 0)
    }

    /// All that there is to a board of the standard rules, in less room.
    #[inline]
    pub fn standard_key(&self) -> [u32; 9] {
        std::array::from_fn(|index| self.0[index].try_into().unwrap_or(u32::MAX))
    }

    /// What lies under `cover` digits of a stack.
    pub const fn under(&self, position: Position, cover: u8) -> Nibble {
        Nibble::lowest_of(self.0[position.get() as usize] >> (cover as u32 * Nibble::BITS))
    }

    pub const fn top(&self, position: Position) -> Nibble {
        self.under(position, 0)
    }

    pub fn height(&self, position: Position) -> u8 {
        let bits = u64::BITS - self.0[usize::from(position.get())].leading_zeros();
        u8::try_from(bits.div_ceil(Nibble::BITS)).unwrap_or(u8::MAX)
    }

    pub fn has_room(&self, position: Position, table: &LineTable) -> bool {
        self.under(position, table.rules().depth() - 1).digit().is_none()
    }

    pub fn is_full(&self, table: &LineTable) -> bool {
        self.open_positions(table).next().is_none()
    }

    /// The stacks that take another digit.
    pub fn open_positions(&self, table: &LineTable) -> impl Iterator<Item = Position> {
        table.rules().positions().filter(|&position| self.has_room(position, table))
    }

    /// Pushes onto a stack that has room, and pops whatever then matches.
    pub fn push(&mut self, position: Position, digit: Digit, table: &LineTable) -> Cascade {
        self.place(position, digit);
        self.continue_cascade(Cascade::default(), table)
    }

    pub const fn pop(&mut self, position: Position, digits: u8) {
        self.0[position.get() as usize] >>= digits as u32 * Nibble::BITS;
    }

    pub fn pop_tops(&mut self, mut positions: Positions) {
        while let Some(position) = positions.take_first() {
            self.pop(position, 1);
        }
    }

    /// Pops the waves that follow those of `so_far`, and returns the sum of them all.
    pub fn continue_cascade(&mut self, so_far: Cascade, table: &LineTable) -> Cascade {
        match table.rules().size() {
            3 => self.unrolled_cascade::<3>(so_far, table),
            4 => self.unrolled_cascade::<4>(so_far, table),
            _ => self.unrolled_cascade::<MAX_LINE>(so_far, table),
        }
    }

    fn unrolled_cascade<const SIZE: usize>(
        &mut self,
        mut cascade: Cascade,
        table: &LineTable,
    ) -> Cascade {
        loop {
            let waves = Combo::new(cascade.waves.get() + 1);
            let (popping, points) = self.next_wave::<SIZE>(waves, table);
            if popping.is_empty() {
                return cascade;
            }
            self.pop_tops(popping);
            cascade = Cascade { points: cascade.points + points, waves };
        }
    }

    /// The stacks that would pop now, and what they score as that `wave` of a cascade.
    pub fn next_wave<const SIZE: usize>(
        &self,
        wave: Combo,
        table: &LineTable,
    ) -> (Positions, Score) {
        let (mut popping, mut points) = (Positions::default(), Score::default());
        for line in table.lines_of::<SIZE>() {
            let mut templates = Templates::ALL;
            for (slot, &position) in line.iter().enumerate() {
                templates = templates & table.fitting(slot, self.top(position));
            }
            if let Some(template) = table.first_of(templates) {
                points += Standard.points_in(wave, template.pattern);
                popping = popping | line.iter().copied().collect();
            }
        }
        (popping, points)
    }

    /// Puts a digit on a stack that has room, and pops nothing.
    pub fn place(&mut self, position: Position, digit: Digit) {
        let stack = &mut self.0[usize::from(position.get())];
        *stack = *stack << Nibble::BITS | Nibble::of(digit).bits();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::push_pop::{Game, Questions, Rules};

    /// Lists of few different digits, and runs, so that random pushes often score.
    fn lively_digits() -> impl Strategy<Value = Vec<u8>> {
        prop_oneof![
            (0..8_u8, 1..=3_u8).prop_flat_map(|(low, n)| prop::collection::vec(low..low + n, 50)),
            (0..5_u8).prop_map(|low| (low..low + 6).chain((low..low + 6).rev()).collect()),
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn agrees_with_the_game(
            (size, depth) in (3..=5_u8, 1..=9_u8),
            digits in lively_digits(),
            // Mostly the next stack, which lays runs along the rows.
            strides in prop::collection::vec(prop_oneof![4 => Just(1), 1 => 0..25_u8], 200),
        ) {
            let rules = Rules::STANDARD.with_size(size)?.with_depth(depth)?;
            let questions = Questions::new(digits.into_iter().filter_map(Digit::new)).unwrap();
            let (mut game, table) = (Game::new(rules, questions), LineTable::new(rules));
            let (mut stacks, mut position) = (PackedStacks::of(game.stacks()), Position::new(0));
            for stride in strides {
                position = Position::new((position.get() + stride) % (size * size));
                let pushed = game.push(position);
                prop_assert_eq!(stacks.has_room(position, &table), pushed.is_ok());
                if let Ok(push) = pushed {
                    let Cascade { points, waves } = stacks.push(position, push.digit(), &table);
                    prop_assert_eq!(points, push.points());
                    prop_assert_eq!(usize::from(waves.get()), push.waves().len());
                    prop_assert_eq!(&stacks, &PackedStacks::of(game.stacks()));
                    prop_assert_eq!(stacks.height(position), game.stacks().size(position));
                    prop_assert_eq!(stacks.is_full(&table), game.is_over());
                }
            }
        }
    }
}
