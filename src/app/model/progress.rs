//! All that is remembered of a player, and the changes that play makes to it.
//!
//! Only changes are ever saved: each is applied to the file as it then stands. So two instances
//! merge by construction, and neither can bring back what the other has reset.

mod answers;
mod change;
mod days;
mod draft;
mod moves;
mod packs;
mod revision;
mod scores;
mod solves;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

pub use answers::Answer;
use change::MOST_FINISHED;
pub use change::{Backlog, Change, Steering};
pub use days::{Day, Days};
pub use draft::{Draft, Place};
use jiff::civil::Date;
pub use moves::{MoveList, NoReplay};
pub use packs::{KnownPack, Role};
pub use revision::{Revision, Work};
pub use scores::{Digits, Entry, Medal, ScoreTable, TableKey};
pub use solves::{Solve, Solves};

use super::code::Code;
use super::daily::Part;
use super::job::Job;
use super::lists::{ListSource, QuestionList};
use super::session::{
    Assistance, GameId, LevelSession, Origin, PushPopSession, Resumable, Session,
};
use super::verdicts::Verdicts;
use crate::app::settings::theme_name::ThemeName;
use crate::pipes::Board;
use crate::push_pop::Score;
use crate::push_pop::puzzle::Puzzle;
use crate::stars::Stars;

#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub theme: Option<ThemeName>,
    pub steering: Steering,
    pub solves: Solves<Board>,
    pub cleared: Solves<Puzzle>,
    pub tables: Vec<ScoreTable>,
    pub days: Days,
    pub sprints_begun: BTreeSet<Date>,
    /// Until an assisted try has been played to its end.
    pub answers_seen: BTreeSet<Answer>,
    /// The unsolved levels that have been open in each pack. They stay so, whatever is put before them.
    pub unlocked: BTreeMap<PathBuf, BTreeSet<Code>>,
    /// The unfinished games, latest first. Only the player removes one.
    pub games: Vec<Arc<Session>>,
    /// The last few games of Push and Pop that were played to their end, latest first.
    pub finished: Vec<Arc<Session>>,
    /// The editor's unsaved drawings, latest first.
    pub drafts: Vec<Draft>,
    /// Latest first.
    pub packs: Vec<KnownPack>,
}

/// A challenge whose solves are kept.
pub trait Recorded: Resumable {
    const PART: Part;

    fn solves(progress: &Progress) -> &Solves<Self>;

    /// The change that merges `solve` into its record.
    fn solved(self, solve: Solve<Self>) -> Change;
}

impl Recorded for Board {
    const PART: Part = Part::Level;

    fn solves(progress: &Progress) -> &Solves<Self> {
        &progress.solves
    }

    fn solved(self, solve: Solve<Self>) -> Change {
        Change::Solved(self, solve)
    }
}

impl Recorded for Puzzle {
    const PART: Part = Part::Puzzle;

    fn solves(progress: &Progress) -> &Solves<Self> {
        &progress.cleared
    }

    fn solved(self, solve: Solve<Self>) -> Change {
        Change::Cleared(Box::new(self), solve)
    }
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
            Change::Solved(board, solve) => solve.enter(board, &mut self.solves),
            Change::Cleared(puzzle, solve) => solve.enter(puzzle, &mut self.cleared),
            Change::Daily(date, day) => {
                let old = self.days.0.remove(date).unwrap_or_else(|| (**day).clone());
                self.days.0.insert(*date, old.merged(day));
            }
            Change::SprintBegun(date) => _ = self.sprints_begun.insert(*date),
            Change::AnswerSeen(answer) => _ = self.answers_seen.insert(answer.clone()),
            Change::AnswerUsed(answer) => _ = self.answers_seen.remove(answer),
            Change::Unlocked(pack, levels) => {
                let mut open = self.unlocked.remove(pack).unwrap_or_default();
                open.extend(levels.iter().cloned());
                open.retain(|code| !self.is_solved(code));
                self.unlocked.insert(pack.clone(), open);
            }
            Change::Par(board, par) => {
                self.solves.entry(*board).and_modify(|solve| solve.par = Some(*par));
            }
            Change::Best(puzzle, best) => {
                self.cleared.entry((**puzzle).clone()).and_modify(|solve| solve.par = Some(*best));
            }
            Change::Theme(theme) => self.theme = Some(*theme),
            Change::Steering(steering) => self.steering = *steering,
            Change::PackOpened(pack) => pack.enter(&mut self.packs),
            Change::PackForgotten(path) => self.packs.retain(|pack| pack.path != *path),
            Change::Reset => {
                let Self { theme, steering, drafts, packs, .. } = std::mem::take(self);
                *self = Self { theme, steering, drafts, packs, ..Self::default() };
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

    pub fn solve<C: Recorded>(&self, start: &C) -> Option<&Solve<C>> {
        C::solves(self).get(start)
    }

    fn is_solved(&self, code: &Code) -> bool {
        match code {
            Code::Level(board) => self.solves.contains_key(board),
            Code::Puzzle(puzzle) => self.cleared.contains_key(puzzle),
        }
    }

    pub fn has_seen_answer<C: Recorded>(&self, start: &C) -> bool {
        self.answers_seen.contains(&Answer::To(start.clone().into()))
    }

    /// The mark for seeing the answer to `start`, unless that would tell the player nothing new.
    pub fn seeing_answer<C: Recorded>(&self, start: &C) -> Option<Change> {
        let is_known = self.has_seen_answer(start)
            || self.solve(start).is_some_and(|solve| solve.stars() == Stars::Three);
        (!is_known).then(|| Change::AnswerSeen(Answer::To(start.clone().into())))
    }

    /// The coach's score that the medal of the game with this `id` was won against.
    pub fn coach_score(&self, id: GameId) -> Option<Score> {
        let daily = self.days.0.values().filter_map(|day| day.sprint.as_ref());
        let entries = daily.chain(self.tables.iter().flat_map(|table| &table.entries));
        entries.filter(|entry| entry.id == id).find_map(|entry| entry.coach)
    }

    /// The par that `job` has proven of a level that was solved without one.
    pub fn par_from(&self, job: &Job, verdicts: &Verdicts) -> Option<Change> {
        match job {
            Job::Solve(board, _) => Some(Change::Par(*board, self.new_par(board, verdicts)?)),
            Job::SolvePuzzle(puzzle) => {
                Some(Change::Best(puzzle.clone(), self.new_par(&**puzzle, verdicts)?))
            }
            _ => None,
        }
    }

    fn new_par<C: Recorded>(&self, start: &C, verdicts: &Verdicts) -> Option<C::Par> {
        self.solve(start).filter(|solve| solve.par.is_none()).and(start.par(verdicts))
    }

    pub fn unfinished_level<C: Resumable>(&self, start: &C) -> Option<&LevelSession<C>> {
        self.games.iter().filter_map(|game| C::level_in(game)).find(|level| level.start() == start)
    }

    /// The unfinished game on the same start as `fresh`, under the name that it now has.
    pub fn resume_level<C: Resumable>(&self, fresh: &LevelSession<C>) -> Option<LevelSession<C>> {
        let saved = self.unfinished_level(fresh.start())?;
        let mut level = fresh.clone().with_history(saved.history().clone(), saved.assistance());
        level.par = level.par.or(saved.par);
        // A daily that was begun on its date stays on time.
        if let (Origin::Daily(begun), Origin::Daily(now)) = (&saved.origin, &fresh.origin)
            && begun.date == now.date
        {
            (level.origin, level.name) = (saved.origin.clone(), saved.name.clone());
        }
        Some(level)
    }

    /// The latest unfinished game in the slot of `fresh`, under the name that its list now has.
    pub fn resume_list(&self, fresh: &PushPopSession) -> Option<PushPopSession> {
        let mut saved = self.games.iter().find_map(|game| match &**game {
            Session::PushPop(game) if game.shares_slot_with(fresh) => Some((**game).clone()),
            _ => None,
        })?;
        if fresh.list.source == ListSource::Chosen {
            saved.list.name = fresh.list.name.clone();
        }
        Some(saved)
    }

    /// Whether the player has seen some of the digits of a secret `list`, as far as is remembered.
    pub fn has_seen(&self, list: &QuestionList) -> bool {
        if let Some(date) = list.day() {
            return self.sprints_begun.contains(&date);
        }
        let Some(seed) = list.seed() else { return false };
        let mut entries = self.tables.iter().flat_map(|table| &table.entries);
        self.push_pop_games().any(|game| game.list.seed() == Some(seed))
            || entries.any(|entry| entry.digits == Some(Digits::Seed(seed)))
    }

    /// Whether an undo could still lead back into the game with this `id`, unassisted.
    pub fn can_be_resumed(&self, id: GameId) -> bool {
        let unfinished = self.push_pop_games().filter(|game| !game.game().is_over());
        let mut attempts = unfinished.flat_map(PushPopSession::attempts);
        attempts.any(|attempt| attempt.id == id && attempt.assistance == Assistance::Unassisted)
    }

    /// Unfinished and finished alike.
    pub fn push_pop_games(&self) -> impl Iterator<Item = &PushPopSession> {
        self.games.iter().chain(&self.finished).filter_map(|game| match &**game {
            Session::PushPop(game) => Some(&**game),
            Session::Pipes(_) | Session::Puzzle(_) => None,
        })
    }

    pub fn unfinished_endless<C: Resumable>(&self, grade: C::Grade) -> Option<&LevelSession<C>> {
        let mut levels = self.games.iter().filter_map(|game| C::level_in(game));
        levels.find(|level| level.origin == Origin::Endless(grade))
    }

    pub fn placing(&self, game: &PushPopSession) -> Placing {
        let is_own = |entry: &Entry| entry.id == game.attempt().id;
        if let Some(date) = game.list.day() {
            let sprint = self.days.0.get(&date).and_then(|day| day.sprint.as_ref());
            return match sprint.filter(|it| it.assistance == Assistance::Unassisted) {
                Some(first) if is_own(first) && game.attempt().assistance == first.assistance => {
                    Placing::DailyResult
                }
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
}
