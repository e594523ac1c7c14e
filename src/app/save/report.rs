//! What the player is told about the save.

use thiserror::Error;

use super::recovery::Recovery;
use crate::app::model::progress::Progress;
use crate::app::text::Name;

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
