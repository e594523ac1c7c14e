//! The end of a gauntlet: each round against its quota, the build, and the best push.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::GauntletScreen;
use super::charms::{CharmList, TEXT_WIDTH};
use crate::app::model::play::Counting;
use crate::app::model::play::gauntlet_words::ending;
use crate::app::model::progress::Milestone;
use crate::app::settings::Action;
use crate::app::text::counted;
use crate::app::ui::context::Context;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::{Button, Click, Surface, centred, draw_buttons, emblem, length};
use crate::push_pop::Score;
use crate::push_pop::gauntlet::{Gauntlet, RoundNumber, Stage};

pub fn buttons(gauntlet: &Gauntlet) -> Vec<Button> {
    let best = gauntlet.best_push().map(|_| Button::new("Best push", Action::Watch));
    let last = [Button::SHARE, Button::new("Back", Action::Back)];
    [Button::new("New gauntlet", Action::Next)].into_iter().chain(best).chain(last).collect()
}

impl GauntletScreen {
    pub(super) fn draw_ending(&self, surface: &mut Surface, context: &Context) {
        let (body, theme, gauntlet) = (context.body, context.theme, self.gauntlet());
        let page = centred(body, body.width.saturating_sub(2).min(126), body.height.min(42));
        let trophy = emblem::of_milestone(Milestone::Pack, theme);
        let has_trophy = gauntlet.stage() == Stage::Won && page.height >= 26 + length(trophy.len());
        let above = if has_trophy { length(trophy.len()) } else { 0 };
        let gap = u16::from(page.height >= 20);
        let rows = [Length(above), Length(1 + gap), Fill(1), Length(1)];
        let [top, head, middle, foot] = Layout::vertical(rows).spacing(gap).areas(page);
        surface.lines(trophy.into_iter().map(Line::centered), top);
        let verdict = match gauntlet.stage() {
            Stage::Won => {
                theme.span(Tone::Inverse(Ink::Gold), format!(" ★ {} ★ ", ending(gauntlet)))
            }
            _ => theme.span(Tone::Bold(Ink::Bad), ending(gauntlet)),
        };
        let remark = self.remark(context);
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
        let room = Rect { height: side.height.saturating_sub(3), ..side };
        let taken = CharmList { build: gauntlet.build(), sums: &[], round: None }
            .draw(surface, room, context);
        let best = Rect { y: side.y + taken + 1, height: 2, ..side };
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
    let played = gauntlet.results().iter().map(|it| (it.number, Some(it.score), it.quota));
    let ahead = RoundNumber::all().filter(|&it| it > gauntlet.number());
    let ahead = ahead.map(|it| (it, None, gauntlet.stake().quota(it, gauntlet.boss_of(it))));
    let rounds: Vec<_> = played.chain(ahead).collect();
    let top = rounds.iter().map(|&(_, score, quota)| quota.max(score.unwrap_or_default())).max();
    let pitch = if 2 * length(rounds.len()) <= area.height + 1 { 2 } else { 1 };
    for ((number, score, quota), row) in rounds.into_iter().zip(area.rows().step_by(pitch)) {
        let widths =
            [Length(2), Fill(1), Length(14), Length(if area.width >= 43 { 12 } else { 0 })];
        let [label, bar, figures, boss] = Layout::horizontal(widths).spacing(1).areas(row);
        surface.line(theme.dim(number).into_right_aligned_line(), label);

        // By their roots, or the first rounds would have no bar at all.
        let cells = |points: Score| {
            let cells = points.get().isqrt() * u64::from(bar.width)
                / top.unwrap_or(quota).get().isqrt().max(1);
            usize::try_from(cells).unwrap_or(0).max((points.get() > 0).into())
        };
        let (reached, asked) = (cells(score.unwrap_or_default()), cells(quota));
        let (ink, sign) = match score {
            Some(score) if score < quota => (Ink::Bad, '<'),
            _ => (Ink::Good, '/'),
        };
        let bars = theme.span(Tone::Thin(ink), "■".repeat(reached.min(asked)))
            + theme.gold("■".repeat(reached.saturating_sub(asked)))
            + theme.dim("·".repeat(asked.saturating_sub(reached)));
        surface.line(bars, bar);
        let score = score.map_or(theme.dim('-'), |it| theme.span(Tone::Bold(ink), it));
        surface.line((score + theme.dim(format!(" {sign} {quota:<5}"))).right_aligned(), figures);
        surface.lines(gauntlet.boss_of(number).map(|it| theme.dim(it)), boss);
    }
}
