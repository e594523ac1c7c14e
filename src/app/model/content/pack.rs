//! An ordered set of levels, and which of them are open.

use std::path::{Path, PathBuf};

use super::campaign::Chapter;
use super::folder::{self, Found};
use crate::app::files::FileError;
use crate::app::text::Name;
use crate::pipes::{Board, Moves};

pub const MOST_LEVELS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub name: Name,
    /// `None` for the campaign, which is compiled in.
    pub folder: Option<PathBuf>,
    pub levels: Vec<Level>,
    pub chapters: Vec<Chapter>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub path: PathBuf,
    pub board: Result<Board, FileError>,
    /// Known in advance only in the campaign.
    pub par: Option<Moves>,
}

/// A level's place in its pack, from 0. It displays from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelIndex(pub usize);

impl std::fmt::Display for LevelIndex {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Solved,
    Open,
    Locked,
    Unsolvable,
    Broken,
}

impl Pack {
    pub fn load(folder: &Path) -> Result<Self, FileError> {
        let absolute = folder.canonicalize().map_err(|error| FileError::io(folder, &error))?;
        let levels =
            folder::list(&absolute)?.into_iter().filter_map(|path| {
                match folder::inspect(&path, path.strip_prefix(&absolute).unwrap_or(&path)) {
                    Found::Level(board) => Some(Level { path, board, par: None }),
                    Found::Questions(_) | Found::Other => None,
                }
            });
        let levels: Vec<_> = levels.take(MOST_LEVELS + 1).collect();
        if levels.is_empty() {
            return Err(FileError::new(folder, folder::NO_LEVELS));
        }
        if levels.len() > MOST_LEVELS {
            let cause = format!("more than {MOST_LEVELS} levels, the most that a pack may have");
            return Err(FileError::new(folder, cause));
        }
        Ok(Self { name: Name::of(&absolute), folder: Some(absolute), levels, chapters: Vec::new() })
    }

    pub fn board(&self, index: LevelIndex) -> Option<&Board> {
        self.levels.get(index.0)?.board.as_ref().ok()
    }

    /// The levels that are not broken.
    pub fn boards(&self) -> impl Iterator<Item = (LevelIndex, &Board)> {
        (0..self.levels.len()).map(LevelIndex).filter_map(|index| Some((index, self.board(index)?)))
    }

    pub fn find(&self, wanted: &Board) -> Option<LevelIndex> {
        self.boards().find(|&(_, board)| board == wanted).map(|(index, _)| index)
    }

    pub fn chapter(&self, index: LevelIndex) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.levels.contains(&index.0))
    }

    /// A level is open if it is solved, or every earlier playable level is.
    pub fn standings(
        &self,
        is_solved: impl Fn(&Board) -> bool,
        is_unsolvable: impl Fn(&Board) -> bool,
    ) -> Vec<Standing> {
        let mut unsolved = Standing::Open;
        let standing = |level: &Level| match &level.board {
            Err(_) => Standing::Broken,
            Ok(board) if is_solved(board) => Standing::Solved,
            Ok(board) if unsolved == Standing::Open && is_unsolvable(board) => Standing::Unsolvable,
            Ok(_) => std::mem::replace(&mut unsolved, Standing::Locked),
        };
        self.levels.iter().map(standing).collect()
    }
}
