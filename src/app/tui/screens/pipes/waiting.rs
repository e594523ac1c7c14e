//! The moment while a level is generated. It then gives way to the level.

use jiff::civil::Date;

use super::Pipes;
use crate::app::daily;
use crate::app::session::{Grade, Origin};
use crate::app::text::Name;
use crate::app::tui::action::Action;
use crate::app::tui::jobs::{Finding, Job};
use crate::app::tui::offer::Offer;
use crate::app::tui::screen::{Input, Request, Requests, Screen, Title};
use crate::app::tui::widgets::geometry::centred;
use crate::app::tui::widgets::painter::Painter;
use crate::app::tui::widgets::words::Tone;
use crate::app::tui::world::World;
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
    fn title(&self, _: &World) -> Title {
        Title { name: "Roll the Ball", detail: self.name.to_string(), aside: String::new() }
    }

    fn offers(&self, _: &World) -> Vec<Offer> {
        Vec::new()
    }

    fn draw(&self, painter: &mut Painter<'_>, world: &World) {
        painter
            .centre(centred(world.body, world.body.width, 1), &Tone::Dim.say("Laying the pipes…"));
    }

    fn handle(&mut self, input: Input, _: &World) -> Requests {
        if input == Input::Action(Action::Back) { vec![Request::Close] } else { Vec::new() }
    }

    fn jobs(&self, _: &World) -> Vec<Job> {
        vec![self.job.clone()]
    }

    fn receive(&mut self, finding: Finding, world: &World) -> Requests {
        let sequel = match finding {
            Finding::Level(Ok(level)) => {
                let (name, origin) = (self.name.clone(), self.origin.clone());
                Request::show(Pipes::alone(*level.board(), name, origin, Some(level.par()), world))
            }
            Finding::Level(Err(why)) => Request::Say(Tone::Bad, why.to_string()),
            _ => return Vec::new(),
        };
        vec![Request::Close, sequel]
    }
}
