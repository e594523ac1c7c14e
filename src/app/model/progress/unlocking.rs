//! Which levels of a pack are open, and what its solved ones come to.
//!
//! A level is open if it is solved, or if every playable level before it is: in the whole of a folder,
//! or in its chapter of a pack file. Once it has been open, it stays so. To its author, every level is.

use std::ops::Range;

use thiserror::Error;

use super::Progress;
use super::authored::{KnownPack, Role};
use super::change::Change;
use super::solves::Solve;
use crate::app::model::analysis::{AnalysisCache, Job};
use crate::app::model::content::{Challenge, LevelIndex, Pack, PackForm, PackLevel};
use crate::app::model::play::Origin;
use crate::app::text::capitalised;
use crate::stars::Stars;

/// What solving a level completes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Chapter,
    Pack,
}

impl Pack {
    /// The search that could show an open level to be unsolvable, and so open the next.
    pub fn unlocking_search(&self, progress: &Progress, analysis: &AnalysisCache) -> Option<Job> {
        let search =
            self.unlocks(progress, analysis).open().find_map(|it| self.search(it, analysis));
        search.filter(|_| !self.is_own(progress))
    }

    pub fn unlocks(&self, progress: &Progress, analysis: &AnalysisCache) -> Unlocks {
        let (mut unsolved, is_own) = (Standing::Open, self.is_own(progress));
        let standing = |(index, level): (usize, &PackLevel)| {
            let starts_a_chapter = || self.chapters.iter().any(|it| it.levels.start == index);
            if is_own || self.form == PackForm::File && starts_a_chapter() {
                unsolved = Standing::Open;
            }
            match &level.start {
                Err(_) => Standing::Broken,
                Ok(start) if progress.solve(start).is_some() => Standing::Solved,
                Ok(start) if unsolved == Standing::Locked && !self.was_open(start, progress) => {
                    Standing::Locked
                }
                Ok(start) if start.is_unsolvable(analysis) => Standing::Unsolvable,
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

    fn was_open(&self, start: &Challenge, progress: &Progress) -> bool {
        let origin = self.on_disk().map_or(Origin::Campaign, |path| Origin::Pack(path.to_owned()));
        self.is_noted_as_open(start, progress)
            || progress.unfinished(start).is_some_and(|info| info.origin == origin)
    }

    fn is_noted_as_open(&self, start: &Challenge, progress: &Progress) -> bool {
        let noted = self.on_disk().and_then(|path| progress.unlocked.get(path));
        noted.is_some_and(|open| open.contains(start))
    }

    /// Notes the levels that have opened, in a pack that its author may yet change.
    pub fn newly_open(&self, progress: &Progress, analysis: &AnalysisCache) -> Option<Change> {
        let path = self.on_disk().filter(|_| !self.is_own(progress))?;
        let unlocks = self.unlocks(progress, analysis);
        let new = unlocks.open().filter_map(|index| self.start(index));
        let new = new.filter(|start| !self.is_noted_as_open(start, progress));
        let new: Vec<_> = new.cloned().collect();
        (!new.is_empty()).then(|| Change::Unlocked(path.to_owned(), new))
    }

    fn is_own(&self, progress: &Progress) -> bool {
        let is_this = |pack: &&KnownPack| Some(&*pack.path) == self.on_disk();
        progress.packs.iter().find(is_this).is_some_and(|pack| pack.role == Role::Author)
    }

    /// What a first solve of the level at `index` would complete.
    pub fn milestone(
        &self,
        index: LevelIndex,
        progress: &Progress,
        analysis: &AnalysisCache,
    ) -> Option<Milestone> {
        let (standings, own) = (self.unlocks(progress, analysis).standings, self.start(index)?);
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
    pub fn of(levels: &[PackLevel], progress: &Progress) -> Self {
        let solves = levels.iter().filter_map(|level| progress.solve(level.start.as_ref().ok()?));
        let earned = solves.map(Solve::stars);
        let (solved, stars) = earned.fold((0, 0), |(n, sum), stars| (n + 1, sum + stars as usize));
        Self { solved, levels: levels.len(), stars }
    }

    pub const fn most_stars(&self) -> usize {
        self.levels * Stars::Three as usize
    }
}
