//! All that is remembered of a player, and the changes that play makes to it.
//!
//! Only changes are ever saved: each is applied to the file as it then stands. So two instances
//! merge by construction, and neither can bring back what the other has reset.

mod days;
mod scores;
mod solves;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

pub use days::{Day, Days};
pub use scores::{Entry, Medal, ScoreTable, TableKey};
pub use solves::Solve;

use super::session::{Assistance, Grade, Origin, PipesSession, PushPopSession, Session};
use crate::app::settings::theme_name::ThemeName;
use crate::pipes::{Board, Grid, Moves};
use crate::push_pop::Score;

const MOST_GAMES: usize = 50;
const MOST_DRAFTS: usize = 50;

#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub theme: Option<ThemeName>,
    /// By the board's start position, so that a record follows it through any renaming.
    pub solves: BTreeMap<Board, Solve>,
    pub tables: Vec<ScoreTable>,
    pub days: Days,
    /// The unfinished games, latest first.
    pub games: Vec<Arc<Session>>,
    /// The editor's unsaved drawings, latest first.
    pub drafts: Vec<Draft>,
}

/// A drawing in the editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub file: Option<PathBuf>,
    /// The drawing as it was opened or last saved.
    pub base: Grid,
    pub drawing: Grid,
}

impl Draft {
    pub const fn unchanged(file: Option<PathBuf>, base: Grid) -> Self {
        Self { file, base, drawing: base }
    }

    pub fn is_unsaved(&self) -> bool {
        self.drawing != self.base
    }

    pub fn is_of_same_level_as(&self, other: &Self) -> bool {
        self.file == other.file && (self.file.is_some() || self.base == other.base)
    }
}

#[derive(Clone, Debug)]
pub enum Change {
    /// A game as it now stands: kept if it is under way, recorded if it is finished.
    Played(Arc<Session>),
    /// The par of a board that was solved before it was proven.
    Par(Board, Moves),
    /// A drawing as it now stands: kept if it is unsaved, else forgotten.
    Drew(Draft),
    Theme(ThemeName),
    /// Forgets games and records. The theme and drafts are not progress, and stay.
    Reset,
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

impl Change {
    pub fn played(session: Session) -> Self {
        Self::Played(Arc::new(session))
    }

    /// Whether applying only `later` does all that applying both in turn would.
    pub fn is_superseded_by(&self, later: &Self) -> bool {
        match (self, later) {
            (Self::Played(earlier), Self::Played(later)) => {
                earlier.shares_slot_with(later)
                    && earlier.is_under_way()
                    && !replaces(later, earlier)
            }
            _ => false,
        }
    }
}

/// Whether `old` is a game of Push and Pop that ends here, so that its score must be entered:
/// `new` is a restart or another game, or is the same one lagging behind in another instance.
fn replaces(new: &Session, old: &Session) -> bool {
    let (Session::PushPop(new), Session::PushPop(old)) = (new, old) else { return false };
    new.attempt().id != old.attempt().id || Entry::of(new).lags_behind(&Entry::of(old))
}

impl Progress {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Played(session) => self.played(session),
            Change::Par(board, par) => {
                self.solves.entry(*board).and_modify(|solve| solve.par = Some(*par));
            }
            Change::Drew(draft) => {
                self.drafts.retain(|old| !old.is_of_same_level_as(draft));
                if draft.is_unsaved() {
                    self.drafts.insert(0, draft.clone());
                    self.drafts.truncate(MOST_DRAFTS);
                }
            }
            Change::Theme(theme) => self.theme = Some(*theme),
            Change::Reset => {
                let drafts = std::mem::take(&mut self.drafts);
                *self = Self { theme: self.theme, drafts, ..Self::default() };
            }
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

    /// The unfinished game that `fresh` would replace, under the name that its list now has.
    pub fn resume_list(&self, fresh: &PushPopSession) -> Option<PushPopSession> {
        let mut saved = self.games.iter().find_map(|game| match &**game {
            Session::PushPop(game) if game.shares_slot_with(fresh) => Some((**game).clone()),
            _ => None,
        })?;
        saved.list.name = fresh.list.name.clone();
        Some(saved)
    }

    pub fn unfinished_endless(&self, grade: Grade) -> Option<&Session> {
        let origin = Origin::Endless(grade);
        let mut games = self.games.iter().map(|game| &**game);
        games.find(|game| matches!(game, Session::Pipes(level) if level.origin == origin))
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

    fn played(&mut self, session: &Arc<Session>) {
        let slot = self.games.iter().position(|old| old.shares_slot_with(session));
        let old = slot.map(|slot| self.games.remove(slot));
        let replaced = old.filter(|old| replaces(session, old));
        if session.is_under_way() {
            self.games.insert(0, Arc::clone(session));
        }
        let crowded_out = self.games.split_off(self.games.len().min(MOST_GAMES));
        for dropped in replaced.iter().chain(&crowded_out) {
            if let Session::PushPop(dropped) = &**dropped {
                self.enter(dropped);
            }
        }
        match &**session {
            _ if !session.is_finished() => {}
            Session::Pipes(level) => self.solved(level),
            Session::PushPop(game) => self.ended(game),
        }
    }

    fn solved(&mut self, level: &PipesSession) {
        self.solves.entry(*level.start()).or_insert_with(|| Solve::blank(level)).improve(level);
        if let Origin::Daily(date) = level.origin {
            self.days.entry(date).level = Some(*level.start());
        }
    }

    fn ended(&mut self, game: &PushPopSession) {
        self.enter(game);
        if let Some(date) = game.list.day() {
            let (day, entry) = (self.days.entry(date), Entry::of(game));
            // The same game comes again when the coach's score arrives after it has ended.
            let is_first =
                day.sprint.is_none_or(|first| first.id == entry.id && first.score == entry.score);
            if entry.assistance == Assistance::Unassisted && is_first {
                day.sprint = Some(entry);
            }
        }
    }

    fn enter(&mut self, game: &PushPopSession) {
        let (key, entry) = (TableKey::of(game.mode, &game.list), Entry::of(game));
        if entry.score.get() == 0 {
            return;
        }
        let known = self.tables.iter().position(|table| table.key == key);
        let index = known.unwrap_or_else(|| {
            self.tables.push(ScoreTable { key, name: game.list.name.clone(), entries: Vec::new() });
            self.tables.len() - 1
        });
        self.tables[index].enter(entry);
    }
}
