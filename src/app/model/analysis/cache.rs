//! What the solvers, the generators and the coach have said so far, so that no board is searched twice.

use std::fmt;

use rustc_hash::FxHashMap;

use super::endpoint_fix::EndpointFix;
use super::job::{Job, JobOutput, JobResult, TimeLimit};
use crate::app::model::content::{Challenge, RatedChallenge};
use crate::pipes::solver::{Bounds, Limit, Obstacle, Verdict};
use crate::pipes::{Board, Moves, Slide};
use crate::push_pop::coach::{Assessment, Knowledge};
use crate::push_pop::puzzle::{Puzzle, solver};
use crate::push_pop::{Game, Position, Push};
use crate::rating::Appraisal;

/// Past this many, they are forgotten; whatever is still wanted is then searched again.
const MOST_KEPT: usize = 5000;
/// The same for the coach's games, which are far larger.
const MOST_GAMES_KEPT: usize = 16;

#[derive(Default)]
pub struct AnalysisCache {
    boards: FxHashMap<Board, Known>,
    puzzles: FxHashMap<Puzzle, solver::Verdict>,
    pushes: FxHashMap<(Knowledge, Position), Option<Assessment>>,
    playouts: FxHashMap<Game, Vec<Push>>,
    appraisals: FxHashMap<Challenge, Option<Appraisal>>,
    /// The latest only, which is the one that the player may ask for next.
    generated: Option<(Job, Result<RatedChallenge, String>)>,
}

struct Known {
    verdict: Verdict,
    /// `None` until a search of this very board has ended.
    searched: Option<TimeLimit>,
}

/// An unproven par. It reads "31 to 39".
#[derive(Clone, Copy)]
pub struct ParRange {
    at_least: Moves,
    at_most: Moves,
}

impl ParRange {
    pub fn of(verdict: &Verdict) -> Option<Self> {
        let Verdict::Undecided { best: Some(slides), at_least, .. } = verdict else { return None };
        Some(Self { at_least: *at_least, at_most: Moves::of(slides) })
    }
}

impl fmt::Display for ParRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.at_least, self.at_most)
    }
}

impl AnalysisCache {
    /// Gives `false` if `result` is no verdict.
    pub fn learn(&mut self, result: &JobResult) -> bool {
        match (&result.job, &result.output) {
            (&Job::Solve(board, limit), JobOutput::Verdict(verdict)) => {
                self.learn_of_board(board, Some(limit), verdict.clone());
            }
            (&Job::Solve(board, _), JobOutput::Bounds(Bounds { at_least, best, .. })) => {
                let (at_least, best) = (*at_least, best.clone());
                let so_far = Verdict::Undecided { limit: Limit::Cancelled, best, at_least };
                self.learn_of_board(board, None, so_far);
            }
            (Job::SolvePuzzle(puzzle), JobOutput::PuzzleVerdict(verdict)) => {
                make_room(&mut self.puzzles, MOST_KEPT).insert((**puzzle).clone(), verdict.clone());
            }
            (Job::Assess(knowledge, position), JobOutput::Assessment(assessment)) => {
                let push = ((**knowledge).clone(), *position);
                make_room(&mut self.pushes, MOST_KEPT).insert(push, assessment.clone());
            }
            (Job::CoachPlayout(game), JobOutput::Pushes(pushes)) => {
                make_room(&mut self.playouts, MOST_GAMES_KEPT)
                    .insert((**game).clone(), pushes.clone());
            }
            (Job::Rate(challenge), &JobOutput::Appraisal(appraisal)) => {
                make_room(&mut self.appraisals, MOST_KEPT).insert(challenge.clone(), appraisal);
            }
            (job, JobOutput::Generated(made)) => self.generated = Some((job.clone(), made.clone())),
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

    /// Only a proven one.
    pub fn shortest_way(&self, board: &Board) -> Option<&[Slide]> {
        self.get(board).filter(|verdict| verdict.par().is_some())?.solution()
    }

    /// The least and the most that par can be, while it has a solution but no proof.
    pub fn par_range(&self, board: &Board) -> Option<ParRange> {
        ParRange::of(self.get(board)?)
    }

    pub fn obstacle(&self, board: &Board) -> Option<Obstacle> {
        match self.get(board)? {
            Verdict::Unsolvable(obstacle) => Some(*obstacle),
            _ => None,
        }
    }

    /// What would make `board` solvable if it is not, or else the job that finds out.
    pub fn endpoint_fix(&self, board: &Board) -> Result<Option<EndpointFix>, Job> {
        for endpoint_fix in self.obstacle(board).into_iter().flat_map(|_| EndpointFix::of(board)) {
            self.job(&endpoint_fix.board, TimeLimit::Brief).map_or(Ok(()), Err)?;
            if self.get(&endpoint_fix.board).and_then(Verdict::solution).is_some() {
                return Ok(Some(endpoint_fix));
            }
        }
        Ok(None)
    }

    /// Also notes the rest of the best solution for each position on its way, so that hints that are
    /// followed come at once, and each is shorter than the one before.
    fn learn_of_board(&mut self, board: Board, searched: Option<TimeLimit>, verdict: Verdict) {
        if self.boards.len() > MOST_KEPT {
            // A new search would give the others again, but might not find so short a way as these.
            self.boards
                .retain(|_, it| matches!(it.verdict, Verdict::Undecided { best: Some(_), .. }));
            make_room(&mut self.boards, MOST_KEPT / 2);
        }
        let (mut position, mut known) = (board, self.improve(board, searched, verdict));
        while let Some([slide, rest @ ..]) = known.solution()
            && position.slide(*slide).is_ok()
        {
            let rest = match known {
                Verdict::Undecided { limit, at_least, .. } => {
                    let at_least = Moves::new(at_least.get().saturating_sub(1).max(1));
                    Verdict::Undecided { limit, best: Some(rest.to_vec()), at_least }
                }
                _ => Verdict::Optimal(rest.to_vec()),
            };
            known = self.improve(position, None, rest);
        }
    }

    pub fn of_puzzle(&self, puzzle: &Puzzle) -> Option<&solver::Verdict> {
        self.puzzles.get(puzzle)
    }

    /// `None` if it is too much to rate. Until that is known, the job that finds out.
    pub fn appraisal(&self, challenge: &Challenge) -> Result<Option<Appraisal>, Job> {
        self.appraisals.get(challenge).copied().ok_or_else(|| Job::Rate(challenge.clone()))
    }

    /// What a generator's `job` has made, or else that job, which is still to be done.
    pub fn generated(&self, job: Job) -> Result<&Result<RatedChallenge, String>, Job> {
        self.generated.as_ref().filter(|(done, _)| *done == job).map(|(_, made)| made).ok_or(job)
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
    pub fn coach_playout(&self, game: &Game) -> Result<&[Push], Job> {
        self.playouts
            .get(game)
            .map(Vec::as_slice)
            .ok_or_else(|| Job::CoachPlayout(game.clone().into()))
    }

    /// Adds to what is known of `board`, and gives the sum.
    fn improve(&mut self, board: Board, searched: Option<TimeLimit>, verdict: Verdict) -> Verdict {
        let old = self.boards.remove(&board);
        let searched = searched.max(old.as_ref().and_then(|old| old.searched));
        let verdict = combined(old.map_or_else(|| verdict.clone(), |old| old.verdict), verdict);
        self.boards.insert(board, Known { verdict: verdict.clone(), searched });
        verdict
    }
}

/// The shorter solution and the higher bound. Where they meet, that is a proof.
fn combined(old: Verdict, new: Verdict) -> Verdict {
    match (old, new) {
        (
            Verdict::Undecided { best: old_best, at_least: old_bound, .. },
            Verdict::Undecided { limit, best, at_least },
        ) => {
            let at_least = at_least.max(old_bound);
            match old_best.into_iter().chain(best).min_by_key(Vec::len) {
                Some(slides) if Moves::of(&slides) <= at_least => Verdict::Optimal(slides),
                best => Verdict::Undecided { limit, best, at_least },
            }
        }
        (Verdict::Undecided { .. }, decided) | (decided, _) => decided,
    }
}

fn make_room<K, V>(kept: &mut FxHashMap<K, V>, most: usize) -> &mut FxHashMap<K, V> {
    if kept.len() > most {
        kept.clear();
    }
    kept
}
