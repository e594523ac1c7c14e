//! Progress in a few words, the same on every screen that tells of it.

use ratatui::text::Line;

use crate::app::model::challenge::{Challenge, Measure};
use crate::app::model::pack::{Pack, Tally};
use crate::app::model::progress::{Entry, Recorded, Solve};
use crate::app::model::session::Assistance;
use crate::app::settings::action::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Request, say};
use crate::app::ui::theme::Theme;
use crate::app::ui::widgets::emblem;

pub fn pack_tally<C: Recorded>(pack: &Pack<C>, context: &Context) -> [Line<'static>; 2] {
    let (tally, theme) = (Tally::of(&pack.levels, &context.progress), context.theme);
    [
        theme.strong(tally.solved) + theme.dim(format!(" of {} solved", tally.levels)),
        theme.gold("★ ")
            + theme.strong(tally.stars)
            + theme.dim(format!(" of {}", tally.most_stars())),
    ]
}

pub fn solve_summary<C: Challenge>(solve: &Solve<C>, theme: Theme) -> Line<'static> {
    let best = solve.best().map(|best| format!(" {}", best.in_words()));
    theme.stars(solve.stars()) + theme.plain(best.unwrap_or_default())
}

pub fn sprint_summary(entry: &Entry, theme: Theme) -> Line<'static> {
    let remark = match entry.assistance {
        Assistance::Unassisted => entry.medal().map(|medal| emblem::label(medal, theme)),
        Assistance::Assisted => Some(theme.dim("assisted")),
    };
    let remark = remark.into_iter().flat_map(|remark| [theme.plain(' '), remark]);
    [theme.strong(entry.score)].into_iter().chain(remark).collect()
}

pub fn say_resumed(scope: Scope, context: &Context) -> Request {
    let restart = context.config.keys.label(Action::Restart, scope);
    say(format!("Resumed where you left off; {restart} starts afresh"))
}
