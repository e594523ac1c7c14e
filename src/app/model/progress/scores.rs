//! Push and Pop's tables of best scores.

use std::cmp::Reverse;
use std::fmt;

use jiff::civil::Date;

use super::solves::{MoveList, NoReplay};
use crate::app::model::play::{
    AnySession, Assistance, GameId, ListSeed, ListSession, ListSource, Mode, QuestionList, Session,
    daily,
};
use crate::app::text::{Name, joined};
use crate::push_pop::{Combo, Questions, Score};

const MOST_ENTRIES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableKey {
    pub mode: Mode,
    /// `None` for the table that random lists share.
    pub questions: Option<Questions>,
}

impl TableKey {
    pub const DAILY: Self = Self { mode: Mode::Daily, questions: None };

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
    pub fn of(game: &ListSession) -> Option<Self> {
        let (key, entry) = (TableKey::of(game.mode, &game.list), Entry::of(game));
        (entry.score.get() > 0).then(|| Self {
            key,
            name: game.list.name.clone(),
            entries: vec![entry],
        })
    }

    pub(super) fn merged(mut self, later: &Self) -> Self {
        for entry in &later.entries {
            match self.entries.iter_mut().find(|old| old.id == entry.id) {
                Some(old) if entry.lags_behind(old) => {}
                Some(old) => *old = entry.clone().keeping_coach_of(old),
                None => self.entries.push(entry.clone()),
            }
        }
        self.entries.sort_by_key(Entry::rank);
        self.entries.truncate(MOST_ENTRIES);
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: GameId,
    pub score: Score,
    pub combo: Combo,
    pub date: Date,
    pub assistance: Assistance,
    /// The coach's score, for a sprint that was played to its end.
    pub coach: Option<Score>,
    pub moves: Option<MoveList>,
    /// `None` where its table has them.
    pub digits: Option<Digits>,
}

/// The random list that a game was played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Digits {
    Seed(ListSeed),
    Listed(Questions),
}

impl Digits {
    fn of(list: &QuestionList) -> Option<Self> {
        let listed = || Self::Listed(list.questions.clone());
        list.identity().is_none().then(|| list.seed().map_or_else(listed, Self::Seed))
    }

    fn questions(&self) -> Questions {
        match self {
            Self::Seed(seed) => seed.questions(),
            Self::Listed(questions) => questions.clone(),
        }
    }
}

impl Entry {
    pub fn of(session: &ListSession) -> Self {
        let (game, attempt) = (session.game(), session.attempt());
        Self {
            id: attempt.id,
            score: game.score(),
            combo: game.best_combo(),
            date: session.last_played,
            assistance: attempt.assistance,
            coach: session.coach.filter(|_| game.is_over()),
            moves: Some(MoveList::new(&joined(session.history().moves(), " "))),
            digits: Digits::of(&session.list),
        }
    }

    /// For a daily sprint, that of its list, whenever it was played.
    pub fn own_date(&self) -> Date {
        match self.digits {
            Some(Digits::Seed(seed)) => daily::date_of(seed.0).unwrap_or(self.date),
            _ => self.date,
        }
    }

    /// Its list, in the table of `key`.
    pub fn list(&self, key: &TableKey, name: Name) -> Result<QuestionList, NoReplay> {
        let random = self.digits.as_ref().map(|it| (it.questions(), ListSource::Random(None)));
        let found = random.or_else(|| Some((key.questions.clone()?, ListSource::Chosen)));
        let lack = if self.moves.is_some() { NoReplay::Damaged } else { NoReplay::NotKept };
        found.map(|(questions, source)| QuestionList { name, source, questions }).ok_or(lack)
    }

    /// Its game, on its `list`.
    pub fn replay(&self, list: QuestionList, mode: Mode) -> Result<AnySession, NoReplay> {
        let moves = self.moves.as_ref().ok_or(NoReplay::NotKept)?;
        let fresh = ListSession::new(list, mode, self.id, self.date).into();
        let has_score =
            |game: &AnySession| game.as_list().is_some_and(|it| it.game().score() == self.score);
        moves.replay(fresh, self.assistance, has_score)
    }

    /// Only undo takes points away, so an unassisted game that has fewer than it once had was
    /// resumed in two instances, and this is the one that was left behind.
    fn lags_behind(&self, earlier: &Self) -> bool {
        self.assistance == Assistance::Unassisted && self.score < earlier.score
    }

    /// A medal stands, whatever a later coach would score on the same list.
    pub(super) fn keeping_coach_of(self, earlier: &Self) -> Self {
        let stored = earlier.coach.filter(|_| earlier.id == self.id && earlier.score == self.score);
        Self { coach: stored.or(self.coach), ..self }
    }

    /// Lower is better.
    pub const fn rank(&self) -> (Assistance, Reverse<Score>) {
        (self.assistance, Reverse(self.score))
    }

    pub fn medal(&self) -> Option<Medal> {
        Medal::won(self.score, self.coach?)
    }

    pub fn unassisted_medal(&self) -> Option<Medal> {
        self.medal().filter(|_| self.assistance == Assistance::Unassisted)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    /// For beating the coach.
    Crown,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Crown];

    pub fn won(score: Score, coach: Score) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| score >= medal.threshold(coach))
    }

    /// The lowest that `score` falls short of.
    pub fn next(score: Score, coach: Score) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| score < medal.threshold(coach))
    }

    pub const fn symbol(self) -> char {
        match self {
            Self::Bronze => '●',
            Self::Silver => '◆',
            Self::Gold => '★',
            Self::Crown => '♛',
        }
    }

    /// What follows its name where it is handed over.
    pub const fn citation(self) -> &'static str {
        if matches!(self, Self::Crown) { " for beating the coach" } else { " medal" }
    }

    /// The least score that earns it and can be scored. No medal is won with no points.
    ///
    /// The save has the coach's score and not the medal, so a share may fall but must never rise.
    pub fn threshold(self, coach: Score) -> Score {
        let share = |percent| coach.get().saturating_mul(percent).div_ceil(100);
        let least = match self {
            Self::Bronze => share(20),
            Self::Silver => share(30),
            Self::Gold => share(55),
            Self::Crown => coach.get().saturating_add(1),
        };
        Score::new(least.max(1)).rounded_up()
    }
}

impl fmt::Display for Medal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Bronze => "Bronze",
            Self::Silver => "Silver",
            Self::Gold => "Gold",
            Self::Crown => "Crown",
        })
    }
}
