//! All that is remembered of a player, and the changes that play makes to it.
//!
//! Only changes are ever saved: each is applied to the file as it then stands. So two instances
//! merge by construction, and neither can bring back what the other has reset.

mod change;
mod days;
mod draft;
mod revision;
mod scores;
mod solves;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use change::MOST_FINISHED;
pub use change::{Backlog, Change};
pub use days::{Day, Days};
pub use draft::Draft;
use jiff::civil::Date;
pub use revision::{Revision, Work};
pub use scores::{Entry, Medal, ScoreTable, TableKey};
pub use solves::Solve;

use super::session::{Grade, Origin, PipesSession, PushPopSession, Session};
use crate::app::settings::theme_name::ThemeName;
use crate::pipes::{Board, Moves};
use crate::push_pop::Score;

#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub theme: Option<ThemeName>,
    /// By the board's start position, so that a record follows it through any renaming.
    pub solves: BTreeMap<Board, Solve>,
    pub tables: Vec<ScoreTable>,
    pub days: Days,
    pub sprints_begun: BTreeSet<Date>,
    /// The unfinished games, latest first. Only the player removes one.
    pub games: Vec<Arc<Session>>,
    /// The last few games of Push and Pop that were played to their end, latest first.
    pub finished: Vec<Arc<Session>>,
    /// The editor's unsaved drawings, latest first.
    pub drafts: Vec<Draft>,
}

impl Work for Arc<Session> {
    fn shares_slot_with(&self, other: &Self) -> bool {
        Session::shares_slot_with(self, other)
    }

    fn includes(&self, other: &Self) -> bool {
        Self::ptr_eq(self, other) || Session::includes(self, other)
    }
}

/// What a finished game of Push and Pop came to in the records.
pub enum Placing {
    DailyResult,
    /// An earlier sprint of that day counts, with this score.
    DailyTaken(Score),
    DailyAssisted,
    /// From 1.
    Ranked(usize),
    Unranked,
    NoPoints,
}

impl Progress {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Played(revision) => revision.apply(&mut self.games),
            Change::Drew(revision) => revision.apply(&mut self.drafts),
            Change::Finished(game) => {
                self.finished.retain(|old| !old.is_same_attempt_as(game));
                self.finished.insert(0, Arc::clone(game));
                self.finished.truncate(MOST_FINISHED);
            }
            Change::Scored(scores) => {
                match self.tables.iter_mut().find(|it| it.key == scores.key) {
                    Some(table) => *table = table.clone().merged(scores),
                    None => self.tables.push(scores.clone()),
                }
            }
            Change::Solved(board, solve) => {
                let old = self.solves.remove(board).unwrap_or_else(|| solve.clone());
                self.solves.insert(*board, old.merged(solve));
            }
            Change::Daily(date, day) => {
                let old = self.days.0.remove(date).unwrap_or_default();
                self.days.0.insert(*date, old.merged(day));
            }
            Change::SprintBegun(date) => _ = self.sprints_begun.insert(*date),
            Change::Par(board, par) => {
                self.solves.entry(*board).and_modify(|solve| solve.par = Some(*par));
            }
            Change::Theme(theme) => self.theme = Some(*theme),
            Change::Reset => {
                let drafts = std::mem::take(&mut self.drafts);
                *self = Self { theme: self.theme, drafts, ..Self::default() };
            }
        }
    }

    /// Whether `change` would leave two versions of a game or a drawing.
    pub fn is_forked_by(&self, change: &Change) -> bool {
        match change {
            Change::Played(revision) => revision.forks(&self.games),
            Change::Drew(revision) => revision.forks(&self.drafts),
            _ => false,
        }
    }

    pub fn table(&self, key: &TableKey) -> Option<&ScoreTable> {
        self.tables.iter().find(|table| table.key == *key)
    }

    pub fn unfinished_level(&self, start: &Board) -> Option<&PipesSession> {
        self.games.iter().find_map(|game| match &**game {
            Session::Pipes(game) if game.start() == start => Some(&**game),
            _ => None,
        })
    }

    /// The unfinished game on the same board as `fresh`, under the name that it now has.
    pub fn resume_level(&self, fresh: &PipesSession) -> Option<PipesSession> {
        let saved = self.unfinished_level(fresh.start())?;
        let mut level = fresh.clone().with_history(saved.history().clone(), saved.assistance());
        level.par = level.par.or(saved.par);
        Some(level)
    }

    /// The latest unfinished game in the slot of `fresh`, under the name that its list now has.
    pub fn resume_list(&self, fresh: &PushPopSession) -> Option<PushPopSession> {
        let mut saved = self.games.iter().find_map(|game| match &**game {
            Session::PushPop(game) if game.shares_slot_with(fresh) => Some((**game).clone()),
            _ => None,
        })?;
        saved.list.name = fresh.list.name.clone();
        Some(saved)
    }

    /// Unfinished and finished alike.
    pub fn push_pop_games(&self) -> impl Iterator<Item = &PushPopSession> {
        self.games.iter().chain(&self.finished).filter_map(|game| match &**game {
            Session::PushPop(game) => Some(&**game),
            Session::Pipes(_) => None,
        })
    }

    pub fn unfinished_endless(&self, grade: Grade) -> Option<&Arc<Session>> {
        let origin = Origin::Endless(grade);
        self.games
            .iter()
            .find(|game| matches!(&***game, Session::Pipes(level) if level.origin == origin))
    }

    pub fn placing(&self, game: &PushPopSession) -> Placing {
        let is_own = |entry: &Entry| entry.id == game.attempt().id;
        if let Some(date) = game.list.day() {
            return match self.days.0.get(&date).and_then(|day| day.sprint) {
                Some(first) if is_own(&first) => Placing::DailyResult,
                Some(first) => Placing::DailyTaken(first.score),
                None => Placing::DailyAssisted,
            };
        }
        let table = self.table(&TableKey::of(game.mode, &game.list));
        match table.and_then(|table| table.entries.iter().position(is_own)) {
            Some(index) => Placing::Ranked(index + 1),
            None if game.game().score().get() == 0 => Placing::NoPoints,
            None => Placing::Unranked,
        }
    }

    /// The change that a proven par makes to a solve that lacked it.
    pub fn par_change(&self, board: Board, par: Moves) -> Option<Change> {
        self.solves.get(&board)?.par.is_none().then_some(Change::Par(board, par))
    }
}
