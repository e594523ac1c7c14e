//! The play screen, on a copy that goes on from one turn of a review. Each move is judged.

use ratatui::text::Line;

use super::commentary::verdict;
use super::{Choice, Game, Reviewable};
use crate::app::model::analysis::Job;
use crate::app::model::play::{Assistance, Judgement, Reviewed, Session};
use crate::app::settings::Action;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Chrome, Input, Pending, Properties, Requests, Screen, Title};
use crate::app::ui::screens::play::screen::{PlayScreen, Venue};
use crate::app::ui::widgets::{Surface, concat};
use crate::history::{History, Step};

pub struct Retry<R: Reviewable> {
    /// Where it set out from, and the move that was made there.
    origin: R::Session,
    played: Choice<R>,
    screen: PlayScreen<R>,
}

impl<R: Reviewable> Retry<R> {
    pub fn new(
        session: &R::Session,
        mut history: History<Game<R>>,
        played: Choice<R>,
        context: &Context,
    ) -> Self {
        history.forget_undone();
        let origin = session.clone().with_history(history, Assistance::Assisted);
        let mut screen = PlayScreen::<R>::new(origin.clone(), Venue::Retry, context);
        screen.playable.aim(played);
        Self { origin, played, screen }
    }

    /// The last move and the game before it, unless the game stands where it set out from.
    fn last_move(&self) -> Option<(Game<R>, Choice<R>)> {
        let mut history = Some(self.screen.session.history().clone())
            .filter(|it| !it.moves().eq(self.origin.history().moves()))?;
        let Step::Move(choice) = history.undo()? else { return None };
        Some((history.current().clone(), choice))
    }

    fn judgement(&self, context: &Context) -> Option<Result<Judgement<Choice<R>>, Job>> {
        let (before, choice) = self.last_move()?;
        Some(R::Session::judge(&before, choice, self.screen.session.game(), &context.analysis))
    }

    fn remark(&self, context: &Context) -> Line<'static> {
        let theme = context.theme;
        let [undo, hint] = [Action::Undo, Action::Hint].map(|it| PlayScreen::<R>::key(it, context));
        let fact =
            self.last_move().and_then(|(before, choice)| R::Session::fact(&[before], choice));
        let judged = self.judgement(context).map(Result::ok);
        match judged.map(|judged| fact.or(judged)) {
            Some(mistake @ Some(Judgement::Mistake { .. }))
                if judged == Some(Some(Judgement::Best)) =>
            {
                verdict::<R>(mistake, theme)
                    + theme.dim(" The coach thinks it as good in the long run.")
            }
            Some(best @ Some(Judgement::Best | Judgement::Kept)) => {
                theme.good("Right! ") + verdict::<R>(best, theme)
            }
            Some(mistake @ Some(Judgement::Mistake { .. })) => {
                verdict::<R>(mistake, theme) + theme.dim(format!(" {undo} takes it back."))
            }
            Some(other) => verdict::<R>(other, theme).into(),
            None if self.screen.session.history().cursor() == self.origin.history().cursor() => {
                theme.field("Here you played ", R::name(self.played, &self.origin, context))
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
            title: Title::new(R::PROFILE.game, "Retry", "Nothing is recorded"),
            status: Some(concat([self.remark(context)].into_iter().chain(own))),
            ..chrome
        }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        self.screen.draw(surface, context);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        if matches!(input, Input::Action(Action::Restart)) {
            *self = Self::new(&self.origin, self.origin.history().clone(), self.played, context);
            return Vec::new();
        }
        self.screen.handle(input, context)
    }

    fn update(&mut self, context: &Context) -> Requests {
        self.screen.update(context)
    }

    fn pending(&self, context: &Context) -> Pending {
        let mut pending = self.screen.pending(context);
        pending.jobs.extend(self.judgement(context).and_then(Result::err));
        pending
    }
}
