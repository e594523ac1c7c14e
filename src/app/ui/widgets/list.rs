//! A column of items, each a [`Line`] that can be clicked.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::length;
use super::surface::{Click, Surface};
use crate::app::ui::theme::Tone;

/// The first of `total` rows to show in a window of `visible`, so that `focus` is in its middle.
pub fn scroll_to(focus: usize, visible: usize, total: usize) -> usize {
    focus.saturating_sub(visible / 2).min(total.saturating_sub(visible))
}

pub fn draw(surface: &mut Surface, labels: &[String], chosen: usize, area: Rect) {
    // With a blank row between the items, where there is room.
    let pitch = if 2 * length(labels.len()) <= area.height + 1 { 2 } else { 1 };
    let first = scroll_to(chosen, area.height.div_ceil(pitch).into(), labels.len());
    let places = area.rows().step_by(pitch.into());
    for ((index, label), place) in labels.iter().enumerate().skip(first).zip(places) {
        let (tone, mark) =
            if index == chosen { (Tone::SELECTED, '►') } else { (Tone::Plain, ' ') };
        let line = Line::styled(format!(" {mark} {label}"), surface.theme.style(tone));
        surface.line(line, place);
        surface.hotspot(place, Click::Item(index));
        if index == chosen {
            surface.choose(Rect { x: place.x + 3, ..place });
        }
    }
}
