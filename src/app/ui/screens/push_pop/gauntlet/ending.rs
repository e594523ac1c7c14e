//! The end of a gauntlet: each round against its quota, the build, and the best push.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::GauntletScreen;
use super::charms::{CharmList, TEXT_WIDTH};
use crate::app::model::play::Counting;
use crate::app::model::play::gauntlet_words::ending;
use crate::app::settings::Action;
use crate::app::text::counted;
use crate::app::ui::context::Context;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::{Button, Click, Gauge, Surface, centred, draw_buttons, length};
use crate::push_pop::gauntlet::{Gauntlet, RoundNumber, RoundResult, Stage};

pub fn buttons(gauntlet: &Gauntlet) -> Vec<Button> {
    let best = gauntlet.best_push().map(|_| Button::new("Best push", Action::Watch));
    let last = [Button::SHARE, Button::new("Back", Action::Back)];
    [Button::new("New gauntlet", Action::Next)].into_iter().chain(best).chain(last).collect()
}

impl GauntletScreen {
    pub(super) fn draw_ending(&self, surface: &mut Surface, context: &Context) {
        let (body, theme, gauntlet) = (context.body, context.theme, self.gauntlet());
        let page = centred(body, body.width.saturating_sub(2).min(126), body.height.min(36));
        let gap = u16::from(page.height >= 20);
        let rows = [Length(0), Length(1 + gap), Fill(1), Length(1)];
        let [_, head, middle, foot] = Layout::vertical(rows).spacing(gap).areas(page);
        let ink = if gauntlet.stage() == Stage::Won { Ink::Gold } else { Ink::Bad };
        let (verdict, remark) =
            (theme.span(Tone::Bold(ink), ending(gauntlet)), self.remark(context));
        if gap > 0 {
            surface.lines([verdict, remark].map(Span::into_centered_line), head);
        } else {
            surface.line((verdict + theme.plain("  ") + remark).centered(), head);
        }

        let side = match page.width {
            110.. => TEXT_WIDTH + 14,
            74.. => TEXT_WIDTH + 2,
            _ => 22,
        };
        let [rounds, side] =
            Layout::horizontal([Fill(1), Length(side)]).spacing(2 + gap).areas(middle);
        draw_rounds(surface, gauntlet, rounds);
        let [charms, best] = Layout::vertical([Fill(1), Length(2)]).spacing(1).areas(side);
        CharmList { build: gauntlet.build(), sums: &[], round: None }
            .draw(surface, charms, context);
        if let Some(push) = gauntlet.best_push() {
            let (points, waves) = (push.account.push().points(), push.account.push().waves().len());
            let when = theme.dim(format!("{} in round {}", counted(waves, "wave"), push.round));
            surface.lines([theme.strong("Best push"), when], best);
            surface.line(
                theme.span(Tone::Bold(Ink::Gold), format!("+{points}")).into_right_aligned_line(),
                best,
            );
            surface.hotspot(best, Click::Action(Action::Watch));
        }
        draw_buttons(surface, &self.buttons(), self.focus.0, foot);
    }

    /// What it means for the records.
    fn remark(&self, context: &Context) -> Span<'static> {
        let (gauntlet, theme, records) =
            (self.gauntlet(), context.theme, &context.progress.gauntlets);
        let (stake, wins) = (gauntlet.stake(), records.wins_at(gauntlet.stake()));
        let furthest = records.at(stake).map(|outcome| outcome.round).max();
        match (gauntlet.stage(), stake.next()) {
            _ if self.session.counting == Counting::Practice => {
                theme.dim("Practice is not recorded")
            }
            (Stage::Won, Some(next)) if wins == 1 => theme.good(format!(
                "Stake {next} is open: {}",
                next.hardship().unwrap_or_default().to_lowercase()
            )),
            _ if wins > 0 => theme.dim(format!("{} at stake {stake}", counted(wins, "win"))),
            _ => theme
                .dim(format!("Your furthest is round {}", furthest.unwrap_or(gauntlet.number()))),
        }
    }
}

/// Those that were never reached show what they would have asked.
fn draw_rounds(surface: &mut Surface, gauntlet: &Gauntlet, area: Rect) {
    let theme = surface.theme;
    let played = gauntlet.results().iter().map(|it| (it.number, it.quota, Some(*it)));
    let ahead = RoundNumber::all().filter(|&it| it > gauntlet.number());
    let ahead = ahead.map(|it| (it, gauntlet.stake().quota(it, gauntlet.boss_of(it)), None));
    let rounds: Vec<(_, _, Option<RoundResult>)> = played.chain(ahead).collect();
    let pitch = if 2 * length(rounds.len()) <= area.height + 1 { 2 } else { 1 };
    let has_names = area.width >= 43;
    for ((number, quota, result), row) in rounds.into_iter().zip(area.rows().step_by(pitch)) {
        let widths = [Length(2), Fill(1), Length(15), Length(if has_names { 12 } else { 0 })];
        let [label, bar, figures, boss] = Layout::horizontal(widths).spacing(1).areas(row);
        surface.line(theme.dim(number).into_right_aligned_line(), label);
        let ink = if result.is_some_and(RoundResult::is_met) { Ink::Good } else { Ink::Bad };
        let gauge = Gauge { part: result.map_or(0, |it| it.score.get()), whole: quota.get(), ink };
        if pitch > 1 {
            gauge.draw(surface, bar);
        } else {
            gauge.draw_thin(surface, bar);
        }
        let score = result.map_or(theme.dim('-'), |it| theme.span(Tone::Bold(ink), it.score));
        let of = if result.is_some_and(|it| !it.is_met()) { " < " } else { " / " };
        let figures_text: Line<'_> = score + theme.dim(format!("{of}{quota:<5}"));
        surface.line(figures_text.right_aligned(), figures);
        surface.lines(gauntlet.boss_of(number).map(|it| theme.dim(it)), boss);
    }
}
