//! The record of a solved board.

use crate::app::session::{Grade, Help, Origin, PipesSession};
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
        let best = match level.help {
            Help::Unassisted => &mut self.clean,
            Help::Assisted => &mut self.hinted,
        };
        *best = Some(best.map_or(level.moves(), |best| best.min(level.moves())));
        self.par = level.par.or(self.par);
    }

    pub fn best(&self) -> Option<Moves> {
        self.clean.into_iter().chain(self.hinted).min()
    }

    /// One star until the par is proven.
    pub fn stars(&self) -> Stars {
        let stars = |moves: Option<Moves>, help| Some(Self::stars_for(moves?, self.par?, help));
        let best = stars(self.clean, Help::Unassisted).max(stars(self.hinted, Help::Assisted));
        best.unwrap_or(Stars::One)
    }

    /// A hinted solve earns at most two stars.
    pub fn stars_for(moves: Moves, par: Moves, help: Help) -> Stars {
        let most = if help == Help::Assisted { Stars::Two } else { Stars::Three };
        Stars::earned(moves, par).min(most)
    }
}
