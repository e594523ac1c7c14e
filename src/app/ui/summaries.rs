//! Challenges and progress at a glance, the same on every screen that shows them.

use jiff::civil::Date;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::context::Context;
use super::theme::Theme;
use super::widgets::stacks::{self, GridLayout, Scene};
use super::widgets::{Surface, board, emblem, length, wrapped};
use crate::app::model::content::{Challenge, Measure, Pack};
use crate::app::model::play::{Assistance, Part, Visibility};
use crate::app::model::progress::{Entry, Solve, Tally};
use crate::app::text::{capitalised, joined};
use crate::push_pop::Rules;

pub fn pack_tally(pack: &Pack, context: &Context) -> [Line<'static>; 2] {
    let (tally, theme) = (Tally::of(&pack.levels, &context.progress), context.theme);
    [
        theme.strong(tally.solved) + theme.dim(format!(" of {} solved", tally.levels)),
        theme.gold("★ ")
            + theme.strong(tally.stars)
            + theme.dim(format!(" of {}", tally.most_stars())),
    ]
}

pub fn solve_summary(solve: &Solve, theme: Theme) -> Line<'static> {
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

/// `None` until that game of `date` is finished.
pub fn daily_result(part: Part, date: Date, context: &Context) -> Option<Line<'static>> {
    let (day, theme) = (context.progress.days.0.get(&date)?, context.theme);
    Some(match part {
        Part::Sprint => sprint_summary(day.sprint.as_ref()?, theme),
        Part::Level | Part::Puzzle => {
            solve_summary(context.progress.solve(day.challenge(part)?)?, theme)
        }
    })
}

/// Draws a level or a puzzle, and the player's record on it.
pub fn draw_challenge(
    challenge: &Challenge,
    par: Option<Measure>,
    surface: &mut Surface,
    area: Rect,
    context: &Context,
) {
    let theme = context.theme;
    let (rows, text) = match challenge {
        Challenge::Level(board) => {
            let text = match context.analysis.obstacle(board) {
                Some(it) => vec![theme.bad("Unsolvable").into(), theme.dim(capitalised(it)).into()],
                None => record(challenge, "Par: ", par, context),
            };
            let rows = length(wrapped(text.clone()).line_count(area.width)).max(2);
            let room = Rect { height: area.height.saturating_sub(1 + rows), ..area };
            (board::draw_picture(surface, room, *board.grid()).height + 1, text)
        }
        Challenge::Puzzle(puzzle) => {
            let room = Rect { height: area.height.saturating_sub(4), ..area };
            let grid = GridLayout::picture(Rules::STANDARD, Visibility::Open, room);
            if let Some(grid) = &grid {
                stacks::draw(
                    surface,
                    grid,
                    &Scene::still(puzzle.stacks(), context.config.numbering),
                );
            }
            let mut text = vec![theme.field("Hand: ", joined(puzzle.hand(), " "))];
            if challenge.is_unsolvable(&context.analysis) {
                text.push(theme.bad("Unsolvable").into());
            } else {
                text.extend(record(challenge, "★★★ for ", par, context));
            }
            (grid.map_or(0, |grid| grid.area().height + 1), text)
        }
    };
    let [_, below] = Layout::vertical([Length(rows), Fill(1)]).areas(area);
    surface.render(wrapped(text), below);
}

fn record(
    challenge: &Challenge,
    name: &str,
    par: Option<Measure>,
    context: &Context,
) -> Vec<Line<'static>> {
    let (theme, solve) = (context.theme, context.progress.solve(challenge));
    let par = par.or(challenge.par(&context.analysis)).or(solve.and_then(|solve| solve.par));
    let mut text = vec![theme.field(name, par.map_or("?".to_owned(), |it| it.to_string()))];
    text.extend(solve.map(|solve| solve_summary(solve, theme)));
    text.extend(context.progress.unfinished(challenge).map(|_| theme.accent("Under way").into()));
    text
}
