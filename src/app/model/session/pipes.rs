//! A level under way.

use std::fmt;
use std::path::PathBuf;

use jiff::civil::Date;

use super::{Assistance, Session};
use crate::app::model::job::{Job, TimeLimit};
use crate::app::model::verdicts::Verdicts;
use crate::app::text::Name;
use crate::history::{History, Step};
use crate::pipes::generator::Difficulty;
use crate::pipes::{Board, Game, Moves, Size, Slide, SlideError};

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

/// What a hint that was asked for has come to.
#[derive(Clone, Copy)]
pub enum Hint<'a> {
    Searching,
    /// The rest of the way, which is a shortest one.
    Shortest(&'a [Slide]),
    Unproven(&'a [Slide]),
    NotFound,
}

impl<'a> Hint<'a> {
    pub const fn way(self) -> Option<&'a [Slide]> {
        match self {
            Self::Shortest(way) | Self::Unproven(way) => Some(way),
            Self::Searching | Self::NotFound => None,
        }
    }

    pub fn next_slide(self) -> Option<Slide> {
        self.way()?.first().copied()
    }
}

#[derive(Clone, Debug)]
pub struct PipesSession {
    history: History<Game>,
    assistance: Assistance,
    /// Until the next step.
    wants_hint: bool,
    pub name: Name,
    pub origin: Origin,
    /// Only ever a proven one.
    pub par: Option<Moves>,
}

impl PipesSession {
    pub fn new(board: Board, name: Name, origin: Origin, par: Option<Moves>) -> Self {
        let (history, assistance) = (History::new(Game::new(board)), Assistance::Unassisted);
        Self { history, assistance, wants_hint: false, name, origin, par }
    }

    /// Takes up a history of the same board.
    #[must_use]
    pub fn with_history(self, history: History<Game>, assistance: Assistance) -> Self {
        Self { history, assistance, ..self }
    }

    /// A copy to keep.
    pub fn snapshot(&self) -> Session {
        Session::Pipes(Box::new(Self { wants_hint: false, ..self.clone() }))
    }

    pub const fn history(&self) -> &History<Game> {
        &self.history
    }

    pub const fn assistance(&self) -> Assistance {
        self.assistance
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

    pub fn slide(&mut self, slide: Slide) -> Result<(), SlideError> {
        self.history.play(slide).map(|()| self.wants_hint = false)
    }

    pub fn undo(&mut self) -> Option<Step<Slide>> {
        self.history.undo().inspect(|_| self.wants_hint = false)
    }

    pub fn redo(&mut self) -> Option<Step<Slide>> {
        self.history.redo().inspect(|_| self.wants_hint = false)
    }

    /// Gives `false` if the level is at its start already.
    pub fn restart(&mut self) -> bool {
        if self.board().is_solved() && self.assistance == Assistance::Assisted {
            // The hinted solve is over. Its moves go too, or undo would bring them back unmarked.
            self.history = History::new(self.history.start().clone());
            self.assistance = Assistance::Unassisted;
            return true;
        }
        let has_restarted = self.history.restart();
        self.wants_hint &= !has_restarted;
        has_restarted
    }

    pub const fn ask_for_hint(&mut self) {
        self.wants_hint = true;
    }

    pub fn hint<'a>(&self, verdicts: &'a Verdicts) -> Option<Hint<'a>> {
        let board = self.wants_hint.then(|| self.board())?;
        let way = verdicts.get(board).and_then(|verdict| verdict.solution());
        Some(match way {
            _ if self.hint_search(verdicts).is_some() => Hint::Searching,
            Some(way) if verdicts.par(board).is_some() => Hint::Shortest(way),
            Some(way) => Hint::Unproven(way),
            None => Hint::NotFound,
        })
    }

    /// Takes in the par, and the mark for a hint once there is one to show. Tells whether that mark
    /// is new.
    pub fn learn(&mut self, verdicts: &Verdicts) -> bool {
        self.par = verdicts.par(self.start()).or(self.par);
        let has_hint = self.hint(verdicts).and_then(Hint::way).is_some();
        has_hint && std::mem::replace(&mut self.assistance, Assistance::Assisted) != self.assistance
    }

    pub fn shortest_solution<'a>(&self, verdicts: &'a Verdicts) -> Option<&'a [Slide]> {
        let verdict = verdicts.get(self.start())?;
        verdict.solution().filter(|slides| verdict.par().is_some() && !slides.is_empty())
    }

    /// For the par, the solution to watch, and the hint.
    pub fn searches(&self, verdicts: &Verdicts) -> Vec<Job> {
        let needs_start = self.par.is_none() || self.board().is_solved();
        let start = verdicts.job(self.start(), TimeLimit::Full).filter(|_| needs_start);
        start.into_iter().chain(self.hint_search(verdicts)).collect()
    }

    /// A hint takes longer only when the brief search finds no way at all.
    fn hint_search(&self, verdicts: &Verdicts) -> Option<Job> {
        let board = self.wants_hint.then(|| self.board())?;
        let has_way = verdicts.get(board).is_some_and(|verdict| verdict.solution().is_some());
        let longer = || verdicts.job(board, TimeLimit::Full).filter(|_| !has_way);
        verdicts.job(board, TimeLimit::Brief).or_else(longer)
    }
}
