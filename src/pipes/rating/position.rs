//! A position, and how far from each route it looks.
//!
//! A route's *naive distance* is the moves that it would take if pipes could pass through other
//! movable tiles. Its *estimate* adds one for each plain tile that lies on it. Neither is ever more
//! than the moves that it really takes.

use std::array::from_fn;

use rustc_hash::FxHashMap;

use super::after;
use super::assignment::least_steps;
use crate::pipes::packed::{Edge, PerSlot, Piece, Slot, Slots};
use crate::pipes::solver::{Instance, Key, Meter, Route, routes_within};
use crate::pipes::{Board, Moves, Slide};

/// Players think of only so many, the nearest at the start.
const MOST_ROUTES: usize = 32;
/// With this, and a route that is in reach, no distance outgrows a byte.
const HIGHEST_PAR: u8 = 60;
const OUT_OF_REACH: u8 = 2 * HIGHEST_PAR;

type PerRoute = [u8; MOST_ROUTES];

#[derive(Clone, Copy)]
pub struct Position {
    pub key: Key,
    pub holes: Slots,
    pieces: PerSlot<Piece>,
    distances: PerRoute,
    obstacles: PerRoute,
}

impl Position {
    /// Of the nearest route.
    pub fn naive_distance(&self) -> u8 {
        self.distances.into_iter().fold(u8::MAX, u8::min)
    }

    /// Of the route that looks quickest. It is 0 only if that is built.
    pub fn estimate(&self) -> u8 {
        sum(self.distances, self.obstacles).into_iter().fold(u8::MAX, u8::min)
    }

    /// Whether a route that is nearest here is the one that `finish` has built.
    pub fn is_nearest_to(&self, finish: &Self) -> bool {
        let mut routes = self.distances.into_iter().zip(finish.distances);
        routes.any(|distances| distances == (self.naive_distance(), 0))
    }

    pub fn board(&self, instance: &Instance) -> Option<Board> {
        let mut grid = *instance.board.grid();
        for slot in instance.graph.slots() {
            let cell = instance.graph.cell(slot);
            grid.set(cell, instance.pieces.tile(self.pieces[slot], cell));
        }
        Board::new(grid).ok()
    }
}

/// The routes that players think of.
pub struct Routes<'a> {
    instance: &'a Instance,
    /// For each route, where it wants each kind of pipe.
    wanted: Vec<[Slots; Piece::MOST_KINDS]>,
    /// 1 for each route that passes the slot.
    passing: PerSlot<PerRoute>,
    /// The share of each naive distance that falls to one kind of pipe, by where those lie.
    shares: FxHashMap<(usize, u64), PerRoute>,
}

impl<'a> Routes<'a> {
    /// The route that `solution` builds is always among them.
    pub fn new(
        instance: &'a Instance,
        par: Moves,
        solution: Option<&[Slide]>,
        meter: &Meter,
    ) -> Option<Self> {
        let par = u8::try_from(par.get()).ok().filter(|&par| par <= HIGHEST_PAR)?;
        let finish = solution.and_then(|slides| after(instance.board, slides));
        let is_built = |route: &Route| {
            let piece_in = |board: Board, slot| {
                instance.pieces.piece_in(board.grid(), instance.graph.cell(slot))
            };
            finish
                .is_some_and(|it| route.slots.iter().all(|at| piece_in(it, at) == route.pipes[at]))
        };
        let mut routes = routes_within(instance, par.into(), meter).ok()?;
        routes.sort_by_cached_key(|route| (!is_built(route), route.estimate));
        let (passing, shares) = Default::default();
        let mut this = Self { instance, wanted: Vec::new(), passing, shares };
        routes.iter().take(MOST_ROUTES).for_each(|route| this.add(route));
        Some(this)
    }

    fn add(&mut self, route: &Route) {
        let wanted = route.wanted();
        let share =
            |pipe| self.assign(self.holding(&self.instance.start, pipe), wanted[pipe.index()]);
        if self.instance.pieces.pipes().map(share).fold(0, u8::saturating_add) < OUT_OF_REACH {
            route.slots.iter().for_each(|slot| self.passing[slot][self.wanted.len()] = 1);
            self.wanted.push(wanted);
        }
    }

    pub fn start(&mut self) -> Position {
        let Instance { graph, keys, start, holes, pieces, .. } = self.instance;
        let unused = from_fn(|route| if route < self.wanted.len() { 0 } else { u8::MAX });
        let shares = pieces.pipes().map(|pipe| self.share(pipe, self.holding(start, pipe)));
        let distances = shares.fold(unused, sum);
        let plain = self.holding(start, Piece::BLANK).iter();
        let obstacles = plain.map(|slot| self.passing[slot]).fold([0; _], sum);
        let key = keys.of(graph.slots().iter().map(|slot| (slot, start[slot])));
        Position { key, holes: *holes, pieces: *start, distances, obstacles }
    }

    /// The moves into one of the `holes` of a position.
    pub fn moves_into(&self, to: Slot, holes: Slots) -> impl Iterator<Item = Edge> + use<> {
        self.instance.graph.edges_into_one(to, holes)
    }

    pub fn moves(&self, position: &Position) -> impl Iterator<Item = Edge> + use<'a> {
        self.instance.graph.edges_into(position.holes)
    }

    pub fn key_after(&self, position: &Position, edge: Edge) -> Key {
        self.instance.keys.after(position.key, position.pieces[edge.from], edge)
    }

    pub fn after(&mut self, position: &Position, edge: Edge) -> Position {
        let (key, holes) = (self.key_after(position, edge), edge.moving(position.holes));
        let (mut next, piece) = (Position { key, holes, ..*position }, position.pieces[edge.from]);
        next.pieces.swap(edge.from, edge.to);
        if piece == Piece::BLANK {
            next.obstacles =
                swapped(next.obstacles, self.passing[edge.from], self.passing[edge.to]);
        } else {
            let now = self.holding(&next.pieces, piece);
            let (old, new) = (self.share(piece, edge.moving(now)), self.share(piece, now));
            next.distances = swapped(next.distances, old, new);
        }
        next
    }

    fn holding(&self, pieces: &PerSlot<Piece>, piece: Piece) -> Slots {
        pieces.slots_of(piece) & self.instance.graph.slots()
    }

    fn share(&mut self, pipe: Piece, copies: Slots) -> PerRoute {
        let key = (pipe.index(), copies.bits());
        if let Some(&known) = self.shares.get(&key) {
            return known;
        }
        let mut share = [0; _];
        for (distance, wanted) in share.iter_mut().zip(&self.wanted) {
            *distance = self.assign(copies, wanted[pipe.index()]);
        }
        self.shares.insert(key, share);
        share
    }

    /// The fewest steps that bring one of `copies` to each slot that is `wanted`.
    fn assign(&self, copies: Slots, wanted: Slots) -> u8 {
        // A pipe that is in place may as well stay, since the others can pass through it.
        let (copies, wanted) = (copies - wanted, wanted - copies);
        // The distance is 0 where no path leads.
        let steps = |copy, slot| match self.instance.distances.from(copy)[slot] {
            0 => OUT_OF_REACH,
            steps => steps,
        };
        let least = least_steps(copies, wanted, steps).and_then(|it| u8::try_from(it).ok());
        least.map_or(OUT_OF_REACH, |least| least.min(OUT_OF_REACH))
    }
}

fn sum(one: PerRoute, other: PerRoute) -> PerRoute {
    from_fn(|route| one[route].saturating_add(other[route]))
}

fn swapped(total: PerRoute, old: PerRoute, new: PerRoute) -> PerRoute {
    from_fn(|route| total[route].wrapping_sub(old[route]).wrapping_add(new[route]))
}
