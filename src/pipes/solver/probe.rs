//! Decides whether one route can be built within a number of moves.

use super::Limit;
use super::floor::{Floor, Step};
use super::goal::Goal;
use super::matching::Matching;
use super::meter::{Meter, Stock};
use super::puzzle::Puzzle;
use super::routes::Route;
use super::slots::{Slot, Slots};
use super::table::Table;

/// What a search for a solution of some length found.
pub enum Finding {
    Solution(Vec<Step>),
    /// There is none so short.
    Nothing,
    /// There is none of any length.
    Impossible,
}

/// Searches depth first, and turns back where the [`Matching`] shows that `moves` will not do.
pub fn probe<'a>(
    puzzle: &Puzzle,
    route: Route,
    moves: usize,
    meter: &'a Meter<'a>,
) -> Result<Finding, Limit> {
    let (floor, goal) = (&puzzle.floor, Goal::new(puzzle, route));
    let Some(start) = Matching::new(&goal) else { return Ok(Finding::Impossible) };
    let mut seen = Table::new(meter);
    let mut path = Stock::filled(meter, Frame::new(&start), moves + 1)?;
    let mut depth = 0;
    let mut finding = Finding::Impossible;
    loop {
        let [here, next, ..] = &mut path[depth..] else {
            finding = Finding::Nothing;
            if depth == 0 {
                return Ok(finding);
            }
            depth -= 1;
            continue;
        };
        let Some(step) = here.untried.next(floor, here.matching.holes) else {
            if depth == 0 {
                return Ok(finding);
            }
            depth -= 1;
            continue;
        };
        if step == here.arrival.reversed() {
            continue;
        }
        meter.tick()?;
        let ceiling = moves - depth - 1;
        if !next.matching.follow(&here.matching, step, ceiling, &goal) {
            finding = Finding::Nothing;
        } else if seen.visit(next.matching.position, depth + 1)? {
            next.arrival = step;
            next.untried = Untried::among(next.matching.holes);
            depth += 1;
            if next.matching.meets(&goal) {
                return Ok(Finding::Solution(
                    path[1..=depth].iter().map(|it| it.arrival).collect(),
                ));
            }
        }
    }
}

/// A position on the path from the start.
#[derive(Clone, Copy)]
struct Frame {
    matching: Matching,
    arrival: Step,
    untried: Untried,
}

impl Frame {
    fn new(matching: &Matching) -> Self {
        Self {
            matching: *matching,
            arrival: Step::default(),
            untried: Untried::among(matching.holes),
        }
    }
}

/// The steps still to try: from some `tiles` into `hole`, and then all those into `later` holes.
#[derive(Clone, Copy)]
struct Untried {
    hole: Slot,
    tiles: Slots,
    later: Slots,
}

impl Untried {
    fn among(holes: Slots) -> Self {
        Self { hole: Slot::default(), tiles: Slots::NONE, later: holes }
    }

    fn next(&mut self, floor: &Floor, holes: Slots) -> Option<Step> {
        while self.tiles.is_empty() {
            self.hole = self.later.pop()?;
            self.tiles = floor.neighbours(self.hole) - holes;
        }
        Some(Step { from: self.tiles.pop()?, to: self.hole })
    }
}
