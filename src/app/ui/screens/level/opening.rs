//! The ways into a level. Each goes on with the unfinished game on it, if there is one.

use std::sync::Arc;

use super::{LevelInPlay, Playable, Setting, campaign_with};
use crate::app::model::pack::{AnyPack, LevelIndex, Pack, Source};
use crate::app::model::session::{LevelSession, Origin};
use crate::app::text::{FileError, Name};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{FileRequest, Request, Requests, Screen, refuse, then};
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
    match context.progress.resume_level(&fresh) {
        Some(saved) => resumed(saved, setting, context),
        None => C::open(LevelInPlay::new(fresh, setting), context),
    }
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
