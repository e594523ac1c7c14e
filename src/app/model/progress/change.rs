//! What play does to progress.

use std::ops::Deref;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::authored::{Draft, KnownPack, Role};
use super::career::Career;
use super::days::Day;
use super::gauntlets::Gauntlets;
use super::revision::Revision;
use super::scores::ScoreTable;
use super::solves::Solve;
use super::training::TrainingChange;
use crate::app::model::content::{Challenge, Kind, Measure, Pack};
use crate::app::model::play::{Answer, AnySession};
use crate::app::settings::ThemeName;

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
    GameChanged(Revision<Arc<AnySession>>),
    DraftChanged(Box<Revision<Draft>>),
    /// A game of Push and Pop, to be kept for its result.
    Finished(Arc<AnySession>),
    /// These five are merged into what is there.
    Scored(ScoreTable),
    Career(Career),
    Gauntlets(Gauntlets),
    Solved(Challenge, Solve),
    Daily(Date, Box<Day>),
    Training(Kind, Box<TrainingChange>),
    /// The digits of that day's sprint are no secret any more.
    SprintBegun(Date),
    AnswerSeen(Answer),
    /// The try that it assisted has been played to its end.
    AnswerUsed(Answer),
    /// These levels of a pack are open.
    Unlocked(PathBuf, Vec<Challenge>),
    /// The par of a challenge that was solved before it was proven.
    Par(Challenge, Measure),
    Theme(ThemeName),
    Steering(Steering),
    PackOpened(Box<KnownPack>),
    PackForgotten(PathBuf),
    /// Forgets games and records. The theme, the steering, drafts and packs are not progress, and stay.
    Reset,
}

impl Change {
    /// Has the menu list `pack` as it now is.
    pub fn opened(pack: &Pack, role: Role) -> Self {
        Self::PackOpened(KnownPack::opened(pack, role).into())
    }

    /// One change that does what this and then `later` would, if there is one.
    fn followed_by(&self, later: &Self) -> Option<Self> {
        Some(match (self, later) {
            (Self::GameChanged(one), Self::GameChanged(later)) => {
                Self::GameChanged(one.followed_by(later)?)
            }
            (Self::DraftChanged(one), Self::DraftChanged(later)) => {
                Self::DraftChanged(one.followed_by(later)?.into())
            }
            (Self::Finished(one), Self::Finished(game)) if one.is_same_attempt_as(game) => {
                later.clone()
            }
            (Self::Scored(one), Self::Scored(later)) if one.key == later.key => {
                Self::Scored(one.clone().merged(later))
            }
            (Self::Career(one), Self::Career(later)) => Self::Career(one.clone().merged(later)),
            (Self::Gauntlets(one), Self::Gauntlets(later)) => {
                let mut both = one.clone();
                both.merge(later);
                Self::Gauntlets(both)
            }
            (Self::Solved(start, one), Self::Solved(same, later)) if start == same => {
                Self::Solved(start.clone(), one.clone().merged(later))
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
            Self::GameChanged(revision) => revision.is_empty(),
            Self::DraftChanged(revision) => revision.is_empty(),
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
