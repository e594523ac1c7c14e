//! Changes a level's text in place, so that its title, notes and layout stay as they were typed.

use std::ops::Range;

use super::records::{self, Record, SEPARATORS};
use super::{LevelError, parse, words};
use crate::lines::{Splice, line_end, range_of, spliced};
use crate::pipes::{Board, Cell};

/// The level `text` with the tiles of `board`. A note stays with its cell; if a smaller board has
/// no such cell, its line becomes a comment.
///
/// ```
/// use popnroll::pipes::level;
///
/// let text = format!("My level\n{}", level::write(&"Sxx/v.x/lhE:dl".parse()?));
/// let edited = level::rewrite(&text.replace("Free", "Free # the gap"), &"Sxx/vhx/l.E:dl".parse()?)?;
/// assert!(edited.starts_with("My level\n") && edited.contains("5,Pipe,Horizontal # the gap"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// When `text` is no level.
pub fn rewrite(text: &str, board: &Board) -> Result<String, LevelError> {
    let (old, mut records) = (parse(text)?, records::read(text)?);
    records.sort_by_key(|record| record.id);
    let (size, end) = (board.size(), line_end(text));
    let mut splices = Vec::new();
    for (record, cell) in records.iter().zip(old.size().cells()) {
        if !size.contains(cell) {
            splices.push(dropping(record, text));
            continue;
        }
        // A tile that is the same keeps its spelling.
        let is_same = record.tile.at(cell, size) == board.grid()[cell];
        let count = match (is_same, size == old.size()) {
            (true, true) => 0,
            (true, false) => 1,
            (false, _) => record.fields.len(),
        };
        let ranges = record.fields.map(|field| range_of(field, text));
        splices.extend(ranges.into_iter().zip(fields(board, cell)).take(count));

        let later = size.cells().filter(|&later| later > cell);
        let added = later.take_while(|&later| !old.size().contains(later));
        let lines = added.flat_map(|cell| [end.to_owned(), line_like(record, fields(board, cell))]);
        let after = range_of(record.text, text).end;
        splices.push((after..after, lines.collect()));
    }
    Ok(spliced(text, splices))
}

/// The level `text` with another [title](super::title), or with none if that is empty. It is written as a
/// comment, so that no title can be taken for a record.
pub fn retitle(text: &str, title: &str) -> String {
    let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
    let line = if title.is_empty() { title } else { format!("# {title}{}", line_end(text)) };
    let start = text.len() - text.trim_start_matches('\u{feff}').len();
    let old = records::title_line(text).map_or(start..start, |old| with_line_end(old, text));
    spliced(text, vec![(old, line)])
}

fn fields(board: &Board, cell: Cell) -> [String; 3] {
    let (tile_type, property) = words::describe(board.grid()[cell], cell, board.size());
    [(board.size().index(cell) + 1).to_string(), tile_type.to_string(), property.to_owned()]
}

/// With the columns and the separator of `model`.
fn line_like(model: &Record<'_>, fields: [String; 3]) -> String {
    let places = model.fields.map(|field| range_of(field, model.text).start);
    let mut columns: Vec<_> = places.into_iter().zip(fields).collect();
    columns.sort();
    let separator = model.text[columns[0].0..columns[1].0].matches(SEPARATORS).next();
    let fields: Vec<_> = columns.into_iter().map(|(_, field)| field).collect();
    fields.join(separator.unwrap_or(" "))
}

fn dropping(record: &Record<'_>, text: &str) -> Splice {
    let fields_end = record.fields.iter().map(|field| range_of(field, record.text).end).max();
    if record.text[fields_end.unwrap_or(0)..].contains(char::is_alphanumeric) {
        let start = range_of(record.text, text).start;
        (start..start, "# ".to_owned())
    } else {
        (with_line_end(record.text, text), String::new())
    }
}

fn with_line_end(line: &str, text: &str) -> Range<usize> {
    let Range { start, end } = range_of(line, text);
    let ending = ["\r\n", "\r", "\n"].into_iter().find(|ending| text[end..].starts_with(ending));
    start..end + ending.map_or(0, str::len)
}
