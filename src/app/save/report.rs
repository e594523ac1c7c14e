//! What can be had of a damaged save, and what the player is told about the save.

use std::fmt;

use thiserror::Error;

use super::format::{self, Contents};
use crate::app::model::progress::Progress;
use crate::app::text::{Name, counted};

/// What a reading or a writing of the save came to.
#[derive(Debug, Default)]
pub struct Report {
    /// The progress on disk, where that is news: at the start, after another instance saved, or
    /// after a reset failed.
    pub progress: Option<Box<Progress>>,
    pub notices: Vec<Notice>,
    /// Why progress is not being saved. The changes wait for the next try.
    pub error: Option<SaveError>,
}

/// To be shown once.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Notice {
    #[error("{0}")]
    Recovered(Recovery),
    #[error("Another version of this game is saved too. Both are kept, under Continue.")]
    GameForked,
    #[error("Another draft of this level is saved too. Both are kept, under Level editor.")]
    DraftForked,
    #[error("Progress is reset")]
    Reset,
    #[error("The reset failed, and nothing is erased.")]
    ResetFailed,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum SaveError {
    #[error("Progress is not saved: there is no HOME; try --data-dir")]
    NoFolder,
    #[error("Progress is not saved: the save is from a newer version")]
    Newer,
    #[error("Progress is not saved: the disk or another popnroll is busy")]
    Busy,
    #[error("Progress is not saved: {file} is a link to {target}, which is not there")]
    BrokenLink { file: Name, target: Name },
    #[error("Progress is not saved: {0} is not a regular file")]
    NotAFile(Name),
    #[error("Progress is not saved: {cause} ({folder})")]
    Io { cause: String, folder: Name },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    pub(super) loss: Loss,
    /// `None` while no copy of the damaged file can be made; it is not replaced until then.
    pub(super) kept_as: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Loss {
    Nothing,
    Games(usize),
    Everything,
}

/// The best of a `save` that is damaged in part or whole, and of its `spare` copy.
pub(super) fn salvage(save: Option<Contents>, spare: Option<Contents>) -> Option<(Progress, Loss)> {
    let best = match (save, spare) {
        (Some(save), Some(spare)) if completes(&spare, &save) => spare,
        (save, spare) => save.or(spare)?,
    };
    let loss = match best.lost_games.len() {
        0 => Loss::Nothing,
        games => Loss::Games(games),
    };
    Some((best.progress, loss))
}

/// Whether `spare` is `save` with its lost games. One that was copied in from elsewhere has none.
fn completes(spare: &Contents, save: &Contents) -> bool {
    let mut rest = spare.progress.clone();
    let mut places = 0..;
    for games in [&mut rest.games, &mut rest.finished] {
        games.retain(|_| places.next().is_some_and(|place| !save.lost_games.contains(&place)));
    }
    spare.lost_games.is_empty()
        && save.lost_games.iter().all(|&place| place < places.start)
        && format::write(&rest) == format::write(&save.progress)
}

impl fmt::Display for Recovery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Your save was damaged, and ")?;
        match self.loss {
            Loss::Nothing => f.write_str("is recovered from its last good copy."),
            Loss::Games(games) => {
                write!(f, "is recovered but for {}.", counted(games, "saved game"))
            }
            Loss::Everything => f.write_str("there is no good copy to recover."),
        }?;
        match &self.kept_as {
            Some(name) => write!(f, " The damaged file is kept as {name}."),
            None => f.write_str(" The damaged file is kept."),
        }
    }
}
