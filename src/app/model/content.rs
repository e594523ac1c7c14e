//! What the text of someone's file is: a level, a puzzle, a pack or a question list.

use std::path::Path;

use super::code::Code;
use super::lists::parse_questions;
use super::pack::{AnyPack, Source};
use super::pack_file;
use crate::app::text::FileError;
use crate::pipes::{Board, level};
use crate::push_pop::Questions;
use crate::push_pop::puzzle::Puzzle;

/// What a file holds, told apart by content.
#[derive(Debug)]
pub enum Content {
    Level(Board),
    Puzzle(Box<Puzzle>),
    Pack(AnyPack),
    Questions(Questions),
}

impl From<Code> for Content {
    fn from(code: Code) -> Self {
        match code {
            Code::Level(board) => Self::Level(board),
            Code::Puzzle(puzzle) => Self::Puzzle(puzzle),
        }
    }
}

impl Content {
    pub fn parse(path: &Path, text: &str) -> Result<Self, FileError> {
        let pack = || pack_file::parse(path, text, Source::File(path.to_owned())).map(Self::Pack);
        if pack_file::has_headings(text) {
            pack()
        } else if level::is_level(text) {
            parse_level(path, text).map(Self::Level)
        } else if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")) {
            parse_questions(path, text).map(Self::Questions).or_else(|_| pack())
        } else {
            parse_questions(path, text).map(Self::Questions)
        }
    }

    pub fn into_level(self, path: &Path) -> Result<Board, FileError> {
        if let Self::Level(board) = self { Ok(board) } else { Err(self.mistaken(path, "level")) }
    }

    pub fn into_questions(self, path: &Path) -> Result<Questions, FileError> {
        match self {
            Self::Questions(questions) => Ok(questions),
            _ => Err(self.mistaken(path, "question list")),
        }
    }

    pub fn mistaken(&self, path: &Path, expected: &str) -> FileError {
        let found = match self {
            Self::Level(_) => "level",
            Self::Puzzle(_) => "puzzle",
            Self::Pack(_) => "pack",
            Self::Questions(_) => "question list",
        };
        FileError::new(path, format!("is a {found}; expected a {expected}"))
    }
}

/// What a file in a folder is. Unlike one that was named, it need not be meant for the game.
pub enum Found {
    /// A file that cannot be read counts as a broken level, so that it is not lost from sight.
    Level(Result<Board, FileError>),
    Questions(Result<Questions, FileError>),
    /// A README, a save, a picture, a folder.
    Other,
}

impl Found {
    pub fn in_text(path: &Path, text: &str) -> Self {
        if level::is_level(text) {
            Self::Level(parse_level(path, text))
        } else if Questions::resembles(text) {
            Self::Questions(parse_questions(path, text))
        } else {
            Self::Other
        }
    }
}

pub(super) fn parse_level(path: &Path, text: &str) -> Result<Board, FileError> {
    level::parse(text).map_err(|error| FileError::at(path, error.line(), error))
}
