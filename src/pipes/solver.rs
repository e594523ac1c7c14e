//! Finds a shortest solution, or proves that there is none.
//!
//! ```
//! use popnroll::pipes::solver::{Budget, Verdict, solve};
//!
//! let board = "Sxxx/vxxx/vhxx/l.HE:dl".parse()?;
//! let Verdict::Optimal(slides) = solve(&board, &Budget::default()) else { unreachable!() };
//! assert_eq!(slides[0].from().to_string(), "[3,2]");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod verdict;

use std::collections::VecDeque;

pub use budget::{Budget, Cancel};
use rustc_hash::FxHashMap;
pub use verdict::{Limit, Obstacle, Verdict};

use super::{Board, Slide};

/// Searches for a shortest way to solve `board`, within `budget`.
pub fn solve(board: &Board, budget: &Budget) -> Verdict {
    let mut reached_by: FxHashMap<Board, Option<Slide>> = [(*board, None)].into_iter().collect();
    let mut queue = VecDeque::from([*board]);
    while let Some(mut position) = queue.pop_front() {
        if position.is_solved() {
            let mut slides = Vec::new();
            while let Some(slide) = reached_by[&position] {
                slides.push(slide);
                let _ = position.slide(slide.reversed());
            }
            slides.reverse();
            return Verdict::Optimal(slides);
        }
        if let Some(limit) = budget.exceeded(reached_by.len() as u64, reached_by.len() * 256) {
            return Verdict::Undecided { limit, best: None };
        }
        for slide in position.slides() {
            let mut next = position;
            if next.slide(slide).is_ok() && !reached_by.contains_key(&next) {
                reached_by.insert(next, Some(slide));
                queue.push_back(next);
            }
        }
    }
    Verdict::Unsolvable(Obstacle::Jammed)
}
