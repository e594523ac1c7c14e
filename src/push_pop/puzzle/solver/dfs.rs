//! Tries every push, but for the boards that cannot be cleared or have been searched before.

use rustc_hash::FxHashMap;

use super::relaxation::{Relaxation, STACKS};
use super::{Clearing, Verdict};
use crate::budget::{Budget, Limit};
use crate::push_pop::line_table::LineTable;
use crate::push_pop::packed_stacks::PackedStacks;
use crate::push_pop::puzzle::{LONGEST_HAND, Puzzle};
use crate::push_pop::{Digit, Position, Rules, Score};

/// Nearer the end, a board is searched again sooner than it is looked up.
const FEWEST_LEFT_TO_STORE: usize = 3;
/// A hash table has spare room, and holds its old entries too while it grows.
const BYTES_PER_ENTRY: usize = 4 * size_of::<(Key, Subtree)>();

/// The stacks, and how many digits have been pushed.
pub type Key = ([u32; STACKS], u8);

/// The clearings from one board on.
#[derive(Clone, Copy, Default)]
struct Subtree {
    clearings: u64,
    /// These two are of the best one, if there is any.
    points: Score,
    /// By their digits' places in the whole hand.
    positions: [Position; LONGEST_HAND],
}

pub struct Search<'a> {
    hand: &'a [Digit],
    table: LineTable,
    relaxation: Relaxation,
    budget: &'a Budget,
    nodes: u64,
    transpositions: FxHashMap<Key, Subtree>,
}

pub fn search(puzzle: &Puzzle, budget: &Budget) -> Verdict {
    let hand = puzzle.hand();
    let mut search = Search::new(hand, budget);
    let mut found = Subtree::default();
    let ending = search.explore(&PackedStacks::of(puzzle.stacks()), 0, &mut found);
    let best = (found.clearings > 0).then(|| Clearing {
        positions: found.positions[..hand.len()].to_vec(),
        score: found.points,
    });
    match (ending, best) {
        (Ok(()), Some(best)) => Verdict::Optimal { best, clearings: Some(found.clearings) },
        (Ok(()), None) => Verdict::Unsolvable,
        (Err(limit), best) => Verdict::Undecided { limit, best },
    }
}

impl<'a> Search<'a> {
    pub fn new(hand: &'a [Digit], budget: &'a Budget) -> Self {
        let (table, relaxation) = (LineTable::new(Rules::STANDARD), Relaxation::new());
        Self { hand, table, relaxation, budget, nodes: 0, transpositions: FxHashMap::default() }
    }

    pub fn hand_after(&self, pushed: u8) -> &'a [Digit] {
        self.hand.get(pushed.into()..).unwrap_or_default()
    }

    /// The score of the best clearing after `pushed` digits, if there is one.
    pub fn best(&mut self, stacks: &PackedStacks, pushed: u8) -> Result<Option<Score>, Limit> {
        let mut found = Subtree::default();
        self.explore(stacks, pushed, &mut found)?;
        Ok((found.clearings > 0).then_some(found.points))
    }

    /// `false` only if there is no clearing after `pushed` digits.
    pub fn may_clear(&self, stacks: &PackedStacks, pushed: u8) -> bool {
        match self.hand_after(pushed) {
            [] => stacks.is_empty(),
            hand => self.relaxation.may_clear(stacks, hand),
        }
    }

    /// Each place for the next digit, with the board and the points that it leads to.
    pub fn pushes(
        &self,
        stacks: &PackedStacks,
        pushed: u8,
    ) -> impl Iterator<Item = (Position, PackedStacks, Score)> {
        let digit = self.hand_after(pushed).first();
        stacks.open_positions(&self.table).filter_map(move |position| {
            let mut next = stacks.clone();
            let points = next.push(position, *digit?, &self.table).points;
            Some((position, next, points))
        })
    }

    /// Fills `found` with the clearings after `pushed` digits, as far as the budget goes.
    fn explore(
        &mut self,
        stacks: &PackedStacks,
        pushed: u8,
        found: &mut Subtree,
    ) -> Result<(), Limit> {
        self.nodes += 1;
        self.budget.check(self.nodes)?;
        let hand = self.hand_after(pushed);
        if hand.is_empty() {
            found.clearings = stacks.is_empty().into();
            return Ok(());
        }
        if !self.relaxation.may_clear(stacks, hand) {
            return Ok(());
        }
        let key = (hand.len() >= FEWEST_LEFT_TO_STORE).then(|| (stacks.standard_key(), pushed));
        if let Some(known) = key.and_then(|key| self.transpositions.get(&key)) {
            *found = *known;
            return Ok(());
        }
        for position in Rules::STANDARD.positions() {
            if stacks.has_room(position, &self.table) {
                let (mut next, mut rest) = (stacks.clone(), Subtree::default());
                let points = next.push(position, hand[0], &self.table).points;
                let ending = self.explore(&next, pushed + 1, &mut rest);
                rest.points += points;
                rest.positions[usize::from(pushed)] = position;
                found.add(&rest);
                ending?;
            }
        }
        let has_room = self.transpositions.len() < self.budget.memory() / BYTES_PER_ENTRY;
        if !has_room && self.budget.is_memory_strict() {
            return Err(Limit::Memory);
        }
        self.transpositions.extend(key.filter(|_| has_room).map(|key| (key, *found)));
        Ok(())
    }
}

impl Subtree {
    fn add(&mut self, other: &Self) {
        if other.clearings > 0 && (self.clearings == 0 || other.points > self.points) {
            (self.points, self.positions) = (other.points, other.positions);
        }
        self.clearings += other.clearings;
    }
}
