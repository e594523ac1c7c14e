//! The way into each game of a date, and its result in a few words.

use jiff::civil::Date;
use ratatui::text::Line;

use super::level::Loading;
use super::push_pop::PushPopScreen;
use super::summaries::{solve_summary, sprint_summary};
use crate::app::model::daily::Part;
use crate::app::ui::context::Context;
use crate::app::ui::screen::Requests;
use crate::pipes::Board;
use crate::push_pop::puzzle::Puzzle;

pub fn play(part: Part, date: Date, context: &Context) -> Requests {
    let daily = context.progress.days.daily(part, date, context.today);
    match part {
        Part::Sprint => PushPopScreen::daily(daily, context),
        Part::Level => Loading::<Board>::daily(daily),
        Part::Puzzle => Loading::<Puzzle>::daily(daily),
    }
}

/// `None` until it is finished.
pub fn result(part: Part, date: Date, context: &Context) -> Option<Line<'static>> {
    let (progress, theme) = (&context.progress, context.theme);
    let day = progress.days.0.get(&date)?;
    Some(match part {
        Part::Sprint => sprint_summary(day.sprint.as_ref()?, theme),
        Part::Level => solve_summary(progress.solve(day.level.as_ref()?)?, theme),
        Part::Puzzle => solve_summary(progress.solve(day.puzzle.as_deref()?)?, theme),
    })
}
