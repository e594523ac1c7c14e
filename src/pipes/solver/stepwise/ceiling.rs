//! The most moves that a search allows.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// It notes whether it ever stood in the way: if not, more moves would not help.
pub struct Ceiling {
    pub moves: usize,
    was_hit: AtomicBool,
}

impl Ceiling {
    pub const fn new(moves: usize) -> Self {
        Self { moves, was_hit: AtomicBool::new(false) }
    }

    pub fn allows(&self, moves: usize) -> bool {
        // Written only once, or the cores would fight over it.
        if !self.was_hit() && moves > self.moves {
            self.was_hit.store(true, Relaxed);
        }
        moves <= self.moves
    }

    pub fn was_hit(&self) -> bool {
        self.was_hit.load(Relaxed)
    }
}
