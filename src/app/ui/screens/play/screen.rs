//! The play screen. It owns the session, and with it saving, undo, the result and the standard keys.

mod playable;
mod training;

use std::sync::Arc;

pub use self::playable::{Intent, OwnKeys, Playable, Profile, Taken, Warning};
use self::training::FirstTry;
use super::celebration::{Celebration, Occasion};
use crate::app::model::content::{LevelIndex, Pack};
use crate::app::model::play::{
    Answer, AnySession, Assistance, Ending, Exercise, GameId, Move, Session,
};
use crate::app::model::progress::{Autosave, Milestone, Work};
use crate::app::settings::Action;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    self, Chrome, FRAME, Input, Launch, Pending, Phase, Properties, Request, Requests, Screen,
    Viewing, callback, close_and, launch, record, refuse, say,
};
use crate::app::ui::screens::dialogs::{Dialog, Focus, ShareDialog};
use crate::app::ui::widgets::{Button, KeyHint, Rank, Surface};
use crate::history::{Play, Step};

/// Where a game is played.
pub enum Venue {
    InPack(Arc<Pack>, LevelIndex),
    Alone,
    /// From an editor.
    PlayTest,
    /// From a review.
    Retry,
}

pub struct PlayScreen<P: Playable> {
    pub playable: P,
    pub session: P::Session,
    venue: Venue,
    autosave: Autosave,
    /// The finished game that this one followed. Until the first step, undo goes back to it.
    previous: Option<P::Session>,
    /// Among the buttons of the result.
    pub focus: Focus,
    /// The one that the last step reached.
    pub(super) milestone: Option<(Milestone, Celebration)>,
    /// Of an assignment, if it ended on this screen.
    first_try: Option<FirstTry>,
    /// The result is shown until the next step.
    has_given_up: bool,
}

impl<P: Playable> PlayScreen<P> {
    pub fn open(session: P::Session, venue: Venue, context: &Context) -> Requests {
        let (stored, mut this) =
            (Arc::new(session.clone().into()), Self::new(session, venue, context));
        let requests = if this.session.is_over() && !AnySession::has_steps(&stored) {
            // A level that starts solved rolls at once.
            this.stepped(Taken::Jump, context)
        } else if this.is_recorded()
            && context.progress.games.iter().any(|it| it.is_same_as(&stored))
        {
            let afresh = format!("; {} starts afresh", Self::key(Action::Restart, context));
            let afresh = if this.is_training() { "" } else { &afresh };
            vec![say(format!("Resumed where you left off{afresh}"))]
        } else if this.session.info().is_some_and(|info| info.exercise().is_some()) {
            this.save(context)
        } else {
            Vec::new()
        };
        screen::open(this).into_iter().chain(requests).collect()
    }

    pub(super) fn new(session: P::Session, venue: Venue, context: &Context) -> Self {
        let (playable, autosave) =
            (P::new(&session, context), Autosave::of(session.clone().into()));
        Self {
            playable,
            session,
            venue,
            autosave,
            previous: None,
            focus: Focus::default(),
            milestone: None,
            first_try: None,
            has_given_up: false,
        }
    }

    pub const fn is_recorded(&self) -> bool {
        !matches!(self.venue, Venue::PlayTest | Venue::Retry)
    }

    pub const fn is_retry(&self) -> bool {
        matches!(self.venue, Venue::Retry)
    }

    pub fn place(&self) -> Option<(&Pack, LevelIndex)> {
        if let Venue::InPack(pack, index) = &self.venue { Some((pack, *index)) } else { None }
    }

    pub fn phase(&self, context: &Context) -> Phase {
        Phase::of(
            self.session.is_over() || self.has_given_up,
            !self.playable.animation_left(context).is_zero(),
        )
    }

    /// Those of its result.
    pub fn buttons(&self, context: &Context) -> Vec<Button> {
        self.training_buttons(context).unwrap_or_else(|| P::result_buttons(self, context))
    }

    /// For use in a sentence.
    pub fn key(action: Action, context: &Context) -> String {
        context.config.keys.label(action, P::PROFILE.scope)
    }

    /// Why a standard `action` cannot be taken just now, if it cannot.
    pub fn objection(&self, action: Action, context: &Context) -> Option<String> {
        let (history, Profile { noun, not_over, goal, .. }) = (self.session.history(), P::PROFILE);
        let (is_challenge, is_settled) =
            (self.session.info().is_some(), self.is_after_first_try(context));
        Some(match action {
            Action::Undo if history.last_step().is_none() && self.previous.is_none() => {
                "Nothing to undo".into()
            }
            Action::Redo if history.next_step().is_none() => "Nothing to redo".into(),
            Action::Next if self.is_retry() => "This is a retry; go back to the review".into(),
            Action::Next if let Some(why) = self.objection_to_skipping(context) => why,
            Action::GiveUp if !self.is_training() => "Only Training has anything to give up".into(),
            Action::GiveUp if is_settled => "Your first try is over already".into(),
            Action::Next if is_challenge && self.next(context).is_none() => match self.place() {
                Some((pack, index))
                    if index.0 + 1 < pack.levels.len() && !self.session.is_finished() =>
                {
                    format!("The next {noun} is not open yet")
                }
                _ => format!("No further {noun} is open"),
            },
            Action::Share if !self.session.is_over() => not_over.into(),
            Action::Review if !self.session.is_over() && !is_settled => not_over.into(),
            Action::Review if !self.session.has_moves() => "No move was made".into(),
            Action::Share if !self.is_recorded() => {
                "This game is not recorded, so it has no result to share".into()
            }
            Action::Watch if is_challenge && !self.session.is_finished() && !is_settled => {
                format!("{goal} first, or take a hint")
            }
            _ => return None,
        })
    }

    /// The challenge that follows this one.
    fn next(&self, context: &Context) -> Option<Launch> {
        let Venue::InPack(pack, index) = &self.venue else {
            return self.next_exercise(context).map(|next| match next {
                (_, Exercise::Free(grade)) => Launch::NextFree(grade),
                (kind, exercise) => Launch::Training(kind, exercise),
            });
        };
        let next = context.unlocks(pack).after(*index, self.session.is_finished())?;
        Some(Launch::InPack(Arc::clone(pack), next))
    }

    fn save(&mut self, context: &Context) -> Requests {
        if !self.is_recorded() {
            return Vec::new();
        }
        let mut requests = self.end_first_try(None, context);
        requests
            .extend(record(self.autosave.record(self.session.clone().into(), &context.progress)));
        requests
    }

    /// Asks the mode what it wants, and does that.
    fn consult(
        &mut self,
        ask: impl FnOnce(&mut P, &mut P::Session) -> Intent<P::Session>,
        context: &Context,
    ) -> Requests {
        let before = self.session.assistance();
        let intent = ask(&mut self.playable, &mut self.session);
        let has_changed = matches!(intent, Intent::Save(_)) || self.session.assistance() != before;
        let mut requests = if has_changed { self.save(context) } else { Vec::new() };
        requests.extend(match intent {
            Intent::Play(moves) => self.play(moves, context),
            Intent::Standard(action) => self.act(action, context),
            Intent::Switch(next) => {
                let finished = self.session.is_over().then(|| self.session.clone());
                let requests = self.switch_to(*next, context);
                self.previous = finished;
                requests
            }
            Intent::Save(requests) | Intent::Requests(requests) => requests,
        });
        requests
    }

    fn play(&mut self, moves: Vec<Move<P::Session>>, context: &Context) -> Requests {
        let mut last = None;
        for choice in moves {
            match self.session.play(choice) {
                Ok(outcome) => last = Some(Taken::Move(choice, outcome)),
                Err(why) if last.is_none() => return refuse(self.playable.explain(why)),
                Err(_) => break,
            }
        }
        let Some(step) = last else { return Vec::new() };
        let mut requests = record(self.playable.preference(context).filter(|_| self.is_recorded()));
        requests.extend(self.stepped(step, context));
        requests
    }

    fn act(&mut self, action: Action, context: &Context) -> Requests {
        let view = |viewing| launch(Launch::View(viewing, self.session.clone().into()));
        match action {
            Action::Back => vec![Request::Close],
            Action::Undo => self.undo(context),
            Action::Redo => self.redo(context),
            Action::Restart => self.restart(context),
            Action::Next => self.go_on(context),
            Action::GiveUp => self.give_up(context),
            Action::Review => view(Viewing::Review),
            Action::Watch => view(Viewing::Best),
            Action::Share => ShareDialog::of_result(&self.session.clone().into(), context),
            Action::Code if let Some(info) = self.session.info() => {
                ShareDialog::of_code(&info.challenge)
            }
            _ => Vec::new(),
        }
    }

    fn undo(&mut self, context: &Context) -> Requests {
        if let Some(finished) = self.previous.take() {
            return self.switch_to(finished, context);
        }
        let before = self.session.assistance();
        let Some(Step::Move(choice)) = self.session.undo() else {
            return self.stepped(Taken::Jump, context);
        };
        let mut requests = self.stepped(Taken::Undo(choice), context);
        if self.session.assistance() > before {
            requests.push(say("With a push undone, this game counts as assisted"));
        }
        requests
    }

    fn redo(&mut self, context: &Context) -> Requests {
        let mut before = self.session.game().clone();
        let step = match self.session.redo() {
            Some(Step::Move(choice)) if let Ok(outcome) = before.play(choice) => {
                Taken::Move(choice, outcome)
            }
            _ => Taken::Jump,
        };
        self.stepped(step, context)
    }

    fn restart(&mut self, context: &Context) -> Requests {
        if !self.session.restart(GameId(context.fresh_seed())) && !self.has_given_up {
            return refuse(format!("The {} is at its start already", P::PROFILE.noun));
        }
        let mut requests =
            self.end_first_try(self.has_stakes(context).then_some(Ending::Lost), context);
        requests.extend(self.stepped(Taken::Jump, context));
        requests.extend(P::restart_remark(&self.session, context).map(say));
        requests
    }

    fn give_up(&mut self, context: &Context) -> Requests {
        self.session.mark_assisted();
        (self.has_given_up, self.focus) = (true, Focus::default());
        let mut requests = self.end_first_try(None, context);
        requests.push(Request::Record(self.autosave.forget()));
        requests
    }

    /// Of Training's challenges, only one from free play is kept, and only if it has a move.
    fn go_on(&mut self, context: &Context) -> Requests {
        let Some(next) = self.next(context) else { return Vec::new() };
        let is_dropped = self.is_training()
            || (matches!(next, Launch::NextFree(_)) && self.session.history().steps().is_empty());
        let mut requests = self.end_first_try(Some(Ending::Skipped), context);
        requests.extend(record(is_dropped.then(|| self.autosave.forget())));
        requests.extend(close_and(launch(next)));
        requests
    }

    fn switch_to(&mut self, session: P::Session, context: &Context) -> Requests {
        (self.playable, self.session, self.focus) =
            (P::new(&session, context), session, Focus::default());
        self.save(context)
    }

    fn stepped(&mut self, step: Taken<P::Session>, context: &Context) -> Requests {
        self.playable.follow(step, &mut self.session, context);
        let place = self.place().filter(|_| self.session.is_finished());
        let milestone =
            place.and_then(|(pack, it)| pack.milestone(it, &context.progress, &context.analysis));
        let delay = self.playable.animation_left(context);
        self.milestone =
            milestone.map(|it| (it, Celebration::after(delay, Occasion::Milestone(it), context)));
        (self.previous, self.focus, self.has_given_up) = (None, Focus::default(), false);
        self.save(context)
    }

    /// A hint is remembered beyond this game, and an answer that was seen elsewhere marks it.
    fn exchange_marks(&mut self, context: &Context) -> Requests {
        let Some(answer) = self.session.answer().filter(|_| !self.session.is_finished()) else {
            return Vec::new();
        };
        match (self.session.assistance(), answer) {
            (Assistance::Assisted, answer @ Answer::To(_)) => {
                record(context.progress.mark_for_seeing(answer))
            }
            (Assistance::Unassisted, answer)
                if self.is_recorded() && context.progress.answers_seen.contains(&answer) =>
            {
                self.session.mark_assisted();
                vec![say(match answer {
                    Answer::To(_) => "You have seen the answer, so this try is hinted",
                    Answer::Sprint(_) => {
                        "You have watched the coach play this list, so this sprint is assisted"
                    }
                })]
            }
            _ => Vec::new(),
        }
    }

    fn key_hints(&self, own: OwnKeys, context: &Context) -> Vec<KeyHint> {
        let (Profile { redo, restart, .. }, session, next) = (P::PROFILE, &self.session, own.next);
        let hint = |action, label, rank| {
            KeyHint::new(action, label, rank).when(self.objection(action, context).is_none())
        };
        let high_once_finished = |rank| if session.is_finished() { Rank::High } else { rank };
        let undo = if session.is_undo_help() { "undo (costs rank)" } else { "undo" };
        let next = match next {
            _ if self.is_first_try(context) && self.objection_to_skipping(context).is_none() => {
                hint(Action::Next, "skip", Rank::High)
            }
            _ if self.is_training() => hint(Action::Next, "next", Rank::High),
            (label, rank) => hint(Action::Next, label, high_once_finished(rank)),
        };
        let mut hints = if self.has_given_up { vec![Focus::CHOOSE] } else { own.moving };
        hints.extend([
            next,
            hint(Action::Review, "review", Rank::High),
            hint(Action::Share, "share", high_once_finished(Rank::Low)),
        ]);
        hints.extend(own.helping);
        hints.extend(self.is_training().then(|| hint(Action::GiveUp, "give up", Rank::High)));
        hints.extend([
            hint(Action::Undo, undo, Rank::High),
            hint(Action::Redo, "redo", redo),
            hint(Action::Restart, "restart", restart).when(session.has_moves()),
        ]);
        hints.extend(session.info().map(|_| hint(Action::Code, "code", Rank::Low)));
        hints.extend(own.last);
        hints
    }
}

impl<P: Playable> Screen for PlayScreen<P> {
    fn properties(&self, context: &Context) -> Properties {
        let own = self.playable.properties(&self.session);
        let help = self.training_help().or(own.help);
        Properties { scope: P::PROFILE.scope, phase: self.phase(context), help, ..own }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let (own, title) = (P::key_hints(self, context), P::title(self, context));
        let status = P::status(self, context).or_else(|| self.answer_warning(context));
        Chrome { title, status, back: own.back, hints: self.key_hints(own, context) }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        P::draw(self, surface, context);
        if let Some((_, celebration)) =
            self.milestone.as_ref().filter(|_| self.phase(context) == Phase::Result)
        {
            celebration.draw(surface, context);
        }
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        let input = match self.phase(context) {
            Phase::Result => {
                let buttons = self.buttons(context);
                self.focus.resolve(input, &buttons)
            }
            Phase::Playing | Phase::Finishing => Some(input),
        };
        if let Some(input) = &input {
            self.playable.notice(input);
        }
        let interpret = |this: &mut Self, input, context: &Context| {
            this.consult(|playable, session| playable.interpret(input, session, context), context)
        };
        match input {
            None => Vec::new(),
            Some(Input::Action(action)) if let Some(why) = self.objection(action, context) => {
                refuse(why)
            }
            Some(Input::Action(action))
                if let Some(warning) = self
                    .training_warning(action, context)
                    .or_else(|| P::warning(action, &self.session, context)) =>
            {
                let go_ahead =
                    callback(move |this, context| interpret(this, Input::Action(action), context));
                screen::open(Dialog::confirming(
                    warning.question,
                    warning.cost,
                    (warning.button, go_ahead),
                ))
            }
            Some(input) => interpret(self, input, context),
        }
    }

    fn update(&mut self, context: &Context) -> Requests {
        let opened = self
            .place()
            .and_then(|(pack, _)| pack.newly_open(&context.progress, &context.analysis));
        let mut requests = record(opened);
        requests
            .extend(self.consult(|playable, session| playable.update(session, context), context));
        requests.extend(self.exchange_marks(context));
        requests
    }

    fn pending(&self, context: &Context) -> Pending {
        let Pending { mut jobs, redraw_in } = self.playable.pending(&self.session, context);
        // Once it is solved, this search could open the level after the next.
        let place = self.place().filter(|_| self.session.is_finished());
        jobs.extend(
            place.and_then(|(pack, _)| pack.unlocking_search(&context.progress, &context.analysis)),
        );
        jobs.extend(self.preparation(context));
        let is_moving = !self.playable.animation_left(context).is_zero()
            || self.milestone.iter().any(|(_, celebration)| celebration.is_running(context));
        Pending { jobs, redraw_in: is_moving.then_some(FRAME).or(redraw_in) }
    }
}
