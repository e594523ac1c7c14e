//! The end of a game: a card for a classic one, a chart for a sprint.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::{Line, Span};

use super::{PushPopScreen, Stakes};
use crate::app::model::daily::Timing;
use crate::app::model::mode::Mode;
use crate::app::model::progress::{Entry, Medal, Placing};
use crate::app::model::session::Assistance;
use crate::app::settings::action::Action;
use crate::app::text::counted;
use crate::app::ui::context::Context;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::card::{Button, button_rows, draw_buttons};
use crate::app::ui::widgets::chart::{self, Race};
use crate::app::ui::widgets::{Surface, centred, concat, emblem, length};
use crate::push_pop::Pushes;

impl PushPopScreen {
    pub(super) fn result_buttons(&self) -> Vec<Button> {
        let again = if self.session.mode == Mode::Daily { "Play again" } else { "New game" };
        let others = [
            Button::new(again, Action::Next),
            Button::REVIEW,
            Button::SHARE,
            Button::new("Watch coach", Action::Watch),
        ];
        let others = others.into_iter().filter(|_| self.stakes == Stakes::Recorded);
        others.chain([Button::new("Back", Action::Back)]).collect()
    }

    pub(super) fn draw_result(&self, surface: &mut Surface, context: &Context) {
        let (entry, theme) = (Entry::of(&self.session), context.theme);
        if self.session.mode.is_sprint() {
            return self.draw_sprint_result(surface, &entry, context);
        }
        self.view(context).draw(surface, context);
        surface.dim(context.body);
        let placing = self.placing(context).into();
        let text = vec![
            theme.field("Score: ", entry.score),
            combo(&entry, theme),
            Line::default(),
            placing,
        ];
        self.focus
            .card(theme.gold("Game over"), text, &self.result_buttons())
            .draw(surface, context.body);
    }

    fn draw_sprint_result(&self, surface: &mut Surface, entry: &Entry, context: &Context) {
        let (body, theme) = (context.body, context.theme);
        let page = centred(body, body.width.saturating_sub(2).min(110), body.height.min(34));
        let padding = u16::from(page.height >= 18);
        let shown = entry.medal().filter(|_| padding > 0 && page.width >= 70);
        let head_rows = if shown.is_some() { emblem::MEDAL_HEIGHT + 1 } else { 2 + padding };
        let button_rows = Length(button_rows(&self.result_buttons(), page.width));
        let rows = [Length(padding), Length(head_rows), Fill(1), Length(1 + padding), button_rows];
        let [_, head, plot, placing, buttons] = Layout::vertical(rows).areas(page);

        let gap = || theme.plain("   ");
        let ending =
            if self.session.game().stacks().are_all_full() { "Game over" } else { "Sprint over" };
        let legend = |(symbol, ink), name, score: String| {
            concat([theme.span(Tone::Thin(ink), symbol).into(), theme.field(name, score)]) + gap()
        };
        let coach = entry.coach.map_or("…".to_owned(), |score| score.to_string());
        let scores = [
            legend(chart::PLAYER, " Score: ", entry.score.to_string()),
            legend(chart::COACH, " Coach: ", coach),
            combo(entry, theme),
        ];
        let verdict = concat([theme.strong(ending) + gap(), medal(entry, theme)]);
        let words = [verdict, concat(scores)];
        if let Some(medal) = shown {
            let width = emblem::MEDAL_WIDTH + 3 + length(words[0].width().max(words[1].width()));
            let columns = Layout::horizontal([Length(emblem::MEDAL_WIDTH), Fill(1)]).spacing(3);
            let [picture, text] = columns.areas(centred(head, width, head.height));
            surface.lines(emblem::of_medal(medal, theme), picture);
            surface.lines(words, centred(text, text.width, 2));
        } else {
            surface.lines(words.map(Line::centered), head);
        }

        let (player, coach) = (&self.session.totals(), self.pace.as_deref().unwrap_or_default());
        chart::draw(surface, plot, &Race { player, coach, length: Pushes::SPRINT });
        surface.line(self.placing(context).into_centered_line(), placing);
        draw_buttons(surface, &self.result_buttons(), self.focus.0, buttons);
    }

    fn placing(&self, context: &Context) -> Span<'static> {
        let (theme, streak) =
            (context.theme, counted(context.progress.days.streak(context.today), "day"));
        let is_assisted = self.session.attempt().assistance == Assistance::Assisted;
        match context.progress.placing(&self.session) {
            _ if self.stakes == Stakes::Retry => theme.dim("A retry is not recorded"),
            Placing::DailyResult
                if self.session.list.as_daily().is_some_and(|it| it.timing == Timing::Late) =>
            {
                theme.plain(format!("This is that day's result, played late. Streak: {streak}"))
            }
            Placing::DailyResult => {
                theme.good(format!("This is your daily result. Streak: {streak}"))
            }
            Placing::DailyTaken(first) => {
                theme.dim(format!("Your first result, {first}, stands. Streak: {streak}"))
            }
            Placing::DailyAssisted => {
                theme.dim(format!("Assisted, so it does not count. Streak: {streak}"))
            }
            Placing::NoPoints => theme.dim("A game with no points is not entered"),
            Placing::Unranked => theme.dim("Not among your ten best"),
            Placing::Ranked(rank) if is_assisted => {
                theme.dim(format!("Number {rank} of your best scores (assisted)"))
            }
            Placing::Ranked(1) => theme.good("Your best score!"),
            Placing::Ranked(rank) => theme.dim(format!("Number {rank} of your best scores")),
        }
    }
}

fn combo(entry: &Entry, theme: Theme) -> Line<'static> {
    let waves =
        if entry.combo.get() > 0 { counted(entry.combo, "wave") } else { "none".to_owned() };
    theme.field("Best combo: ", waves)
}

fn medal(entry: &Entry, theme: Theme) -> Line<'static> {
    let Some(coach) = entry.coach else { return theme.dim("The coach is still playing…").into() };
    let won = entry.medal().map(|it| emblem::label(it, theme) + theme.strong(" medal"));
    let next = Medal::next(entry.score, coach);
    won.unwrap_or_else(|| theme.plain("No medal").into())
        + next
            .map(|it| theme.dim(format!("   {it} at {}", it.threshold(coach))))
            .unwrap_or_default()
}
