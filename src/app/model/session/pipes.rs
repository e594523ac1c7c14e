//! A level under way.

use std::fmt;
use std::path::PathBuf;

use jiff::civil::Date;

use super::Assistance;
use crate::app::text::Name;
use crate::history::History;
use crate::pipes::generator::Difficulty;
use crate::pipes::{Board, Game, Moves, Size};

/// A kind of endless level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub size: Size,
    pub difficulty: Difficulty,
}

impl Grade {
    pub fn all() -> impl Iterator<Item = Self> {
        Size::all()
            .flat_map(|size| Difficulty::all().map(move |difficulty| Self { size, difficulty }))
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.size, self.difficulty)
    }
}

/// Where a level came from, and so what follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Campaign,
    Pack(PathBuf),
    /// A file or a code.
    Single,
    Daily(Date),
    Endless(Grade),
}

#[derive(Clone, Debug)]
pub struct PipesSession {
    pub history: History<Game>,
    pub name: Name,
    pub origin: Origin,
    /// Only ever a proven one.
    pub par: Option<Moves>,
    pub assistance: Assistance,
}

impl PipesSession {
    pub fn new(board: Board, name: Name, origin: Origin, par: Option<Moves>) -> Self {
        Self {
            history: History::new(Game::new(board)),
            name,
            origin,
            par,
            assistance: Assistance::Unassisted,
        }
    }

    pub fn start(&self) -> &Board {
        self.history.start().board()
    }

    pub fn board(&self) -> &Board {
        self.history.current().board()
    }

    pub fn moves(&self) -> Moves {
        self.history.current().moves()
    }

    /// Gives `false` if the level is at its start already.
    pub fn restart(&mut self) -> bool {
        if self.board().is_solved() && self.assistance == Assistance::Assisted {
            // The hinted solve is over. Its moves go too, or undo would bring them back unmarked.
            self.history = History::new(self.history.start().clone());
            self.assistance = Assistance::Unassisted;
            return true;
        }
        self.history.restart()
    }
}
