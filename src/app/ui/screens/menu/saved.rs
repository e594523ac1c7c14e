//! The pages that list saved work: unfinished games, finished ones and drafts.

use std::sync::Arc;

use super::Menu;
use crate::app::model::autosave::abandon;
use crate::app::model::progress::{Change, Draft, Revision};
use crate::app::model::session::Session;
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Requests, callback, open, record};
use crate::app::ui::screens::dialog::Dialog;
use crate::app::ui::screens::editor::Editor;
use crate::app::ui::screens::pipes::PipesScreen;
use crate::app::ui::screens::push_pop::PushPopScreen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavedKind {
    Unfinished,
    Finished,
    Draft,
}

#[derive(Clone, Copy)]
pub enum Saved<'a> {
    Game(&'a Arc<Session>),
    Draft(&'a Draft),
}

impl SavedKind {
    /// Latest first.
    pub fn all(self, context: &Context) -> Vec<Saved<'_>> {
        let progress = &context.progress;
        match self {
            Self::Unfinished => progress.games.iter().map(Saved::Game).collect(),
            Self::Finished => progress.finished.iter().map(Saved::Game).collect(),
            Self::Draft => progress.drafts.iter().map(Saved::Draft).collect(),
        }
    }

    pub fn nth(self, index: usize, context: &Context) -> Option<Saved<'_>> {
        self.all(context).get(index).copied()
    }

    pub const fn heading(self) -> &'static str {
        match self {
            Self::Unfinished => "Saved games",
            Self::Finished => "Finished games",
            Self::Draft => "Drafts",
        }
    }
}

impl Saved<'_> {
    pub fn label(self) -> String {
        match self {
            Self::Game(session) => match &**session {
                Session::Pipes(level) => level.name.to_string(),
                Session::PushPop(game) => format!("{}: {}", game.list.name, game.game().score()),
            },
            Self::Draft(draft) => {
                draft.file.as_deref().map_or_else(|| Name::new("New level"), Name::of).to_string()
            }
        }
    }

    pub fn open(self, context: &Context) -> Requests {
        match self {
            Self::Game(session) => match Session::clone(session) {
                Session::Pipes(level) => PipesScreen::resume::<Menu>(*level, context),
                Session::PushPop(game) => PushPopScreen::resume(*game, context),
            },
            Self::Draft(draft) => Editor::open(draft.clone(), context),
        }
    }

    pub fn ask_to_delete(self) -> Requests {
        let (heading, changes) = match self {
            Self::Game(game) => ("Delete this game?", abandon(Arc::clone(game)).collect()),
            Self::Draft(draft) => {
                ("Delete this draft?", vec![Change::Drew(Revision::removing(draft.clone()).into())])
            }
        };
        let text = format!("{} will be gone for good.", self.label());
        let delete = callback(|_: &mut Menu, _| record(changes));
        open(Dialog::confirming(heading, text, ("Delete", delete)))
    }
}
