//! The moment while a level is generated. It then gives way to the level.

use jiff::civil::Date;

use super::Pipes;
use crate::app::model::daily;
use crate::app::model::session::{Grade, Origin};
use crate::app::runtime::jobs::{Job, JobResult};
use crate::app::settings::action::Action;
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::key_hint::KeyHint;
use crate::app::ui::screen::{Input, Request, Requests, Screen, Title};
use crate::app::ui::widgets::geometry::centred;
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::words::Tone;
use crate::pipes::generator::{Recipe, Seed};

pub struct Waiting {
    name: Name,
    origin: Origin,
    job: Job,
}

impl Waiting {
    pub fn daily(date: Date) -> Self {
        let (recipe, seed) = daily::level(date);
        let name = Name::new(format!("Daily level {date}"));
        Self { name, origin: Origin::Daily(date), job: Job::Generate(recipe, seed) }
    }

    pub fn endless(grade: Grade, seed: u64) -> Self {
        let job = Job::Generate(Recipe::graded(grade.size, grade.difficulty), Seed::new(seed));
        Self { name: Name::new(format!("Endless {grade}")), origin: Origin::Endless(grade), job }
    }
}

impl Screen for Waiting {
    fn title(&self, _: &Context) -> Title {
        Title { name: "Roll the Ball", detail: self.name.to_string(), aside: String::new() }
    }

    fn hints(&self, _: &Context) -> Vec<KeyHint> {
        Vec::new()
    }

    fn draw(&self, painter: &mut Painter<'_>, context: &Context) {
        painter.centre(
            centred(context.body, context.body.width, 1),
            &Tone::Dim.say("Laying the pipes…"),
        );
    }

    fn handle(&mut self, input: Input, _: &Context) -> Requests {
        if input == Input::Action(Action::Back) { vec![Request::Close] } else { Vec::new() }
    }

    fn jobs(&self, _: &Context) -> Vec<Job> {
        vec![self.job.clone()]
    }

    fn receive(&mut self, result: JobResult, context: &Context) -> Requests {
        let sequel = match result {
            JobResult::Level(Ok(level)) => {
                let (name, origin) = (self.name.clone(), self.origin.clone());
                Request::show(Pipes::alone(
                    *level.board(),
                    name,
                    origin,
                    Some(level.par()),
                    context,
                ))
            }
            JobResult::Level(Err(why)) => Request::Say(Tone::Bad, why.to_string()),
            _ => return Vec::new(),
        };
        vec![Request::Close, sequel]
    }
}
