//! What the text of someone's file is: a level or a question list.

use std::path::Path;

use crate::app::text::FileError;
use crate::pipes::{Board, level};
use crate::push_pop::Questions;

/// What a file holds, told apart by content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Level(Board),
    Questions(Questions),
}

impl Content {
    pub fn parse(path: &Path, text: &str) -> Result<Self, FileError> {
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

pub(super) fn parse_questions(path: &Path, text: &str) -> Result<Questions, FileError> {
    text.parse::<Questions>().map_err(|error| FileError::at(path, error.line(), error))
}
