//! All that is remembered of a player, and the changes that play makes to it.
//!
//! Only changes are ever saved: each is applied to the file as it then stands. So two instances
//! merge by construction, and neither can bring back what the other has reset.

mod authored;
mod autosave;
mod career;
mod change;
mod days;
mod gauntlets;
mod revision;
mod scores;
pub mod share;
mod solves;
mod training;
mod unlocking;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

pub use self::authored::{Draft, KnownPack, Place, Role};
pub use self::autosave::{Autosave, abandon};
pub use self::career::Career;
use self::change::MOST_FINISHED;
pub use self::change::{Backlog, Change, Steering};
pub use self::days::{Day, Days};
pub use self::gauntlets::{Acquaintance, GauntletOutcome, Gauntlets};
pub use self::revision::{Revision, Work};
pub use self::scores::{Digits, Entry, Medal, ScoreTable, TableKey};
pub use self::solves::{MoveList, Solve, Solves};
pub use self::training::{MotifRecord, Offset, Skill, Streak, Training, TrainingChange};
pub use self::unlocking::{Milestone, Standing, Tally, Unlocks};
use super::analysis::{AnalysisCache, Job};
use super::content::{Challenge, Kind, Measure};
use super::play::{
    Answer, AnySession, Assistance, ChallengeInfo, Exercise, GameId, GauntletSession, ListSession,
    Mode, QuestionList, Session,
};
use crate::app::settings::ThemeName;
use crate::push_pop::Score;
use crate::stars::Stars;

#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub theme: Option<ThemeName>,
    pub steering: Steering,
    pub solves: Solves,
    pub tables: Vec<ScoreTable>,
    pub days: Days,
    pub career: Career,
    pub gauntlets: Gauntlets,
    pub level_training: Training,
    pub puzzle_training: Training,
    pub sprints_begun: BTreeSet<Date>,
    /// Until an assisted try has made use of it.
    pub answers_seen: BTreeSet<Answer>,
    /// The unsolved levels that have been open in each pack. They stay so, whatever is put before them.
    pub unlocked: BTreeMap<PathBuf, BTreeSet<Challenge>>,
    /// The unfinished games, latest first. Only the player removes one.
    pub games: Vec<Arc<AnySession>>,
    /// The last few games of Push and Pop that were played to their end, latest first.
    pub finished: Vec<Arc<AnySession>>,
    /// The editor's unsaved drawings, latest first.
    pub drafts: Vec<Draft>,
    /// Latest first.
    pub packs: Vec<KnownPack>,
}

impl Work for Arc<AnySession> {
    fn shares_slot_with(&self, other: &Self) -> bool {
        AnySession::shares_slot_with(self, other)
    }

    fn includes(&self, other: &Self) -> bool {
        Self::ptr_eq(self, other) || AnySession::includes(self, other)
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
            Change::GameChanged(revision) => revision.apply(&mut self.games),
            Change::DraftChanged(revision) => revision.apply(&mut self.drafts),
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
            Change::Career(later) => self.career = std::mem::take(&mut self.career).merged(later),
            Change::Gauntlets(later) => self.gauntlets.merge(later),
            Change::Training(Kind::Level, change) => self.level_training.apply(change),
            Change::Training(Kind::Puzzle, change) => self.puzzle_training.apply(change),
            Change::Solved(challenge, solve) => solve.enter(challenge, &mut self.solves),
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
                open.retain(|challenge| !self.solves.contains_key(challenge));
                self.unlocked.insert(pack.clone(), open);
            }
            Change::Par(challenge, par) => {
                self.solves.entry(challenge.clone()).and_modify(|solve| solve.par = Some(*par));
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
            Change::GameChanged(revision) => revision.forks(&self.games),
            Change::DraftChanged(revision) => revision.forks(&self.drafts),
            _ => false,
        }
    }

    pub const fn training(&self, kind: Kind) -> &Training {
        match kind {
            Kind::Level => &self.level_training,
            Kind::Puzzle => &self.puzzle_training,
        }
    }

    /// What `exercise` has dealt that is still to be played, if anything.
    pub fn suspended(&self, kind: Kind, exercise: Exercise) -> Option<ChallengeInfo> {
        let Exercise::Free(grade) = exercise else {
            let assignment = self.training(kind).assignment_in(exercise)?;
            return Some(ChallengeInfo::in_training(&assignment.rated, exercise));
        };
        self.games
            .iter()
            .filter_map(|game| game.info())
            .find(|it| it.grade() == Some(grade))
            .cloned()
    }

    pub fn table(&self, key: &TableKey) -> Option<&ScoreTable> {
        self.tables.iter().find(|table| table.key == *key)
    }

    pub fn solve(&self, challenge: &Challenge) -> Option<&Solve> {
        self.solves.get(challenge)
    }

    /// The mark for seeing `answer`, unless that would tell the player nothing new.
    pub fn mark_for_seeing(&self, answer: Answer) -> Option<Change> {
        let is_perfect = matches!(&answer, Answer::To(challenge)
            if self.solve(challenge).is_some_and(|solve| solve.stars() == Stars::Three));
        (!is_perfect && !self.answers_seen.contains(&answer)).then_some(Change::AnswerSeen(answer))
    }

    /// The coach's score that the medal of the game with this `id` was won against.
    pub fn coach_score(&self, id: GameId) -> Option<Score> {
        let daily = self.days.0.values().filter_map(|day| day.sprint.as_ref());
        let entries = daily.chain(self.tables.iter().flat_map(|table| &table.entries));
        entries.filter(|entry| entry.id == id).find_map(|entry| entry.coach)
    }

    /// The par that `job` has proven of a level that was solved without one.
    pub fn par_from(&self, job: &Job, analysis: &AnalysisCache) -> Option<Change> {
        let challenge = Challenge::searched_by(job)?;
        let par =
            self.solve(&challenge).filter(|it| it.par.is_none()).and(challenge.par(analysis))?;
        Some(Change::Par(challenge, par))
    }

    pub fn unfinished(&self, challenge: &Challenge) -> Option<&ChallengeInfo> {
        self.games.iter().filter_map(|game| game.info()).find(|info| info.challenge == *challenge)
    }

    /// The latest unfinished game in the slot of `fresh`, under the name that it now has.
    pub fn resume(&self, fresh: &AnySession) -> Option<AnySession> {
        let saved = self.games.iter().find(|game| AnySession::shares_slot_with(game, fresh))?;
        Some((**saved).clone().reopened_as(fresh))
    }

    /// A daily level or puzzle that was begun or solved, and its par. It stays what it was, whatever
    /// the generator would now make of its date.
    pub fn played_daily(&self, kind: Kind, date: Date) -> Option<(Challenge, Option<Measure>)> {
        if let Some(solved) = self.days.0.get(&date).and_then(|day| day.solved.get(&kind)) {
            return Some((solved.clone(), self.solve(solved).and_then(|solve| solve.par)));
        }
        let is_it = |info: &&ChallengeInfo| {
            info.challenge.kind() == kind && info.daily().is_some_and(|daily| daily.date == date)
        };
        let begun = self.games.iter().filter_map(|game| game.info()).find(is_it)?;
        Some((begun.challenge.clone(), begun.par))
    }

    /// A new game on `list`, which is assisted if the player has seen some of its secret digits.
    pub fn new_game(&self, list: QuestionList, mode: Mode, id: GameId, today: Date) -> ListSession {
        let is_seen = self.has_seen(&list);
        let mut game = ListSession::new(list, mode, id, today);
        if is_seen {
            game.mark_assisted();
        }
        game
    }

    fn has_seen(&self, list: &QuestionList) -> bool {
        if let Some(date) = list.day() {
            return self.sprints_begun.contains(&date);
        }
        let Some(seed) = list.seed() else { return false };
        let mut entries = self.tables.iter().flat_map(|table| &table.entries);
        self.list_games().any(|game| game.list.seed() == Some(seed))
            || entries.any(|entry| entry.digits == Some(Digits::Seed(seed)))
    }

    /// Whether an undo could still lead back into the game with this `id`, unassisted.
    pub fn can_be_resumed(&self, id: GameId) -> bool {
        let unfinished = self.list_games().filter(|game| !game.game().is_over());
        let mut attempts = unfinished.flat_map(ListSession::attempts);
        attempts.any(|attempt| attempt.id == id && attempt.assistance == Assistance::Unassisted)
    }

    /// Unfinished and finished alike.
    pub fn list_games(&self) -> impl Iterator<Item = &ListSession> {
        self.games.iter().chain(&self.finished).filter_map(|game| game.as_list())
    }

    /// The unfinished ones come first.
    pub fn gauntlet_games(&self) -> impl Iterator<Item = &GauntletSession> {
        self.games.iter().chain(&self.finished).filter_map(|game| game.as_gauntlet())
    }

    pub fn placing(&self, game: &ListSession) -> Placing {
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
