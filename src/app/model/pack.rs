//! An ordered set of levels of either game, and which of them are open.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

use thiserror::Error;

use super::challenge::Challenge;
use super::job::Job;
pub use super::level_index::LevelIndex;
use super::progress::{Change, KnownPack, Progress, Recorded, Role, Solve};
use super::session::{LevelSession, Origin};
use super::verdicts::Verdicts;
use crate::app::text::{FileError, Name, capitalised};
use crate::pipes::Board;
use crate::push_pop::puzzle::Puzzle;
use crate::stars::Stars;

pub const MOST_LEVELS: usize = 100;

#[derive(Debug)]
pub struct Pack<C: Challenge> {
    pub name: Name,
    pub author: Option<Name>,
    pub source: Source,
    pub unlocking: Unlocking,
    /// Never empty.
    pub levels: Vec<PackLevel<C>>,
    /// None at all, or one for every level. Some may have no level.
    pub chapters: Vec<Chapter>,
}

#[derive(Debug)]
pub enum AnyPack {
    Pipes(Pack<Board>),
    Puzzles(Pack<Puzzle>),
}

#[derive(Clone, Debug)]
pub enum Source {
    /// A campaign, with what it calls each of its levels.
    BuiltIn {
        noun: &'static str,
    },
    Folder(PathBuf),
    File(PathBuf),
}

/// A level is open if it is solved, or every playable level before it is: in the whole pack, or in
/// its chapter; and once it has been open, it stays so. To its author, every level is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlocking {
    InOrder,
    ByChapter,
}

#[derive(Debug)]
pub struct PackLevel<C: Challenge> {
    /// In a pack file, such as `PACK.toml#3`.
    pub path: PathBuf,
    pub title: Option<Name>,
    /// Shown beside the board, in place of its chapter's idea.
    pub tip: Option<Name>,
    pub start: Result<C, FileError>,
    /// Known in advance only in a campaign.
    pub par: Option<C::Par>,
}

#[derive(Debug)]
pub struct Chapter {
    pub number: usize,
    pub name: Option<Name>,
    pub idea: Option<Name>,
    pub levels: Range<usize>,
}

impl<C: Challenge> PackLevel<C> {
    pub const fn in_file(path: PathBuf, start: Result<C, FileError>, par: Option<C::Par>) -> Self {
        Self { path, title: None, tip: None, start, par }
    }
}

impl Source {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::BuiltIn { .. } => None,
            Self::Folder(path) | Self::File(path) => Some(path),
        }
    }
}

impl fmt::Display for Chapter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Chapter {}", self.number)?;
        self.name.iter().try_for_each(|name| write!(f, ": {name}"))
    }
}

/// What solving a level completes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Chapter,
    Pack,
}

impl<C: Challenge> Pack<C> {
    pub fn start(&self, index: LevelIndex) -> Option<&C> {
        self.levels.get(index.0)?.start.as_ref().ok()
    }

    /// The levels that are not broken.
    pub fn starts(&self) -> impl Iterator<Item = (LevelIndex, &C)> {
        (0..self.levels.len()).map(LevelIndex).filter_map(|index| Some((index, self.start(index)?)))
    }

    pub fn find(&self, wanted: &C) -> Option<LevelIndex> {
        self.starts().find(|&(_, start)| start == wanted).map(|(index, _)| index)
    }

    /// Such as "Level 3".
    pub fn label(&self, index: LevelIndex) -> String {
        format!("{} {index}", capitalised(self.noun()))
    }

    const fn noun(&self) -> &'static str {
        if let Source::BuiltIn { noun } = self.source { noun } else { C::NOUN }
    }

    pub fn chapter(&self, index: LevelIndex) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.levels.contains(&index.0))
    }
}

impl<C: Recorded> Pack<C> {
    /// The search that a level's par still needs. It also shows whether the level is unsolvable.
    pub fn search(&self, index: LevelIndex, verdicts: &Verdicts) -> Option<Job> {
        self.start(index)?.search(verdicts).filter(|_| self.levels[index.0].par.is_none())
    }

    /// The search that could show an open level to be unsolvable, and so open the next.
    pub fn unlocking_search(&self, progress: &Progress, verdicts: &Verdicts) -> Option<Job> {
        let search =
            self.unlocks(progress, verdicts).open().find_map(|it| self.search(it, verdicts));
        search.filter(|_| !self.is_own(progress))
    }

    pub fn unlocks(&self, progress: &Progress, verdicts: &Verdicts) -> Unlocks {
        let (mut unsolved, is_own) = (Standing::Open, self.is_own(progress));
        let standing = |(index, level): (usize, &PackLevel<C>)| {
            let starts_a_chapter = || self.chapters.iter().any(|it| it.levels.start == index);
            if is_own || self.unlocking == Unlocking::ByChapter && starts_a_chapter() {
                unsolved = Standing::Open;
            }
            match &level.start {
                Err(_) => Standing::Broken,
                Ok(start) if progress.solve(start).is_some() => Standing::Solved,
                Ok(start) if unsolved == Standing::Locked && !self.was_open(start, progress) => {
                    Standing::Locked
                }
                Ok(start) if start.is_unsolvable(verdicts) => Standing::Unsolvable,
                Ok(_) => {
                    unsolved = Standing::Locked;
                    Standing::Open
                }
            }
        };
        Unlocks {
            standings: self.levels.iter().enumerate().map(standing).collect(),
            noun: self.noun(),
        }
    }

    fn was_open(&self, start: &C, progress: &Progress) -> bool {
        let is_begun_here = |level: &LevelSession<C>| match (&level.origin, self.source.path()) {
            (Origin::Pack(path), own) => Some(&**path) == own,
            (origin, own) => *origin == Origin::Campaign && own.is_none(),
        };
        self.is_noted_as_open(start, progress)
            || progress.unfinished_level(start).is_some_and(is_begun_here)
    }

    fn is_noted_as_open(&self, start: &C, progress: &Progress) -> bool {
        let noted = self.source.path().and_then(|path| progress.unlocked.get(path));
        noted.is_some_and(|open| open.contains(&start.clone().into()))
    }

    /// Notes the levels that have opened, in a pack that its author may yet change.
    pub fn newly_open(&self, progress: &Progress, verdicts: &Verdicts) -> Option<Change> {
        let path = self.source.path().filter(|_| !self.is_own(progress))?;
        let unlocks = self.unlocks(progress, verdicts);
        let new = unlocks.open().filter_map(|index| self.start(index));
        let new = new.filter(|start| !self.is_noted_as_open(start, progress));
        let new: Vec<_> = new.cloned().map(C::into).collect();
        (!new.is_empty()).then(|| Change::Unlocked(path.to_owned(), new))
    }

    fn is_own(&self, progress: &Progress) -> bool {
        let is_this = |pack: &&KnownPack| Some(&*pack.path) == self.source.path();
        progress.packs.iter().find(is_this).is_some_and(|pack| pack.role == Role::Author)
    }

    /// What a first solve of the level at `index` would complete.
    pub fn milestone(
        &self,
        index: LevelIndex,
        progress: &Progress,
        verdicts: &Verdicts,
    ) -> Option<Milestone> {
        let (standings, own) = (self.unlocks(progress, verdicts).standings, self.start(index)?);
        let is_last_of = |levels: Range<usize>| {
            let mut unsolved =
                levels.filter(|&it| matches!(standings[it], Standing::Open | Standing::Locked));
            unsolved.all(|it| self.start(LevelIndex(it)) == Some(own))
        };
        match self.chapter(index) {
            _ if standings[index.0] == Standing::Solved => None,
            _ if is_last_of(0..self.levels.len()) => Some(Milestone::Pack),
            Some(chapter) if is_last_of(chapter.levels.clone()) => Some(Milestone::Chapter),
            _ => None,
        }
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

/// The standing of each level of a pack.
pub struct Unlocks {
    pub standings: Vec<Standing>,
    noun: &'static str,
}

#[derive(Debug, PartialEq, Eq, Error)]
#[error("{} {level} is locked; solve {noun} {in_the_way} first", capitalised(noun))]
pub struct Locked {
    noun: &'static str,
    level: LevelIndex,
    in_the_way: LevelIndex,
}

impl Unlocks {
    /// The levels that are open and still to be solved.
    pub fn open(&self) -> impl DoubleEndedIterator<Item = LevelIndex> {
        let is_open = |&index: &usize| self.standings[index] == Standing::Open;
        (0..self.standings.len()).filter(is_open).map(LevelIndex)
    }

    pub fn first_open(&self) -> Option<LevelIndex> {
        self.open().next()
    }

    pub fn admit(&self, level: LevelIndex) -> Result<(), Locked> {
        match self.open().rfind(|&open| open < level) {
            Some(in_the_way) if self.standings[level.0] == Standing::Locked => {
                Err(Locked { noun: self.noun, level, in_the_way })
            }
            _ => Ok(()),
        }
    }

    /// The following level that can be solved, unless it is locked; failing that, and once the one
    /// at `index` is played out, the first that is open.
    pub fn after(&self, index: LevelIndex, is_played_out: bool) -> Option<LevelIndex> {
        let later = (index.0 + 1..self.standings.len()).find(|&later| {
            !matches!(self.standings[later], Standing::Broken | Standing::Unsolvable)
        });
        let following = later.map(LevelIndex).filter(|&later| self.admit(later).is_ok());
        following.or_else(|| self.first_open().filter(|_| is_played_out))
    }
}

/// What some levels have come to.
pub struct Tally {
    pub solved: usize,
    pub levels: usize,
    pub stars: usize,
}

impl Tally {
    pub fn of<C: Recorded>(levels: &[PackLevel<C>], progress: &Progress) -> Self {
        let solves = levels.iter().filter_map(|level| progress.solve(level.start.as_ref().ok()?));
        let earned = solves.map(Solve::stars);
        let (solved, stars) = earned.fold((0, 0), |(n, sum), stars| (n + 1, sum + stars as usize));
        Self { solved, levels: levels.len(), stars }
    }

    pub const fn most_stars(&self) -> usize {
        self.levels * Stars::Three as usize
    }
}
