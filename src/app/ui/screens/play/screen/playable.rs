//! What a mode must tell the play screen: what its own inputs mean, and how its game looks.

use std::borrow::Cow;
use std::fmt::Display;
use std::time::Duration;

use ratatui::text::Line;

use super::PlayScreen;
use crate::app::model::play::{AnySession, Move, Outcome, Refusal, Session};
use crate::app::model::progress::Change;
use crate::app::settings::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Input, Pending, Properties, Requests, Title, refuse};
use crate::app::ui::widgets::{Button, KeyHint, Rank, Surface};

/// What a mode adds to the play screen. A value of it holds the cursor and the animation.
pub trait Playable: Sized + 'static {
    type Session: Session + Into<AnySession>;
    const PROFILE: Profile;

    fn new(session: &Self::Session, context: &Context) -> Self;

    /// What `input` means. The standard actions are passed back.
    fn interpret(
        &mut self,
        input: Input,
        session: &mut Self::Session,
        context: &Context,
    ) -> Intent<Self::Session>;
    /// Takes in what the engines have found since it was last called.
    fn update(&mut self, session: &mut Self::Session, context: &Context) -> Intent<Self::Session>;
    /// Moves the cursor and starts the animation for a step that `session` has just taken.
    fn follow(
        &mut self,
        step: Taken<Self::Session>,
        session: &mut Self::Session,
        context: &Context,
    );

    /// Sees every input first, even one that is then refused, so that it can stop waiting for a hint.
    fn notice(&mut self, input: &Input);

    /// What the player's last move has shown of how they like to play, if that is news.
    fn preference(&self, _: &Context) -> Option<Change> {
        None
    }

    /// What the player should know about the try that a restart has just begun.
    fn restart_remark(_: &Self::Session, _: &Context) -> Option<String> {
        None
    }

    /// The question to ask first, if `action` would cost the player something.
    fn warning(_: Action, _: &Self::Session, _: &Context) -> Option<Warning> {
        None
    }

    /// Why the rules refused a move, in the screen's words.
    fn explain(&self, refusal: Refusal<Self::Session>) -> String {
        refusal.to_string()
    }

    fn properties(&self, session: &Self::Session) -> Properties;
    fn pending(&self, session: &Self::Session, context: &Context) -> Pending;
    /// How long the last step will still take to show.
    fn animation_left(&self, context: &Context) -> Duration;

    /// With its result, once the screen has come to that phase.
    fn draw(screen: &PlayScreen<Self>, surface: &mut Surface, context: &Context);
    fn result_buttons(screen: &PlayScreen<Self>, context: &Context) -> Vec<Button>;
    fn key_hints(screen: &PlayScreen<Self>, context: &Context) -> OwnKeys;
    fn status(screen: &PlayScreen<Self>, context: &Context) -> Option<Line<'static>>;

    fn title(screen: &PlayScreen<Self>, context: &Context) -> Title {
        screen.challenge_title(context)
    }
}

/// How the standard keys present themselves in a mode.
pub struct Profile {
    pub game: &'static str,
    /// What is played, as in "The level is at its start already".
    pub noun: &'static str,
    pub scope: Scope,
    /// Said when an action needs the game to be over.
    pub not_over: &'static str,
    /// As in "Solve the level first".
    pub goal: &'static str,
    /// These two are their ranks in the key bar.
    pub redo: Rank,
    pub restart: Rank,
}

/// A mode's own key hints, which stand around the standard ones.
pub struct OwnKeys {
    pub moving: Vec<KeyHint>,
    /// Its label, and its rank until the game is finished.
    pub next: (&'static str, Rank),
    pub helping: Vec<KeyHint>,
    pub last: Vec<KeyHint>,
    pub back: KeyHint,
}

pub enum Intent<S: Session> {
    /// Makes these moves in turn, and stops at the first that the rules refuse.
    Play(Vec<Move<S>>),
    /// For the play screen to carry out.
    Standard(Action),
    /// Another game takes this one's place.
    Switch(Box<S>),
    /// The mode has changed the session. It is saved, and then the requests are made.
    Save(Requests),
    Requests(Requests),
}

impl<S: Session> Intent<S> {
    pub const NOTHING: Self = Self::Requests(Vec::new());

    pub fn play(choice: Option<Move<S>>) -> Self {
        Self::Play(choice.into_iter().collect())
    }

    pub fn refuse(why: impl Display) -> Self {
        Self::Requests(refuse(why))
    }
}

pub enum Taken<S: Session> {
    /// Also by redo.
    Move(Move<S>, Outcome<S>),
    Undo(Move<S>),
    /// To or from the start, by a restart or by undoing one.
    Jump,
}

pub struct Warning {
    pub question: &'static str,
    pub cost: Cow<'static, str>,
    pub button: &'static str,
}
