//! The hints of a level and of a puzzle, as far as the solvers have got.

use super::challenge_session::{LevelSession, PuzzleSession};
use super::session::{Assistance, Session};
use crate::app::model::analysis::{AnalysisCache, Job, ParRange, TimeLimit};
use crate::pipes::solver::Verdict;
use crate::pipes::{Board, Game, Moves, Passage, Slide};
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Position, Pushes};

/// What a hint that was asked for has come to.
#[derive(Clone, Copy)]
pub enum Hint<'a> {
    /// No way is known yet.
    Searching,
    /// The rest of the way, which is a shortest one.
    Shortest(&'a [Slide]),
    /// The best way so far, and the length of a shortest one.
    Unproven(&'a [Slide], ParRange),
    NotFound,
}

/// A hint takes longer only when the brief search finds no way at all.
fn hint_search(board: &Board, analysis: &AnalysisCache) -> Option<Job> {
    let has_way = analysis.get(board).is_some_and(|verdict| verdict.solution().is_some());
    let longer = || analysis.job(board, TimeLimit::Full).filter(|_| !has_way);
    analysis.job(board, TimeLimit::Brief).or_else(longer)
}

impl<'a> Hint<'a> {
    fn of(board: &Board, analysis: &'a AnalysisCache) -> Self {
        match (analysis.get(board).and_then(Verdict::solution), analysis.par_range(board)) {
            (Some(way), None) => Self::Shortest(way),
            (Some(way), Some(range)) => Self::Unproven(way, range),
            (None, _) if hint_search(board, analysis).is_some() => Self::Searching,
            (None, _) => Self::NotFound,
        }
    }

    pub const fn way(self) -> Option<&'a [Slide]> {
        match self {
            Self::Shortest(way) | Self::Unproven(way, _) => Some(way),
            Self::Searching | Self::NotFound => None,
        }
    }

    pub fn next_slide(self) -> Option<Slide> {
        self.way()?.first().copied()
    }
}

impl LevelSession {
    pub fn start(&self) -> &Board {
        self.history().start().board()
    }

    pub fn board(&self) -> &Board {
        self.game().board()
    }

    pub fn moves(&self) -> Moves {
        self.game().moves()
    }

    pub fn hint<'a>(&self, analysis: &'a AnalysisCache) -> Option<Hint<'a>> {
        self.wants_hint.then(|| Hint::of(self.board(), analysis))
    }

    /// Whether a hint that was asked for may yet come, or get better.
    pub fn is_seeking_hint(&self, analysis: &AnalysisCache) -> bool {
        self.wants_hint && hint_search(self.board(), analysis).is_some()
    }

    /// Shows the finished route of a shortest solution from here, or hides it again.
    pub fn toggle_route(&mut self) {
        self.route_from = self.route_from.take().xor(Some(self.game().clone()));
    }

    /// What the search for that route has come to. Its slides are not for the player to see.
    pub fn route_hint<'a>(&self, analysis: &'a AnalysisCache) -> Option<Hint<'a>> {
        let game = self.route_from.as_ref().filter(|_| !self.is_finished())?;
        Some(Hint::of(game.board(), analysis))
    }

    pub fn route(&self, analysis: &AnalysisCache) -> Option<Vec<Passage>> {
        let mut board = *self.route_from.as_ref()?.board();
        self.route_hint(analysis)?.way()?.iter().try_for_each(|&slide| board.slide(slide)).ok()?;
        Some(board.path())
    }

    /// Takes in the par, and the mark for a hint once there is one to show.
    pub fn learn(&mut self, analysis: &AnalysisCache) {
        let way =
            self.hint(analysis).into_iter().chain(self.route_hint(analysis)).find_map(Hint::way);
        self.take_in(analysis, way.map_or(Assistance::Unassisted, |_| Assistance::Assisted));
    }

    /// For the par, the solution to watch, and one hint at a time.
    pub fn searches(&self, analysis: &AnalysisCache) -> Vec<Job> {
        let hinted = self.wants_hint.then(|| self.game()).into_iter().chain(&self.route_from);
        let hint = hinted.map(Game::board).find_map(|board| hint_search(board, analysis));
        self.start_search(analysis).into_iter().chain(hint).collect()
    }
}

/// What a hint that was asked for has come to. It aims at the best clearing that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleHint {
    Awaits(Job),
    Push(Position),
    /// The fewest pushes to undo before that clearing is in reach again.
    TakeBack(Pushes),
    NotFound,
}

impl PuzzleSession {
    /// Whether no push remains, though digits do.
    pub fn is_stuck(&self) -> bool {
        self.game().is_over() && !self.is_finished()
    }

    pub fn hint(&self, analysis: &AnalysisCache) -> Option<PuzzleHint> {
        self.wants_hint.then(|| self.work_out_hint(analysis).unwrap_or_else(PuzzleHint::Awaits))
    }

    /// Takes in the best score, and the mark for a hint once there is one to show.
    pub fn learn(&mut self, analysis: &AnalysisCache) {
        let shown = match self.hint(analysis) {
            Some(PuzzleHint::Push(_) | PuzzleHint::TakeBack(_)) => Assistance::Assisted,
            Some(PuzzleHint::Awaits(_) | PuzzleHint::NotFound) | None => Assistance::Unassisted,
        };
        self.take_in(analysis, shown);
    }

    /// For the best score, the clearing to watch, and the hint.
    pub fn searches(&self, analysis: &AnalysisCache) -> Vec<Job> {
        let mut jobs = Vec::from_iter(self.start_search(analysis));
        if let Some(PuzzleHint::Awaits(job)) = self.hint(analysis) {
            jobs.push(job);
        }
        jobs
    }

    fn work_out_hint(&self, analysis: &AnalysisCache) -> Result<PuzzleHint, Job> {
        let clearing = |puzzle: Puzzle| match analysis.of_puzzle(&puzzle) {
            Some(verdict) => Ok(verdict.clearing()),
            None => Err(Job::SolvePuzzle(Box::new(puzzle))),
        };
        let best = Puzzle::rest_of(self.history().start()).map(clearing).transpose()?.flatten();
        let Some(best) = best else { return Ok(PuzzleHint::NotFound) };
        let games: Vec<_> = self.history().positions().collect();
        for (game, undone) in games.iter().rev().zip(0..) {
            let rest = Puzzle::rest_of(game).map(clearing).transpose()?.flatten();
            match rest.filter(|rest| game.score() + rest.score() >= best.score()) {
                Some(rest) if undone == 0 => return Ok(PuzzleHint::Push(rest.positions()[0])),
                Some(_) => return Ok(PuzzleHint::TakeBack(Pushes::new(undone))),
                None => {}
            }
        }
        Ok(PuzzleHint::NotFound)
    }
}
