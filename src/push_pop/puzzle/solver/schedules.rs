//! Chooses the lines of a clearing before the order of its pushes, from the last wave back.
//!
//! A *schedule* is a series of waves that uses up the board and the hand, where a wave may take any
//! digit of the hand just when it needs it. Every clearing follows one. They are far fewer than the
//! orders of pushes, and share so much that all of them fit in one graph.

use std::cmp::Reverse;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::ceiling::Ceiling;
use super::relaxation::{Counts, Holdings, Relaxation, STACKS, holdings_of};
use super::waves::Wave;
use crate::budget::{Budget, Limit};
use crate::push_pop::line_table::Nibble;
use crate::push_pop::packed_stacks::Positions;
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Digit, Position, Rules, Score};

/// A hash table has spare room, and holds its old entries too while it grows.
const BYTES_PER_ENTRY: usize = 4 * size_of::<(Stock, Option<Rc<Schedules>>)>();

/// The digits that the earlier waves must use up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stock {
    /// Of the puzzle's own stacks, in [`Nibble`]s. The deepest digit is the lowest, as it pops last.
    pub stacks: [u32; STACKS],
    pub hand: Counts,
}

/// The schedules that use up one [`Stock`].
pub struct Schedules<'a> {
    /// The most promising first, and none for an empty stock.
    pub last_steps: Vec<Step<'a>>,
    pub ceiling: Ceiling,
    /// The stacks whose own digits are in the stock.
    pub stocked: Positions,
}

pub struct Step<'a> {
    pub wave: &'a Wave,
    /// The stacks where the wave takes a digit of the hand, and not one of the puzzle's own.
    pub from_hand: Positions,
    pub earlier: Rc<Schedules<'a>>,
}

impl<'a> Schedules<'a> {
    fn of(stock: Stock, mut last_steps: Vec<Step<'a>>) -> Self {
        let ceiling_of = |Step { wave, from_hand, earlier }: &Step| {
            let is_interrupted = from_hand.meets(earlier.stocked);
            earlier.ceiling.then(wave.points, wave.triggers.meets(*from_hand), is_interrupted)
        };
        let most = |step: &Step| Reverse(ceiling_of(step).before(Score::default(), false));
        last_steps.sort_by_cached_key(most);
        last_steps.shrink_to_fit();
        let ceiling = last_steps.iter().map(ceiling_of).reduce(Ceiling::or);
        let stacks = Rules::STANDARD.positions().zip(stock.stacks);
        let stocked = stacks.filter(|&(_, stack)| stack > 0).map(|(it, _)| it).collect();
        Self { last_steps, ceiling: ceiling.unwrap_or(Ceiling::START), stocked }
    }
}

/// Builds the graph of [`Schedules`].
pub struct Scheduler<'a> {
    relaxation: Relaxation,
    budget: &'a Budget,
    pub nodes: u64,
    bytes: usize,
    known: FxHashMap<Stock, Option<Rc<Schedules<'a>>>>,
}

impl<'a> Scheduler<'a> {
    pub fn new(budget: &'a Budget, nodes: u64) -> Self {
        Self { relaxation: Relaxation::new(), budget, nodes, bytes: 0, known: FxHashMap::default() }
    }

    /// Those that use up `stock` with some of `waves`, if there are any.
    pub fn schedules(
        &mut self,
        stock: Stock,
        waves: &[&'a Wave],
    ) -> Result<Option<Rc<Schedules<'a>>>, Limit> {
        self.nodes += 1;
        self.budget.check(self.nodes)?;
        if let Some(known) = self.known.get(&stock) {
            return Ok(known.clone());
        }
        let holdings = holdings_of(stock.stacks);
        let mut steps = Vec::new();
        if self.relaxation.can_deal(&holdings, stock.hand) {
            let can_be_made = |wave: &&Wave| wave.can_be_made(&holdings, stock.hand);
            let waves: Vec<_> = waves.iter().copied().filter(can_be_made).collect();
            let mut ways = Vec::new();
            for &wave in &waves {
                stock.take(&wave.digits, Positions::default(), &mut ways);
                for (left, from_hand) in ways.drain(..) {
                    let earlier = self.schedules(left, &waves)?;
                    steps.extend(earlier.map(|earlier| Step { wave, from_hand, earlier }));
                }
            }
        }
        let is_empty = holdings == Holdings::default() && stock.hand == Counts::of(&[]);
        let found = (is_empty || !steps.is_empty()).then(|| Rc::new(Schedules::of(stock, steps)));
        let bytes = |it: &Rc<Schedules>| size_of::<Schedules>() + size_of_val(&it.last_steps[..]);
        self.bytes += BYTES_PER_ENTRY + found.as_ref().map_or(0, bytes);
        if self.bytes > self.budget.memory() {
            return Err(Limit::Memory);
        }
        self.known.insert(stock, found.clone());
        Ok(found)
    }
}

impl Stock {
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut stacks = [0; STACKS];
        for (stack, position) in stacks.iter_mut().zip(Rules::STANDARD.positions()) {
            for &digit in puzzle.stacks().digits(position).iter().rev() {
                *stack = *stack << Nibble::BITS | u32::from(digit.get() + 1);
            }
        }
        Self { stacks, hand: Counts::of(puzzle.hand()) }
    }

    /// Adds to `ways` what is left after each way to take `digits` from the stacks and the hand.
    fn take(
        self,
        digits: &[(Position, Digit)],
        mut from_hand: Positions,
        ways: &mut Vec<(Self, Positions)>,
    ) {
        let Some((&(position, digit), others)) = digits.split_first() else {
            return ways.push((self, from_hand));
        };
        let mut stacks = self.stacks;
        let stack = &mut stacks[usize::from(position.get())];
        if Nibble::lowest_of((*stack).into()) == Nibble::of(digit) {
            *stack >>= Nibble::BITS;
            Self { stacks, ..self }.take(others, from_hand, ways);
        }
        if let Some(hand) = self.hand.without(digit.get().into()) {
            from_hand.insert(position);
            Self { hand, ..self }.take(others, from_hand, ways);
        }
    }
}
