//! A finished game, judged move by move as the verdicts come in.

use std::cmp::Reverse;
use std::mem::discriminant;

use super::session::{Move, Session};
use crate::app::model::analysis::{AnalysisCache, Job};
use crate::history::History;
use crate::pipes::Moves;
use crate::push_pop::Score;

/// A longer game is reviewed from this many moves before its end.
const MOST_MOVES: usize = 1000;

/// A session whose moves can be judged. Whatever is not known yet gives the job that finds it out.
pub trait Reviewed: Session {
    const MARKED: Marked;

    fn reading(game: &Self::Game, analysis: &AnalysisCache) -> Result<Reading, Job>;

    /// `choice` led from `before` to `after`.
    fn judge(
        before: &Self::Game,
        choice: Move<Self>,
        after: &Self::Game,
        analysis: &AnalysisCache,
    ) -> Result<Judgement<Move<Self>>, Job>;

    /// A fact about the move that was made in `games[0]`, where [`Self::judge`] only estimates. The
    /// other games are those that followed, as far as they are known.
    fn fact(_games: &[Self::Game], _: Move<Self>) -> Option<Judgement<Move<Self>>> {
        None
    }
}

/// Which mistakes a review points out.
#[derive(Clone, Copy)]
pub enum Marked {
    All,
    First,
    /// So many of each kind of cost.
    Costliest(usize),
}

/// The height of the graph at one position: moves to go, or points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Exactly(u64),
    Undecided,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement<M> {
    /// No move was better.
    Best,
    Mistake {
        cost: Cost,
        better: M,
    },
    /// It set off the cascade that was at stake, or left as many points within reach.
    Kept,
    /// The game was lost already.
    Moot,
    Undecided,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    Moves(Moves),
    Points(Score),
    /// Every clearing of a puzzle.
    Clearing,
    Estimate(Score),
    /// A cascade that was on the board.
    Broken(Score),
    /// A cascade that the digits in view could have set off.
    Missed(Score),
}

/// Its turns count from 0. A turn has a position and, but for the last, the move made in it.
pub struct Review<R: Reviewed> {
    /// The moves before the first turn.
    skipped: usize,
    positions: Vec<R::Game>,
    moves: Vec<Move<R>>,
    /// These two hold `None` for what is not known yet.
    readings: Vec<Option<Reading>>,
    judgements: Vec<Option<Judgement<Move<R>>>>,
}

impl<R: Reviewed> Review<R> {
    pub fn of(history: &History<R::Game>) -> Self {
        let skipped = history.moves().count().saturating_sub(MOST_MOVES);
        let positions: Vec<_> = history.positions().skip(skipped).collect();
        let moves: Vec<_> = history.moves().skip(skipped).collect();
        let (readings, judgements) = (vec![None; positions.len()], vec![None; moves.len()]);
        Self { skipped, positions, moves, readings, judgements }
    }

    /// The turn of the final position.
    pub const fn end(&self) -> usize {
        self.moves.len()
    }

    /// How many moves of the game were made before `turn`.
    pub const fn moves_before(&self, turn: usize) -> usize {
        self.skipped + turn
    }

    pub fn position(&self, turn: usize) -> &R::Game {
        &self.positions[turn]
    }

    pub fn choice(&self, turn: usize) -> Option<Move<R>> {
        self.moves.get(turn).copied()
    }

    pub fn readings(&self) -> &[Option<Reading>] {
        &self.readings
    }

    pub fn judgement(&self, turn: usize) -> Option<Judgement<Move<R>>> {
        self.judgements.get(turn).copied().flatten()
    }

    pub fn judged(&self) -> usize {
        self.judgements.iter().flatten().count()
    }

    pub fn is_complete(&self) -> bool {
        self.judged() == self.end()
    }

    pub fn undecided(&self) -> usize {
        self.judgements.iter().filter(|it| matches!(it, Some(Judgement::Undecided))).count()
    }

    /// The turns that are marked, with what each cost: in order, or else facts before estimates and
    /// the costliest first. None is marked that a later verdict could unmark.
    pub fn mistakes(&self) -> Vec<(usize, Cost)> {
        let cost = |turn| match self.judgement(turn)? {
            Judgement::Mistake { cost, .. } => Some((turn, cost)),
            _ => None,
        };
        let mut mistakes: Vec<_> = (0..self.end()).filter_map(cost).collect();
        match R::MARKED {
            Marked::All => {}
            _ if !self.is_complete() => mistakes.clear(),
            Marked::First => mistakes.truncate(1),
            Marked::Costliest(count) => {
                mistakes.sort_by_key(|&(_, cost)| Reverse(cost));
                let kinds =
                    mistakes.chunk_by(|one, next| discriminant(&one.1) == discriminant(&next.1));
                mistakes = kinds.flat_map(|kind| kind.iter().take(count)).copied().collect();
            }
        }
        mistakes
    }

    pub fn learn(&mut self, analysis: &AnalysisCache) {
        for turn in 0..=self.end() {
            if self.readings[turn].is_none() {
                self.readings[turn] = R::reading(&self.positions[turn], analysis).ok();
            }
            if self.lacks_judgement(turn) {
                self.judgements[turn] = self.judge(turn, analysis).ok();
            }
        }
    }

    /// One for the turn that is `shown`, or else for the first that needs it, whose solution may
    /// settle the turns after it. Another for the last, where searches are short.
    pub fn jobs(&self, shown: usize, analysis: &AnalysisCache) -> Vec<Job> {
        let job = |turn| self.lacks_judgement(turn).then(|| self.judge(turn, analysis).err())?;
        let first = job(shown).or_else(|| (0..self.end()).find_map(job));
        let last = (0..self.end()).rev().filter_map(job).find(|job| Some(job) != first.as_ref());
        first.into_iter().chain(last).collect()
    }

    fn lacks_judgement(&self, turn: usize) -> bool {
        self.judgements.get(turn).is_some_and(Option::is_none)
    }

    fn judge(&self, turn: usize, analysis: &AnalysisCache) -> Result<Judgement<Move<R>>, Job> {
        let (games, choice) = (&self.positions[turn..], self.moves[turn]);
        // The facts wait for the jobs too: all of them at once would hold up the first frame.
        let judged = R::judge(&games[0], choice, &games[1], analysis)?;
        let is_mistake = |fact: &Judgement<_>| matches!(fact, Judgement::Mistake { .. });
        Ok(R::fact(games, choice).filter(is_mistake).unwrap_or(judged))
    }
}
