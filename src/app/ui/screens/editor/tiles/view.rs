//! The editor's layout: the board, and beside it the verdict, the palette and the tools.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Span;

use super::{Activity, TileCanvas};
use crate::app::model::job::TimeLimit;
use crate::app::settings::action::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::widgets::board::{self, BoardLayout, Grip, Scene, Use};
use crate::app::ui::widgets::{Click, Surface, length, wrapped};
use crate::pipes::solver::{Limit, Verdict};
use crate::pipes::{self, Board, Grid};

const PANEL_WIDTH: u16 = 26;
const TOOLS_WIDTH: u16 = 29;
pub const LEAST_SIZE: Size = Size::new(PANEL_WIDTH + 24, 10);
/// The verdict's two rows, and the brush's name.
const HEAD: u16 = 3;
const PALETTE_HEIGHT: u16 = 13;
const TOOLS: [[(Action, &str); 3]; 3] = [
    [(Action::Turn, "turn"), (Action::Bolt, "bolt"), (Action::Erase, "erase")],
    [(Action::Grow, "larger"), (Action::Shrink, "smaller"), (Action::Code, "code")],
    [(Action::PlayTest, "test"), (Action::SaveAs, "save as"), (Action::Scramble, "scramble")],
];

pub struct EditorLayout {
    pub board: BoardLayout,
    /// Above the palette.
    head: Rect,
    palette: Option<BoardLayout>,
    /// The palette's, and below it the tools'.
    room: Rect,
}

pub fn layout(size: pipes::Size, context: &Context) -> EditorLayout {
    let theme = context.theme;
    let least = if context.body.width >= 70 { TOOLS_WIDTH } else { PANEL_WIDTH };
    let (board, panel) = BoardLayout::with_panel(size, context.body, theme, least, 45);
    let panel = panel.unwrap_or_default();
    // A palette of real tiles matters more than the brush's name or the tools, which help has too.
    let head = if panel.height >= HEAD + PALETTE_HEIGHT { HEAD } else { HEAD - 1 };
    let [head, room] = Layout::vertical([Length(head), Fill(1)]).areas(panel);
    let height = room.height.saturating_sub(3).clamp(PALETTE_HEIGHT, 21).min(room.height);
    let palette =
        BoardLayout::fit(pipes::Size::STANDARD, Rect { height, ..room }, theme, Use::Palette);
    EditorLayout { board, head, palette, room }
}

impl TileCanvas {
    pub(super) fn draw_all(&self, grid: Grid, surface: &mut Surface, context: &Context) {
        let EditorLayout { board, head, palette, room } = layout(grid.size(), context);
        let cursor = Some((self.cursor, Grip::Pointing));
        board::draw(surface, &board, &Scene { cursor, ..Scene::still(grid) });

        let [verdict, brush] = Layout::vertical([Length(2), Fill(1)]).areas(head);
        surface.render(wrapped(self.verdict(grid, context)), verdict);
        let Some(palette) = palette else { return };
        surface.line(context.theme.field("Brush: ", self.brush.name()), brush);
        let (name, first) = self.brush.other_page();
        let link = context.theme.accent(name);
        // Without a row for the brush's name, it takes the end of the verdict's.
        let place = Rect { x: head.right() - length(link.width()), y: head.bottom() - 1, ..head };
        surface.links(vec![(link, Some(Click::Item(first)))], place.intersection(head));
        let cursor = Some((self.brush.cell(), Grip::Holding));
        board::draw(surface, &palette, &Scene { cursor, ..Scene::still(self.brush.palette()) });
        for cell in pipes::Size::STANDARD.cells() {
            surface.hotspot(palette.tile(cell), Click::Item(self.brush.number_at(cell)));
        }

        let [_, tools] = Layout::vertical([Length(palette.area().height), Fill(1)]).areas(room);
        if tools.width >= TOOLS_WIDTH {
            draw_tools(surface, tools, context);
        }
    }

    fn verdict(&self, grid: Grid, context: &Context) -> Span<'static> {
        let (theme, verdicts) = (context.theme, &context.verdicts);
        if matches!(self.activity, Some(Activity::Scrambling(_))) {
            return theme.dim(format!("scrambling to par {}…", self.par));
        }
        let board = match Board::new(grid) {
            Ok(board) if board.is_solved() => return theme.gold("already solved"),
            Ok(board) => board,
            Err(why) => return theme.bad(why),
        };
        let is_searching = verdicts.job(&board, TimeLimit::Full).is_some();
        match (verdicts.get(&board), verdicts.par_range(&board)) {
            (None, _) => theme.dim("solving…"),
            (Some(Verdict::Optimal(slides)), _) => theme.good(format!("par {}", slides.len())),
            (Some(Verdict::Unsolvable(obstacle)), _) => theme.bad(obstacle),
            (Some(Verdict::Undecided { limit: Limit::TileKinds, .. }), _) => {
                theme.gold("too many kinds of tile for the solver")
            }
            (_, Some(range)) if is_searching => theme.gold(format!("par {range}, solving…")),
            (_, Some(range)) => theme.gold(format!("par {range}, not proven")),
            (Some(Verdict::Undecided { at_least, .. }), None) if is_searching => {
                theme.dim(format!("par {at_least} or more, solving…"))
            }
            (Some(Verdict::Undecided { at_least, .. }), None) => {
                theme.gold(format!("undecided: none under {at_least} moves"))
            }
        }
    }
}

fn draw_tools(surface: &mut Surface, area: Rect, context: &Context) {
    let columns = Layout::horizontal([9, 10, 10]).spacing(u16::from(area.width >= TOOLS_WIDTH + 2));
    for (tools, row) in TOOLS.iter().zip(area.rows().skip((area.height > 3).into())) {
        for (&(action, label), place) in tools.iter().zip(columns.areas::<3>(row)) {
            let key = context.theme.accent(context.config.keys.label(action, Scope::Editor));
            surface.line(key + context.theme.dim(format!(" {label}")), place);
            surface.hotspot(place, Click::Action(action));
        }
    }
}
