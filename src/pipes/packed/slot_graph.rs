//! The part of a board that no move changes: which slots there are, and how they are joined.

use super::{MOST_SLOTS, PerSlot, Slot, Slots};
use crate::pipes::{Cell, Grid, Side, Size, Slide, Tile};

/// Two neighbouring slots in order: a [`Slide`] that a tile could make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edge {
    pub from: Slot,
    pub to: Slot,
}

impl Edge {
    pub const fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    /// Where the `holes` are after this move.
    pub fn moving(self, holes: Slots) -> Slots {
        (holes - Slots::of(self.to)) | Slots::of(self.from)
    }
}

/// The graph that tiles slide on.
pub struct SlotGraph {
    slots: Slots,
    cells: PerSlot<Cell>,
    /// By cell, on a board of the largest size.
    slot_at: [Option<Slot>; Size::LARGEST.area()],
    /// Clockwise from the top.
    sides: PerSlot<[Option<Slot>; 4]>,
    neighbours: PerSlot<Slots>,
}

impl SlotGraph {
    /// Over every cell of `grid` that is free or holds a movable tile, in reading order.
    pub fn of(grid: &Grid) -> Self {
        let changing = grid.tiles().filter(|&(_, tile)| tile == Tile::Free || tile.is_movable());
        Self::over(changing.map(|(cell, _)| cell))
    }

    /// Numbers `cells` in the order given.
    pub fn over(in_order: impl IntoIterator<Item = Cell>) -> Self {
        let (slots, cells, sides, neighbours) = Default::default();
        let mut graph = Self { slots, cells, slot_at: [None; _], sides, neighbours };
        for (slot, cell) in Slot::all().zip(in_order) {
            graph.slots |= Slots::of(slot);
            graph.cells[slot] = cell;
            graph.slot_at[Size::LARGEST.index(cell)] = Some(slot);
        }
        for slot in graph.slots {
            let beside = |side| graph.slot_at(graph.cells[slot].neighbour(side, Size::LARGEST)?);
            graph.sides[slot] = Side::ALL.map(beside);
            graph.neighbours[slot] = graph.clockwise(slot).collect();
        }
        graph
    }

    pub const fn slots(&self) -> Slots {
        self.slots
    }

    /// The slots that are free on `grid`.
    pub fn holes(&self, grid: &Grid) -> Slots {
        self.slots.iter().filter(|&slot| grid[self.cells[slot]] == Tile::Free).collect()
    }

    pub fn cell(&self, slot: Slot) -> Cell {
        self.cells[slot]
    }

    pub const fn slot_at(&self, cell: Cell) -> Option<Slot> {
        self.slot_at[Size::LARGEST.index(cell)]
    }

    pub fn neighbours(&self, slot: Slot) -> Slots {
        self.neighbours[slot]
    }

    /// The neighbours of `slot`, clockwise from the top.
    pub fn clockwise(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        self.sides[slot].iter().flatten().copied()
    }

    /// Flood fill: visits the `sources`, then the slots that paths `within` a set reach from them,
    /// each with its distance, and returns them all. Seeded levels depend on the order of visits.
    pub fn flood(&self, sources: Slots, within: Slots, mut visit: impl FnMut(Slot, u8)) -> Slots {
        let (mut queue, mut queued, mut reached) = ([Default::default(); MOST_SLOTS], 0, sources);
        for source in sources {
            (queue[queued], queued) = ((source, 0), queued + 1);
        }
        let mut done = 0;
        while let Some(&(slot, distance)) = queue[..queued].get(done) {
            visit(slot, distance);
            let fresh = self.neighbours[slot] & (within - reached);
            for next in self.clockwise(slot).filter(|&next| fresh.has(next)) {
                (queue[queued], queued) = ((next, distance + 1), queued + 1);
            }
            (reached, done) = (reached | fresh, done + 1);
        }
        reached
    }

    /// The slots that paths from `start` reach without leaving `within`.
    pub fn component(&self, start: Slot, within: Slots) -> Slots {
        let (mut reached, mut waiting) = (Slots::of(start), Slots::of(start));
        while let Some(slot) = waiting.pop() {
            let fresh = self.neighbours[slot] & (within - reached);
            (reached, waiting) = (reached | fresh, waiting | fresh);
        }
        reached
    }

    /// The parts of the graph that no tile can leave.
    pub fn components(&self) -> impl Iterator<Item = Slots> {
        let mut rest = self.slots;
        std::iter::from_fn(move || {
            let component = self.component(rest.first()?, rest);
            rest -= component;
            Some(component)
        })
    }

    /// Every edge, by the slot that it leaves and then by the slot that it enters.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        let edges_from = |from| self.neighbours[from].iter().map(move |to| Edge { from, to });
        self.slots.iter().flat_map(edges_from)
    }

    /// Every move of a tile into one of `holes`.
    pub fn edges_into(&self, holes: Slots) -> impl Iterator<Item = Edge> {
        holes.iter().flat_map(move |to| self.edges_into_one(to, holes))
    }

    /// The same for only the hole `to`.
    pub fn edges_into_one(&self, to: Slot, holes: Slots) -> impl Iterator<Item = Edge> + use<> {
        (self.neighbours[to] - holes).iter().map(move |from| Edge { from, to })
    }

    pub fn slides(&self, edges: &[Edge]) -> Vec<Slide> {
        let slide = |&Edge { from, to }| {
            let side = self.sides[from].iter().position(|&beside| beside == Some(to))?;
            Some(Slide::new(self.cells[from], Side::ALL[side]))
        };
        edges.iter().filter_map(slide).collect()
    }
}
