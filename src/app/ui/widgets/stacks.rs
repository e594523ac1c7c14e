//! Push and Pop's two grids, the tops and the sizes, and the digits above them.

mod digits;
mod header;
mod layout;
mod open;
mod scene;
mod tops;

use ratatui::layout::Rect;

pub use self::header::{draw_combo, draw_question};
use self::layout::Detail;
pub use self::layout::{GridLayout, StacksLayout};
pub use self::scene::Scene;
use self::scene::draw_card;
use super::pixels::{Pixels, Point};
use super::surface::Surface;
use crate::app::model::play::Visibility;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::push_pop::Position;

/// The Game grid.
pub fn draw_tops(surface: &mut Surface, grid: &GridLayout, scene: &Scene<'_>) {
    for position in scene.stacks.rules().positions() {
        match grid.visibility {
            Visibility::Tops => tops::draw(surface, grid, scene, position),
            Visibility::Open => open::draw(surface, grid, scene, position),
        }
    }
}

/// The pixels above a pile: two rows, for the size and the word "full".
const ABOVE_PILE: i16 = 6;

pub fn draw_sizes(surface: &mut Surface, grid: &GridLayout, scene: &Scene<'_>) {
    for position in scene.stacks.rules().positions() {
        draw_size(surface, grid, scene, position);
    }
}

fn draw_size(surface: &mut Surface, grid: &GridLayout, scene: &Scene<'_>, position: Position) {
    let (size, depth) = (scene.stacks.size(position), scene.stacks.rules().depth());
    let (is_full, has_pixels) = (scene.stacks.is_full(position), surface.theme.has_pixels());
    let ink = |usual| match scene.pop(position) {
        Some(_) if has_pixels => Ink::OnLit,
        _ if is_full => Ink::Bad,
        _ => usual,
    };

    // On a large card the pips become a pile of slabs.
    let slab = (2 * grid.cell(position).height.cast_signed() - 2 - ABOVE_PILE) / i16::from(depth);
    let has_pile = has_pixels && slab >= 2 && grid.cell(position).height >= 8;
    let card = draw_card(surface, grid, scene, position, |pixels, card| {
        let inks = (0..depth).map(|level| ink(if level < size { Ink::Accent } else { Ink::Rule }));
        if has_pile {
            draw_pile(
                pixels,
                card,
                slab.min(4),
                inks.take(if scene.pop(position).is_some() { size } else { depth }.into()),
            );
        }
    });

    let has_room = has_pixels || card.width >= u16::from(depth) + 2;
    let is_detailed = grid.detail == Detail::Full && has_room;
    let middle = if has_pile { 2 } else { card.height / 2 };
    let (theme, row) =
        (surface.theme, |index| card.rows().nth(usize::from(index)).unwrap_or_default());
    let number = row(if is_detailed { middle.saturating_sub(1).max(1) } else { middle });
    // Full shows in shape too: by a word where there is room, else by a mark.
    let has_word = is_full && is_detailed && card.height >= 4 + u16::from(!has_pixels);
    let mark = if is_full && !has_word { "!" } else { "" };
    let number = Rect { x: card.x + (card.width - 1) / 2, ..number };
    surface.render(theme.span(Tone::Bold(ink(Ink::Text)), format!("{size}{mark}")), number);
    if has_word {
        let word = theme.span(Tone::Thin(ink(Ink::Bad)), "full");
        surface.line(word.into_centered_line(), row(middle));
    }
    if is_detailed && !has_pile {
        let pips = theme.span(Tone::Thin(ink(Ink::Accent)), "■".repeat(size.into()))
            + theme.span(Tone::Thin(ink(Ink::Dim)), "·".repeat((depth - size).into()));
        surface.line(pips.centered(), row((middle + 1).min(card.height - 1)));
    }
}

/// From the bottom up, each `pitch` pixels above the last.
fn draw_pile(pixels: &mut Pixels, card: Point, pitch: i16, slabs: impl Iterator<Item = Ink>) {
    for (ink, level) in slabs.zip(1..) {
        let corner = Point::new(0, card.y - 1 - level * pitch);
        pixels.fill(corner, 2..card.x - 2, 1..pitch, pixels.theme.rgb(ink));
    }
}
