//! Level files: one `id,type,property` record for each cell.
//!
//! ```
//! use popnroll::pipes::{Board, level};
//!
//! let board: Board = "Sxxx/vxxx/vhxx/l.HE:dl".parse()?;
//! let text = level::write(&board);
//! assert!(text.starts_with("id,type,property\n1,Starter,Vertical\n2,Empty,none\n"));
//! assert_eq!(level::parse(&text.replace(',', " ; "))?, board);
//!
//! let error = level::parse(&text.replace("13,Pipe", "13,Pype")).unwrap_err();
//! assert_eq!(error.line(), Some(14));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod records;
mod rewriting;
mod words;

use std::collections::BTreeMap;

pub use error::LevelError;
use error::Problem;
use records::Record;
pub use rewriting::{retitle, rewrite};
use words::{Id, TileType};

use super::{Board, BoardError, Cell, Grid, Side, Size};

/// Whether `text` is meant as a level: it has the header, or tile types where records would.
pub fn is_level(text: &str) -> bool {
    records::are_in(text)
}

/// The first line of a level's text, if that is a title or a comment.
pub fn title(text: &str) -> Option<&str> {
    let is_padding = |c: char| c.is_whitespace() || ",;\"".contains(c);
    let title = records::title_line(text)?.trim_matches(is_padding);
    Some(title.trim_start_matches(['#', '/']).trim_start()).filter(|title| !title.is_empty())
}

/// Whether the original assignment has a size and words for all of `board`: it is 4×4, has no twist
/// and no bolted curve, and its starter and end are `Vertical` or `Horizontal`.
pub fn is_original(board: &Board) -> bool {
    board.size() == Size::STANDARD
        && board.grid().tiles().all(|(cell, tile)| words::is_original(tile, cell, Size::STANDARD))
}

/// Whether the assignment's programs read `board` rightly. They take `Vertical` for down and
/// `Horizontal` for left, wherever the starter or the end is.
pub(crate) fn suits_the_course(board: &Board) -> bool {
    let mut openings = board.grid().tiles().filter_map(|(_, tile)| tile.opening());
    is_original(board) && openings.all(|side| matches!(side, Side::Down | Side::Left))
}

/// Reads a level, however a person or a spreadsheet laid it out.
///
/// # Errors
/// With the first thing that is wrong. Nothing is guessed.
pub fn parse(text: &str) -> Result<Board, LevelError> {
    let records = by_id(records::read(text)?)?;
    let size = size_of(&records)?;
    let id_of = |cell| Id(size.index(cell) + 1);
    let grid = Grid::from_fn(size, |cell| records[&id_of(cell)].tile.at(cell, size));
    let second = |tile_type, first: Cell, second: Cell| {
        Problem::Second(tile_type, id_of(first), id_of(second)).on(records[&id_of(second)].line)
    };
    Board::new(grid).map_err(|error| match error {
        BoardError::NoStarter => Problem::Absent(TileType::Starter).into(),
        BoardError::NoEnd => Problem::Absent(TileType::End).into(),
        BoardError::SecondStarter(one, other) => second(TileType::Starter, one, other),
        BoardError::SecondEnd(one, other) => second(TileType::End, one, other),
        BoardError::Portals(ref cells) => {
            let line = cells.last().map_or(1, |&cell| records[&id_of(cell)].line);
            Problem::Portals(error).on(line)
        }
    })
}

/// Writes a level, in the original game's words wherever they say the same thing.
pub fn write(board: &Board) -> String {
    format!("id,type,property\n{}", write_records(board))
}

/// The same without the header, which the assignment's programs do not expect.
pub fn write_records(board: &Board) -> String {
    board.size().cells().filter_map(|cell| Some(record(board, cell)? + "\n")).collect()
}

/// What a level file says of `cell`, such as `2,Starter,Right`.
pub fn record(board: &Board, cell: Cell) -> Option<String> {
    let (tile_type, property) = words::describe(board.grid().get(cell)?, cell, board.size());
    Some(format!("{},{tile_type},{property}", board.size().index(cell) + 1))
}

fn by_id(records: Vec<Record<'_>>) -> Result<BTreeMap<Id, Record<'_>>, LevelError> {
    let mut by_id = BTreeMap::new();
    for record in records {
        if let Some(first) = by_id.insert(record.id, record) {
            return Err(Problem::RepeatedId(record.id, first.line).on(record.line));
        }
    }
    Ok(by_id)
}

/// The size whose ids are exactly those of `records`.
fn size_of(records: &BTreeMap<Id, Record<'_>>) -> Result<Size, LevelError> {
    if records.is_empty() {
        return Err(Problem::NoRecords.into());
    }
    // The nearest size makes the most useful error: 15 records lack an id, 17 have one too many.
    let nearest = Size::all().min_by_key(|size| size.area().abs_diff(records.len()));
    let size = nearest.unwrap_or(Size::STANDARD);
    let missing: Vec<_> =
        (1..=size.area()).map(Id).filter(|id| !records.contains_key(id)).collect();
    let stray = records.values().find(|record| !(1..=size.area()).contains(&record.id.0));
    match stray {
        Some(record) => Err(Problem::StrayId { id: record.id, size, missing }.on(record.line)),
        None if missing.is_empty() => Ok(size),
        None => Err(Problem::MissingIds(missing, size).into()),
    }
}
