//! The part of a board that no move changes: which slots there are, and how they are joined.

use super::lanes::Lanes;
use super::slots::{PerSlot, Slot, Slots};
use crate::pipes::{Board, Cell, Side, Slide};

/// A [`Slide`] between slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub from: Slot,
    pub to: Slot,
}

impl Step {
    pub const fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    /// Where the `holes` are after this step.
    pub fn moving(self, holes: Slots) -> Slots {
        (holes - Slots::of(self.to)) | Slots::of(self.from)
    }
}

/// The graph that tiles slide on.
pub struct Floor {
    slots: Slots,
    cells: PerSlot<Cell>,
    neighbours: PerSlot<Slots>,
    /// Meaningless between slots that no path joins.
    distances: PerSlot<Lanes>,
    /// For each step, the slots that it gets nearer to.
    closer: Vec<PerSlot<Slots>>,
}

impl Floor {
    pub fn of(board: &Board) -> Self {
        let open = board.grid().tiles().filter(|&(_, tile)| tile.is_floor());
        let mut floor = Self {
            slots: Slots::NONE,
            cells: PerSlot::default(),
            neighbours: PerSlot::default(),
            distances: PerSlot::default(),
            closer: Vec::new(),
        };
        for (slot, (cell, _)) in Slot::all().zip(open) {
            for earlier in floor.slots {
                if side_between(cell, floor.cells[earlier]).is_some() {
                    floor.neighbours[slot] |= Slots::of(earlier);
                    floor.neighbours[earlier] |= Slots::of(slot);
                }
            }
            floor.slots |= Slots::of(slot);
            floor.cells[slot] = cell;
        }
        for slot in floor.slots {
            floor.distances[slot] = floor.measure_from(slot);
        }
        floor.closer = floor.slots.iter().map(|slot| floor.closer_from(slot)).collect();
        floor
    }

    pub const fn slots(&self) -> Slots {
        self.slots
    }

    pub fn cell(&self, slot: Slot) -> Cell {
        self.cells[slot]
    }

    pub fn neighbours(&self, slot: Slot) -> Slots {
        self.neighbours[slot]
    }

    /// The slots on one colour of a chessboard.
    pub fn dark_slots(&self) -> Slots {
        let is_dark = |cell: Cell| (cell.row() + cell.column()) % 2 == 1;
        self.slots.iter().filter(|&slot| is_dark(self.cells[slot])).collect()
    }

    /// Every slot next to one of `slots`.
    pub fn around(&self, slots: Slots) -> Slots {
        slots.iter().map(|slot| self.neighbours[slot]).collect()
    }

    /// The fewest steps from `slot` to each slot of its region.
    pub fn distances(&self, slot: Slot) -> &Lanes {
        &self.distances[slot]
    }

    /// The slots that `step` gets nearer to. It gets farther from the rest of its region.
    pub fn closer(&self, step: Step) -> Slots {
        self.closer[step.from.index()][step.to]
    }

    /// The slots that paths from `start` reach without leaving `within`.
    pub fn region(&self, start: Slot, within: Slots) -> Slots {
        self.ripples(start, within).collect()
    }

    /// The parts of the floor that no tile can leave.
    pub fn regions(&self) -> impl Iterator<Item = Slots> {
        let mut rest = self.slots;
        std::iter::from_fn(move || {
            let region = self.region(rest.first()?, rest);
            rest -= region;
            Some(region)
        })
    }

    /// Every step, by the slot that it leaves and then by the slot that it enters.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let steps_from = |from| self.neighbours[from].iter().map(move |to| Step { from, to });
        self.slots.iter().flat_map(steps_from)
    }

    /// Every step that moves a tile into one of `holes`.
    pub fn steps_into(&self, holes: Slots) -> impl Iterator<Item = Step> {
        holes.iter().flat_map(move |to| {
            (self.neighbours[to] - holes).iter().map(move |from| Step { from, to })
        })
    }

    pub fn slides(&self, steps: &[Step]) -> Vec<Slide> {
        let slide = |step: &Step| {
            let from = self.cells[step.from];
            Some(Slide::new(from, side_between(from, self.cells[step.to])?))
        };
        steps.iter().filter_map(slide).collect()
    }

    /// The slots at distance 0, 1, 2... from `start`, by paths `within` the given slots.
    fn ripples(&self, start: Slot, within: Slots) -> impl Iterator<Item = Slots> {
        let mut unvisited = within;
        std::iter::successors(Some(Slots::of(start)), move |&ripple| {
            unvisited -= ripple;
            Some(self.around(ripple) & unvisited).filter(|next| !next.is_empty())
        })
    }

    fn measure_from(&self, start: Slot) -> Lanes {
        let mut distances = Lanes::ZERO;
        for (distance, ripple) in (0..).zip(self.ripples(start, self.slots)) {
            for slot in ripple {
                distances[slot] = distance;
            }
        }
        distances
    }

    fn closer_from(&self, from: Slot) -> PerSlot<Slots> {
        let mut closer = PerSlot::default();
        for to in self.neighbours[from] {
            let is_closer = |&slot: &Slot| self.distances[to][slot] < self.distances[from][slot];
            closer[to] = self.slots.iter().filter(is_closer).collect();
        }
        closer
    }
}

fn side_between(from: Cell, to: Cell) -> Option<Side> {
    Side::ALL.into_iter().find(|&side| from != to && Slide::new(from, side).to() == to)
}
