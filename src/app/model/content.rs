//! Levels and question lists, bundled or the player's own.

pub mod campaign;
pub mod folder;
pub mod lists;
pub mod pack;

use std::path::Path;

use crate::app::files::{self, FileError};
use crate::pipes::{Board, level};
use crate::push_pop::Questions;

/// What a file holds, told apart by content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Level(Board),
    Questions(Questions),
}

impl Content {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        Self::parse(path, &files::read_text(path)?)
    }

    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        Self::parse(path, &files::decode(path, bytes)?)
    }

    fn parse(path: &Path, text: &str) -> Result<Self, FileError> {
        if level::is_level(text) {
            parse_level(path, text).map(Self::Level)
        } else {
            parse_questions(path, text).map(Self::Questions)
        }
    }

    pub fn into_level(self, path: &Path) -> Result<Board, FileError> {
        match self {
            Self::Level(board) => Ok(board),
            Self::Questions(_) => Err(FileError::new(path, "is a question list; expected a level")),
        }
    }

    pub fn into_questions(self, path: &Path) -> Result<Questions, FileError> {
        match self {
            Self::Questions(questions) => Ok(questions),
            Self::Level(_) => Err(FileError::new(path, "is a level; expected a question list")),
        }
    }
}

fn parse_level(path: &Path, text: &str) -> Result<Board, FileError> {
    level::parse(text).map_err(|error| FileError::at(path, error.line(), error))
}

fn parse_questions(path: &Path, text: &str) -> Result<Questions, FileError> {
    text.parse::<Questions>().map_err(|error| FileError::at(path, error.line(), error))
}
