//! One route as a puzzle of its own.

use super::listing::Route;
use crate::pipes::packed::{PerSlot, Piece, SlotGraph, Slots};
use crate::pipes::solver::instance::{Distances, Instance, Keys};

/// What building one route asks of each piece.
pub struct Goal<'a> {
    pub graph: &'a SlotGraph,
    pub distances: &'a Distances,
    pub keys: &'a Keys,
    pub route: Route,
    /// The start, where every pipe that is of no use to the route counts as a plain tile.
    /// Positions that differ only in those tiles are then one position.
    pub start: PerSlot<Piece>,
    pub holes: Slots,
    /// For the piece that starts in each slot, the slots in which it may end up.
    pub targets: PerSlot<Slots>,
}

impl<'a> Goal<'a> {
    pub fn new(instance: &'a Instance, route: Route) -> Self {
        let graph = &instance.graph;
        let off_route = graph.slots() - route.slots;
        let mut wanted_in = [Slots::NONE; Piece::MOST_KINDS];
        for slot in route.slots {
            wanted_in[route.pipes[slot].index()] |= Slots::of(slot);
        }
        let mut start = instance.start;
        let mut targets = instance.reachability.destinations(route.slots);
        for slot in graph.slots() - instance.holes {
            let wanted = wanted_in[start[slot].index()];
            targets[slot] &= off_route | wanted;
            if !targets[slot].meets(wanted) {
                start[slot] = Piece::BLANK;
            }
        }
        for hole in instance.holes {
            targets[hole] = off_route;
        }
        let Instance { distances, keys, holes, .. } = instance;
        Self { graph, distances, keys, route, start, holes: *holes, targets }
    }
}
