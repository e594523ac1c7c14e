//! A game's own screen, on a copy that goes on from one turn of a review. Each move is judged.

use ratatui::text::Line;

use super::Reviewable;
use super::commentary::verdict;
use crate::app::model::job::Job;
use crate::app::model::review::{Judgement, Move};
use crate::app::settings::action::Action;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, Input, Pending, Properties, Request, Requests, Screen, Title,
};
use crate::app::ui::widgets::{Surface, concat};
use crate::history::{History, Step};

pub struct Retry<R: Reviewable> {
    start: R,
    /// Where it set out from, and the move that was made there.
    origin: History<R::State>,
    played: Move<R>,
    screen: R::Screen,
}

fn unrecorded(mut requests: Requests) -> Requests {
    requests.retain(|request| !matches!(request, Request::Record(_)));
    requests
}

impl<R: Reviewable> Retry<R> {
    pub fn new(
        start: R,
        mut origin: History<R::State>,
        played: Move<R>,
        context: &Context,
    ) -> Self {
        origin.forget_undone();
        Self { screen: start.retry(origin.clone(), played, context), start, origin, played }
    }

    /// Of the last move, unless the game stands where it set out from.
    fn judgement(&self, context: &Context) -> Option<Result<Judgement<Move<R>>, Job>> {
        let history =
            Some(R::history(&self.screen)).filter(|it| !it.moves().eq(self.origin.moves()))?;
        let mut before = history.clone();
        let Step::Move(choice) = before.undo()? else { return None };
        Some(R::judge(before.current(), choice, history.current(), &context.verdicts))
    }

    fn remark(&self, context: &Context) -> Line<'static> {
        let (theme, scope) = (context.theme, self.properties(context).scope);
        let [undo, hint] =
            [Action::Undo, Action::Hint].map(|it| context.config.keys.label(it, scope));
        match self.judgement(context).map(Result::ok) {
            Some(best @ Some(Judgement::Best)) => theme.good("Right! ") + verdict::<R>(best, theme),
            Some(mistake @ Some(Judgement::Mistake { .. })) => {
                verdict::<R>(mistake, theme) + theme.dim(format!(" {undo} takes it back."))
            }
            Some(other) => verdict::<R>(other, theme).into(),
            None if R::history(&self.screen).cursor() == self.origin.cursor() => {
                theme.field("Here you played ", self.start.name(self.played, context))
                    + theme.dim(format!(". Find the best; {hint} shows it."))
            }
            None => Line::default(),
        }
    }
}

impl<R: Reviewable> Screen for Retry<R> {
    fn properties(&self, context: &Context) -> Properties {
        self.screen.properties(context)
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let chrome = self.screen.chrome(context);
        let own = chrome.status.map(|status| concat([context.theme.plain("  ").into(), status]));
        Chrome {
            title: Title::new(R::WORDS.game, "Retry", "Nothing is recorded"),
            status: Some(concat([self.remark(context)].into_iter().chain(own))),
            ..chrome
        }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        self.screen.draw(surface, context);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        if matches!(input, Input::Action(Action::Restart)) {
            self.screen = self.start.retry(self.origin.clone(), self.played, context);
            return Vec::new();
        }
        unrecorded(self.screen.handle(input, context))
    }

    fn update(&mut self, context: &Context) -> Requests {
        unrecorded(self.screen.update(context))
    }

    fn pending(&self, context: &Context) -> Pending {
        let mut pending = self.screen.pending(context);
        pending.jobs.extend(self.judgement(context).and_then(Result::err));
        pending
    }
}
