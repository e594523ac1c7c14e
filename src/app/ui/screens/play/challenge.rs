//! What the play screen shows of a level or a puzzle: its title and tip, and the card of its result,
//! which grows into a trophy at the end of a chapter or a pack.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::screen::{PlayScreen, Playable};
use crate::app::model::content::Measure;
use crate::app::model::play::{Assistance, Session};
use crate::app::model::progress::{Milestone, Tally};
use crate::app::settings::Action;
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Phase, Title};
use crate::app::ui::widgets::{Button, Surface, concat, emblem};
use crate::stars::Stars;

/// The body that has room for a trophy as well as its words.
const TROPHY_HEIGHT: u16 = 18;
/// Room for its buttons in two rows.
const TROPHY_WIDTH: u16 = 42;

impl<P: Playable> PlayScreen<P> {
    pub(super) fn challenge_title(&self, context: &Context) -> Title {
        let (game, name) = (P::PROFILE.game, self.session.name());
        let Some((pack, index)) = self.place() else {
            let aside = if self.is_recorded() { "" } else { "Nothing is recorded" };
            return Title::new(
                game,
                name,
                self.training_aside(context).as_deref().unwrap_or(aside),
            );
        };
        let title = pack.levels[index.0].title.as_ref().map(|title| format!("   {title}"));
        let (label, count) = (pack.label(index), pack.levels.len());
        let aside = match pack.chapter(index) {
            Some(chapter) if chapter.name.is_some() || pack.chapters.len() > 1 => {
                chapter.to_string()
            }
            Some(_) => pack.name.to_string(),
            None => name.to_string(),
        };
        Title::new(game, format!("{label} of {count}{}", title.unwrap_or_default()), aside)
    }

    pub fn tip(&self, context: &Context) -> Option<String> {
        let Some((pack, index)) = self.place() else { return self.training_tip(context) };
        pack.tip(index).map(Name::to_string)
    }

    /// What the result's review and solution would cost, if anything.
    pub(super) fn answer_warning(&self, context: &Context) -> Option<Line<'static>> {
        let is_due = self.session.result().is_some()
            && self.is_recorded()
            && self.phase(context) == Phase::Result;
        context.progress.mark_for_seeing(self.session.answer().filter(|_| is_due)?)?;
        let [review, watch] = [Action::Review, Action::Watch].map(|it| Self::key(it, context));
        Some(
            context
                .theme
                .dim(format!("{review} or {watch} shows the answer, so your next try is hinted"))
                .into(),
        )
    }

    /// `remark` is for an unhinted solve with these stars, or with none while the par is unproven.
    pub fn draw_solved(
        &self,
        surface: &mut Surface,
        area: Rect,
        heading: &'static str,
        remark: fn(Option<Stars>) -> &'static str,
        context: &Context,
    ) {
        if self.is_training() {
            return self.draw_training_result(surface, area, context);
        }
        let (session, theme) = (&self.session, context.theme);
        let (stars, buttons) = (session.stars(), &P::result_buttons(self, context));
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
    }

    /// `next` and `watch` are labels. None comes or goes with a search, so that none moves from
    /// under the player's hand.
    pub fn solved_buttons(
        &self,
        [next, watch]: [&'static str; 2],
        context: &Context,
    ) -> Vec<Button> {
        let has_moves = self.session.has_moves() && !self.is_retry();
        let has_next = self.objection(Action::Next, context).is_none();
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

    fn trophy(&self, context: &Context) -> Option<(Span<'static>, Vec<Line<'static>>)> {
        let (&(milestone, _), (pack, index)) = self.milestone.as_ref().zip(self.place())?;
        let (theme, chapter) = (context.theme, pack.chapter(index));
        let (heading, name, levels) = if let (Milestone::Chapter, Some(it)) = (milestone, chapter) {
            ("Chapter complete!", it.to_string(), pack.levels.get(it.levels.clone())?)
        } else {
            let is_campaign = pack.campaign_noun.is_some();
            let heading = if is_campaign { "Campaign complete!" } else { "Pack complete!" };
            (heading, format!("Every {} is solved!", P::PROFILE.noun), &pack.levels[..])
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
