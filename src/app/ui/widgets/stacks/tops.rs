//! The Game grid: each stack's top.

use ratatui::layout::{self, Rect};

use super::super::geometry::{beyond, centred, rounded, row};
use super::super::painter::Painter;
use super::super::pixels::{Pixels, Point};
use super::super::words::Tone;
use super::layout::Detail;
use super::{GridLayout, Scene, digits, draw_card};
use crate::app::ui::theme::{Ink, ThemeName};
use crate::push_pop::{Digit, Position};

pub fn draw(painter: &mut Painter<'_>, grid: &GridLayout, scene: &Scene<'_>) {
    for position in scene.stacks.rules().positions() {
        draw_top(painter, grid, scene, position);
    }
}

fn draw_top(painter: &mut Painter<'_>, grid: &GridLayout, scene: &Scene<'_>, position: Position) {
    let (theme, top, pop) = (painter.theme, scene.stacks.top(position), scene.pop(position));
    let big = top.filter(|_| grid.detail == Detail::Full);
    let card = draw_card(painter, grid, scene, position, |pixels, size| {
        if let Some(digit) = big {
            draw_in_pixels(pixels, size, digit, pop);
        }
    });
    let on_lit = pop.is_some() && theme.has_pixels();
    let is_flat = card.height == 1;
    let number = if on_lit { Tone::Thin(Ink::OnLit) } else { Tone::Dim }.say(position);
    painter.left(beyond(card, u16::from(!theme.has_pixels() && !is_flat)), &number);

    // A flat card has its number and its digit on one row.
    let middle = if is_flat { beyond(card, 2) } else { row(card, card.height / 2) };
    let tone = |digit| match pop {
        Some(_) if on_lit => Tone::Bold(Ink::OnLit),
        Some(_) => Tone::Inverse(Ink::Good),
        None => Tone::Bold(Ink::Digit(digit)),
    };
    let has_line_font = theme.name() == ThemeName::Mono && card.height >= 5;
    match top {
        None => painter.centre(middle, &Tone::Dim.say('-')),
        Some(_) if big.is_some() && theme.has_pixels() => {}
        Some(digit) if pop.is_some_and(|share| share > 0.3) => {
            painter.centre(middle, &tone(digit).say('*'));
        }
        Some(digit) if card.height >= 9 => draw_in_cells(painter, card, digit),
        Some(digit) if big.is_some() && has_line_font => {
            painter.lines(
                centred(card, 3, 3),
                &digits::in_lines(digit).map(|line| Tone::Strong.say(line)),
            );
        }
        Some(digit) => painter.centre(middle, &tone(digit).say(digit)),
    }
    let reach = if is_flat { 1 } else { card.width / 2 - u16::from(card.width > 7) };
    draw_marks(painter, middle, reach, scene, position);
    if scene.hint == Some(position) && !is_flat {
        let star = layout::Position::new(card.right() - 1 - u16::from(!theme.has_pixels()), card.y);
        painter.symbol(star, '★', Tone::Good);
    }
}

/// The cursor's arrows, `reach` cells either side of the middle of a row.
fn draw_marks(
    painter: &mut Painter<'_>,
    middle: Rect,
    reach: u16,
    scene: &Scene<'_>,
    position: Position,
) {
    if scene.cursor == Some(position) {
        let centre = middle.x + (middle.width - 1) / 2;
        for (x, mark) in [(centre - reach, '►'), (centre + reach, '◄')] {
            painter.symbol(layout::Position::new(x, middle.y), mark, Tone::Strong);
        }
    }
}

/// Each dot is two cells that hold the digit itself, in reverse video.
fn draw_in_cells(painter: &mut Painter<'_>, card: Rect, digit: Digit) {
    let dot = |dot| match dot {
        '#' => Tone::Inverse(Ink::Digit(digit)).say(format!("{digit}{digit}")),
        _ => Tone::Plain.say("  "),
    };
    painter.lines(
        centred(card, 6, 5),
        &digits::in_pixels(digit).map(|line| line.chars().map(dot).sum()),
    );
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
