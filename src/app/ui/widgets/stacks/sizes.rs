//! The Size grid: how full each stack is.

use super::super::geometry::{beyond, row};
use super::super::painter::Painter;
use super::super::pixels::{Pixels, Point};
use super::super::words::Tone;
use super::layout::Detail;
use super::{GridLayout, Scene, draw_card};
use crate::app::ui::theme::Ink;
use crate::push_pop::Position;

/// The pixels above a pile: two rows, for the size and the word "full".
const ABOVE_PILE: i16 = 6;

pub fn draw(painter: &mut Painter<'_>, grid: &GridLayout, scene: &Scene<'_>) {
    for position in scene.stacks.rules().positions() {
        draw_size(painter, grid, scene, position);
    }
}

fn draw_size(painter: &mut Painter<'_>, grid: &GridLayout, scene: &Scene<'_>, position: Position) {
    let (size, depth) = (scene.stacks.size(position), scene.stacks.rules().depth());
    let (is_full, has_pixels) = (scene.stacks.is_full(position), painter.theme.has_pixels());
    let ink = |usual| match scene.pop(position) {
        Some(_) if has_pixels => Ink::OnLit,
        _ if is_full => Ink::Bad,
        _ => usual,
    };

    // On a large card the pips become a pile of slabs.
    let slab = (2 * grid.cell(position).height.cast_signed() - 2 - ABOVE_PILE) / i16::from(depth);
    let has_pile = has_pixels && slab >= 2 && grid.cell(position).height >= 8;
    let card = draw_card(painter, grid, scene, position, |pixels, card| {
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

    let is_detailed = grid.detail == Detail::Full;
    let middle = if has_pile { 2 } else { card.height / 2 };
    let number = row(card, if is_detailed { middle.saturating_sub(1).max(1) } else { middle });
    // Full shows in shape too: by a word where there is room, else by a mark.
    let has_word = is_full && is_detailed && card.height >= 4 + u16::from(!has_pixels);
    let mark = if is_full && !has_word { "!" } else { "" };
    painter.left(
        beyond(number, (card.width - 1) / 2),
        &Tone::Bold(ink(Ink::Text)).say(format!("{size}{mark}")),
    );
    if has_word {
        painter.centre(row(card, middle), &Tone::Thin(ink(Ink::Bad)).say("full"));
    }
    if is_detailed && !has_pile {
        let pips = Tone::Thin(ink(Ink::Accent)).say("■".repeat(size.into()))
            + Tone::Thin(ink(Ink::Dim)).say("·".repeat((depth - size).into()));
        painter.centre(row(card, (middle + 1).min(card.height - 1)), &pips);
    }
}

/// From the bottom up, each `pitch` pixels above the last.
fn draw_pile(pixels: &mut Pixels, card: Point, pitch: i16, slabs: impl Iterator<Item = Ink>) {
    for (ink, level) in slabs.zip(1..) {
        let corner = Point::new(0, card.y - 1 - level * pitch);
        pixels.fill(corner, 2..card.x - 2, 1..pitch, pixels.theme.rgb(ink));
    }
}
