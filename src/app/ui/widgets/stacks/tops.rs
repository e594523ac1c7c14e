//! The Game grid: each stack's top.

use ratatui::layout::{self, Offset, Rect};
use ratatui::text::Line;

use super::digits;
use super::layout::{Detail, GridLayout};
use super::scene::{Scene, draw_card};
use crate::app::ui::theme::{Ink, ThemeName, Tone};
use crate::app::ui::widgets::pixels::{Pixels, Point};
use crate::app::ui::widgets::{Surface, centred, rounded};
use crate::push_pop::{Digit, Position};

pub fn draw(surface: &mut Surface, grid: &GridLayout, scene: &Scene<'_>) {
    for position in scene.stacks.rules().positions() {
        draw_top(surface, grid, scene, position);
    }
}

fn draw_top(surface: &mut Surface, grid: &GridLayout, scene: &Scene<'_>, position: Position) {
    let (theme, top, pop) = (surface.theme, scene.stacks.top(position), scene.pop(position));
    let big = top.filter(|_| grid.detail == Detail::Full);
    let card = draw_card(surface, grid, scene, position, |pixels, size| {
        if let Some(digit) = big {
            draw_in_pixels(pixels, size, digit, pop);
        }
    });
    let on_lit = pop.is_some() && theme.has_pixels();
    let is_flat = card.height == 1;
    let number = theme.span(if on_lit { Tone::Thin(Ink::OnLit) } else { Tone::Dim }, position);
    surface.render(number, card + Offset::new((!theme.has_pixels() && !is_flat).into(), 0));

    // A flat card has its number and its digit on one row.
    let middle = if is_flat {
        Rect { x: card.x + 2, width: card.width - 2, ..card }
    } else {
        Rect { y: card.y + card.height / 2, height: 1, ..card }
    };
    let tone = |digit| match pop {
        Some(_) if on_lit => Tone::Bold(Ink::OnLit),
        Some(_) => Tone::Inverse(Ink::Good),
        None => Tone::Bold(Ink::Digit(digit)),
    };
    let has_line_font = theme.name() == ThemeName::Mono && card.height >= 5;
    match top {
        None => surface.line(theme.dim('-').into_centered_line(), middle),
        Some(_) if big.is_some() && theme.has_pixels() => {}
        Some(digit) if pop.is_some_and(|share| share > 0.3) => {
            surface.line(theme.span(tone(digit), '*').into_centered_line(), middle);
        }
        Some(digit) if card.height >= 9 => draw_in_cells(surface, card, digit),
        Some(digit) if big.is_some() && has_line_font => {
            surface
                .lines(digits::in_lines(digit).map(|line| theme.strong(line)), centred(card, 3, 3));
        }
        Some(digit) => surface.line(theme.span(tone(digit), digit).into_centered_line(), middle),
    }
    let reach = if is_flat { 1 } else { card.width / 2 - u16::from(card.width > 7) };
    draw_marks(surface, middle, reach, scene, position);
    if scene.hint == Some(position) && !is_flat {
        let star = layout::Position::new(card.right() - 1 - u16::from(!theme.has_pixels()), card.y);
        surface.symbol('★', Tone::Good, star);
    }
}

/// The cursor's arrows, `reach` cells either side of the middle of a row.
fn draw_marks(
    surface: &mut Surface,
    middle: Rect,
    reach: u16,
    scene: &Scene<'_>,
    position: Position,
) {
    if scene.cursor == Some(position) {
        let centre = middle.x + (middle.width - 1) / 2;
        for (x, mark) in [(centre - reach, '►'), (centre + reach, '◄')] {
            surface.symbol(mark, Tone::Strong, layout::Position::new(x, middle.y));
        }
    }
}

/// Each dot is two cells that hold the digit itself, in reverse video.
fn draw_in_cells(surface: &mut Surface, card: Rect, digit: Digit) {
    let theme = surface.theme;
    let dot = |dot| match dot {
        '#' => theme.span(Tone::Inverse(Ink::Digit(digit)), format!("{digit}{digit}")),
        _ => theme.plain("  "),
    };
    let rows = digits::in_pixels(digit).map(|row| row.chars().map(dot).collect::<Line<'_>>());
    surface.lines(rows, centred(card, 6, 5));
}

/// As it pops, the digit's pixels fly apart and fade.
fn draw_in_pixels(pixels: &mut Pixels, card: Point, digit: Digit, pop: Option<f32>) {
    let scale = ((card.y - 3) / 5).clamp(1, 3);
    let corner = Point::new((card.x - 3 * scale) / 2, (card.y - 5 * scale) / 2);
    let colour = pixels.theme.rgb(if pop.is_some() { Ink::OnLit } else { Ink::Digit(digit) });
    let share = pop.unwrap_or(0.0);
    for (line, y) in digits::in_pixels(digit).iter().zip(0_i16..) {
        for (_, x) in line.chars().zip(0_i16..).filter(|&(dot, _)| dot == '#') {
            let flown = |from_middle: i16, speed: f32| {
                rounded(f32::from(from_middle * scale) * share * speed)
            };
            let dot = corner.plus(x * scale + flown(x - 1, 3.0), y * scale + flown(y - 2, 1.5));
            let square = (0..scale).flat_map(|x| (0..scale).map(move |y| dot.plus(x, y)));
            square
                .filter(|at| at.y < card.y)
                .for_each(|at| pixels.blend(at, colour, 1.0 - share * share));
        }
    }
}
