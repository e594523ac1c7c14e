//! A sprint or a classic game, as the review and the replay show it.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::{CoachShow, PushPopScreen, Stakes, properties};
use crate::app::model::job::Job;
use crate::app::model::lists::{ListSource, QuestionList};
use crate::app::model::review::ListGame;
use crate::app::model::session::{Assistance, GameId, PushPopSession};
use crate::app::text::{Name, counted};
use crate::app::ui::context::Context;
use crate::app::ui::screen::Requests;
use crate::app::ui::screens::review::{Reviewable, Turn, Words};
use crate::app::ui::screens::stacks::{CascadeAnimation, NAME, Picture, Replay, preview};
use crate::app::ui::widgets::Surface;
use crate::history::History;
use crate::push_pop::coach::Advice;
use crate::push_pop::{Game, Position, Push, Score};

/// The coach's, where it is better than the push that was made.
fn advice<'a>(turn: &Turn<'_, ListGame>, context: &'a Context) -> Option<&'a Advice> {
    let assessment = context.verdicts.of_push(turn.game, turn.better.and(turn.played)?).ok()??;
    Some(assessment.advice())
}

/// What comes of the coach's `pushes` from `game` on.
fn outcome(game: &Game, pushes: &[Push]) -> String {
    let numbered = pushes.iter().zip(game.pushes().get() + 1..);
    let last = numbered.clone().last().map_or(0, |(_, number)| number);
    let total = game.score() + pushes.iter().map(Push::points).sum::<Score>();
    let pops = numbered.filter(|(push, _)| !push.waves().is_empty());
    let biggest = pops.max_by_key(|(push, _)| push.points()).map(|(push, number)| {
        format!(
            "pops {} in {} at push {number} and ",
            push.points(),
            counted(push.waves().len(), "wave")
        )
    });
    let end = if game.pushes_left().is_some() {
        format!("ends on {total}")
    } else {
        format!("has {total} by push {last}")
    };
    format!("It then {}{end}.", biggest.unwrap_or_default())
}

impl Reviewable for ListGame {
    type Screen = PushPopScreen;
    const WORDS: Words = Words { game: NAME, turn: "push", graph: "score", best: "watch coach" };

    fn wanted_size(&self) -> Size {
        Picture::wanted_size(self.mode.rules())
    }

    fn draw(&self, turn: &Turn<'_, Self>, surface: &mut Surface, area: Rect, context: &Context) {
        let Turn { game, played, better } = *turn;
        let advised = advice(turn, context).map_or(&[][..], Advice::lines);
        Picture { game, played, better, advised }.draw(surface, area, context);
    }

    fn standing(reading: u64) -> String {
        format!("Score: {reading}")
    }

    fn name(&self, position: Position, context: &Context) -> String {
        Picture::name(position, self.mode.rules(), context)
    }

    fn facts(&self, game: &Game, context: &Context) -> Option<Line<'static>> {
        Some(Picture::question(&preview(game), context))
    }

    fn reasons(
        &self,
        turn: &Turn<'_, Self>,
        context: &Context,
    ) -> (Vec<Line<'static>>, Option<Job>) {
        let (Some(advice), theme) = (advice(turn, context), context.theme) else {
            return (Vec::new(), None);
        };
        let sequel = context.verdicts.sequel(turn.game);
        let outcome = sequel.as_ref().map(|pushes| outcome(turn.game, pushes)).unwrap_or_default();
        let line = theme.dim("Coach: ") + theme.plain(format!("{}. {outcome}", advice.reason()));
        (vec![line], sequel.err())
    }

    fn watch(&self, game: &Game, name: &Name, context: &Context) -> Requests {
        let source = if self.is_secret { ListSource::Random(None) } else { ListSource::Chosen };
        let list = QuestionList { name: name.clone(), source, questions: self.questions.clone() };
        CoachShow::open(game.clone(), &list, self.mode, context)
    }

    fn replay(&self, history: History<Game>, name: &Name, context: &Context) -> Requests {
        let (title, visibility) = (format!("Replay of {name}"), self.mode.visibility());
        let (properties, cascade) =
            (properties(self.mode.rules(), visibility), CascadeAnimation::default());
        Replay { title, properties, visibility, question: preview, cascade }.open(history, context)
    }

    fn retry(&self, history: History<Game>, played: Position, context: &Context) -> PushPopScreen {
        let list = QuestionList::chosen(Name::new("Retry"), self.questions.clone());
        let fresh =
            PushPopSession::new(list, self.mode, GameId(context.fresh_seed()), context.today);
        let mut screen =
            PushPopScreen::new(fresh.with_history(history, Assistance::Assisted), context);
        (screen.stakes, screen.cursor.position) = (Stakes::Retry, played);
        screen
    }

    fn history(screen: &PushPopScreen) -> &History<Game> {
        screen.session.history()
    }
}
