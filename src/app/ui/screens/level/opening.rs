//! The ways into a level. Each goes on with the unfinished game on it, if there is one.

use std::sync::Arc;

use jiff::civil::Date;

use super::{LevelInPlay, Playable, Setting, campaign_with, showing_answer};
use crate::app::model::pack::{AnyPack, LevelIndex, Pack, Source};
use crate::app::model::session::{Assistance, LevelSession, Origin};
use crate::app::text::{FileError, Name};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{FileRequest, Request, Requests, Screen, refuse, say, then};
use crate::app::ui::screens::review::Viewing;
use crate::app::ui::screens::summaries::say_resumed;

pub fn in_pack<C: Playable>(pack: Arc<Pack<C>>, index: LevelIndex, context: &Context) -> Requests {
    let level = &pack.levels[index.0];
    let (name, origin) = match &pack.source {
        Source::BuiltIn { .. } => (Name::new(pack.label(index)), Origin::Campaign),
        Source::Folder(path) | Source::File(path) => {
            let name = level.title.clone().unwrap_or_else(|| Name::of(&level.path));
            (name, Origin::Pack(path.clone()))
        }
    };
    match &level.start {
        Ok(start) => {
            let fresh = LevelSession::new(start.clone(), name, origin, level.par);
            take_up(fresh, Setting::InPack(pack, index), context)
        }
        Err(why) => refuse(why),
    }
}

/// A file or a code.
pub fn single<C: Playable>(start: C, name: Name, context: &Context) -> Requests {
    take_up(LevelSession::new(start, name, Origin::Single, None), Setting::Alone, context)
}

pub fn play_test<C: Playable>(start: C, context: &Context) -> Requests {
    let session = LevelSession::new(start, Name::new("Play-test"), Origin::Single, None);
    C::open(LevelInPlay::new(session, Setting::PlayTest), context)
}

/// The game that the record of `start` keeps.
pub fn best_solve<C: Playable>(start: &C, viewing: Viewing, context: &Context) -> Requests {
    let Some(solve) = context.progress.solve(start) else {
        return refuse(format!("Solve the {} first", C::NOUN));
    };
    let history = solve.replay(start);
    let opening = history
        .map_or_else(refuse, |it| viewing.open(start.clone(), solve.name.clone(), &it, context));
    match (viewing, solve.assistance()) {
        (Viewing::Replay, Assistance::Unassisted) => opening,
        _ => showing_answer(start, opening, context),
    }
}

/// A daily that is solved opens on its result, unless another try is under way.
pub(super) fn daily<C: Playable>(
    fresh: LevelSession<C>,
    date: Date,
    context: &Context,
) -> Requests {
    let progress = &context.progress;
    let is_done = progress.days.0.get(&date).is_some_and(|day| day.has(C::PART))
        && progress
            .unfinished_level(fresh.start())
            .is_none_or(|retry| retry.history().moves().next().is_none());
    let Some(solve) = progress.solve(fresh.start()).filter(|_| is_done) else {
        return take_up(fresh, Setting::Alone, context);
    };
    match solve.replay(fresh.start()) {
        Ok(history) => {
            let solved = fresh.with_history(history, solve.assistance());
            C::open(LevelInPlay::new(solved, Setting::Alone), context)
        }
        Err(why) => {
            let news = say(format!("{why}, so this is a new try"));
            take_up(fresh, Setting::Alone, context).into_iter().chain([news]).collect()
        }
    }
}

/// Opens over a screen of type `S`. The level stands alone if its pack has gone, or no longer
/// holds it.
pub fn resume<S: Screen, C: Playable>(session: LevelSession<C>, context: &Context) -> Requests {
    let in_pack = |session: LevelSession<C>, pack: Option<Arc<Pack<C>>>, context: &Context| {
        let place = pack.and_then(|pack| Some((pack.find(session.start())?, pack)));
        let setting = place.map_or(Setting::Alone, |(index, pack)| Setting::InPack(pack, index));
        resumed(session, setting, context)
    };
    match session.origin.clone() {
        Origin::Campaign => {
            let pack = campaign_with(session.start());
            in_pack(session, pack, context)
        }
        Origin::Pack(path) => {
            let read = move |_: &mut S, pack: Result<AnyPack, FileError>, context: &Context| {
                in_pack(session, pack.ok().and_then(C::pack).map(Arc::new), context)
            };
            vec![Request::File(FileRequest::ReadPack(path, then(read)))]
        }
        Origin::Single | Origin::Daily(_) | Origin::Endless(_) => in_pack(session, None, context),
    }
}

pub(super) fn take_up<C: Playable>(
    fresh: LevelSession<C>,
    setting: Setting<C>,
    context: &Context,
) -> Requests {
    if let Some(saved) = context.progress.resume_level(&fresh) {
        return resumed(saved, setting, context);
    }
    let mut level = LevelInPlay::new(fresh, setting);
    let kept = if level.session.is_endless() { level.record(context) } else { Vec::new() };
    kept.into_iter().chain(C::open(level, context)).collect()
}

pub(super) fn resumed<C: Playable>(
    session: LevelSession<C>,
    setting: Setting<C>,
    context: &Context,
) -> Requests {
    let mut requests = C::open(LevelInPlay::new(session, setting), context);
    requests.push(say_resumed(C::SCOPE, context));
    requests
}
