//! Drawing only: widgets hold no game state and take no input.

pub mod board;
mod card;
pub mod chart;
mod confetti;
mod digits;
pub mod emblem;
mod gauge;
mod graph;
pub mod key_hint;
pub mod list;
pub mod logo;
mod pixels;
pub mod stacks;
mod surface;
mod text_field;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Wrap};
use unicode_truncate::UnicodeTruncateStr;

pub use self::card::{Button, Card, button_rows, draw_backdrop, draw_box, draw_buttons};
pub use self::chart::Race;
pub use self::confetti::Confetti;
pub use self::digits::Figures;
pub use self::gauge::Gauge;
pub use self::graph::Graph;
pub use self::key_hint::{KeyCap, KeyHint, Rank};
pub use self::surface::{Click, Frame, Surface};
pub use self::text_field::TextField;

/// A count as a number of cells.
pub fn length(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

#[expect(clippy::cast_possible_truncation, reason = "the cast saturates")]
fn rounded(value: f32) -> i16 {
    value.round() as i16
}

/// Unlike [`Rect::centered`], it rounds up and to the left, as a centred [`Line`] does.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Several lines as one.
pub fn concat<'a>(lines: impl IntoIterator<Item = Line<'a>>) -> Line<'a> {
    lines.into_iter().flatten().collect()
}

/// It keeps the spaces that indent a line.
pub fn wrapped<'a>(text: impl Into<Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: false })
}

pub fn ellipsized(mut line: Line<'_>, width: u16) -> Line<'_> {
    if line.width() > width.into() {
        let mut room = usize::from(width.saturating_sub(1));
        for span in &mut line.spans {
            let (kept, taken) = span.content.unicode_truncate(room);
            (span.content, room) = (kept.to_owned().into(), room - taken);
        }
        let last = line.spans.iter().rfind(|span| span.width() > 0);
        let ellipsis = Span::styled("…", last.map(|span| span.style).unwrap_or_default());
        line = line.left_aligned() + ellipsis;
    }
    line
}
