//! The level editor.

mod brush;
mod name_prompt;
mod par_prompt;
mod saving;
mod view;

use ratatui::layout::Position;

use self::brush::Brush;
use self::par_prompt::ParPrompt;
use self::saving::Leaving;
use super::dialog::Dialog;
use super::help::topics;
use super::level;
use crate::app::model::document::Document;
use crate::app::model::drawing::blank_drawing;
use crate::app::model::job::{Job, JobOutput, JobResult, TimeLimit};
use crate::app::model::level_names::drawing_name;
use crate::app::model::progress::Draft;
use crate::app::settings::action::{Action, Scope};
use crate::app::text::capitalised;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, Input, Pending, Properties, Request, Requests, Screen, Stroke, Title, open, refuse, say,
};
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::key_hint::{KeyHint, Rank};
use crate::pipes::generator::Seed;
use crate::pipes::{Board, Cell, Grid, Moves};

pub struct Editor {
    document: Document,
    cursor: Cell,
    brush: Brush,
    /// The par that was last asked of a scramble.
    par: Moves,
    activity: Option<Activity>,
    /// Where the player was going when asked about unsaved work.
    leaving: Option<Leaving>,
}

#[derive(PartialEq)]
enum Activity {
    Painting,
    Scrambling(Job),
}

impl Editor {
    pub fn open(opened: Draft, context: &Context) -> Requests {
        let mut document = Document::open(opened, &context.progress);
        let mut requests = Vec::new();
        if document.history().cursor() > 0 {
            let undo = context.config.keys.label(Action::Undo, Scope::Editor);
            requests.push(Request::Record(document.record()));
            requests.push(say(format!("Your unsaved drawing is here; {undo} undoes it")));
        }
        let (cursor, brush, activity, leaving) = Default::default();
        requests.extend(open(Self {
            document,
            cursor,
            brush,
            par: Moves::new(8),
            activity,
            leaving,
        }));
        requests
    }

    /// The latest unsaved drawing, or else a blank one.
    pub fn latest(context: &Context) -> Requests {
        let latest = context.progress.drafts.first().cloned();
        Self::open(latest.unwrap_or_else(|| Draft::unchanged(None, blank_drawing())), context)
    }

    /// Runs `work` on the drawing, or says why that is no level yet.
    fn with_board(&self, work: impl FnOnce(Board) -> Requests) -> Requests {
        self.document.board().map_or_else(|why| refuse(format!("The level has {why}")), work)
    }

    /// Gives `false` if there was none.
    fn stop_scramble(&mut self) -> bool {
        self.activity.take_if(|activity| matches!(activity, Activity::Scrambling(_))).is_some()
    }

    fn changed(&mut self) -> Requests {
        let last = self.document.drawing().0.size().get() - 1;
        self.cursor = Cell::new(self.cursor.row().min(last), self.cursor.column().min(last));
        self.stop_scramble();
        vec![Request::Record(self.document.record())]
    }

    fn edit(&mut self, edited: Result<Grid, &str>) -> Requests {
        match edited {
            Ok(grid) if self.document.edit(grid) => self.changed(),
            Ok(_) => Vec::new(),
            Err(why) => refuse(why),
        }
    }

    fn scramble(&mut self, par: Moves, context: &Context) {
        let job =
            |path| Activity::Scrambling(Job::Scramble(path, par, Seed::new(context.fresh_seed())));
        (self.par, self.activity) = (par, self.document.finished_path().map(job));
    }

    fn point(&mut self, stroke: Stroke, at: Position, context: &Context) -> Requests {
        let cell = self.layout(context).board.cell_at(at);
        let is_painting = self.activity == Some(Activity::Painting);
        match (stroke, cell) {
            (Stroke::Press, Some(_)) => self.activity = Some(Activity::Painting),
            (Stroke::Drag, Some(cell)) if is_painting && cell != self.cursor => {}
            (Stroke::Drag, _) => return Vec::new(),
            (Stroke::Press | Stroke::Release, _) => {
                self.activity.take_if(|_| is_painting);
                return Vec::new();
            }
        }
        let to = cell.unwrap_or(self.cursor);
        let from = std::mem::replace(&mut self.cursor, to);
        let from = if stroke == Stroke::Drag { from } else { to };
        self.edit(Ok(self.document.drawing().stroked(from, to, self.brush.tile())))
    }

    fn act(&mut self, action: Action, context: &Context) -> Requests {
        let (drawing, cell) = (self.document.drawing(), self.cursor);
        match action {
            Action::Choose | Action::PickUp => {
                self.edit(Ok(drawing.painted(cell, self.brush.tile())))
            }
            Action::Erase => self.edit(Ok(drawing.erased(cell))),
            Action::Turn => self.edit(drawing.turned(cell)),
            Action::Bolt => self.edit(drawing.bolted(cell)),
            Action::Grow => self.edit(drawing.resized(1)),
            Action::Shrink => self.edit(drawing.resized(-1)),
            Action::Undo if self.document.undo() => self.changed(),
            Action::Undo => refuse("Nothing to undo"),
            Action::Redo if self.document.redo() => self.changed(),
            Action::Redo => refuse("Nothing to redo"),
            Action::Scramble if self.document.finished_path().is_some() => {
                open(ParPrompt::new(self.par))
            }
            Action::Scramble => self.with_board(|board| match board.grid().missed_gems() {
                Some(_) => refuse("Take the route past every gem first"),
                None => refuse("Join the starter to the end first"),
            }),
            Action::PlayTest => self.with_board(|board| level::play_test(board, context)),
            Action::Code => self.with_board(|board| open(Dialog::code("Board code", board))),
            Action::Save | Action::SaveAs => {
                self.leaving = None;
                if action == Action::Save { self.save() } else { self.ask_for_name() }
            }
            Action::Back if self.stop_scramble() => Vec::new(),
            Action::Back => self.leave(Leaving::Back),
            Action::Quit => self.leave(Leaving::Quit),
            Action::NextTile | Action::PreviousTile => {
                self.brush = self.brush.stepped(if action == Action::NextTile { 1 } else { -1 });
                Vec::new()
            }
            _ => {
                let next = action.arrow().and_then(|side| cell.neighbour(side, drawing.0.size()));
                self.cursor = next.unwrap_or(cell);
                Vec::new()
            }
        }
    }
}

impl Screen for Editor {
    fn properties(&self, _: &Context) -> Properties {
        Properties {
            scope: Scope::Editor,
            help: Some(&topics::EDITOR),
            least_size: view::LEAST_SIZE,
            has_unsaved_work: self.document.is_unsaved(),
            ..Properties::PAGE
        }
    }

    fn chrome(&self, _: &Context) -> Chrome {
        let (document, history) = (&self.document, self.document.history());
        let name = drawing_name(document.file());
        let unsaved = if document.is_unsaved() { "Unsaved   " } else { "" };
        let hints = vec![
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
            KeyHint::new(Action::PlayTest, "play-test", Rank::Low),
            KeyHint::new(Action::Save, "save", Rank::High),
            KeyHint::new(Action::SaveAs, "save as", Rank::Low),
            KeyHint::new(Action::Undo, "undo", Rank::High).when(history.last_step().is_some()),
            KeyHint::new(Action::Redo, "redo", Rank::Middle).when(history.next_step().is_some()),
            KeyHint::new(Action::Code, "code", Rank::Low),
        ];
        let aside = format!("{unsaved}{}", document.drawing().0.size());
        Chrome::new(Title::new("Level editor", name, aside), hints)
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        self.draw_all(surface, context);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        match input {
            Input::Action(action) => self.act(action, context),
            Input::Pointer(stroke, at) => self.point(stroke, at, context),
            Input::Item(index) => {
                self.brush = Brush::nth(index);
                Vec::new()
            }
            Input::Job(JobResult { output: JobOutput::Level(level), .. }) => {
                self.activity = None;
                level.map_or_else(
                    |why| refuse(capitalised(why)),
                    |level| {
                        self.document.note_scramble(*level.board());
                        self.edit(Ok(*level.board().grid()))
                    },
                )
            }
            Input::Job(_) | Input::Key(_) | Input::Pointed(_) | Input::Paste(_) => Vec::new(),
        }
    }

    fn pending(&self, context: &Context) -> Pending {
        let board = self.document.board().ok();
        let mut jobs =
            Vec::from_iter(board.and_then(|it| context.verdicts.job(&it, TimeLimit::Full)));
        if let Some(Activity::Scrambling(job)) = &self.activity {
            jobs.push(job.clone());
        }
        Pending { jobs, redraw_in: None }
    }
}
