//! A look at a level of each game, and at the player's record on it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::level::Playable;
use crate::app::model::challenge::Challenge;
use crate::app::model::mode::Visibility;
use crate::app::text::{capitalised, joined};
use crate::app::ui::context::Context;
use crate::app::ui::screen::Topic;
use crate::app::ui::screens::help::topics;
use crate::app::ui::screens::summaries::solve_summary;
use crate::app::ui::widgets::stacks::{self, GridLayout, Scene};
use crate::app::ui::widgets::{Surface, board, length, wrapped};
use crate::pipes::{Board, Moves};
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Rules, Score};

/// What a list of levels needs from a game.
pub trait Pickable: Playable {
    const HELP: &Topic;

    /// Draws the level and the player's record on it.
    fn preview(&self, par: Option<Self::Par>, surface: &mut Surface, area: Rect, context: &Context);
}

impl Pickable for Board {
    const HELP: &Topic = &topics::PIPES;

    fn preview(&self, par: Option<Moves>, surface: &mut Surface, area: Rect, context: &Context) {
        let theme = context.theme;
        let text = match context.verdicts.obstacle(self) {
            Some(it) => vec![theme.bad("Unsolvable").into(), theme.dim(capitalised(it)).into()],
            None => record(self, "Par: ", par, context),
        };
        let rows = length(wrapped(text.clone()).line_count(area.width)).max(2);
        let room = Rect { height: area.height.saturating_sub(1 + rows), ..area };
        let picture = board::draw_picture(surface, room, *self.grid());
        draw_below(surface, picture.height + 1, text, area);
    }
}

impl Pickable for Puzzle {
    const HELP: &Topic = &topics::PUZZLES;

    fn preview(&self, best: Option<Score>, surface: &mut Surface, area: Rect, context: &Context) {
        let (theme, room) = (context.theme, Rect { height: area.height.saturating_sub(4), ..area });
        let grid = GridLayout::picture(Rules::STANDARD, Visibility::Open, room);
        let scene = Scene::still(self.stacks(), context.config.numbering);
        if let Some(grid) = &grid {
            stacks::draw_tops(surface, grid, &scene);
        }
        let mut text = vec![theme.field("Question: ", joined(self.hand(), " "))];
        if self.is_unsolvable(&context.verdicts) {
            text.push(theme.bad("Unsolvable").into());
        } else {
            text.extend(record(self, "★★★ for ", best, context));
        }
        draw_below(surface, grid.map_or(0, |grid| grid.area().height), text, area);
    }
}

fn record<C: Pickable>(
    start: &C,
    name: &str,
    par: Option<C::Par>,
    context: &Context,
) -> Vec<Line<'static>> {
    let (theme, solve) = (context.theme, context.progress.solve(start));
    let par = par.or(start.par(&context.verdicts)).or(solve.and_then(|solve| solve.par));
    let mut text = vec![theme.field(name, par.map_or("?".to_owned(), |it| it.to_string()))];
    text.extend(solve.map(|solve| solve_summary(solve, theme)));
    text.extend(context.progress.unfinished_level(start).map(|_| theme.accent("Under way").into()));
    text
}

fn draw_below(surface: &mut Surface, rows: u16, text: Vec<Line<'static>>, area: Rect) {
    let [_, below] = Layout::vertical([Length(rows), Fill(1)]).areas(area);
    surface.render(wrapped(text), below);
}
