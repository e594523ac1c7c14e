//! The coach's play, as its playback shows it: with a reason before each push.

use std::time::Duration;

use ratatui::text::Line;

use super::cascade::CascadeAnimation;
use super::view::View;
use super::{NAME, properties};
use crate::app::model::job::{Job, JobOutput};
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Properties, Requests, Title, open};
use crate::app::ui::screens::playback::{Animating, Playback, Sequel, Show};
use crate::app::ui::widgets::Surface;
use crate::history::History;
use crate::push_pop::coach::Advice;
use crate::push_pop::{Game, Position, Push};

pub struct CoachShow {
    list: Name,
    advice: Option<Advice>,
    cascade: CascadeAnimation,
}

impl CoachShow {
    pub fn open(game: Game, list: Name, context: &Context) -> Requests {
        let show = Self { list, advice: None, cascade: CascadeAnimation::default() };
        open(Playback::new(show, History::new(game), context))
    }

    fn view<'a>(&'a self, game: &'a Game, context: &Context) -> View<'a> {
        let advice = self.advice.as_ref().filter(|_| !self.cascade.is_running(context));
        let footnote = "Nothing is recorded";
        View { game, cascade: &self.cascade, cursor: None, advice, best: None, footnote }
    }
}

impl Show for CoachShow {
    type Game = Game;
    const BEAT: Duration = Duration::from_millis(800);
    const REWINDS: bool = false;

    fn properties(&self, game: &Game) -> Properties {
        properties(game.rules())
    }

    fn title(&self) -> Title {
        Title::new(NAME, "The coach plays", &self.list)
    }

    fn status(&self, history: &History<Game>, context: &Context) -> Option<Line<'static>> {
        let game = history.current();
        if game.is_over() && !self.cascade.is_running(context) {
            let news = format!("The coach finished with {} points", game.score());
            return Some(context.theme.gold(news).into());
        }
        self.view(game, context).status(context)
    }

    fn draw(&self, history: &History<Game>, surface: &mut Surface, context: &Context) {
        self.view(history.current(), context).draw(surface, context);
    }

    fn animate(&mut self, _: Position, push: Push, _: &Game, context: &Context) {
        (self.advice, self.cascade) = (None, CascadeAnimation::start(push, context));
    }

    /// The beat is the time to read the reason, which is shown after the cascade.
    fn animating(&self, context: &Context) -> Animating {
        if self.cascade.is_running(context) { Animating::BeforeTheBeat } else { Animating::No }
    }

    fn sequel(&self, game: &Game) -> Sequel<Position> {
        match &self.advice {
            Some(advice) => Sequel::Move(advice.position()),
            None if game.is_over() => Sequel::End,
            None => Sequel::Awaits(Job::Advise(Box::new(game.clone()))),
        }
    }

    fn receive(&mut self, output: JobOutput) {
        if let JobOutput::Advice(advice) = output {
            self.advice = advice;
        }
    }
}
