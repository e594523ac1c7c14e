//! A lower bound on the moves that a goal still needs.
//!
//! Give every piece a final slot of its own: a pipe of the right shape for each slot of the route,
//! and any slot off the route for the rest. A move takes one tile one step, so no solution is
//! shorter than the least total distance of such a matching. Matching *all* tiles, not only the
//! route's pipes, also counts the moves that clear the way:
//!
//! ```text
//!   h [x] x  .     The pipe is 1 step from its slot, in brackets. The plain tile there must go
//!                  somewhere too, 1 step at the least, which makes 2.
//! ```
//!
//! This is the Hungarian method. Each piece and each target slot has a *potential*, and no piece's
//! is ever more than its distance to a target plus that target's. Where they are equal, the target
//! is *tight*. The pieces' potentials minus the targets' is always a lower bound, and it is the
//! least total distance once every piece is matched with a tight target. A move changes the
//! distances of one tile, so one augmenting path repairs the matching.

use super::goal::Goal;
use crate::pipes::packed::{Edge, PerSlot, Slot, Slots};
use crate::pipes::solver::instance::{Key, Lanes};

/// A position, with a cheapest matching of its pieces to their targets.
///
/// Potentials wrap around. That could only make a target seem tight too soon, which keeps
/// the bound a bound.
#[derive(Clone, Copy)]
pub struct Matching {
    pub position: Key,
    pub holes: Slots,
    /// No fewer moves than this reach the goal.
    pub bound: usize,
    // By the slot that a piece is in now:
    origin: PerSlot<Slot>,
    target: PerSlot<Slot>,
    piece_potential: PerSlot<u8>,
    tight: PerSlot<Slots>,
    // By target:
    piece_for: PerSlot<Slot>,
    target_potential: Lanes,
}

impl Matching {
    /// The matching at the start, or `None` if there is none: then the route cannot be built.
    pub fn new(goal: &Goal) -> Option<Self> {
        let graph = goal.graph;
        let mut matching = Self {
            position: goal.keys.of(graph.slots().iter().map(|slot| (slot, goal.start[slot]))),
            holes: goal.holes,
            bound: 0,
            origin: PerSlot::default(),
            target: PerSlot::default(),
            piece_potential: PerSlot::default(),
            tight: PerSlot::default(),
            piece_for: PerSlot::default(),
            target_potential: Lanes::ZERO,
        };
        let mut unmatched = graph.slots();
        // Most pieces can stay where they are, at no cost. The others then find targets among them.
        let staying: Slots =
            unmatched.iter().filter(|&slot| goal.targets[slot].has(slot)).collect();
        for piece in staying.iter().chain(graph.slots() - staying) {
            matching.origin[piece] = piece;
            matching.tight[piece] = matching.tight_targets(goal, piece);
            let unmatched_here = if staying.has(piece) { Slots::of(piece) } else { unmatched };
            unmatched -= Slots::of(matching.augment(goal, piece, unmatched_here, usize::MAX)?);
        }
        Some(matching)
    }

    /// Becomes the matching one move after `last`. Tells whether its bound is within `ceiling`; if
    /// not, it is left half done.
    #[inline]
    pub fn follow(&mut self, last: &Self, edge: Edge, ceiling: usize, goal: &Goal) -> bool {
        let Edge { from, to } = edge;
        // The move brings some targets 1 closer, so the potential drops by 1. Only they stay tight.
        let tight = last.tight[from] & goal.distances.closer(edge);
        if tight.is_empty() && last.bound > ceiling {
            return false;
        }
        *self = *last;
        self.position = goal.keys.after(last.position, goal.start[last.origin[from]], edge);
        self.holes = edge.moving(last.holes);
        self.origin.swap(from, to);
        self.target.swap(from, to);
        self.piece_for.swap(last.target[from], last.target[to]);
        (self.piece_potential[from], self.tight[from]) = (last.piece_potential[to], last.tight[to]);
        (self.piece_potential[to], self.tight[to]) =
            (last.piece_potential[from].wrapping_sub(1), tight);
        // The bound is left 1 too high until the tile has a target, so that it cannot drop below 0.
        let target = self.augment(goal, to, Slots::of(last.target[from]), ceiling + 1);
        self.bound = self.bound.saturating_sub(1);
        target.is_some() && self.bound <= ceiling
    }

    pub fn meets(&self, goal: &Goal) -> bool {
        let is_built = |slot| goal.start[self.origin[slot]] == goal.route.pipes[slot];
        self.bound == 0 && goal.route.slots.iter().all(is_built)
    }

    /// What it costs, beyond the distance, to send one more piece to `target`.
    pub fn target_potential(&self, target: Slot) -> u8 {
        self.target_potential[target]
    }

    /// Grows an alternating tree from the unmatched `piece` until it reaches an `unmatched` target,
    /// which it returns. Fails if there is none, or if the bound would pass `ceiling`.
    fn augment(
        &mut self,
        goal: &Goal,
        piece: Slot,
        unmatched: Slots,
        ceiling: usize,
    ) -> Option<Slot> {
        let mut parent = PerSlot::<Slot>::default();
        let (mut tree_pieces, mut tree_targets) = (Slots::of(piece), Slots::NONE);
        let mut waiting = tree_pieces;
        loop {
            while let Some(inner) = waiting.pop() {
                let targets = self.tight[inner] - tree_targets;
                if let Some(target) = (targets & unmatched).first() {
                    parent[target] = inner;
                    self.flip_path(piece, target, &parent);
                    return Some(target);
                }
                for target in targets {
                    parent[target] = inner;
                    waiting |= Slots::of(self.piece_for[target]);
                }
                tree_targets |= targets;
                tree_pieces |= waiting;
            }
            let has_elsewhere =
                |inner| !(goal.targets[self.origin[inner]] - tree_targets).is_empty();
            if self.bound >= ceiling || !tree_pieces.iter().any(has_elsewhere) {
                return None;
            }
            self.raise_potentials(goal, tree_pieces, tree_targets);
            waiting = tree_pieces;
        }
    }

    /// The tree has one more piece than it has targets, so the bound gains 1.
    fn raise_potentials(&mut self, goal: &Goal, tree_pieces: Slots, tree_targets: Slots) {
        self.bound += 1;
        if !tree_targets.is_empty() {
            for target in tree_targets {
                self.target_potential[target] = self.target_potential[target].wrapping_add(1);
            }
            for tight in self.tight.values_mut() {
                *tight -= tree_targets;
            }
        }
        for inner in tree_pieces {
            self.piece_potential[inner] = self.piece_potential[inner].wrapping_add(1);
            self.tight[inner] = self.tight_targets(goal, inner);
        }
    }

    /// Matches `target` with its parent, that one's old target with its own, and so on to `piece`.
    fn flip_path(&mut self, piece: Slot, mut target: Slot, parent: &PerSlot<Slot>) {
        loop {
            let mover = parent[target];
            self.piece_for[target] = mover;
            std::mem::swap(&mut self.target[mover], &mut target);
            if mover == piece {
                return;
            }
        }
    }

    fn tight_targets(&self, goal: &Goal, piece: Slot) -> Slots {
        // Holes travel free: the tiles pay for every move.
        let distances =
            if self.holes.has(piece) { &Lanes::ZERO } else { goal.distances.from(piece) };
        distances.adding_up_to(
            &self.target_potential,
            self.piece_potential[piece],
            goal.targets[self.origin[piece]],
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use crate::pipes::solver::instance::Instance;
    use crate::pipes::solver::meter::Meter;
    use crate::pipes::solver::routes::CandidateRoutes;

    /// The least total distance of all matchings, by dynamic programming over sets of targets.
    fn cheapest(matching: &Matching, goal: &Goal) -> usize {
        let slots = goal.graph.slots();
        let mut costs = std::collections::BTreeMap::from([(Slots::NONE, 0)]);
        for piece in slots {
            let is_tile = u8::from(!matching.holes.has(piece));
            for (taken, cost) in std::mem::take(&mut costs) {
                for target in goal.targets[matching.origin[piece]] - taken {
                    let cost = cost + usize::from(goal.distances.from(piece)[target] * is_tile);
                    let best = costs.entry(taken | Slots::of(target)).or_insert(cost);
                    *best = cost.min(*best);
                }
            }
        }
        costs[&slots]
    }

    #[test]
    fn the_bound_is_the_cheapest_matching_after_every_move() {
        for code in ["Sxh/.lv/x.E:dl", "Shxq/x.Hv/lx.x/hvxE:ru", "rvqx/.lQq/VSJx/lE.x:rl"] {
            let (instance, budget) =
                (Instance::new(&code.parse().unwrap()).unwrap(), Budget::default());
            let meter = Meter::new(&budget);
            let mut candidates = CandidateRoutes::new(&instance, &meter);
            candidates.list_up_to(50).unwrap();
            let goal = Goal::new(&instance, candidates.live().next().unwrap().route);
            let mut matching = Matching::new(&goal).unwrap();
            for turn in 0..80_usize {
                assert_eq!(matching.bound, cheapest(&matching, &goal), "{code}, move {turn}");
                let edges: Vec<_> = instance.graph.edges_into(matching.holes).collect();
                let (last, edge) = (matching, edges[turn * turn / 3 % edges.len()]);
                assert!(matching.follow(&last, edge, 99, &goal));
                if let Some(too_low) = matching.bound.checked_sub(1) {
                    assert!(!{ last }.follow(&last, edge, too_low, &goal));
                }
            }
        }
    }
}
