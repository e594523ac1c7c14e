//! What checking one file comes to.

use crate::app::cli::inputs::Subject;
use crate::app::cli::output::{Outcome, Status};
use crate::app::cli::searching::Searcher;
use crate::app::model::code::Code;
use crate::app::model::content::Content;
use crate::app::model::level_names::{has_level_name, is_hidden};
use crate::app::model::openings::Reopening;
use crate::app::settings::config::Config;
use crate::app::text::FileError;
use crate::pipes::Board;
use crate::pipes::solver::Verdict;
use crate::push_pop::Questions;
use crate::push_pop::puzzle::{self, Puzzle};

pub enum Finding<'a> {
    Level(&'a Board, Verdict, Option<Reopening>),
    Puzzle(&'a Puzzle, puzzle::solver::Verdict),
    Questions(&'a Questions),
    Config(&'a Config),
    Failed(&'a FileError),
    PassedOver(Unread),
}

/// Why something in a folder was not checked.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Unread {
    #[error("it is hidden")]
    Hidden,
    #[error("it is an empty folder")]
    EmptyFolder,
    #[error("it is a folder")]
    Folder,
    #[error("its name does not end in .txt or .csv")]
    Name,
    #[error("it is no level or question list")]
    Content,
}

impl Unread {
    fn of(Subject { path, folder, .. }: &Subject) -> Self {
        match folder {
            _ if is_hidden(path) => Self::Hidden,
            Some(folder) if folder == path => Self::EmptyFolder,
            _ if path.is_dir() => Self::Folder,
            _ if !has_level_name(path) => Self::Name,
            _ => Self::Content,
        }
    }
}

impl<'a> Finding<'a> {
    pub fn of(subject: &'a Subject, searcher: &Searcher) -> Self {
        match &subject.content {
            Some(Ok(Content::Single(Code::Level(board), _))) => {
                let verdict = searcher.level(board);
                let reopening = searcher.reopening(board, &verdict);
                Self::Level(board, verdict, reopening)
            }
            Some(Ok(Content::Single(Code::Puzzle(start), _))) => {
                Self::Puzzle(start, searcher.puzzle(start))
            }
            Some(Ok(Content::Questions(list))) => Self::Questions(list),
            Some(Ok(Content::Config(config))) => Self::Config(config),
            Some(Err(error)) => Self::Failed(error),
            Some(Ok(Content::Pack(_))) | None => Self::PassedOver(Unread::of(subject)),
        }
    }

    /// Of a level or a puzzle.
    pub const fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Level(_, verdict, _) => Some(Outcome::of(verdict)),
            Self::Puzzle(_, verdict) => Some(Outcome::of_puzzle(verdict)),
            _ => None,
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Failed(_) => Status::BadInput,
            _ => self.outcome().map_or(Status::Success, |outcome| outcome.status()),
        }
    }
}
