//! Roll the Ball.

mod animation;
mod hand;
mod panel;
mod replay;
mod setting;
mod waiting;

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::{Position, Rect, Size};
pub use waiting::Waiting;

use self::animation::Animation;
use self::hand::Hand;
use self::replay::Replay;
use self::setting::Setting;
use super::dialog::Dialog;
use super::focus::Focus;
use super::help::Topic;
use crate::app::progress::Change;
use crate::app::session::{Help, PipesSession, Session};
use crate::app::tui::action::{Action, Scope};
use crate::app::tui::jobs::{Job, Patience};
use crate::app::tui::offer::{Offer, Rank};
use crate::app::tui::screen::{
    FRAME, Input, Request, Requests, Screen, Skip, Stroke, Title, refuse, say_resumed,
};
use crate::app::tui::widgets::board::{self, BoardLayout, Scene};
use crate::app::tui::widgets::painter::Painter;
use crate::app::tui::widgets::words::Words;
use crate::app::tui::world::World;
use crate::history::Step;
use crate::pipes::{self, Side, Slide, SlideError};

pub struct Pipes {
    session: PipesSession,
    setting: Setting,
    hand: Hand,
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

fn layout(size: pipes::Size, world: &World) -> (BoardLayout, Option<Rect>) {
    BoardLayout::with_panel(size, world.body, world.theme, 24, 30)
}

fn least_size(size: pipes::Size) -> Size {
    Size::new(36, BoardLayout::smallest(size).area().height.max(9))
}

impl Pipes {
    fn new(session: PipesSession, setting: Setting, arrival: Arrival) -> Self {
        let hand = Hand::new(&session);
        let (hint, focus) = (Hint::Unasked, Focus::default());
        Self { session, setting, hand, animation: None, hint, focus, arrival: Some(arrival) }
    }

    fn layout(&self, world: &World) -> (BoardLayout, Option<Rect>) {
        layout(self.session.start().size(), world)
    }

    fn is_solved(&self) -> bool {
        self.session.board().is_solved()
    }

    /// Whether the ball has arrived, and the result is up.
    fn shows_result(&self) -> bool {
        self.is_solved() && self.animation.is_none()
    }

    /// The rest of the way, once a hint is asked for and its search is over.
    fn hinted_way<'a>(&self, world: &'a World) -> Option<&'a [Slide]> {
        let board = self.session.board();
        let is_ready =
            self.hint == Hint::Asked && world.verdicts.job(board, Patience::Brief).is_none();
        world.verdicts.get(board)?.solution().filter(|_| is_ready)
    }

    fn shortest_solution<'a>(&self, world: &'a World) -> Option<&'a [Slide]> {
        let verdict = world.verdicts.get(self.session.start())?;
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
    fn stepped(&mut self, glide: Option<Slide>, world: &World) -> Requests {
        self.animation = Animation::start(glide, self.session.board(), world);
        (self.hint, self.focus) = (Hint::Unasked, Focus::default());
        self.record()
    }

    fn slide(&mut self, wish: Result<Option<Slide>, SlideError>, world: &World) -> Requests {
        let played = wish.and_then(|slide| {
            slide.map(|slide| self.session.history.play(slide).map(|()| slide)).transpose()
        });
        match played {
            Ok(Some(slide)) => {
                self.hand.rest_on(slide.to());
                self.stepped(Some(slide), world)
            }
            Ok(None) => Vec::new(),
            Err(why) => refuse(why),
        }
    }

    fn point(&mut self, stroke: Stroke, at: Position, world: &World) -> Requests {
        let (layout, board) = (self.layout(world).0, *self.session.board());
        if stroke == Stroke::Press {
            let wish = self.hand.press(at, layout, &board);
            return self.slide(wish, world);
        }
        let slides = self.hand.drag(at, layout, &board);
        // The game takes no slide after the one that solves it.
        let played =
            slides.into_iter().take_while(|&slide| self.session.history.play(slide).is_ok()).last();
        let mut requests = played.map_or_else(Vec::new, |_| self.stepped(None, world));
        if let Some(slide) = played.filter(|_| self.is_solved()) {
            self.hand.rest_on(slide.to());
        } else if stroke == Stroke::Release {
            let wish = self.hand.release(self.session.board());
            requests.extend(self.slide(wish, world));
        }
        requests
    }

    fn travel(&mut self, step: Option<Step<Slide>>, none: &str, world: &World) -> Requests {
        let glide = match step {
            None => return refuse(none),
            Some(Step::Move(slide)) => Some(slide),
            Some(Step::Restart) => None,
        };
        self.hand.rest_on(glide.map_or(self.hand.cell(), Slide::to));
        self.stepped(glide, world)
    }

    fn act(&mut self, action: Action, world: &World) -> Requests {
        let board = *self.session.board();
        let wish = match action {
            Action::Back if self.hand.put_down() => Ok(None),
            Action::Back => return vec![Request::Close],
            Action::Undo => {
                let step = self.session.history.undo().map(|step| match step {
                    Step::Move(slide) => Step::Move(slide.reversed()),
                    Step::Restart => Step::Restart,
                });
                return self.travel(step, "Nothing to undo", world);
            }
            Action::Redo => {
                let step = self.session.history.redo();
                return self.travel(step, "Nothing to redo", world);
            }
            Action::Restart => {
                let step = self.session.restart().then_some(Step::Restart);
                return self.travel(step, "The level is at its start already", world);
            }
            Action::Code => return vec![Request::show(Dialog::code(self.session.start()))],
            Action::Next => return self.go_on(world),
            Action::Watch => return self.watch(world),
            _ if self.is_solved() => Err(SlideError::Solved),
            Action::Hint => {
                self.hint = Hint::Asked;
                Ok(None)
            }
            Action::Choose => self.hand.click(self.hand.cell(), &board),
            Action::PickUp => self.hand.pick_up(&board).map(|()| None),
            Action::SlideUp => Ok(Some(Slide::new(self.hand.cell(), Side::Up))),
            Action::SlideDown => Ok(Some(Slide::new(self.hand.cell(), Side::Down))),
            Action::SlideLeft => Ok(Some(Slide::new(self.hand.cell(), Side::Left))),
            Action::SlideRight => Ok(Some(Slide::new(self.hand.cell(), Side::Right))),
            _ => Ok(action.arrow().and_then(|side| self.hand.arrow(side, &board))),
        };
        self.slide(wish, world)
    }

    fn go_on(&self, world: &World) -> Requests {
        match self.next(world) {
            Some(destination) => vec![Request::Close, Request::Open(destination)],
            None => refuse("No further level is open"),
        }
    }

    fn watch(&self, world: &World) -> Requests {
        match self.shortest_solution(world) {
            _ if !self.is_solved() => refuse("Solve the level first, or take a hint"),
            Some(slides) => {
                vec![Request::show(Replay::new(*self.session.start(), slides.to_vec(), world))]
            }
            None => refuse("There is no shortest solution to show yet"),
        }
    }
}

impl Screen for Pipes {
    fn title(&self, _: &World) -> Title {
        self.heading()
    }

    fn scope(&self) -> Scope {
        Scope::Pipes
    }

    fn topic(&self) -> Option<Topic> {
        Some(Topic::Pipes)
    }

    fn back(&self) -> Offer {
        Offer::back(if self.hand.is_holding() { "put down" } else { "back" })
    }

    fn least_size(&self) -> Size {
        least_size(self.session.start().size())
    }

    fn offers(&self, world: &World) -> Vec<Offer> {
        let (history, is_solved, is_holding) =
            (&self.session.history, self.is_solved(), self.hand.is_holding());
        let is_pointing = !is_solved && !is_holding;
        let can_hint = !is_solved && world.verdicts.obstacle(self.session.start()).is_none();
        vec![
            Offer::group(&Action::ARROWS, if is_holding { "slide" } else { "move" }, Rank::High),
            Offer::new(Action::PickUp, "pick up", Rank::High).when(is_pointing),
            Offer::new(
                Action::Choose,
                if is_solved { "choose" } else { "slide" },
                if is_solved { Rank::High } else { Rank::Low },
            )
            .when(!is_holding),
            Offer::group(&Action::SLIDES, "slide at once", Rank::Low).when(is_pointing),
            Offer::new(Action::Next, "next level", Rank::High).when(self.next(world).is_some()),
            Offer::new(Action::Hint, "hint", Rank::Middle).when(can_hint),
            Offer::new(Action::Watch, "solution", Rank::Middle)
                .when(is_solved && self.shortest_solution(world).is_some()),
            Offer::new(Action::Undo, "undo", Rank::High).when(history.last_step().is_some()),
            Offer::new(Action::Redo, "redo", Rank::Middle).when(history.next_step().is_some()),
            Offer::new(Action::Restart, "restart", Rank::Middle)
                .when(self.session.moves().get() > 0),
            Offer::new(Action::Code, "code", Rank::Low),
        ]
    }

    fn status(&self, world: &World) -> Option<Words> {
        self.layout(world).1.is_none().then(|| self.in_one_line(world))
    }

    fn draw(&self, painter: &mut Painter<'_>, world: &World) {
        let ((layout, panel), board) = (self.layout(world), self.session.board());
        let mut scene = Scene::still(*board.grid());
        if self.is_solved() {
            scene.roll = 1.0;
        } else {
            self.hand.show(&mut scene, board);
            scene.hint = self.hinted_way(world).and_then(|way| way.first().copied());
        }
        if let Some(animation) = &self.animation {
            animation.show(&mut scene, world);
        }
        board::draw(painter, &layout, &scene);
        self.draw_panel(painter, panel, world);
    }

    fn handle(&mut self, input: Input, world: &World) -> Requests {
        let input = if self.shows_result() {
            let buttons = self.result_buttons(world);
            self.focus.resolve(input, &buttons)
        } else {
            Some(input)
        };
        match input {
            Some(Input::Action(action)) => {
                self.hand.let_go();
                self.act(action, world)
            }
            Some(Input::Pointer(stroke, at)) if !self.is_solved() => self.point(stroke, at, world),
            _ => Vec::new(),
        }
    }

    fn refresh(&mut self, world: &World) -> Requests {
        self.animation.take_if(|animation| animation.is_over(world));
        self.hand.let_go_unless_on(self.layout(world).0);
        self.session.par = world.verdicts.par(self.session.start()).or(self.session.par);
        match self.arrival.take() {
            Some(Arrival::Resumed) => say_resumed(world),
            Some(Arrival::Fresh) if self.is_solved() => self.stepped(None, world),
            // The mark is for a hint that was shown, not for one that could not be found.
            _ if self.session.help == Help::Unassisted && self.hinted_way(world).is_some() => {
                self.session.help = Help::Assisted;
                self.record()
            }
            _ => Vec::new(),
        }
    }

    fn next_change(&self, _: &World) -> Option<Duration> {
        self.animation.as_ref().map(|_| FRAME)
    }

    fn skip_animation(&mut self) -> Skip {
        if self.animation.take().is_some() && self.is_solved() {
            Skip::Only
        } else {
            Skip::ThenApply
        }
    }

    fn jobs(&self, world: &World) -> Vec<Job> {
        let (verdicts, board) = (&world.verdicts, self.session.board());
        let needs_start = self.session.par.is_none() || self.is_solved();
        let par = verdicts.job(self.session.start(), Patience::Full).filter(|_| needs_start);
        // A hint takes longer only when the brief search finds no way at all.
        let longer =
            || verdicts.job(board, Patience::Full).filter(|_| self.hinted_way(world).is_none());
        let hint = verdicts
            .job(board, Patience::Brief)
            .or_else(longer)
            .filter(|_| self.hint == Hint::Asked);
        par.into_iter().chain(hint).chain(self.survey(world)).collect()
    }
}
