//! Parses a row of stacks into lines in the making, one on another.
//!
//! ```text
//!  7  .  .  .     Three lines, with gaps (.) for digits still to come. Any digit can start a
//!  2  3  .  .     new line on the 7. The others want a 6, 7 or 8, a 4, and a 5. Filling the
//!  5  5  5  .     last gap pops every line, wave after wave.
//!     9           The 9 is a stray: it belongs to no line.
//! ```

use super::Costs;
use crate::push_pop::Position;
use crate::push_pop::coach::evaluator::Work;
use crate::push_pop::line_table::{Digits, LineTable, MAX_LINE, Templates};
use crate::push_pop::packed_stacks::PackedStacks;

/// A row of equal digits can be parsed in thousands of ways. The first parses tried are the
/// tightest, so little is lost by stopping.
const MOST_PARSES: usize = 200;
const WORK_OF_A_PARSE: Work = Work(8);

/// What matters about a row, parsed in the way that costs least.
#[derive(Clone, Copy, Debug)]
pub struct RowSummary {
    pub cost: i64,
    /// The digits that would fill a gap now.
    pub wanted: Digits,
    /// The further lines that there is room for.
    pub spare_lines: u8,
}

impl RowSummary {
    pub fn cheapest(
        row: &[Position],
        stacks: &PackedStacks,
        table: &LineTable,
        costs: &Costs,
        work: &mut Work,
    ) -> Self {
        let mut rooms = [0; MAX_LINE];
        for (room, &position) in rooms.iter_mut().zip(row) {
            *room = table.rules().depth() - stacks.height(position);
        }
        let mut parser = Parser { row, rooms, stacks, table, costs, parses: 0, best: None };
        parser.consider(Parse::default());
        work.0 += parser.parses * WORK_OF_A_PARSE.0;

        let (cost, parse) = parser.best.unwrap_or_default();
        let wanted = (0..row.len()).map(|slot| table.digits_in(slot, parse.next_gap[slot]));
        let wanted = wanted.fold(Digits::default(), |all, digits| all | digits);
        Self { cost, wanted, spare_lines: parser.spare_lines(&parse) }
    }
}

/// The top lines of a row. Each stack has its gaps above its digits.
#[derive(Clone, Copy, Debug, Default)]
struct Parse {
    lines: u8,
    gaps: [u8; MAX_LINE],
    /// For each stack, what the line of its lowest gap could become.
    next_gap: [Templates; MAX_LINE],
}

struct Parser<'a> {
    row: &'a [Position],
    rooms: [u8; MAX_LINE],
    stacks: &'a PackedStacks,
    table: &'a LineTable,
    costs: &'a Costs,
    parses: usize,
    best: Option<(i64, Parse)>,
}

impl Parser<'_> {
    /// Costs a parse, and then those that have more lines below its own.
    fn consider(&mut self, parse: Parse) {
        self.parses += 1;
        let cost = self.cost(&parse);
        if self.best.is_none_or(|(best, _)| cost < best) {
            self.best = Some((cost, parse));
        }
        self.extend_line(parse, 0, Templates::ALL);
    }

    /// Tries each way to go on with the next line down, from `slot` rightwards.
    fn extend_line(&mut self, mut parse: Parse, slot: usize, templates: Templates) {
        if templates.is_empty() || self.parses >= MOST_PARSES {
            return;
        }
        let Some(&position) = self.row.get(slot) else {
            return self.close_line(parse, templates);
        };
        let digits_above = parse.lines - parse.gaps[slot];
        let digit = self.stacks.under(position, digits_above);
        self.extend_line(parse, slot + 1, templates & self.table.fitting(slot, digit));
        if digits_above == 0 && parse.gaps[slot] < self.rooms[slot] {
            parse.gaps[slot] += 1;
            self.extend_line(parse, slot + 1, templates);
        }
    }

    fn close_line(&mut self, mut parse: Parse, templates: Templates) {
        let is_all_gaps = templates == Templates::ALL;
        if is_all_gaps {
            return;
        }
        parse.lines += 1;
        for (next_gap, gaps) in parse.next_gap.iter_mut().zip(parse.gaps) {
            if gaps == parse.lines {
                *next_gap = templates;
            }
        }
        self.consider(parse);
    }

    fn cost(&self, parse: &Parse) -> i64 {
        let depth = self.table.rules().depth();
        let (mut gaps, mut most_gaps, mut strays, mut most_strays) = (0, 0, 0, 0);
        for (&gaps_here, room) in parse.gaps.iter().zip(self.rooms).take(self.row.len()) {
            let strays_here = depth - room + gaps_here - parse.lines;
            (gaps, most_gaps) = (gaps + gaps_here, most_gaps.max(gaps_here));
            (strays, most_strays) = (strays + strays_here, most_strays.max(strays_here));
        }
        let costs = self.costs;
        i64::from(strays) * costs.strays
            + i64::from(most_strays) * costs.most_strays
            + i64::from(gaps) * costs.gap
            + i64::from(most_gaps) * costs.most_gaps / (1 + i64::from(self.spare_lines(parse)))
    }

    fn spare_lines(&self, parse: &Parse) -> u8 {
        (0..self.row.len()).map(|slot| self.rooms[slot] - parse.gaps[slot]).min().unwrap_or(0)
    }
}
