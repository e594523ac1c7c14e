//! The moment while a level is generated. It then gives way to the level.

use jiff::civil::Date;

use super::PipesScreen;
use crate::app::model::daily;
use crate::app::model::job::{Job, JobOutput, JobResult};
use crate::app::model::session::{Grade, Origin, PipesSession};
use crate::app::settings::action::Action;
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, Input, Pending, Properties, Request, Requests, Screen, Title, close_and, open, refuse,
};
use crate::app::ui::widgets::{Surface, centred};
use crate::pipes::generator::{Recipe, Seed};

pub struct Loading {
    name: Name,
    origin: Origin,
    job: Job,
}

impl Loading {
    pub fn daily(date: Date) -> Requests {
        let ((recipe, seed), name) = (daily::level(date), Name::new(format!("Daily level {date}")));
        open(Self { name, origin: Origin::Daily(date), job: Job::Generate(recipe, seed) })
    }

    pub fn endless(grade: Grade, context: &Context) -> Requests {
        let recipe = Recipe::graded(grade.size, grade.difficulty);
        let job = Job::Generate(recipe, Seed::new(context.fresh_seed()));
        open(Self {
            name: Name::new(format!("Endless {grade}")),
            origin: Origin::Endless(grade),
            job,
        })
    }
}

impl Screen for Loading {
    fn properties(&self, _: &Context) -> Properties {
        Properties::PAGE
    }

    fn chrome(&self, _: &Context) -> Chrome {
        Chrome::new(Title::new(super::NAME, &self.name, ""), Vec::new())
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let line = context.theme.dim("Laying the pipes…").into_centered_line();
        surface.line(line, centred(context.body, context.body.width, 1));
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        match input {
            Input::Action(Action::Back) => vec![Request::Close],
            Input::Job(JobResult { output: JobOutput::Level(level), .. }) => {
                let (name, origin) = (self.name.clone(), self.origin.clone());
                close_and(level.map_or_else(refuse, |level| {
                    let fresh = PipesSession::new(*level.board(), name, origin, Some(level.par()));
                    PipesScreen::alone(fresh, context)
                }))
            }
            _ => Vec::new(),
        }
    }

    fn pending(&self, _: &Context) -> Pending {
        Pending { jobs: vec![self.job.clone()], redraw_in: None }
    }
}
