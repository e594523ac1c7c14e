//! The coach plays a copy of a game, giving its reason before each push. It records nothing.

use std::time::Duration;

use ratatui::layout::Size;

use super::cascade::Cascade;
use super::view::View;
use crate::app::runtime::jobs::{Job, JobResult};
use crate::app::settings::action::Action;
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::key_hint::{KeyHint, Rank};
use crate::app::ui::screen::{Input, Request, Requests, Screen, Skip, Title};
use crate::app::ui::screens::help::Topic;
use crate::app::ui::screens::timer::PlaybackTimer;
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::stacks::StacksLayout;
use crate::app::ui::widgets::words::{Tone, Words};
use crate::push_pop::Game;
use crate::push_pop::coach::Advice;

const BEAT: Duration = Duration::from_millis(800);

pub struct CoachShow {
    game: Game,
    list: Name,
    advice: Option<Advice>,
    cascade: Cascade,
    timer: PlaybackTimer,
}

impl CoachShow {
    pub fn new(game: Game, list: Name, context: &Context) -> Self {
        Self {
            game,
            list,
            advice: None,
            cascade: Cascade::default(),
            timer: PlaybackTimer::start(BEAT, context),
        }
    }

    fn view(&self) -> View<'_> {
        let advice = self.advice.as_ref().filter(|_| !self.cascade.is_popping());
        View {
            game: &self.game,
            cascade: &self.cascade,
            cursor: None,
            advice,
            best: None,
            footnote: "Nothing is recorded",
        }
    }

    fn push(&mut self, context: &Context) {
        if let Some(push) =
            self.advice.take().and_then(|advice| self.game.push(advice.position()).ok())
        {
            self.cascade = Cascade::start(push, context);
        }
    }
}

impl Screen for CoachShow {
    fn title(&self, _: &Context) -> Title {
        Title {
            name: "Push and Pop",
            detail: "The coach plays".to_owned(),
            aside: self.list.to_string(),
        }
    }

    fn topic(&self) -> Option<Topic> {
        Some(Topic::PushPop)
    }

    fn least_size(&self) -> Size {
        StacksLayout::least_size(self.game.rules())
    }

    fn hints(&self, _: &Context) -> Vec<KeyHint> {
        let hints = [
            KeyHint::new(Action::Choose, self.timer.toggle_label(), Rank::High),
            KeyHint::new(Action::Right, "step", Rank::High),
        ];
        hints.map(|offer| offer.when(!self.game.is_over())).into()
    }

    fn status(&self, context: &Context) -> Option<Words> {
        let is_done = self.game.is_over() && !self.cascade.is_popping();
        let done = is_done.then(|| {
            Tone::Gold.say(format!("The coach finished with {} points", self.game.score()))
        });
        done.or_else(|| self.view().status(context))
    }

    fn draw(&self, painter: &mut Painter<'_>, context: &Context) {
        self.view().draw(painter, context);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        match input {
            Input::Action(Action::Back) => return vec![Request::Close],
            Input::Action(Action::Choose | Action::PickUp) => self.timer.toggle(context),
            Input::Action(Action::Right) => {
                self.timer.pause();
                self.push(context);
            }
            _ => {}
        }
        Vec::new()
    }

    fn refresh(&mut self, context: &Context) -> Requests {
        // The beat is the time to read the reason, so it starts once that is shown.
        if self.cascade.is_popping() {
            self.timer.hold(context);
        }
        self.cascade.settle(context);
        if self.advice.is_some() && self.timer.ticks(context) {
            self.push(context);
        }
        Vec::new()
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        self.cascade.next_change().or(self.advice.as_ref().and(self.timer.until_tick(context)))
    }

    fn skip_animation(&mut self) -> Skip {
        self.cascade.skip();
        Skip::ThenApply
    }

    fn jobs(&self, _: &Context) -> Vec<Job> {
        let is_thinking = self.advice.is_none() && !self.game.is_over();
        is_thinking.then(|| Job::Advise(Box::new(self.game.clone()))).into_iter().collect()
    }

    fn receive(&mut self, result: JobResult, _: &Context) -> Requests {
        if let JobResult::Advice(advice) = result {
            self.advice = advice;
        }
        Vec::new()
    }
}
