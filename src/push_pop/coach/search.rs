//! A beam search over the pushes of the preview.

use std::cmp::Reverse;

use super::Knowledge;
use super::board::Board;
use super::features::Surveyor;
use super::judge::Judge;
use super::layout::Layout;
use super::network::Worth;
use crate::push_pop::{Digit, Position, Pushes, Score};

/// Worse than any board that still has room.
const GAME_LOST: Worth = Worth::of_points(-1_000_000);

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

pub(super) struct Search<'a> {
    layout: &'a Layout,
    judge: Judge<'a>,
    surveyor: Surveyor<'a>,
    /// The most boards to judge.
    budget: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(layout: &'a Layout, judge: Judge<'a>, budget: usize) -> Self {
        Self { layout, judge, surveyor: Surveyor::new(layout), budget }
    }

    /// A search that takes about the same time on every size of board.
    pub(super) fn thorough(layout: &'a Layout, judge: Judge<'a>) -> Self {
        let budget = match layout.rules().size() {
            3 => 600,
            4 => 350,
            _ => 200,
        };
        Self::new(layout, judge, budget)
    }

    /// The best plan found, unless the game is over.
    pub(super) fn best_plan(&mut self, knowledge: &Knowledge) -> Option<Plan> {
        let mut turns: Vec<_> = turns(knowledge).collect();
        turns.reverse();
        let board = Board::of(&knowledge.stacks);
        let turn = turns.pop()?;
        let mut plans: Vec<_> = board
            .open_positions(self.layout)
            .map(|first| {
                let start =
                    Plan { first, board: board.clone(), points: Score::new(0), worth: Worth(0) };
                self.extended(&start, first, turn)
            })
            .collect();
        let mut budget = self.budget.saturating_sub(plans.len());
        while let Some(turn) = turns.pop() {
            rank(&mut plans);
            let longer = self.extend_the_best(&plans, turn, budget / (turns.len() + 1));
            // When every plan fills the board, the longest of them is the best.
            if longer.is_empty() {
                break;
            }
            budget = budget.saturating_sub(longer.len());
            plans = longer;
        }
        rank(&mut plans);
        plans.into_iter().next()
    }

    /// Tries every push after each plan in turn, for as many plans as `budget` allows, and for
    /// one at least.
    fn extend_the_best(&mut self, ranked: &[Plan], turn: Turn, budget: usize) -> Vec<Plan> {
        let layout = self.layout;
        let mut longer = Vec::with_capacity(budget);
        for plan in ranked {
            let open = || plan.board.open_positions(layout);
            if !longer.is_empty() && longer.len() + open().count() > budget {
                break;
            }
            longer.extend(open().map(|position| self.extended(plan, position, turn)));
        }
        longer
    }

    fn extended(&mut self, plan: &Plan, position: Position, turn: Turn) -> Plan {
        let mut board = plan.board.clone();
        let cascade = board.push(position, turn.digit, self.layout);
        let points: Score = [plan.points, cascade.points].into_iter().sum();
        let to_come = if turn.left_after == Some(Pushes::new(0)) {
            Worth(0)
        } else if board.open_positions(self.layout).next().is_none() {
            GAME_LOST
        } else {
            self.judge.worth(&self.surveyor.survey(&board), self.layout.rules(), turn.left_after)
        };
        let worth = Worth(Worth::of_points(points.get().cast_signed()).0 + to_come.0);
        Plan { first: plan.first, board, points, worth }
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

/// Puts the best first, and drops plans that reach the same board by another order of pushes.
/// The sort is stable, so ties fall the same way everywhere.
fn rank(plans: &mut Vec<Plan>) {
    plans.sort_by_cached_key(|plan| Reverse(plan.worth));
    plans.dedup_by(|later, earlier| later.board == earlier.board);
}
