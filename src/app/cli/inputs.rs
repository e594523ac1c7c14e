//! Turns the paths and codes of `check` and `solve` into things to report on, one at a time.

use std::io;
use std::path::{Path, PathBuf};

use super::args::SearchArgs;
use super::output::Status;
use crate::app::model::challenge::Challenge;
use crate::app::model::code::Code;
use crate::app::model::content::{Content, Found};
use crate::app::model::pack::{AnyPack, Pack, PackLevel};
use crate::app::runtime::content;
use crate::app::text::FileError;
use crate::pipes::Board;
use crate::push_pop::Questions;
use crate::push_pop::puzzle::Puzzle;

pub struct Subject {
    /// The file, the place in a pack file, or the code.
    pub path: PathBuf,
    /// `None` for a file in a folder that is passed over.
    pub content: Option<Result<Single, FileError>>,
}

/// What gets one report.
pub enum Single {
    Level(Board),
    Puzzle(Box<Puzzle>),
    Questions(Questions),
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
    let codes = search.code.iter().flat_map(|code| {
        let parsed = code.parse::<Code>().map_err(|error| FileError::new(code.as_ref(), error));
        named(code.as_ref(), parsed.map(Content::from))
    });
    search.paths.iter().flat_map(move |path| at(path, wanted)).chain(codes)
}

fn named(path: &Path, content: Result<Content, FileError>) -> Vec<Subject> {
    let single = match content {
        Ok(Content::Pack(AnyPack::Pipes(pack))) => return in_pack(pack, Single::Level),
        Ok(Content::Pack(AnyPack::Puzzles(pack))) => {
            return in_pack(pack, |puzzle| Single::Puzzle(puzzle.into()));
        }
        Ok(Content::Level(board)) => Ok(Single::Level(board)),
        Ok(Content::Puzzle(puzzle)) => Ok(Single::Puzzle(puzzle)),
        Ok(Content::Questions(list)) => Ok(Single::Questions(list)),
        Err(error) => Err(error),
    };
    vec![Subject { path: path.to_owned(), content: Some(single) }]
}

fn in_pack<C: Challenge>(pack: Pack<C>, single: fn(C) -> Single) -> Vec<Subject> {
    let subject =
        |PackLevel { path, start, .. }| Subject { path, content: Some(start.map(single)) };
    pack.levels.into_iter().map(subject).collect()
}

fn at(path: &Path, wanted: Wanted) -> Vec<Subject> {
    if !path.is_dir() {
        return named(path, content::read(path));
    }
    let mut inputs: Vec<_> = match content::list(path) {
        Ok(paths) => paths.into_iter().map(|path| in_folder(path, wanted)).collect(),
        Err(error) => return named(path, Err(error)),
    };
    if inputs.iter().all(|input| input.content.is_none()) {
        inputs.extend(named(path, Err(FileError::new(path, content::NO_LEVELS))));
    }
    inputs
}

fn in_folder(path: PathBuf, wanted: Wanted) -> Subject {
    let content = match content::inspect(&path, &path) {
        Found::Level(board) => Some(board.map(Single::Level)),
        Found::Questions(list) if wanted == Wanted::LevelsAndQuestions => {
            Some(list.map(Single::Questions))
        }
        Found::Questions(_) | Found::Other => None,
    };
    Subject { path, content }
}
