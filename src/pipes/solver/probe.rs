//! Decides whether one route can be built within a number of moves.

use super::Limit;
use super::agenda::Agenda;
use super::floor::Step;
use super::goal::Goal;
use super::matching::Matching;
use super::meter::{Meter, Stock};
use super::puzzle::Puzzle;
use super::routes::Route;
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
    meter.count(puzzle.floor.slots().len())?;
    let (steps, goal) = (&puzzle.steps, Goal::new(puzzle, route));
    let Some(matching) = Matching::new(&goal) else { return Ok(Finding::Impossible) };
    let agenda = Agenda::at_start(steps, goal.holes);
    let start = Frame { matching, agenda, arrival: Step::default() };
    let mut path = Stock::filled(meter, start, moves + 1)?;
    let mut seen = Table::new(meter);
    let mut depth = 0;
    // Until something is cut off for lack of moves, more moves would not help.
    let mut finding = Finding::Impossible;
    loop {
        let (here, ahead) = path[depth..].split_at_mut(1);
        let here = &mut here[0];
        let Some(step) = here.agenda.take(steps) else {
            let Some(shallower) = depth.checked_sub(1) else { return Ok(finding) };
            depth = shallower;
            continue;
        };
        meter.tick()?;
        let Some(next) = ahead.first_mut() else {
            finding = Finding::Nothing;
            continue;
        };
        if !next.matching.follow(&here.matching, step, moves - depth - 1, &goal) {
            finding = Finding::Nothing;
        } else if seen.visit(next.matching.position, depth + 1)? {
            next.arrival = step;
            next.agenda = here.agenda.after(steps, step, next.matching.holes);
            depth += 1;
            if next.matching.meets(&goal) {
                let arrivals = path[1..=depth].iter().map(|frame| frame.arrival);
                return Ok(Finding::Solution(arrivals.collect()));
            }
        }
    }
}

/// A position on the path from the start.
#[derive(Clone, Copy)]
struct Frame {
    matching: Matching,
    agenda: Agenda,
    arrival: Step,
}
