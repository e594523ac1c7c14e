//! One route as a puzzle of its own.

use super::floor::Floor;
use super::position::{Piece, Position};
use super::puzzle::Puzzle;
use super::routes::Route;
use super::slots::{PerSlot, Slots};

/// What building one route asks of each piece.
pub struct Goal<'a> {
    pub floor: &'a Floor,
    pub route: Route,
    /// The start, where every pipe that is of no use to the route counts as a plain tile.
    /// Positions that differ only in those tiles are then one position.
    pub start: Position,
    pub holes: Slots,
    /// For the piece that starts in each slot, the slots in which it may end up.
    pub homes: PerSlot<Slots>,
}

impl<'a> Goal<'a> {
    pub fn new(puzzle: &'a Puzzle, route: Route) -> Self {
        let floor = &puzzle.floor;
        let off_route = floor.slots() - route.slots;
        let mut wanted_in = [Slots::NONE; Piece::KINDS];
        for slot in route.slots {
            wanted_in[route.pipes.at(slot).index()] |= Slots::of(slot);
        }
        let mut start = puzzle.start;
        let mut homes = puzzle.reach.destinations(route.slots);
        for slot in floor.slots() - puzzle.holes {
            let wanted = wanted_in[start.at(slot).index()];
            homes[slot] &= off_route | wanted;
            if !homes[slot].meets(wanted) {
                start = start.with(slot, Piece::BLANK);
            }
        }
        for hole in puzzle.holes {
            homes[hole] = off_route;
        }
        Self { floor, route, start, holes: puzzle.holes, homes }
    }

    pub fn is_met(&self, position: Position) -> bool {
        self.route.slots.iter().all(|slot| position.at(slot) == self.route.pipes.at(slot))
    }
}
