//! Progress in a few words, the same on every screen that tells of it.

use ratatui::text::Line;

use crate::app::model::pack::{Challenge, Pack, Tally};
use crate::app::model::progress::{Entry, Solve};
use crate::app::settings::action::{Action, Scope};
use crate::app::text::counted;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Request, say};
use crate::app::ui::theme::Theme;

pub fn pack_tally<C: Challenge>(pack: &Pack<C>, context: &Context) -> [Line<'static>; 2] {
    let (tally, theme) = (Tally::of(&pack.levels, &context.progress), context.theme);
    [
        theme.strong(tally.solved) + theme.dim(format!(" of {} solved", tally.levels)),
        theme.gold("★ ")
            + theme.strong(tally.stars)
            + theme.dim(format!(" of {}", tally.most_stars())),
    ]
}

pub fn solve_summary(solve: &Solve, theme: Theme) -> Line<'static> {
    let moves = solve.best().map(|best| format!(" {}", counted(best, "move")));
    theme.stars(solve.stars()) + theme.plain(moves.unwrap_or_default())
}

pub fn sprint_summary(entry: &Entry, theme: Theme) -> Line<'static> {
    let medal = entry.medal().map(|medal| theme.gold(format!(" {medal}")));
    theme.strong(entry.score) + medal.unwrap_or_default()
}

pub fn say_resumed(scope: Scope, context: &Context) -> Request {
    let restart = context.config.keys.label(Action::Restart, scope);
    say(format!("Resumed where you left off; {restart} starts afresh"))
}
