//! The editor's layout: the board, and beside it the verdict, the palette and the tools.

use ratatui::layout::{Rect, Size};

use super::drawing::Brush;
use super::{Doing, Editor};
use crate::app::runtime::jobs::TimeLimit;
use crate::app::settings::action::Action;
use crate::app::ui::context::Context;
use crate::app::ui::screen::Input;
use crate::app::ui::widgets::board::{self, BoardLayout, Grip, Scene, Use};
use crate::app::ui::widgets::geometry::{below, beyond, row};
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::words::{Tone, Words};
use crate::pipes::solver::Verdict;
use crate::pipes::{self, Board};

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

pub struct Layout {
    pub board: BoardLayout,
    panel: Rect,
    palette: Option<BoardLayout>,
}

impl Editor {
    pub(super) fn layout(&self, context: &Context) -> Layout {
        let size = self.drawing().0.size();
        let least = if context.body.width >= 70 { TOOLS_WIDTH } else { PANEL_WIDTH };
        let (board, panel) = BoardLayout::with_panel(size, context.body, context.theme, least, 45);
        let panel = panel.unwrap_or_default();
        // A palette of real tiles matters more than the brush's name or the tools, which help has too.
        let room =
            below(panel, if panel.height >= HEAD + PALETTE_HEIGHT { HEAD } else { HEAD - 1 });
        let height = room.height.saturating_sub(3).clamp(PALETTE_HEIGHT, 21).min(room.height);
        let room = Rect { height, ..room };
        Layout {
            board,
            panel,
            palette: BoardLayout::fit(pipes::Size::STANDARD, room, context.theme, Use::Palette),
        }
    }

    pub(super) fn draw_all(&self, painter: &mut Painter<'_>, context: &Context) {
        let Layout { board, panel, palette } = self.layout(context);
        let cursor = Some((self.cursor, Grip::Pointing));
        board::draw(painter, &board, &Scene { cursor, ..Scene::still(self.drawing().0) });

        painter.lines(Rect { height: 2, ..panel }, &self.verdict(context).wrapped(panel.width));
        let Some(palette) = palette else { return };
        let head = Rect { height: palette.area().y - panel.y, ..panel };
        painter.left(row(head, 2), &Words::field("Brush: ", self.brush.name()));
        let cursor = Some((self.brush.cell(), Grip::Holding));
        board::draw(painter, &palette, &Scene { cursor, ..Scene::still(Brush::palette()) });
        for (index, cell) in pipes::Size::STANDARD.cells().enumerate() {
            painter.hotspot(palette.tile(cell), Input::Item(index));
        }

        let rest = below(panel, head.height + palette.area().height);
        if rest.width >= TOOLS_WIDTH {
            draw_tools(painter, below(rest, u16::from(rest.height > 3)), context);
        }
    }

    fn verdict(&self, context: &Context) -> Words {
        if matches!(self.doing, Some(Doing::Scrambling(_))) {
            return Tone::Dim.say(format!("scrambling to par {}…", self.par));
        }
        let board = match Board::new(self.drawing().0) {
            Ok(board) if board.is_solved() => return Tone::Gold.say("already solved"),
            Ok(board) => board,
            Err(why) => return Tone::Bad.say(why),
        };
        match context
            .verdicts
            .get(&board)
            .filter(|_| context.verdicts.job(&board, TimeLimit::Full).is_none())
        {
            None => Tone::Dim.say("solving…"),
            Some(Verdict::Optimal(slides)) => Tone::Good.say(format!("par {}", slides.len())),
            Some(Verdict::Unsolvable(obstacle)) => Tone::Bad.say(obstacle),
            Some(Verdict::Undecided { best: Some(slides), .. }) => {
                Tone::Gold.say(format!("solvable in {}; par not proven", slides.len()))
            }
            Some(Verdict::Undecided { best: None, .. }) => {
                Tone::Gold.say("too hard for the solver to decide")
            }
        }
    }
}

fn draw_tools(painter: &mut Painter<'_>, area: Rect, context: &Context) {
    let gap = u16::from(area.width >= TOOLS_WIDTH + 2);
    for (tools, index) in TOOLS.iter().zip(0..area.height) {
        for (&(action, label), (indent, width)) in
            tools.iter().zip([(0, 9), (9 + gap, 10), (19 + 2 * gap, 10)])
        {
            let place = Rect { width, ..beyond(row(area, index), indent) };
            painter.left(
                place,
                &(Tone::Accent.say(context.config.keys.label(action))
                    + Tone::Dim.say(format!(" {label}"))),
            );
            painter.hotspot(place, Input::Action(action));
        }
    }
}
