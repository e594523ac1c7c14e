//! Shows a shortest solution. It records nothing.

use std::time::Duration;

use ratatui::layout::Size;

use super::animation::Animation;
use super::{layout, least_size};
use crate::app::tui::action::Action;
use crate::app::tui::offer::{Offer, Rank};
use crate::app::tui::screen::{FRAME, Input, Request, Requests, Screen, Skip, Title};
use crate::app::tui::screens::help::Topic;
use crate::app::tui::screens::metronome::Metronome;
use crate::app::tui::widgets::board::{self, Scene};
use crate::app::tui::widgets::geometry::{below, scroll_to};
use crate::app::tui::widgets::painter::Painter;
use crate::app::tui::widgets::words::{Tone, Words};
use crate::app::tui::world::World;
use crate::pipes::{Board, Slide};

const BEAT: Duration = Duration::from_millis(550);

pub struct Replay {
    start: Board,
    slides: Vec<Slide>,
    shown: usize,
    metronome: Metronome,
    animation: Option<Animation>,
}

impl Replay {
    pub const fn new(start: Board, slides: Vec<Slide>, world: &World) -> Self {
        Self { start, slides, shown: 0, metronome: Metronome::start(BEAT, world), animation: None }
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

    fn forward(&mut self, world: &World) {
        if let Some(&slide) = self.slides.get(self.shown) {
            self.shown += 1;
            self.animation = Animation::start(Some(slide), &self.board(), world);
        }
    }

    fn counter(&self) -> Words {
        Words::field("Move: ", self.shown) + Tone::Dim.say(format!(" of {}", self.slides.len()))
    }
}

impl Screen for Replay {
    fn title(&self, _: &World) -> Title {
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

    fn offers(&self, _: &World) -> Vec<Offer> {
        let label = if self.is_done() { "again" } else { self.metronome.toggle_label() };
        vec![
            Offer::new(Action::Choose, label, Rank::High),
            Offer::group(&[Action::Left, Action::Right], "step", Rank::High),
        ]
    }

    fn status(&self, world: &World) -> Option<Words> {
        layout(self.start.size(), world).1.is_none().then(|| self.counter())
    }

    fn draw(&self, painter: &mut Painter<'_>, world: &World) {
        let (layout, panel) = layout(self.start.size(), world);
        let mut scene =
            Scene { roll: f32::from(self.is_done()), ..Scene::still(*self.board().grid()) };
        if let Some(animation) = &self.animation {
            animation.show(&mut scene, world);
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

    fn handle(&mut self, input: Input, world: &World) -> Requests {
        match input {
            Input::Action(Action::Back) => return vec![Request::Close],
            Input::Action(Action::Choose | Action::PickUp) if self.is_done() => {
                (self.shown, self.metronome) = (0, Metronome::start(BEAT, world));
            }
            Input::Action(Action::Choose | Action::PickUp) => self.metronome.toggle(world),
            Input::Action(Action::Right | Action::Down) => {
                self.metronome.pause();
                self.forward(world);
            }
            Input::Action(Action::Left | Action::Up) => {
                self.metronome.pause();
                self.shown = self.shown.saturating_sub(1);
            }
            _ => {}
        }
        Vec::new()
    }

    fn refresh(&mut self, world: &World) -> Requests {
        self.animation.take_if(|animation| animation.is_over(world));
        if self.metronome.ticks(world) {
            self.forward(world);
        }
        Vec::new()
    }

    fn next_change(&self, world: &World) -> Option<Duration> {
        self.animation
            .as_ref()
            .map(|_| FRAME)
            .or(self.metronome.until_tick(world).filter(|_| !self.is_done()))
    }

    fn skip_animation(&mut self) -> Skip {
        self.animation = None;
        Skip::ThenApply
    }
}
