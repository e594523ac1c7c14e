//! A best clearing, as its playback shows it.

use std::time::Duration;

use ratatui::text::Line;

use super::properties;
use crate::app::model::mode::Visibility;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Properties, Requests, Title, open, refuse};
use crate::app::ui::screens::playback::{Animating, Playback, Show};
use crate::app::ui::screens::stacks::{CascadeAnimation, NAME, View};
use crate::app::ui::widgets::Surface;
use crate::history::{History, Step};
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::puzzle::solver::Clearing;
use crate::push_pop::{Digit, Game, Position, Push};

pub struct ClearingShow {
    hand: Vec<Digit>,
    cascade: CascadeAnimation,
}

impl ClearingShow {
    pub fn open(puzzle: &Puzzle, clearing: &Clearing, context: &Context) -> Requests {
        let steps = clearing.positions().iter().copied().map(Step::Move);
        let show = Self { hand: puzzle.hand().to_vec(), cascade: CascadeAnimation::default() };
        let history = History::replay(puzzle.game(), steps, 0);
        history.map_or_else(refuse, |history| open(Playback::new(show, history, context)))
    }

    fn view<'a>(&'a self, history: &'a History<Game>) -> View<'a> {
        let mut view = View::new(history.current(), Visibility::Open, &self.cascade);
        view.question = self.hand[history.cursor()..].to_vec();
        if let Some(Step::Move(position)) = history.next_step() {
            view.cursor = Some(position);
        }
        view
    }
}

impl Show for ClearingShow {
    type Game = Game;
    const BEAT: Duration = Duration::from_millis(1200);

    fn properties(&self, _: &Game) -> Properties {
        properties()
    }

    fn title(&self) -> Title {
        Title::new(NAME, "A best clearing", "Nothing is recorded")
    }

    fn status(&self, history: &History<Game>, context: &Context) -> Option<Line<'static>> {
        self.view(history).status(context)
    }

    fn draw(&self, history: &History<Game>, surface: &mut Surface, context: &Context) {
        self.view(history).draw(surface, context);
    }

    fn animate(&mut self, _: Position, push: Push, _: &Game, context: &Context) {
        self.cascade = CascadeAnimation::start(push, context);
    }

    fn rewind(&mut self) {
        self.cascade = CascadeAnimation::default();
    }

    fn animating(&self, context: &Context) -> Animating {
        Animating::of(self.cascade.is_running(context), false)
    }
}
