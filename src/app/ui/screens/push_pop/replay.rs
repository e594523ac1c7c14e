//! Pushes that are all known beforehand, as their playback shows them.

use std::time::Duration;

use ratatui::text::Line;

use super::cascade::CascadeAnimation;
use super::view::GameView;
use crate::app::model::content::Kind;
use crate::app::model::play::Visibility;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Properties, Requests, Title, open};
use crate::app::ui::screens::play::{Animating, Playback, Show};
use crate::app::ui::widgets::Surface;
use crate::history::{History, Step};
use crate::push_pop::{Digit, Game, Position, Push};

pub struct Replay {
    pub title: String,
    pub properties: Properties,
    pub visibility: Visibility,
    /// The digits that the player sees coming.
    pub queue: fn(&Game) -> Vec<Digit>,
    pub cascade: CascadeAnimation,
}

impl Replay {
    pub fn open(self, history: History<Game>, context: &Context) -> Requests {
        open(Playback::new(self, history, context))
    }

    fn view<'a>(&'a self, history: &'a History<Game>, context: &Context) -> GameView<'a> {
        let mut view = GameView::new(history.current(), self.visibility, &self.cascade);
        view.queue = (self.queue)(view.game);
        view.commentary.aside = Some(
            context.theme.field("Pushes: ", history.cursor())
                + context.theme.dim(format!(" of {}", history.steps().len())),
        );
        if let Some(Step::Move(position)) = history.next_step() {
            view.cursor = Some(position);
        }
        view
    }
}

impl Show for Replay {
    type Game = Game;
    const BEAT: Duration = Duration::from_secs(1);

    fn properties(&self, _: &Game) -> Properties {
        self.properties
    }

    fn title(&self) -> Title {
        Title::new(Kind::Puzzle.game(), &self.title, "Nothing is recorded")
    }

    fn status(&self, history: &History<Game>, context: &Context) -> Option<Line<'static>> {
        self.view(history, context).status(context)
    }

    fn draw(&self, history: &History<Game>, surface: &mut Surface, context: &Context) {
        self.view(history, context).draw(surface, context);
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
