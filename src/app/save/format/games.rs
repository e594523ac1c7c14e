//! Games, as they are stored: a start and its moves, or for a gauntlet its state.

use std::ops::Not;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::gauntlets::StoredGauntlet;
use super::values::{
    Encode, StoredPath, Text, assistance, encode_mode, is_assisted, is_late, read_mode, timing,
};
use crate::app::model::content::{Challenge, Grade, Measure};
use crate::app::model::play::{
    AnySession, Attempt, ChallengeInfo, Daily, Exercise, GameId, ListSeed, ListSession, ListSource,
    Mode, Origin, QuestionList, Session, Tries,
};
use crate::app::text::Name;
use crate::history::{History, Play, Step};
use crate::pipes::Slide;
use crate::push_pop::{Position, Questions, Rules, Score};

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum StoredGame {
    Pipes(StoredChallenge<Slide>),
    Puzzle(StoredChallenge<Position>),
    PushPop(StoredListGame),
    Gauntlet(Box<StoredGauntlet>),
}

impl From<&AnySession> for StoredGame {
    fn from(session: &AnySession) -> Self {
        match session {
            AnySession::Level(session) => {
                Self::Pipes(StoredChallenge::of(&**session, &session.info, session.tries))
            }
            AnySession::Puzzle(session) => {
                Self::Puzzle(StoredChallenge::of(&**session, &session.info, session.tries))
            }
            AnySession::List(session) => Self::PushPop(StoredListGame::from(&**session)),
            AnySession::Gauntlet(session) => {
                Self::Gauntlet(StoredGauntlet::from(&**session).into())
            }
        }
    }
}

impl StoredGame {
    pub fn restore(self) -> Option<AnySession> {
        match self {
            Self::Pipes(game) if let AnySession::Level(fresh) = game.fresh() => {
                game.restore(*fresh)
            }
            Self::Puzzle(game) if let AnySession::Puzzle(fresh) = game.fresh() => {
                game.restore(*fresh)
            }
            Self::PushPop(game) => game.restore().map(AnySession::from),
            Self::Gauntlet(game) => game.restore().map(AnySession::from),
            Self::Pipes(_) | Self::Puzzle(_) => None,
        }
    }
}

fn undone<G: Play>(history: &History<G>) -> usize {
    history.steps().len() - history.cursor()
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "M: Encode")]
pub struct StoredChallenge<M> {
    name: Name,
    board: Text<Challenge>,
    par: Option<u64>,
    moves: Text<Vec<Step<M>>>,
    undone: usize,
    /// Unless it is the first.
    tries: Option<Tries>,
    hinted: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    late: bool,
    origin: StoredOrigin,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredOrigin {
    Campaign,
    Pack(StoredPath),
    Single,
    Daily(Date),
    /// Free play.
    Endless(Text<Grade>),
    Training(Text<Exercise>),
}

impl<M: Copy> StoredChallenge<M> {
    fn of(
        session: &impl Session<Game: Play<Move = M>>,
        info: &ChallengeInfo,
        tries: Tries,
    ) -> Self {
        let origin = match &info.origin {
            Origin::Campaign => StoredOrigin::Campaign,
            Origin::Pack(path) => StoredOrigin::Pack(path.as_path().into()),
            Origin::Single => StoredOrigin::Single,
            Origin::Daily(daily) => StoredOrigin::Daily(daily.date),
            Origin::Training(Exercise::Free(grade)) => StoredOrigin::Endless(Text(*grade)),
            Origin::Training(exercise) => StoredOrigin::Training(Text(*exercise)),
        };
        Self {
            name: info.name.clone(),
            board: Text(info.challenge.clone()),
            par: info.par.map(Measure::number),
            moves: Text(session.history().steps().to_vec()),
            undone: undone(session.history()),
            tries: Some(tries).filter(|&it| it != Tries::FIRST),
            hinted: is_assisted(session.assistance()),
            late: info.daily().is_some_and(|daily| is_late(daily.timing)),
            origin,
        }
    }

    /// Without its moves.
    fn fresh(&self) -> AnySession {
        let origin = match &self.origin {
            StoredOrigin::Campaign => Origin::Campaign,
            StoredOrigin::Pack(path) => Origin::Pack(path.clone().restore()),
            StoredOrigin::Single => Origin::Single,
            &StoredOrigin::Daily(date) => Origin::Daily(Daily { date, timing: timing(self.late) }),
            StoredOrigin::Endless(grade) => Origin::Training(Exercise::Free(grade.0)),
            StoredOrigin::Training(exercise) => Origin::Training(exercise.0),
        };
        let (challenge, name) = (self.board.0.clone(), self.name.clone());
        let par = self.par.and_then(|par| challenge.kind().measure(par));
        AnySession::of(ChallengeInfo { challenge, name, origin, par })
            .with_tries(self.tries.unwrap_or(Tries::FIRST))
    }

    fn restore(
        self,
        fresh: impl Session<Game: Play<Move = M>> + Into<AnySession>,
    ) -> Option<AnySession> {
        let cursor = self.moves.0.len().checked_sub(self.undone)?;
        let history = History::replay(fresh.game().clone(), self.moves.0, cursor).ok()?;
        Some(fresh.with_history(history, assistance(self.hinted)).into())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredListGame {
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
    coach: Option<u64>,
    attempt: Vec<StoredAttempt>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredAttempt {
    id: Text<GameId>,
    assisted: bool,
}

impl From<&ListSession> for StoredListGame {
    fn from(session: &ListSession) -> Self {
        let (mode, rules) = encode_mode(session.mode);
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
            coach: session.coach.map(Score::get),
            attempt: session.attempts().iter().map(attempt).collect(),
        }
    }
}

impl StoredListGame {
    fn restore(self) -> Option<ListSession> {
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
        let mut fresh = ListSession::new(list, mode, attempts.first()?.id, self.last_played);
        fresh.coach = self.coach.map(Score::new);
        fresh.replayed(self.moves.0, cursor, attempts)
    }
}
