//! A game under way, with all that it takes to resume it and to enter it in the records.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use super::daily::Daily;
use super::exercise::{Ending, Exercise};
use crate::app::model::content::{Challenge, Grade, Measure, RatedChallenge};
use crate::app::text::Name;
use crate::history::{History, Play, Step};
use crate::push_pop::Questions;
use crate::stars::Stars;

pub type Move<S> = <<S as Session>::Game as Play>::Move;
pub type Outcome<S> = <<S as Session>::Game as Play>::Outcome;
pub type Refusal<S> = <<S as Session>::Game as Play>::Error;

/// A history, and what the records make of it. Each step goes through here, since it may count as help.
pub trait Session: Clone + 'static {
    type Game: Play<Move: PartialEq + Display + FromStr, Error: Display>;

    fn name(&self) -> &Name;
    fn history(&self) -> &History<Self::Game>;
    /// Takes up a history of the same start, as its only try.
    #[must_use]
    fn with_history(self, history: History<Self::Game>, assistance: Assistance) -> Self;

    fn play(&mut self, choice: Move<Self>) -> Result<Outcome<Self>, Refusal<Self>>;
    fn undo(&mut self) -> Option<Step<Move<Self>>>;
    fn redo(&mut self) -> Option<Step<Move<Self>>>;
    /// Begins a new try, which the records may know by `id`. Gives `false` if it would be no different.
    fn restart(&mut self, id: GameId) -> bool;

    /// Whether no move remains.
    fn is_over(&self) -> bool;
    /// Whether it has a result for the records. A puzzle can be over without one.
    fn is_finished(&self) -> bool {
        self.is_over()
    }

    fn assistance(&self) -> Assistance;
    fn mark_assisted(&mut self);
    /// Whether an undo would now lower what the game counts for.
    fn is_undo_help(&self) -> bool {
        false
    }

    /// What it would be help to have seen.
    fn answer(&self) -> Option<Answer>;

    /// These two are `None` for a game on a list.
    fn info(&self) -> Option<&ChallengeInfo> {
        None
    }

    /// Also `None` until it is solved.
    fn result(&self) -> Option<Measure> {
        None
    }

    /// `None` without a result or a par.
    fn stars(&self) -> Option<Stars> {
        Some(self.assistance().limit(self.result()?.stars(self.info()?.par?)))
    }

    /// How it has ended as a first try at a challenge of this `par`, if it has.
    fn ending(&self, par: Measure) -> Option<Ending> {
        match self.assistance() {
            Assistance::Assisted => Some(Ending::Lost),
            Assistance::Unassisted if self.result() == Some(par) => Some(Ending::Won),
            Assistance::Unassisted => self.is_over().then_some(Ending::Lost),
        }
    }

    fn game(&self) -> &Self::Game {
        self.history().current()
    }

    fn has_moves(&self) -> bool {
        self.history().moves().next().is_some()
    }
}

/// Whether the player had help. Unassisted ranks first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Assistance {
    Unassisted,
    Assisted,
}

impl Assistance {
    /// An assisted solve earns at most two stars.
    pub fn limit(self, stars: Stars) -> Stars {
        if self == Self::Assisted { stars.min(Stars::Two) } else { stars }
    }
}

/// What the player has been shown the answer to. That makes the next try assisted, however much later.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    /// By a hint, a review or a best solution.
    To(Challenge),
    /// By watching the coach sprint on this list.
    Sprint(Questions),
}

/// Ties a game to its one entry in the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(pub u64);

/// A challenge as it is put before the player.
#[derive(Clone, Debug)]
pub struct ChallengeInfo {
    pub challenge: Challenge,
    pub name: Name,
    pub origin: Origin,
    /// Only ever a proven one.
    pub par: Option<Measure>,
}

/// Where a challenge came from, and so what follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Campaign,
    /// A folder or a pack file.
    Pack(PathBuf),
    /// A file or a code.
    Single,
    Daily(Daily),
    Training(Exercise),
}

impl ChallengeInfo {
    pub const fn single(challenge: Challenge, name: Name) -> Self {
        Self { challenge, name, origin: Origin::Single, par: None }
    }

    pub fn in_training(rated: &RatedChallenge, exercise: Exercise) -> Self {
        let (challenge, par) = (rated.challenge.clone(), Some(rated.par));
        Self { challenge, name: exercise.name(), origin: Origin::Training(exercise), par }
    }

    pub const fn daily(&self) -> Option<Daily> {
        if let Origin::Daily(daily) = self.origin { Some(daily) } else { None }
    }

    pub const fn exercise(&self) -> Option<Exercise> {
        if let Origin::Training(exercise) = self.origin { Some(exercise) } else { None }
    }

    /// Of one from free play.
    pub const fn grade(&self) -> Option<Grade> {
        if let Origin::Training(Exercise::Free(grade)) = self.origin { Some(grade) } else { None }
    }

    /// Whether it was dealt to be won or lost. Only Training keeps a record of such a one.
    pub const fn is_assigned(&self) -> bool {
        self.exercise().is_some() && self.grade().is_none()
    }

    pub(super) fn reopen_as(&mut self, fresh: &Self) {
        self.par = fresh.par.or(self.par);
        // A daily that was begun on its date stays on time.
        if self.daily().zip(fresh.daily()).is_none_or(|(begun, now)| begun.date != now.date) {
            (self.name, self.origin) = (fresh.name.clone(), fresh.origin.clone());
        }
    }
}
