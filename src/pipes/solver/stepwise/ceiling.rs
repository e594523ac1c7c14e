//! The most moves that a search allows.

use std::cell::Cell;

/// It notes whether it ever stood in the way: if not, more moves would not help.
pub struct Ceiling {
    pub moves: usize,
    was_hit: Cell<bool>,
}

impl Ceiling {
    pub const fn new(moves: usize) -> Self {
        Self { moves, was_hit: Cell::new(false) }
    }

    pub fn allows(&self, moves: usize) -> bool {
        self.was_hit.update(|was| was || moves > self.moves);
        moves <= self.moves
    }

    pub const fn was_hit(&self) -> bool {
        self.was_hit.get()
    }
}
