//! The first sheet of the records: the figures to be proud of, the campaigns, and sprints over time.

use jiff::ToSpan;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart};

use super::sheets::Sheet;
use crate::app::model::play::Assistance;
use crate::app::model::progress::{Entry, Medal, Tally};
use crate::app::text::{capitalised, counted};
use crate::app::ui::context::Context;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::{
    Figures, Gauge, Surface, centred, draw_backdrop, emblem, length, wrapped,
};

const FRAME: Tone = Tone::Thin(Ink::Rule);
const WIDEST_BAR: u16 = 7;

pub fn draw(surface: &mut Surface, area: Rect, context: &Context) {
    let (figures, pitch, days) = match area.height {
        40.. => (9, 3, 4),
        28.. => (5, 2, 3),
        19.. => (5, 1, 0),
        _ => (2, 1, 0),
    };
    let rows = [Length(figures), Length(3 * pitch - u16::from(pitch == 2)), Fill(1)];
    let [top, campaigns, rest] = Layout::vertical(rows).spacing(1).areas(area);
    let [sprints, streak] = Layout::vertical([Fill(1), Length(days)]).areas(rest);
    draw_figures(surface, top, &figures_of(context));
    draw_campaigns(surface, campaigns, pitch, context);
    draw_sprints(surface, sprints, context);
    if days > 0 {
        draw_days(surface, Rect { y: streak.y + 1, height: days - 1, ..streak }, context);
    }
}

fn tallies(context: &Context) -> impl Iterator<Item = (Sheet, Tally)> {
    let tally =
        |sheet: Sheet| Some((sheet, Tally::of(&sheet.campaign()?.levels, &context.progress)));
    Sheet::CAMPAIGNS.into_iter().filter_map(tally)
}

/// A name, a number, its ink, and its share of the width.
type Figure = (&'static str, String, Ink, u16);

fn figures_of(context: &Context) -> [Figure; 4] {
    let progress = &context.progress;
    let sprints = progress.tables.iter().filter(|table| table.key.mode.is_sprint());
    let unassisted = sprints
        .flat_map(|it| &it.entries)
        .chain(&progress.career.sprints)
        .filter(|it| it.assistance == Assistance::Unassisted);
    let stars: usize = tallies(context).map(|(_, tally)| tally.stars).sum();
    [
        ("Stars", stars.to_string(), Ink::Gold, 13),
        (
            "Best sprint",
            unassisted.map(|it| it.score).max().unwrap_or_default().to_string(),
            Ink::Accent,
            17,
        ),
        ("Best combo", format!("×{}", progress.career.best_combo), Ink::Bad, 11),
        ("Daily streak", progress.days.streak(context.today).to_string(), Ink::Good, 13),
    ]
}

pub fn draw_figures(surface: &mut Surface, area: Rect, figures: &[Figure]) {
    let theme = surface.theme;
    let places = Layout::horizontal(figures.iter().map(|it| Fill(it.3))).spacing(1).split(area);
    for (&(name, ref number, ink, _), &place) in figures.iter().zip(places.iter()) {
        let inside = draw_backdrop(surface, place, Ink::Card, FRAME);
        let last_word = name.rsplit(' ').next().filter(|_| length(name.len()) > place.width);
        surface.line(
            theme.dim(last_word.map_or(name.to_owned(), capitalised)).into_centered_line(),
            place,
        );
        let inside =
            if place.height < 3 { Rect { y: place.y + 1, height: 1, ..place } } else { inside };
        match Figures::fit(number, 2, inside.as_size()) {
            Some(figures) => figures.draw(surface, ink, inside),
            None => surface.line(
                theme.span(Tone::Bold(ink), number).into_centered_line(),
                centred(inside, inside.width, 1),
            ),
        }
    }
}

fn draw_campaigns(surface: &mut Surface, area: Rect, pitch: u16, context: &Context) {
    let theme = context.theme;
    for ((sheet, tally), row) in
        tallies(context).zip(area.rows().skip((pitch / 3).into()).step_by(pitch.into()))
    {
        let [name, bar, count] =
            Layout::horizontal([Length(13), Fill(1), Length(15)]).spacing(1).areas(row);
        surface.line(theme.plain(sheet.label(context)), name);
        let gauge = Gauge { part: tally.solved as u64, whole: tally.levels as u64, ink: Ink::Good };
        if pitch > 1 {
            gauge.draw(surface, bar);
        } else {
            gauge.draw_thin(surface, bar);
        }
        let solved = theme.strong(format!("{:>3}", tally.solved))
            + theme.dim(format!("/{:<3}", tally.levels));
        surface.line(solved + theme.gold(format!("  ★ {:>3}", tally.stars)), count);
    }
}

/// Where a chart will be.
pub fn draw_placeholder(surface: &mut Surface, area: Rect, text: &str) {
    let inside = draw_backdrop(surface, area, Ink::Bar, FRAME).inner(Margin::new(1, 0));
    let text = wrapped(surface.theme.dim(text)).centered();
    let height = length(text.line_count(inside.width));
    surface.render(text, centred(inside, inside.width, height));
}

fn draw_sprints(surface: &mut Surface, area: Rect, context: &Context) {
    let (theme, all) = (context.theme, &context.progress.career.sprints);
    let [head, plot, dates] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
    surface.line(theme.strong("Sprints"), head);
    let shown = &all[all.len().saturating_sub((plot.width / 2).into())..];
    let (Some(first), Some(last)) = (shown.first(), shown.last()) else {
        let text = "Finish a sprint, and its score appears here.";
        return draw_placeholder(surface, plot.union(dates), text);
    };
    let medals = Medal::ALL.into_iter().rev().map(|medal| {
        let count = shown.iter().filter(|it| it.unassisted_medal() == Some(medal)).count();
        theme.span(Tone::Bold(emblem::ink(medal)), format!("  {} {count}", medal.symbol()))
    });
    let latest = theme.dim("Latest: ") + theme.strong(last.score);
    surface.line(latest.into_iter().chain(medals).collect::<Line<'_>>().right_aligned(), head);

    let bar = |entry: &Entry| {
        let (mark, mark_ink, ink, value) = match entry.unassisted_medal() {
            Some(it) => {
                (it.symbol(), emblem::ink(it), emblem::ink(it), Tone::Inverse(emblem::ink(it)))
            }
            None if entry.assistance == Assistance::Assisted => {
                ('*', Ink::Dim, Ink::Rule, Tone::Tag(Ink::Rule))
            }
            None => ('·', Ink::Dim, Ink::Rule, Tone::Tag(Ink::Rule)),
        };
        Bar::with_label(theme.span(Tone::Bold(mark_ink), mark), entry.score.get())
            .style(theme.style(Tone::Thin(ink)))
            .value_style(theme.style(value))
    };
    let width = ((plot.width + 1) / length(shown.len()) - 1).clamp(1, WIDEST_BAR);

    let bars = shown.iter().map(bar).map(|bar| if width < 4 { bar.text_value("") } else { bar });
    surface.render(
        BarChart::new(bars.collect::<Vec<_>>()).bar_width(width).bar_set(theme.bars()),
        plot,
    );

    let day = |entry: &Entry| theme.dim(entry.date.strftime("%-d %b"));
    surface.line(day(first), dates);
    if last.date != first.date {
        let under_bars = Rect { width: (length(shown.len()) * (width + 1) - 1).max(14), ..dates };
        surface.line(day(last).into_right_aligned_line(), under_bars.intersection(dates));
    }
}

/// As many days as fit, up to today.
fn draw_days(surface: &mut Surface, area: Rect, context: &Context) {
    const PITCH: u16 = 3;
    let (theme, days, count) = (context.theme, &context.progress.days, (area.width + 1) / PITCH);
    let dates = (0..count).rev().map(|ago| context.today.saturating_sub(i64::from(ago).days()));
    let played = dates.clone().filter(|&date| days.is_on_time(date)).count();
    surface.line(theme.strong("Dailies"), area);
    let tally = format!("{played} of the last {}", counted(count, "day"));
    surface.line(theme.dim(tally).into_right_aligned_line(), area);
    for (date, x) in dates.zip((area.x..).step_by(PITCH.into())) {
        let place = Rect::new(x, area.bottom() - 1, PITCH - 1, 1);
        let tone = if days.is_on_time(date) { Tone::Tag(Ink::Lit) } else { Tone::Dim };
        surface.clear(place, Ink::Bar);
        surface.line(theme.span(tone, format!("{:>2}", date.day())), place);
    }
}
