//! A column of labels, one of them chosen. A click gives its index.

use ratatui::layout::Rect;

use super::geometry::{length, row, scroll_to};
use super::painter::Painter;
use super::words::Tone;
use crate::app::ui::screen::Input;

pub fn draw(painter: &mut Painter<'_>, area: Rect, labels: &[String], chosen: usize) {
    let pitch = if 2 * length(labels.len()) <= area.height + 1 { 2 } else { 1 };
    let first = scroll_to(chosen, area.height.div_ceil(pitch).into(), labels.len());
    for ((index, label), y) in
        labels.iter().enumerate().skip(first).zip((0..area.height).step_by(pitch.into()))
    {
        let (tone, mark) =
            if index == chosen { (Tone::SELECTED, '►') } else { (Tone::Plain, ' ') };
        let text = tone.say(format!(" {mark} {label}"));
        let padding = tone.say(" ".repeat(area.width.saturating_sub(text.width()).into()));
        painter.left(row(area, y), &(text + padding));
        painter.hotspot(row(area, y), Input::Item(index));
    }
}
