//! What play does to progress.

use std::ops::Deref;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::answers::Answer;
use super::days::Day;
use super::draft::Draft;
use super::packs::KnownPack;
use super::revision::Revision;
use super::scores::ScoreTable;
use super::solves::Solve;
use crate::app::model::code::Code;
use crate::app::model::session::Session;
use crate::app::settings::theme_name::ThemeName;
use crate::pipes::{Board, Moves};
use crate::push_pop::Score;
use crate::push_pop::puzzle::Puzzle;

/// How many finished games can be opened again.
pub(super) const MOST_FINISHED: usize = 10;

/// How the player last slid a tile: by taking hold of it, or of the gap beside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Steering {
    #[default]
    Tiles,
    Gap,
}

#[derive(Clone, Debug)]
pub enum Change {
    Played(Revision<Arc<Session>>),
    Drew(Box<Revision<Draft>>),
    /// A game of Push and Pop, to be kept for its result.
    Finished(Arc<Session>),
    /// These four are merged into what is there.
    Scored(ScoreTable),
    Solved(Board, Solve<Board>),
    Cleared(Box<Puzzle>, Solve<Puzzle>),
    Daily(Date, Box<Day>),
    /// The digits of that day's sprint are no secret any more.
    SprintBegun(Date),
    AnswerSeen(Answer),
    /// The try that it assisted has been played to its end.
    AnswerUsed(Answer),
    /// These levels of a pack are open.
    Unlocked(PathBuf, Vec<Code>),
    /// The par of a board that was solved before it was proven.
    Par(Board, Moves),
    /// The same for a puzzle.
    Best(Box<Puzzle>, Score),
    Theme(ThemeName),
    Steering(Steering),
    PackOpened(Box<KnownPack>),
    PackForgotten(PathBuf),
    /// Forgets games and records. The theme, the steering, drafts and packs are not progress, and stay.
    Reset,
}

impl Change {
    /// One change that does what this and then `later` would, if there is one.
    fn followed_by(&self, later: &Self) -> Option<Self> {
        Some(match (self, later) {
            (Self::Played(one), Self::Played(later)) => Self::Played(one.followed_by(later)?),
            (Self::Drew(one), Self::Drew(later)) => Self::Drew(one.followed_by(later)?.into()),
            (Self::Finished(one), Self::Finished(game)) if one.is_same_attempt_as(game) => {
                later.clone()
            }
            (Self::Scored(one), Self::Scored(later)) if one.key == later.key => {
                Self::Scored(one.clone().merged(later))
            }
            (Self::Solved(board, one), Self::Solved(same, later)) if board == same => {
                Self::Solved(*board, one.clone().merged(later))
            }
            (Self::Cleared(puzzle, one), Self::Cleared(same, later)) if puzzle == same => {
                Self::Cleared(puzzle.clone(), one.clone().merged(later))
            }
            (Self::Daily(date, one), Self::Daily(same, later)) if date == same => {
                Self::Daily(*date, one.clone().merged(later).into())
            }
            (Self::Theme(_), Self::Theme(_)) | (Self::Steering(_), Self::Steering(_)) => {
                later.clone()
            }
            (Self::PackOpened(one), Self::PackOpened(pack))
                if one.path == pack.path && one.role <= pack.role =>
            {
                later.clone()
            }
            _ => return None,
        })
    }

    fn is_empty(&self) -> bool {
        match self {
            Self::Played(revision) => revision.is_empty(),
            Self::Drew(revision) => revision.is_empty(),
            _ => false,
        }
    }

    pub const fn is_reset(&self) -> bool {
        matches!(self, Self::Reset)
    }
}

/// Changes that are not saved yet. They are joined as they come, so that however long saving
/// fails, they take no more room than the progress that they make.
#[derive(Clone, Debug, Default)]
pub struct Backlog(Vec<Change>);

impl Backlog {
    pub fn push(&mut self, change: Change) {
        let places = self.0.iter().enumerate().rev();
        let mut since_reset = places.take_while(|(_, earlier)| !earlier.is_reset());
        let joined = since_reset.find_map(|(place, it)| Some((place, it.followed_by(&change)?)));
        let change = joined.map_or(change, |(place, joined)| {
            self.0.remove(place);
            joined
        });
        self.0.extend(Some(change).filter(|change| !change.is_empty()));

        let mut finished =
            (0..self.0.len()).filter(|&it| matches!(self.0[it], Change::Finished(_)));
        if let Some(oldest) = finished.nth_back(MOST_FINISHED) {
            self.0.remove(oldest);
        }
    }
}

impl Deref for Backlog {
    type Target = [Change];

    fn deref(&self) -> &[Change] {
        &self.0
    }
}

impl Extend<Change> for Backlog {
    fn extend<I: IntoIterator<Item = Change>>(&mut self, changes: I) {
        changes.into_iter().for_each(|change| self.push(change));
    }
}

impl IntoIterator for Backlog {
    type Item = Change;
    type IntoIter = std::vec::IntoIter<Change>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
