//! An ordered set of levels or puzzles: a campaign, a folder or a pack file.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::challenge::{Challenge, Kind, Measure};
use crate::app::text::{FileError, Name, capitalised};

pub const MOST_LEVELS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub name: Name,
    pub author: Option<Name>,
    pub form: PackForm,
    pub path: PathBuf,
    /// For a campaign, what it calls each of its levels.
    pub campaign_noun: Option<&'static str>,
    /// All of one game. Only a pack that is being edited may have none.
    pub levels: Vec<PackLevel>,
    /// None at all, or one for every level. Some may have no level.
    pub chapters: Vec<Chapter>,
    /// Its files that are in a legacy code page, whose letters would be lost if they were written.
    pub undecoded: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackForm {
    File,
    Folder,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackLevel {
    /// In a pack file, such as `PACK.toml#3`.
    pub path: PathBuf,
    pub title: Option<Name>,
    /// Shown beside the board, in place of its chapter's idea.
    pub tip: Option<Name>,
    pub start: Result<Challenge, FileError>,
    /// Known in advance only in a campaign.
    pub par: Option<Measure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// From 1.
    pub number: usize,
    pub name: Option<Name>,
    pub idea: Option<Name>,
    pub levels: Range<usize>,
}

/// From 0. It displays from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelIndex(pub usize);

impl fmt::Display for LevelIndex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

impl PackLevel {
    pub const fn in_file(path: PathBuf, start: Result<Challenge, FileError>) -> Self {
        Self { path, title: None, tip: None, start, par: None }
    }
}

impl fmt::Display for Chapter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Chapter {}", self.number)?;
        self.name.iter().try_for_each(|name| write!(f, ": {name}"))
    }
}

impl Pack {
    pub fn new(name: Name, form: PackForm, path: PathBuf, levels: Vec<PackLevel>) -> Self {
        let (author, campaign_noun, chapters, undecoded) = Default::default();
        Self { name, author, form, path, campaign_noun, levels, chapters, undecoded }
    }

    /// Its folder or its file; `None` for a campaign.
    pub fn on_disk(&self) -> Option<&Path> {
        self.campaign_noun.is_none().then_some(&self.path)
    }

    pub fn start(&self, index: LevelIndex) -> Option<&Challenge> {
        self.levels.get(index.0)?.start.as_ref().ok()
    }

    /// The levels that are not broken.
    pub fn starts(&self) -> impl Iterator<Item = (LevelIndex, &Challenge)> {
        (0..self.levels.len()).map(LevelIndex).filter_map(|index| Some((index, self.start(index)?)))
    }

    /// The first that is not broken, which decides the game.
    pub fn first(&self) -> Option<&Challenge> {
        self.starts().next().map(|(_, start)| start)
    }

    pub fn kind(&self) -> Kind {
        self.first().map_or(Kind::Level, Challenge::kind)
    }

    pub fn find(&self, wanted: &Challenge) -> Option<LevelIndex> {
        self.starts().find(|&(_, start)| start == wanted).map(|(index, _)| index)
    }

    /// Such as "Level 3".
    pub fn label(&self, index: LevelIndex) -> String {
        format!("{} {index}", capitalised(self.noun()))
    }

    pub fn noun(&self) -> &'static str {
        self.campaign_noun.unwrap_or_else(|| self.kind().noun())
    }

    /// The level's own, or else its chapter's idea.
    pub fn tip(&self, index: LevelIndex) -> Option<&Name> {
        self.levels.get(index.0)?.tip.as_ref().or_else(|| self.chapter(index)?.idea.as_ref())
    }

    pub fn chapter(&self, index: LevelIndex) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.levels.contains(&index.0))
    }
}
