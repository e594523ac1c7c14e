//! Where a route can go next, and roughly what that costs.

use std::collections::VecDeque;

use crate::pipes::ball::{Entrance, Roll};
use crate::pipes::packed::{PerSlot, Piece, PieceSet, Slot, SlotGraph, Slots};
use crate::pipes::solver::instance::Instance;
use crate::pipes::{Grid, Size, Tile, Twist};

/// One way through a cell.
#[derive(Clone, Copy)]
pub struct RouteArc {
    /// The pipe that must be brought there, unless one is bolted there.
    pub laid: Option<(Slot, Piece)>,
    /// No more than the moves that it takes: the distance from the nearest tile of that shape, and
    /// one for a plain tile in the way. No move counts towards two costs of a route, and so a
    /// crossing, which a route may pass twice, costs nothing.
    pub cost: usize,
    pub twist: Option<Twist>,
    pub next: Entrance,
}

impl RouteArc {
    pub fn gems(&self) -> usize {
        (self.twist == Some(Twist::Gem)).into()
    }
}

/// A graph whose vertices are entrances, and whose arcs are the tiles that could join them.
pub struct RouteGraph<'a> {
    grid: &'a Grid,
    slots: &'a SlotGraph,
    pieces: &'a PieceSet,
    /// By slot and piece; `None` if no such tile can get there.
    costs: PerSlot<[Option<u8>; Piece::MOST_KINDS]>,
    /// By cell and side, the least costs from there to the end, if pipes never ran out.
    onward: [[Option<usize>; 4]; Size::LARGEST.area()],
}

impl<'a> RouteGraph<'a> {
    pub fn new(instance: &'a Instance) -> Self {
        let Instance { distances, start, .. } = instance;
        let destinations = instance.reachability.destinations(Slots::NONE);
        let cost =
            |origin, slot| distances.from(origin)[slot] + u8::from(start[slot] == Piece::BLANK);
        Self::fetching(instance, |origin| destinations[origin], cost)
    }

    /// Supposes that pipes could pass through other movable tiles.
    pub fn passing_through(instance: &'a Instance) -> Self {
        let Instance { graph, distances, .. } = instance;
        let component = |origin| graph.component(origin, graph.slots());
        Self::fetching(instance, component, |origin, slot| distances.from(origin)[slot])
    }

    /// Supposes that any tile could be lifted and put anywhere, at no cost.
    pub fn lifting_tiles(instance: &'a Instance) -> Self {
        let mut costs = PerSlot::default();
        costs.values_mut().fill(instance.supply().map(|tiles| (tiles > 0).then_some(0)));
        Self::with_costs(instance, &costs)
    }

    /// Each slot gets the cheapest of the tiles that have it among their `destinations`.
    fn fetching(
        instance: &'a Instance,
        destinations: impl Fn(Slot) -> Slots,
        cost: impl Fn(Slot, Slot) -> u8,
    ) -> Self {
        let mut costs = PerSlot::<[Option<u8>; Piece::MOST_KINDS]>::default();
        for origin in instance.graph.slots() {
            for slot in destinations(origin) {
                let (cheapest, cost) =
                    (&mut costs[slot][instance.start[origin].index()], cost(origin, slot));
                *cheapest = Some(cheapest.map_or(cost, |known| known.min(cost)));
            }
        }
        Self::with_costs(instance, &costs)
    }

    fn with_costs(
        instance: &'a Instance,
        costs: &PerSlot<[Option<u8>; Piece::MOST_KINDS]>,
    ) -> Self {
        let (grid, slots, pieces) = (instance.board.grid(), &instance.graph, &instance.pieces);
        let mut route_graph = Self { grid, slots, pieces, costs: *costs, onward: [[None; _]; _] };
        for (cell, side) in grid.ends() {
            route_graph.measure_back_from(Entrance { cell, side });
        }
        route_graph
    }

    pub fn is_end(&self, entrance: Entrance) -> bool {
        entrance.roll(self.grid[entrance.cell]) == Roll::Arrives
    }

    /// No more than the costs from `entrance` to the end; `None` if no arcs lead there.
    pub fn onward(&self, entrance: Entrance) -> Option<usize> {
        self.onward[self.grid.size().index(entrance.cell)][entrance.side as usize]
    }

    pub fn arcs(&self, entrance: Entrance) -> impl Iterator<Item = RouteArc> {
        let (slot, here) = (self.slots.slot_at(entrance.cell), self.grid[entrance.cell]);
        let fixed = entrance.through(here, self.grid).filter(|_| slot.is_none());
        let brought = self.pieces.pipes().filter_map(move |piece| {
            let cost = self.costs[slot?][piece.index()]?.into();
            let tile = self.pieces.tile(piece, entrance.cell);
            let (cost, next) =
                (if tile == Tile::Crossing { 0 } else { cost }, entrance.through(tile, self.grid)?);
            Some(RouteArc { laid: Some((slot?, piece)), cost, twist: tile.twist(), next })
        });
        let fixed = fixed.map(|next| RouteArc { laid: None, cost: 0, twist: here.twist(), next });
        fixed.into_iter().chain(brought)
    }

    /// The entrance of a ball that rolls the other way across the same border.
    fn reversed(&self, Entrance { cell, side }: Entrance) -> Option<Entrance> {
        Entrance::beyond(cell, side, self.grid.size())
    }

    /// Fills in [`Self::onward`]. A pipe is the same both ways, so this follows arcs in reverse.
    fn measure_back_from(&mut self, end: Entrance) {
        let mut queue = VecDeque::from([(end, 0)]);
        while let Some((entrance, costs)) = queue.pop_front() {
            let Entrance { cell, side } = entrance;
            let known = &mut self.onward[self.grid.size().index(cell)][side as usize];
            if known.is_some_and(|known| known <= costs) {
                continue;
            }
            *known = Some(costs);
            for arc in self.reversed(entrance).into_iter().flat_map(|back| self.arcs(back)) {
                let forwards = self.reversed(arc.next);
                queue.extend(forwards.map(|earlier| (earlier, costs + arc.cost)));
            }
        }
    }
}
