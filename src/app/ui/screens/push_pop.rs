//! Push and Pop.

mod cascade;
mod coach_show;
mod result;
mod view;

use std::sync::Arc;
use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::layout::Size;

use self::cascade::Cascade;
use self::coach_show::CoachShow;
use self::view::View;
use super::dialog::Dialog;
use super::focus::Focus;
use super::help::Topic;
use crate::app::model::progress::{Change, TableKey};
use crate::app::model::session::{
    Assistance, GameId, List, ListKind, Mode, PushPopSession, Session,
};
use crate::app::runtime::jobs::{Job, JobResult};
use crate::app::settings::action::{Action, Scope};
use crate::app::settings::key::Key;
use crate::app::ui::context::Context;
use crate::app::ui::key_hint::{KeyHint, Rank};
use crate::app::ui::screen::{
    Answer, Input, Request, Requests, Screen, Skip, Stroke, Title, refuse, say, say_resumed,
};
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::stacks::StacksLayout;
use crate::app::ui::widgets::words::{Tone, Words};
use crate::history::Step;
use crate::pipes::{self, Cell, Side};
use crate::push_pop::coach::Advice;
use crate::push_pop::{Digit, Position, Push, PushError, Rules, Score};

pub struct PushPop {
    session: PushPopSession,
    cursor: Position,
    cascade: Cascade,
    hint: Hint,
    /// The coach's running total in this sprint, once it is worked out.
    pace: Option<Vec<Score>>,
    pending: Option<Pending>,
    focus: Focus,
}

enum Hint {
    Unasked,
    Asked,
    Given(Advice),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pending {
    /// The player is yet to be told that the game was resumed.
    Greeting,
    /// `-` was typed, and `1` would quit.
    Minus,
}

/// The total after each of `pushes`.
fn running_totals(pushes: impl IntoIterator<Item = Push>) -> Vec<Score> {
    let add = |total: &mut Score, push: Push| {
        *total += push.points();
        Some(*total)
    };
    pushes.into_iter().scan(Score::default(), add).collect()
}

pub fn coach_show(list: List, rules: Rules, context: &Context) -> Request {
    Request::show(CoachShow::new(Mode::Classic(rules).start(list.questions), list.name, context))
}

impl PushPop {
    /// Goes on with the unfinished game on the same list, if there is one.
    pub fn open(list: List, mode: Mode, context: &Context) -> Self {
        let fresh = PushPopSession::new(list, mode, GameId(context.fresh_seed()), context.today());
        let Some(saved) = context.progress.unfinished_list(&fresh) else { return Self::new(fresh) };
        let mut saved = saved.clone();
        saved.list.name = fresh.list.name;
        Self::resume(saved)
    }

    pub fn resume(session: PushPopSession) -> Self {
        Self { pending: Some(Pending::Greeting), ..Self::new(session) }
    }

    fn new(session: PushPopSession) -> Self {
        let cursor = session.history().moves().last().unwrap_or_default();
        let (cascade, focus) = (Cascade::default(), Focus::default());
        Self { session, cursor, cascade, hint: Hint::Unasked, pace: None, pending: None, focus }
    }

    fn rules(&self) -> Rules {
        self.session.game().rules()
    }

    /// Past nine stacks, one digit no longer names one.
    fn takes_digits(&self) -> bool {
        self.rules().size() == Rules::STANDARD.size()
    }

    fn shows_result(&self) -> bool {
        self.session.game().is_over() && !self.cascade.is_popping()
    }

    fn is_on_random_list(&self) -> bool {
        self.session.list.kind == ListKind::Random && !matches!(self.session.mode, Mode::Daily(_))
    }

    fn view(&self, context: &Context) -> View<'_> {
        let table = context.progress.table(&TableKey::of(self.session.mode, &self.session.list));
        View {
            game: self.session.game(),
            cascade: &self.cascade,
            cursor: Some(self.cursor),
            advice: if let Hint::Given(advice) = &self.hint { Some(advice) } else { None },
            best: table.and_then(|table| table.entries.first()).map(|entry| entry.score),
            footnote: "Type -1 to quit",
        }
    }

    fn record(&self) -> Request {
        Request::Record(Change::Played(Arc::new(Session::PushPop(Box::new(self.session.clone())))))
    }

    /// After any step: `push` is the one to show, if there was one.
    fn stepped(&mut self, push: Option<Push>, context: &Context) -> Requests {
        self.cursor = push.as_ref().map_or(self.cursor, Push::position);
        self.cascade = push.map(|push| Cascade::start(push, context)).unwrap_or_default();
        (self.hint, self.focus) = (Hint::Unasked, Focus::default());
        self.session.last_played = context.today();
        vec![self.record()]
    }

    fn push(&mut self, position: Position, context: &Context) -> Requests {
        match self.session.push(position) {
            Ok(push) => self.stepped(Some(push), context),
            Err(why) => refuse(why),
        }
    }

    fn undo(&mut self, context: &Context) -> Requests {
        let was_unassisted = self.session.attempt().assistance == Assistance::Unassisted;
        let Some(step) = self.session.undo() else { return refuse("Nothing to undo") };
        let mut requests = self.stepped(None, context);
        if was_unassisted && step != Step::Restart {
            requests.extend(say("With a push undone, this game counts as assisted"));
        }
        requests
    }

    fn redo(&mut self, context: &Context) -> Requests {
        let mut before = self.session.game().clone();
        match self.session.redo() {
            None => refuse("Nothing to redo"),
            Some(Step::Restart) => self.stepped(None, context),
            Some(Step::Move(position)) => self.stepped(before.push(position).ok(), context),
        }
    }

    /// On the same list that is a restart, which undo takes back; a new list has to ask.
    fn next(&mut self, context: &Context) -> Requests {
        if self.session.game().is_over() || self.session.history().steps().is_empty() {
            return self.new_game(context);
        }
        if !self.is_on_random_list() {
            return self.act(Action::Restart, context);
        }
        let text = "This game will end here, with the score that it has.".to_owned();
        vec![Request::show(Dialog::confirming(
            "Start on a new list?",
            text,
            ("New game", Answer::NewGame),
        ))]
    }

    fn new_game(&mut self, context: &Context) -> Requests {
        let list = if self.is_on_random_list() {
            List::random(context.fresh_seed())
        } else {
            self.session.list.clone()
        };
        *self = Self::new(PushPopSession::new(
            list,
            self.session.mode,
            GameId(context.fresh_seed()),
            context.today(),
        ));
        vec![self.record()]
    }

    fn take_help(&mut self) -> Requests {
        let is_news = self.session.attempt().assistance == Assistance::Unassisted;
        self.session.mark_assisted();
        if is_news { vec![self.record()] } else { Vec::new() }
    }

    /// The coach plays on a copy: from here, or from the start once the game is over.
    fn watch(&mut self, context: &Context) -> Requests {
        let (history, is_over) = (self.session.history(), self.session.game().is_over());
        let game = if is_over { history.start() } else { history.current() }.clone();
        let mut requests = if is_over { Vec::new() } else { self.take_help() };
        requests.push(Request::show(CoachShow::new(game, self.session.list.name.clone(), context)));
        requests
    }

    fn move_cursor(&mut self, side: Side) {
        let size = self.rules().size();
        let cell = Cell::new(self.cursor.get() / size, self.cursor.get() % size);
        if let Some(next) = pipes::Size::new(size).and_then(|size| cell.neighbour(side, size)) {
            self.cursor = Position::new(next.row() * size + next.column());
        }
    }

    fn act(&mut self, action: Action, context: &Context) -> Requests {
        match action {
            Action::Back => vec![Request::Close],
            Action::Choose | Action::PickUp => self.push(self.cursor, context),
            Action::Undo => self.undo(context),
            Action::Redo => self.redo(context),
            Action::Restart if self.session.restart(GameId(context.fresh_seed())) => {
                self.stepped(None, context)
            }
            Action::Restart => refuse("The game is at its start already"),
            Action::Next => self.next(context),
            Action::Watch => self.watch(context),
            Action::Hint if self.session.game().is_over() => refuse(PushError::Over),
            Action::Hint => {
                self.hint = Hint::Asked;
                self.take_help()
            }
            _ => {
                action.arrow().into_iter().for_each(|side| self.move_cursor(side));
                Vec::new()
            }
        }
    }
}

impl Screen for PushPop {
    fn title(&self, _: &Context) -> Title {
        let mark = if self.session.attempt().assistance == Assistance::Assisted {
            " (assisted)"
        } else {
            ""
        };
        let detail = format!("{}{mark}", self.session.mode.label());
        Title { name: "Push and Pop", detail, aside: self.session.list.name.to_string() }
    }

    fn scope(&self) -> Scope {
        Scope::PushPop
    }

    fn topic(&self) -> Option<Topic> {
        Some(Topic::PushPop)
    }

    fn least_size(&self) -> Size {
        StacksLayout::least_size(self.rules())
    }

    fn hints(&self, context: &Context) -> Vec<KeyHint> {
        let (history, is_over) = (self.session.history(), self.session.game().is_over());
        // The panel says it too.
        let quit_rank = if StacksLayout::fit(self.rules(), context.body).panel.is_some() {
            Rank::Low
        } else {
            Rank::High
        };
        let digits =
            self.takes_digits().then(|| KeyHint::fixed("0-8", "push", Rank::High).when(!is_over));
        let others = [
            KeyHint::group(&Action::ARROWS, "move", Rank::Middle),
            KeyHint::new(
                Action::Choose,
                if is_over { "choose" } else { "push here" },
                if self.takes_digits() { Rank::Middle } else { Rank::High },
            ),
            KeyHint::new(Action::Next, "new game", if is_over { Rank::High } else { Rank::Low })
                .when(is_over || self.is_on_random_list()),
            KeyHint::new(Action::Hint, "hint", Rank::High).when(!is_over),
            KeyHint::new(Action::Undo, "undo", Rank::High).when(history.last_step().is_some()),
            KeyHint::new(Action::Redo, "redo", Rank::High).when(history.next_step().is_some()),
            KeyHint::new(Action::Restart, "restart", Rank::Low)
                .when(self.session.game().pushes().get() > 0),
            KeyHint::new(Action::Watch, "watch coach", Rank::Low),
            KeyHint::fixed("-1", "quit with score", quit_rank),
        ];
        digits.into_iter().chain(others).collect()
    }

    fn status(&self, context: &Context) -> Option<Words> {
        if self.pending == Some(Pending::Minus) {
            return Some(Tone::Gold.say("Type 1 to quit; any other key cancels"));
        }
        self.view(context).status(context)
    }

    fn draw(&self, painter: &mut Painter<'_>, context: &Context) {
        if self.shows_result() {
            self.draw_result(painter, context);
        } else {
            self.view(context).draw(painter, context);
        }
    }

    fn intercept(&mut self, event: KeyEvent, context: &Context) -> Option<Requests> {
        let typed = Key::from(event).character();
        if self.pending.take() == Some(Pending::Minus) {
            let quit = Request::Quit(Some(self.session.game().score()));
            return Some(if typed == Some('1') { vec![quit] } else { Vec::new() });
        }
        if typed? == '-' {
            self.pending = Some(Pending::Minus);
            return Some(Vec::new());
        }
        let position = Position::new(Digit::from_char(typed?)?.get());
        Some(if self.takes_digits() {
            self.push(position, context)
        } else {
            refuse("On this board, use the arrows or the mouse")
        })
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        if !matches!(input, Input::Pointer(Stroke::Drag | Stroke::Release, _)) {
            self.pending = None;
        }
        let buttons = self.result_buttons();
        let input =
            if self.shows_result() { self.focus.resolve(input, &buttons) } else { Some(input) };
        match input {
            Some(Input::Action(action)) => self.act(action, context),
            Some(Input::Answer(Answer::NewGame)) => self.new_game(context),
            Some(Input::Item(index)) => self
                .rules()
                .positions()
                .nth(index)
                .map_or_else(Vec::new, |position| self.push(position, context)),
            _ => Vec::new(),
        }
    }

    fn refresh(&mut self, context: &Context) -> Requests {
        self.cascade.settle(context);
        if self.pending.take_if(|pending| *pending == Pending::Greeting).is_none() {
            return Vec::new();
        }
        say_resumed(context)
    }

    fn next_change(&self, _: &Context) -> Option<Duration> {
        self.cascade.next_change()
    }

    fn skip_animation(&mut self) -> Skip {
        if self.cascade.skip() && self.session.game().is_over() {
            Skip::Only
        } else {
            Skip::ThenApply
        }
    }

    fn jobs(&self, _: &Context) -> Vec<Job> {
        let history = self.session.history();
        let needs_pace = self.pace.is_none() && history.start().pushes_left().is_some();
        let pace = needs_pace.then(|| Job::Pace(Box::new(history.start().clone())));
        let advice = matches!(self.hint, Hint::Asked)
            .then(|| Job::Advise(Box::new(history.current().clone())));
        pace.into_iter().chain(advice).collect()
    }

    fn receive(&mut self, result: JobResult, _: &Context) -> Requests {
        match result {
            JobResult::Advice(advice) => self.hint = advice.map_or(Hint::Unasked, Hint::Given),
            JobResult::Pace(pushes) => {
                let pace = self.pace.insert(running_totals(pushes));
                self.session.coach = pace.last().copied();
                if self.session.game().is_over() {
                    return vec![self.record()];
                }
            }
            _ => {}
        }
        Vec::new()
    }
}
