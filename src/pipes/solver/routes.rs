//! Lists the routes from the starter to the end that a board has the pipes for.

use super::Limit;
use super::chart::{Chart, Entrance};
use super::meter::Meter;
use super::position::{Piece, Position};
use super::puzzle::Puzzle;
use super::slots::Slots;

/// A way to solve the board: the pipe that each of some slots must hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Route {
    pub slots: Slots,
    /// Blank off the route.
    pub pipes: Position,
    /// The sum of its fares on the [`Chart`]: a rough lower bound on the moves that build it.
    pub estimate: usize,
}

/// Whether a listing left out routes for their estimate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coverage {
    Partial,
    Complete,
}

/// Reports each route whose estimate is at most `ceiling`, until `report` fails.
pub fn survey<Stop: From<Limit>>(
    puzzle: &Puzzle,
    chart: &Chart,
    ceiling: usize,
    meter: &Meter,
    mut report: impl FnMut(Route) -> Result<(), Stop>,
) -> Result<Coverage, Stop> {
    let coverage = Coverage::Complete;
    let mut surveyor = Surveyor { chart, meter, ceiling, unused: puzzle.supply(), coverage };
    if let Some(first) = chart.first() {
        surveyor.extend(Route::default(), first, &mut report)?;
    }
    Ok(surveyor.coverage)
}

/// Whether there is no route even if tiles can be lifted, as far as the budget lets it tell.
pub fn are_ruled_out(puzzle: &Puzzle, meter: &Meter) -> bool {
    let stop_at_the_first = |_| Err(None::<Limit>);
    survey(puzzle, &Chart::lifting_tiles(puzzle), 0, meter, stop_at_the_first).is_ok()
}

/// Lays pipes from the starter in every possible way.
struct Surveyor<'a> {
    chart: &'a Chart<'a>,
    meter: &'a Meter<'a>,
    ceiling: usize,
    unused: [usize; Piece::KINDS],
    coverage: Coverage,
}

impl Surveyor<'_> {
    /// Continues a `route` that has got as far as `entrance`.
    fn extend<Stop: From<Limit>>(
        &mut self,
        route: Route,
        entrance: Entrance,
        report: &mut impl FnMut(Route) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.meter.tick()?;
        let Some(onward) = self.chart.onward(entrance) else { return Ok(()) };
        if route.estimate + onward > self.ceiling {
            self.coverage = Coverage::Partial;
            return Ok(());
        }
        if self.chart.is_end(entrance) {
            return report(route);
        }
        for leg in self.chart.legs(entrance) {
            let Some((slot, piece)) = leg.laid else {
                return self.extend(route, leg.next, report);
            };
            if !route.slots.has(slot) && self.unused[piece.index()] > 0 {
                let longer = Route {
                    slots: route.slots | Slots::of(slot),
                    pipes: route.pipes.with(slot, piece),
                    estimate: route.estimate + leg.fare,
                };
                self.unused[piece.index()] -= 1;
                self.extend(longer, leg.next, report)?;
                self.unused[piece.index()] += 1;
            }
        }
        Ok(())
    }
}
