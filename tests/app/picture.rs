//! A frame as text, for reading and for snapshots.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};

pub fn text(frame: &Buffer) -> String {
    let row =
        |cells: &[Cell]| cells.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned();
    frame.content.chunks(frame.area.width.max(1).into()).map(row).collect::<Vec<_>>().join("\n")
}

/// The characters, then a mark for each cell's style, then what the marks stand for. A board in
/// half blocks is all one character, so only its styles show it.
pub fn with_styles(frame: &Buffer) -> String {
    let mark = |index| {
        ['.'].into_iter().chain('a'..='z').chain('A'..='Z').chain('Ā'..).nth(index).unwrap()
    };
    let style = |cell: &Cell| {
        format!("{} on {} {:?}", cell.fg, cell.bg, cell.modifier).replace(" NONE", "")
    };
    // The background is first, so that it is always the dot.
    let mut styles = vec![style(&frame[(0, frame.area.height.saturating_sub(2))])];
    let mut picture = text(frame) + "\n\n";
    for row in frame.content.chunks(frame.area.width.into()) {
        for style in row.iter().map(style) {
            let index = styles.iter().position(|known| *known == style).unwrap_or(styles.len());
            styles.extend((index == styles.len()).then_some(style));
            picture.push(mark(index));
        }
        picture.push('\n');
    }
    for (index, style) in styles.iter().enumerate() {
        write!(picture, "\n{} {style}", mark(index)).unwrap();
    }
    picture
}
