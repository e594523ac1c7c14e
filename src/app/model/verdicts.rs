//! What the solvers and the coach have said so far, so that no board is searched twice.

use rustc_hash::FxHashMap;

use super::job::{Job, JobOutput, JobResult, TimeLimit};
use super::openings::Reopening;
use crate::pipes::solver::{Obstacle, Verdict};
use crate::pipes::{Board, Moves, Slide};
use crate::push_pop::coach::{Assessment, Knowledge};
use crate::push_pop::puzzle::{Puzzle, solver};
use crate::push_pop::{Game, Position, Push};

/// Past this many, all are forgotten; whatever is still wanted is then searched again.
const MOST_KEPT: usize = 5000;
/// The same for the coach's games, which are far larger.
const MOST_GAMES_KEPT: usize = 16;

#[derive(Default)]
pub struct Verdicts {
    boards: FxHashMap<Board, Known>,
    puzzles: FxHashMap<Puzzle, solver::Verdict>,
    pushes: FxHashMap<(Knowledge, Position), Option<Assessment>>,
    sequels: FxHashMap<Game, Vec<Push>>,
}

struct Known {
    verdict: Verdict,
    /// `None` when the board was only passed on the way of another's solution.
    searched: Option<TimeLimit>,
}

impl Verdicts {
    /// Gives `false` if `result` is no verdict.
    pub fn learn(&mut self, result: &JobResult) -> bool {
        match (&result.job, &result.output) {
            (&Job::Solve(board, limit), JobOutput::Verdict(verdict)) => {
                self.learn_of_board(board, limit, verdict);
            }
            (Job::SolvePuzzle(puzzle), JobOutput::PuzzleVerdict(verdict)) => {
                make_room(&mut self.puzzles, MOST_KEPT).insert((**puzzle).clone(), verdict.clone());
            }
            (Job::Assess(knowledge, position), JobOutput::Assessment(assessment)) => {
                let push = ((**knowledge).clone(), *position);
                make_room(&mut self.pushes, MOST_KEPT).insert(push, assessment.clone());
            }
            (Job::PlayOn(game), JobOutput::Pushes(pushes)) => {
                make_room(&mut self.sequels, MOST_GAMES_KEPT)
                    .insert((**game).clone(), pushes.clone());
            }
            _ => return false,
        }
        true
    }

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

    /// What would make `board` solvable if it is not, or else the job that finds out.
    pub fn reopening(&self, board: &Board) -> Result<Option<Reopening>, Job> {
        for reopening in self.obstacle(board).into_iter().flat_map(|_| Reopening::of(board)) {
            self.job(&reopening.board, TimeLimit::Brief).map_or(Ok(()), Err)?;
            if self.get(&reopening.board).and_then(Verdict::solution).is_some() {
                return Ok(Some(reopening));
            }
        }
        Ok(None)
    }

    /// Also notes the rest of the solution for each position on its way, so that hints that are
    /// followed come at once, and always lead to the end.
    fn learn_of_board(&mut self, board: Board, limit: TimeLimit, verdict: &Verdict) {
        make_room(&mut self.boards, MOST_KEPT);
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

    /// What the coach thinks of a push, or else the job that finds out.
    pub fn of_push(&self, game: &Game, position: Position) -> Result<Option<&Assessment>, Job> {
        let push = (Knowledge::of(game), position);
        self.pushes
            .get(&push)
            .map(Option::as_ref)
            .ok_or_else(|| Job::Assess(push.0.into(), position))
    }

    /// How the coach plays on from `game`, or else the job that finds out.
    pub fn sequel(&self, game: &Game) -> Result<&[Push], Job> {
        self.sequels.get(game).map(Vec::as_slice).ok_or_else(|| Job::PlayOn(game.clone().into()))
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

fn make_room<K, V>(kept: &mut FxHashMap<K, V>, most: usize) -> &mut FxHashMap<K, V> {
    if kept.len() > most {
        kept.clear();
    }
    kept
}
