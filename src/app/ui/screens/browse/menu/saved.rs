//! The pages that list saved work: unfinished games, finished ones, drafts and packs, and the ways
//! from there into a pack.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Menu;
use crate::app::model::authoring::{WriteError, typed_path};
use crate::app::model::content::Pack;
use crate::app::model::play::{AnySession, Session};
use crate::app::model::progress::{Change, Draft, KnownPack, Revision, Role, Work, abandon};
use crate::app::text::FileError;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    FileRequest, Launch, Request, Requests, callback, launch, open, record, refuse, then,
};
use crate::app::ui::screens::browse::picker;
use crate::app::ui::screens::dialogs::{Dialog, Prompt, Question};
use crate::app::ui::screens::edit::{PackEditor, editor};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavedKind {
    Unfinished,
    Finished,
    Draft,
    Pack,
}

#[derive(Clone)]
pub enum Saved {
    Game(Arc<AnySession>),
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
            Self::Game(session) if let Some(game) = session.as_list() => {
                format!("{}: {}", game.name(), game.game().score())
            }
            Self::Game(session) => session.name().to_string(),
            Self::Draft(draft) => draft.name().to_string(),
            Self::Pack(pack) => pack.name.to_string(),
        }
    }

    pub fn open(self, context: &Context) -> Requests {
        match self {
            Self::Game(session) => launch(Launch::Resume(Arc::unwrap_or_clone(session))),
            Self::Draft(draft) => editor::open(&draft, context),
            Self::Pack(pack) => open_pack(pack.path, None),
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
                ("Delete this draft?", vec![Change::DraftChanged(Revision::removing(draft).into())])
            }
        };
        let delete = callback(|_: &mut Menu, _| record(changes));
        open(Dialog::confirming(heading, text, ("Delete", delete)))
    }
}

/// A pack that is still empty opens in the editor. The `prompt` that gave the path comes back if that
/// leads to no pack.
fn open_pack(path: PathBuf, prompt: Option<Prompt>) -> Requests {
    let opening = |_: &mut Menu, pack: Result<Pack, FileError>, _: &Context| match (pack, prompt) {
        (Ok(pack), _) if pack.levels.is_empty() => PackEditor::open(pack, Role::Player),
        (Ok(pack), _) => {
            let pick = then(|_: &mut Menu, pack, _| picker::open_read(pack));
            vec![Request::File(FileRequest::ReadPack(pack.path, pick))]
        }
        (Err(why), Some(prompt)) => prompt.again(why),
        (Err(why), None) => refuse(why),
    };
    vec![Request::File(FileRequest::ReadPackToEdit(path, then(opening)))]
}

pub fn ask_for_path() -> Requests {
    let (heading, advice) =
        ("Open a pack".into(), "The path of a pack file or of a folder of levels".into());
    let question = Question { heading, advice, suggestion: String::new(), button: "Open" };
    Prompt::ask(question, |_: &mut Menu, prompt: Prompt, context: &Context| {
        match typed_path::resolve(Path::new(""), context.home.as_deref(), prompt.text()) {
            Ok(path) => open_pack(path, Some(prompt)),
            Err(why) => prompt.again(format!("Not opened: {why}")),
        }
    })
}

pub fn ask_for_name() -> Requests {
    let (heading, advice) = ("New pack".into(), "What is it called?".into());
    let question = Question { heading, advice, suggestion: "My pack".into(), button: "Create" };
    Prompt::ask(question, |_: &mut Menu, prompt: Prompt, _: &Context| {
        let name = prompt.text().to_owned();
        if name.is_empty() {
            return prompt.again("A pack needs a name");
        }
        let created = then(|_: &mut Menu, pack: Result<Pack, WriteError>, _| match pack {
            Ok(pack) => PackEditor::open(pack, Role::Author),
            Err(why) => prompt.again(format!("Not created: {why}")),
        });
        vec![Request::File(FileRequest::CreatePack(name, created))]
    })
}
