//! A bar that shows how much of a whole has been reached.

use ratatui::layout::Rect;

use super::surface::Surface;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;

#[derive(Clone, Copy)]
pub struct Gauge {
    pub part: u64,
    pub whole: u64,
    pub ink: Ink,
}

impl Gauge {
    /// Solid, where the theme allows.
    pub fn draw(self, surface: &mut Surface, area: Rect) {
        if !surface.theme.has_pixels() {
            return area.rows().for_each(|row| self.draw_thin(surface, row));
        }
        surface.clear(area, Ink::Card);
        surface.clear(Rect { width: self.filled(area.width), ..area }, self.ink);
    }

    /// For one that has others straight above or below it.
    pub fn draw_thin(self, surface: &mut Surface, row: Rect) {
        let (theme, filled) = (surface.theme, self.filled(row.width));
        let full = theme.span(Tone::Thin(self.ink), "■".repeat(filled.into()));
        let empty = theme.span(Tone::Thin(Ink::Rule), "·".repeat((row.width - filled).into()));
        surface.line(full + empty, row);
    }

    /// It is empty only at nothing, and full only at the whole.
    fn filled(self, width: u16) -> u16 {
        let cells = u128::from(self.part) * u128::from(width) / u128::from(self.whole.max(1));
        u16::try_from(cells).unwrap_or(width).max((self.part > 0).into()).min(width)
    }
}
