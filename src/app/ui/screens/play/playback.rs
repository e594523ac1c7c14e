//! A game that plays itself, to a beat that the player can pause, step and speed up. It records nothing.

use std::time::Duration;

use ratatui::text::Line;

use crate::app::model::analysis::{Job, JobOutput};
use crate::app::settings::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, FRAME, Input, Pending, Properties, Request, Requests, Screen, Title,
};
use crate::app::ui::widgets::{KeyHint, Rank, Surface};
use crate::history::{History, Play, Step};

type Choice<S> = <<S as Show>::Game as Play>::Move;

/// What a [`Playback`] needs from a game: its look, and any moves that its history lacks.
pub trait Show: 'static {
    type Game: Play;
    /// The time from one move to the next.
    const BEAT: Duration;

    fn properties(&self, game: &Self::Game) -> Properties;

    fn title(&self) -> Title;

    fn status(&self, history: &History<Self::Game>, context: &Context) -> Option<Line<'static>>;

    fn draw(&self, history: &History<Self::Game>, surface: &mut Surface, context: &Context);

    /// `choice` has just led to `game`.
    fn animate(
        &mut self,
        choice: Choice<Self>,
        outcome: <Self::Game as Play>::Outcome,
        game: &Self::Game,
        context: &Context,
    );

    /// The game has gone back to an earlier move.
    fn rewind(&mut self) {}

    fn animating(&self, context: &Context) -> Animating;

    /// What follows the last move of a history.
    fn next_move(&self, _: &History<Self::Game>) -> NextMove<Choice<Self>> {
        NextMove::End
    }

    /// The output of the job that [`Self::next_move`] asked for.
    fn receive(&mut self, _: JobOutput) {}
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Animating {
    No,
    WithinTheBeat,
    /// The beat starts once it is over.
    BeforeTheBeat,
}

impl Animating {
    pub const fn of(holds_up_the_beat: bool, needs_frames: bool) -> Self {
        match (holds_up_the_beat, needs_frames) {
            (true, _) => Self::BeforeTheBeat,
            (false, true) => Self::WithinTheBeat,
            (false, false) => Self::No,
        }
    }
}

/// How many beats are played in the time of one.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Speed(usize);

impl Speed {
    const ALL: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];
    const NORMAL: Self = Self(2);

    fn changed(self, steps: isize) -> Self {
        Self(self.0.saturating_add_signed(steps).min(Self::ALL.len() - 1))
    }

    const fn factor(self) -> f64 {
        Self::ALL[self.0]
    }
}

pub enum NextMove<M> {
    Move(M),
    Awaits(Job),
    End,
}

pub struct Playback<S: Show> {
    show: S,
    history: History<S::Game>,
    timer: PlaybackTimer,
    speed: Speed,
    /// At the last update.
    animating: Animating,
}

/// When the beat began; `None` while it is paused.
struct PlaybackTimer(Option<Duration>);

impl PlaybackTimer {
    fn toggle(&mut self, now: Duration) {
        self.0 = self.0.xor(Some(now));
    }

    /// Unless it is paused.
    fn restart(&mut self, now: Duration) {
        self.0 = self.0.and(Some(now));
    }

    fn remaining(&self, beat: Duration, now: Duration) -> Option<Duration> {
        Some((self.0? + beat).saturating_sub(now))
    }
}

impl<S: Show> Playback<S> {
    pub const fn new(show: S, history: History<S::Game>, context: &Context) -> Self {
        let timer = PlaybackTimer(Some(context.now));
        Self { show, history, timer, speed: Speed::NORMAL, animating: Animating::No }
    }

    fn next_move(&self) -> NextMove<Choice<S>> {
        match self.history.next_step() {
            Some(Step::Move(choice)) => NextMove::Move(choice),
            Some(Step::Restart) | None => self.show.next_move(&self.history),
        }
    }

    fn is_done(&self) -> bool {
        matches!(self.next_move(), NextMove::End)
    }

    fn until_next_move(&self, context: &Context) -> Option<Duration> {
        self.timer
            .remaining(S::BEAT.div_f64(self.speed.factor()), context.now)
            .filter(|_| matches!(self.next_move(), NextMove::Move(_)))
    }

    fn forward(&mut self, context: &Context) {
        let NextMove::Move(choice) = self.next_move() else { return };
        // Playing a move that is there already would forget those after it.
        let outcome = match self.history.next_step() {
            Some(_) => {
                let outcome = self.history.current().clone().play(choice);
                self.history.redo();
                outcome
            }
            None => self.history.play(choice),
        };
        if let Ok(outcome) = outcome {
            self.show.animate(choice, outcome, self.history.current(), context);
        }
    }
}

impl<S: Show> Screen for Playback<S> {
    fn properties(&self, _: &Context) -> Properties {
        Properties { scope: Scope::Playback, ..self.show.properties(self.history.current()) }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let label = match self.timer.0 {
            _ if self.is_done() => "again",
            Some(_) => "pause",
            None => "play",
        };
        let hints = vec![
            KeyHint::new(Action::Choose, label, Rank::High),
            KeyHint::group(&[Action::Left, Action::Right], "step", Rank::High),
            KeyHint::new(Action::Slower, "slower", Rank::Middle),
            KeyHint::new(Action::Faster, "faster", Rank::Middle),
        ];
        let mut title = self.show.title();
        if self.timer.0.is_none() {
            title.detail += " (paused)";
        } else if self.speed != Speed::NORMAL {
            title.detail = format!("{} (speed ×{})", title.detail, self.speed.factor());
        }
        Chrome { status: self.show.status(&self.history, context), ..Chrome::new(title, hints) }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        self.show.draw(&self.history, surface, context);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        match input {
            Input::Action(Action::Back) => return vec![Request::Close],
            Input::Action(Action::Choose | Action::PickUp) if self.is_done() => {
                self.history.seek(0);
                self.show.rewind();
                self.timer.0 = Some(context.now);
            }
            Input::Action(Action::Choose | Action::PickUp) => self.timer.toggle(context.now),
            Input::Action(Action::Right | Action::Down) => {
                self.timer.0 = None;
                self.forward(context);
            }
            Input::Action(Action::Left | Action::Up) => {
                self.timer.0 = None;
                self.history.undo();
                self.show.rewind();
            }
            Input::Action(Action::Faster) => self.speed = self.speed.changed(1),
            Input::Action(Action::Slower) => self.speed = self.speed.changed(-1),
            Input::Job(result) => self.show.receive(result.output),
            _ => {}
        }
        Vec::new()
    }

    fn update(&mut self, context: &Context) -> Requests {
        if self.animating == Animating::BeforeTheBeat {
            self.timer.restart(context.now);
        }
        if self.until_next_move(context) == Some(Duration::ZERO) {
            self.timer.restart(context.now);
            self.forward(context);
        }
        self.animating = self.show.animating(context);
        Vec::new()
    }

    fn pending(&self, context: &Context) -> Pending {
        let jobs =
            if let NextMove::Awaits(job) = self.next_move() { vec![job] } else { Vec::new() };
        let frame = (self.show.animating(context) != Animating::No).then_some(FRAME);
        Pending { jobs, redraw_in: frame.or(self.until_next_move(context)) }
    }
}
