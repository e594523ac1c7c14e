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

    const fn push(&mut self, position: Position) {
        self.positions[self.len as usize] = position;
        self.len += 1;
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
pub fn best_plan(
    knowledge: &Knowledge,
    table: &LineTable,
    evaluator: &mut dyn Evaluator,
    budget: Work,
) -> Option<Plan> {
    best_plan_starting(|_| true, knowledge, table, evaluator, budget)
}

/// The same among the plans whose first push `is_allowed`.
pub fn best_plan_starting(
    is_allowed: impl Fn(Position) -> bool,
    knowledge: &Knowledge,
    table: &LineTable,
    evaluator: &mut dyn Evaluator,
    budget: Work,
) -> Option<Plan> {
    let turns: Vec<_> = turns(knowledge).collect();
    let (&next, later) = turns.split_first()?;
    let mut search = Search { table, evaluator, spent: Work::default() };
    let mut plans = search.openings(&PackedStacks::of(&knowledge.stacks), next, is_allowed);
    for (index, &turn) in later.iter().enumerate() {
        // The turns share the budget equally, and pass on what they do not use.
        let share = budget.0.saturating_sub(search.spent.0) / (later.len() - index);
        let longer = search.extend_the_best(&plans, turn, Work(search.spent.0 + share));
        if longer.is_empty() {
            // Every plan has filled the board.
            break;
        }
        plans = longer;
    }
    plans.into_iter().next()
}

struct Search<'a> {
    table: &'a LineTable,
    evaluator: &'a mut dyn Evaluator,
    spent: Work,
}

impl Search<'_> {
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

    /// Tries every push after each plan in turn, until the work done passes `limit`.
    fn extend_the_best(&mut self, plans: &[Plan], turn: Turn, limit: Work) -> Vec<Plan> {
        let mut longer = Vec::new();
        for plan in plans {
            let positions = plan.stacks.open_positions(self.table);
            longer.extend(positions.map(|position| self.extended(plan.clone(), position, turn)));
            if self.spent >= limit {
                break;
            }
        }
        ranked(longer)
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
struct Turn {
    digit: Digit,
    left_after: Option<Pushes>,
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

/// Puts the best first, and drops neighbours that reach the same board by another order of pushes.
/// The sort is stable, so ties fall the same way everywhere.
fn ranked(mut plans: Vec<Plan>) -> Vec<Plan> {
    plans.sort_by_cached_key(|plan| Reverse(plan.value));
    plans.dedup_by(|later, earlier| later.stacks == earlier.stacks);
    plans
}
