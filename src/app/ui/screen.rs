//! What a screen is, what it receives, and what it may ask for.

use std::any::Any;
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crossterm::event::KeyEvent;
use jiff::civil::Date;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;

use super::context::Context;
use super::theme::Tone;
use super::widgets::{Click, KeyHint, Surface};
use crate::app::model::analysis::{Job, JobResult};
use crate::app::model::authoring::{Export, PackChange, PackEdit, Saved, Saving, WriteError};
use crate::app::model::content::{Challenge, Grade, Kind, LevelIndex, Pack};
use crate::app::model::play::{AnySession, Exercise, Mode, Part, QuestionList};
use crate::app::model::progress::Change;
use crate::app::settings::{Action, Scope};
use crate::app::text::{FileError, Name};
use crate::push_pop::Score;
use crate::push_pop::gauntlet::Stake;

/// The time between two frames of an animation.
pub const FRAME: Duration = Duration::from_millis(16);
/// A second press this soon was not meant for what the first one brought up, such as a result.
pub const DOUBLE_PRESS: Duration = Duration::from_millis(300);

pub trait Screen: Any {
    /// How the shell is to treat it.
    fn properties(&self, context: &Context) -> Properties;

    /// What the bars around it say.
    fn chrome(&self, context: &Context) -> Chrome;

    /// Draws within `context.body`, and marks what can be clicked.
    fn draw(&self, surface: &mut Surface, context: &Context);

    fn handle(&mut self, input: Input, context: &Context) -> Requests;

    /// Called on the top screen after every change: it may have been opened or uncovered, time
    /// may have passed, or a verdict may have come.
    fn update(&mut self, _: &Context) -> Requests {
        Vec::new()
    }

    fn pending(&self, _: &Context) -> Pending {
        Pending::default()
    }
}

#[derive(Clone, Copy)]
pub struct Properties {
    /// A dialog is drawn over the screen below, whose title stays.
    pub is_dialog: bool,
    pub scope: Scope,
    pub capture: Capture,
    /// What `?` explains; `None` where there is no help.
    pub help: Option<&'static Topic>,
    /// The least `context.body` that it can be drawn in.
    pub least_size: Size,
    /// If so, it receives [`Action::Quit`] and decides.
    pub has_unsaved_work: bool,
    pub phase: Phase,
}

/// The shell sees to it that no press dismisses a result unseen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The game is over, but its last move is still being shown.
    Finishing,
    Result,
}

impl Phase {
    pub const fn of(is_over: bool, is_animating: bool) -> Self {
        match (is_over, is_animating) {
            (false, _) => Self::Playing,
            (true, true) => Self::Finishing,
            (true, false) => Self::Result,
        }
    }
}

impl Properties {
    pub const PAGE: Self = Self {
        is_dialog: false,
        scope: Scope::Menus,
        capture: Capture::Nothing,
        help: None,
        least_size: Size::new(36, 8),
        has_unsaved_work: false,
        phase: Phase::Playing,
    };
    pub const DIALOG: Self = Self { is_dialog: true, ..Self::PAGE };
}

/// The keys that come as [`Input::Key`] whatever they are bound to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Capture {
    Nothing,
    /// No key, but pasted text.
    Paste,
    /// That, and the keys that a text field needs.
    Text,
    Everything,
}

/// A page of help. A line of its text that starts with a space is part of an example.
pub struct Topic {
    pub heading: &'static str,
    pub text: &'static str,
    /// Draws on the lines that start with `@`.
    pub picture: Option<fn(&mut Surface, Rect)>,
}

pub struct Chrome {
    pub title: Title,
    /// For the status line, when there is no message.
    pub status: Option<Line<'static>>,
    /// The key bar and help list these, and then help, back and quit.
    pub hints: Vec<KeyHint>,
    /// What Esc does here.
    pub back: KeyHint,
}

impl Chrome {
    pub const fn new(title: Title, hints: Vec<KeyHint>) -> Self {
        Self { title, status: None, hints, back: KeyHint::back("back") }
    }

    pub fn dialog(hints: Vec<KeyHint>, back: &'static str) -> Self {
        Self { back: KeyHint::back(back), ..Self::new(Title::default(), hints) }
    }
}

#[derive(Default)]
pub struct Title {
    pub name: &'static str,
    pub detail: String,
    /// On the right.
    pub aside: String,
}

impl Title {
    pub fn new(name: &'static str, detail: impl Display, aside: impl Display) -> Self {
        Self { name, detail: detail.to_string(), aside: aside.to_string() }
    }
}

/// What a screen is waiting for.
#[derive(Default)]
pub struct Pending {
    /// A job that leaves this list is cancelled.
    pub jobs: Vec<Job>,
    /// How soon it will look different by itself.
    pub redraw_in: Option<Duration>,
}

#[derive(Debug)]
pub enum Input {
    Action(Action),
    /// A key that is bound to nothing here, or is captured.
    Key(KeyEvent),
    /// Only for a screen that captures it.
    Paste(String),
    /// A click on one of the things that the screen numbered as it drew them.
    Item(usize),
    /// The right button on one of those, which points at it and no more.
    Pointed(usize),
    /// The left button, anywhere else.
    Pointer(Stroke, Position),
    /// A solver's verdict goes to the context's cache instead.
    Job(JobResult),
}

impl From<Click> for Input {
    fn from(click: Click) -> Self {
        match click {
            Click::Action(action) | Click::Beneath(action) => Self::Action(action),
            Click::Item(index) => Self::Item(index),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Press,
    Drag,
    Release,
}

/// Whatever a screen wants done outside itself.
pub enum Request {
    /// Puts a screen or a dialog on top.
    Open(Box<dyn Screen>),
    Close,
    /// Opens a game, or a view of one.
    Launch(Launch),
    /// Closes any dialogs first.
    Call(Callback),
    /// Shows a line until the next press.
    Say(Tone, String),
    Record(Change),
    File(FileRequest),
    /// Copies the text, which is printed too once the terminal is restored.
    Share(String),
    /// The score is printed once the terminal is restored.
    Quit(Option<Score>),
}

pub type Requests = Vec<Request>;

/// What to play or to look at. A game that is under way in the same slot is resumed instead.
pub enum Launch {
    InPack(Arc<Pack>, LevelIndex),
    /// A file or a code.
    Single(Challenge, Name),
    PlayTest(Challenge),
    Training(Kind, Exercise),
    /// Never one that is under way.
    NextFree(Grade),
    Daily(Part, Date),
    List(QuestionList, Mode),
    /// On this seed, or else on a fresh one.
    Gauntlet(Option<u64>, Stake),
    Resume(AnySession),
    View(Viewing, AnySession),
}

/// The ways to look at a game without playing it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewing {
    Review,
    Replay,
    /// The best play from its start.
    Best,
}

pub fn launch(launch: Launch) -> Requests {
    vec![Request::Launch(launch)]
}

pub fn open(screen: impl Screen) -> Requests {
    vec![Request::Open(Box::new(screen))]
}

/// Closes the top screen, and goes on with `requests`.
pub fn close_and(requests: Requests) -> Requests {
    [Request::Close].into_iter().chain(requests).collect()
}

pub fn record(changes: impl IntoIterator<Item = Change>) -> Requests {
    changes.into_iter().map(Request::Record).collect()
}

pub fn refuse(why: impl Display) -> Requests {
    vec![Request::Say(Tone::Bad, why.to_string())]
}

pub fn say(news: impl Display) -> Request {
    Request::Say(Tone::Plain, news.to_string())
}

/// Work for the screen that is under any dialogs. It is how a dialog answers the screen
/// that opened it, and the runtime a [`FileRequest`], with no list of all the answers there are.
pub type Callback = Box<dyn FnOnce(&mut dyn Screen, &Context) -> Requests>;

pub fn callback<S: Screen>(work: impl FnOnce(&mut S, &Context) -> Requests + 'static) -> Callback {
    Box::new(|screen, context| {
        let screen = (screen as &mut dyn Any).downcast_mut();
        debug_assert!(screen.is_some(), "the screen that asked is under the dialogs");
        screen.map_or_else(Vec::new, |screen| work(screen, context))
    })
}

/// A [`Callback`] that still lacks its answer.
pub type Then<T> = Box<dyn FnOnce(T) -> Callback>;

pub fn then<S: Screen, T: 'static>(
    work: impl FnOnce(&mut S, T, &Context) -> Requests + 'static,
) -> Then<T> {
    Box::new(|answer| callback(|screen, context| work(screen, answer, context)))
}

/// The same for work that needs nothing of the screen that asked.
pub fn then_anywhere<T: 'static>(work: impl FnOnce(T, &Context) -> Requests + 'static) -> Then<T> {
    Box::new(|answer| Box::new(|_, context| work(answer, context)))
}

/// The runtime answers each before it hands on more input.
pub enum FileRequest {
    /// A folder or a pack file.
    ReadPack(PathBuf, Then<Result<Pack, FileError>>),
    /// The answer is `None` while the editor has saved none.
    ReadMyLevels(Then<Option<Result<Pack, FileError>>>),
    ReadLevel(PathBuf, Then<Result<Challenge, FileError>>),
    /// A path that is not taken: beside this file, or else among the player's levels or puzzles.
    SuggestPath(Option<PathBuf>, Challenge, Then<PathBuf>),
    WriteLevel(Box<Saving>, Then<Result<Saved, WriteError>>),
    ReadPackToEdit(PathBuf, Then<Result<Pack, FileError>>),
    CreatePack(String, Then<Result<Pack, WriteError>>),
    EditPack(Box<Pack>, PackEdit, Then<Result<PackChange, WriteError>>),
    /// Undoes or redoes an edit.
    ChangePack(Box<PackChange>, Then<Result<(), WriteError>>),
    ExportPack(Box<Export>, Then<Result<(), WriteError>>),
}
