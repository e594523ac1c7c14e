//! What is known of a challenge of either game, and the jobs that find out more.

use super::cache::AnalysisCache;
use super::job::{Job, TimeLimit};
use crate::app::model::content::{Challenge, LevelIndex, Measure, Pack};
use crate::push_pop::puzzle::solver;

impl Challenge {
    /// The best result that there is, once that is proven.
    pub fn par(&self, analysis: &AnalysisCache) -> Option<Measure> {
        match self {
            Self::Level(board) => analysis.par(board).map(Measure::Moves),
            Self::Puzzle(puzzle) => analysis.of_puzzle(puzzle)?.best().map(Measure::Points),
        }
    }

    pub fn is_unsolvable(&self, analysis: &AnalysisCache) -> bool {
        match self {
            Self::Level(board) => analysis.obstacle(board).is_some(),
            Self::Puzzle(puzzle) => {
                analysis.of_puzzle(puzzle) == Some(&solver::Verdict::Unsolvable)
            }
        }
    }

    /// The search for its par, unless that has been made.
    pub fn search(&self, analysis: &AnalysisCache) -> Option<Job> {
        match self {
            Self::Level(board) => analysis.job(board, TimeLimit::Full),
            Self::Puzzle(puzzle) => {
                analysis.of_puzzle(puzzle).is_none().then(|| Job::SolvePuzzle(puzzle.clone()))
            }
        }
    }

    /// The job that rates it, once its par is proven and until that has been done.
    pub fn rating_job(&self, analysis: &AnalysisCache) -> Option<Job> {
        self.par(analysis).and_then(|_| analysis.appraisal(self).err())
    }

    /// The one that `job` is a search of.
    pub fn searched_by(job: &Job) -> Option<Self> {
        match job {
            Job::Solve(board, _) => Some(Self::Level(*board)),
            Job::SolvePuzzle(puzzle) => Some(Self::Puzzle(puzzle.clone())),
            _ => None,
        }
    }
}

impl Pack {
    /// The search that a level's par still needs. It also shows whether the level is unsolvable.
    pub fn search(&self, index: LevelIndex, analysis: &AnalysisCache) -> Option<Job> {
        self.start(index)?.search(analysis).filter(|_| self.levels[index.0].par.is_none())
    }
}
