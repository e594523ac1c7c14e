//! A code of either game.

use std::fmt;
use std::str::FromStr;

use crate::pipes::Board;
use crate::push_pop::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Code {
    Level(Board),
    Puzzle(Box<Puzzle>),
}

impl Code {
    pub const fn noun(&self) -> &'static str {
        if matches!(self, Self::Level(_)) { "level" } else { "puzzle" }
    }

    /// The same for all that are one problem to solve, turned or mirrored.
    #[must_use]
    pub fn canonical(&self) -> Self {
        match self {
            Self::Level(board) => board.canonical().into(),
            Self::Puzzle(puzzle) => puzzle.canonical().into(),
        }
    }

    pub fn into_level(self) -> Option<Board> {
        if let Self::Level(board) = self { Some(board) } else { None }
    }

    pub fn into_puzzle(self) -> Option<Puzzle> {
        if let Self::Puzzle(puzzle) = self { Some(*puzzle) } else { None }
    }
}

impl From<Board> for Code {
    fn from(board: Board) -> Self {
        Self::Level(board)
    }
}

impl From<Puzzle> for Code {
    fn from(puzzle: Puzzle) -> Self {
        Self::Puzzle(Box::new(puzzle))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(board) => board.fmt(f),
            Self::Puzzle(puzzle) => puzzle.fmt(f),
        }
    }
}

impl FromStr for Code {
    type Err = String;

    /// Only a puzzle's code has commas.
    fn from_str(code: &str) -> Result<Self, String> {
        if code.contains(',') {
            code.parse::<Puzzle>().map(Self::from).map_err(|error| error.to_string())
        } else {
            code.parse::<Board>().map(Self::from).map_err(|error| error.to_string())
        }
    }
}
