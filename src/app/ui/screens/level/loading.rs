//! The moment while a level is generated. It then gives way to the level.

use super::opening::{daily, resumed, take_up};
use super::{Playable, Setting};
use crate::app::model::daily::Daily;
use crate::app::model::job::Job;
use crate::app::model::session::{LevelSession, Origin};
use crate::app::settings::action::Action;
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, Input, Pending, Properties, Request, Requests, Screen, Title, close_and, open, refuse,
};
use crate::app::ui::widgets::{Surface, centred};
use crate::seed::Seed;

pub struct Loading<C: Playable> {
    name: Name,
    origin: Origin<C::Grade>,
    job: Job,
}

/// Goes on with the unfinished level of this grade, if there is one.
pub fn endless<C: Playable>(grade: C::Grade, context: &Context) -> Requests {
    match context.progress.unfinished_endless::<C>(grade) {
        Some(unfinished) => resumed(unfinished.clone(), Setting::Alone, context),
        None => Loading::<C>::endless(grade, context),
    }
}

impl<C: Playable> Loading<C> {
    pub fn daily(daily: Daily) -> Requests {
        let name = Name::new(format!("Daily {} {daily}", C::NOUN));
        open(Self { name, origin: Origin::Daily(daily), job: C::daily(daily.date) })
    }

    pub(super) fn endless(grade: C::Grade, context: &Context) -> Requests {
        let job = C::endless(grade, Seed::new(context.fresh_seed()));
        open(Self {
            name: Name::new(format!("Endless {grade}")),
            origin: Origin::Endless(grade),
            job,
        })
    }
}

impl<C: Playable> Screen for Loading<C> {
    fn properties(&self, _: &Context) -> Properties {
        Properties::PAGE
    }

    fn chrome(&self, _: &Context) -> Chrome {
        Chrome::new(Title::new(C::GAME, &self.name, ""), Vec::new())
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let line = context.theme.dim(C::WAITING).into_centered_line();
        surface.line(line, centred(context.body, context.body.width, 1));
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        match input {
            Input::Action(Action::Back) => vec![Request::Close],
            Input::Job(result) => {
                let (name, origin) = (self.name.clone(), self.origin.clone());
                close_and(C::generated(result.output).map_or_else(refuse, |(start, par)| {
                    let fresh = LevelSession::new(start, name, origin, Some(par));
                    match self.origin {
                        Origin::Daily(it) => daily(fresh, it.date, context),
                        _ => take_up(fresh, Setting::Alone, context),
                    }
                }))
            }
            _ => Vec::new(),
        }
    }

    fn pending(&self, _: &Context) -> Pending {
        Pending { jobs: vec![self.job.clone()], redraw_in: None }
    }
}
