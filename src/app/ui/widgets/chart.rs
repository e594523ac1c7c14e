//! The player's score against the coach's, push by push.

use ratatui::layout::{Position, Rect};

use super::geometry::{below, beyond, row};
use super::painter::Painter;
use super::pixels::{Pixels, Point};
use super::words::Tone;
use crate::app::model::progress::Medal;
use crate::app::ui::theme::Ink;
use crate::push_pop::{Pushes, Score};

/// The running totals after each push.
pub struct Race<'a> {
    pub player: &'a [Score],
    pub coach: &'a [Score],
}

pub const PLAYER: (char, Ink) = ('█', Ink::Accent);
pub const COACH: (char, Ink) = ('•', Ink::Gold);
const AXIS_WIDTH: u16 = 6;
const MEDALS_WIDTH: u16 = 8;

pub fn draw(painter: &mut Painter<'_>, area: Rect, race: &Race<'_>) {
    let mut plot = beyond(Rect { height: area.height.saturating_sub(2), ..area }, AXIS_WIDTH);
    plot.width = plot.width.saturating_sub(MEDALS_WIDTH);
    if plot.width < 2 || plot.height < 2 {
        return;
    }
    let top = race.player.iter().chain(race.coach).max().map_or(0, |score| score.get()).max(10);
    let has_pixels = painter.theme.has_pixels();
    let levels = plot.height * if has_pixels { 2 } else { 1 };
    // From 0 at the top.
    let level = |score: Score| {
        levels
            - 1
            - u16::try_from(score.get() * u64::from(levels - 1) / top).unwrap_or(0).min(levels - 1)
    };
    let series = |scores: &[Score]| -> Vec<u16> {
        let pushes = |column: u16| {
            usize::from(column + 1) * Pushes::SPRINT.get() as usize / usize::from(plot.width)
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

    if has_pixels {
        draw_in_pixels(painter, plot, &player, &coach, medals);
    } else {
        draw_in_text(painter, plot, &player, &coach, medals);
    }
    for &(medal, level) in medals {
        let y = plot.y + level / (levels / plot.height);
        painter.left(
            Rect::new(plot.right(), y, MEDALS_WIDTH, 1),
            &Tone::Dim.say(format!(" {medal:<6}")),
        );
    }
    draw_axes(painter, area, plot, top);
}

fn draw_in_pixels(
    painter: &mut Painter<'_>,
    plot: Rect,
    player: &[u16],
    coach: &[u16],
    medals: &[(Medal, u16)],
) {
    let (theme, bottom) = (painter.theme, 2 * plot.height.cast_signed());
    let mut pixels = Pixels::new(plot, theme);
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
        let mut last = bottom;
        for (level, x) in series.iter().map(|level| level.cast_signed()).zip(0..) {
            pixels.fill(Point::new(x, 0), 0..1, level..last.max(level + 1), theme.rgb(ink));
            last = level;
        }
    }
    pixels.show(painter);
}

fn draw_in_text(
    painter: &mut Painter<'_>,
    plot: Rect,
    player: &[u16],
    coach: &[u16],
    medals: &[(Medal, u16)],
) {
    let dotted = " ·".repeat(usize::from(plot.width / 2));
    for &(_, level) in medals {
        painter.left(row(plot, level), &Tone::Thin(Ink::Rule).say(&dotted));
    }
    for (series, (symbol, ink)) in [(coach, COACH), (player, PLAYER)] {
        for (level, x) in series.iter().zip(plot.x..) {
            painter.symbol(Position::new(x, plot.y + level), symbol, Tone::Thin(ink));
        }
    }
}

fn draw_axes(painter: &mut Painter<'_>, area: Rect, plot: Rect, top: u64) {
    let rule = Tone::Thin(Ink::Rule);
    (plot.y..plot.bottom()).for_each(|y| painter.symbol(Position::new(plot.x - 1, y), '│', rule));
    let foot = beyond(below(area, plot.height), AXIS_WIDTH - 1);
    painter.left(foot, &rule.say(format!("└{}", "─".repeat(plot.width.into()))));
    let scale = Rect { width: AXIS_WIDTH - 1, ..area };
    painter.right(scale, &Tone::Dim.say(top));
    painter.right(below(scale, plot.height - 1), &Tone::Dim.say(0));
    let pushes = Rect { y: plot.bottom() + 1, height: 1, ..plot };
    painter.left(pushes, &Tone::Dim.say(1));
    painter.centre(pushes, &Tone::Dim.say("pushes"));
    painter.right(pushes, &Tone::Dim.say(Pushes::SPRINT));
}
