//! The Size grid: how full each stack is.

use super::super::geometry::{beyond, row};
use super::super::painter::Painter;
use super::super::words::Tone;
use super::layout::Detail;
use super::{GridLayout, Scene, draw_card};
use crate::app::tui::theme::Ink;

pub fn draw(painter: &mut Painter<'_>, grid: &GridLayout, scene: &Scene<'_>) {
    let depth = scene.stacks.rules().depth();
    for position in scene.stacks.rules().positions() {
        let card = draw_card(painter, grid, scene, position, |_, _| {});
        let (size, is_full) = (scene.stacks.size(position), scene.stacks.is_full(position));
        let on_lit = scene.pop(position).is_some() && painter.theme.has_pixels();
        let ink = |usual| match (on_lit, is_full) {
            (true, _) => Ink::OnLit,
            (false, true) => Ink::Bad,
            (false, false) => usual,
        };

        let has_pips = grid.detail == Detail::Full;
        let middle = card.height / 2;
        let number_row = row(card, if has_pips { middle.saturating_sub(1).max(1) } else { middle });
        // Full shows in shape too: by a word where there is room, else by a mark.
        let has_word =
            is_full && has_pips && card.height >= 4 + u16::from(!painter.theme.has_pixels());
        let mark = if is_full && !has_word { "!" } else { "" };
        let tone = Tone::Bold(ink(Ink::Text));
        painter.left(beyond(number_row, (card.width - 1) / 2), &tone.say(format!("{size}{mark}")));
        if has_word {
            painter.centre(row(card, middle), &Tone::Thin(ink(Ink::Bad)).say("full"));
        }
        if has_pips {
            let pips = Tone::Thin(ink(Ink::Accent)).say("■".repeat(size.into()))
                + Tone::Thin(ink(Ink::Dim)).say("·".repeat((depth - size).into()));
            painter.centre(row(card, (middle + 1).min(card.height - 1)), &pips);
        }
    }
}
