//! One file for each screen: its state, its input and its layout.

mod dialog;
pub mod editor;
mod focus;
pub mod help;
mod menu;
mod metronome;
mod picker;
mod pipes;
mod prompt;
mod push_pop;
mod records;
mod tally;

use std::path::PathBuf;
use std::sync::Arc;

use self::editor::Editor;
use self::picker::Picker;
use self::pipes::{Pipes, Waiting};
use self::push_pop::PushPop;
use super::screen::Screen;
use super::world::World;
use crate::app::content::Content;
use crate::app::content::pack::{LevelIndex, Pack};
use crate::app::files::FileError;
use crate::app::progress::Draft;
use crate::app::session::{Grade, List, Mode, Origin, Session};
use crate::app::text::Name;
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

pub(super) fn open(destination: Destination, world: &World) -> Result<Box<dyn Screen>, FileError> {
    Ok(match destination {
        Destination::PushPop(list, mode) => Box::new(PushPop::open(list, mode, world)),
        Destination::Board(board, name) => {
            Box::new(Pipes::alone(board, name, Origin::Single, None, world))
        }
        Destination::Level(pack, index) => Box::new(Pipes::in_pack(pack, index, world)?),
        Destination::Picker(pack) => Box::new(Picker::new(pack)),
        Destination::Folder(folder) => Box::new(Picker::new(Arc::new(Pack::load(&folder)?))),
        Destination::DailyLevel => Box::new(Waiting::daily(world.today())),
        Destination::Endless(grade) => Box::new(Waiting::endless(grade, world.fresh_seed())),
        Destination::Resume(session) => match Arc::unwrap_or_clone(session) {
            Session::Pipes(session) => Box::new(Pipes::resume(*session)),
            Session::PushPop(session) => Box::new(PushPop::resume(*session)),
        },
        Destination::Editor(draft) => Box::new(Editor::open(draft, world)),
        Destination::EditFile(file) => {
            let base = *Content::load(&file)?.into_level(&file)?.grid();
            Box::new(Editor::open(Draft { file: Some(file), base, drawing: base }, world))
        }
        Destination::LatestDrawing => Box::new(Editor::latest(world)),
        Destination::Records => Box::new(records::Records::default()),
    })
}
