//! A beam search over the pushes of the preview.

use std::cmp::Reverse;

use super::Knowledge;
use super::evaluator::{Evaluator, Value, Work};
use crate::push_pop::line_table::LineTable;
use crate::push_pop::packed_stacks::PackedStacks;
use crate::push_pop::rules::MAX_PREVIEW;
use crate::push_pop::{Digit, Position, Pushes, Score};

/// Worse than any board that still has room.
const GAME_LOST: Value = Value::of_points(-1_000_000_000);
/// Copying a board, pushing onto it and ranking it.
const WORK_OF_A_PUSH: Work = Work(30);

/// A few pushes, with no allocation.
#[derive(Clone, Copy, Debug, Default)]
pub struct Way {
    positions: [Position; MAX_PREVIEW as usize],
    len: u8,
}

impl Way {
    pub fn positions(&self) -> &[Position] {
        &self.positions[..self.len.into()]
    }

    /// It has no room for pushes that go past the longest preview, and nothing asks for them.
    fn push(&mut self, position: Position) {
        if let Some(next) = self.positions.get_mut(usize::from(self.len)) {
            (*next, self.len) = (position, self.len + 1);
        }
    }
}

/// Pushes for some digits of the preview, and where they lead.
#[derive(Clone, Debug)]
pub struct Plan {
    pub first: Position,
    /// The first of its pushes that scores, with those before it.
    pub way_to_score: Way,
    pub stacks: PackedStacks,
    /// The points of all its pushes.
    pub points: Score,
    /// Those points, and what the board is worth.
    pub value: Value,
}

impl Plan {
    /// Its value, but with `end` to come in place of the mere rank of a game that is lost.
    pub fn worth(&self, end: Value) -> Value {
        let points = Value::from(self.points);
        if self.value == points + GAME_LOST { points + end } else { self.value }
    }
}

/// The best plan that `budget` is enough to find, unless the game is over.
#[cfg(feature = "tools")]
pub fn best_plan(
    knowledge: &Knowledge,
    table: &LineTable,
    evaluator: &mut dyn Evaluator,
    budget: Work,
) -> Option<Plan> {
    Search::new(table, evaluator).plans(|_| true, knowledge, budget).into_iter().next()
}

pub struct Search<'a> {
    table: &'a LineTable,
    evaluator: &'a mut dyn Evaluator,
    spent: Work,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a LineTable, evaluator: &'a mut dyn Evaluator) -> Self {
        Self { table, evaluator, spent: Work::default() }
    }

    /// The plans that `budget` is enough to find whose first push `is_allowed`, the best first.
    pub fn plans(
        &mut self,
        is_allowed: impl Fn(Position) -> bool,
        knowledge: &Knowledge,
        budget: Work,
    ) -> Vec<Plan> {
        let turns: Vec<_> = turns(knowledge).collect();
        let Some((&next, later)) = turns.split_first() else { return Vec::new() };
        let mut plans = self.openings(&PackedStacks::of(&knowledge.stacks), next, is_allowed);
        for (index, &turn) in later.iter().enumerate() {
            // The turns share the budget equally, and pass on what they do not use.
            let share = budget.0.saturating_sub(self.spent.0) / (later.len() - index);
            self.lengthen(&mut plans, turn, Work(self.spent.0 + share));
        }
        plans
    }

    /// Every plan of one push, the best first.
    fn openings(
        &mut self,
        stacks: &PackedStacks,
        turn: Turn,
        is_allowed: impl Fn(Position) -> bool,
    ) -> Vec<Plan> {
        let plans =
            stacks.open_positions(self.table).filter(|&first| is_allowed(first)).map(|first| {
                let (way_to_score, points, value) = Default::default();
                let plan = Plan { first, way_to_score, stacks: stacks.clone(), points, value };
                self.extended(plan, first, turn)
            });
        ranked(plans.collect())
    }

    /// Tries every push after each of `plans` in turn, until the work done passes `limit`. They stay
    /// as they are if all have filled the board.
    pub fn lengthen(&mut self, plans: &mut Vec<Plan>, turn: Turn, limit: Work) {
        let mut longer = Vec::new();
        for plan in &*plans {
            let positions = plan.stacks.open_positions(self.table);
            longer.extend(positions.map(|position| self.extended(plan.clone(), position, turn)));
            if self.spent >= limit {
                break;
            }
        }
        if !longer.is_empty() {
            *plans = ranked(longer);
        }
    }

    fn extended(&mut self, mut plan: Plan, position: Position, turn: Turn) -> Plan {
        let cascade = plan.stacks.push(position, turn.digit, self.table);
        let (to_come, work) = if turn.left_after == Some(Pushes::new(0)) {
            Default::default()
        } else if plan.stacks.is_full(self.table) {
            (GAME_LOST, Work::default())
        } else {
            self.evaluator.evaluate(&plan.stacks, turn.left_after)
        };
        self.spent.0 += WORK_OF_A_PUSH.0 + work.0;
        if plan.points == Score::new(0) {
            plan.way_to_score.push(position);
        }
        plan.points += cascade.points;
        plan.value = Value::from(plan.points) + to_come;
        plan
    }
}

/// A push that the coach can see coming.
#[derive(Clone, Copy)]
pub struct Turn {
    pub digit: Digit,
    pub left_after: Option<Pushes>,
}

/// The preview, as far as the game lasts.
fn turns(knowledge: &Knowledge) -> impl Iterator<Item = Turn> {
    (1..).zip(&knowledge.preview).map_while(|(made, &digit)| {
        let left_after = match knowledge.pushes_left {
            Some(left) => Some(Pushes::new(left.get().checked_sub(made)?)),
            None => None,
        };
        Some(Turn { digit, left_after })
    })
}

/// Puts the best first, and drops neighbours that reach the same board by another order of later pushes.
/// The sort is stable, so ties fall the same way everywhere.
fn ranked(mut plans: Vec<Plan>) -> Vec<Plan> {
    plans.sort_by_cached_key(|plan| Reverse(plan.value));
    plans.dedup_by(|later, earlier| {
        (later.first, &later.stacks) == (earlier.first, &earlier.stacks)
    });
    plans
}
