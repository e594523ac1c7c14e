//! A level of Roll the Ball under way, and its hints.

use super::{Assistance, LevelSession};
use crate::app::model::job::{Job, TimeLimit};
use crate::app::model::verdicts::{ParRange, Verdicts};
use crate::pipes::solver::Verdict;
use crate::pipes::{Board, Game, Moves, Passage, Slide};

pub type PipesSession = LevelSession<Board>;

/// What a hint that was asked for has come to.
#[derive(Clone, Copy)]
pub enum Hint<'a> {
    /// No way is known yet.
    Searching,
    /// The rest of the way, which is a shortest one.
    Shortest(&'a [Slide]),
    /// The best way so far, and the length of a shortest one.
    Unproven(&'a [Slide], ParRange),
    NotFound,
}

/// A hint takes longer only when the brief search finds no way at all.
fn hint_search(board: &Board, verdicts: &Verdicts) -> Option<Job> {
    let has_way = verdicts.get(board).is_some_and(|verdict| verdict.solution().is_some());
    let longer = || verdicts.job(board, TimeLimit::Full).filter(|_| !has_way);
    verdicts.job(board, TimeLimit::Brief).or_else(longer)
}

impl<'a> Hint<'a> {
    fn of(board: &Board, verdicts: &'a Verdicts) -> Self {
        match (verdicts.get(board).and_then(Verdict::solution), verdicts.par_range(board)) {
            (Some(way), None) => Self::Shortest(way),
            (Some(way), Some(range)) => Self::Unproven(way, range),
            (None, _) if hint_search(board, verdicts).is_some() => Self::Searching,
            (None, _) => Self::NotFound,
        }
    }

    pub const fn way(self) -> Option<&'a [Slide]> {
        match self {
            Self::Shortest(way) | Self::Unproven(way, _) => Some(way),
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
        self.wants_hint().then(|| Hint::of(self.board(), verdicts))
    }

    /// Whether a hint that was asked for may yet come, or get better.
    pub fn is_seeking_hint(&self, verdicts: &Verdicts) -> bool {
        self.wants_hint() && hint_search(self.board(), verdicts).is_some()
    }

    /// Shows the finished route of a shortest solution from here, or hides it again.
    pub fn toggle_route(&mut self) {
        self.glimpsed_from = self.glimpsed_from.take().xor(Some(self.game().clone()));
    }

    /// What the search for that route has come to. Its slides are not for the player to see.
    pub fn route_hint<'a>(&self, verdicts: &'a Verdicts) -> Option<Hint<'a>> {
        let game = self.glimpsed_from.as_ref().filter(|_| !self.is_solved())?;
        Some(Hint::of(game.board(), verdicts))
    }

    pub fn route(&self, verdicts: &Verdicts) -> Option<Vec<Passage>> {
        let mut board = *self.glimpsed_from.as_ref()?.board();
        self.route_hint(verdicts)?.way()?.iter().try_for_each(|&slide| board.slide(slide)).ok()?;
        Some(board.path())
    }

    /// Takes in the par, and the mark for a hint once there is one to show. Tells whether that mark
    /// is new.
    pub fn learn(&mut self, verdicts: &Verdicts) -> bool {
        let way =
            self.hint(verdicts).into_iter().chain(self.route_hint(verdicts)).find_map(Hint::way);
        self.take_in(verdicts, way.map_or(Assistance::Unassisted, |_| Assistance::Assisted))
    }

    pub fn shortest_solution<'a>(&self, verdicts: &'a Verdicts) -> Option<&'a [Slide]> {
        let verdict = verdicts.get(self.start())?;
        verdict.solution().filter(|slides| verdict.par().is_some() && !slides.is_empty())
    }

    /// For the par, the solution to watch, and one hint at a time.
    pub fn searches(&self, verdicts: &Verdicts) -> Vec<Job> {
        let hinted = self.wants_hint().then(|| self.game()).into_iter().chain(&self.glimpsed_from);
        let hint = hinted.map(Game::board).find_map(|board| hint_search(board, verdicts));
        self.start_search(verdicts).into_iter().chain(hint).collect()
    }
}
