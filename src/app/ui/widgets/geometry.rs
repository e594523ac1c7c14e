//! Small sums on rectangles, none of which can overflow.

use ratatui::layout::Rect;

/// A count as a number of cells.
pub fn length(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

#[expect(clippy::cast_possible_truncation, reason = "the cast saturates")]
pub fn rounded(value: f32) -> i16 {
    value.round() as i16
}

/// Row `index` of `area`; empty past its bottom.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: u16::from(index < area.height), ..area }
}

/// What is left of `area` without its first `rows`.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// What is left of `area` without its first `columns`.
pub fn beyond(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The first of `total` rows to show in a window of `visible`, so that `focus` is in it.
pub fn scroll_to(focus: usize, visible: usize, total: usize) -> usize {
    focus.saturating_sub(visible / 2).min(total.saturating_sub(visible))
}
