//! Reads a row of stacks as a wall: lines in the making, called courses, one on another.
//!
//! ```text
//!  7  .  .  .     Three courses, with gaps (.) for digits still to come. Any digit can start a
//!  2  3  .  .     new course on the 7. The others want a 6, 7 or 8, a 4, and a 5. Filling the
//!  5  5  5  .     last gap pops every course, wave after wave.
//!     9           The 9 is rubble: it belongs to no course.
//! ```

use super::Costs;
use crate::push_pop::Position;
use crate::push_pop::coach::board::Board;
use crate::push_pop::coach::judge::Effort;
use crate::push_pop::coach::layout::{Digits, Layout, MAX_LINE, Targets};

/// A row of equal digits can be read in thousands of ways. The first readings tried are the
/// tightest, so little is lost by stopping.
const MOST_READINGS: usize = 200;
const EFFORT_OF_A_READING: Effort = Effort(8);

/// What matters about a row, read in the way that costs least.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wall {
    pub cost: i64,
    /// The digits that would fill a gap now.
    pub wanted: Digits,
    /// The further courses that there is room for.
    pub spare_courses: u8,
}

impl Wall {
    pub(super) fn cheapest(
        row: &[Position],
        board: &Board,
        layout: &Layout,
        costs: &Costs,
        effort: &mut Effort,
    ) -> Self {
        let mut rooms = [0; MAX_LINE];
        for (room, &position) in rooms.iter_mut().zip(row) {
            *room = layout.rules().depth() - board.height(position);
        }
        let mut reader = Reader { row, rooms, board, layout, costs, readings: 0, best: None };
        reader.consider(Reading::default());
        effort.0 += reader.readings * EFFORT_OF_A_READING.0;

        let (cost, reading) = reader.best.unwrap_or_default();
        let wanted = (0..row.len()).map(|slot| layout.digits_in(slot, reading.next_gap[slot]));
        let wanted = wanted.fold(Digits::default(), |all, digits| all | digits);
        Self { cost, wanted, spare_courses: reader.spare_courses(&reading) }
    }
}

/// The top courses of a wall. Each stack has its gaps above its digits.
#[derive(Clone, Copy, Debug, Default)]
struct Reading {
    courses: u8,
    gaps: [u8; MAX_LINE],
    /// For each stack, what the course of its lowest gap could become.
    next_gap: [Targets; MAX_LINE],
}

struct Reader<'a> {
    row: &'a [Position],
    rooms: [u8; MAX_LINE],
    board: &'a Board,
    layout: &'a Layout,
    costs: &'a Costs,
    readings: usize,
    best: Option<(i64, Reading)>,
}

impl Reader<'_> {
    /// Costs a reading, and then those that have more courses below its own.
    fn consider(&mut self, reading: Reading) {
        self.readings += 1;
        let cost = self.cost(&reading);
        if self.best.is_none_or(|(best, _)| cost < best) {
            self.best = Some((cost, reading));
        }
        self.lay_course(reading, 0, Targets::ALL);
    }

    /// Tries each way to go on with the next course down, from `slot` rightwards.
    fn lay_course(&mut self, mut reading: Reading, slot: usize, targets: Targets) {
        if targets.is_empty() || self.readings >= MOST_READINGS {
            return;
        }
        let Some(&position) = self.row.get(slot) else {
            return self.close_course(reading, targets);
        };
        let digits_above = reading.courses - reading.gaps[slot];
        let digit = self.board.under(position, digits_above);
        self.lay_course(reading, slot + 1, targets & self.layout.fitting(slot, digit));
        if digits_above == 0 && reading.gaps[slot] < self.rooms[slot] {
            reading.gaps[slot] += 1;
            self.lay_course(reading, slot + 1, targets);
        }
    }

    fn close_course(&mut self, mut reading: Reading, targets: Targets) {
        let is_all_gaps = targets == Targets::ALL;
        if is_all_gaps {
            return;
        }
        reading.courses += 1;
        for (next_gap, gaps) in reading.next_gap.iter_mut().zip(reading.gaps) {
            if gaps == reading.courses {
                *next_gap = targets;
            }
        }
        self.consider(reading);
    }

    fn cost(&self, reading: &Reading) -> i64 {
        let depth = self.layout.rules().depth();
        let (mut gaps, mut lag, mut rubble, mut heap) = (0, 0, 0, 0);
        for (&gaps_here, room) in reading.gaps.iter().zip(self.rooms).take(self.row.len()) {
            let rubble_here = depth - room + gaps_here - reading.courses;
            (gaps, lag) = (gaps + gaps_here, lag.max(gaps_here));
            (rubble, heap) = (rubble + rubble_here, heap.max(rubble_here));
        }
        let costs = self.costs;
        i64::from(rubble) * costs.rubble
            + i64::from(heap) * costs.heap
            + i64::from(gaps) * costs.gap
            + i64::from(lag) * costs.lag / (1 + i64::from(self.spare_courses(reading)))
    }

    fn spare_courses(&self, reading: &Reading) -> u8 {
        (0..self.row.len()).map(|slot| self.rooms[slot] - reading.gaps[slot]).min().unwrap_or(0)
    }
}
