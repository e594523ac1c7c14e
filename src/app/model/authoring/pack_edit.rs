//! The edits that an author can make to a pack, and what the editor needs to know to offer them.

use std::path::{Path, PathBuf};

use super::document::Overwrite;
use crate::app::model::content::{Challenge, LevelIndex, MOST_LEVELS, Pack, PackForm, PackLevel};
use crate::app::text::{FileError, Name};

#[derive(Clone, Debug)]
pub enum PackEdit {
    Rename(String),
    /// An empty title is none.
    Retitle(LevelIndex, String),
    Replace(LevelIndex, Challenge),
    Append(Challenge),
    /// Two of one chapter.
    Swap(LevelIndex, LevelIndex),
    /// Takes the first or last level of a chapter into the next one on that side.
    ToChapter(LevelIndex, ChapterIndex),
    Duplicate(LevelIndex),
    Delete(LevelIndex),
}

/// A request to write a copy of a pack.
#[derive(Clone)]
pub struct Export {
    pub pack: Pack,
    pub form: PackForm,
    pub to: PathBuf,
    pub overwrite: Overwrite,
}

/// From 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChapterIndex(pub usize);

impl PackLevel {
    /// Whether its title has lost letters that were in a legacy code page.
    pub fn needs_retyping(&self) -> bool {
        self.title.as_ref().is_some_and(Name::has_lost_letters)
    }
}

impl Pack {
    pub fn paths(&self) -> Vec<&Path> {
        self.levels.iter().map(|level| level.path.as_path()).collect()
    }

    /// At `expected`, or else wherever it has moved to.
    pub fn find_near(&self, wanted: &Challenge, expected: LevelIndex) -> Option<LevelIndex> {
        (self.start(expected) == Some(wanted)).then_some(expected).or_else(|| self.find(wanted))
    }

    /// The edit that takes a level one place earlier or later. At the edge of a chapter it changes
    /// only chapter, so that its neighbour keeps its own.
    pub fn step(&self, index: LevelIndex, by: isize) -> Option<PackEdit> {
        let own = self.chapter(index)?;
        let neighbour = index.0.checked_add_signed(by).filter(|it| own.levels.contains(it));
        let chapter =
            (own.number - 1).checked_add_signed(by).filter(|&it| it < self.chapters.len());
        let swap = neighbour.map(|it| PackEdit::Swap(index, LevelIndex(it)));
        swap.or(chapter.map(|it| PackEdit::ToChapter(index, ChapterIndex(it))))
    }

    /// The levels whose titles have lost letters.
    pub fn to_retype(&self) -> Vec<LevelIndex> {
        let indexes = (0..self.levels.len()).map(LevelIndex);
        indexes.filter(|index| self.levels[index.0].needs_retyping()).collect()
    }

    pub fn check_room(&self) -> Result<(), FileError> {
        let cause = format_args!("holds {MOST_LEVELS} levels, the most that a pack may have");
        if self.levels.len() < MOST_LEVELS {
            Ok(())
        } else {
            Err(FileError::new(&self.path, cause))
        }
    }
}
