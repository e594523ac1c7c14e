//! The level editor.

mod drawing;
mod saving;
mod view;

use std::path::PathBuf;

pub use drawing::blank_drawing;
use ratatui::layout::{Position, Size};
pub use saving::{Overwrite, write_level};

use self::drawing::{Brush, Drawing};
use self::saving::Leaving;
use super::dialog::Dialog;
use super::help::Topic;
use super::pipes::Pipes;
use super::prompt::ParPrompt;
use crate::app::model::progress::{Change, Draft};
use crate::app::runtime::jobs::{Job, JobResult, TimeLimit};
use crate::app::settings::action::{Action, Scope};
use crate::app::text::{Name, capitalised};
use crate::app::ui::context::Context;
use crate::app::ui::key_hint::{KeyHint, Rank};
use crate::app::ui::screen::{
    Answer, Input, Request, Requests, Screen, Stroke, Title, refuse, say,
};
use crate::app::ui::widgets::painter::Painter;
use crate::history::History;
use crate::pipes::generator::Seed;
use crate::pipes::{Board, Cell, Grid, Moves};

pub struct Editor {
    history: History<Drawing>,
    file: Option<PathBuf>,
    /// The drawing as it was opened or last saved.
    base: Grid,
    cursor: Cell,
    brush: Brush,
    /// The par that was last asked of a scramble.
    par: Moves,
    last_scramble: Option<Scramble>,
    doing: Option<Doing>,
    /// Where the player was going when asked about unsaved work.
    leaving: Option<Leaving>,
}

#[derive(Clone, Copy)]
struct Scramble {
    path: Board,
    result: Board,
}

enum Doing {
    /// The player is yet to be told that a draft was brought back.
    Greeting,
    Painting,
    Scrambling(Job),
}

impl Editor {
    /// Brings back the level's draft, if it has one. Undo then leads to what is in the file.
    pub fn open(opened: Draft, context: &Context) -> Self {
        let kept = context.progress.drafts.iter().find(|draft| draft.is_of_same_level_as(&opened));
        let mut history = History::new(Drawing(opened.base));
        for draft in kept.into_iter().chain(Some(&opened).filter(|opened| opened.is_unsaved())) {
            let _unchanged = history.play(draft.drawing);
        }
        let doing = (history.cursor() > 0).then_some(Doing::Greeting);
        let (cursor, brush, par) = (Cell::default(), Brush::default(), Moves::new(8));
        Self {
            history,
            file: opened.file,
            base: opened.base,
            cursor,
            brush,
            par,
            last_scramble: None,
            doing,
            leaving: None,
        }
    }

    pub fn latest(context: &Context) -> Self {
        let blank = Draft { file: None, base: blank_drawing(), drawing: blank_drawing() };
        Self::open(context.progress.drafts.first().cloned().unwrap_or(blank), context)
    }

    fn drawing(&self) -> Drawing {
        *self.history.current()
    }

    fn draft(&self) -> Draft {
        Draft { file: self.file.clone(), base: self.base, drawing: self.drawing().0 }
    }

    /// Runs `work` on the drawing, or says why that is no level yet.
    fn with_board(&self, work: impl FnOnce(Board) -> Requests) -> Requests {
        Board::new(self.drawing().0).map_or_else(|why| refuse(format!("The level has {why}")), work)
    }

    /// What a scramble starts from: the drawing, or the path that it is a scramble of.
    fn finished_path(&self) -> Option<Board> {
        let board = Board::new(self.drawing().0).ok()?;
        let source = self.last_scramble.filter(|scramble| scramble.result == board);
        source.map(|scramble| scramble.path).or(board.is_solved().then_some(board))
    }

    fn changed(&mut self) -> Requests {
        let last = self.drawing().0.size().get() - 1;
        self.cursor = Cell::new(self.cursor.row().min(last), self.cursor.column().min(last));
        self.doing.take_if(|doing| matches!(doing, Doing::Scrambling(_)));
        vec![Request::Record(Change::Drew(self.draft()))]
    }

    fn edit(&mut self, edited: Result<Grid, &str>) -> Requests {
        match edited.map(|grid| self.history.play(grid)) {
            Ok(Ok(())) => self.changed(),
            Ok(Err(_unchanged)) => Vec::new(),
            Err(why) => refuse(why),
        }
    }

    fn point(&mut self, stroke: Stroke, at: Position, context: &Context) -> Requests {
        let cell = self.layout(context).board.cell_at(at);
        let is_painting = matches!(self.doing, Some(Doing::Painting));
        match (stroke, cell) {
            (Stroke::Press, Some(_)) => self.doing = Some(Doing::Painting),
            (Stroke::Drag, Some(cell)) if is_painting && cell != self.cursor => {}
            (Stroke::Drag, _) => return Vec::new(),
            (Stroke::Press | Stroke::Release, _) => {
                self.doing.take_if(|_| is_painting);
                return Vec::new();
            }
        }
        let to = cell.unwrap_or(self.cursor);
        let from = std::mem::replace(&mut self.cursor, to);
        let from = if stroke == Stroke::Drag { from } else { to };
        self.edit(Ok(self.drawing().stroked(from, to, self.brush.tile())))
    }

    fn act(&mut self, action: Action, context: &Context) -> Requests {
        let (drawing, cell) = (self.drawing(), self.cursor);
        match action {
            Action::Choose | Action::PickUp => {
                self.edit(Ok(drawing.painted(cell, self.brush.tile())))
            }
            Action::Erase => self.edit(Ok(drawing.erased(cell))),
            Action::Turn => self.edit(drawing.turned(cell)),
            Action::Bolt => self.edit(drawing.bolted(cell)),
            Action::Grow => self.edit(drawing.resized(1)),
            Action::Shrink => self.edit(drawing.resized(-1)),
            Action::Undo => {
                self.history.undo().map_or_else(|| refuse("Nothing to undo"), |_| self.changed())
            }
            Action::Redo => {
                self.history.redo().map_or_else(|| refuse("Nothing to redo"), |_| self.changed())
            }
            Action::Scramble if self.finished_path().is_some() => {
                vec![Request::show(ParPrompt::new(self.par))]
            }
            Action::Scramble => self.with_board(|_| refuse("Join the starter to the end first")),
            Action::PlayTest => {
                self.with_board(|board| vec![Request::show(Pipes::play_test(board))])
            }
            Action::Code => self.with_board(|board| vec![Request::show(Dialog::code(&board))]),
            Action::Save | Action::SaveAs => {
                self.leaving = None;
                if action == Action::Save { self.save(context) } else { self.ask_for_name(context) }
            }
            Action::Back
                if self.doing.take_if(|doing| matches!(doing, Doing::Scrambling(_))).is_some() =>
            {
                Vec::new()
            }
            Action::Back => self.leave(Leaving::Back),
            Action::Quit => self.leave(Leaving::Quit),
            Action::NextTile | Action::PreviousTile => {
                self.brush = self.brush.stepped(if action == Action::NextTile { 1 } else { -1 });
                Vec::new()
            }
            _ => {
                self.cursor = action
                    .arrow()
                    .and_then(|side| cell.neighbour(side, drawing.0.size()))
                    .unwrap_or(cell);
                Vec::new()
            }
        }
    }
}

impl Screen for Editor {
    fn title(&self, _: &Context) -> Title {
        let detail =
            self.file.as_deref().map_or("New level".to_owned(), |file| Name::of(file).to_string());
        let unsaved = if self.has_unsaved_work() { "Unsaved   " } else { "" };
        Title {
            name: "Level editor",
            detail,
            aside: format!("{unsaved}{}", self.drawing().0.size()),
        }
    }

    fn scope(&self) -> Scope {
        Scope::Editor
    }

    fn topic(&self) -> Option<Topic> {
        Some(Topic::Editor)
    }

    fn least_size(&self) -> Size {
        view::LEAST_SIZE
    }

    fn has_unsaved_work(&self) -> bool {
        self.draft().is_unsaved()
    }

    fn hints(&self, _: &Context) -> Vec<KeyHint> {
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
            KeyHint::new(Action::PlayTest, "play-test", Rank::Low),
            KeyHint::new(Action::Save, "save", Rank::High),
            KeyHint::new(Action::SaveAs, "save as", Rank::Low),
            KeyHint::new(Action::Undo, "undo", Rank::High).when(self.history.last_step().is_some()),
            KeyHint::new(Action::Redo, "redo", Rank::Middle)
                .when(self.history.next_step().is_some()),
            KeyHint::new(Action::Code, "code", Rank::Low),
        ]
    }

    fn draw(&self, painter: &mut Painter<'_>, context: &Context) {
        self.draw_all(painter, context);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        match input {
            Input::Action(action) => self.act(action, context),
            Input::Pointer(stroke, at) => self.point(stroke, at, context),
            Input::Item(index) => {
                self.brush = Brush::nth(index);
                Vec::new()
            }
            Input::Answer(Answer::Par(par)) => {
                let job = |board| {
                    Doing::Scrambling(Job::Scramble(board, par, Seed::new(context.fresh_seed())))
                };
                (self.par, self.doing) = (par, self.finished_path().map(job));
                Vec::new()
            }
            Input::Answer(answer) => self.answered(answer, context),
        }
    }

    fn refresh(&mut self, context: &Context) -> Requests {
        if self.doing.take_if(|doing| matches!(doing, Doing::Greeting)).is_none() {
            return Vec::new();
        }
        let mut requests = self.changed();
        requests.extend(say(format!(
            "Your unsaved drawing is here; {} undoes it",
            context.config.keys.label(Action::Undo)
        )));
        requests
    }

    fn jobs(&self, context: &Context) -> Vec<Job> {
        let verdict = Board::new(self.drawing().0)
            .ok()
            .and_then(|board| context.verdicts.job(&board, TimeLimit::Full));
        let scramble =
            if let Some(Doing::Scrambling(job)) = &self.doing { Some(job.clone()) } else { None };
        verdict.into_iter().chain(scramble).collect()
    }

    fn receive(&mut self, result: JobResult, _: &Context) -> Requests {
        let JobResult::Level(level) = result else { return Vec::new() };
        self.doing = None;
        match level {
            Ok(level) => {
                let result = *level.board();
                self.last_scramble = self.finished_path().map(|path| Scramble { path, result });
                self.edit(Ok(*result.grid()))
            }
            Err(why) => refuse(capitalised(why)),
        }
    }
}
