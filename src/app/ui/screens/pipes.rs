//! Roll the Ball.

mod animation;
mod cursor;
mod key_hints;
mod panel;
mod replay;
mod review;

use std::sync::Arc;

use jiff::civil::Date;
use ratatui::layout::{Position, Rect, Size};

use self::animation::Animation;
use self::cursor::{Intent, TileCursor};
use self::replay::Replay;
use super::dialog::Dialog;
use super::help::topics;
use super::hint::AwaitedHint;
use super::level::{LevelInPlay, Playable};
use crate::app::model::challenge::Grade;
use crate::app::model::job::{Job, JobOutput};
use crate::app::model::pack::{AnyPack, Pack};
use crate::app::model::progress::{Change, Steering};
use crate::app::model::session::{Hint, PipesSession};
use crate::app::model::{campaign, daily};
use crate::app::settings::action::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, FRAME, Input, Pending, Phase, Properties, Request, Requests, Screen, Stroke, open,
    record, refuse,
};
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::board::{self, BoardLayout, Scene};
use crate::history::Step;
use crate::pipes::generator::Seed;
use crate::pipes::{self, Board, Moves, Side, Slide, SlideError};

pub const NAME: &str = "Roll the Ball";

pub struct PipesScreen {
    level: LevelInPlay<Board>,
    cursor: TileCursor,
    animation: Animation,
    awaited_hint: Option<AwaitedHint>,
}

fn layout(size: pipes::Size, context: &Context) -> (BoardLayout, Option<Rect>) {
    BoardLayout::with_panel(size, context.body, context.theme, 24, 30)
}

fn properties(board: &Board) -> Properties {
    let least_size = Size::new(36, BoardLayout::smallest(board.size()).area().height.max(9));
    let topic =
        if board.grid().twists().next().is_some() { &topics::TWISTS } else { &topics::PIPES };
    Properties { help: Some(topic), least_size, ..Properties::PAGE }
}

impl Playable for Board {
    const GAME: &str = NAME;
    const SCOPE: Scope = Scope::Pipes;
    const WAITING: &str = "Laying the pipes…";

    fn campaign() -> Arc<Pack<Self>> {
        campaign::campaign()
    }

    fn later_campaign() -> Option<Arc<Pack<Self>>> {
        Some(campaign::twists())
    }

    fn pack(pack: AnyPack) -> Option<Pack<Self>> {
        if let AnyPack::Pipes(pack) = pack { Some(pack) } else { None }
    }

    fn daily(date: Date) -> Job {
        let (recipe, seed) = daily::level(date);
        Job::Generate(recipe, seed)
    }

    fn endless(grade: Grade, seed: Seed) -> Job {
        Job::Generate(grade.recipe(), seed)
    }

    fn generated(output: JobOutput) -> Result<(Self, Moves), String> {
        match output {
            JobOutput::Level(Ok(level)) => Ok((*level.board(), level.par())),
            JobOutput::Level(Err(error)) => Err(error.to_string()),
            _ => Err("No level was made".to_owned()),
        }
    }

    fn open(level: LevelInPlay<Self>, context: &Context) -> Requests {
        let mut screen = PipesScreen::new(level, context);
        // A level that starts solved rolls at once.
        let starts_solved = screen.level.session.start().is_solved();
        let solved = if starts_solved { screen.stepped(None, context) } else { Vec::new() };
        open(screen).into_iter().chain(solved).collect()
    }
}

impl PipesScreen {
    fn new(mut level: LevelInPlay<Board>, context: &Context) -> Self {
        level.session.learn(&context.verdicts);
        let cursor = TileCursor::new(&level.session, context.progress.steering);
        Self { level, cursor, animation: Animation::none(context), awaited_hint: None }
    }

    fn layout(&self, context: &Context) -> (BoardLayout, Option<Rect>) {
        layout(self.level.session.start().size(), context)
    }

    fn is_solved(&self) -> bool {
        self.level.session.is_solved()
    }

    fn phase(&self, context: &Context) -> Phase {
        Phase::of(self.is_solved(), self.animation.is_running(context))
    }

    /// After any step: `glide` is the slide to show, if there was one.
    fn stepped(&mut self, glide: Option<Slide>, context: &Context) -> Requests {
        self.animation = Animation::start(glide, self.level.session.board(), context);
        self.level.stepped(self.animation.duration(), context)
    }

    fn slide(&mut self, intent: Intent, context: &Context) -> Requests {
        let Some(slide) = intent.transpose() else { return Vec::new() };
        match slide.and_then(|slide| self.level.session.play(slide).map(|()| slide)) {
            Ok(slide) => {
                let mut requests = self.note_steering(context);
                self.cursor.follow(slide, self.level.session.board());
                requests.extend(self.stepped(Some(slide), context));
                requests
            }
            Err(why) => refuse(why),
        }
    }

    /// It is the tile that goes the arrow's way, and not the gap, which a refusal must make plain.
    fn fill_gap(&mut self, side: Side, context: &Context) -> Requests {
        let (board, gap) = (*self.level.session.board(), self.cursor.cell());
        match board.slides().find(|slide| (slide.to(), slide.towards()) == (gap, side)) {
            Some(slide) => self.slide(Ok(Some(slide)), context),
            None => refuse(format!("No tile can slide {side} into the gap")),
        }
    }

    /// The next level starts the way that the last slide was made.
    fn note_steering(&self, context: &Context) -> Requests {
        let steering = Some(self.cursor.steering()).filter(|&it| it != context.progress.steering);
        record(steering.map(Change::Steering))
    }

    fn point(&mut self, stroke: Stroke, at: Position, context: &Context) -> Requests {
        let (layout, board) = (self.layout(context).0, *self.level.session.board());
        if stroke == Stroke::Press {
            let intent = self.cursor.press(at, layout, &board);
            return self.slide(intent, context);
        }
        let slides = self.cursor.drag(at, layout, &board);
        // The game takes no slide after the one that solves it.
        let played =
            slides.into_iter().take_while(|&slide| self.level.session.play(slide).is_ok()).last();
        let mut requests = played.map_or_else(Vec::new, |_| self.stepped(None, context));
        requests.extend(played.map_or_else(Vec::new, |_| self.note_steering(context)));
        if let Some(slide) = played.filter(|_| self.is_solved()) {
            self.cursor.follow(slide, self.level.session.board());
        } else if stroke == Stroke::Release {
            let intent = self.cursor.release(self.level.session.board());
            requests.extend(self.slide(intent, context));
        }
        requests
    }

    /// After an undo, a redo or a restart, or `none` if there was no such step.
    fn travel(
        &mut self,
        take: impl FnOnce(&mut PipesSession) -> Option<Step<Slide>>,
        none: &str,
        context: &Context,
    ) -> Requests {
        let was_solved = self.is_solved();
        let glide = match take(&mut self.level.session) {
            None => return refuse(none),
            Some(Step::Move(slide)) => Some(slide),
            Some(Step::Restart) => None,
        };
        let board = self.level.session.board();
        // A solve lets go of the gap, and going back from it takes hold again.
        let holds_gap = self.cursor.steering() == Steering::Gap
            || (was_solved && context.progress.steering == Steering::Gap);
        self.cursor.put_down();
        if holds_gap && !board.is_solved() {
            self.cursor.hold_gap(board);
        }
        if let Some(slide) = glide {
            self.cursor.follow(slide, board);
        }
        self.stepped(glide, context)
    }

    fn act(&mut self, action: Action, context: &Context) -> Requests {
        let (board, cell) = (*self.level.session.board(), self.cursor.cell());
        let intent = match action {
            Action::Back if self.cursor.put_down() => Ok(None),
            Action::Back => return vec![Request::Close],
            Action::Undo => {
                let reversed = |step| match step {
                    Step::Move(slide) => Step::Move(Slide::reversed(slide)),
                    Step::Restart => Step::Restart,
                };
                return self.travel(|it| it.undo().map(reversed), "Nothing to undo", context);
            }
            Action::Redo => return self.travel(PipesSession::redo, "Nothing to redo", context),
            Action::Restart => {
                let restart = |it: &mut PipesSession| it.restart().then_some(Step::Restart);
                return self.travel(restart, "The level is at its start already", context);
            }
            Action::Code => return open(Dialog::code("Board code", self.level.session.start())),
            Action::Next => return self.level.go_on(context),
            Action::Watch => return self.watch(context),
            Action::Review | Action::Share if !self.is_solved() => {
                return refuse("Solve the level first");
            }
            Action::Review => return self.level.review(context),
            Action::Share => return self.level.share(context),
            _ if self.is_solved() => Err(SlideError::Solved),
            Action::Hint => {
                self.level.session.ask_for_hint();
                self.awaited_hint.get_or_insert(AwaitedHint::ToShow);
                Ok(None)
            }
            Action::Choose if self.awaited_hint.is_some() => {
                self.awaited_hint = Some(AwaitedHint::ToPlay);
                Ok(None)
            }
            Action::Route => {
                self.level.session.toggle_route();
                Ok(None)
            }
            Action::HoldGap => {
                return if self.cursor.hold_gap(&board) {
                    Vec::new()
                } else {
                    refuse("There is no free cell")
                };
            }
            Action::Choose
                if let Some(slide) =
                    self.hinted_slide(context).filter(|&it| self.cursor.is_aimed_at(it)) =>
            {
                Ok(Some(slide))
            }
            Action::Choose if self.cursor.steering() == Steering::Gap => {
                return refuse("Press an arrow to slide a tile into the gap");
            }
            Action::Choose => self.cursor.click(cell, &board),
            Action::PickUp => self.cursor.pick_up(&board).map(|()| None),
            _ if let Some(side) = action.arrow().or(action.slide())
                && self.cursor.steering() == Steering::Gap =>
            {
                return self.fill_gap(side, context);
            }
            _ if let Some(side) = action.slide() => Ok(Some(Slide::new(cell, side))),
            _ => Ok(action.arrow().and_then(|side| self.cursor.arrow(side, &board))),
        };
        self.slide(intent, context)
    }

    fn hinted_slide(&self, context: &Context) -> Option<Slide> {
        self.level.session.hint(&context.verdicts).and_then(Hint::next_slide)
    }

    /// Takes the cursor to a hint that has just come, and on to any better one.
    fn follow_hint(&mut self, context: &Context) -> Requests {
        let (awaited, slide) = (self.awaited_hint, self.hinted_slide(context));
        let played = slide.filter(|_| awaited == Some(AwaitedHint::ToPlay));
        if played.is_some() || !self.level.session.is_seeking_hint(&context.verdicts) {
            self.awaited_hint = None;
        }
        let Some(slide) = awaited.and(slide) else { return Vec::new() };
        self.cursor.aim(slide);
        self.slide(Ok(played), context)
    }

    fn watch(&self, context: &Context) -> Requests {
        match self.level.session.shortest_solution(&context.verdicts) {
            _ if !self.is_solved() => refuse("Solve the level first, or take a hint"),
            Some(slides) => {
                let opening = Replay::of_solution(*self.level.session.start(), slides, context);
                self.level.showing_answer(opening, context)
            }
            None => refuse("There is no shortest solution to show yet"),
        }
    }
}

impl Screen for PipesScreen {
    fn properties(&self, context: &Context) -> Properties {
        Properties {
            scope: Scope::Pipes,
            phase: self.phase(context),
            ..properties(self.level.session.start())
        }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let status = self.layout(context).1.is_none().then(|| self.in_one_line(context));
        let warning =
            self.level.answer_warning(context).filter(|_| self.phase(context) == Phase::Result);
        let status = warning.or(status);
        let (hints, back) = self.key_hints(context);
        Chrome { title: self.level.title(), status, hints, back }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let ((layout, panel), board) = (self.layout(context), self.level.session.board());
        let mut scene = Scene::still(*board.grid());
        if self.is_solved() {
            scene.roll = 1.0;
        } else {
            self.cursor.show(&mut scene, board);
            scene.hint = self.hinted_slide(context);
            scene.route = self.level.session.route(&context.verdicts).unwrap_or_default();
        }
        self.animation.show(&mut scene, context);
        board::draw(surface, &layout, &scene);
        self.draw_panel(surface, panel, context);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        self.awaited_hint = self.awaited_hint.and_then(|awaited| awaited.after(&input));
        let input = if self.phase(context) == Phase::Result {
            let buttons = self.result_buttons(context);
            self.level.focus.resolve(input, &buttons)
        } else {
            Some(input)
        };
        match input {
            Some(Input::Action(action)) => {
                self.cursor.let_go();
                self.act(action, context)
            }
            Some(Input::Pointer(stroke, at)) if !self.is_solved() => {
                self.point(stroke, at, context)
            }
            _ => Vec::new(),
        }
    }

    fn update(&mut self, context: &Context) -> Requests {
        self.cursor.let_go_unless_on(self.layout(context).0);
        let is_hinted = self.level.session.learn(&context.verdicts);
        let mut marks = if is_hinted { self.level.record(context) } else { Vec::new() };
        marks.extend(self.level.update(context));
        if marks.is_empty() { self.follow_hint(context) } else { marks }
    }

    fn pending(&self, context: &Context) -> Pending {
        let mut jobs = self.level.session.searches(&context.verdicts);
        jobs.extend(self.level.unlocking_search(context));
        jobs.extend(context.verdicts.reopening(self.level.session.start()).err());
        let is_moving = self.animation.is_running(context) || self.level.is_celebrating(context);
        Pending { jobs, redraw_in: is_moving.then_some(FRAME) }
    }
}
