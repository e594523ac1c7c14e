//! Turns the paths and codes of `check` and `solve` into things to report on, one at a time.

use std::io;
use std::path::{Path, PathBuf};

use super::args::SearchArgs;
use super::output::Status;
use crate::app::model::content::{Content, Found};
use crate::app::runtime::content;
use crate::app::text::FileError;
use crate::pipes::Board;

pub struct Subject {
    /// The file, or the code.
    pub path: PathBuf,
    /// `None` for a file in a folder that is passed over.
    pub content: Option<Result<Content, FileError>>,
}

/// What counts in a folder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Levels,
    LevelsAndQuestions,
}

/// Reports on each input in turn, and gives the worst status. A closed pipe only cuts that short.
pub fn report_each(
    search: &SearchArgs,
    wanted: Wanted,
    mut report: impl FnMut(Subject) -> io::Result<Status>,
) -> io::Result<Status> {
    let mut worst = Status::Success;
    for input in each(search, wanted) {
        match report(input) {
            Ok(status) => worst = worst.max(status),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            Err(error) => return Err(error),
        }
    }
    Ok(worst)
}

fn each(search: &SearchArgs, wanted: Wanted) -> impl Iterator<Item = Subject> {
    let codes = search.code.iter().map(|code| {
        let board = code.parse::<Board>().map_err(|error| FileError::new(code.as_ref(), error));
        Subject { path: code.into(), content: Some(board.map(Content::Level)) }
    });
    search.paths.iter().flat_map(move |path| at(path, wanted)).chain(codes)
}

fn at(path: &Path, wanted: Wanted) -> Vec<Subject> {
    let single = |content| Subject { path: path.to_owned(), content: Some(content) };
    if !path.is_dir() {
        return vec![single(content::read(path))];
    }
    let mut inputs: Vec<_> = match content::list(path) {
        Ok(paths) => paths.into_iter().map(|path| in_folder(path, wanted)).collect(),
        Err(error) => return vec![single(Err(error))],
    };
    if inputs.iter().all(|input| input.content.is_none()) {
        inputs.push(single(Err(FileError::new(path, content::NO_LEVELS))));
    }
    inputs
}

fn in_folder(path: PathBuf, wanted: Wanted) -> Subject {
    let content = match content::inspect(&path, &path) {
        Found::Level(board) => Some(board.map(Content::Level)),
        Found::Questions(list) if wanted == Wanted::LevelsAndQuestions => {
            Some(list.map(Content::Questions))
        }
        Found::Questions(_) | Found::Other => None,
    };
    Subject { path, content }
}
