//! Shows a shortest solution. It records nothing.

use std::time::Duration;

use ratatui::layout::Size;

use super::animation::Animation;
use super::{layout, least_size};
use crate::app::settings::action::Action;
use crate::app::ui::context::Context;
use crate::app::ui::key_hint::{KeyHint, Rank};
use crate::app::ui::screen::{FRAME, Input, Request, Requests, Screen, Skip, Title};
use crate::app::ui::screens::help::Topic;
use crate::app::ui::screens::timer::PlaybackTimer;
use crate::app::ui::widgets::board::{self, Scene};
use crate::app::ui::widgets::geometry::{below, scroll_to};
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::words::{Tone, Words};
use crate::pipes::{Board, Slide};

const BEAT: Duration = Duration::from_millis(550);

pub struct Replay {
    start: Board,
    slides: Vec<Slide>,
    shown: usize,
    timer: PlaybackTimer,
    animation: Option<Animation>,
}

impl Replay {
    pub const fn new(start: Board, slides: Vec<Slide>, context: &Context) -> Self {
        Self {
            start,
            slides,
            shown: 0,
            timer: PlaybackTimer::start(BEAT, context),
            animation: None,
        }
    }

    fn board(&self) -> Board {
        let mut board = self.start;
        for &slide in &self.slides[..self.shown] {
            // The solver's slides are legal.
            let _ = board.slide(slide);
        }
        board
    }

    const fn is_done(&self) -> bool {
        self.shown == self.slides.len()
    }

    fn forward(&mut self, context: &Context) {
        if let Some(&slide) = self.slides.get(self.shown) {
            self.shown += 1;
            self.animation = Animation::start(Some(slide), &self.board(), context);
        }
    }

    fn counter(&self) -> Words {
        Words::field("Move: ", self.shown) + Tone::Dim.say(format!(" of {}", self.slides.len()))
    }
}

impl Screen for Replay {
    fn title(&self, _: &Context) -> Title {
        Title {
            name: "Roll the Ball",
            detail: "A shortest solution".to_owned(),
            aside: "Nothing is recorded".to_owned(),
        }
    }

    fn topic(&self) -> Option<Topic> {
        Some(Topic::Pipes)
    }

    fn least_size(&self) -> Size {
        least_size(self.start.size())
    }

    fn hints(&self, _: &Context) -> Vec<KeyHint> {
        let label = if self.is_done() { "again" } else { self.timer.toggle_label() };
        vec![
            KeyHint::new(Action::Choose, label, Rank::High),
            KeyHint::group(&[Action::Left, Action::Right], "step", Rank::High),
        ]
    }

    fn status(&self, context: &Context) -> Option<Words> {
        layout(self.start.size(), context).1.is_none().then(|| self.counter())
    }

    fn draw(&self, painter: &mut Painter<'_>, context: &Context) {
        let (layout, panel) = layout(self.start.size(), context);
        let mut scene =
            Scene { roll: f32::from(self.is_done()), ..Scene::still(*self.board().grid()) };
        if let Some(animation) = &self.animation {
            animation.show(&mut scene, context);
        }
        board::draw(painter, &layout, &scene);

        let Some(panel) = panel else { return };
        painter.left(below(panel, 1), &self.counter());
        let line = |(slide, number): (&Slide, usize)| {
            let (tone, mark) =
                if number == self.shown { (Tone::Strong, '►') } else { (Tone::Dim, ' ') };
            tone.say(format!("{mark}{number:>3}. {} {}", slide.from(), slide.towards()))
        };
        let (list, lines) =
            (below(panel, 3), self.slides.iter().zip(1..).map(line).collect::<Vec<_>>());
        painter.lines(list, &lines[scroll_to(self.shown, list.height.into(), lines.len())..]);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        match input {
            Input::Action(Action::Back) => return vec![Request::Close],
            Input::Action(Action::Choose | Action::PickUp) if self.is_done() => {
                (self.shown, self.timer) = (0, PlaybackTimer::start(BEAT, context));
            }
            Input::Action(Action::Choose | Action::PickUp) => self.timer.toggle(context),
            Input::Action(Action::Right | Action::Down) => {
                self.timer.pause();
                self.forward(context);
            }
            Input::Action(Action::Left | Action::Up) => {
                self.timer.pause();
                self.shown = self.shown.saturating_sub(1);
            }
            _ => {}
        }
        Vec::new()
    }

    fn refresh(&mut self, context: &Context) -> Requests {
        self.animation.take_if(|animation| animation.is_over(context));
        if self.timer.ticks(context) {
            self.forward(context);
        }
        Vec::new()
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        self.animation
            .as_ref()
            .map(|_| FRAME)
            .or(self.timer.until_tick(context).filter(|_| !self.is_done()))
    }

    fn skip_animation(&mut self) -> Skip {
        self.animation = None;
        Skip::ThenApply
    }
}
