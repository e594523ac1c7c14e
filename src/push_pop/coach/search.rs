//! A beam search over the pushes of the preview.

use std::cmp::Reverse;

use super::Knowledge;
use super::board::Board;
use super::judge::{Effort, Judge, Worth};
use super::layout::Layout;
use crate::push_pop::{Digit, Position, Pushes, Score};

/// Worse than any board that still has room.
const GAME_LOST: Worth = Worth::of_points(-1_000_000_000);
/// Copying a board, pushing onto it and ranking it.
const EFFORT_OF_A_PUSH: Effort = Effort(30);

/// Pushes for some digits of the preview, and where they lead.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub first: Position,
    pub board: Board,
    /// The points of all its pushes.
    pub points: Score,
    /// Those points, and what the board is worth.
    pub worth: Worth,
}

/// The best plan that `budget` is enough to find, unless the game is over.
pub(super) fn best_plan(
    knowledge: &Knowledge,
    layout: &Layout,
    judge: &mut dyn Judge,
    budget: Effort,
) -> Option<Plan> {
    let turns: Vec<_> = turns(knowledge).collect();
    let (&next, later) = turns.split_first()?;
    let mut search = Search { layout, judge, spent: Effort::default() };
    let mut plans = search.openings(&Board::of(&knowledge.stacks), next);
    for (index, &turn) in later.iter().enumerate() {
        // The turns share the budget equally, and pass on what they do not use.
        let share = budget.0.saturating_sub(search.spent.0) / (later.len() - index);
        let longer = search.extend_the_best(&plans, turn, Effort(search.spent.0 + share));
        if longer.is_empty() {
            // Every plan has filled the board.
            break;
        }
        plans = longer;
    }
    plans.into_iter().next()
}

struct Search<'a> {
    layout: &'a Layout,
    judge: &'a mut dyn Judge,
    spent: Effort,
}

impl Search<'_> {
    /// Every plan of one push, the best first.
    fn openings(&mut self, board: &Board, turn: Turn) -> Vec<Plan> {
        let plans = board.open_positions(self.layout).map(|first| {
            let (points, worth) = Default::default();
            self.extended(Plan { first, board: board.clone(), points, worth }, first, turn)
        });
        ranked(plans.collect())
    }

    /// Tries every push after each plan in turn, until the effort spent passes `limit`.
    fn extend_the_best(&mut self, plans: &[Plan], turn: Turn, limit: Effort) -> Vec<Plan> {
        let mut longer = Vec::new();
        for plan in plans {
            let positions = plan.board.open_positions(self.layout);
            longer.extend(positions.map(|position| self.extended(plan.clone(), position, turn)));
            if self.spent >= limit {
                break;
            }
        }
        ranked(longer)
    }

    fn extended(&mut self, mut plan: Plan, position: Position, turn: Turn) -> Plan {
        let cascade = plan.board.push(position, turn.digit, self.layout);
        let (to_come, effort) = if turn.left_after == Some(Pushes::new(0)) {
            Default::default()
        } else if plan.board.is_full(self.layout) {
            (GAME_LOST, Effort::default())
        } else {
            self.judge.appraise(&plan.board, turn.left_after)
        };
        self.spent.0 += EFFORT_OF_A_PUSH.0 + effort.0;
        plan.points += cascade.points;
        plan.worth = Worth::from(plan.points) + to_come;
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
    plans.sort_by_cached_key(|plan| Reverse(plan.worth));
    plans.dedup_by(|later, earlier| later.board == earlier.board);
    plans
}
