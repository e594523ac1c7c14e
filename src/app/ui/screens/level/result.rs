//! The card of a solved level, which grows into a trophy at the end of a chapter or a pack.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{LevelInPlay, Playable};
use crate::app::model::challenge::Measure;
use crate::app::model::pack::{Milestone, Tally};
use crate::app::model::progress::Solve;
use crate::app::model::session::Assistance;
use crate::app::settings::action::Action;
use crate::app::ui::context::Context;
use crate::app::ui::widgets::card::Button;
use crate::app::ui::widgets::{Surface, concat, emblem};
use crate::stars::Stars;

/// The body that has room for a trophy as well as its words.
const TROPHY_HEIGHT: u16 = 18;
/// Room for its buttons in two rows.
const TROPHY_WIDTH: u16 = 42;

impl<C: Playable> LevelInPlay<C> {
    /// `remark` is for an unhinted solve with these stars, or with none while the par is unproven.
    pub fn draw_result(
        &self,
        surface: &mut Surface,
        area: Rect,
        (heading, buttons): (&'static str, &[Button]),
        remark: fn(Option<Stars>) -> &'static str,
        context: &Context,
    ) {
        let (session, theme) = (&self.session, context.theme);
        let stars = session.par.map(|_| Solve::of(session).stars());
        let amount = theme.strong(session.result().map(Measure::in_words).unwrap_or_default());
        if let Some((heading, mut text)) = self.trophy(context) {
            text.push(
                stars.map(|it| theme.stars(it) + theme.plain(' ')).unwrap_or_default() + amount,
            );
            let area = if area.width >= TROPHY_WIDTH { area } else { context.body };
            let area = Rect { y: context.body.y, height: context.body.height, ..area };
            surface.dim(area);
            self.focus.card(heading, text, buttons).draw(surface, area);
        } else if self.is_retry() {
            self.focus.card(theme.good(heading), vec![amount.into()], buttons).draw(surface, area);
        } else {
            let is_hinted = session.assistance() == Assistance::Assisted;
            let remark = theme.dim(if is_hinted { "With a hint" } else { remark(stars) });
            let stars = stars.map(|stars| theme.stars(stars));
            let text = stars.into_iter().chain([amount.into(), remark.into()]).collect();
            self.focus.card(theme.good(heading), text, buttons).draw(surface, area);
        }
        self.milestone.iter().for_each(|(_, celebration)| celebration.draw(surface, context));
    }

    /// `next` and `watch` are labels. None comes or goes with a search, so that none moves from
    /// under the player's hand.
    pub fn result_buttons(
        &self,
        [next, watch]: [&'static str; 2],
        context: &Context,
    ) -> Vec<Button> {
        let has_moves = self.session.history().moves().next().is_some() && !self.is_retry();
        let has_next = self.has_next(context);
        let buttons = [
            (has_next, Button::new(next, Action::Next)),
            (!has_next, Button::new("Back", Action::Back)),
            (has_moves, Button::REVIEW),
            (self.is_recorded(), Button::SHARE),
            (has_moves, Button::new("Play again", Action::Restart)),
            (has_moves, Button::new(watch, Action::Watch)),
        ];
        buttons.into_iter().filter_map(|(is_shown, button)| is_shown.then_some(button)).collect()
    }

    pub fn is_celebrating(&self, context: &Context) -> bool {
        self.milestone.iter().any(|(_, celebration)| celebration.is_running(context))
    }

    fn trophy(&self, context: &Context) -> Option<(Span<'static>, Vec<Line<'static>>)> {
        let (&(milestone, _), (pack, index)) = self.milestone.as_ref().zip(self.place())?;
        let (theme, chapter) = (context.theme, pack.chapter(index));
        let (heading, name, levels) = if let (Milestone::Chapter, Some(it)) = (milestone, chapter) {
            ("Chapter complete!", it.to_string(), pack.levels.get(it.levels.clone())?)
        } else {
            let is_campaign = pack.source.path().is_none();
            let heading = if is_campaign { "Campaign complete!" } else { "Pack complete!" };
            (heading, format!("Every {} is solved!", C::NOUN), &pack.levels[..])
        };
        let tally = Tally::of(levels, &context.progress);
        let stars = theme.gold("★ ") + theme.strong(tally.stars);
        let mut text = Vec::new();
        if context.body.height >= TROPHY_HEIGHT {
            text.extend(
                emblem::of_milestone(milestone, theme).into_iter().chain([Line::default()]),
            );
        }
        let of_all = theme.dim(format!(" of {}", tally.most_stars())).into();
        text.extend([theme.strong(name).into(), concat([stars, of_all]), Line::default()]);
        Some((theme.gold(heading), text))
    }
}
