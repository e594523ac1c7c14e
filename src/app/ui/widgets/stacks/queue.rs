//! Above the board: the digits that are to be pushed.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use crate::app::settings::ThemeName;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::digits;
use crate::app::ui::widgets::length;
use crate::app::ui::widgets::pixels::{Pixels, Point};
use crate::app::ui::widgets::surface::Surface;
use crate::push_pop::Digit;

/// A digit of three dots, and the gap after it.
const PITCH: u16 = 4;

/// As the assignment has it.
pub fn draw_question(surface: &mut Surface, row: Rect, digits: &[Digit]) {
    let theme = surface.theme;
    let mut line = Line::from(theme.dim("QUESTION: ["));
    line.extend(as_text(digits, theme));
    surface.line(line + theme.dim(']'), row);
}

/// After a `label`, and as large as `area` allows. Gives the columns that it takes.
pub fn draw_queue(
    surface: &mut Surface,
    area: Rect,
    label: Span<'static>,
    digits: &[Digit],
) -> u16 {
    let (theme, indent) = (surface.theme, length(label.width()) + 1);
    let row = Rect { y: area.y + (area.height - 1) / 2, height: 1, ..area };
    let room = Rect { x: area.x + indent, width: area.width.saturating_sub(indent), ..area };
    // The first stands a little apart.
    let across = PITCH * length(digits.len());
    let scale = (2 * area.height / 5).min(room.width / across.max(1));
    if scale == 0 || theme.name() == ThemeName::Ascii {
        let mut line = label + Span::raw(" ");
        line.extend(as_text(digits, theme));
        let width = length(line.width());
        surface.line(line, row);
        return width;
    }
    surface.line(label, row);
    let scale = if theme.has_pixels() { scale } else { 1 };
    for (&digit, index) in digits.iter().zip(0..) {
        let x = room.x + scale * (PITCH * index + index.min(1));
        let place = Rect { x, width: 3 * scale, ..room };
        if theme.has_pixels() {
            paint(surface, place, digit, if index > 0 && theme.has_blending() { 0.3 } else { 0.0 });
        } else {
            digits::draw_in_blocks(surface, digit, place);
        }
    }
    indent + scale * across
}

fn as_text(digits: &[Digit], theme: Theme) -> impl Iterator<Item = Span<'static>> {
    digits.iter().enumerate().map(move |(index, &digit)| match index {
        0 => theme.span(Tone::Inverse(Ink::Digit(digit)), digit),
        _ => theme.span(Tone::Bold(Ink::Digit(digit)), format!(" {digit}")),
    })
}

/// It fills the width of `place`.
fn paint(surface: &mut Surface, place: Rect, digit: Digit, fading: f32) {
    let (theme, scale) = (surface.theme, (place.width / 3).cast_signed());
    let colour = theme.rgb(Ink::Digit(digit)).mixed(theme.rgb(Ink::Background), fading);
    let mut pixels = Pixels::new(Size::from(place), theme);
    let corner = Point::new(0, (2 * place.height.cast_signed() + 1 - 5 * scale) / 2);
    pixels.stencil(corner, &digits::in_pixels(digit), scale, colour);
    surface.render(pixels, place);
}
