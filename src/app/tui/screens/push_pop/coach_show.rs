//! The coach plays a copy of a game, giving its reason before each push. It records nothing.

use std::time::Duration;

use ratatui::layout::Size;

use super::cascade::Cascade;
use super::view::View;
use crate::app::text::Name;
use crate::app::tui::action::Action;
use crate::app::tui::jobs::{Finding, Job};
use crate::app::tui::offer::{Offer, Rank};
use crate::app::tui::screen::{Input, Request, Requests, Screen, Skip, Title};
use crate::app::tui::screens::help::Topic;
use crate::app::tui::screens::metronome::Metronome;
use crate::app::tui::widgets::painter::Painter;
use crate::app::tui::widgets::stacks::StacksLayout;
use crate::app::tui::widgets::words::{Tone, Words};
use crate::app::tui::world::World;
use crate::push_pop::Game;
use crate::push_pop::coach::Advice;

const BEAT: Duration = Duration::from_millis(800);

pub struct CoachShow {
    game: Game,
    list: Name,
    advice: Option<Advice>,
    cascade: Cascade,
    metronome: Metronome,
}

impl CoachShow {
    pub fn new(game: Game, list: Name, world: &World) -> Self {
        Self {
            game,
            list,
            advice: None,
            cascade: Cascade::default(),
            metronome: Metronome::start(BEAT, world),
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

    fn push(&mut self, world: &World) {
        if let Some(push) =
            self.advice.take().and_then(|advice| self.game.push(advice.position()).ok())
        {
            self.cascade = Cascade::start(push, world);
        }
    }
}

impl Screen for CoachShow {
    fn title(&self, _: &World) -> Title {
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

    fn offers(&self, _: &World) -> Vec<Offer> {
        let offers = [
            Offer::new(Action::Choose, self.metronome.toggle_label(), Rank::High),
            Offer::new(Action::Right, "step", Rank::High),
        ];
        offers.map(|offer| offer.when(!self.game.is_over())).into()
    }

    fn status(&self, world: &World) -> Option<Words> {
        let is_done = self.game.is_over() && !self.cascade.is_popping();
        let done = is_done.then(|| {
            Tone::Gold.say(format!("The coach finished with {} points", self.game.score()))
        });
        done.or_else(|| self.view().status(world))
    }

    fn draw(&self, painter: &mut Painter<'_>, world: &World) {
        self.view().draw(painter, world);
    }

    fn handle(&mut self, input: Input, world: &World) -> Requests {
        match input {
            Input::Action(Action::Back) => return vec![Request::Close],
            Input::Action(Action::Choose | Action::PickUp) => self.metronome.toggle(world),
            Input::Action(Action::Right) => {
                self.metronome.pause();
                self.push(world);
            }
            _ => {}
        }
        Vec::new()
    }

    fn refresh(&mut self, world: &World) -> Requests {
        // The beat is the time to read the reason, so it starts once that is shown.
        if self.cascade.is_popping() {
            self.metronome.hold(world);
        }
        self.cascade.settle(world);
        if self.advice.is_some() && self.metronome.ticks(world) {
            self.push(world);
        }
        Vec::new()
    }

    fn next_change(&self, world: &World) -> Option<Duration> {
        self.cascade.next_change().or(self.advice.as_ref().and(self.metronome.until_tick(world)))
    }

    fn skip_animation(&mut self) -> Skip {
        self.cascade.skip();
        Skip::ThenApply
    }

    fn jobs(&self, _: &World) -> Vec<Job> {
        let is_thinking = self.advice.is_none() && !self.game.is_over();
        is_thinking.then(|| Job::Advise(Box::new(self.game.clone()))).into_iter().collect()
    }

    fn receive(&mut self, finding: Finding, _: &World) -> Requests {
        if let Finding::Advice(advice) = finding {
            self.advice = advice;
        }
        Vec::new()
    }
}
