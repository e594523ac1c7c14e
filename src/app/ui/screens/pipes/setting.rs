//! Where a level is played: how it is opened, what it is called, and what follows it.

use std::sync::Arc;

use super::{Arrival, Pipes};
use crate::app::files::FileError;
use crate::app::model::content::campaign::campaign;
use crate::app::model::content::pack::{LevelIndex, Pack, Standing};
use crate::app::model::session::{Origin, PipesSession};
use crate::app::runtime::jobs::Job;
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::screen::Title;
use crate::app::ui::screens::Destination;
use crate::pipes::{Board, Moves};

pub(super) enum Setting {
    InPack(Arc<Pack>, LevelIndex),
    Alone,
    /// From the editor. Nothing is recorded.
    PlayTest,
}

impl Pipes {
    pub fn in_pack(
        pack: Arc<Pack>,
        index: LevelIndex,
        context: &Context,
    ) -> Result<Self, FileError> {
        let level = &pack.levels[index.0];
        let (name, origin) = match &pack.folder {
            Some(folder) => (Name::of(&level.path), Origin::Pack(folder.clone())),
            None => (Name::new(format!("Level {index}")), Origin::Campaign),
        };
        let fresh = PipesSession::new(level.board.clone()?, name, origin, level.par);
        Ok(Self::taking_up(fresh, Setting::InPack(pack, index), context))
    }

    pub fn alone(
        board: Board,
        name: Name,
        origin: Origin,
        par: Option<Moves>,
        context: &Context,
    ) -> Self {
        Self::taking_up(PipesSession::new(board, name, origin, par), Setting::Alone, context)
    }

    pub fn play_test(board: Board) -> Self {
        let session = PipesSession::new(board, Name::new("Play-test"), Origin::Single, None);
        Self::new(session, Setting::PlayTest, Arrival::Fresh)
    }

    /// The level stands alone if its pack has gone, or no longer holds it.
    pub fn resume(session: PipesSession) -> Self {
        let pack = match &session.origin {
            Origin::Campaign => Some(campaign()),
            Origin::Pack(folder) => Pack::load(folder).ok().map(Arc::new),
            Origin::Single | Origin::Daily(_) | Origin::Endless(_) => None,
        };
        let place = pack.and_then(|pack| Some((pack.find(session.start())?, pack)));
        let setting = place.map_or(Setting::Alone, |(index, pack)| Setting::InPack(pack, index));
        Self::new(session, setting, Arrival::Resumed)
    }

    /// Goes on with the unfinished game on the same board, if there is one.
    fn taking_up(fresh: PipesSession, setting: Setting, context: &Context) -> Self {
        let Some(saved) = context.progress.unfinished_level(fresh.start()) else {
            return Self::new(fresh, setting, Arrival::Fresh);
        };
        let (history, par) = (saved.history.clone(), fresh.par.or(saved.par));
        Self::new(
            PipesSession { history, par, assistance: saved.assistance, ..fresh },
            setting,
            Arrival::Resumed,
        )
    }

    pub(super) fn heading(&self) -> Title {
        let (detail, aside) = match &self.setting {
            Setting::InPack(pack, index) => {
                let chapter = pack
                    .chapter(*index)
                    .map(|chapter| format!("Chapter {}: {}", chapter.number, chapter.name));
                let aside = chapter.unwrap_or_else(|| self.session.name.to_string());
                (format!("Level {index} of {}", pack.levels.len()), aside)
            }
            Setting::Alone => (self.session.name.to_string(), String::new()),
            Setting::PlayTest => (self.session.name.to_string(), "Nothing is recorded".to_owned()),
        };
        Title { name: "Roll the Ball", detail, aside }
    }

    /// The following level if it is open; failing that, and once this one is solved, the first that is.
    pub(super) fn next(&self, context: &Context) -> Option<Destination> {
        match (&self.setting, &self.session.origin) {
            (Setting::InPack(pack, index), _) => {
                let standings = context.standings(pack);
                let following = pack.boards().map(|(later, _)| later).find(|later| later > index);
                let following = following.filter(|later| standings[later.0] != Standing::Locked);
                let next =
                    following.or_else(|| context.frontier(pack).filter(|_| self.is_solved()))?;
                Some(Destination::Level(Arc::clone(pack), next))
            }
            (Setting::Alone, Origin::Endless(grade)) => Some(Destination::Endless(*grade)),
            (Setting::Alone | Setting::PlayTest, _) => None,
        }
    }

    /// An earlier level that turns out to be unsolvable opens the way past this one.
    pub(super) fn survey(&self, context: &Context) -> Option<Job> {
        let Setting::InPack(pack, _) = &self.setting else { return None };
        context.survey(pack).filter(|_| self.is_solved())
    }

    pub(super) fn idea(&self) -> Option<&str> {
        let Setting::InPack(pack, index) = &self.setting else { return None };
        Some(&pack.chapter(*index)?.idea)
    }

    pub(super) fn has_finished_pack(&self, context: &Context) -> bool {
        let Setting::InPack(pack, _) = &self.setting else { return false };
        context.frontier(pack).is_none()
    }
}
