//! The coach's play, as its playback shows it: with a reason before each push.

use std::time::Duration;

use ratatui::text::Line;

use super::commentary::{count, show_advice};
use super::properties;
use crate::app::model::job::{Job, JobOutput};
use crate::app::model::lists::QuestionList;
use crate::app::model::mode::{Mode, Visibility};
use crate::app::model::progress::{Answer, Change};
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Properties, Requests, Title, open, record};
use crate::app::ui::screens::playback::{Animating, Playback, Sequel, Show};
use crate::app::ui::screens::stacks::{CascadeAnimation, NAME, View};
use crate::app::ui::widgets::Surface;
use crate::history::History;
use crate::push_pop::coach::Advice;
use crate::push_pop::{Game, Position, Push};

pub struct CoachShow {
    list: Name,
    visibility: Visibility,
    /// For each push that has been shown, and for the next once it is worked out.
    advice: Vec<Advice>,
    cascade: CascadeAnimation,
}

impl CoachShow {
    pub fn open(game: Game, list: &QuestionList, mode: Mode, context: &Context) -> Requests {
        let answer = list.identity().filter(|_| mode.is_sprint()).cloned().map(Answer::Sprint);
        let (advice, cascade) = Default::default();
        let show = Self { list: list.name.clone(), visibility: mode.visibility(), advice, cascade };
        let mut requests = record(answer.map(Change::AnswerSeen));
        requests.extend(open(Playback::new(show, History::new(game), context)));
        requests
    }

    fn view<'a>(&'a self, history: &'a History<Game>, context: &Context) -> View<'a> {
        let mut view = View::new(history.current(), self.visibility, &self.cascade);
        view.commentary.aside = count(view.game, context.theme);
        view.commentary.footnote = Some("Nothing is recorded");
        let advice = self.advice.get(history.cursor());
        if let Some(advice) = advice.filter(|_| !self.cascade.is_running(context)) {
            view.cursor = Some(advice.position());
            show_advice(&mut view, advice, context);
        }
        view
    }
}

impl Show for CoachShow {
    type Game = Game;
    const BEAT: Duration = Duration::from_millis(800);

    fn properties(&self, game: &Game) -> Properties {
        properties(game.rules(), self.visibility)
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
        self.view(history, context).status(context)
    }

    fn draw(&self, history: &History<Game>, surface: &mut Surface, context: &Context) {
        self.view(history, context).draw(surface, context);
        self.cascade.draw_celebration(surface, context);
    }

    fn animate(&mut self, _: Position, push: Push, _: &Game, context: &Context) {
        self.cascade = CascadeAnimation::start(push, context);
    }

    fn rewind(&mut self) {
        self.cascade = CascadeAnimation::default();
    }

    /// The beat is the time to read the reason, which is shown after the cascade.
    fn animating(&self, context: &Context) -> Animating {
        Animating::of(self.cascade.is_running(context), self.cascade.needs_frames(context))
    }

    fn sequel(&self, history: &History<Game>) -> Sequel<Position> {
        let game = history.current();
        match self.advice.get(history.cursor()) {
            Some(advice) => Sequel::Move(advice.position()),
            None if game.is_over() => Sequel::End,
            None => Sequel::Awaits(Job::Advise(Box::new(game.clone()))),
        }
    }

    fn receive(&mut self, output: JobOutput) {
        if let JobOutput::Advice(advice) = output {
            self.advice.extend(advice);
        }
    }
}
