//! Turns the paths and codes of `check` and `solve` into things to report on, one at a time.

use std::io;
use std::path::{Path, PathBuf};

use super::args::Search;
use super::output::Status;
use crate::app::files::FileError;
use crate::app::model::content::Content;
use crate::app::model::content::folder::{self, Found};
use crate::pipes::Board;

pub struct Input {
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
    search: &Search,
    wanted: Wanted,
    mut report: impl FnMut(Input) -> io::Result<Status>,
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

fn each(search: &Search, wanted: Wanted) -> impl Iterator<Item = Input> {
    let codes = search.code.iter().map(|code| {
        let board = code.parse::<Board>().map_err(|error| FileError::new(code.as_ref(), error));
        Input { path: code.into(), content: Some(board.map(Content::Level)) }
    });
    search.paths.iter().flat_map(move |path| at(path, wanted)).chain(codes)
}

fn at(path: &Path, wanted: Wanted) -> Vec<Input> {
    let single = |content| Input { path: path.to_owned(), content: Some(content) };
    if !path.is_dir() {
        return vec![single(Content::load(path))];
    }
    let mut inputs: Vec<_> = match folder::list(path) {
        Ok(paths) => paths.into_iter().map(|path| in_folder(path, wanted)).collect(),
        Err(error) => return vec![single(Err(error))],
    };
    if inputs.iter().all(|input| input.content.is_none()) {
        inputs.push(single(Err(FileError::new(path, folder::NO_LEVELS))));
    }
    inputs
}

fn in_folder(path: PathBuf, wanted: Wanted) -> Input {
    let content = match folder::inspect(&path, &path) {
        Found::Level(board) => Some(board.map(Content::Level)),
        Found::Questions(list) if wanted == Wanted::LevelsAndQuestions => {
            Some(list.map(Content::Questions))
        }
        Found::Questions(_) | Found::Other => None,
    };
    Input { path, content }
}
