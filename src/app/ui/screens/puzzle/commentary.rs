//! What is said of a puzzle: its goal, its stars, the hint, and how it ended.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::PuzzleScreen;
use crate::app::model::challenge::Challenge;
use crate::app::model::mode::Visibility;
use crate::app::model::session::{Assistance, PuzzleHint};
use crate::app::settings::action::Action;
use crate::app::text::counted;
use crate::app::ui::context::Context;
use crate::app::ui::screen::Phase;
use crate::app::ui::screens::stacks::{Commentary, View};
use crate::app::ui::theme::{Ink, Theme};
use crate::app::ui::widgets::card::Button;
use crate::app::ui::widgets::stacks::StacksLayout;
use crate::app::ui::widgets::{Surface, concat};
use crate::push_pop::Rules;
use crate::stars::Stars;

const USUAL_TIP: &str = "Buried digits show beside or under each top, the nearest first.";

impl PuzzleScreen {
    pub(super) fn view(&self, context: &Context) -> View<'_> {
        let (session, theme) = (&self.level.session, context.theme);
        let mut view = View::new(session.game(), Visibility::Open, &self.cascade);
        view.question = session.hand().to_vec();
        view.cursor = (!session.game().is_over()).then_some(self.cursor.position);
        if let Some(PuzzleHint::Push(position)) = self.hint(context) {
            view.hint = Some(position);
        }
        let tip = self.level.tip().map_or_else(|| USUAL_TIP.to_owned(), ToString::to_string);
        view.commentary = Commentary {
            standing: self.targets(theme),
            goal: self.goal(context),
            tip: Some(theme.plain(tip).into()),
            notice: if self.phase(context) == Phase::Result {
                Vec::new()
            } else {
                self.notice(context)
            },
            ..Commentary::default()
        };
        view
    }

    pub(super) fn result_buttons(&self, context: &Context) -> Vec<Button> {
        if self.level.session.is_stuck() {
            let others = [Button::new("Restart", Action::Restart), Button::REVIEW, Button::SHARE];
            let others = others.into_iter().filter(|_| !self.level.is_retry());
            return [Button::new("Undo", Action::Undo)].into_iter().chain(others).collect();
        }
        self.level.result_buttons(["Next puzzle", "Watch best"], context)
    }

    pub(super) fn draw_result(
        &self,
        surface: &mut Surface,
        layout: &StacksLayout,
        context: &Context,
    ) {
        let (session, theme, buttons) =
            (&self.level.session, context.theme, self.result_buttons(context));
        let (tops, sizes) = (layout.tops.area(), layout.sizes.area());
        if session.is_solved() {
            let grids = tops.union(sizes);
            let area = if layout.panel.is_some() { grids } else { context.body };
            return self.level.draw_result(surface, area, ("Cleared", &buttons), remark, context);
        }
        let stacks = session.game().stacks();
        let left: usize = Rules::STANDARD.positions().map(|it| stacks.digits(it).len()).sum();
        let heading = if session.hand().is_empty() { "No pushes left" } else { "Board full" };
        let mut text =
            vec![theme.plain(format!("{} left on the board.", counted(left, "digit"))).into()];
        text.extend(self.notice(context));
        // It keeps off the Game grid, which shows what went wrong.
        let beside = Rect { x: sizes.x - 1, ..context.body }.intersection(context.body);
        let area = layout.panel.unwrap_or(beside);
        surface.clear(area, Ink::Background);
        self.level.focus.card(theme.bad(heading), text, &buttons).draw(surface, area);
    }

    fn goal(&self, context: &Context) -> Vec<Line<'static>> {
        let (session, theme) = (&self.level.session, context.theme);
        if session.start().is_unsolvable(&context.verdicts) {
            return vec![
                theme.bad("Unsolvable puzzle").into(),
                theme.dim("No pushes clear it.").into(),
            ];
        }
        if session.game().is_over() {
            return Vec::new();
        }
        let more = if session.game().pushes().get() > 0 { "more digit" } else { "digit" };
        let with = theme.dim(format!("with {}.", counted(session.hand().len(), more)));
        vec![theme.strong("Clear the board").into(), with.into()]
    }

    fn targets(&self, theme: Theme) -> Vec<Line<'static>> {
        let Some(best) = self.level.session.par.filter(|_| !self.level.is_retry()) else {
            return Vec::new();
        };
        let target = |stars: Stars| {
            concat([theme.stars(stars), theme.field(" for ", stars.threshold(best))])
        };
        match self.level.session.assistance() {
            Assistance::Unassisted if Stars::Two.threshold(best) >= best => {
                vec![target(Stars::Three), target(Stars::Two) + theme.dim(" if hinted")]
            }
            Assistance::Unassisted => vec![target(Stars::Three), target(Stars::Two)],
            Assistance::Assisted => {
                vec![target(Stars::Two), theme.dim("Hinted: ★★ at most").into()]
            }
        }
    }

    fn notice(&self, context: &Context) -> Vec<Line<'static>> {
        let (session, theme) = (&self.level.session, context.theme);
        let hint = self.hint(context).filter(|_| !session.start().is_unsolvable(&context.verdicts));
        let (advice, is_found) = match hint {
            None => return Vec::new(),
            Some(PuzzleHint::Awaits(_)) => ("Searching…".to_owned(), false),
            Some(PuzzleHint::NotFound) => ("No clearing was found in time.".to_owned(), false),
            Some(PuzzleHint::Push(position)) => {
                (format!("Push onto stack {}.", context.config.numbering.number(position)), true)
            }
            Some(PuzzleHint::TakeBack(pushes)) => {
                (format!("Take back {}.", counted(pushes, "push")), true)
            }
        };
        let doubt =
            (is_found && session.par.is_none()).then(|| theme.dim("It may not be the best way."));
        [theme.accent("Hint"), theme.plain(advice)]
            .into_iter()
            .chain(doubt)
            .map(Line::from)
            .collect()
    }
}

const fn remark(stars: Option<Stars>) -> &'static str {
    match stars {
        Some(Stars::Three) => "Perfect!",
        Some(Stars::Two | Stars::One) => "Another clearing scores more",
        None => "The best is not proven yet",
    }
}
