//! Push and Pop on a question list: a classic game or a sprint.

mod coach;
mod commentary;

use std::time::Duration;

use ratatui::text::Line;

pub use self::coach::{CoachShow, aims};
use super::cascade::CascadeAnimation;
use super::cursor::StackCursor;
use crate::app::model::analysis::{Job, JobOutput, JobResult};
use crate::app::model::content::Kind;
use crate::app::model::play::{
    Assistance, ListSession, Mode, QuestionList, Session, Visibility, running_totals,
};
use crate::app::model::progress::Medal;
use crate::app::settings::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    FRAME, Input, Launch, Pending, Phase, Properties, Title, close_and, launch, say,
};
use crate::app::ui::screens::dialogs::topics;
use crate::app::ui::screens::play::{
    Intent, Occasion, OwnKeys, PlayScreen, Playable, Profile, Taken, Warning,
};
use crate::app::ui::widgets::stacks::StacksLayout;
use crate::app::ui::widgets::{Button, KeyHint, Rank, Surface};
use crate::push_pop::coach::Advice;
use crate::push_pop::{Game, Push, PushError, Score};

pub struct ListPlay {
    pub(super) cursor: StackCursor,
    cascade: CascadeAnimation,
    hint: CoachHint,
    /// The coach's running total in this sprint, once it is worked out.
    pace: Option<Vec<Score>>,
    /// The one that the last push won.
    new_medal: Option<Medal>,
}

enum CoachHint {
    Unasked,
    Asked(Box<Game>),
    Given(Advice),
}

pub(super) fn properties(mode: Mode) -> Properties {
    let least_size = StacksLayout::least_size(mode.rules(), mode.visibility());
    let topic = if mode.is_sprint() { &topics::SPRINT } else { &topics::PUSH_POP };
    Properties { help: Some(topic), least_size, ..Properties::PAGE }
}

/// In the middle of a game on a fixed list, a new game is just a restart, which undo can take back.
fn new_game(session: &ListSession, context: &Context) -> Intent<ListSession> {
    let list = match (
        session.needs_new_digits(),
        session.is_over() || session.history().steps().is_empty(),
    ) {
        (true, _) => QuestionList::random(context.fresh_seed()),
        (false, true) => session.list.clone(),
        (false, false) => return Intent::Standard(Action::Restart),
    };
    let fresh = context.fresh_game(list, session.mode);
    // An old result may have been opened while a later game on its list is under way.
    match context.progress.resume(&fresh.clone().into()).filter(|_| session.is_over()) {
        Some(saved) => Intent::Requests(close_and(launch(Launch::Resume(saved)))),
        None => Intent::Switch(Box::new(fresh)),
    }
}

impl ListPlay {
    /// The coach's own sprint on this list, until it has been taken in.
    fn awaited_pace<'a>(
        &self,
        session: &ListSession,
        context: &'a Context,
    ) -> Option<Result<&'a [Push], Job>> {
        let is_awaited = self.pace.is_none() && session.mode.is_sprint();
        is_awaited.then(|| context.analysis.coach_playout(session.history().start()))
    }
}

impl Playable for ListPlay {
    type Session = ListSession;

    const PROFILE: Profile = Profile {
        game: Kind::Puzzle.game(),
        noun: "game",
        scope: Scope::PushPop,
        not_over: "Finish the game first",
        goal: "Finish the game",
        redo: Rank::High,
        restart: Rank::Low,
    };

    fn new(session: &ListSession, context: &Context) -> Self {
        let last = session.history().moves().last().unwrap_or_default();
        let (cursor, cascade) =
            (StackCursor::new(last, session.mode.rules(), context), CascadeAnimation::default());
        Self { cursor, cascade, hint: CoachHint::Unasked, pace: None, new_medal: None }
    }

    fn interpret(
        &mut self,
        input: Input,
        session: &mut ListSession,
        context: &Context,
    ) -> Intent<ListSession> {
        if let Some(intent) = self.cursor.interpret(&input, session.game()) {
            return intent;
        }
        match input {
            Input::Action(Action::Next) => new_game(session, context),
            Input::Action(Action::Hint | Action::Triggers) if session.is_over() => {
                Intent::refuse(PushError::Over)
            }
            Input::Action(Action::Triggers) if session.mode.visibility() == Visibility::Tops => {
                Intent::refuse("Classic keeps buried digits hidden, so it shows no triggers")
            }
            Input::Action(Action::Triggers) => {
                self.cursor.toggle_triggers(session.game());
                Intent::NOTHING
            }
            Input::Action(Action::Hint) => {
                self.hint = CoachHint::Asked(Box::new(session.copy_for_coach()));
                self.cursor.await_hint();
                Intent::Save(Vec::new())
            }
            Input::Action(Action::Watch) if !session.is_over() => {
                Intent::Save(CoachShow::open(session.copy_for_coach(), session, context))
            }
            Input::Action(action) => Intent::Standard(action),
            Input::Job(JobResult { output: JobOutput::Advice(advice), .. }) => {
                let to_play = self.cursor.follow_hint(advice.as_ref().map(Advice::position));
                self.hint = advice.map_or(CoachHint::Unasked, CoachHint::Given);
                Intent::play(to_play)
            }
            _ => Intent::NOTHING,
        }
    }

    fn update(&mut self, session: &mut ListSession, context: &Context) -> Intent<ListSession> {
        if let Some(playout) = self.awaited_pace(session, context) {
            let stored = context.progress.coach_score(session.attempt().id).or(session.coach);
            let pace = playout.ok().map(|pushes| running_totals(pushes.to_vec()));
            session.coach = stored.or_else(|| pace.as_ref()?.last().copied());
            // The pace of today's coach would not lead to a score that another one set.
            self.pace = pace
                .map(|pace| if pace.last() == session.coach.as_ref() { pace } else { Vec::new() });
            if session.coach != stored && session.is_over() {
                return Intent::Save(Vec::new());
            }
        }
        if context.progress.list_games().any(|other| session.learn_from(other)) {
            return Intent::Save(vec![say(
                "Another window has seen more of this list, so this game is assisted",
            )]);
        }
        Intent::NOTHING
    }

    fn follow(&mut self, step: Taken<ListSession>, session: &mut ListSession, context: &Context) {
        let (score, medal) = (session.game().score(), |score| Medal::won(score, session.coach?));
        self.new_medal = match &step {
            // The last push brings the result, where the medal is handed over.
            Taken::Move(..) if session.is_over() => medal(score),
            Taken::Move(_, push) => medal(score)
                .filter(|&won| Some(won) > medal(Score::new(score.get() - push.points().get()))),
            Taken::Undo(_) | Taken::Jump => None,
        };
        (self.cascade, self.hint) =
            (self.cursor.follow(step, session.game(), context), CoachHint::Unasked);
        if let Some(medal) = self.new_medal {
            self.cascade.celebrate(Occasion::Medal(medal), context);
        }
        session.last_played = context.today;
    }

    fn notice(&mut self, input: &Input) {
        self.cursor.notice(input);
    }

    fn restart_remark(session: &ListSession, context: &Context) -> Option<String> {
        let undo = PlayScreen::<Self>::key(Action::Undo, context);
        (session.assistance() == Assistance::Assisted).then(|| {
            format!("You have seen these digits, so this try is assisted; {undo} goes back")
        })
    }

    fn warning(action: Action, session: &ListSession, _: &Context) -> Option<Warning> {
        let is_under_way = !session.is_over() && !session.history().steps().is_empty();
        match action {
            Action::Watch if session.mode.is_sprint() && session.is_ranked() => Some(Warning {
                question: "Watch the coach?",
                cost: "This sprint will then count as assisted.".into(),
                button: "Watch",
            }),
            Action::Next if is_under_way && session.needs_new_digits() => Some(Warning {
                question: "Start on a new list?",
                cost: "This game will end here, with the score that it has.".into(),
                button: "New game",
            }),
            _ => None,
        }
    }

    fn explain(&self, refusal: PushError) -> String {
        self.cursor.picker.explain(refusal)
    }

    fn properties(&self, session: &ListSession) -> Properties {
        Properties { capture: self.cursor.capture(), ..properties(session.mode) }
    }

    fn pending(&self, session: &ListSession, context: &Context) -> Pending {
        let mut jobs = Vec::from_iter(self.awaited_pace(session, context).and_then(Result::err));
        if let CoachHint::Asked(game) = &self.hint {
            jobs.push(Job::Advise(game.clone()));
        }
        Pending { jobs, redraw_in: self.cascade.needs_frames(context).then_some(FRAME) }
    }

    fn animation_left(&self, context: &Context) -> Duration {
        self.cascade.left(context)
    }

    fn draw(screen: &PlayScreen<Self>, surface: &mut Surface, context: &Context) {
        if screen.phase(context) == Phase::Result {
            screen.draw_result(surface, context);
        } else {
            screen.view(context).draw(surface, context);
        }
        screen.playable.cascade.draw_celebration(surface, context);
    }

    fn result_buttons(screen: &PlayScreen<Self>, _: &Context) -> Vec<Button> {
        let again = if screen.session.mode == Mode::Daily { "Play again" } else { "New game" };
        let others = [
            Button::new(again, Action::Next),
            Button::REVIEW,
            Button::SHARE,
            Button::new("Watch coach", Action::Watch),
        ];
        let others = others.into_iter().filter(|_| screen.is_recorded());
        others.chain([Button::new("Back", Action::Back)]).collect()
    }

    fn key_hints(screen: &PlayScreen<Self>, context: &Context) -> OwnKeys {
        let (session, is_over) = (&screen.session, screen.session.is_over());
        let hint = if session.is_undo_help() { "hint (costs rank)" } else { "hint" };
        let is_open = session.mode.visibility() == Visibility::Open;
        // The panel names these keys too.
        let rank = if screen.has_panel(context) { Rank::Low } else { Rank::High };
        OwnKeys {
            moving: screen.playable.cursor.hints(is_over),
            // On the same list it would only be a restart.
            next: (
                "new game",
                if session.needs_new_digits() { Rank::Low } else { Rank::Unavailable },
            ),
            helping: [KeyHint::new(Action::Hint, hint, Rank::High)]
                .into_iter()
                .chain(is_open.then(|| KeyHint::new(Action::Triggers, "triggers", rank)))
                .map(|hint| hint.when(!is_over))
                .collect(),
            last: [KeyHint::new(Action::Watch, "watch coach", Rank::Low)]
                .into_iter()
                .chain((!is_open).then(|| KeyHint::fixed("-1", "quit with score", rank)))
                .collect(),
            back: screen.playable.cursor.back_hint(),
        }
    }

    fn status(screen: &PlayScreen<Self>, context: &Context) -> Option<Line<'static>> {
        screen.playable.cursor.prompt(context).or_else(|| screen.news(context))
    }

    fn title(screen: &PlayScreen<Self>, _: &Context) -> Title {
        let session = &screen.session;
        let mark = if session.assistance() == Assistance::Assisted { " (assisted)" } else { "" };
        Title::new(Self::PROFILE.game, format!("{}{mark}", session.mode.label()), session.name())
    }
}
