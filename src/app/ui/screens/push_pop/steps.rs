//! The steps that a player takes in a game, and what each records and says.

use super::{CoachHint, CoachShow, PushPopScreen, fresh};
use crate::app::model::lists::QuestionList;
use crate::app::model::progress::{Answer, Change, Medal};
use crate::app::model::session::{Assistance, GameId, PushPopSession};
use crate::app::settings::action::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Requests, callback, close_and, open, record, refuse, say};
use crate::app::ui::screens::celebration::Occasion;
use crate::app::ui::screens::dialog::Dialog;
use crate::app::ui::screens::focus::Focus;
use crate::app::ui::screens::stacks::CascadeAnimation;
use crate::history::Step;
use crate::push_pop::{Game, Position, Push, Score};

impl PushPopScreen {
    pub(super) fn record(&mut self, context: &Context) -> Requests {
        record(self.autosave.record(self.session.snapshot(), &context.progress))
    }

    /// After any step: `push` is the one to show, if there was one.
    fn stepped(&mut self, push: Option<Push>, context: &Context) -> Requests {
        self.cursor.position = push.as_ref().map_or(self.cursor.position, Push::position);
        let (score, points) = (self.session.game().score(), push.as_ref().map(Push::points));
        let before = Score::new(score.get() - points.unwrap_or_default().get());
        let medal = |score| Medal::won(score, self.session.coach?);
        // The last push brings the result, where the medal is handed over.
        let is_over = self.session.game().is_over() && push.is_some();
        self.new_medal = medal(score).filter(|_| is_over || medal(score) > medal(before));
        self.cascade = push.map(|push| CascadeAnimation::start(push, context)).unwrap_or_default();
        if let Some(medal) = self.new_medal {
            self.cascade.celebrate(Occasion::Medal(medal), context);
        }
        (self.hint, self.previous, self.focus) = (CoachHint::Unasked, None, Focus::default());
        self.session.last_played = context.today;
        let is_used = is_over && self.session.attempt().assistance == Assistance::Assisted;
        let used = self.session.repeatable_sprint().filter(|_| is_used).cloned();
        let used = record(used.map(|list| Change::AnswerUsed(Answer::Sprint(list))));
        self.record(context).into_iter().chain(used).collect()
    }

    pub(super) fn push(&mut self, position: Position, context: &Context) -> Requests {
        match self.session.push(position) {
            Ok(push) => self.stepped(Some(push), context),
            Err(error) => self.cursor.refuse(error),
        }
    }

    pub(super) fn undo(&mut self, context: &Context) -> Requests {
        if let Some(finished) = self.previous.take() {
            return self.switch_to(finished, context);
        }
        let before = self.session.attempt();
        if self.session.undo().is_none() {
            return refuse("Nothing to undo");
        }
        let (mut requests, after) = (self.stepped(None, context), self.session.attempt());
        if after.id == before.id && after != before {
            requests.push(say("With a push undone, this game counts as assisted"));
        }
        requests
    }

    pub(super) fn redo(&mut self, context: &Context) -> Requests {
        let mut before = self.session.game().clone();
        match self.session.redo() {
            None => refuse("Nothing to redo"),
            Some(Step::Restart) => self.stepped(None, context),
            Some(Step::Move(position)) => self.stepped(before.push(position).ok(), context),
        }
    }

    /// On the same list that is a restart, which undo takes back; a new list has to ask.
    pub(super) fn next(&mut self, context: &Context) -> Requests {
        if self.session.game().is_over() || self.session.history().steps().is_empty() {
            return self.new_game(context);
        }
        if !self.is_on_random_list() {
            return self.restart(context);
        }
        let text = "This game will end here, with the score that it has.";
        open(Dialog::confirming(
            "Start on a new list?",
            text,
            ("New game", callback(Self::new_game)),
        ))
    }

    fn new_game(&mut self, context: &Context) -> Requests {
        let list = if self.is_on_random_list() {
            QuestionList::random(context.fresh_seed())
        } else {
            self.session.list.clone()
        };
        let previous = self.session.game().is_over().then(|| self.session.clone());
        let fresh = fresh(list, self.session.mode, context);
        // An old result may have been opened while a later game on its list is under way.
        if let Some(saved) = previous.as_ref().and(context.progress.resume_list(&fresh)) {
            return close_and(Self::resume(saved, context));
        }
        let requests = self.switch_to(fresh, context);
        self.previous = previous;
        requests
    }

    fn switch_to(&mut self, session: PushPopSession, context: &Context) -> Requests {
        *self =
            Self { autosave: std::mem::take(&mut self.autosave), ..Self::new(session, context) };
        self.record(context)
    }

    pub(super) fn restart(&mut self, context: &Context) -> Requests {
        if !self.session.restart(GameId(context.fresh_seed())) {
            return refuse("The game is at its start already");
        }
        let mut requests = self.stepped(None, context);
        if self.session.list.is_secret() {
            let undo = context.config.keys.label(Action::Undo, Scope::PushPop);
            requests.push(say(format!(
                "You have seen these digits, so this try is assisted; {undo} goes back"
            )));
        }
        requests
    }

    pub(super) fn watch(&mut self, context: &Context) -> Requests {
        let (game, mut requests) = self.consult_coach(context);
        requests.extend(CoachShow::open(game, &self.session.list, self.session.mode, context));
        requests
    }

    /// A copy of the game for the coach, and the record of the mark that this earns.
    pub(super) fn consult_coach(&mut self, context: &Context) -> (Game, Requests) {
        let (before, game) = (self.session.attempts().to_vec(), self.session.copy_for_coach());
        (game, if self.session.attempts() == before { Vec::new() } else { self.record(context) })
    }
}
