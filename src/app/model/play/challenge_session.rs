//! A level or a puzzle under way.

use std::fmt::{self, Debug, Display};
use std::num::NonZeroU32;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::session::{Answer, Assistance, ChallengeInfo, GameId, Session};
use crate::app::model::analysis::{AnalysisCache, Job};
use crate::app::model::content::Measure;
use crate::app::text::{Name, counted};
use crate::history::{History, Play, Step};
use crate::{pipes, push_pop};

pub type LevelSession = ChallengeSession<pipes::Game>;
pub type PuzzleSession = ChallengeSession<push_pop::Game>;

/// The game of a level or a puzzle.
pub trait Solvable: Play {
    fn has_ended(&self) -> bool;
    /// `None` unless it is solved.
    fn result(&self) -> Option<Measure>;
}

impl Solvable for pipes::Game {
    fn has_ended(&self) -> bool {
        self.board().is_solved()
    }

    fn result(&self) -> Option<Measure> {
        self.has_ended().then(|| Measure::Moves(self.moves()))
    }
}

impl Solvable for push_pop::Game {
    fn has_ended(&self) -> bool {
        self.is_over()
    }

    fn result(&self) -> Option<Measure> {
        self.is_cleared().then(|| Measure::Points(self.score()))
    }
}

/// One, and one more each time that the player goes back and then plays on another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tries(NonZeroU32);

impl Tries {
    pub const FIRST: Self = Self(NonZeroU32::MIN);

    const fn and_another(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

impl Display for Tries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&counted(self.0, "try"))
    }
}

#[derive(Clone, Debug)]
pub struct ChallengeSession<G: Play<Move: Debug>> {
    pub info: ChallengeInfo,
    pub tries: Tries,
    history: History<G>,
    assistance: Assistance,
    /// Until the next step.
    pub(super) wants_hint: bool,
    /// The game as it stood when the player asked to see the finished route. That lasts through steps.
    pub(super) route_from: Option<G>,
}

impl<G: Solvable<Move: PartialEq + Debug>> ChallengeSession<G> {
    /// `start` is the game of `info`'s challenge.
    pub(super) fn new(info: ChallengeInfo, start: G) -> Self {
        let (history, assistance) = (History::new(start), Assistance::Unassisted);
        Self { info, tries: Tries::FIRST, history, assistance, wants_hint: false, route_from: None }
    }

    pub const fn ask_for_hint(&mut self) {
        self.wants_hint = true;
    }

    pub(super) fn without_hints(self) -> Self {
        Self { wants_hint: false, route_from: None, ..self }
    }

    pub(super) fn includes(&self, other: &Self) -> bool {
        self.history.steps().starts_with(other.history.steps())
            && self.assistance >= other.assistance
    }

    /// Takes in the par, and the mark for a hint that is `shown`.
    pub(super) fn take_in(&mut self, analysis: &AnalysisCache, shown: Assistance) {
        self.info.par = self.info.challenge.par(analysis).or(self.info.par);
        self.assistance = self.assistance.max(shown);
    }

    /// For the par, and for the solution to watch.
    pub(super) fn start_search(&self, analysis: &AnalysisCache) -> Option<Job> {
        let is_needed = self.info.par.is_none() || self.history.current().result().is_some();
        self.info.challenge.search(analysis).filter(|_| is_needed)
    }
}

impl<G> Session for ChallengeSession<G>
where
    G: Solvable<Move: PartialEq + Debug + Display + FromStr, Error: Display> + 'static,
{
    type Game = G;

    fn name(&self) -> &Name {
        &self.info.name
    }

    fn history(&self) -> &History<G> {
        &self.history
    }

    fn with_history(self, history: History<G>, assistance: Assistance) -> Self {
        Self { history, assistance, ..self.without_hints() }
    }

    fn play(&mut self, choice: G::Move) -> Result<G::Outcome, G::Error> {
        let is_another_try = self.history.last_step() == Some(Step::Restart)
            || self.history.next_step().is_some_and(|undone| undone != Step::Move(choice));
        let outcome = self.history.play(choice)?;
        self.wants_hint = false;
        if is_another_try {
            self.tries = self.tries.and_another();
        }
        Ok(outcome)
    }

    fn undo(&mut self) -> Option<Step<G::Move>> {
        self.history.undo().inspect(|_| self.wants_hint = false)
    }

    fn redo(&mut self) -> Option<Step<G::Move>> {
        self.history.redo().inspect(|_| self.wants_hint = false)
    }

    fn restart(&mut self, _: GameId) -> bool {
        if self.is_finished() && self.assistance == Assistance::Assisted {
            // The assisted solve is over. Its moves go too, or undo would bring them back unmarked.
            let fresh = Self::new(self.info.clone(), self.history.start().clone());
            *self = Self { tries: self.tries.and_another(), ..fresh };
            return true;
        }
        let has_restarted = self.history.restart();
        self.wants_hint &= !has_restarted;
        has_restarted
    }

    fn is_over(&self) -> bool {
        self.game().has_ended()
    }

    fn is_finished(&self) -> bool {
        self.result().is_some()
    }

    fn assistance(&self) -> Assistance {
        self.assistance
    }

    fn mark_assisted(&mut self) {
        self.assistance = Assistance::Assisted;
    }

    fn answer(&self) -> Option<Answer> {
        (!self.info.is_assigned()).then(|| Answer::To(self.info.challenge.clone()))
    }

    fn info(&self) -> Option<&ChallengeInfo> {
        Some(&self.info)
    }

    fn result(&self) -> Option<Measure> {
        self.game().result()
    }
}
