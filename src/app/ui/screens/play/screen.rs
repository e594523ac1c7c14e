//! The play screen. It owns the session, and with it saving, undo, the result and the standard keys.
//! A mode says only what its own inputs mean and how its game looks.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use ratatui::text::Line;

use super::celebration::{Celebration, Occasion};
use crate::app::model::content::{LevelIndex, Pack};
use crate::app::model::play::{
    Answer, AnySession, Assistance, GameId, Move, Outcome, Refusal, Session,
};
use crate::app::model::progress::{Autosave, Change, Milestone, Work};
use crate::app::settings::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    self, Chrome, FRAME, Input, Launch, Pending, Phase, Properties, Request, Requests, Screen,
    Title, Viewing, callback, close_and, launch, record, refuse, say,
};
use crate::app::ui::screens::dialogs::{Dialog, Focus, ShareDialog};
use crate::app::ui::widgets::{Button, KeyHint, Rank, Surface};
use crate::history::{Play, Step};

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

    fn title(screen: &PlayScreen<Self>) -> Title {
        screen.challenge_title()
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
    pub cost: &'static str,
    pub button: &'static str,
}

/// Where a game is played.
pub enum Venue {
    InPack(Arc<Pack>, LevelIndex),
    Alone,
    /// From an editor.
    PlayTest,
    /// From a review.
    Retry,
}

pub struct PlayScreen<P: Playable> {
    pub playable: P,
    pub session: P::Session,
    venue: Venue,
    autosave: Autosave,
    /// The finished game that this one followed. Until the first step, undo goes back to it.
    previous: Option<P::Session>,
    /// Among the buttons of the result.
    pub focus: Focus,
    /// The one that the last step reached.
    pub(super) milestone: Option<(Milestone, Celebration)>,
}

impl<P: Playable> PlayScreen<P> {
    pub fn open(session: P::Session, venue: Venue, context: &Context) -> Requests {
        let (stored, mut this) =
            (Arc::new(session.clone().into()), Self::new(session, venue, context));
        let requests = if this.session.is_over() && !AnySession::has_steps(&stored) {
            // A level that starts solved rolls at once.
            this.stepped(Taken::Jump, context)
        } else if this.is_recorded()
            && context.progress.games.iter().any(|it| it.is_same_as(&stored))
        {
            vec![say(format!(
                "Resumed where you left off; {} starts afresh",
                Self::key(Action::Restart, context)
            ))]
        } else if this.session.info().is_some_and(|info| info.grade().is_some()) {
            this.save(context)
        } else {
            Vec::new()
        };
        screen::open(this).into_iter().chain(requests).collect()
    }

    pub(super) fn new(session: P::Session, venue: Venue, context: &Context) -> Self {
        let (playable, autosave) =
            (P::new(&session, context), Autosave::of(session.clone().into()));
        Self {
            playable,
            session,
            venue,
            autosave,
            previous: None,
            focus: Focus::default(),
            milestone: None,
        }
    }

    pub const fn is_recorded(&self) -> bool {
        !matches!(self.venue, Venue::PlayTest | Venue::Retry)
    }

    pub const fn is_retry(&self) -> bool {
        matches!(self.venue, Venue::Retry)
    }

    pub fn place(&self) -> Option<(&Pack, LevelIndex)> {
        if let Venue::InPack(pack, index) = &self.venue { Some((pack, *index)) } else { None }
    }

    pub fn phase(&self, context: &Context) -> Phase {
        Phase::of(self.session.is_over(), !self.playable.animation_left(context).is_zero())
    }

    /// For use in a sentence.
    pub fn key(action: Action, context: &Context) -> String {
        context.config.keys.label(action, P::PROFILE.scope)
    }

    /// Why a standard `action` cannot be taken just now, if it cannot.
    pub fn objection(&self, action: Action, context: &Context) -> Option<String> {
        let (history, Profile { noun, not_over, goal, .. }) = (self.session.history(), P::PROFILE);
        let is_challenge = self.session.info().is_some();
        Some(match action {
            Action::Undo if history.last_step().is_none() && self.previous.is_none() => {
                "Nothing to undo".into()
            }
            Action::Redo if history.next_step().is_none() => "Nothing to redo".into(),
            Action::Next if self.is_retry() => "This is a retry; go back to the review".into(),
            Action::Next if is_challenge && self.next(context).is_none() => match self.place() {
                Some((pack, index))
                    if index.0 + 1 < pack.levels.len() && !self.session.is_finished() =>
                {
                    format!("The next {noun} is not open yet")
                }
                _ => format!("No further {noun} is open"),
            },
            Action::Review | Action::Share if !self.session.is_over() => not_over.into(),
            Action::Review if !self.session.has_moves() => "No move was made".into(),
            Action::Share if !self.is_recorded() => {
                "This game is not recorded, so it has no result to share".into()
            }
            Action::Watch if is_challenge && !self.session.is_finished() => {
                format!("{goal} first, or take a hint")
            }
            _ => return None,
        })
    }

    /// The challenge that follows this one.
    fn next(&self, context: &Context) -> Option<Launch> {
        match &self.venue {
            Venue::InPack(pack, index) => {
                let next = context.unlocks(pack).after(*index, self.session.is_finished())?;
                Some(Launch::InPack(Arc::clone(pack), next))
            }
            _ => self.session.info()?.grade().map(Launch::NextEndless),
        }
    }

    fn save(&mut self, context: &Context) -> Requests {
        if !self.is_recorded() {
            return Vec::new();
        }
        record(self.autosave.record(self.session.clone().into(), &context.progress))
    }

    /// Asks the mode what it wants, and does that.
    fn consult(
        &mut self,
        ask: impl FnOnce(&mut P, &mut P::Session) -> Intent<P::Session>,
        context: &Context,
    ) -> Requests {
        let before = self.session.assistance();
        let intent = ask(&mut self.playable, &mut self.session);
        let has_changed = matches!(intent, Intent::Save(_)) || self.session.assistance() != before;
        let mut requests = if has_changed { self.save(context) } else { Vec::new() };
        requests.extend(match intent {
            Intent::Play(moves) => self.play(moves, context),
            Intent::Standard(action) => self.act(action, context),
            Intent::Switch(next) => {
                let finished = self.session.is_over().then(|| self.session.clone());
                let requests = self.switch_to(*next, context);
                self.previous = finished;
                requests
            }
            Intent::Save(requests) | Intent::Requests(requests) => requests,
        });
        requests
    }

    fn play(&mut self, moves: Vec<Move<P::Session>>, context: &Context) -> Requests {
        let mut last = None;
        for choice in moves {
            match self.session.play(choice) {
                Ok(outcome) => last = Some(Taken::Move(choice, outcome)),
                Err(why) if last.is_none() => return refuse(self.playable.explain(why)),
                Err(_) => break,
            }
        }
        let Some(step) = last else { return Vec::new() };
        let mut requests = record(self.playable.preference(context).filter(|_| self.is_recorded()));
        requests.extend(self.stepped(step, context));
        requests
    }

    fn act(&mut self, action: Action, context: &Context) -> Requests {
        let view = |viewing| launch(Launch::View(viewing, self.session.clone().into()));
        match action {
            Action::Back => vec![Request::Close],
            Action::Undo => self.undo(context),
            Action::Redo => self.redo(context),
            Action::Restart => self.restart(context),
            Action::Next => self.go_on(context),
            Action::Review => view(Viewing::Review),
            Action::Watch => view(Viewing::Best),
            Action::Share => ShareDialog::open(&self.session.clone().into(), context),
            Action::Code if let Some(info) = self.session.info() => {
                screen::open(Dialog::code(&info.challenge))
            }
            _ => Vec::new(),
        }
    }

    fn undo(&mut self, context: &Context) -> Requests {
        if let Some(finished) = self.previous.take() {
            return self.switch_to(finished, context);
        }
        let before = self.session.assistance();
        let Some(Step::Move(choice)) = self.session.undo() else {
            return self.stepped(Taken::Jump, context);
        };
        let mut requests = self.stepped(Taken::Undo(choice), context);
        if self.session.assistance() > before {
            requests.push(say("With a push undone, this game counts as assisted"));
        }
        requests
    }

    fn redo(&mut self, context: &Context) -> Requests {
        let mut before = self.session.game().clone();
        let step = match self.session.redo() {
            Some(Step::Move(choice)) if let Ok(outcome) = before.play(choice) => {
                Taken::Move(choice, outcome)
            }
            _ => Taken::Jump,
        };
        self.stepped(step, context)
    }

    fn restart(&mut self, context: &Context) -> Requests {
        if !self.session.restart(GameId(context.fresh_seed())) {
            return refuse(format!("The {} is at its start already", P::PROFILE.noun));
        }
        let mut requests = self.stepped(Taken::Jump, context);
        requests.extend(P::restart_remark(&self.session, context).map(say));
        requests
    }

    /// An endless board that is skipped without a move is not kept.
    fn go_on(&mut self, context: &Context) -> Requests {
        let Some(next) = self.next(context) else { return Vec::new() };
        let is_skipped =
            matches!(next, Launch::NextEndless(_)) && self.session.history().steps().is_empty();
        let mut requests = record(is_skipped.then(|| self.autosave.forget()));
        requests.extend(close_and(launch(next)));
        requests
    }

    fn switch_to(&mut self, session: P::Session, context: &Context) -> Requests {
        (self.playable, self.session, self.focus) =
            (P::new(&session, context), session, Focus::default());
        self.save(context)
    }

    fn stepped(&mut self, step: Taken<P::Session>, context: &Context) -> Requests {
        self.playable.follow(step, &mut self.session, context);
        let place = self.place().filter(|_| self.session.is_finished());
        let milestone =
            place.and_then(|(pack, it)| pack.milestone(it, &context.progress, &context.analysis));
        let delay = self.playable.animation_left(context);
        self.milestone =
            milestone.map(|it| (it, Celebration::after(delay, Occasion::Milestone(it), context)));
        (self.previous, self.focus) = (None, Focus::default());
        self.save(context)
    }

    /// A hint is remembered beyond this game, and an answer that was seen elsewhere marks it.
    fn exchange_marks(&mut self, context: &Context) -> Requests {
        let Some(answer) = self.session.answer().filter(|_| !self.session.is_finished()) else {
            return Vec::new();
        };
        match (self.session.assistance(), answer) {
            (Assistance::Assisted, answer @ Answer::To(_)) => {
                record(context.progress.mark_for_seeing(answer))
            }
            (Assistance::Unassisted, answer)
                if self.is_recorded() && context.progress.answers_seen.contains(&answer) =>
            {
                self.session.mark_assisted();
                vec![say(match answer {
                    Answer::To(_) => "You have seen the answer, so this try is hinted",
                    Answer::Sprint(_) => {
                        "You have watched the coach play this list, so this sprint is assisted"
                    }
                })]
            }
            _ => Vec::new(),
        }
    }

    fn key_hints(&self, own: OwnKeys, context: &Context) -> Vec<KeyHint> {
        let (Profile { redo, restart, .. }, session, next) = (P::PROFILE, &self.session, own.next);
        let hint = |action, label, rank| {
            KeyHint::new(action, label, rank).when(self.objection(action, context).is_none())
        };
        let high_once_finished = |rank| if session.is_finished() { Rank::High } else { rank };
        let undo = if session.is_undo_help() { "undo (costs rank)" } else { "undo" };
        let mut hints = own.moving;
        hints.extend([
            hint(Action::Next, next.0, high_once_finished(next.1)),
            hint(Action::Review, "review", Rank::High),
            hint(Action::Share, "share", high_once_finished(Rank::Low)),
        ]);
        hints.extend(own.helping);
        hints.extend([
            hint(Action::Undo, undo, Rank::High),
            hint(Action::Redo, "redo", redo),
            hint(Action::Restart, "restart", restart).when(session.has_moves()),
        ]);
        hints.extend(session.info().map(|_| hint(Action::Code, "code", Rank::Low)));
        hints.extend(own.last);
        hints
    }
}

impl<P: Playable> Screen for PlayScreen<P> {
    fn properties(&self, context: &Context) -> Properties {
        Properties {
            scope: P::PROFILE.scope,
            phase: self.phase(context),
            ..self.playable.properties(&self.session)
        }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let (own, title) = (P::key_hints(self, context), P::title(self));
        let status = P::status(self, context).or_else(|| self.answer_warning(context));
        Chrome { title, status, back: own.back, hints: self.key_hints(own, context) }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        P::draw(self, surface, context);
        if let Some((_, celebration)) =
            self.milestone.as_ref().filter(|_| self.phase(context) == Phase::Result)
        {
            celebration.draw(surface, context);
        }
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        let input = match self.phase(context) {
            Phase::Result => {
                let buttons = P::result_buttons(self, context);
                self.focus.resolve(input, &buttons)
            }
            Phase::Playing | Phase::Finishing => Some(input),
        };
        if let Some(input) = &input {
            self.playable.notice(input);
        }
        let interpret = |this: &mut Self, input, context: &Context| {
            this.consult(|playable, session| playable.interpret(input, session, context), context)
        };
        match input {
            None => Vec::new(),
            Some(Input::Action(action)) if let Some(why) = self.objection(action, context) => {
                refuse(why)
            }
            Some(Input::Action(action))
                if let Some(warning) = P::warning(action, &self.session, context) =>
            {
                let go_ahead =
                    callback(move |this, context| interpret(this, Input::Action(action), context));
                screen::open(Dialog::confirming(
                    warning.question,
                    warning.cost,
                    (warning.button, go_ahead),
                ))
            }
            Some(input) => interpret(self, input, context),
        }
    }

    fn update(&mut self, context: &Context) -> Requests {
        let opened = self
            .place()
            .and_then(|(pack, _)| pack.newly_open(&context.progress, &context.analysis));
        let mut requests = record(opened);
        requests
            .extend(self.consult(|playable, session| playable.update(session, context), context));
        requests.extend(self.exchange_marks(context));
        requests
    }

    fn pending(&self, context: &Context) -> Pending {
        let Pending { mut jobs, redraw_in } = self.playable.pending(&self.session, context);
        // Once it is solved, this search could open the level after the next.
        let place = self.place().filter(|_| self.session.is_finished());
        jobs.extend(
            place.and_then(|(pack, _)| pack.unlocking_search(&context.progress, &context.analysis)),
        );
        let is_moving = !self.playable.animation_left(context).is_zero()
            || self.milestone.iter().any(|(_, celebration)| celebration.is_running(context));
        Pending { jobs, redraw_in: is_moving.then_some(FRAME).or(redraw_in) }
    }
}
