//! Sleep sets: the moves that a depth-first search need not try from a position.
//!
//! Moves that share no slot can be played in either order. The search tries moves in the order of
//! their numbers, so once it has gone on with `b`, a lower move `a` is *asleep*: `a, b` has been
//! tried already, and `b, a` would only repeat it. It sleeps until a move touches one of its slots.
//!
//! Of all shortest solutions, the first in dictionary order never plays a sleeping move. Nor is any
//! position on it reached earlier in as few moves. So the search still finds that one.

use crate::pipes::packed::{Edge, PerSlot, Slot, SlotGraph, Slots};

/// A bit for each edge's number. A 6×6 board has fewer than 120 edges.
type EdgeSet = u128;

/// Every edge of a graph, by number.
pub struct EdgeSets {
    all: Vec<Edge>,
    entering: PerSlot<EdgeSet>,
    leaving: PerSlot<EdgeSet>,
}

/// Where a search stands at one position.
#[derive(Clone, Copy, Default)]
pub struct SleepSet {
    untried: EdgeSet,
    /// Those that have been tried here are asleep too.
    asleep: EdgeSet,
}

impl EdgeSets {
    pub fn of(graph: &SlotGraph) -> Self {
        let all = graph.edges().collect();
        let mut edges = Self { all, entering: PerSlot::default(), leaving: PerSlot::default() };
        for (number, edge) in edges.all.iter().enumerate() {
            edges.entering[edge.to] |= 1 << number;
            edges.leaving[edge.from] |= 1 << number;
        }
        edges
    }

    fn touching(&self, slot: Slot) -> EdgeSet {
        self.entering[slot] | self.leaving[slot]
    }

    fn legal(&self, holes: Slots) -> EdgeSet {
        let union = |sets: &PerSlot<EdgeSet>| holes.iter().fold(0, |all, hole| all | sets[hole]);
        union(&self.entering) & !union(&self.leaving)
    }
}

impl SleepSet {
    pub fn at_start(edges: &EdgeSets, holes: Slots) -> Self {
        Self { untried: edges.legal(holes), asleep: 0 }
    }

    /// The sleep set where `edge`, the last one taken from this one, has left the `holes`.
    pub fn after(&self, edges: &EdgeSets, edge: Edge, holes: Slots) -> Self {
        let woken = edges.touching(edge.from) | edges.touching(edge.to);
        let back = edges.leaving[edge.to] & edges.entering[edge.from];
        let asleep = self.asleep & !woken | back;
        Self { untried: edges.legal(holes) & !asleep, asleep }
    }

    pub fn take(&mut self, edges: &EdgeSets) -> Option<Edge> {
        let edge = *edges.all.get(self.untried.trailing_zeros() as usize)?;
        let rest = self.untried & (self.untried - 1);
        self.asleep |= self.untried ^ rest;
        self.untried = rest;
        Some(edge)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::pipes::packed::{PackedBoard, PieceSet};

    /// The end of every path of at most `moves` that plays no sleeping move.
    fn ends(edges: &EdgeSets, at: PackedBoard, mut set: SleepSet, moves: u8) -> Vec<PackedBoard> {
        let mut found = vec![at];
        while let Some(edge) = set.take(edges).filter(|_| moves > 0) {
            let next = at.after(edge);
            found.extend(ends(
                edges,
                next,
                set.after(edges, edge, next.holes().collect()),
                moves - 1,
            ));
        }
        found
    }

    #[test]
    fn every_position_is_still_reached_in_the_fewest_moves_and_by_far_fewer_paths() {
        let grid = "Sv.h/j.lq/xrHx/.xvE:dl".parse().unwrap();
        let graph = SlotGraph::of(&grid);
        let (edges, start) =
            (EdgeSets::of(&graph), PackedBoard::pack(&grid, &graph, &PieceSet::of(&grid)));
        let (mut layer, mut all, mut pruned) = (vec![start], vec![start], Vec::new());
        for moves in 1..=5 {
            let successors = |at: PackedBoard| {
                graph.edges_into(at.holes().collect()).map(move |edge| at.after(edge))
            };
            layer = layer.into_iter().flat_map(successors).collect();
            all.extend(&layer);
            pruned =
                ends(&edges, start, SleepSet::at_start(&edges, start.holes().collect()), moves);
            assert_eq!(pruned.iter().collect::<HashSet<_>>(), all.iter().collect());
        }
        assert!(pruned.len() * 10 < all.len());
    }
}
