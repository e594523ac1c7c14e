//! A picture in one ink as lines of text, two dots to a cell, over whatever paper is there.

use ratatui::text::{Line, Span};

use crate::app::ui::theme::{Ink, Theme, ThemeName, Tone};

/// Draws the `#` of `rows`. All its lines are as wide as the widest row.
pub fn lines(rows: &[impl AsRef<str>], ink: Ink, theme: Theme) -> Vec<Line<'static>> {
    let style = theme.style(Tone::Bold(ink));
    // For no dot, the upper one, the lower one, and both. See `Pixels` for why there is no `▀`.
    let symbols = if theme.name() == ThemeName::Ascii {
        [" ", "\"", "o", "#"].map(|symbol| (symbol, style))
    } else {
        [(" ", style), ("▄", style.reversed()), ("▄", style), (" ", style.reversed())]
    };
    let width = rows.iter().map(|row| row.as_ref().len()).max().unwrap_or(0);
    let line = |pair: &[_]| {
        let dot = |x: usize, y: usize| {
            let row: Option<&str> = pair.get(y).map(AsRef::as_ref);
            usize::from(row.is_some_and(|row| row.as_bytes().get(x) == Some(&b'#')))
        };
        let cells = (0..width).map(|x| symbols[dot(x, 0) + 2 * dot(x, 1)]);
        cells.map(|(symbol, style)| Span::styled(symbol, style)).collect()
    };
    rows.chunks(2).map(line).collect()
}
