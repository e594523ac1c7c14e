//! Guesses how promising a layout is, for a search that need not find the shortest way.

use super::area::{Area, Spot};
use super::targets::Targets;
use crate::pipes::packed::Word;
use crate::pipes::solver::transposition::top_bits;

/// Lower is better.
pub type Priority = usize;

/// What counts against a layout, and how much.
#[derive(Clone, Copy)]
struct Weights {
    /// For each step that a pipe is from its target.
    step: Priority,
    /// The same, squared: far pipes should come in before the route walls them out.
    square: Priority,
    /// For each move that takes other tiles off the route.
    clearing: Priority,
    /// For each tile on the route that the pipes have cut off from the holes.
    sealed: Priority,
    /// For each doubling of the visits to this arrangement of the pipes. It leads out of dead ends.
    staleness: Priority,
}

/// Widths take turns at these: where one leads a beam astray, a wider beam tends to follow.
const WEIGHTS: [Weights; 2] = [
    Weights { step: 16, square: 1, clearing: 14, sealed: 32, staleness: 32 },
    Weights { step: 8, square: 3, clearing: 20, sealed: 24, staleness: 24 },
];

pub struct Ranking {
    /// How many layouts the search goes on from at each number of moves.
    pub width: usize,
    weights: &'static Weights,
    /// By a hash of the pipes' arrangement.
    visits: Vec<u16>,
}

impl Ranking {
    pub fn new(width: usize) -> Self {
        let weights = &WEIGHTS[width.ilog2() as usize % WEIGHTS.len()];
        Self { width, weights, visits: vec![0; (width * 256).next_power_of_two()] }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.visits[..])
    }

    pub fn visit(&mut self, pipes: &[Spot]) {
        let place = self.place(pipes);
        self.visits[place] = self.visits[place].saturating_add(1);
    }

    /// The priority of one arrangement of the `pipes`, given its holes and its moves of clearing.
    /// The `holes` given here need only be roughly where those are.
    pub fn of(
        &self,
        pipes: &[Spot],
        holes: Area,
        targets: &Targets,
    ) -> impl Fn(Area, usize) -> Priority + use<> {
        let Weights { step, square, clearing, sealed, staleness } = *self.weights;
        let distances = pipes.iter().enumerate().map(|(pipe, &spot)| targets.distance(pipe, spot));
        let way: Priority = distances.map(|steps| (step + square * steps) * steps).sum();
        let doublings = (usize::from(self.visits[self.place(pipes)]) + 1).ilog2() as usize;
        let open = targets.board - pipes.iter().copied().collect();
        let mut cut_off = targets.route & open;
        for ring in ((holes & open) - targets.route).rings(open) {
            cut_off = cut_off - ring;
            if cut_off.is_empty() {
                break;
            }
        }
        move |holes, moves| {
            way + staleness * doublings + clearing * moves + sealed * (cut_off - holes).len()
        }
    }

    fn place(&self, pipes: &[Spot]) -> usize {
        top_bits(Spot::number(pipes).multiplicative_hash(), self.visits.len().ilog2())
    }
}
