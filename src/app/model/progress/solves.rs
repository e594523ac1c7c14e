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
    pub(super) fn blank(level: &PipesSession) -> Self {
        let endless = match level.origin {
            Origin::Endless(grade) => Some(grade),
            _ => None,
        };
        Self { name: level.name.clone(), endless, par: None, clean: None, hinted: None }
    }

    pub(super) fn improve(&mut self, level: &PipesSession) {
        let best = match level.assistance() {
            Assistance::Unassisted => &mut self.clean,
            Assistance::Assisted => &mut self.hinted,
        };
        *best = Some(best.map_or(level.moves(), |best| best.min(level.moves())));
        self.par = level.par.or(self.par);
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
