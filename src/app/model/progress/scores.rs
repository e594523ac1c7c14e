//! Push and Pop's tables of best scores.

use std::cmp::Reverse;
use std::fmt;

use jiff::civil::Date;

use crate::app::model::lists::QuestionList;
use crate::app::model::mode::Mode;
use crate::app::model::session::{Assistance, GameId, PushPopSession};
use crate::app::text::Name;
use crate::push_pop::{Combo, Questions, Score};

const MOST_ENTRIES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableKey {
    pub mode: Mode,
    /// `None` for the table that random lists share.
    pub questions: Option<Questions>,
}

impl TableKey {
    pub fn of(mode: Mode, list: &QuestionList) -> Self {
        Self { mode, questions: list.identity().cloned() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreTable {
    pub key: TableKey,
    pub name: Name,
    /// Best first.
    pub entries: Vec<Entry>,
}

impl ScoreTable {
    /// With only the entry of `game`; `None` if that has no points.
    pub fn of(game: &PushPopSession) -> Option<Self> {
        let (key, entry) = (TableKey::of(game.mode, &game.list), Entry::of(game));
        (entry.score.get() > 0).then(|| Self {
            key,
            name: game.list.name.clone(),
            entries: vec![entry],
        })
    }

    pub(super) fn merged(mut self, later: &Self) -> Self {
        for &entry in &later.entries {
            match self.entries.iter_mut().find(|old| old.id == entry.id) {
                Some(old) if entry.lags_behind(old) => {}
                Some(old) => *old = entry,
                None => self.entries.push(entry),
            }
        }
        self.entries.sort_by_key(Entry::rank);
        self.entries.truncate(MOST_ENTRIES);
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: GameId,
    pub score: Score,
    pub combo: Combo,
    pub date: Date,
    pub assistance: Assistance,
    /// The coach's score, for a sprint that was played to its end.
    pub coach: Option<Score>,
}

impl Entry {
    pub fn of(session: &PushPopSession) -> Self {
        let (game, attempt) = (session.game(), session.attempt());
        Self {
            id: attempt.id,
            score: game.score(),
            combo: game.best_combo(),
            date: session.last_played,
            assistance: attempt.assistance,
            coach: session.coach.filter(|_| game.is_over()),
        }
    }

    /// Only undo takes points away, so an unassisted game that has fewer than it once had was
    /// resumed in two instances, and this is the one that was left behind.
    fn lags_behind(&self, earlier: &Self) -> bool {
        self.assistance == Assistance::Unassisted && self.score < earlier.score
    }

    /// Lower is better.
    pub const fn rank(&self) -> (Assistance, Reverse<Score>) {
        (self.assistance, Reverse(self.score))
    }

    pub fn medal(&self) -> Option<Medal> {
        Medal::won(self.score, self.coach?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn won(score: Score, coach: Score) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| score >= medal.threshold(coach))
    }

    /// The lowest that `score` falls short of.
    pub fn next(score: Score, coach: Score) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| score < medal.threshold(coach))
    }

    /// The least score that earns it. No medal is won with no points.
    pub fn threshold(self, coach: Score) -> Score {
        let percent = match self {
            Self::Bronze => 35,
            Self::Silver => 60,
            Self::Gold => 100,
        };
        Score::new(coach.get().saturating_mul(percent).div_ceil(100).max(1))
    }
}

impl fmt::Display for Medal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Bronze => "Bronze",
            Self::Silver => "Silver",
            Self::Gold => "Gold",
        })
    }
}
