//! A puzzle under way, and its hints.

use super::{Assistance, LevelSession};
use crate::app::model::job::Job;
use crate::app::model::verdicts::Verdicts;
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Digit, Position, Pushes};

pub type PuzzleSession = LevelSession<Puzzle>;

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
    /// The digits that are still to be pushed.
    pub fn hand(&self) -> &[Digit] {
        self.start().hand().get(self.game().pushes().get() as usize..).unwrap_or_default()
    }

    /// Whether no push remains, though digits do.
    pub fn is_stuck(&self) -> bool {
        self.game().is_over() && !self.is_solved()
    }

    pub fn hint(&self, verdicts: &Verdicts) -> Option<PuzzleHint> {
        self.wants_hint().then(|| self.work_out_hint(verdicts).unwrap_or_else(PuzzleHint::Awaits))
    }

    /// Takes in the best score, and the mark for a hint once there is one to show. Tells whether
    /// that mark is new.
    pub fn learn(&mut self, verdicts: &Verdicts) -> bool {
        let shown = match self.hint(verdicts) {
            Some(PuzzleHint::Push(_) | PuzzleHint::TakeBack(_)) => Assistance::Assisted,
            Some(PuzzleHint::Awaits(_) | PuzzleHint::NotFound) | None => Assistance::Unassisted,
        };
        self.take_in(verdicts, shown)
    }

    /// For the best score, the clearing to watch, and the hint.
    pub fn searches(&self, verdicts: &Verdicts) -> Vec<Job> {
        let mut jobs = Vec::from_iter(self.start_search(verdicts));
        if let Some(PuzzleHint::Awaits(job)) = self.hint(verdicts) {
            jobs.push(job);
        }
        jobs
    }

    fn work_out_hint(&self, verdicts: &Verdicts) -> Result<PuzzleHint, Job> {
        let clearing = |puzzle: Puzzle| match verdicts.of_puzzle(&puzzle) {
            Some(verdict) => Ok(verdict.clearing()),
            None => Err(Job::SolvePuzzle(Box::new(puzzle))),
        };
        let Some(best) = clearing(self.start().clone())? else { return Ok(PuzzleHint::NotFound) };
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
