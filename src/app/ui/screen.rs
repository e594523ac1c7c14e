//! What a screen is, what it receives, and what it may ask for.

use std::fmt::Display;
use std::path::PathBuf;
use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::layout::{Position, Size};

use super::screens::Destination;
use super::screens::editor::Overwrite;
use super::screens::help::Topic;
use super::widgets::painter::Painter;
use super::widgets::words::{Tone, Words};
use crate::app::files::FileError;
use crate::app::model::progress::Change;
use crate::app::runtime::jobs::{Job, JobResult};
use crate::app::settings::action::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::key_hint::KeyHint;
use crate::pipes::{Board, Moves};
use crate::push_pop::Score;

/// The time between two frames of an animation.
pub const FRAME: Duration = Duration::from_millis(16);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Action(Action),
    /// A click on one of the things that the screen numbered as it drew them.
    Item(usize),
    /// The left button, anywhere else.
    Pointer(Stroke, Position),
    Answer(Answer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Press,
    Drag,
    Release,
}

/// From a dialog, or from the shell, to the screen that asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A click on an action that help lists.
    Perform(Action),
    ResetProgress,
    NewGame,
    SaveFirst,
    KeepDraft,
    Discard,
    FileName(String),
    Overwrite(PathBuf),
    Par(Moves),
    Written(PathBuf),
    FileExists(PathBuf),
    NotWritten(FileError),
}

/// Whatever a screen wants done outside itself.
pub enum Request {
    Open(Destination),
    /// Puts a dialog or a screen on top.
    Show(Box<dyn Screen>),
    Close,
    /// Closes this dialog, and hands the input to the screen below.
    Reply(Input),
    /// Shows a line until the next press.
    Say(Tone, String),
    Record(Change),
    WriteLevel(PathBuf, Board, Overwrite),
    /// The score is printed once the terminal is restored.
    Quit(Option<Score>),
}

impl Request {
    pub fn show(screen: impl Screen + 'static) -> Self {
        Self::Show(Box::new(screen))
    }
}

pub type Requests = Vec<Request>;

pub fn refuse(why: impl Display) -> Requests {
    vec![Request::Say(Tone::Bad, why.to_string())]
}

pub fn say(news: impl Display) -> Requests {
    vec![Request::Say(Tone::Plain, news.to_string())]
}

pub fn say_resumed(context: &Context) -> Requests {
    let restart = context.config.keys.label(Action::Restart);
    say(format!("Resumed where you left off; {restart} starts afresh"))
}

#[derive(Default)]
pub struct Title {
    pub name: &'static str,
    pub detail: String,
    /// On the right.
    pub aside: String,
}

/// What becomes of the press that cut an animation short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    ThenApply,
    /// It led to a result, which the press must not dismiss unseen.
    Only,
}

pub trait Screen {
    /// Assistance, back and quit are added to these.
    fn hints(&self, context: &Context) -> Vec<KeyHint>;

    /// Draws within `world.body`, and marks what can be clicked.
    fn draw(&self, painter: &mut Painter<'_>, context: &Context);

    fn handle(&mut self, input: Input, context: &Context) -> Requests;

    fn title(&self, _: &Context) -> Title {
        Title::default()
    }

    /// A dialog is drawn over the screen below, whose title stays.
    fn is_dialog(&self) -> bool {
        false
    }

    fn scope(&self) -> Scope {
        Scope::Menus
    }

    /// What `?` explains; `None` where there is no help.
    fn topic(&self) -> Option<Topic> {
        None
    }

    /// What Esc does here.
    fn back(&self) -> KeyHint {
        KeyHint::back("back")
    }

    /// The least `world.body` that it can be drawn in.
    fn least_size(&self) -> Size {
        Size::new(36, 8)
    }

    /// For the status line, when there is no message.
    fn status(&self, _: &Context) -> Option<Words> {
        None
    }

    /// Takes a key before the keymap sees it.
    fn intercept(&mut self, _: KeyEvent, _: &Context) -> Option<Requests> {
        None
    }

    /// Whether letters are text here, so that their bindings rest.
    fn takes_text(&self) -> bool {
        false
    }

    /// Called on the top screen after every change: it may have been opened or uncovered, time
    /// may have passed, or a verdict may have come.
    fn refresh(&mut self, _: &Context) -> Requests {
        Vec::new()
    }

    /// How soon it will look different by itself.
    fn next_change(&self, _: &Context) -> Option<Duration> {
        None
    }

    fn skip_animation(&mut self) -> Skip {
        Skip::ThenApply
    }

    /// The background work that it is waiting for. A job that leaves this list is cancelled.
    fn jobs(&self, _: &Context) -> Vec<Job> {
        Vec::new()
    }

    fn receive(&mut self, _: JobResult, _: &Context) -> Requests {
        Vec::new()
    }

    /// If so, it receives [`Action::Quit`] and decides.
    fn has_unsaved_work(&self) -> bool {
        false
    }
}
