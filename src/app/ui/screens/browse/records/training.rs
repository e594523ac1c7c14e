//! The records' sheet of training in one game: the rating over time, and the themes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::overview::{draw_figures, draw_placeholder};
use crate::app::model::content::Kind;
use crate::app::model::progress::{MotifRecord, Skill, Training};
use crate::app::text::{capitalised, counted};
use crate::app::ui::context::Context;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::{Gauge, Surface, chart, length};
use crate::rating::{Motif, Rating};

const SCALE_WIDTH: u16 = 5;
/// The scale runs between multiples of this.
const SCALE_STEP: u16 = 100;
/// The longest name of a theme, and its edge.
const THEME_WIDTH: u16 = 24;

pub fn draw(surface: &mut Surface, area: Rect, kind: Kind, context: &Context) {
    let training = context.progress.training(kind);
    let (figures, themes, pitch) = match area.height {
        40.. => (9, 3, 2),
        28.. => (5, 3, 1),
        19.. => (5, 2, 1),
        _ => (2, 2, 1),
    };
    let rows = [Length(figures), Fill(1), Length(1 + themes * pitch)];
    let [top, middle, bottom] = Layout::vertical(rows).spacing(1).areas(area);
    let figures = [
        ("Rating", training.skill.rating().to_string(), Ink::Accent, 19),
        ("Won", training.wins.to_string(), Ink::Good, 15),
        ("Best streak", training.streak.best.to_string(), Ink::Gold, 17),
    ];
    draw_figures(surface, top, &figures);
    if training.history.is_empty() {
        let text =
            format!("Play a rated {} in Training, and your rating is charted here.", kind.noun());
        return draw_placeholder(surface, middle.union(bottom), &text);
    }
    draw_history(surface, middle, training, kind);

    let ranked = training.ranked_motifs();
    if ranked.len() < 2 {
        let words = "Play on to rank your themes.";
        return draw_placeholder(surface, bottom, words);
    }
    let (strongest, weakest) = ranked.split_at(ranked.len().div_ceil(2));
    let [left, right] = Layout::horizontal([Fill(1); 2]).spacing(2).areas(bottom);
    draw_motifs(surface, left, "Strongest", strongest.iter(), pitch);
    draw_motifs(surface, right, "Weakest", weakest.iter().rev(), pitch);
}

fn draw_history(surface: &mut Surface, area: Rect, training: &Training, kind: Kind) {
    let theme = surface.theme;
    let later = training.history.iter().flat_map(|(_, day)| day).copied();
    let ratings: Vec<Rating> = [Skill::default().rating()].into_iter().chain(later).collect();
    let (Some(low), Some(peak)) = (ratings.iter().min(), ratings.iter().max()) else { return };
    let [head, body, dates] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
    let columns = Layout::horizontal([Length(SCALE_WIDTH), Fill(1)]);
    let ([scale, plot], [_, dates]) = (columns.areas(body), columns.areas(dates));
    surface.line(theme.strong(counted(training.played(), &format!("rated {}", kind.noun()))), head);
    let aside = if training.skill.is_provisional() {
        theme.field("Provisional: ", training.skill)
    } else {
        theme.field("Peak: ", peak)
    };
    surface.line(aside.right_aligned(), head);

    let floor = low.get().saturating_sub(1) / SCALE_STEP * SCALE_STEP;
    let ceiling = peak.get().div_ceil(SCALE_STEP).saturating_mul(SCALE_STEP);
    let heights: Vec<_> = ratings.iter().map(|rating| rating.get() - floor).collect();
    chart::draw_line(surface, plot, &heights, ceiling - floor);
    for (rating, row) in [(floor, scale.rows().next_back()), (ceiling, scale.rows().next())] {
        surface.line(theme.dim(format!("{rating:>4}")), row.unwrap_or_default());
    }
    if let (Some((first, _)), Some((last, _))) = (training.history.first(), training.history.last())
    {
        surface.line(theme.dim(first.strftime("%-d %b %Y")), dates);
        if first != last {
            surface.line(theme.dim(last.strftime("%-d %b %Y")).into_right_aligned_line(), dates);
        }
    }
}

/// Each has the points above or below their rating that the player does on it.
fn draw_motifs<'a>(
    surface: &mut Surface,
    area: Rect,
    heading: &str,
    motifs: impl Iterator<Item = &'a (Motif, MotifRecord)>,
    pitch: u16,
) {
    let theme = surface.theme;
    surface.line(theme.strong(heading), area);
    for ((motif, record), row) in motifs.zip(area.rows().skip(pitch.into()).step_by(pitch.into())) {
        let [words, rest] = Layout::horizontal([Length(THEME_WIDTH), Fill(1)]).areas(row);
        let ink = if record.edge() < 0 { Ink::Bad } else { Ink::Good };
        let edge = theme.span(Tone::Bold(ink), format!(" {:+}", record.edge()));
        surface.line(theme.plain(capitalised(motif)), words);
        surface.line(edge.into_right_aligned_line(), words);
        let wins = format!("{} of {}", record.wins, record.played);
        let [count, bar] = Layout::horizontal([Length(14), Fill(1)]).areas(rest);
        if count.width > length(wins.len()) + 1 {
            surface.line(theme.dim(wins), count.inner(Margin::new(2, 0)));
        }
        if bar.width >= 8 {
            Gauge { part: record.wins.into(), whole: record.played.into(), ink }.draw(surface, bar);
        }
    }
}
