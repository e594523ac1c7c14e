//! Breadth-first search, one distance at a time.

use rustc_hash::FxHashSet;

use super::yard::{Position, Yard};
use crate::pipes::Moves;

/// The positions at one distance from the nearest of some sources.
pub(super) struct Layers<'a> {
    yard: &'a Yard,
    distance: Moves,
    /// In the order of discovery, which no hash function affects.
    current: Vec<Position>,
    seen: FxHashSet<Position>,
}

impl<'a> Layers<'a> {
    pub fn new(yard: &'a Yard, sources: Vec<Position>) -> Self {
        let seen = sources.iter().copied().collect();
        Self { yard, distance: Moves::default(), current: sources, seen }
    }

    pub const fn distance(&self) -> Moves {
        self.distance
    }

    pub fn current(&self) -> &[Position] {
        &self.current
    }

    /// How many positions this layer and those before it hold.
    pub fn seen(&self) -> usize {
        self.seen.len()
    }

    /// About how many will have been seen at `distance`, to give up early on a search that is too
    /// wide. It looks only a few layers ahead, since layers shrink again in the end.
    pub fn forecast(&self, distance: Moves) -> usize {
        const HORIZON: u32 = 6;
        let ahead = distance.get().saturating_sub(self.distance.get()).min(HORIZON);
        self.seen() + self.current.len() * ahead as usize
    }

    /// Moves on to the next layer. If there is none, stays and returns `false`.
    pub fn advance(&mut self) -> bool {
        let mut next = Vec::new();
        for &position in &self.current {
            self.yard.each_slide(position, |neighbour| {
                if self.seen.insert(neighbour) {
                    next.push(neighbour);
                }
            });
        }
        if next.is_empty() {
            return false;
        }
        self.current = next;
        self.distance = Moves::new(self.distance.get() + 1);
        true
    }
}
