//! Where a level is played: how it is opened, what it is called, and what follows it.

use std::sync::Arc;

use super::animation::Animation;
use super::cursor::TileCursor;
use super::{Loading, NAME, PipesScreen};
use crate::app::model::autosave::Autosave;
use crate::app::model::campaign::campaign;
use crate::app::model::pack::{LevelIndex, Pack};
use crate::app::model::session::{Grade, Origin, PipesSession};
use crate::app::settings::action::Scope;
use crate::app::text::{FileError, Name};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{FileRequest, Request, Requests, Screen, Title, open, refuse, then};
use crate::app::ui::screens::focus::Focus;
use crate::app::ui::screens::summaries::say_resumed;
use crate::pipes::Board;

pub(super) enum Setting {
    InPack(Arc<Pack<Board>>, LevelIndex),
    Alone,
    /// From the editor. Nothing is recorded.
    PlayTest,
}

pub(super) enum NextLevel {
    InPack(Arc<Pack<Board>>, LevelIndex),
    Endless(Grade),
}

impl NextLevel {
    pub fn open(self, context: &Context) -> Requests {
        match self {
            Self::InPack(pack, index) => PipesScreen::in_pack(pack, index, context),
            Self::Endless(grade) => Loading::endless(grade, context),
        }
    }
}

impl PipesScreen {
    pub fn in_pack(pack: Arc<Pack<Board>>, index: LevelIndex, context: &Context) -> Requests {
        let level = &pack.levels[index.0];
        let (name, origin) = match &pack.folder {
            Some(folder) => (Name::of(&level.path), Origin::Pack(folder.clone())),
            None => (Name::new(format!("Level {index}")), Origin::Campaign),
        };
        match &level.start {
            Ok(board) => {
                let fresh = PipesSession::new(*board, name, origin, level.par);
                Self::take_up(fresh, Setting::InPack(pack, index), context)
            }
            Err(why) => refuse(why),
        }
    }

    /// A file or a code.
    pub fn single(board: Board, name: Name, context: &Context) -> Requests {
        Self::alone(PipesSession::new(board, name, Origin::Single, None), context)
    }

    pub(super) fn alone(fresh: PipesSession, context: &Context) -> Requests {
        Self::take_up(fresh, Setting::Alone, context)
    }

    pub fn play_test(board: Board, context: &Context) -> Requests {
        let session = PipesSession::new(board, Name::new("Play-test"), Origin::Single, None);
        Self::start(session, Setting::PlayTest, context)
    }

    /// Opens over a screen of type `S`. The level stands alone if its pack has gone, or no longer
    /// holds it.
    pub fn resume<S: Screen>(session: PipesSession, context: &Context) -> Requests {
        let in_pack = |session: PipesSession, pack: Option<Arc<Pack<Board>>>, context: &Context| {
            let place = pack.and_then(|pack| Some((pack.find(session.start())?, pack)));
            let setting =
                place.map_or(Setting::Alone, |(index, pack)| Setting::InPack(pack, index));
            Self::resumed(session, setting, context)
        };
        match session.origin.clone() {
            Origin::Campaign => in_pack(session, Some(campaign()), context),
            Origin::Pack(folder) => {
                let read = move |_: &mut S, pack: Result<_, FileError>, context: &Context| {
                    in_pack(session, pack.ok().map(Arc::new), context)
                };
                vec![Request::File(FileRequest::ReadPack(folder, then(read)))]
            }
            Origin::Single | Origin::Daily(_) | Origin::Endless(_) => {
                in_pack(session, None, context)
            }
        }
    }

    /// Goes on with the unfinished game on the same board, if there is one.
    fn take_up(fresh: PipesSession, setting: Setting, context: &Context) -> Requests {
        match context.progress.resume_level(&fresh) {
            Some(saved) => Self::resumed(saved, setting, context),
            None => Self::start(fresh, setting, context),
        }
    }

    fn resumed(session: PipesSession, setting: Setting, context: &Context) -> Requests {
        let mut requests = Self::start(session, setting, context);
        requests.push(say_resumed(Scope::Pipes, context));
        requests
    }

    fn start(mut session: PipesSession, setting: Setting, context: &Context) -> Requests {
        session.learn(&context.verdicts);
        let (cursor, animation) = (TileCursor::new(&session), Animation::none(context));
        let (autosave, focus) = (Autosave::of(session.snapshot()), Focus::default());
        let mut screen =
            Self { session, autosave, setting, cursor, animation, focus, awaited_hint: None };
        // A level that starts solved rolls at once.
        let solved = if screen.is_solved() { screen.stepped(None, context) } else { Vec::new() };
        open(screen).into_iter().chain(solved).collect()
    }

    pub(super) fn title(&self) -> Title {
        let name = &self.session.name;
        match &self.setting {
            Setting::InPack(pack, index) => {
                let chapter =
                    pack.chapter(*index).map(|it| format!("Chapter {}: {}", it.number, it.name));
                let detail = format!("Level {index} of {}", pack.levels.len());
                Title::new(NAME, detail, chapter.unwrap_or_else(|| name.to_string()))
            }
            Setting::Alone => Title::new(NAME, name, ""),
            Setting::PlayTest => Title::new(NAME, name, "Nothing is recorded"),
        }
    }

    pub(super) fn next(&self, context: &Context) -> Option<NextLevel> {
        match (&self.setting, &self.session.origin) {
            (Setting::InPack(pack, index), _) => {
                let next = context.unlocks(pack).after(*index, self.is_solved())?;
                Some(NextLevel::InPack(Arc::clone(pack), next))
            }
            (Setting::Alone, Origin::Endless(grade)) => Some(NextLevel::Endless(*grade)),
            (Setting::Alone | Setting::PlayTest, _) => None,
        }
    }

    pub(super) fn place(&self) -> Option<(&Pack<Board>, LevelIndex)> {
        if let Setting::InPack(pack, index) = &self.setting { Some((pack, *index)) } else { None }
    }
}
