//! The evaluator of 4×4 and 5×5 boards, where lines are too long to come about by luck. It fills
//! each row with lines, one on another, so that nearly every digit has a use.

mod row_parser;

use row_parser::RowSummary;
use rustc_hash::FxHashMap;

use super::evaluator::{Evaluator, Value, Work};
use crate::push_pop::Pushes;
use crate::push_pop::line_table::{Digits, LineTable};
use crate::push_pop::packed_stacks::{PackedLine, PackedStacks};

/// Looking up a row that has been seen before.
const WORK_OF_A_ROW: Work = Work(3);

/// What the evaluator dislikes, in tenths of a point.
#[derive(Clone, Copy, Debug)]
pub struct Costs {
    /// A digit that belongs to no line of its row.
    pub strays: i64,
    /// A stray in the stack that has the most, which costs the whole row a level.
    pub most_strays: i64,
    /// A digit that a row lacks.
    pub gap: i64,
    /// A gap in the stack that has the most, since a row waits for its slowest stack. It is divided
    /// by one more than the row's spare lines.
    pub most_gaps: i64,
    /// The square of the number of digits that no row could use next.
    pub unwanted: i64,
    /// The same again, divided by one more than all spare lines: such a digit must start one.
    pub unwanted_without_room: i64,
    /// Having no spare line anywhere, divided likewise.
    pub no_room: i64,
}

impl Costs {
    /// As the trainer prints them.
    pub const TUNED: Self = Self {
        strays: 12644,
        most_strays: 290,
        gap: 6015,
        most_gaps: 112,
        unwanted: 8,
        unwanted_without_room: 72,
        no_room: 3466,
    };
}

pub struct RowEvaluator<'a> {
    table: &'a LineTable,
    costs: Costs,
    /// A push changes one row, so a search meets the same ones over and over.
    summaries: FxHashMap<PackedLine, RowSummary>,
}

impl<'a> RowEvaluator<'a> {
    pub fn new(table: &'a LineTable, costs: Costs) -> Self {
        Self { table, costs, summaries: FxHashMap::default() }
    }
}

impl Evaluator for RowEvaluator<'_> {
    fn evaluate(&mut self, stacks: &PackedStacks, pushes_left: Option<Pushes>) -> (Value, Work) {
        let mut work = Work::default();
        let (mut cost, mut wanted, mut spare) = (0, Digits::default(), 0);
        for row in self.table.rows() {
            work.0 += WORK_OF_A_ROW.0;
            let summary = self.summaries.entry(stacks.line(row));
            let summary = summary.or_insert_with(|| {
                RowSummary::cheapest(row, stacks, self.table, &self.costs, &mut work)
            });
            cost += summary.cost;
            wanted = wanted | summary.wanted;
            spare += i64::from(summary.spare_lines);
        }
        let unwanted = i64::from(wanted.absent()).pow(2);
        cost += unwanted * self.costs.unwanted
            + (self.costs.no_room + unwanted * self.costs.unwanted_without_room) / (1 + spare);
        (Value(Value::of_points(-cost).0 / 10).faded(pushes_left), work)
    }
}
