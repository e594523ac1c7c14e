//! A height for each position, which falls on the way from the start to a built route.

use crate::pipes::packed::{Edge, PerSlot, Piece, Slot, Slots};
use crate::pipes::solver::routes::{Goal, Matching};

/// In moves. Only differences mean anything.
pub type Height = isize;

/// A height for each piece in each slot; a position's is their sum. A hole's is zero.
///
/// It is half the piece's distance to where it is wanted, less half its distance from where it
/// starts. The start's [`Matching`] prices both, so the whole drop is that matching's bound.
pub struct Potential([PerSlot<Height>; Piece::PACKED_KINDS]);

impl Potential {
    pub fn new(goal: &Goal, matching: &Matching) -> Self {
        let mut heights = [PerSlot::default(); _];
        let distance = |from: Slot, to: Slot| Height::from(goal.distances.from(from)[to]);
        for component in goal.graph.components() {
            let wanting = |piece| component & goal.wanted(piece);
            let to_go = |piece, slot| {
                let price = |to| distance(slot, to) + Height::from(matching.target_potential(to));
                wanting(piece).iter().map(price).min()
            };
            let tiles = component - goal.holes;
            let spare: Slots = tiles.iter().filter(|&slot| goal.is_spare(slot)).collect();
            let at_start = |slot| {
                let as_blank = to_go(Piece::BLANK, slot).filter(|_| spare.has(slot));
                (slot, as_blank.into_iter().chain(to_go(goal.start[slot], slot)).min().unwrap_or(0))
            };
            let at_start: PerSlot<Height> = tiles.iter().map(at_start).collect();
            for piece in goal.kinds().chain([Piece::BLANK]) {
                let origins =
                    if piece == Piece::BLANK { spare } else { tiles & goal.copies(piece) };
                for slot in component {
                    let left =
                        origins.iter().map(|from| at_start[from] - distance(from, slot)).max();
                    let both = left.unwrap_or(0) + to_go(piece, slot).unwrap_or(0);
                    heights[piece.index()][slot] = both.div_euclid(2);
                }
            }
        }
        Self(heights)
    }

    /// For the search that goes the other way.
    pub fn negated(&self) -> Self {
        let mut heights = self.0;
        heights.iter_mut().flat_map(PerSlot::values_mut).for_each(|height| *height = -*height);
        Self(heights)
    }

    pub fn of(&self, piece: Piece, slot: Slot) -> Height {
        self.0[piece.index()][slot]
    }

    /// What moving `piece` along `edge` adds: -1, 0 or 1.
    pub fn rise(&self, piece: Piece, edge: Edge) -> Height {
        self.of(piece, edge.to) - self.of(piece, edge.from)
    }
}
