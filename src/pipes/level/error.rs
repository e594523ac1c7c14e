//! What can be wrong with a level file.

use thiserror::Error;

use super::words::{Id, TileType};
use crate::excerpt::Excerpt;
use crate::pipes::{BoardError, Size};

/// Why a text is not a level. It displays what was found and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{problem}")]
pub struct LevelError {
    line: Option<usize>,
    problem: Problem,
}

impl LevelError {
    /// The line at fault, from 1; `None` when something is missing from the whole file.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(super) enum Problem {
    #[error("no records; expected a line such as 1,Starter,Vertical for each cell")]
    NoRecords,
    #[error("found {} in {} field(s); expected three: id, type and property", Excerpt(.0), .1)]
    FieldCount(String, usize),
    #[error("found {} with no property; expected {}", Excerpt(.0), .1.expected_properties())]
    NoProperty(String, TileType),
    #[error("found {} with no {}; expected an id, a type and a property", Excerpt(.0), .1)]
    NoField(String, &'static str),
    #[error("bad id {}; expected a whole number from 1", Excerpt(.0))]
    BadId(String),
    #[error(
        "unknown tile type {}; expected Starter, End, Empty, Pipe or PipeStatic (or Wall, PipeGem, \
         PipeStaticGem, PipeCog or Portal)",
        Excerpt(.0)
    )]
    UnknownType(String),
    #[error("unknown {} property {}; expected {}", .0, Excerpt(.1), .0.expected_properties())]
    UnknownProperty(TileType, String),
    #[error("id {0} is repeated (first on line {1}); expected each id once")]
    RepeatedId(Id, usize),
    #[error("{}; a {} board has ids 1 to {}", missing_ids(.0), .1, .1.area())]
    MissingIds(Vec<Id>, Size),
    #[error(
        "id {id} is out of range{}; a {size} board has ids 1 to {}",
        if .missing.is_empty() { String::new() } else { format!(" and {}", missing_ids(.missing)) },
        .size.area()
    )]
    StrayId { id: Id, size: Size, missing: Vec<Id> },
    #[error("no {0} tile; expected exactly one")]
    Absent(TileType),
    #[error("two {0} tiles, with ids {1} and {2}; expected exactly one")]
    Second(TileType, Id, Id),
    #[error(transparent)]
    Portals(BoardError),
}

impl Problem {
    pub(super) const fn on(self, line: usize) -> LevelError {
        LevelError { line: Some(line), problem: self }
    }
}

impl From<Problem> for LevelError {
    fn from(problem: Problem) -> Self {
        Self { line: None, problem }
    }
}

fn missing_ids(ids: &[Id]) -> String {
    let list = ids.iter().map(Id::to_string).collect::<Vec<_>>().join(", ");
    if ids.len() == 1 { format!("id {list} is missing") } else { format!("ids {list} are missing") }
}
