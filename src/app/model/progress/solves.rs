//! The record of a solved level or puzzle, and the moves that a record keeps.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::app::model::content::{Challenge, Grade, Measure};
use crate::app::model::play::{AnySession, Assistance, ChallengeInfo};
use crate::app::text::Name;
use crate::stars::Stars;

/// By the start position, so that a record follows its level through any renaming.
pub type Solves = BTreeMap<Challenge, Solve>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solve {
    /// What the level was called when it was first solved; only for show.
    pub name: Name,
    /// Of one from free play.
    pub grade: Option<Grade>,
    pub par: Option<Measure>,
    /// The best result without a hint.
    pub clean: Option<Measure>,
    /// The best with one.
    pub hinted: Option<Measure>,
    /// Those of the better of the two.
    pub moves: Option<MoveList>,
}

impl Solve {
    /// Of a `session` of `info` that is solved.
    pub fn of(session: &AnySession, info: &ChallengeInfo) -> Self {
        let result = |assistance| session.result().filter(|_| session.assistance() == assistance);
        let (clean, hinted) = (result(Assistance::Unassisted), result(Assistance::Assisted));
        let (name, moves) = (info.name.clone(), Some(MoveList::of(session)));
        Self { name, grade: info.grade(), par: info.par, clean, hinted, moves }
    }

    pub(super) fn merged(self, later: &Self) -> Self {
        let (clean, hinted) = (better(self.clean, later.clean), better(self.hinted, later.hinted));
        let merged = Self { par: later.par.or(self.par), clean, hinted, ..self.clone() };
        let best = |solve: &Self| (solve.best(), solve.assistance());
        let mut equals = [&self, later].into_iter().filter(|solve| best(solve) == best(&merged));
        Self { moves: equals.find_map(|solve| solve.moves.clone()), ..merged }
    }

    /// Of the best result.
    pub fn assistance(&self) -> Assistance {
        if self.clean == self.best() { Assistance::Unassisted } else { Assistance::Assisted }
    }

    /// The game that had the best result, under the name that its `challenge` had then.
    pub fn best_game(&self, challenge: &Challenge) -> Result<AnySession, NoReplay> {
        self.replay(ChallengeInfo::single(challenge.clone(), self.name.clone()))
    }

    /// The same as a game of `info`.
    pub fn replay(&self, info: ChallengeInfo) -> Result<AnySession, NoReplay> {
        let moves = self.moves.as_ref().ok_or(NoReplay::NotKept)?;
        moves.replay(AnySession::of(info), self.assistance(), |game| game.result() == self.best())
    }

    pub(super) fn enter(&self, start: &Challenge, solves: &mut Solves) {
        let old = solves.remove(start).unwrap_or_else(|| self.clone());
        solves.insert(start.clone(), old.merged(self));
    }

    pub fn best(&self) -> Option<Measure> {
        better(self.clean, self.hinted)
    }

    /// One star until the par is proven. A hinted solve earns at most two.
    pub fn stars(&self) -> Stars {
        let stars = |result: Option<Measure>| Some(result?.stars(self.par?));
        stars(self.clean)
            .max(stars(self.hinted).map(|it| Assistance::Assisted.limit(it)))
            .unwrap_or(Stars::One)
    }
}

fn better(one: Option<Measure>, other: Option<Measure>) -> Option<Measure> {
    one.into_iter().chain(other).reduce(Measure::better)
}

/// They stay text until their game is opened, so that a long career does not slow the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveList(Arc<str>);

/// Why a record cannot be played back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NoReplay {
    #[error("This record is from before moves were kept")]
    NotKept,
    #[error("The moves that this record keeps do not lead to its result")]
    Damaged,
}

impl Display for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl MoveList {
    pub fn new(text: &str) -> Self {
        Self(text.into())
    }

    pub fn of(session: &AnySession) -> Self {
        Self(session.moves().into())
    }

    /// The game that they make of `fresh`, if it comes to the end that `is_recorded`.
    pub fn replay(
        &self,
        fresh: AnySession,
        assistance: Assistance,
        is_recorded: impl FnOnce(&AnySession) -> bool,
    ) -> Result<AnySession, NoReplay> {
        fresh.with_moves(&self.0, assistance).filter(is_recorded).ok_or(NoReplay::Damaged)
    }
}
