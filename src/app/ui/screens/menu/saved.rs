//! The pages that list saved work: unfinished games, finished ones, drafts and packs.

use std::sync::Arc;

use super::{Menu, packs};
use crate::app::model::autosave::abandon;
use crate::app::model::progress::{Change, Draft, KnownPack, Revision, Work};
use crate::app::model::session::Session;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Requests, callback, open, record};
use crate::app::ui::screens::dialog::Dialog;
use crate::app::ui::screens::editor;
use crate::app::ui::screens::level;
use crate::app::ui::screens::push_pop::PushPopScreen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavedKind {
    Unfinished,
    Finished,
    Draft,
    Pack,
}

#[derive(Clone)]
pub enum Saved {
    Game(Arc<Session>),
    Draft(Draft),
    Pack(KnownPack),
}

impl SavedKind {
    /// Latest first.
    pub fn nth(self, index: usize, context: &Context) -> Option<Saved> {
        let progress = &context.progress;
        match self {
            Self::Unfinished => progress.games.get(index).cloned().map(Saved::Game),
            Self::Finished => progress.finished.get(index).cloned().map(Saved::Game),
            Self::Draft => progress.drafts.get(index).cloned().map(Saved::Draft),
            Self::Pack => progress.packs.get(index).cloned().map(Saved::Pack),
        }
    }

    pub fn all(self, context: &Context) -> impl Iterator<Item = Saved> {
        (0..).map_while(move |index| self.nth(index, context))
    }

    /// The place of `wanted`, or else of what it has become.
    pub fn find(self, wanted: &Saved, context: &Context) -> Option<usize> {
        let position =
            |fits: fn(&Saved, &Saved) -> bool| self.all(context).position(|it| fits(&it, wanted));
        position(Saved::is_same_as).or_else(|| position(Saved::shares_slot_with))
    }

    pub const fn heading(self) -> &'static str {
        match self {
            Self::Unfinished => "Saved games",
            Self::Finished => "Finished games",
            Self::Draft => "Drafts",
            Self::Pack => "Packs",
        }
    }
}

impl Work for Saved {
    fn shares_slot_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Game(one), Self::Game(other)) => one.shares_slot_with(other),
            (Self::Draft(one), Self::Draft(other)) => one.shares_slot_with(other),
            (Self::Pack(one), Self::Pack(other)) => one.path == other.path,
            _ => false,
        }
    }

    fn includes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Game(one), Self::Game(other)) => one.includes(other),
            (Self::Draft(one), Self::Draft(other)) => one.includes(other),
            (Self::Pack(one), Self::Pack(other)) => one.path == other.path,
            _ => false,
        }
    }
}

impl Saved {
    pub fn label(&self) -> String {
        match self {
            Self::Game(session) => match &**session {
                Session::Pipes(level) => level.name.to_string(),
                Session::Puzzle(puzzle) => puzzle.name.to_string(),
                Session::PushPop(game) => format!("{}: {}", game.list.name, game.game().score()),
            },
            Self::Draft(draft) => draft.name().to_string(),
            Self::Pack(pack) => pack.name.to_string(),
        }
    }

    pub fn open(self, context: &Context) -> Requests {
        match self {
            Self::Game(session) => match Arc::unwrap_or_clone(session) {
                Session::Pipes(level) => level::resume::<Menu, _>(*level, context),
                Session::Puzzle(puzzle) => level::resume::<Menu, _>(*puzzle, context),
                Session::PushPop(game) => PushPopScreen::resume(*game, context),
            },
            Self::Draft(draft) => editor::open(&draft, context),
            Self::Pack(pack) => packs::open(pack.path, None),
        }
    }

    pub fn ask_to_delete(self) -> Requests {
        let text = format!("{} will be gone for good.", self.label());
        let (heading, changes) = match self {
            Self::Pack(pack) => {
                let text =
                    format!("{} leaves this list. Its files and your stars stay.", pack.name);
                let forget = callback(|_: &mut Menu, _| record([Change::PackForgotten(pack.path)]));
                return open(Dialog::confirming("Forget this pack?", text, ("Forget", forget)));
            }
            Self::Game(game) => ("Delete this game?", abandon(game).collect()),
            Self::Draft(draft) => {
                ("Delete this draft?", vec![Change::Drew(Revision::removing(draft).into())])
            }
        };
        let delete = callback(|_: &mut Menu, _| record(changes));
        open(Dialog::confirming(heading, text, ("Delete", delete)))
    }
}
