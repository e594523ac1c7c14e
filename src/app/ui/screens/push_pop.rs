//! Push and Pop.

mod cascade;
mod coach_show;
mod result;
mod steps;
mod view;

pub use coach_show::CoachShow;

use self::cascade::CascadeAnimation;
use self::view::View;
use super::dialog::Dialog;
use super::focus::Focus;
use super::help::topics;
use super::hint::AwaitedHint;
use super::summaries::say_resumed;
use crate::app::model::autosave::Autosave;
use crate::app::model::job::{Job, JobOutput};
use crate::app::model::lists::{ListSource, QuestionList};
use crate::app::model::mode::Mode;
use crate::app::model::progress::TableKey;
use crate::app::model::session::{Assistance, GameId, PushPopSession, running_totals};
use crate::app::settings::action::{Action, Scope};
use crate::app::settings::key::Key;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Capture, Chrome, FRAME, Input, Pending, Phase, Properties, Request, Requests, Screen, Stroke,
    Title, callback, open, refuse, say,
};
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::key_hint::{KeyHint, Rank};
use crate::app::ui::widgets::stacks::StacksLayout;
use crate::pipes::{self, Cell, Side};
use crate::push_pop::coach::Advice;
use crate::push_pop::{Digit, Game, Position, PushError, Rules, Score};

pub const NAME: &str = "Push and Pop";

pub struct PushPopScreen {
    session: PushPopSession,
    autosave: Autosave,
    /// The finished game that this one followed, until the first step.
    previous: Option<PushPopSession>,
    cursor: Position,
    cascade: CascadeAnimation,
    hint: CoachHint,
    awaited_hint: Option<AwaitedHint>,
    /// The coach's running total in this sprint, once it is worked out.
    pace: Option<Vec<Score>>,
    /// `-` was typed, and `1` would quit.
    has_minus: bool,
    focus: Focus,
}

enum CoachHint {
    Unasked,
    Asked(Box<Game>),
    Given(Advice),
}

fn properties(rules: Rules) -> Properties {
    let least_size = StacksLayout::least_size(rules);
    Properties { help: Some(&topics::PUSH_POP), least_size, ..Properties::PAGE }
}

fn fresh(list: QuestionList, mode: Mode, context: &Context) -> PushPopSession {
    let is_seen = list.day().is_some_and(|day| context.progress.sprints_begun.contains(&day));
    let session = PushPopSession::new(list, mode, GameId(context.fresh_seed()), context.today);
    if is_seen { session.replaying() } else { session }
}

impl PushPopScreen {
    /// Goes on with the unfinished game on the same list, if there is one.
    pub fn open(list: QuestionList, mode: Mode, context: &Context) -> Requests {
        let fresh = fresh(list, mode, context);
        match context.progress.resume_list(&fresh) {
            Some(saved) => Self::resume(saved, context),
            None => open(Self::new(fresh)),
        }
    }

    pub fn resume(session: PushPopSession, context: &Context) -> Requests {
        let greeting = (!session.game().is_over()).then(|| say_resumed(Scope::PushPop, context));
        open(Self::new(session)).into_iter().chain(greeting).collect()
    }

    fn new(session: PushPopSession) -> Self {
        let cursor = session.history().moves().last().unwrap_or_default();
        let (cascade, focus) = Default::default();
        Self {
            autosave: Autosave::of(session.snapshot()),
            session,
            previous: None,
            awaited_hint: None,
            cursor,
            cascade,
            hint: CoachHint::Unasked,
            pace: None,
            has_minus: false,
            focus,
        }
    }

    fn rules(&self) -> Rules {
        self.session.game().rules()
    }

    /// Past nine stacks, one digit no longer names one.
    fn takes_digits(&self) -> bool {
        self.rules().size() == Rules::STANDARD.size()
    }

    fn phase(&self, context: &Context) -> Phase {
        Phase::of(self.session.game().is_over(), self.cascade.is_running(context))
    }

    fn is_on_random_list(&self) -> bool {
        self.session.list.source == ListSource::Random
    }

    fn view(&self, context: &Context) -> View<'_> {
        let table = context.progress.table(&TableKey::of(self.session.mode, &self.session.list));
        View {
            game: self.session.game(),
            cascade: &self.cascade,
            cursor: Some(self.cursor),
            advice: if let CoachHint::Given(advice) = &self.hint { Some(advice) } else { None },
            best: table.and_then(|table| table.entries.first()).map(|entry| entry.score),
            footnote: "Type -1 to quit",
        }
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
            Action::Choose if self.awaited_hint.is_some() => {
                self.awaited_hint = Some(AwaitedHint::ToPlay);
                Vec::new()
            }
            Action::Choose | Action::PickUp => self.push(self.cursor, context),
            Action::Undo => self.undo(context),
            Action::Redo => self.redo(context),
            Action::Restart => self.restart(context),
            Action::Next => self.next(context),
            Action::Watch if self.session.mode.is_sprint() && self.session.is_unspoilt() => {
                let text = "This sprint will then count as assisted.";
                open(Dialog::confirming("Watch the coach?", text, ("Watch", callback(Self::watch))))
            }
            Action::Watch => self.watch(context),
            Action::Hint if self.session.game().is_over() => refuse(PushError::Over),
            Action::Hint => {
                let (game, requests) = self.consult_coach(context);
                self.hint = CoachHint::Asked(Box::new(game));
                self.awaited_hint.get_or_insert(AwaitedHint::ToShow);
                requests
            }
            _ => {
                action.arrow().into_iter().for_each(|side| self.move_cursor(side));
                Vec::new()
            }
        }
    }

    fn type_key(&mut self, key: Key, context: &Context) -> Requests {
        let (typed, had_minus) = (key.character(), self.has_minus);
        self.has_minus = !had_minus && typed == Some('-');
        match typed.and_then(Digit::from_char).map(Digit::get) {
            Some(1) if had_minus => vec![Request::Quit(Some(self.session.game().score()))],
            Some(_) if had_minus => Vec::new(),
            Some(digit) if self.takes_digits() => self.push(Position::new(digit), context),
            Some(_) => refuse("On this board, use the arrows or the mouse"),
            None => Vec::new(),
        }
    }

    fn receive(&mut self, output: JobOutput, context: &Context) -> Requests {
        match output {
            JobOutput::Advice(advice) => {
                let awaited = self.awaited_hint.take().zip(advice.as_ref().map(Advice::position));
                self.hint = advice.map_or(CoachHint::Unasked, CoachHint::Given);
                match awaited {
                    Some((AwaitedHint::ToPlay, position)) => return self.push(position, context),
                    Some((AwaitedHint::ToShow, position)) => self.cursor = position,
                    None => {}
                }
            }
            JobOutput::Pushes(pushes) => {
                self.session.coach = self.pace.insert(running_totals(pushes)).last().copied();
                if self.session.game().is_over() {
                    return self.record(context);
                }
            }
            JobOutput::Verdict(_) | JobOutput::Level(_) => {}
        }
        Vec::new()
    }

    fn hints(&self, context: &Context) -> Vec<KeyHint> {
        let (history, is_over) = (self.session.history(), self.session.game().is_over());
        // The panel says how to quit too.
        let has_panel = StacksLayout::fit(self.rules(), context.body).panel.is_some();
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
            KeyHint::new(Action::Undo, "undo", Rank::High)
                .when(history.last_step().is_some() || self.previous.is_some()),
            KeyHint::new(Action::Redo, "redo", Rank::High).when(history.next_step().is_some()),
            KeyHint::new(Action::Restart, "restart", Rank::Low)
                .when(self.session.game().pushes().get() > 0),
            KeyHint::new(Action::Watch, "watch coach", Rank::Low),
            KeyHint::fixed("-1", "quit with score", if has_panel { Rank::Low } else { Rank::High }),
        ];
        digits.into_iter().chain(others).collect()
    }
}

impl Screen for PushPopScreen {
    fn properties(&self, context: &Context) -> Properties {
        Properties {
            scope: Scope::PushPop,
            capture: if self.has_minus { Capture::Everything } else { Capture::Nothing },
            phase: self.phase(context),
            ..properties(self.rules())
        }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let is_assisted = self.session.attempt().assistance == Assistance::Assisted;
        let detail = format!(
            "{}{}",
            self.session.mode.label(),
            if is_assisted { " (assisted)" } else { "" }
        );
        let status = if self.has_minus {
            Some(context.theme.gold("Type 1 to quit; any other key cancels").into())
        } else {
            self.view(context).status(context)
        };
        let title = Title::new(NAME, detail, &self.session.list.name);
        Chrome { status, ..Chrome::new(title, self.hints(context)) }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        if self.phase(context) == Phase::Result {
            self.draw_result(surface, context);
        } else {
            self.view(context).draw(surface, context);
        }
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        if matches!(input, Input::Action(_) | Input::Item(_) | Input::Pointer(Stroke::Press, _)) {
            self.has_minus = false;
        }
        self.awaited_hint = self.awaited_hint.and_then(|awaited| awaited.after(&input));
        let buttons = self.result_buttons();
        let input = if self.phase(context) == Phase::Result {
            self.focus.resolve(input, &buttons)
        } else {
            Some(input)
        };
        match input {
            Some(Input::Action(action)) => self.act(action, context),
            Some(Input::Key(key)) => self.type_key(key.into(), context),
            Some(Input::Item(index)) => {
                let position = self.rules().positions().nth(index);
                position.map_or_else(Vec::new, |position| self.push(position, context))
            }
            Some(Input::Job(result)) => self.receive(result.output, context),
            Some(Input::Pointer(..) | Input::Paste(_)) | None => Vec::new(),
        }
    }

    fn update(&mut self, context: &Context) -> Requests {
        if !context.progress.push_pop_games().any(|other| self.session.learn_from(other)) {
            return Vec::new();
        }
        let mut requests = self.record(context);
        requests.push(say("Another window has seen more of this list, so this game is assisted"));
        requests
    }

    fn pending(&self, context: &Context) -> Pending {
        let mut jobs = Vec::new();
        if self.pace.is_none() && self.session.mode.is_sprint() {
            jobs.push(Job::Pace(Box::new(self.session.history().start().clone())));
        }
        if let CoachHint::Asked(game) = &self.hint {
            jobs.push(Job::Advise(game.clone()));
        }
        Pending { jobs, redraw_in: self.cascade.is_running(context).then_some(FRAME) }
    }
}
