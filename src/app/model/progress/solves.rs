//! The record of a solved level or puzzle.

use std::collections::BTreeMap;

use super::moves::{MoveList, NoReplay};
use crate::app::model::challenge::{Challenge, Measure};
use crate::app::model::session::{Assistance, LevelSession, Origin};
use crate::app::text::Name;
use crate::history::History;
use crate::stars::Stars;

/// By the start position, so that a record follows its level through any renaming.
pub type Solves<C> = BTreeMap<C, Solve<C>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solve<C: Challenge> {
    /// What the level was called when it was first solved; only for show.
    pub name: Name,
    pub endless: Option<C::Grade>,
    pub par: Option<C::Par>,
    /// The best result without a hint.
    pub clean: Option<C::Par>,
    /// The best with one.
    pub hinted: Option<C::Par>,
    /// Those of the better of the two.
    pub moves: Option<MoveList>,
}

impl<C: Challenge> Solve<C> {
    /// Of a `level` that is solved.
    pub fn of(level: &LevelSession<C>) -> Self {
        let endless = match level.origin {
            Origin::Endless(grade) => Some(grade),
            _ => None,
        };
        let result = |assistance| level.result().filter(|_| level.assistance() == assistance);
        let (clean, hinted) = (result(Assistance::Unassisted), result(Assistance::Assisted));
        let moves = Some(MoveList::of(level.history()));
        Self { name: level.name.clone(), endless, par: level.par, clean, hinted, moves }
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

    /// The game that had the best result.
    pub fn replay(&self, start: &C) -> Result<History<C::Game>, NoReplay> {
        let moves = self.moves.as_ref().ok_or(NoReplay::NotKept)?;
        moves.replay(start.game(), |game| C::result(game) == self.best())
    }

    pub(super) fn enter(&self, start: &C, solves: &mut Solves<C>) {
        let old = solves.remove(start).unwrap_or_else(|| self.clone());
        solves.insert(start.clone(), old.merged(self));
    }

    pub fn best(&self) -> Option<C::Par> {
        better(self.clean, self.hinted)
    }

    /// One star until the par is proven. A hinted solve earns at most two.
    pub fn stars(&self) -> Stars {
        let stars = |result: Option<C::Par>| Some(result?.stars(self.par?));
        stars(self.clean).max(stars(self.hinted).min(Some(Stars::Two))).unwrap_or(Stars::One)
    }
}

fn better<M: Measure>(one: Option<M>, other: Option<M>) -> Option<M> {
    one.into_iter().chain(other).reduce(M::better)
}
