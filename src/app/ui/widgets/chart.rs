//! Line charts: the player's score against the coach's, push by push, or one figure over time.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::widgets::{Block, Borders};

use super::pixels::{Pixels, Point};
use super::surface::Surface;
use super::{emblem, length};
use crate::app::model::progress::Medal;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::push_pop::{Pushes, Score};

/// The running totals after each push.
pub struct Race<'a> {
    pub player: &'a [Score],
    pub coach: &'a [Score],
    /// Of the whole game.
    pub length: Pushes,
}

pub const PLAYER: (char, Ink) = ('█', Ink::Accent);
pub const COACH: (char, Ink) = ('•', Ink::Gold);
const SCALE_WIDTH: u16 = 5;
const MEDALS_WIDTH: u16 = 9;

pub fn draw(surface: &mut Surface, area: Rect, race: &Race<'_>) {
    let [above_axis, _] = Layout::vertical([Fill(1), Length(2)]).areas(area);
    let [scale, _, plot, _] =
        Layout::horizontal([Length(SCALE_WIDTH), Length(1), Fill(1), Length(MEDALS_WIDTH)])
            .areas(above_axis);
    if plot.width < 2 || plot.height < 2 {
        return;
    }
    let top = race.player.iter().chain(race.coach).max().map_or(0, |score| score.get()).max(10);
    let levels = levels_in(plot, surface);
    // From 0 at the top.
    let level = |score: Score| {
        levels
            - 1
            - u16::try_from(score.get() * u64::from(levels - 1) / top).unwrap_or(0).min(levels - 1)
    };
    let series = |scores: &[Score]| -> Vec<u16> {
        let pushes = |column: u16| {
            usize::from(column + 1) * race.length.get() as usize / usize::from(plot.width)
        };
        let after = |pushes: usize| scores.get(pushes.saturating_sub(1)).copied();
        (0..plot.width).map_while(|column| after(pushes(column))).map(level).collect()
    };
    let (player, coach) = (series(race.player), series(race.coach));
    let medals = race
        .coach
        .last()
        .map(|&total| Medal::ALL.map(|medal| (medal, level(medal.threshold(total)))));
    let medals = medals.as_ref().map_or(&[][..], |medals| medals);

    draw_series(surface, plot, &player, &coach, medals);
    for &(medal, level) in medals {
        let y = plot.y + level / (levels / plot.height);
        let place = Rect::new(plot.right() + 1, y, MEDALS_WIDTH - 1, 1);
        surface.clear(place, Ink::Background);
        surface.line(emblem::label(medal, surface.theme), place);
    }
    draw_axes(surface, scale, plot, top, race.length);
}

/// A line through at least two `values`, from 0 at the bottom of `plot` to `top`.
pub fn draw_line(surface: &mut Surface, plot: Rect, values: &[u16], top: u16) {
    let lowest = levels_in(plot, surface).saturating_sub(1);
    let steps = usize::from(plot.width.saturating_sub(1).max(1));
    let level = |column: usize| {
        let along = column * values.len().saturating_sub(1);
        let (index, share) = (along / steps, along % steps);
        let value = |index| values.get(index).copied().map_or(0, usize::from);
        let between = value(index) * (steps - share) + value(index + 1) * share;
        let height = between * usize::from(lowest) / (steps * usize::from(top.max(1)));
        lowest.saturating_sub(length(height))
    };
    let levels: Vec<_> = (0..plot.width.into()).map(level).filter(|_| plot.height > 0).collect();
    draw_series(surface, plot, &levels, &[], &[]);
}

/// How many heights a series can have in `plot`.
fn levels_in(plot: Rect, surface: &Surface) -> u16 {
    plot.height * if surface.theme.has_pixels() { 2 } else { 1 }
}

fn draw_series(
    surface: &mut Surface,
    plot: Rect,
    player: &[u16],
    coach: &[u16],
    medals: &[(Medal, u16)],
) {
    let draw = if surface.theme.has_pixels() { draw_in_pixels } else { draw_in_text };
    draw(surface, plot, player, coach, medals);
}

fn draw_in_pixels(
    surface: &mut Surface,
    plot: Rect,
    player: &[u16],
    coach: &[u16],
    medals: &[(Medal, u16)],
) {
    let (theme, bottom) = (surface.theme, 2 * plot.height.cast_signed());
    let mut pixels = Pixels::new(plot.as_size(), theme);
    for (&level, x) in player.iter().zip(0..) {
        (level.cast_signed()..bottom)
            .for_each(|y| pixels.blend(Point::new(x, y), theme.rgb(PLAYER.1), 0.2));
    }
    for (x, &(_, level)) in
        (0..plot.width).step_by(2).flat_map(|x| medals.iter().map(move |medal| (x, medal)))
    {
        pixels.blend(Point::new(x.cast_signed(), level.cast_signed()), theme.rgb(Ink::Rule), 0.6);
    }
    for (series, ink) in [(coach, COACH.1), (player, PLAYER.1)] {
        let mut last = series.first().map_or(bottom, |first| first.cast_signed());
        for (level, x) in series.iter().map(|level| level.cast_signed()).zip(0..) {
            let down = level.min(last + 1)..last.max(level + 1);
            pixels.fill(Point::new(x, 0), 0..1, down, theme.rgb(ink));
            last = level;
        }
    }
    surface.render(pixels, plot);
}

fn draw_in_text(
    surface: &mut Surface,
    plot: Rect,
    player: &[u16],
    coach: &[u16],
    medals: &[(Medal, u16)],
) {
    let dotted =
        surface.theme.span(Tone::Thin(Ink::Rule), " ·".repeat(usize::from(plot.width / 2)));
    for &(_, level) in medals {
        surface.render(&dotted, Rect { y: plot.y + level, height: 1, ..plot });
    }
    for (series, (symbol, ink)) in [(coach, COACH), (player, PLAYER)] {
        for (level, x) in series.iter().zip(plot.x..) {
            surface.symbol(symbol, Tone::Thin(ink), Position::new(x, plot.y + level));
        }
    }
}

fn draw_axes(surface: &mut Surface, scale: Rect, plot: Rect, top: u64, pushes: Pushes) {
    let theme = surface.theme;
    let axes = Block::new().borders(Borders::LEFT | Borders::BOTTOM);
    let around = Rect::new(plot.x - 1, plot.y, plot.width + 1, plot.height + 1);
    surface.render(axes.border_style(theme.style(Tone::Thin(Ink::Rule))), around);
    surface.line(theme.dim(top).into_right_aligned_line(), scale);
    surface.line(theme.dim(0).into_right_aligned_line(), Rect { y: plot.bottom() - 1, ..scale });
    let labels = Rect { y: around.bottom(), ..plot };
    surface.line(theme.dim(1), labels);
    surface.line(theme.dim("pushes").into_centered_line(), labels);
    surface.line(theme.dim(pushes).into_right_aligned_line(), labels);
}
