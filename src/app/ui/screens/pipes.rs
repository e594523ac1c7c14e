//! Roll the Ball.

mod animation;
mod cursor;
mod panel;
mod replay;
mod setting;
mod waiting;

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::{Position, Rect, Size};
pub use waiting::Waiting;

use self::animation::Animation;
use self::cursor::TileCursor;
use self::replay::Replay;
use self::setting::Setting;
use super::dialog::Dialog;
use super::focus::Focus;
use super::help::Topic;
use crate::app::model::progress::Change;
use crate::app::model::session::{Assistance, PipesSession, Session};
use crate::app::runtime::jobs::{Job, TimeLimit};
use crate::app::settings::action::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::key_hint::{KeyHint, Rank};
use crate::app::ui::screen::{
    FRAME, Input, Request, Requests, Screen, Skip, Stroke, Title, refuse, say_resumed,
};
use crate::app::ui::widgets::board::{self, BoardLayout, Scene};
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::words::Words;
use crate::history::Step;
use crate::pipes::{self, Side, Slide, SlideError};

pub struct Pipes {
    session: PipesSession,
    setting: Setting,
    cursor: TileCursor,
    animation: Option<Animation>,
    hint: Hint,
    focus: Focus,
    /// Taken when the screen first comes up.
    arrival: Option<Arrival>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    Fresh,
    Resumed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hint {
    Unasked,
    Asked,
}

fn layout(size: pipes::Size, context: &Context) -> (BoardLayout, Option<Rect>) {
    BoardLayout::with_panel(size, context.body, context.theme, 24, 30)
}

fn least_size(size: pipes::Size) -> Size {
    Size::new(36, BoardLayout::smallest(size).area().height.max(9))
}

impl Pipes {
    fn new(session: PipesSession, setting: Setting, arrival: Arrival) -> Self {
        let cursor = TileCursor::new(&session);
        let (hint, focus) = (Hint::Unasked, Focus::default());
        Self { session, setting, cursor, animation: None, hint, focus, arrival: Some(arrival) }
    }

    fn layout(&self, context: &Context) -> (BoardLayout, Option<Rect>) {
        layout(self.session.start().size(), context)
    }

    fn is_solved(&self) -> bool {
        self.session.board().is_solved()
    }

    /// Whether the ball has arrived, and the result is up.
    fn shows_result(&self) -> bool {
        self.is_solved() && self.animation.is_none()
    }

    /// The rest of the way, once a hint is asked for and its search is over.
    fn hinted_way<'a>(&self, context: &'a Context) -> Option<&'a [Slide]> {
        let board = self.session.board();
        let is_ready =
            self.hint == Hint::Asked && context.verdicts.job(board, TimeLimit::Brief).is_none();
        context.verdicts.get(board)?.solution().filter(|_| is_ready)
    }

    fn shortest_solution<'a>(&self, context: &'a Context) -> Option<&'a [Slide]> {
        let verdict = context.verdicts.get(self.session.start())?;
        verdict.solution().filter(|slides| verdict.par().is_some() && !slides.is_empty())
    }

    fn record(&self) -> Requests {
        let played = || Change::Played(Arc::new(Session::Pipes(Box::new(self.session.clone()))));
        if matches!(self.setting, Setting::PlayTest) {
            Vec::new()
        } else {
            vec![Request::Record(played())]
        }
    }

    /// After any step: `glide` is the slide to show, if there was one.
    fn stepped(&mut self, glide: Option<Slide>, context: &Context) -> Requests {
        self.animation = Animation::start(glide, self.session.board(), context);
        (self.hint, self.focus) = (Hint::Unasked, Focus::default());
        self.record()
    }

    fn slide(&mut self, wish: Result<Option<Slide>, SlideError>, context: &Context) -> Requests {
        let played = wish.and_then(|slide| {
            slide.map(|slide| self.session.history.play(slide).map(|()| slide)).transpose()
        });
        match played {
            Ok(Some(slide)) => {
                self.cursor.rest_on(slide.to());
                self.stepped(Some(slide), context)
            }
            Ok(None) => Vec::new(),
            Err(why) => refuse(why),
        }
    }

    fn point(&mut self, stroke: Stroke, at: Position, context: &Context) -> Requests {
        let (layout, board) = (self.layout(context).0, *self.session.board());
        if stroke == Stroke::Press {
            let wish = self.cursor.press(at, layout, &board);
            return self.slide(wish, context);
        }
        let slides = self.cursor.drag(at, layout, &board);
        // The game takes no slide after the one that solves it.
        let played =
            slides.into_iter().take_while(|&slide| self.session.history.play(slide).is_ok()).last();
        let mut requests = played.map_or_else(Vec::new, |_| self.stepped(None, context));
        if let Some(slide) = played.filter(|_| self.is_solved()) {
            self.cursor.rest_on(slide.to());
        } else if stroke == Stroke::Release {
            let wish = self.cursor.release(self.session.board());
            requests.extend(self.slide(wish, context));
        }
        requests
    }

    fn travel(&mut self, step: Option<Step<Slide>>, none: &str, context: &Context) -> Requests {
        let glide = match step {
            None => return refuse(none),
            Some(Step::Move(slide)) => Some(slide),
            Some(Step::Restart) => None,
        };
        self.cursor.rest_on(glide.map_or(self.cursor.cell(), Slide::to));
        self.stepped(glide, context)
    }

    fn act(&mut self, action: Action, context: &Context) -> Requests {
        let board = *self.session.board();
        let wish = match action {
            Action::Back if self.cursor.put_down() => Ok(None),
            Action::Back => return vec![Request::Close],
            Action::Undo => {
                let step = self.session.history.undo().map(|step| match step {
                    Step::Move(slide) => Step::Move(slide.reversed()),
                    Step::Restart => Step::Restart,
                });
                return self.travel(step, "Nothing to undo", context);
            }
            Action::Redo => {
                let step = self.session.history.redo();
                return self.travel(step, "Nothing to redo", context);
            }
            Action::Restart => {
                let step = self.session.restart().then_some(Step::Restart);
                return self.travel(step, "The level is at its start already", context);
            }
            Action::Code => return vec![Request::show(Dialog::code(self.session.start()))],
            Action::Next => return self.go_on(context),
            Action::Watch => return self.watch(context),
            _ if self.is_solved() => Err(SlideError::Solved),
            Action::Hint => {
                self.hint = Hint::Asked;
                Ok(None)
            }
            Action::Choose => self.cursor.click(self.cursor.cell(), &board),
            Action::PickUp => self.cursor.pick_up(&board).map(|()| None),
            Action::SlideUp => Ok(Some(Slide::new(self.cursor.cell(), Side::Up))),
            Action::SlideDown => Ok(Some(Slide::new(self.cursor.cell(), Side::Down))),
            Action::SlideLeft => Ok(Some(Slide::new(self.cursor.cell(), Side::Left))),
            Action::SlideRight => Ok(Some(Slide::new(self.cursor.cell(), Side::Right))),
            _ => Ok(action.arrow().and_then(|side| self.cursor.arrow(side, &board))),
        };
        self.slide(wish, context)
    }

    fn go_on(&self, context: &Context) -> Requests {
        match self.next(context) {
            Some(destination) => vec![Request::Close, Request::Open(destination)],
            None => refuse("No further level is open"),
        }
    }

    fn watch(&self, context: &Context) -> Requests {
        match self.shortest_solution(context) {
            _ if !self.is_solved() => refuse("Solve the level first, or take a hint"),
            Some(slides) => {
                vec![Request::show(Replay::new(*self.session.start(), slides.to_vec(), context))]
            }
            None => refuse("There is no shortest solution to show yet"),
        }
    }
}

impl Screen for Pipes {
    fn title(&self, _: &Context) -> Title {
        self.heading()
    }

    fn scope(&self) -> Scope {
        Scope::Pipes
    }

    fn topic(&self) -> Option<Topic> {
        Some(Topic::Pipes)
    }

    fn back(&self) -> KeyHint {
        KeyHint::back(if self.cursor.is_holding() { "put down" } else { "back" })
    }

    fn least_size(&self) -> Size {
        least_size(self.session.start().size())
    }

    fn hints(&self, context: &Context) -> Vec<KeyHint> {
        let (history, is_solved, is_holding) =
            (&self.session.history, self.is_solved(), self.cursor.is_holding());
        let is_pointing = !is_solved && !is_holding;
        let can_hint = !is_solved && context.verdicts.obstacle(self.session.start()).is_none();
        vec![
            KeyHint::group(&Action::ARROWS, if is_holding { "slide" } else { "move" }, Rank::High),
            KeyHint::new(Action::PickUp, "pick up", Rank::High).when(is_pointing),
            KeyHint::new(
                Action::Choose,
                if is_solved { "choose" } else { "slide" },
                if is_solved { Rank::High } else { Rank::Low },
            )
            .when(!is_holding),
            KeyHint::group(&Action::SLIDES, "slide at once", Rank::Low).when(is_pointing),
            KeyHint::new(Action::Next, "next level", Rank::High).when(self.next(context).is_some()),
            KeyHint::new(Action::Hint, "hint", Rank::Middle).when(can_hint),
            KeyHint::new(Action::Watch, "solution", Rank::Middle)
                .when(is_solved && self.shortest_solution(context).is_some()),
            KeyHint::new(Action::Undo, "undo", Rank::High).when(history.last_step().is_some()),
            KeyHint::new(Action::Redo, "redo", Rank::Middle).when(history.next_step().is_some()),
            KeyHint::new(Action::Restart, "restart", Rank::Middle)
                .when(self.session.moves().get() > 0),
            KeyHint::new(Action::Code, "code", Rank::Low),
        ]
    }

    fn status(&self, context: &Context) -> Option<Words> {
        self.layout(context).1.is_none().then(|| self.in_one_line(context))
    }

    fn draw(&self, painter: &mut Painter<'_>, context: &Context) {
        let ((layout, panel), board) = (self.layout(context), self.session.board());
        let mut scene = Scene::still(*board.grid());
        if self.is_solved() {
            scene.roll = 1.0;
        } else {
            self.cursor.show(&mut scene, board);
            scene.hint = self.hinted_way(context).and_then(|way| way.first().copied());
        }
        if let Some(animation) = &self.animation {
            animation.show(&mut scene, context);
        }
        board::draw(painter, &layout, &scene);
        self.draw_panel(painter, panel, context);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        let input = if self.shows_result() {
            let buttons = self.result_buttons(context);
            self.focus.resolve(input, &buttons)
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

    fn refresh(&mut self, context: &Context) -> Requests {
        self.animation.take_if(|animation| animation.is_over(context));
        self.cursor.let_go_unless_on(self.layout(context).0);
        self.session.par = context.verdicts.par(self.session.start()).or(self.session.par);
        match self.arrival.take() {
            Some(Arrival::Resumed) => say_resumed(context),
            Some(Arrival::Fresh) if self.is_solved() => self.stepped(None, context),
            // The mark is for a hint that was shown, not for one that could not be found.
            _ if self.session.assistance == Assistance::Unassisted
                && self.hinted_way(context).is_some() =>
            {
                self.session.assistance = Assistance::Assisted;
                self.record()
            }
            _ => Vec::new(),
        }
    }

    fn next_change(&self, _: &Context) -> Option<Duration> {
        self.animation.as_ref().map(|_| FRAME)
    }

    fn skip_animation(&mut self) -> Skip {
        if self.animation.take().is_some() && self.is_solved() {
            Skip::Only
        } else {
            Skip::ThenApply
        }
    }

    fn jobs(&self, context: &Context) -> Vec<Job> {
        let (verdicts, board) = (&context.verdicts, self.session.board());
        let needs_start = self.session.par.is_none() || self.is_solved();
        let par = verdicts.job(self.session.start(), TimeLimit::Full).filter(|_| needs_start);
        // A hint takes longer only when the brief search finds no way at all.
        let longer =
            || verdicts.job(board, TimeLimit::Full).filter(|_| self.hinted_way(context).is_none());
        let hint = verdicts
            .job(board, TimeLimit::Brief)
            .or_else(longer)
            .filter(|_| self.hint == Hint::Asked);
        par.into_iter().chain(hint).chain(self.survey(context)).collect()
    }
}
