//! A puzzle of Push and Pop.

mod commentary;
mod review;

use std::sync::Arc;

use jiff::civil::Date;

use super::dialog::Dialog;
use super::help::topics;
use super::level::{LevelInPlay, Playable};
use super::stacks::{CascadeAnimation, Intent, NAME, StackCursor};
use crate::app::model::challenge::{Challenge, PuzzleGrade};
use crate::app::model::job::{Job, JobOutput};
use crate::app::model::mode::Visibility;
use crate::app::model::pack::{AnyPack, Pack};
use crate::app::model::session::{Assistance, PuzzleHint};
use crate::app::model::{campaign, daily};
use crate::app::settings::action::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, FRAME, Input, Pending, Phase, Properties, Request, Requests, Screen, callback, open,
    refuse,
};
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::key_hint::{KeyHint, Rank};
use crate::app::ui::widgets::stacks::StacksLayout;
use crate::history::Step;
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Position, Push, PushError, Rules, Score};
use crate::seed::Seed;

/// Where the cursor starts.
const CENTRE: Position = Position::new(4);

pub struct PuzzleScreen {
    level: LevelInPlay<Puzzle>,
    cursor: StackCursor,
    cascade: CascadeAnimation,
}

impl Playable for Puzzle {
    const GAME: &str = NAME;
    const SCOPE: Scope = Scope::Puzzle;
    const WAITING: &str = "Stacking the digits…";

    fn campaign() -> Arc<Pack<Self>> {
        campaign::puzzles()
    }

    fn pack(pack: AnyPack) -> Option<Pack<Self>> {
        if let AnyPack::Puzzles(pack) = pack { Some(pack) } else { None }
    }

    fn daily(date: Date) -> Job {
        let (grade, seed) = daily::puzzle(date);
        Job::GeneratePuzzle(grade, seed)
    }

    fn endless(grade: PuzzleGrade, seed: Seed) -> Job {
        Job::GeneratePuzzle(grade, seed)
    }

    fn generated(output: JobOutput) -> Result<(Self, Score), String> {
        match output {
            JobOutput::Puzzle(Some(made)) => Ok(*made),
            _ => Err("No puzzle was made".to_owned()),
        }
    }

    fn open(level: LevelInPlay<Self>, context: &Context) -> Requests {
        open(PuzzleScreen::new(level, context))
    }
}

fn properties() -> Properties {
    let least_size = StacksLayout::least_size(Rules::STANDARD, Visibility::Open);
    Properties { help: Some(&topics::PUZZLES), least_size, ..Properties::PAGE }
}

impl PuzzleScreen {
    fn new(mut level: LevelInPlay<Puzzle>, context: &Context) -> Self {
        level.session.learn(&context.verdicts);
        let last = level.session.history().moves().last().unwrap_or(CENTRE);
        let cursor = StackCursor::new(last, Rules::STANDARD, context);
        Self { level, cursor, cascade: CascadeAnimation::default() }
    }

    fn phase(&self, context: &Context) -> Phase {
        Phase::of(self.level.session.game().is_over(), self.cascade.is_running(context))
    }

    fn hint(&self, context: &Context) -> Option<PuzzleHint> {
        self.level.session.hint(&context.verdicts)
    }

    /// After any step: `push` is the one to show, if there was one.
    fn stepped(&mut self, push: Option<Push>, context: &Context) -> Requests {
        self.cursor.position = push.as_ref().map_or(self.cursor.position, Push::position);
        self.cascade = push.map(|push| CascadeAnimation::start(push, context)).unwrap_or_default();
        self.level.stepped(self.cascade.duration(), context)
    }

    fn push(&mut self, position: Position, context: &Context) -> Requests {
        match self.level.session.play(position) {
            Ok(push) => self.stepped(Some(push), context),
            Err(PushError::Over) => refuse("No pushes are left"),
            Err(error) => self.cursor.refuse(error),
        }
    }

    fn ask_for_hint(&mut self) {
        self.level.session.ask_for_hint();
        self.cursor.await_hint();
    }

    fn undo(&mut self, context: &Context) -> Requests {
        let is_led_back = matches!(self.hint(context), Some(PuzzleHint::TakeBack(_)));
        if self.level.session.undo().is_none() {
            return refuse("Nothing to undo");
        }
        if is_led_back {
            self.ask_for_hint();
        }
        self.stepped(None, context)
    }

    fn review(&mut self, context: &Context) -> Requests {
        let mut requests = self.level.review(context);
        if self.level.session.is_stuck() {
            self.level.session.mark_assisted();
            requests.extend(self.level.record(context));
        }
        requests
    }

    fn act(&mut self, action: Action, context: &Context) -> Requests {
        let session = &mut self.level.session;
        match action {
            Action::Back => vec![Request::Close],
            Action::Undo => self.undo(context),
            Action::Redo => {
                let mut before = session.game().clone();
                match session.redo() {
                    None => refuse("Nothing to redo"),
                    Some(Step::Restart) => self.stepped(None, context),
                    Some(Step::Move(position)) => self.stepped(before.push(position).ok(), context),
                }
            }
            Action::Restart => {
                if session.restart() {
                    self.stepped(None, context)
                } else {
                    refuse("The puzzle is at its start already")
                }
            }
            Action::Next => self.level.go_on(context),
            Action::Code => open(Dialog::code("Puzzle code", session.start())),
            Action::Hint if session.is_solved() => refuse("The puzzle is solved"),
            Action::Hint => {
                self.ask_for_hint();
                Vec::new()
            }
            Action::Watch if session.is_solved() => {
                let opening = review::watch_best(session.history().start(), context);
                self.level.showing_answer(opening, context)
            }
            Action::Watch => refuse("Clear the board first, or take a hint"),
            Action::Review | Action::Share if !session.game().is_over() => {
                refuse("Play out the hand first")
            }
            Action::Review
                if session.is_stuck() && session.assistance() == Assistance::Unassisted =>
            {
                let text = "It shows a better push, so it counts as a hint.";
                open(Dialog::confirming(
                    "Review this try?",
                    text,
                    ("Review", callback(Self::review)),
                ))
            }
            Action::Review => self.review(context),
            Action::Share => self.level.share(context),
            _ => Vec::new(),
        }
    }

    fn hints(&self, context: &Context) -> Vec<KeyHint> {
        let session = &self.level.session;
        let (history, is_solved, is_over) =
            (session.history(), session.is_solved(), session.game().is_over());
        let can_hint = !is_solved && !session.start().is_unsolvable(&context.verdicts);
        let is_free = session.assistance() == Assistance::Assisted;
        let others = [
            KeyHint::new(Action::Next, "next", if is_solved { Rank::High } else { Rank::Low })
                .when(self.level.has_next(context)),
            KeyHint::new(Action::Review, "review", Rank::High).when(is_over),
            KeyHint::new(Action::Share, "share", if is_solved { Rank::High } else { Rank::Low })
                .when(is_over && self.level.is_recorded()),
            KeyHint::new(Action::Hint, if is_free { "hint" } else { "hint (costs ★)" }, Rank::High)
                .when(can_hint),
            KeyHint::new(Action::Watch, "best clearing", Rank::Middle).when(is_solved),
            KeyHint::new(Action::Undo, "undo", Rank::High).when(history.last_step().is_some()),
            KeyHint::new(Action::Redo, "redo", Rank::High).when(history.next_step().is_some()),
            KeyHint::new(Action::Restart, "restart", Rank::High)
                .when(session.game().pushes().get() > 0),
            KeyHint::new(Action::Code, "code", Rank::Low),
        ];
        self.cursor.hints(is_over).into_iter().chain(others).collect()
    }
}

impl Screen for PuzzleScreen {
    fn properties(&self, context: &Context) -> Properties {
        let (capture, phase) = (self.cursor.capture(), self.phase(context));
        Properties { scope: Scope::Puzzle, capture, phase, ..properties() }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let prompt = self.cursor.prompt().map(|prompt| context.theme.gold(prompt).into());
        let is_shown = self.phase(context) != Phase::Result;
        let status = prompt.or_else(|| self.view(context).status(context).filter(|_| is_shown));
        let status = status.or_else(|| self.level.answer_warning(context).filter(|_| !is_shown));
        Chrome { status, ..Chrome::new(self.level.title(), self.hints(context)) }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let view = self.view(context);
        view.draw(surface, context);
        if self.phase(context) == Phase::Result {
            self.draw_result(surface, &view.layout(context), context);
        }
        self.cascade.draw_celebration(surface, context);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        self.cursor.notice(&input);
        let input = if self.phase(context) == Phase::Result {
            let buttons = self.result_buttons(context);
            self.level.focus.resolve(input, &buttons)
        } else {
            Some(input)
        };
        match input.map_or(Intent::Nothing, |input| self.cursor.interpret(input)) {
            Intent::Push(position) => self.push(position, context),
            Intent::Quit => vec![Request::Quit(Some(self.level.session.game().score()))],
            Intent::Refused(why) => refuse(why),
            Intent::Other(Input::Action(action)) => self.act(action, context),
            Intent::Other(_) | Intent::Nothing => Vec::new(),
        }
    }

    fn update(&mut self, context: &Context) -> Requests {
        let is_hinted = self.level.session.learn(&context.verdicts);
        let mut marks = if is_hinted { self.level.record(context) } else { Vec::new() };
        marks.extend(self.level.update(context));
        if !marks.is_empty() {
            return marks;
        }
        let to_play = match self.hint(context) {
            Some(PuzzleHint::Awaits(_)) => None,
            Some(PuzzleHint::Push(position)) => self.cursor.follow_hint(Some(position)),
            _ => self.cursor.follow_hint(None),
        };
        to_play.map_or_else(Vec::new, |position| self.push(position, context))
    }

    fn pending(&self, context: &Context) -> Pending {
        let mut jobs = self.level.session.searches(&context.verdicts);
        jobs.extend(self.level.unlocking_search(context));
        let is_moving = self.cascade.needs_frames(context) || self.level.is_celebrating(context);
        Pending { jobs, redraw_in: is_moving.then_some(FRAME) }
    }
}
