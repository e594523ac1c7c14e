//! Lists the routes from the starter to the end that a board has the pipes for.

use super::route_graph::{RouteArc, RouteGraph};
use crate::budget::Limit;
use crate::pipes::Twist;
use crate::pipes::ball::Entrance;
use crate::pipes::packed::{PerSlot, Piece, Slots};
use crate::pipes::solver::instance::Instance;
use crate::pipes::solver::meter::{Meter, MeteredVec};

/// A way to solve the board: the pipe that each of some slots must hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Route {
    pub slots: Slots,
    /// Blank off the route.
    pub pipes: PerSlot<Piece>,
    /// The sum of its costs on the [`RouteGraph`]: a rough lower bound on the moves that build it.
    pub estimate: usize,
}

impl Route {
    /// Where it wants each kind of pipe.
    pub fn wanted(&self) -> [Slots; Piece::MOST_KINDS] {
        let mut wanted = [Slots::NONE; _];
        for slot in self.slots {
            wanted[self.pipes[slot].index()] |= Slots::of(slot);
        }
        wanted
    }
}

/// Whether a listing left out routes for their estimate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coverage {
    Partial,
    Complete,
}

/// Reports each route whose estimate is at most `ceiling`, until `report` fails.
pub fn list<Stop: From<Limit>>(
    instance: &Instance,
    route_graph: &RouteGraph,
    ceiling: usize,
    meter: &Meter,
    mut report: impl FnMut(Route) -> Result<(), Stop>,
) -> Result<Coverage, Stop> {
    let coverage = Coverage::Complete;
    let (grid, unused) = (instance.board.grid(), instance.supply());
    let gems = grid.tiles().filter(|(_, tile)| tile.twist() == Some(Twist::Gem)).count();
    let mut lister =
        Lister { route_graph, meter, ceiling, route: Route::default(), unused, coverage };
    if let Some(first) = Entrance::first(grid) {
        lister.extend(first, gems, &mut report)?;
    }
    Ok(lister.coverage)
}

/// The routes that might take at most `ceiling` moves if pipes could pass through other tiles.
pub fn routes_within(
    instance: &Instance,
    ceiling: usize,
    meter: &Meter,
) -> Result<Vec<Route>, Limit> {
    let mut routes = MeteredVec::new(meter);
    list(instance, &RouteGraph::passing_through(instance), ceiling, meter, |route| {
        routes.push(route)
    })?;
    Ok(routes.to_vec())
}

/// Whether there is no route even if tiles can be lifted, as far as the budget lets it tell.
pub fn are_ruled_out(instance: &Instance, meter: &Meter) -> bool {
    let stop_at_the_first = |_| Err(None::<Limit>);
    list(instance, &RouteGraph::lifting_tiles(instance), 0, meter, stop_at_the_first).is_ok()
}

/// Lays pipes from the starter in every possible way.
struct Lister<'a> {
    route_graph: &'a RouteGraph<'a>,
    meter: &'a Meter<'a>,
    ceiling: usize,
    /// As far as it is laid.
    route: Route,
    unused: [usize; Piece::MOST_KINDS],
    coverage: Coverage,
}

impl Lister<'_> {
    /// Continues the route from `entrance`, with so many `gems` still to pass.
    fn extend<Stop: From<Limit>>(
        &mut self,
        entrance: Entrance,
        gems: usize,
        report: &mut impl FnMut(Route) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.meter.tick()?;
        let Some(onward) = self.route_graph.onward(entrance) else { return Ok(()) };
        if self.route.estimate + onward > self.ceiling {
            self.coverage = Coverage::Partial;
            return Ok(());
        }
        if self.route_graph.is_end(entrance) {
            return if gems == 0 { report(self.route) } else { Ok(()) };
        }
        for arc in self.route_graph.arcs(entrance) {
            let Some((slot, piece)) = arc.laid.filter(|_| !self.crosses_again(&arc)) else {
                return self.extend(arc.next, gems - arc.gems(), report);
            };
            if !self.route.slots.has(slot) && self.unused[piece.index()] > 0 {
                self.route.slots |= Slots::of(slot);
                self.route.pipes[slot] = piece;
                self.route.estimate += arc.cost;
                self.unused[piece.index()] -= 1;
                self.extend(arc.next, gems - arc.gems(), report)?;
                self.unused[piece.index()] += 1;
                self.route.estimate -= arc.cost;
                self.route.pipes[slot] = Piece::BLANK;
                self.route.slots -= Slots::of(slot);
            }
        }
        Ok(())
    }

    fn crosses_again(&self, arc: &RouteArc) -> bool {
        let is_laid = |(slot, piece)| self.route.pipes[slot] == piece;
        arc.twist == Some(Twist::Crossing) && arc.laid.is_some_and(is_laid)
    }
}
