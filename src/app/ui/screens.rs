//! One file for each screen: its state, its input and its layout.

mod dialog;
pub mod editor;
mod focus;
pub mod help;
mod menu;
mod picker;
mod pipes;
mod prompt;
mod push_pop;
mod records;
mod tally;
mod timer;

use std::path::PathBuf;
use std::sync::Arc;

use self::editor::Editor;
use self::picker::Picker;
use self::pipes::{Pipes, Waiting};
use self::push_pop::PushPop;
use super::screen::Screen;
use crate::app::files::FileError;
use crate::app::model::content::Content;
use crate::app::model::content::pack::{LevelIndex, Pack};
use crate::app::model::progress::Draft;
use crate::app::model::session::{Grade, List, Mode, Origin, Session};
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::pipes::Board;

/// A screen to open. Any files that it needs are read here, not by the screen that asked.
pub enum Destination {
    PushPop(List, Mode),
    Board(Board, Name),
    Level(Arc<Pack>, LevelIndex),
    Picker(Arc<Pack>),
    Folder(PathBuf),
    DailyLevel,
    Endless(Grade),
    Resume(Arc<Session>),
    Editor(Draft),
    EditFile(PathBuf),
    /// The latest unsaved drawing, or else a blank one.
    LatestDrawing,
    Records,
}

pub(super) fn main_menu() -> Box<dyn Screen> {
    Box::new(menu::Menu::new(menu::Page::Main))
}

pub(super) fn open(
    destination: Destination,
    context: &Context,
) -> Result<Box<dyn Screen>, FileError> {
    Ok(match destination {
        Destination::PushPop(list, mode) => Box::new(PushPop::open(list, mode, context)),
        Destination::Board(board, name) => {
            Box::new(Pipes::alone(board, name, Origin::Single, None, context))
        }
        Destination::Level(pack, index) => Box::new(Pipes::in_pack(pack, index, context)?),
        Destination::Picker(pack) => Box::new(Picker::new(pack)),
        Destination::Folder(folder) => Box::new(Picker::new(Arc::new(Pack::load(&folder)?))),
        Destination::DailyLevel => Box::new(Waiting::daily(context.today())),
        Destination::Endless(grade) => Box::new(Waiting::endless(grade, context.fresh_seed())),
        Destination::Resume(session) => match Arc::unwrap_or_clone(session) {
            Session::Pipes(session) => Box::new(Pipes::resume(*session)),
            Session::PushPop(session) => Box::new(PushPop::resume(*session)),
        },
        Destination::Editor(draft) => Box::new(Editor::open(draft, context)),
        Destination::EditFile(file) => {
            let base = *Content::load(&file)?.into_level(&file)?.grid();
            Box::new(Editor::open(Draft { file: Some(file), base, drawing: base }, context))
        }
        Destination::LatestDrawing => Box::new(Editor::latest(context)),
        Destination::Records => Box::new(records::Records::default()),
    })
}
