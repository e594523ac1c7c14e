//! Turns each step of a game into the changes that it makes to progress.

use std::sync::Arc;

use super::Progress;
use super::career::Career;
use super::change::Change;
use super::days::Day;
use super::gauntlets::Gauntlets;
use super::revision::{Revision, Work};
use super::scores::{Entry, ScoreTable};
use super::solves::Solve;
use crate::app::model::play::{Answer, AnySession, Assistance, ChallengeInfo};
use crate::stars::Stars;

/// Remembers the game as it was last saved, which is what the next save may replace.
#[derive(Default)]
pub struct Autosave(Option<Arc<AnySession>>);

impl Autosave {
    /// Of a game that is opened or resumed.
    pub fn of(session: AnySession) -> Self {
        Self(session.is_under_way().then(|| Arc::new(session)))
    }

    pub fn record(&mut self, session: AnySession, progress: &Progress) -> Vec<Change> {
        let session = Arc::new(session);
        let under_way = session.is_under_way().then(|| Arc::clone(&session));
        let revision = Revision::advancing(&mut self.0, under_way);
        // A restart or a new game ends the one before, unless another instance took that away.
        let ended = revision.old.as_ref().filter(|old| {
            !old.is_same_attempt_as(&session) && progress.games.iter().any(|it| it.is_same_as(old))
        });
        let mut changes = ended.map(|game| score(game)).unwrap_or_default();
        if let Some(game) = session.as_list() {
            let day = game.list.day().filter(|day| !progress.sprints_begun.contains(day));
            changes.extend(day.filter(|_| session.is_touched()).map(Change::SprintBegun));
        }
        changes.extend(session.as_gauntlet().map(Gauntlets::of).map(Change::Gauntlets));
        changes.push(Change::GameChanged(revision));
        if session.is_finished() && !session.info().is_some_and(ChallengeInfo::is_assigned) {
            changes.extend(results(&session, progress));
            changes.extend(used_answer(&session, progress).map(Change::AnswerUsed));
        }
        changes
    }

    pub fn forget(&mut self) -> Change {
        Change::GameChanged(Revision::advancing(&mut self.0, None))
    }
}

/// Gives up an unfinished game, which ends it with the score that it has.
pub fn abandon(game: Arc<AnySession>) -> impl Iterator<Item = Change> {
    score(&game).into_iter().chain([Change::GameChanged(Revision::removing(game))])
}

fn score(session: &AnySession) -> Vec<Change> {
    let Some(game) = session.as_list() else { return Vec::new() };
    let career = Change::Career(Career::of(&Entry::of(game)));
    ScoreTable::of(game).map(Change::Scored).into_iter().chain([career]).collect()
}

fn results(session: &Arc<AnySession>, progress: &Progress) -> impl Iterator<Item = Change> + use<> {
    let mut day = Day { sprint: session.as_list().map(Entry::of), ..Day::default() };
    let result = session.info().map_or_else(
        || Change::Finished(Arc::clone(session)),
        |info| {
            day.solved.insert(info.challenge.kind(), info.challenge.clone());
            let was_perfect =
                progress.solve(&info.challenge).is_some_and(|it| it.stars() == Stars::Three);
            day.tries.extend(
                session.tries().filter(|_| !was_perfect).map(|it| (info.challenge.kind(), it)),
            );
            Change::Solved(info.challenge.clone(), Solve::of(session, info))
        },
    );
    let daily = session.daily().map(|it| Change::Daily(it.date, day.timed(it.timing).into()));
    [result].into_iter().chain(score(session)).chain(daily)
}

/// The answer whose mark this finished try pays off. To undo an old game and finish it again does not.
fn used_answer(session: &AnySession, progress: &Progress) -> Option<Answer> {
    let is_new = match session.info().zip(session.result()) {
        Some((info, result)) => {
            let best = progress.solve(&info.challenge).and_then(Solve::best);
            info.par.is_none_or(|par| par == result)
                || best.is_none_or(|best| best.better(result) != best)
        }
        None => !progress.finished.iter().any(|game| game.is_same_attempt_as(session)),
    };
    session.answer().filter(|_| is_new && session.assistance() == Assistance::Assisted)
}
