//! Lists the routes from the starter to the end that a board has the pipes for.

use super::Limit;
use super::meter::Meter;
use super::position::{Piece, Position};
use super::puzzle::Puzzle;
use super::slots::{PerSlot, Slot, Slots};
use crate::pipes::{Cell, Pipe, Side, Size, Tile};

/// A way to solve the board: the pipe that each of some slots must hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Route {
    pub slots: Slots,
    /// Blank off the route.
    pub pipes: Position,
    /// A rough lower bound on the moves that build it: each pipe comes from the nearest tile of its
    /// shape, and each plain tile in the way moves once.
    pub estimate: usize,
}

/// Whether a listing left out routes for their estimate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coverage {
    Partial,
    Complete,
}

/// Lays pipes from the starter in every possible way.
pub struct Surveyor<'a> {
    puzzle: &'a Puzzle,
    meter: &'a Meter<'a>,
    slot_in: [Option<Slot>; Size::LARGEST.area()],
    /// What a route's estimate gains by a piece in a slot; `None` if no such tile can get there.
    fares: PerSlot<[Option<u8>; Piece::KINDS]>,
    unused: [usize; Piece::KINDS],
    ceiling: usize,
    coverage: Coverage,
}

impl<'a> Surveyor<'a> {
    pub fn new(puzzle: &'a Puzzle, meter: &'a Meter<'a>) -> Self {
        let Puzzle { floor, start, .. } = puzzle;
        let mut slot_in = [None; _];
        let mut fares = PerSlot::<[Option<u8>; Piece::KINDS]>::default();
        let mut unused = [0; _];
        let destinations = puzzle.reach.destinations(Slots::NONE);
        for origin in floor.slots() {
            slot_in[puzzle.board.size().index(floor.cell(origin))] = Some(origin);
            let piece = start.at(origin);
            unused[piece.index()] += 1;
            for slot in destinations[origin] {
                let fare = floor.distances(origin)[slot] + u8::from(start.at(slot) == Piece::BLANK);
                let cheapest = &mut fares[slot][piece.index()];
                *cheapest = Some(cheapest.map_or(fare, |known| known.min(fare)));
            }
        }
        Self { puzzle, meter, slot_in, fares, unused, ceiling: 0, coverage: Coverage::Complete }
    }

    /// Whether there is no route even if tiles can be lifted, as far as the budget lets it tell.
    pub fn rules_out_any_route(mut self) -> bool {
        self.fares.values_mut().fill([Some(0); _]);
        self.survey(0, |_| Err(None::<Limit>)).is_ok()
    }

    /// Reports each route whose estimate is at most `ceiling`, until `report` fails.
    pub fn survey<Stop: From<Limit>>(
        mut self,
        ceiling: usize,
        mut report: impl FnMut(Route) -> Result<(), Stop>,
    ) -> Result<Coverage, Stop> {
        self.ceiling = ceiling;
        for (cell, side) in self.puzzle.board.grid().starters() {
            self.extend(Route::default(), cell, side, &mut report)?;
        }
        Ok(self.coverage)
    }

    /// Continues a `route` that leaves the cell `last` on the side `heading`.
    fn extend<Stop: From<Limit>>(
        &mut self,
        route: Route,
        last: Cell,
        heading: Side,
        report: &mut impl FnMut(Route) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.meter.tick()?;
        let grid = self.puzzle.board.grid();
        let Some(cell) = last.neighbour(heading, grid.size()) else { return Ok(()) };
        let entry = heading.opposite();
        let Some(slot) = self.slot_in[grid.size().index(cell)] else {
            return match (grid[cell], grid[cell].pipe().and_then(|pipe| pipe.exit(entry))) {
                (Tile::End(side), _) if side == entry => report(route),
                (_, Some(exit)) => self.extend(route, cell, exit, report),
                _ => Ok(()),
            };
        };
        if route.slots.has(slot) {
            return Ok(());
        }
        for pipe in Pipe::ALL {
            let piece = Piece::pipe(pipe);
            let Some(exit) = pipe.exit(entry) else { continue };
            let Some(longer) = self.lay(route, slot, piece) else { continue };
            self.unused[piece.index()] -= 1;
            self.extend(longer, cell, exit, report)?;
            self.unused[piece.index()] += 1;
        }
        Ok(())
    }

    fn lay(&mut self, route: Route, slot: Slot, piece: Piece) -> Option<Route> {
        let fare = self.fares[slot][piece.index()].filter(|_| self.unused[piece.index()] > 0)?;
        let estimate = route.estimate + usize::from(fare);
        if estimate > self.ceiling {
            self.coverage = Coverage::Partial;
            return None;
        }
        let slots = route.slots | Slots::of(slot);
        Some(Route { slots, pipes: route.pipes.with(slot, piece), estimate })
    }
}
