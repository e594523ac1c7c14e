//! The edits that an author can make to a pack, and the change to its files that undo takes back.

use std::fs::Permissions;
use std::path::{Path, PathBuf};

use super::document::Overwrite;
use crate::app::model::content::{
    AnyDrawing, Challenge, LevelIndex, MOST_LEVELS, Pack, PackForm, PackLevel,
};
use crate::app::model::progress::{Change, Draft, Place, Revision};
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

/// Every edit of a pack changes one file.
#[derive(Clone, Debug)]
pub struct PackChange {
    pub file: FileChange,
    pub effect: Effect,
}

#[derive(Clone, Debug)]
pub enum FileChange {
    Created(PathBuf, FileCopy),
    Removed(PathBuf, FileCopy),
    Rewritten { path: PathBuf, old: Vec<u8>, new: Vec<u8> },
}

/// All that it takes to bring a file back.
#[derive(Clone, Debug)]
pub enum FileCopy {
    /// A new file gets the usual permissions.
    Bytes(Vec<u8>, Option<Permissions>),
    Link(PathBuf),
}

/// What became of the levels.
#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// All are where they were. This is the one that changed, if any did.
    InPlace(Option<LevelIndex>),
    Added(LevelIndex),
    Removed(LevelIndex),
    /// A level that was removed is back.
    Restored(LevelIndex),
    Swapped {
        from: LevelIndex,
        to: LevelIndex,
    },
}

/// Where a level or a puzzle was written, and what that changed.
pub struct Saved {
    pub place: Place,
    pub change: PackChange,
}

impl FileChange {
    pub fn path(&self) -> &Path {
        let (Self::Created(path, _) | Self::Removed(path, _) | Self::Rewritten { path, .. }) = self;
        path
    }
}

impl PackChange {
    /// The change that undoes it.
    #[must_use]
    pub fn reversed(self) -> Self {
        let file = match self.file {
            FileChange::Created(path, copy) => FileChange::Removed(path, copy),
            FileChange::Removed(path, copy) => FileChange::Created(path, copy),
            FileChange::Rewritten { path, old, new } => {
                FileChange::Rewritten { path, old: new, new: old }
            }
        };
        let effect = match self.effect {
            Effect::Added(index) | Effect::Restored(index) => Effect::Removed(index),
            Effect::Removed(index) => Effect::Restored(index),
            Effect::Swapped { from, to } => Effect::Swapped { from: to, to: from },
            same @ Effect::InPlace(_) => same,
        };
        Self { file, effect }
    }

    pub fn is_in(&self, pack: &Pack) -> bool {
        match pack.form {
            PackForm::File => self.file.path() == pack.path,
            PackForm::Folder => self.file.path().parent() == Some(&pack.path),
        }
    }

    /// The level to look at in `pack`, as the change has left that.
    pub fn focus(&self, pack: &Pack) -> Option<LevelIndex> {
        let own_file = pack.levels.iter().position(|entry| entry.path == self.file.path());
        own_file.map(LevelIndex).or(match self.effect {
            Effect::InPlace(index) => index,
            Effect::Added(index)
            | Effect::Removed(index)
            | Effect::Restored(index)
            | Effect::Swapped { to: index, .. } => Some(index),
        })
    }

    /// Moves `drafts` along with their levels. That of a removed level becomes one of a new level,
    /// so that it is neither lost nor saved over another.
    pub fn move_drafts(&self, pack: &Pack, drafts: &[Draft]) -> Vec<Change> {
        let moved = |draft: &Draft| {
            let new = Draft { place: Some(self.new_place(draft, pack)?), ..draft.clone() };
            (new != *draft).then(|| Revision { old: Some(draft.clone()), new: Some(new) })
        };
        // Each revision puts its draft first.
        drafts.iter().rev().filter_map(moved).map(|it| Change::DraftChanged(it.into())).collect()
    }

    fn new_place(&self, draft: &Draft, pack: &Pack) -> Option<Place> {
        let unplaced = Place::EndOfPack(pack.path.clone());
        match (draft.place.as_ref()?, self.effect) {
            (Place::InPackFile(path, index), effect) if *path == pack.path => {
                Some(effect.follow(*index).map_or(unplaced, |index| Place::in_pack(pack, index)))
            }
            (Place::File(path), Effect::Removed(_)) if path == self.file.path() => Some(unplaced),
            (place, Effect::Restored(_)) if *place == unplaced => {
                let index = self.focus(pack)?;
                let code = pack.levels.get(index.0)?.start.as_ref().ok()?;
                (draft.base == AnyDrawing::from(code)).then(|| Place::in_pack(pack, index))
            }
            _ => None,
        }
    }
}

impl Effect {
    /// Where the level that was at `index` is now.
    fn follow(self, index: LevelIndex) -> Option<LevelIndex> {
        Some(match self {
            Self::Added(at) | Self::Restored(at) if index >= at => LevelIndex(index.0 + 1),
            Self::Removed(at) if index == at => return None,
            Self::Removed(at) if index > at => LevelIndex(index.0 - 1),
            Self::Swapped { from, to } if index == from => to,
            Self::Swapped { from, to } if index == to => from,
            _ => index,
        })
    }
}

/// Why a change was not made.
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    /// The file is there, and does not hold what was expected.
    #[error("{} was changed elsewhere; look again", Name::of(.0))]
    InTheWay(PathBuf),
    /// The file is in a legacy code page.
    #[error("{} is not saved as UTF-8, so writing it would lose letters", Name::of(.0))]
    Undecoded(PathBuf),
    #[error(transparent)]
    Failed(#[from] FileError),
}
