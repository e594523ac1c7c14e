//! Games, as they are stored: a start and its moves.

use std::ops::Not;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::values::{
    Number, Storable, StoredPath, Text, assistance, is_assisted, is_late, read_mode, spell_mode,
    timing,
};
use crate::app::model::daily::Daily;
use crate::app::model::lists::{ListSeed, ListSource, QuestionList};
use crate::app::model::mode::Mode;
use crate::app::model::session::{Attempt, GameId, LevelSession, Origin, PushPopSession, Session};
use crate::app::text::Name;
use crate::history::{History, Play, Step};
use crate::pipes::Board;
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Position, Questions, Rules, Score};

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum StoredGame {
    Pipes(StoredLevel<Board>),
    Puzzle(Box<StoredLevel<Puzzle>>),
    PushPop(StoredPushPop),
}

impl From<&Session> for StoredGame {
    fn from(session: &Session) -> Self {
        match session {
            Session::Pipes(session) => Self::Pipes(StoredLevel::from(&**session)),
            Session::Puzzle(session) => Self::Puzzle(StoredLevel::from(&**session).into()),
            Session::PushPop(session) => Self::PushPop(StoredPushPop::from(&**session)),
        }
    }
}

impl StoredGame {
    pub fn restore(self) -> Option<Session> {
        Some(match self {
            Self::Pipes(game) => Session::Pipes(Box::new(game.restore()?)),
            Self::Puzzle(game) => Session::Puzzle(Box::new(game.restore()?)),
            Self::PushPop(game) => Session::PushPop(Box::new(game.restore()?)),
        })
    }
}

fn undone<G: Play>(history: &History<G>) -> usize {
    history.steps().len() - history.cursor()
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct StoredLevel<C: Storable> {
    name: Name,
    board: Text<C>,
    par: Option<Number<C::Par>>,
    moves: Text<Vec<Step<<C::Game as Play>::Move>>>,
    undone: usize,
    hinted: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    late: bool,
    origin: StoredOrigin<C>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase", bound = "")]
enum StoredOrigin<C: Storable> {
    Campaign,
    Pack(StoredPath),
    Single,
    Daily(Date),
    Endless(Text<C::Grade>),
}

impl<C: Storable> From<&LevelSession<C>> for StoredLevel<C> {
    fn from(session: &LevelSession<C>) -> Self {
        let origin = match &session.origin {
            Origin::Campaign => StoredOrigin::Campaign,
            Origin::Pack(path) => StoredOrigin::Pack(path.as_path().into()),
            Origin::Single => StoredOrigin::Single,
            Origin::Daily(daily) => StoredOrigin::Daily(daily.date),
            Origin::Endless(grade) => StoredOrigin::Endless(Text(*grade)),
        };
        Self {
            name: session.name.clone(),
            board: Text(session.start().clone()),
            par: session.par.map(Number),
            moves: Text(session.history().steps().to_vec()),
            undone: undone(session.history()),
            hinted: is_assisted(session.assistance()),
            late: matches!(session.origin, Origin::Daily(daily) if is_late(daily.timing)),
            origin,
        }
    }
}

impl<C: Storable> StoredLevel<C> {
    fn restore(self) -> Option<LevelSession<C>> {
        let cursor = self.moves.0.len().checked_sub(self.undone)?;
        let history = History::replay(self.board.0.game(), self.moves.0, cursor).ok()?;
        let origin = match self.origin {
            StoredOrigin::Campaign => Origin::Campaign,
            StoredOrigin::Pack(path) => Origin::Pack(path.restore()),
            StoredOrigin::Single => Origin::Single,
            StoredOrigin::Daily(date) => Origin::Daily(Daily { date, timing: timing(self.late) }),
            StoredOrigin::Endless(grade) => Origin::Endless(grade.0),
        };
        let fresh = LevelSession::new(self.board.0, self.name, origin, self.par.map(|it| it.0));
        Some(fresh.with_history(history, assistance(self.hinted)))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredPushPop {
    name: Name,
    mode: String,
    rules: Option<Text<Rules>>,
    day: Option<Date>,
    #[serde(default, skip_serializing_if = "Not::not")]
    late: bool,
    random: bool,
    seed: Option<Text<ListSeed>>,
    #[serde(default, skip_serializing_if = "Not::not")]
    shared: bool,
    questions: Text<Questions>,
    moves: Text<Vec<Step<Position>>>,
    undone: usize,
    last_played: Date,
    coach: Option<Number<Score>>,
    attempt: Vec<StoredAttempt>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredAttempt {
    id: Text<GameId>,
    assisted: bool,
}

impl From<&PushPopSession> for StoredPushPop {
    fn from(session: &PushPopSession) -> Self {
        let (mode, rules) = spell_mode(session.mode);
        let attempt = |&Attempt { id, assistance }| StoredAttempt {
            id: Text(id),
            assisted: is_assisted(assistance),
        };
        Self {
            name: session.list.name.clone(),
            mode,
            rules,
            day: session.list.day(),
            late: session.list.as_daily().is_some_and(|daily| is_late(daily.timing)),
            random: session.list.identity().is_none(),
            seed: session.list.seed().filter(|_| session.list.day().is_none()).map(Text),
            shared: matches!(session.list.source, ListSource::Shared(_)),
            questions: Text(session.list.questions.clone()),
            moves: Text(session.history().steps().to_vec()),
            undone: undone(session.history()),
            last_played: session.last_played,
            coach: session.coach.map(Number),
            attempt: session.attempts().iter().map(attempt).collect(),
        }
    }
}

impl StoredPushPop {
    fn restore(self) -> Option<PushPopSession> {
        let mode = read_mode(&self.mode, self.rules)?;
        let source = match mode {
            Mode::Daily => ListSource::Daily(Daily { date: self.day?, timing: timing(self.late) }),
            _ if self.shared => ListSource::Shared(self.seed?.0),
            _ if self.random => ListSource::Random(self.seed.map(|seed| seed.0)),
            _ => ListSource::Chosen,
        };
        let list = QuestionList { name: self.name, source, questions: self.questions.0 };
        let attempt = |stored: &StoredAttempt| Attempt {
            id: stored.id.0,
            assistance: assistance(stored.assisted),
        };
        let attempts: Vec<_> = self.attempt.iter().map(attempt).collect();
        let cursor = self.moves.0.len().checked_sub(self.undone)?;
        let mut fresh = PushPopSession::new(list, mode, attempts.first()?.id, self.last_played);
        fresh.coach = self.coach.map(|score| score.0);
        fresh.replayed(self.moves.0, cursor, attempts)
    }
}
