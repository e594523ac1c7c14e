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

/// The stacks, and how many digits are left to push.
type Key = ([u32; STACKS], u8);

/// The clearings from one board on.
#[derive(Clone, Copy, Default)]
struct Subtree {
    clearings: u64,
    /// These two are of the best one, if there is any.
    points: Score,
    /// By their digits' places in the whole hand.
    positions: [Position; LONGEST_HAND],
}

struct Search<'a> {
    hand: &'a [Digit],
    table: LineTable,
    relaxation: Relaxation,
    budget: &'a Budget,
    nodes: u64,
    transpositions: FxHashMap<Key, Subtree>,
}

pub fn search(puzzle: &Puzzle, budget: &Budget) -> Verdict {
    let (hand, table) = (puzzle.hand(), LineTable::new(Rules::STANDARD));
    let (relaxation, transpositions) = (Relaxation::new(), FxHashMap::default());
    let mut search = Search { hand, table, relaxation, budget, nodes: 0, transpositions };
    let mut found = Subtree::default();
    let ending = search.explore(&PackedStacks::of(puzzle.stacks()), 0, &mut found);
    let best = (found.clearings > 0).then(|| Clearing {
        positions: found.positions[..hand.len()].to_vec(),
        score: found.points,
    });
    match (ending, best) {
        (Ok(()), Some(best)) => Verdict::Optimal { best, clearings: found.clearings },
        (Ok(()), None) => Verdict::Unsolvable,
        (Err(limit), best) => Verdict::Undecided { limit, best },
    }
}

impl Search<'_> {
    /// Fills `found` with the clearings after `pushed` digits, as far as the budget goes.
    fn explore(
        &mut self,
        stacks: &PackedStacks,
        pushed: usize,
        found: &mut Subtree,
    ) -> Result<(), Limit> {
        self.nodes += 1;
        self.budget.check(self.nodes)?;
        let hand = &self.hand[pushed..];
        if hand.is_empty() {
            found.clearings = stacks.is_empty().into();
            return Ok(());
        }
        if !self.relaxation.may_clear(stacks, hand) {
            return Ok(());
        }
        let key = u8::try_from(hand.len()).ok().filter(|_| hand.len() >= FEWEST_LEFT_TO_STORE);
        let key = key.map(|left| (stacks.standard_key(), left));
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
                rest.positions[pushed] = position;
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
