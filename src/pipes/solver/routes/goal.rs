//! One route as a puzzle of its own.

use super::listing::Route;
use crate::pipes::packed::{PerSlot, Piece, PieceSet, Slot, SlotGraph, Slots};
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
    pieces: &'a PieceSet,
    wanted: [Slots; Piece::MOST_KINDS],
}

impl<'a> Goal<'a> {
    pub fn new(instance: &'a Instance, route: Route) -> Self {
        let graph = &instance.graph;
        let off_route = graph.slots() - route.slots;
        let mut wanted_in = route.wanted();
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
        wanted_in[Piece::BLANK.index()] = off_route;
        let Instance { distances, keys, holes, pieces, .. } = instance;
        Self {
            graph,
            distances,
            keys,
            route,
            start,
            holes: *holes,
            targets,
            pieces,
            wanted: wanted_in,
        }
    }

    /// Where the pipes of one kind start that could be of use.
    pub fn copies(&self, pipe: Piece) -> Slots {
        self.graph.slots().iter().filter(|&slot| self.start[slot] == pipe).collect()
    }

    /// In how many ways the pipes that the route is to have can be picked among their copies.
    pub fn selections(&self) -> u64 {
        self.kinds().map(|pipe| self.copies(pipe).choices(self.wanted(pipe).len())).product()
    }

    /// Whether the route can do without the tile that starts in `slot`.
    pub fn is_spare(&self, slot: Slot) -> bool {
        let piece = self.start[slot];
        piece == Piece::BLANK || self.copies(piece).len() > self.wanted[piece.index()].len()
    }

    /// Where a kind of piece is to end up. For blanks, that is anywhere off the route.
    pub fn wanted(&self, piece: Piece) -> Slots {
        self.wanted[piece.index()]
    }

    /// The kinds of pipe on the route.
    pub fn kinds(&self) -> impl Iterator<Item = Piece> {
        self.pieces.pipes().filter(|&pipe| !self.wanted(pipe).is_empty())
    }
}
