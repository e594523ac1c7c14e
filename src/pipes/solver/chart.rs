//! Where a route can go next, and roughly what that costs.

use std::collections::VecDeque;

use super::position::Piece;
use super::puzzle::Puzzle;
use super::slots::{PerSlot, Slot, Slots};
use crate::pipes::{Cell, Grid, Pipe, Side, Size, Tile};

const AREA: usize = Size::LARGEST.area();

/// The ball, as it comes into a cell.
#[derive(Clone, Copy)]
pub struct Entrance {
    cell: Cell,
    side: Side,
}

/// One way through a cell.
#[derive(Clone, Copy)]
pub struct Leg {
    /// The pipe that must be brought there, unless one is bolted there.
    pub laid: Option<(Slot, Piece)>,
    /// No more than the moves that it takes: the distance from the nearest tile of that shape, and
    /// one for a plain tile in the way. No move counts towards two fares of a route.
    pub fare: usize,
    pub next: Entrance,
}

/// The legs of a board.
pub struct Chart<'a> {
    grid: &'a Grid,
    slot_in: [Option<Slot>; AREA],
    /// By slot and piece; `None` if no such tile can get there.
    fares: PerSlot<[Option<u8>; Piece::KINDS]>,
    /// By cell and side, the least fares from there to the end, if pipes never ran out.
    onward: [[Option<usize>; 4]; AREA],
}

impl<'a> Chart<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let Puzzle { floor, start, .. } = puzzle;
        let mut fares = PerSlot::<[Option<u8>; Piece::KINDS]>::default();
        let destinations = puzzle.reach.destinations(Slots::NONE);
        for origin in floor.slots() {
            for slot in destinations[origin] {
                let fare = floor.distances(origin)[slot] + u8::from(start.at(slot) == Piece::BLANK);
                let cheapest = &mut fares[slot][start.at(origin).index()];
                *cheapest = Some(cheapest.map_or(fare, |known| known.min(fare)));
            }
        }
        Self::with_fares(puzzle, &fares)
    }

    /// Supposes that any tile could be lifted and put anywhere, at no cost.
    pub fn lifting_tiles(puzzle: &'a Puzzle) -> Self {
        let mut fares = PerSlot::default();
        fares.values_mut().fill(puzzle.supply().map(|tiles| (tiles > 0).then_some(0)));
        Self::with_fares(puzzle, &fares)
    }

    fn with_fares(puzzle: &'a Puzzle, fares: &PerSlot<[Option<u8>; Piece::KINDS]>) -> Self {
        let grid = puzzle.board.grid();
        let mut chart = Self { grid, slot_in: [None; _], fares: *fares, onward: [[None; _]; _] };
        for slot in puzzle.floor.slots() {
            chart.slot_in[grid.size().index(puzzle.floor.cell(slot))] = Some(slot);
        }
        for (cell, side) in grid.ends() {
            chart.measure_back_from(Entrance { cell, side });
        }
        chart
    }

    /// Where the ball goes from the starter, unless that faces the edge.
    pub fn first(&self) -> Option<Entrance> {
        self.grid.starters().find_map(|(cell, side)| self.beyond(cell, side))
    }

    pub fn is_end(&self, entrance: Entrance) -> bool {
        self.grid[entrance.cell] == Tile::End(entrance.side)
    }

    /// No more than the fares from `entrance` to the end; `None` if no legs lead there.
    pub fn onward(&self, entrance: Entrance) -> Option<usize> {
        self.onward[self.grid.size().index(entrance.cell)][entrance.side as usize]
    }

    pub fn legs(&self, Entrance { cell, side }: Entrance) -> impl Iterator<Item = Leg> {
        Pipe::ALL.into_iter().filter_map(move |pipe| {
            let next = self.beyond(cell, pipe.exit(side)?)?;
            let Some(slot) = self.slot_in[self.grid.size().index(cell)] else {
                let is_there = self.grid[cell] == Tile::Bolted(pipe);
                return is_there.then_some(Leg { laid: None, fare: 0, next });
            };
            let piece = Piece::pipe(pipe);
            let fare = self.fares[slot][piece.index()]?.into();
            Some(Leg { laid: Some((slot, piece)), fare, next })
        })
    }

    fn beyond(&self, cell: Cell, exit: Side) -> Option<Entrance> {
        Some(Entrance { cell: cell.neighbour(exit, self.grid.size())?, side: exit.opposite() })
    }

    /// Fills in [`Self::onward`]. A pipe is the same both ways, so this follows legs in reverse.
    fn measure_back_from(&mut self, end: Entrance) {
        let mut queue = VecDeque::from([(end, 0)]);
        while let Some((entrance, fares)) = queue.pop_front() {
            let Entrance { cell, side } = entrance;
            let known = &mut self.onward[self.grid.size().index(cell)][side as usize];
            if known.is_some_and(|known| known <= fares) {
                continue;
            }
            *known = Some(fares);
            for leg in self.beyond(cell, side).into_iter().flat_map(|back| self.legs(back)) {
                let forwards = self.beyond(leg.next.cell, leg.next.side);
                queue.extend(forwards.map(|earlier| (earlier, fares + leg.fare)));
            }
        }
    }
}
