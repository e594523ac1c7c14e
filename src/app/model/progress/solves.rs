//! The record of a solved board.

use crate::app::model::session::{Assistance, Grade, Origin, PipesSession};
use crate::app::text::Name;
use crate::pipes::{Moves, Stars};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solve {
    /// What the level was called when it was first solved; only for show.
    pub name: Name,
    pub endless: Option<Grade>,
    pub par: Option<Moves>,
    /// The fewest moves without a hint.
    pub clean: Option<Moves>,
    /// The fewest moves with one.
    pub hinted: Option<Moves>,
}

impl Solve {
    /// Of a `level` that is solved.
    pub fn of(level: &PipesSession) -> Self {
        let endless = match level.origin {
            Origin::Endless(grade) => Some(grade),
            _ => None,
        };
        let moves = |assistance| (level.assistance() == assistance).then(|| level.moves());
        let (clean, hinted) = (moves(Assistance::Unassisted), moves(Assistance::Assisted));
        Self { name: level.name.clone(), endless, par: level.par, clean, hinted }
    }

    pub(super) fn merged(self, later: &Self) -> Self {
        let fewest = |one: Option<Moves>, other| one.into_iter().chain(other).min();
        let (clean, hinted) = (fewest(self.clean, later.clean), fewest(self.hinted, later.hinted));
        Self { par: later.par.or(self.par), clean, hinted, ..self }
    }

    pub fn best(&self) -> Option<Moves> {
        self.clean.into_iter().chain(self.hinted).min()
    }

    /// One star until the par is proven.
    pub fn stars(&self) -> Stars {
        let stars =
            |moves: Option<Moves>, assistance| Some(Self::stars_for(moves?, self.par?, assistance));
        let best =
            stars(self.clean, Assistance::Unassisted).max(stars(self.hinted, Assistance::Assisted));
        best.unwrap_or(Stars::One)
    }

    /// A hinted solve earns at most two stars.
    pub fn stars_for(moves: Moves, par: Moves, assistance: Assistance) -> Stars {
        let most = if assistance == Assistance::Assisted { Stars::Two } else { Stars::Three };
        Stars::earned(moves, par).min(most)
    }
}
