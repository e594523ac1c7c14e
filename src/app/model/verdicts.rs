//! What the solvers have said so far, so that no board is searched twice.

use rustc_hash::FxHashMap;

use super::job::{Job, TimeLimit};
use crate::pipes::solver::{Obstacle, Verdict};
use crate::pipes::{Board, Moves, Slide};
use crate::push_pop::puzzle::{Puzzle, solver};

/// Past this many, all are forgotten; whatever is still wanted is then searched again.
const MOST_KEPT: usize = 5000;

#[derive(Default)]
pub struct Verdicts {
    boards: FxHashMap<Board, Known>,
    puzzles: FxHashMap<Puzzle, solver::Verdict>,
}

struct Known {
    verdict: Verdict,
    /// `None` when the board was only passed on the way of another's solution.
    searched: Option<TimeLimit>,
}

impl Verdicts {
    /// The search that is still needed before `board` has had this much time.
    pub fn job(&self, board: &Board, limit: TimeLimit) -> Option<Job> {
        let is_settled = |known: &Known| {
            !matches!(known.verdict, Verdict::Undecided { .. }) || known.searched >= Some(limit)
        };
        (!self.boards.get(board).is_some_and(is_settled)).then_some(Job::Solve(*board, limit))
    }

    pub fn get(&self, board: &Board) -> Option<&Verdict> {
        self.boards.get(board).map(|known| &known.verdict)
    }

    pub fn par(&self, board: &Board) -> Option<Moves> {
        self.get(board)?.par()
    }

    pub fn obstacle(&self, board: &Board) -> Option<Obstacle> {
        match self.get(board)? {
            Verdict::Unsolvable(obstacle) => Some(*obstacle),
            _ => None,
        }
    }

    /// Also notes the rest of the solution for each position on its way, so that hints that are
    /// followed come at once, and always lead to the end.
    pub fn learn(&mut self, board: Board, limit: TimeLimit, verdict: &Verdict) {
        if self.boards.len() > MOST_KEPT {
            self.boards.clear();
        }
        self.improve(board, Some(limit), verdict.clone());
        let slides = verdict.solution().unwrap_or_default();
        let mut position = board;
        for (index, &slide) in slides.iter().enumerate() {
            if position.slide(slide).is_ok() {
                let rest = slides[index + 1..].to_vec();
                let rest = match *verdict {
                    Verdict::Undecided { limit, .. } => {
                        Verdict::Undecided { limit, best: Some(rest) }
                    }
                    _ => Verdict::Optimal(rest),
                };
                self.improve(position, None, rest);
            }
        }
    }

    pub fn of_puzzle(&self, puzzle: &Puzzle) -> Option<&solver::Verdict> {
        self.puzzles.get(puzzle)
    }

    pub fn learn_of_puzzle(&mut self, puzzle: Puzzle, verdict: solver::Verdict) {
        if self.puzzles.len() > MOST_KEPT {
            self.puzzles.clear();
        }
        self.puzzles.insert(puzzle, verdict);
    }

    fn improve(&mut self, board: Board, searched: Option<TimeLimit>, verdict: Verdict) {
        let doubt = |verdict: &Verdict| match verdict {
            Verdict::Undecided { best, .. } => {
                Some(best.as_deref().map_or(usize::MAX, <[Slide]>::len))
            }
            _ => None,
        };
        let known = self
            .boards
            .entry(board)
            .or_insert_with(|| Known { verdict: verdict.clone(), searched });
        known.searched = known.searched.max(searched);
        if doubt(&verdict) < doubt(&known.verdict) {
            known.verdict = verdict;
        }
    }
}
