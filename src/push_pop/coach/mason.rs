//! The judge of 4×4 and 5×5 boards, where lines are too long to come about by luck. It builds
//! each row as a [`Wall`] of lines, one on another, so that nearly every digit has a use.

mod wall;

use rustc_hash::FxHashMap;
use wall::Wall;

use super::board::{Board, Line};
use super::judge::{Effort, Judge, Worth};
use super::layout::{Digits, Layout};
use crate::push_pop::Pushes;

/// Looking up a row that has been seen before.
const EFFORT_OF_A_ROW: Effort = Effort(3);

/// What the mason dislikes, in tenths of a point.
#[derive(Clone, Copy, Debug)]
pub(super) struct Costs {
    /// A digit that belongs to no course of its wall.
    pub rubble: i64,
    /// A level that a wall loses to its highest heap of rubble.
    pub heap: i64,
    /// A digit that a wall lacks.
    pub gap: i64,
    /// A gap in the stack that has the most, since a wall waits for its slowest stack. It is
    /// divided by one more than the wall's spare courses.
    pub lag: i64,
    /// The square of the number of digits that no wall could use next.
    pub unwanted: i64,
    /// The same again, divided by one more than all spare courses: such a digit must start one.
    pub homeless: i64,
    /// Having no spare course anywhere, divided likewise.
    pub cramped: i64,
}

impl Costs {
    /// As the tuner prints them.
    pub(super) const TUNED: Self = Self {
        rubble: 12644,
        heap: 290,
        gap: 6015,
        lag: 112,
        unwanted: 8,
        homeless: 72,
        cramped: 3466,
    };
}

pub(super) struct Mason<'a> {
    layout: &'a Layout,
    costs: Costs,
    /// A push changes one row, so a search meets the same ones over and over.
    walls: FxHashMap<Line, Wall>,
}

impl<'a> Mason<'a> {
    pub(super) fn new(layout: &'a Layout, costs: Costs) -> Self {
        Self { layout, costs, walls: FxHashMap::default() }
    }
}

impl Judge for Mason<'_> {
    fn appraise(&mut self, board: &Board, pushes_left: Option<Pushes>) -> (Worth, Effort) {
        let mut effort = Effort::default();
        let (mut cost, mut wanted, mut spare) = (0, Digits::default(), 0);
        for row in self.layout.rows() {
            effort.0 += EFFORT_OF_A_ROW.0;
            let wall = self.walls.entry(board.line(row));
            let wall = wall.or_insert_with(|| {
                Wall::cheapest(row, board, self.layout, &self.costs, &mut effort)
            });
            cost += wall.cost;
            wanted = wanted | wall.wanted;
            spare += i64::from(wall.spare_courses);
        }
        let unwanted = i64::from(wanted.absent()).pow(2);
        cost += unwanted * self.costs.unwanted
            + (self.costs.cramped + unwanted * self.costs.homeless) / (1 + spare);
        (Worth(Worth::of_points(-cost).0 / 10).faded(pushes_left), effort)
    }
}
