//! Drawing a level of Roll the Ball.

pub mod brush;
mod par_prompt;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::text::Span;

use self::brush::Brush;
use self::par_prompt::ParPrompt;
use super::{Canvas, Response, appraised};
use crate::app::model::analysis::{Job, JobOutput, JobResult, TimeLimit};
use crate::app::model::content::{Drawing, TileDrawing};
use crate::app::settings::{Action, Scope};
use crate::app::text::capitalised;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Input, Requests, Stroke, Topic, open, refuse};
use crate::app::ui::screens::dialogs::topics;
use crate::app::ui::widgets::board::{self, BoardLayout, Grip, Scene, Use};
use crate::app::ui::widgets::{Click, KeyHint, Rank, Surface, centred, length, wrapped};
use crate::pipes::generator::Seed;
use crate::pipes::solver::{Limit, Verdict};
use crate::pipes::{self, Board, Cell, Grid, Moves};

pub struct LevelCanvas {
    cursor: Cell,
    brush: Brush,
    /// The par that was last asked of a scramble.
    par: Moves,
    activity: Option<Activity>,
    last_scramble: Option<Scramble>,
}

#[derive(PartialEq)]
enum Activity {
    Painting,
    Scrambling(Job),
}

#[derive(Clone, Copy)]
struct Scramble {
    path: Board,
    result: Board,
}

impl Default for LevelCanvas {
    fn default() -> Self {
        let (cursor, brush, activity, last_scramble) = Default::default();
        Self { cursor, brush, par: Moves::new(8), activity, last_scramble }
    }
}

impl LevelCanvas {
    /// What a scramble starts from: the drawing, or the path that it is a scramble of.
    fn finished_path(&self, drawing: TileDrawing) -> Option<Board> {
        let board = drawing.start().ok()?;
        let source = self.last_scramble.filter(|scramble| scramble.result == board);
        source.map(|scramble| scramble.path).or(board.is_solved().then_some(board))
    }

    fn ask_for_par(&self, drawing: TileDrawing) -> Requests {
        match (self.finished_path(drawing), drawing.start()) {
            (Some(path), _) => open(ParPrompt::new(path, self.par)),
            (None, Err(why)) => refuse(why),
            (None, Ok(board)) if board.grid().missed_gems().is_some() => {
                refuse("Take the route past every gem first")
            }
            (None, Ok(_)) => refuse("Join the starter to the end first"),
        }
    }

    fn scramble(&mut self, path: Board, par: Moves, context: &Context) {
        let job = Job::Scramble(path, par, Seed::new(context.fresh_seed()));
        (self.par, self.activity) = (par, Some(Activity::Scrambling(job)));
    }

    /// Gives `false` if there was none.
    fn stop_scramble(&mut self) -> bool {
        self.activity.take_if(|activity| matches!(activity, Activity::Scrambling(_))).is_some()
    }

    fn point(
        &mut self,
        stroke: Stroke,
        cell: Option<Cell>,
        drawing: TileDrawing,
    ) -> Response<TileDrawing> {
        let is_painting = self.activity == Some(Activity::Painting);
        match (stroke, cell) {
            (Stroke::Press, Some(_)) => self.activity = Some(Activity::Painting),
            (Stroke::Drag, Some(cell)) if is_painting && cell != self.cursor => {}
            (Stroke::Drag, _) => return Response::NOTHING,
            (Stroke::Press | Stroke::Release, _) => {
                self.activity.take_if(|_| is_painting);
                return Response::NOTHING;
            }
        }
        let to = cell.unwrap_or(self.cursor);
        let from = std::mem::replace(&mut self.cursor, to);
        let from = if stroke == Stroke::Drag { from } else { to };
        Response::Edit(TileDrawing(drawing.stroked(from, to, self.brush.tile())))
    }

    fn act(&mut self, action: Action, drawing: TileDrawing) -> Response<TileDrawing> {
        let cell = self.cursor;
        let edited = match action {
            Action::Choose | Action::PickUp => Ok(drawing.painted(cell, self.brush.tile())),
            Action::Erase => Ok(drawing.erased(cell)),
            Action::Turn => drawing.turned(cell),
            Action::Bolt => drawing.bolted(cell),
            Action::Grow => drawing.resized(1),
            Action::Shrink => drawing.resized(-1),
            Action::Scramble => return Response::Requests(self.ask_for_par(drawing)),
            Action::Back if self.stop_scramble() => return Response::NOTHING,
            Action::NextTile | Action::PreviousTile => {
                self.brush = self.brush.stepped(if action == Action::NextTile { 1 } else { -1 });
                return Response::NOTHING;
            }
            _ => {
                let next = action.arrow().and_then(|side| cell.neighbour(side, drawing.0.size()));
                self.cursor = next.unwrap_or(cell);
                return Response::Pass(action);
            }
        };
        Response::of(edited.map(TileDrawing))
    }
}

impl Canvas for LevelCanvas {
    type Drawing = TileDrawing;
    const NAME: &str = "Level editor";
    const HELP: &Topic = &topics::EDITOR;
    const LEAST_SIZE: Size = LEAST_SIZE;

    fn hints() -> Vec<KeyHint> {
        vec![
            KeyHint::group(&Action::ARROWS, "move", Rank::Middle),
            KeyHint::new(Action::Choose, "paint", Rank::High),
            KeyHint::new(Action::NextTile, "next tile", Rank::High),
            KeyHint::new(Action::PreviousTile, "previous tile", Rank::Low),
            KeyHint::new(Action::Turn, "turn", Rank::Low),
            KeyHint::new(Action::Bolt, "bolt", Rank::Low),
            KeyHint::new(Action::Erase, "erase", Rank::Low),
            KeyHint::new(Action::Grow, "larger", Rank::Low),
            KeyHint::new(Action::Shrink, "smaller", Rank::Low),
            KeyHint::new(Action::Scramble, "scramble", Rank::Low),
        ]
    }

    fn measure(drawing: &TileDrawing) -> String {
        drawing.0.size().to_string()
    }

    fn draw(&self, drawing: &TileDrawing, surface: &mut Surface, context: &Context) {
        self.draw_all(drawing.0, surface, context);
    }

    fn handle(
        &mut self,
        input: Input,
        &drawing: &TileDrawing,
        context: &Context,
    ) -> Response<TileDrawing> {
        let cell_at = |at: Position| layout(drawing.0.size(), context).board.cell_at(at);
        match input {
            Input::Action(action) => self.act(action, drawing),
            Input::Pointer(stroke, at) => self.point(stroke, cell_at(at), drawing),
            Input::Item(index) => {
                self.brush = Brush::nth(index);
                Response::NOTHING
            }
            Input::Job(JobResult {
                job: Job::Scramble(path, ..),
                output: JobOutput::Scrambled(level),
            }) => {
                self.activity = None;
                let result = level.map(|level| *level.board()).map_err(capitalised);
                if let Ok(result) = result {
                    self.last_scramble = Some(Scramble { path, result });
                }
                Response::of(result.map(|board| TileDrawing(*board.grid())))
            }
            Input::Job(_) | Input::Key(_) | Input::Pointed(_) | Input::Paste(_) => {
                Response::NOTHING
            }
        }
    }

    fn follow(&mut self, drawing: &TileDrawing) {
        let last = drawing.0.size().get() - 1;
        self.cursor = Cell::new(self.cursor.row().min(last), self.cursor.column().min(last));
        self.stop_scramble();
    }

    fn job(&self) -> Option<Job> {
        if let Some(Activity::Scrambling(job)) = &self.activity { Some(job.clone()) } else { None }
    }
}

const PANEL_WIDTH: u16 = 26;
const TOOLS_WIDTH: u16 = 29;
const LEAST_SIZE: Size = Size::new(PANEL_WIDTH + 24, 10);
/// The verdict's two rows, and the brush's name.
const HEAD: u16 = 3;
const PALETTE_HEIGHT: u16 = 13;
const TOOLS: [[(Action, &str); 3]; 3] = [
    [(Action::Turn, "turn"), (Action::Bolt, "bolt"), (Action::Erase, "erase")],
    [(Action::Grow, "larger"), (Action::Shrink, "smaller"), (Action::Code, "code")],
    [(Action::PlayTest, "test"), (Action::SaveAs, "save as"), (Action::Scramble, "scramble")],
];

struct EditorLayout {
    board: BoardLayout,
    /// Above the palette.
    head: Rect,
    palette: Option<BoardLayout>,
    /// The palette's, and below it the tools'.
    room: Rect,
}

fn layout(size: pipes::Size, context: &Context) -> EditorLayout {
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

impl LevelCanvas {
    fn draw_all(&self, grid: Grid, surface: &mut Surface, context: &Context) {
        let EditorLayout { board, head, palette, room } = layout(grid.size(), context);
        let cursor = Some((self.cursor, Grip::Pointing));
        board::draw(surface, &board, &Scene { cursor, ..Scene::still(grid) });

        let [verdict, brush] = Layout::vertical([Length(2), Fill(1)]).areas(head);
        let start = Board::new(grid).ok().filter(|_| self.job().is_none()).map(Into::into);
        // The link to the palette's other page may take the end of the second row.
        let width = verdict.width.saturating_sub(if brush.is_empty() { 8 } else { 0 });
        surface.render(
            wrapped(appraised(self.verdict(grid, context), start, width, context)),
            verdict,
        );
        let Some(palette) = palette else { return };
        surface.line(context.theme.field("Brush: ", self.brush.name()), brush);
        let (name, first) = self.brush.other_page();
        let link = context.theme.accent(name);
        // Without a row for the brush's name, it takes the end of the verdict's.
        let place = Rect { x: head.right() - length(link.width()), y: head.bottom() - 1, ..head };
        surface.links(vec![(link, Some(Click::Item(first)))], place.intersection(head));
        let cursor = Some((self.brush.cell(), Grip::Holding));
        board::draw(surface, &palette, &Scene { cursor, ..Scene::still(self.brush.palette()) });
        surface.choose(centred(board.tile(self.cursor), 1, 1));
        for cell in pipes::Size::STANDARD.cells() {
            surface.hotspot(palette.tile(cell), Click::Item(self.brush.number_at(cell)));
        }

        let [_, tools] = Layout::vertical([Length(palette.area().height), Fill(1)]).areas(room);
        if tools.width >= TOOLS_WIDTH {
            draw_tools(surface, tools, context);
        }
    }

    fn verdict(&self, grid: Grid, context: &Context) -> Span<'static> {
        let (theme, analysis) = (context.theme, &context.analysis);
        if matches!(self.activity, Some(Activity::Scrambling(_))) {
            return theme.dim(format!("scrambling to par {}…", self.par));
        }
        let board = match Board::new(grid) {
            Ok(board) if board.is_solved() => return theme.gold("already solved"),
            Ok(board) => board,
            Err(why) => return theme.bad(why),
        };
        let is_searching = analysis.job(&board, TimeLimit::Full).is_some();
        match (analysis.get(&board), analysis.par_range(&board)) {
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
