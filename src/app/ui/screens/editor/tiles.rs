//! Drawing a level of Roll the Ball.

mod brush;
mod par_prompt;
mod view;

use ratatui::layout::{Position, Size};

use self::brush::Brush;
use self::par_prompt::ParPrompt;
use super::canvas::{Canvas, Response};
use crate::app::model::drawing::{Drawing, TileDrawing};
use crate::app::model::job::{Job, JobOutput, JobResult};
use crate::app::settings::action::Action;
use crate::app::text::capitalised;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Input, Requests, Stroke, Topic, open, refuse};
use crate::app::ui::screens::help::topics;
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::key_hint::{KeyHint, Rank};
use crate::pipes::generator::Seed;
use crate::pipes::{Board, Cell, Moves};

pub struct TileCanvas {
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

impl Default for TileCanvas {
    fn default() -> Self {
        let (cursor, brush, activity, last_scramble) = Default::default();
        Self { cursor, brush, par: Moves::new(8), activity, last_scramble }
    }
}

impl TileCanvas {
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

impl Canvas for TileCanvas {
    type Drawing = TileDrawing;
    const NAME: &str = "Level editor";
    const CODE: &str = "Board code";
    const HELP: &Topic = &topics::EDITOR;
    const LEAST_SIZE: Size = view::LEAST_SIZE;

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
        let cell_at = |at: Position| view::layout(drawing.0.size(), context).board.cell_at(at);
        match input {
            Input::Action(action) => self.act(action, drawing),
            Input::Pointer(stroke, at) => self.point(stroke, cell_at(at), drawing),
            Input::Item(index) => {
                self.brush = Brush::nth(index);
                Response::NOTHING
            }
            Input::Job(JobResult {
                job: Job::Scramble(path, ..),
                output: JobOutput::Level(level),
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
