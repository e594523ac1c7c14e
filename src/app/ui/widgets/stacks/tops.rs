//! A card of the Game grid that shows only its stack's top.

use ratatui::layout::{self, Rect};

use super::digits::{self, Font};
use super::layout::{Detail, GridLayout};
use super::scene::{Scene, draw_card, draw_labels};
use crate::app::settings::ThemeName;
use crate::app::ui::theme::Tone;
use crate::app::ui::widgets::pixels::Point;
use crate::app::ui::widgets::surface::Surface;
use crate::push_pop::Position;

pub fn draw(surface: &mut Surface, grid: &GridLayout, scene: &Scene<'_>, position: Position) {
    let top = scene.stacks.top(position);
    let is_big = grid.detail == Detail::Full;
    let card = draw_card(surface, grid, scene, position, |pixels, size| {
        if let Some(digit) = top.filter(|_| is_big) {
            let scale = ((size.y - 3) / 5).clamp(1, 3);
            let corner = Point::new((size.x - 3 * scale) / 2, digits::upper_edge(size.y, scale));
            digits::paint_top(pixels, size, (corner, scale), digit, scene.pop(position));
        }
    });
    draw_labels(surface, scene, position, card, 0);

    // A flat card has its number and its digit on one row.
    let is_flat = card.height == 1;
    let middle = if is_flat {
        Rect { x: card.x + 2, width: card.width - 2, ..card }
    } else {
        Rect { y: card.y + card.height / 2, height: 1, ..card }
    };
    if top.is_none() || !is_big || !surface.theme.has_pixels() {
        let font = font_for(surface, grid, card);
        write_top(
            surface,
            scene,
            position,
            font,
            if font == Font::Character { middle } else { card },
        );
    }
    let reach = if is_flat { 1 } else { card.width / 2 - u16::from(card.width > 7) };
    draw_marks(surface, middle, reach, scene, position);
}

/// The largest that a top can be written in, where it is not painted.
pub fn font_for(surface: &Surface, grid: &GridLayout, card: Rect) -> Font {
    match card.height {
        _ if grid.detail == Detail::Bare || surface.theme.has_pixels() => Font::Character,
        9.. => Font::Cells,
        5.. if surface.theme.name() == ThemeName::Mono => Font::Lines,
        _ => Font::Character,
    }
}

/// In the middle of `area`.
pub fn write_top(
    surface: &mut Surface,
    scene: &Scene<'_>,
    position: Position,
    font: Font,
    area: Rect,
) {
    let (theme, middle) = (surface.theme, Rect { y: area.y + area.height / 2, height: 1, ..area });
    let Some(digit) = scene.stacks.top(position) else {
        return surface.line(theme.dim('-').into_centered_line(), middle);
    };
    let tone = scene.top_tone(position, digit, theme);
    match font {
        _ if scene.pop(position).is_some_and(|share| share > 0.3) => {
            surface.line(theme.span(tone, '*').into_centered_line(), middle);
        }
        Font::Character => font.draw(surface, digit, tone, middle),
        _ => font.draw(surface, digit, Tone::Strong, area),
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
