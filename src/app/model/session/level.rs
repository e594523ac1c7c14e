//! A level or a puzzle under way.

use std::path::PathBuf;

use super::Assistance;
use crate::app::model::challenge::Challenge;
use crate::app::model::daily::Daily;
use crate::app::model::job::Job;
use crate::app::model::verdicts::Verdicts;
use crate::app::text::Name;
use crate::history::{History, Play, Step};

type Move<C> = <<C as Challenge>::Game as Play>::Move;
type Played<C> =
    Result<<<C as Challenge>::Game as Play>::Outcome, <<C as Challenge>::Game as Play>::Error>;

/// Where a level came from, and so what follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin<Grade> {
    Campaign,
    /// A folder or a pack file.
    Pack(PathBuf),
    /// A file or a code.
    Single,
    Daily(Daily),
    Endless(Grade),
}

#[derive(Clone, Debug)]
pub struct LevelSession<C: Challenge> {
    start: C,
    history: History<C::Game>,
    assistance: Assistance,
    /// Until the next step.
    wants_hint: bool,
    /// The game as it stood when the player asked to see how it will end. That lasts through steps.
    pub(super) glimpsed_from: Option<C::Game>,
    pub name: Name,
    pub origin: Origin<C::Grade>,
    /// Only ever a proven one.
    pub par: Option<C::Par>,
}

impl<C: Challenge> LevelSession<C> {
    pub fn new(start: C, name: Name, origin: Origin<C::Grade>, par: Option<C::Par>) -> Self {
        let (history, assistance) = (History::new(start.game()), Assistance::Unassisted);
        Self {
            start,
            history,
            assistance,
            wants_hint: false,
            glimpsed_from: None,
            name,
            origin,
            par,
        }
    }

    /// Takes up a history of the same start.
    #[must_use]
    pub fn with_history(self, history: History<C::Game>, assistance: Assistance) -> Self {
        Self { history, assistance, ..self }
    }

    /// A copy to keep.
    #[must_use]
    pub fn snapshot(&self) -> Self {
        Self { wants_hint: false, glimpsed_from: None, ..self.clone() }
    }

    pub const fn history(&self) -> &History<C::Game> {
        &self.history
    }

    pub const fn assistance(&self) -> Assistance {
        self.assistance
    }

    pub const fn start(&self) -> &C {
        &self.start
    }

    pub fn game(&self) -> &C::Game {
        self.history.current()
    }

    /// `None` until it is solved.
    pub fn result(&self) -> Option<C::Par> {
        C::result(self.game())
    }

    pub fn is_solved(&self) -> bool {
        self.result().is_some()
    }

    pub fn is_touched(&self) -> bool {
        !self.history.steps().is_empty() || self.assistance == Assistance::Assisted
    }

    pub const fn is_endless(&self) -> bool {
        matches!(self.origin, Origin::Endless(_))
    }

    /// Whether this has every step of `other`, and its mark of help.
    pub fn includes(&self, other: &Self) -> bool {
        self.history.steps().starts_with(other.history.steps())
            && self.assistance >= other.assistance
    }

    pub fn play(&mut self, choice: Move<C>) -> Played<C> {
        self.history.play(choice).inspect(|_| self.wants_hint = false)
    }

    pub fn undo(&mut self) -> Option<Step<Move<C>>> {
        self.history.undo().inspect(|_| self.wants_hint = false)
    }

    pub fn redo(&mut self) -> Option<Step<Move<C>>> {
        self.history.redo().inspect(|_| self.wants_hint = false)
    }

    /// Gives `false` if the level is at its start already.
    pub fn restart(&mut self) -> bool {
        if self.is_solved() && self.assistance == Assistance::Assisted {
            // The hinted solve is over. Its moves go too, or undo would bring them back unmarked.
            self.history = History::new(self.start.game());
            (self.assistance, self.glimpsed_from) = (Assistance::Unassisted, None);
            return true;
        }
        let has_restarted = self.history.restart();
        self.wants_hint &= !has_restarted;
        has_restarted
    }

    pub const fn mark_assisted(&mut self) {
        self.assistance = Assistance::Assisted;
    }

    pub const fn ask_for_hint(&mut self) {
        self.wants_hint = true;
    }

    pub(super) const fn wants_hint(&self) -> bool {
        self.wants_hint
    }

    /// Takes in the par, and the mark for a hint that is shown. Tells whether that mark is new.
    pub(super) fn take_in(&mut self, verdicts: &Verdicts, shown: Assistance) -> bool {
        self.par = self.start.par(verdicts).or(self.par);
        let is_new = shown > self.assistance;
        self.assistance = self.assistance.max(shown);
        is_new
    }

    /// For the par, and for the solution to watch.
    pub(super) fn start_search(&self, verdicts: &Verdicts) -> Option<Job> {
        self.start.search(verdicts).filter(|_| self.par.is_none() || self.is_solved())
    }
}
