//! A level of Roll the Ball under way, and its hints.

use super::{Assistance, LevelSession};
use crate::app::model::job::{Job, TimeLimit};
use crate::app::model::verdicts::Verdicts;
use crate::pipes::{Board, Moves, Slide};

pub type PipesSession = LevelSession<Board>;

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

impl PipesSession {
    pub fn board(&self) -> &Board {
        self.game().board()
    }

    pub fn moves(&self) -> Moves {
        self.game().moves()
    }

    pub fn hint<'a>(&self, verdicts: &'a Verdicts) -> Option<Hint<'a>> {
        let board = self.wants_hint().then(|| self.board())?;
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
        let way = self.hint(verdicts).and_then(Hint::way);
        self.take_in(verdicts, way.map_or(Assistance::Unassisted, |_| Assistance::Assisted))
    }

    pub fn shortest_solution<'a>(&self, verdicts: &'a Verdicts) -> Option<&'a [Slide]> {
        let verdict = verdicts.get(self.start())?;
        verdict.solution().filter(|slides| verdict.par().is_some() && !slides.is_empty())
    }

    /// For the par, the solution to watch, and the hint.
    pub fn searches(&self, verdicts: &Verdicts) -> Vec<Job> {
        self.start_search(verdicts).into_iter().chain(self.hint_search(verdicts)).collect()
    }

    /// A hint takes longer only when the brief search finds no way at all.
    fn hint_search(&self, verdicts: &Verdicts) -> Option<Job> {
        let board = self.wants_hint().then(|| self.board())?;
        let has_way = verdicts.get(board).is_some_and(|verdict| verdict.solution().is_some());
        let longer = || verdicts.job(board, TimeLimit::Full).filter(|_| !has_way);
        verdicts.job(board, TimeLimit::Brief).or_else(longer)
    }
}
