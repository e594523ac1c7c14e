//! An ordered set of levels of either game, and which of them are open.

use std::fmt;
use std::ops::Range;
use std::path::PathBuf;

use thiserror::Error;

use super::job::{Job, TimeLimit};
use super::progress::{Progress, Solve};
use super::verdicts::Verdicts;
use crate::app::text::{FileError, Name};
use crate::pipes::{Board, Moves};
use crate::stars::Stars;

pub const MOST_LEVELS: usize = 100;

/// The start of a level: all that a pack needs to know of its game.
pub trait Challenge: PartialEq + 'static {
    /// The best result that there is.
    type Par: Copy + fmt::Debug;

    /// `None` until it is solved.
    fn stars(&self, progress: &Progress) -> Option<Stars>;

    fn is_unsolvable(&self, verdicts: &Verdicts) -> bool;

    /// The search for its par, unless that has been made.
    fn search(&self, verdicts: &Verdicts) -> Option<Job>;
}

impl Challenge for Board {
    type Par = Moves;

    fn stars(&self, progress: &Progress) -> Option<Stars> {
        progress.solves.get(self).map(Solve::stars)
    }

    fn is_unsolvable(&self, verdicts: &Verdicts) -> bool {
        verdicts.obstacle(self).is_some()
    }

    fn search(&self, verdicts: &Verdicts) -> Option<Job> {
        verdicts.job(self, TimeLimit::Full)
    }
}

#[derive(Debug)]
pub struct Pack<C: Challenge> {
    pub name: Name,
    /// `None` for a campaign, which is compiled in.
    pub folder: Option<PathBuf>,
    /// Never empty.
    pub levels: Vec<PackLevel<C>>,
    pub chapters: Vec<Chapter>,
}

#[derive(Debug)]
pub struct PackLevel<C: Challenge> {
    pub path: PathBuf,
    pub start: Result<C, FileError>,
    /// Known in advance only in a campaign.
    pub par: Option<C::Par>,
}

#[derive(Debug)]
pub struct Chapter {
    pub number: usize,
    pub name: String,
    pub idea: String,
    pub levels: Range<usize>,
}

/// A level's place in its pack, from 0. It displays from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelIndex(pub usize);

impl fmt::Display for LevelIndex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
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

    pub fn chapter(&self, index: LevelIndex) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.levels.contains(&index.0))
    }

    /// The search that a level's par still needs. It also shows whether the level is unsolvable.
    pub fn search(&self, index: LevelIndex, verdicts: &Verdicts) -> Option<Job> {
        self.start(index)?.search(verdicts).filter(|_| self.levels[index.0].par.is_none())
    }

    /// The search that could show the first open level to be unsolvable, and so open the next.
    pub fn unlocking_search(&self, progress: &Progress, verdicts: &Verdicts) -> Option<Job> {
        self.search(self.unlocks(progress, verdicts).first_open()?, verdicts)
    }

    /// A level is open if it is solved, or every earlier playable level is.
    pub fn unlocks(&self, progress: &Progress, verdicts: &Verdicts) -> Unlocks {
        let mut unsolved = Standing::Open;
        let standing = |level: &PackLevel<C>| match &level.start {
            Err(_) => Standing::Broken,
            Ok(start) if start.stars(progress).is_some() => Standing::Solved,
            Ok(start) if unsolved == Standing::Open && start.is_unsolvable(verdicts) => {
                Standing::Unsolvable
            }
            Ok(_) => std::mem::replace(&mut unsolved, Standing::Locked),
        };
        Unlocks(self.levels.iter().map(standing).collect())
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
pub struct Unlocks(pub Vec<Standing>);

#[derive(Debug, PartialEq, Eq, Error)]
#[error("Level {0} is locked; solve level {1} first")]
pub struct Locked(LevelIndex, LevelIndex);

impl Unlocks {
    /// The first level that is still to be solved.
    pub fn first_open(&self) -> Option<LevelIndex> {
        self.0.iter().position(|&standing| standing == Standing::Open).map(LevelIndex)
    }

    pub fn admit(&self, index: LevelIndex) -> Result<(), Locked> {
        let in_the_way = self.first_open().filter(|_| self.0[index.0] == Standing::Locked);
        in_the_way.map_or(Ok(()), |open| Err(Locked(index, open)))
    }

    /// The following level that is not broken, unless it is locked; failing that, and once the one
    /// at `index` is played out, the first that is open.
    pub fn after(&self, index: LevelIndex, is_played_out: bool) -> Option<LevelIndex> {
        let later = (index.0 + 1..self.0.len()).find(|&later| self.0[later] != Standing::Broken);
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
    pub fn of<C: Challenge>(levels: &[PackLevel<C>], progress: &Progress) -> Self {
        let earned = levels.iter().filter_map(|level| level.start.as_ref().ok()?.stars(progress));
        let (solved, stars) = earned.fold((0, 0), |(n, sum), stars| (n + 1, sum + stars as usize));
        Self { solved, levels: levels.len(), stars }
    }

    pub const fn most_stars(&self) -> usize {
        self.levels * Stars::Three as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A level of some other game, which knows its own stars.
    #[derive(PartialEq)]
    struct Other(Option<Stars>);

    impl Challenge for Other {
        type Par = ();

        fn stars(&self, _: &Progress) -> Option<Stars> {
            self.0
        }

        fn is_unsolvable(&self, _: &Verdicts) -> bool {
            false
        }

        fn search(&self, _: &Verdicts) -> Option<Job> {
            None
        }
    }

    #[test]
    fn a_pack_of_any_game_unlocks_and_counts_stars() {
        let level = |stars| PackLevel { path: PathBuf::new(), start: Ok(Other(stars)), par: None };
        let levels = [Some(Stars::Two), None, None, Some(Stars::Three)].map(level).into();
        let pack = Pack { name: Name::new(""), folder: None, levels, chapters: Vec::new() };
        let (progress, [first, second, third]) = (Progress::default(), [0, 1, 2].map(LevelIndex));
        let unlocks = pack.unlocks(&progress, &Verdicts::default());
        assert_eq!([first, second].map(|index| unlocks.after(index, false)), [Some(second), None]);
        assert_eq!(unlocks.admit(third), Err(Locked(third, second)));
        let tally = Tally::of(&pack.levels, &progress);
        assert_eq!((tally.solved, tally.stars, tally.most_stars()), (2, 5, 12));
    }
}
