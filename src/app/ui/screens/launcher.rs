//! The ways into a game, and which screen shows each kind of session.

use std::sync::Arc;

use super::pipes::LevelPlay;
use super::play::{PlayScreen, Venue, review};
use super::push_pop::{GauntletScreen, ListPlay, PuzzlePlay};
use crate::app::model::analysis::Job;
use crate::app::model::content::{Kind, LevelIndex, Pack, RatedChallenge, campaign};
use crate::app::model::play::{
    AnySession, Assignment, ChallengeInfo, Daily, Exercise, GameId, GauntletSession, ListSeed,
    Mode, Origin, QuestionList, Tries, daily,
};
use crate::app::model::progress::{Change, Solve, TrainingChange, abandon};
use crate::app::settings::Action;
use crate::app::text::{FileError, Name, capitalised};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    self, Chrome, FileRequest, Input, Launch, Pending, Properties, Request, Requests, Screen,
    Title, close_and, record, refuse, say, then_anywhere,
};
use crate::app::ui::widgets::{Surface, centred};
use crate::push_pop::gauntlet::Gauntlet;

pub fn open(launch: Launch, context: &Context) -> Requests {
    match launch {
        Launch::InPack(pack, index) => in_pack(pack, index, context),
        Launch::Single(challenge, name) => {
            take_up(AnySession::of(ChallengeInfo::single(challenge, name)), Venue::Alone, context)
        }
        Launch::PlayTest(challenge) => {
            let info = ChallengeInfo::single(challenge, Name::new("Play-test"));
            play(AnySession::of(info), Venue::PlayTest, context)
        }
        Launch::Training(kind, exercise) => match context.progress.suspended(kind, exercise) {
            Some(info) => take_up(AnySession::of(info), Venue::Alone, context),
            None => train(kind, exercise, context),
        },
        Launch::NextFree(grade) => train(grade.kind(), Exercise::Free(grade), context),
        Launch::Daily(part, date) => {
            let daily = context.progress.days.daily(part, date, context.today);
            part.kind().map_or_else(
                || daily_sprint(daily, context),
                |it| daily_challenge(it, daily, context),
            )
        }
        Launch::List(list, mode) => {
            take_up(context.fresh_game(list, mode).into(), Venue::Alone, context)
        }
        Launch::Gauntlet(seed, stake) => {
            let seed = seed.unwrap_or_else(|| ListSeed::fresh(context.fresh_seed()).0);
            let (id, counting) =
                (GameId(context.fresh_seed()), context.progress.gauntlets.counting(seed, stake));
            take_up(
                GauntletSession::new(Gauntlet::new(seed, stake), id, counting).into(),
                Venue::Alone,
                context,
            )
        }
        Launch::Resume(session) => resume(session, context),
        Launch::View(viewing, session) => match session {
            AnySession::Level(it) => review::open::<LevelPlay>(viewing, *it, context),
            AnySession::Puzzle(it) => review::open::<PuzzlePlay>(viewing, *it, context),
            AnySession::List(it) => review::open::<ListPlay>(viewing, *it, context),
            AnySession::Gauntlet(it) => GauntletScreen::open(*it, context),
        },
    }
}

fn play(session: AnySession, venue: Venue, context: &Context) -> Requests {
    match session {
        AnySession::Level(it) => PlayScreen::<LevelPlay>::open(*it, venue, context),
        AnySession::Puzzle(it) => PlayScreen::<PuzzlePlay>::open(*it, venue, context),
        AnySession::List(it) => PlayScreen::<ListPlay>::open(*it, venue, context),
        AnySession::Gauntlet(it) => GauntletScreen::open(*it, context),
    }
}

/// Goes on with the unfinished game in the slot of `fresh`, if there is one.
fn take_up(fresh: AnySession, venue: Venue, context: &Context) -> Requests {
    play(context.progress.resume(&fresh).unwrap_or(fresh), venue, context)
}

fn in_pack(pack: Arc<Pack>, index: LevelIndex, context: &Context) -> Requests {
    let level = &pack.levels[index.0];
    let (name, origin) = match pack.on_disk() {
        None => (Name::new(pack.label(index)), Origin::Campaign),
        Some(path) => (
            level.title.clone().unwrap_or_else(|| Name::of(&level.path)),
            Origin::Pack(path.to_owned()),
        ),
    };
    let info = level.start.clone().map(|challenge| ChallengeInfo {
        challenge,
        name,
        origin,
        par: level.par,
    });
    info.map_or_else(refuse, |info| {
        take_up(AnySession::of(info), Venue::InPack(pack, index), context)
    })
}

/// A level stands alone if its pack has gone, or no longer holds it.
fn resume(session: AnySession, context: &Context) -> Requests {
    let Some(ChallengeInfo { challenge, origin, .. }) = session.info().cloned() else {
        return play(session, Venue::Alone, context);
    };
    let campaign = (origin == Origin::Campaign).then(|| campaign::with(&challenge)).flatten();
    let play_in = move |pack: Option<Arc<Pack>>, context: &Context| {
        let venue = pack.and_then(|pack| pack.find(&challenge).map(|it| Venue::InPack(pack, it)));
        play(session, venue.unwrap_or(Venue::Alone), context)
    };
    let Origin::Pack(path) = origin else { return play_in(campaign, context) };
    let read = then_anywhere(|pack: Result<Pack, FileError>, context| {
        play_in(pack.ok().map(Arc::new), context)
    });
    vec![Request::File(FileRequest::ReadPack(path, read))]
}

/// Deals the next challenge of `exercise`.
fn train(kind: Kind, exercise: Exercise, context: &Context) -> Requests {
    let Some(job) = context.coming_job(kind, exercise) else {
        let first = context.progress.training(kind).failures.first().cloned();
        return first.map_or_else(
            || refuse("You have no failures to replay"),
            |it| deal(exercise, it, context),
        );
    };
    context.fresh_seed();
    generate(
        Loading { kind, name: exercise.name(), origin: Origin::Training(exercise), job },
        context,
    )
}

fn deal(exercise: Exercise, rated: RatedChallenge, context: &Context) -> Requests {
    let (fresh, kind) =
        (AnySession::of(ChallengeInfo::in_training(&rated, exercise)), rated.challenge.kind());
    if let Exercise::Free(_) = exercise {
        return take_up(fresh, Venue::Alone, context);
    }
    // What is left of the try that failed gives way to the replay.
    let earlier =
        context.progress.games.iter().filter(|it| AnySession::shares_slot_with(it, &fresh));
    let dealt =
        Change::Training(kind, TrainingChange::Dealt(Assignment { exercise, rated }).into());
    let mut requests = record(earlier.cloned().flat_map(abandon).chain([dealt]));
    requests.extend(play(fresh, Venue::Alone, context));
    requests
}

/// Goes straight to a challenge that was made beforehand.
fn generate(loading: Loading, context: &Context) -> Requests {
    loading.challenge(context).unwrap_or_else(|| screen::open(loading))
}

fn daily_sprint(daily: Daily, context: &Context) -> Requests {
    let (list, day) = (QuestionList::daily(daily), context.progress.days.0.get(&daily.date));
    let result = day.and_then(|day| day.sprint.as_ref()).map(|entry| {
        entry
            .replay(list.clone(), Mode::Daily)
            .map_err(|why| format!("Your result is {}. {why}", entry.score))
    });
    open_daily(context.fresh_game(list, Mode::Daily).into(), result, context)
}

fn daily_challenge(kind: Kind, daily: Daily, context: &Context) -> Requests {
    let (name, origin) =
        (Name::new(format!("Daily {} {daily}", kind.noun())), Origin::Daily(daily));
    let Some((challenge, par)) = context.progress.played_daily(kind, daily.date) else {
        return generate(
            Loading { kind, name, origin, job: daily::job(kind, daily.date) },
            context,
        );
    };
    let day = context.progress.days.0.get(&daily.date);
    let solve = day.and_then(|day| context.progress.solve(day.solved.get(&kind)?));
    let info = ChallengeInfo { challenge, name, origin, par };
    let tries = day.and_then(|day| day.tries.get(&kind).copied()).unwrap_or(Tries::FIRST);
    let replay = |solve: &Solve| solve.replay(info.clone()).map(|it| it.with_tries(tries));
    let result = solve.map(|solve| replay(solve).map_err(|why| why.to_string()));
    open_daily(AnySession::of(info).with_tries(tries), result, context)
}

/// One that is finished opens on its `result`, unless another try is under way.
fn open_daily(
    fresh: AnySession,
    result: Option<Result<AnySession, String>>,
    context: &Context,
) -> Requests {
    let is_idle = context.progress.resume(&fresh).is_none_or(|retry| !retry.has_moves());
    match result.filter(|_| is_idle) {
        Some(Ok(finished)) => play(finished, Venue::Alone, context),
        Some(Err(why)) => {
            let news = say(format!("{why}, so this is a new try"));
            take_up(fresh, Venue::Alone, context).into_iter().chain([news]).collect()
        }
        None => take_up(fresh, Venue::Alone, context),
    }
}

/// The moment while a challenge is generated. It then gives way to the challenge.
struct Loading {
    kind: Kind,
    name: Name,
    origin: Origin,
    job: Job,
}

impl Loading {
    /// What opens its challenge, once that is made.
    fn challenge(&self, context: &Context) -> Option<Requests> {
        let made = context.analysis.generated(self.job.clone()).ok()?;
        Some(match (made.clone(), self.origin.clone()) {
            (Err(why), _) => refuse(capitalised(why)),
            (Ok(rated), Origin::Training(exercise)) => deal(exercise, rated, context),
            (Ok(RatedChallenge { challenge, par, .. }), origin) => {
                let info =
                    ChallengeInfo { challenge, name: self.name.clone(), origin, par: Some(par) };
                take_up(AnySession::of(info), Venue::Alone, context)
            }
        })
    }
}

impl Screen for Loading {
    fn properties(&self, _: &Context) -> Properties {
        Properties::PAGE
    }

    fn chrome(&self, _: &Context) -> Chrome {
        Chrome::new(Title::new(self.kind.game(), &self.name, ""), Vec::new())
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let text =
            if self.kind == Kind::Level { "Laying the pipes…" } else { "Stacking the digits…" };
        surface.line(
            context.theme.dim(text).into_centered_line(),
            centred(context.body, context.body.width, 1),
        );
    }

    fn handle(&mut self, input: Input, _: &Context) -> Requests {
        if let Input::Action(Action::Back) = input { vec![Request::Close] } else { Vec::new() }
    }

    fn update(&mut self, context: &Context) -> Requests {
        self.challenge(context).map(close_and).unwrap_or_default()
    }

    fn pending(&self, _: &Context) -> Pending {
        Pending { jobs: vec![self.job.clone()], redraw_in: None }
    }
}
