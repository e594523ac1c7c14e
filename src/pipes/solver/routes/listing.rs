//! Lists the routes from the starter to the end that a board has the pipes for.

use super::route_graph::RouteGraph;
use crate::budget::Limit;
use crate::pipes::ball::Entrance;
use crate::pipes::packed::{PackedBoard, Piece, Slots};
use crate::pipes::solver::instance::Instance;
use crate::pipes::solver::meter::Meter;

/// A way to solve the board: the pipe that each of some slots must hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Route {
    pub slots: Slots,
    /// Blank off the route.
    pub pipes: PackedBoard,
    /// The sum of its costs on the [`RouteGraph`]: a rough lower bound on the moves that build it.
    pub estimate: usize,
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
    let mut lister = Lister { route_graph, meter, ceiling, unused: instance.supply(), coverage };
    if let Some(first) = Entrance::first(instance.board.grid()) {
        lister.extend(Route::default(), first, &mut report)?;
    }
    Ok(lister.coverage)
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
    unused: [usize; Piece::KINDS],
    coverage: Coverage,
}

impl Lister<'_> {
    /// Continues a `route` that has got as far as `entrance`.
    fn extend<Stop: From<Limit>>(
        &mut self,
        route: Route,
        entrance: Entrance,
        report: &mut impl FnMut(Route) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.meter.tick()?;
        let Some(onward) = self.route_graph.onward(entrance) else { return Ok(()) };
        if route.estimate + onward > self.ceiling {
            self.coverage = Coverage::Partial;
            return Ok(());
        }
        if self.route_graph.is_end(entrance) {
            return report(route);
        }
        for arc in self.route_graph.arcs(entrance) {
            let Some((slot, piece)) = arc.laid else {
                return self.extend(route, arc.next, report);
            };
            if !route.slots.has(slot) && self.unused[piece.index()] > 0 {
                let longer = Route {
                    slots: route.slots | Slots::of(slot),
                    pipes: route.pipes.with(slot, piece),
                    estimate: route.estimate + arc.cost,
                };
                self.unused[piece.index()] -= 1;
                self.extend(longer, arc.next, report)?;
                self.unused[piece.index()] += 1;
            }
        }
        Ok(())
    }
}
