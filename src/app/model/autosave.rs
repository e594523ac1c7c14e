//! Turns each step of a game into the changes that it makes to progress.

use std::sync::Arc;

use super::daily::Daily;
use super::progress::{Change, Day, Entry, Progress, Recorded, Revision, ScoreTable, Solve, Work};
use super::session::{LevelSession, Origin, Session};

/// Remembers the game as it was last saved, which is what the next save may replace.
#[derive(Default)]
pub struct Autosave(Option<Arc<Session>>);

impl Autosave {
    /// Of a game that is opened or resumed.
    pub fn of(session: Session) -> Self {
        Self(session.is_under_way().then(|| Arc::new(session)))
    }

    pub fn record(&mut self, session: Session, progress: &Progress) -> Vec<Change> {
        let session = Arc::new(session);
        let under_way = session.is_under_way().then(|| Arc::clone(&session));
        let revision = Revision::advancing(&mut self.0, under_way);
        // A restart or a new game ends the one before, unless another instance took that away.
        let ended = revision.old.as_ref().filter(|old| {
            !old.is_same_attempt_as(&session) && progress.games.iter().any(|it| it.is_same_as(old))
        });
        let mut changes = Vec::from_iter(ended.and_then(|game| score(game)));
        if let Session::PushPop(game) = &*session {
            let day = game.list.day().filter(|day| !progress.sprints_begun.contains(day));
            changes.extend(day.filter(|_| session.is_touched()).map(Change::SprintBegun));
        }
        changes.push(Change::Played(revision));
        if session.is_finished() {
            changes.extend(results(&session));
        }
        changes
    }

    pub fn forget(&mut self) -> Change {
        Change::Played(Revision::advancing(&mut self.0, None))
    }
}

/// Gives up an unfinished game, which ends it with the score that it has.
pub fn abandon(game: Arc<Session>) -> impl Iterator<Item = Change> {
    score(&game).into_iter().chain([Change::Played(Revision::removing(game))])
}

fn score(session: &Session) -> Option<Change> {
    let Session::PushPop(game) = session else { return None };
    ScoreTable::of(game).map(Change::Scored)
}

fn results(session: &Arc<Session>) -> impl Iterator<Item = Change> {
    let (result, daily) = match &**session {
        Session::Pipes(level) => {
            solved(level, Day { level: Some(*level.start()), ..Day::default() })
        }
        Session::Puzzle(level) => {
            solved(level, Day { puzzle: Some(level.start().clone().into()), ..Day::default() })
        }
        Session::PushPop(game) => {
            let day = |daily| (daily, Day { sprint: Some(Entry::of(game)), ..Day::default() });
            (Change::Finished(Arc::clone(session)), game.list.as_daily().map(day))
        }
    };
    let daily = daily.map(|(daily, day)| Change::Daily(daily.date, day.timed(daily.timing).into()));
    [Some(result), score(session), daily].into_iter().flatten()
}

/// `day` counts only if the level is a daily one.
fn solved<C: Recorded>(level: &LevelSession<C>, day: Day) -> (Change, Option<(Daily, Day)>) {
    let daily = if let Origin::Daily(daily) = level.origin { Some(daily) } else { None };
    (level.start().clone().solved(Solve::of(level)), daily.zip(Some(day)))
}
