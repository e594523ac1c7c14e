//! Push and Pop on a question list: a classic game or a sprint.

mod coach_show;
mod commentary;
mod result;
mod review;
mod steps;

pub use coach_show::CoachShow;

use super::dialog::Dialog;
use super::focus::Focus;
use super::help::topics;
use super::review::Viewing;
use super::share::ShareDialog;
use super::stacks::{CascadeAnimation, Intent, NAME, StackCursor};
use super::summaries::say_resumed;
use crate::app::model::autosave::Autosave;
use crate::app::model::daily::Daily;
use crate::app::model::job::{Job, JobOutput, JobResult};
use crate::app::model::lists::{ListSource, QuestionList};
use crate::app::model::mode::{Mode, Visibility};
use crate::app::model::progress::{Answer, Medal, TableKey};
use crate::app::model::review::ListGame;
use crate::app::model::session::{Assistance, GameId, PushPopSession, running_totals};
use crate::app::settings::action::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, FRAME, Input, Pending, Phase, Properties, Request, Requests, Screen, Title, callback,
    open, refuse, say,
};
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::key_hint::{KeyHint, Rank};
use crate::app::ui::widgets::stacks::StacksLayout;
use crate::push_pop::coach::Advice;
use crate::push_pop::{Game, Push, PushError, Rules, Score};

pub struct PushPopScreen {
    session: PushPopSession,
    stakes: Stakes,
    autosave: Autosave,
    /// The finished game that this one followed, until the first step.
    previous: Option<PushPopSession>,
    cursor: StackCursor,
    cascade: CascadeAnimation,
    hint: CoachHint,
    /// The coach's running total in this sprint, once it is worked out.
    pace: Option<Vec<Score>>,
    /// The one that the last push won.
    new_medal: Option<Medal>,
    focus: Focus,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stakes {
    Recorded,
    /// From a review.
    Retry,
}

enum CoachHint {
    Unasked,
    Asked(Box<Game>),
    Given(Advice),
}

fn properties(rules: Rules, visibility: Visibility) -> Properties {
    let least_size = StacksLayout::least_size(rules, visibility);
    Properties { help: Some(&topics::PUSH_POP), least_size, ..Properties::PAGE }
}

fn fresh(list: QuestionList, mode: Mode, context: &Context) -> PushPopSession {
    let is_seen = context.progress.has_seen(&list);
    let session = PushPopSession::new(list, mode, GameId(context.fresh_seed()), context.today);
    if is_seen { session.replaying() } else { session }
}

impl PushPopScreen {
    /// Goes on with the unfinished game on the same list, if there is one.
    pub fn open(list: QuestionList, mode: Mode, context: &Context) -> Requests {
        let fresh = fresh(list, mode, context);
        match context.progress.resume_list(&fresh) {
            Some(saved) => Self::resume(saved, context),
            None => open(Self::new(fresh, context)),
        }
    }

    /// One that is finished opens on its result, unless another try is under way.
    pub fn daily(daily: Daily, context: &Context) -> Requests {
        let (list, progress) = (QuestionList::daily(daily), &context.progress);
        let retry = progress.resume_list(&fresh(list.clone(), Mode::Daily, context));
        let is_idle = retry.is_none_or(|retry| retry.history().moves().next().is_none());
        let entry = progress.days.0.get(&daily.date).and_then(|day| day.sprint.as_ref());
        let Some(entry) = entry.filter(|_| is_idle) else {
            return Self::open(list, Mode::Daily, context);
        };
        match entry.replay(&TableKey::DAILY) {
            Ok((_, history)) => {
                let fresh = PushPopSession::new(list, Mode::Daily, entry.id, entry.date);
                let mut finished = fresh.with_history(history, entry.assistance);
                finished.coach = entry.coach;
                open(Self::new(finished, context))
            }
            Err(why) => {
                let news =
                    say(format!("Your result is {}. {why}, so this is a new try", entry.score));
                Self::open(list, Mode::Daily, context).into_iter().chain([news]).collect()
            }
        }
    }

    pub fn resume(session: PushPopSession, context: &Context) -> Requests {
        let greeting = (!session.game().is_over()).then(|| say_resumed(Scope::PushPop, context));
        open(Self::new(session, context)).into_iter().chain(greeting).collect()
    }

    fn new(mut session: PushPopSession, context: &Context) -> Self {
        session.coach = context.progress.coach_score(session.attempt().id).or(session.coach);
        let last = session.history().moves().last().unwrap_or_default();
        let cursor = StackCursor::new(last, session.game().rules(), context);
        let (cascade, focus) = Default::default();
        Self {
            autosave: Autosave::of(session.snapshot()),
            session,
            stakes: Stakes::Recorded,
            previous: None,
            cursor,
            cascade,
            hint: CoachHint::Unasked,
            pace: None,
            new_medal: None,
            focus,
        }
    }

    fn phase(&self, context: &Context) -> Phase {
        Phase::of(self.session.game().is_over(), self.cascade.is_running(context))
    }

    fn has_panel(&self, context: &Context) -> bool {
        let (rules, visibility) = (self.session.game().rules(), self.session.mode.visibility());
        StacksLayout::fit(rules, visibility, context.body).panel.is_some()
    }

    /// Whether a new game is to have new digits.
    fn is_on_random_list(&self) -> bool {
        match self.session.list.source {
            ListSource::Random(_) => true,
            ListSource::Shared(_) => self.session.game().is_over(),
            ListSource::Chosen | ListSource::Daily(_) => false,
        }
    }

    fn act(&mut self, action: Action, context: &Context) -> Requests {
        match action {
            Action::Back => vec![Request::Close],
            Action::Undo => self.undo(context),
            Action::Redo => self.redo(context),
            Action::Restart => self.restart(context),
            Action::Next | Action::Share if self.stakes == Stakes::Retry => {
                refuse("This is a retry; go back to the review")
            }
            Action::Next => self.next(context),
            Action::Review | Action::Share if !self.session.game().is_over() => {
                refuse("Finish the game first")
            }
            Action::Review => {
                let (list, mode) = (&self.session.list, self.session.mode);
                let start = ListGame {
                    questions: list.questions.clone(),
                    mode,
                    is_secret: list.is_secret(),
                };
                Viewing::Review.open(start, list.name.clone(), self.session.history(), context)
            }
            Action::Share => ShareDialog::open(&self.session.snapshot(), context),
            Action::Watch if self.session.mode.is_sprint() && self.session.is_unspoilt() => {
                let text = "This sprint will then count as assisted.";
                open(Dialog::confirming("Watch the coach?", text, ("Watch", callback(Self::watch))))
            }
            Action::Watch => self.watch(context),
            Action::Hint if self.session.game().is_over() => refuse(PushError::Over),
            Action::Hint => {
                let (game, requests) = self.consult_coach(context);
                self.hint = CoachHint::Asked(Box::new(game));
                self.cursor.await_hint();
                requests
            }
            _ => Vec::new(),
        }
    }

    fn follow_advice(&mut self, advice: Option<Advice>, context: &Context) -> Requests {
        let to_play = self.cursor.follow_hint(advice.as_ref().map(Advice::position));
        self.hint = advice.map_or(CoachHint::Unasked, CoachHint::Given);
        to_play.map_or_else(Vec::new, |position| self.push(position, context))
    }

    /// The coach's own sprint on this list, until it has been taken in.
    fn awaited_pace<'a>(&self, context: &'a Context) -> Option<Result<&'a [Push], Job>> {
        let is_awaited = self.pace.is_none() && self.session.mode.is_sprint();
        is_awaited.then(|| context.verdicts.sequel(self.session.history().start()))
    }

    fn hints(&self, context: &Context) -> Vec<KeyHint> {
        let (history, is_over) = (self.session.history(), self.session.game().is_over());
        // The panel says how to quit too.
        let (has_panel, is_recorded) = (self.has_panel(context), self.stakes == Stakes::Recorded);
        let [hint, undo] = if self.session.mode.is_sprint() && self.session.is_unspoilt() {
            ["hint (costs rank)", "undo (costs rank)"]
        } else {
            ["hint", "undo"]
        };
        let others = [
            KeyHint::new(Action::Next, "new game", if is_over { Rank::High } else { Rank::Low })
                .when(is_recorded && (is_over || self.is_on_random_list())),
            KeyHint::new(Action::Review, "review", Rank::High).when(is_over),
            KeyHint::new(Action::Share, "share", Rank::High).when(is_over && is_recorded),
            KeyHint::new(Action::Hint, hint, Rank::High).when(!is_over),
            KeyHint::new(Action::Undo, undo, Rank::High)
                .when(history.last_step().is_some() || self.previous.is_some()),
            KeyHint::new(Action::Redo, "redo", Rank::High).when(history.next_step().is_some()),
            KeyHint::new(Action::Restart, "restart", Rank::Low)
                .when(self.session.game().pushes().get() > 0),
            KeyHint::new(Action::Watch, "watch coach", Rank::Low),
            KeyHint::fixed("-1", "quit with score", if has_panel { Rank::Low } else { Rank::High }),
        ];
        self.cursor.hints(is_over).into_iter().chain(others).collect()
    }
}

impl Screen for PushPopScreen {
    fn properties(&self, context: &Context) -> Properties {
        Properties {
            scope: Scope::PushPop,
            capture: self.cursor.capture(),
            phase: self.phase(context),
            ..properties(self.session.game().rules(), self.session.mode.visibility())
        }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let is_assisted = self.session.attempt().assistance == Assistance::Assisted;
        let detail = format!(
            "{}{}",
            self.session.mode.label(),
            if is_assisted { " (assisted)" } else { "" }
        );
        let prompt = self.cursor.prompt().map(|prompt| context.theme.gold(prompt).into());
        let status = prompt.or_else(|| self.status(context));
        let title = Title::new(NAME, detail, &self.session.list.name);
        Chrome { status, ..Chrome::new(title, self.hints(context)) }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        if self.phase(context) == Phase::Result {
            self.draw_result(surface, context);
        } else {
            self.view(context).draw(surface, context);
        }
        self.cascade.draw_celebration(surface, context);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        self.cursor.notice(&input);
        let buttons = self.result_buttons();
        let input = if self.phase(context) == Phase::Result {
            self.focus.resolve(input, &buttons)
        } else {
            Some(input)
        };
        match input.map_or(Intent::Nothing, |input| self.cursor.interpret(input)) {
            Intent::Push(position) => self.push(position, context),
            Intent::Quit => vec![Request::Quit(Some(self.session.game().score()))],
            Intent::Refused(why) => refuse(why),
            Intent::Other(Input::Action(action)) => self.act(action, context),
            Intent::Other(Input::Job(JobResult { output: JobOutput::Advice(advice), .. })) => {
                self.follow_advice(advice, context)
            }
            Intent::Other(_) | Intent::Nothing => Vec::new(),
        }
    }

    fn update(&mut self, context: &Context) -> Requests {
        if let Some(Ok(pushes)) = self.awaited_pace(context) {
            let pace = running_totals(pushes.to_vec());
            let (stored, total) = (self.session.coach, pace.last().copied());
            // The pace of today's coach would not lead to a score that another one set.
            self.pace = Some(if stored.is_none() || stored == total { pace } else { Vec::new() });
            self.session.coach = stored.or(total);
            if stored.is_none() && self.session.game().is_over() {
                return self.record(context);
            }
        }
        let answer = self.session.repeatable_sprint().cloned().map(Answer::Sprint);
        if self.session.is_unspoilt()
            && answer.is_some_and(|it| context.progress.answers_seen.contains(&it))
        {
            self.session.mark_assisted();
            return vec![say(
                "You have watched the coach play this list, so this sprint is assisted",
            )];
        }
        if !context.progress.push_pop_games().any(|other| self.session.learn_from(other)) {
            return Vec::new();
        }
        let mut requests = self.record(context);
        requests.push(say("Another window has seen more of this list, so this game is assisted"));
        requests
    }

    fn pending(&self, context: &Context) -> Pending {
        let mut jobs = Vec::from_iter(self.awaited_pace(context).and_then(Result::err));
        if let CoachHint::Asked(game) = &self.hint {
            jobs.push(Job::Advise(game.clone()));
        }
        Pending { jobs, redraw_in: self.cascade.needs_frames(context).then_some(FRAME) }
    }
}
