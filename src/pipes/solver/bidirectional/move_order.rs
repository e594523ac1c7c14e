//! Plays moves that do not affect each other in one order only.
//!
//! With several holes, most positions can be reached by the same moves in many orders. Number the
//! moves, and tag each position with the lowest one that ends a shortest way to it. If a move `b`
//! is to follow a tag `a` that shares no slot with it, then `b, a` leads to the same place as
//! `a, b`. So `b` is needed only if it is the lower of the two.

use crate::pipes::packed::{Edge, PerSlot, SlotGraph, Slots};

/// The number of a move. A 6×6 board has fewer than 120.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tag(pub u8);

impl Tag {
    pub const BITS: usize = 7;
    /// For a position that no move has led to. It passes every filter.
    pub const SOURCE: Self = Self((1 << Self::BITS) - 1);
}

/// For each tag that a position may have, whether some move is needed from it.
pub struct TagFilter([bool; 1 << Tag::BITS]);

impl TagFilter {
    pub fn admits(&self, last: Tag) -> bool {
        self.0[usize::from(last.0) % self.0.len()]
    }
}

/// The moves, numbered as [`SlotGraph::edges`] lists them.
pub struct MoveOrder {
    tags: PerSlot<PerSlot<Tag>>,
    filters: Vec<TagFilter>,
}

impl MoveOrder {
    pub fn new(graph: &SlotGraph) -> Self {
        let edges: Vec<_> = graph.edges().collect();
        let slots = |edge: Edge| Slots::of(edge.from) | Slots::of(edge.to);
        let mut order = Self { tags: PerSlot::default(), filters: Vec::with_capacity(edges.len()) };
        for (number, &edge) in (0..).zip(&edges) {
            let mut filter = TagFilter([true; _]);
            for (earlier, &last) in (0..).zip(&edges) {
                let is_out_of_order = earlier < number && !slots(last).meets(slots(edge));
                filter.0[usize::from(earlier)] = !is_out_of_order && last != edge.reversed();
            }
            order.tags[edge.from][edge.to] = Tag(number);
            order.filters.push(filter);
        }
        order
    }

    pub fn tag(&self, edge: Edge) -> Tag {
        self.tags[edge.from][edge.to]
    }

    pub fn filter(&self, edge: Tag) -> &TagFilter {
        &self.filters[usize::from(edge.0)]
    }
}
