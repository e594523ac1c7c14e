//! Plays moves that share no slot in one order only, by each position's [`Tag`].

use crate::pipes::packed::{Edge, PerSlot, SlotGraph, Slots};
use crate::pipes::solver::node::Tag;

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
