//! Turns paths and codes into things to report on.

mod strays;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::args::Inputs;
use crate::app::files;
use crate::app::model::content::{Content, Found, has_pack_name};
use crate::app::model::level_names::is_hidden;
use crate::app::model::outline::{Entry, Outline};
use crate::app::model::pack_file;
use crate::app::runtime::content;
use crate::app::text::FileError;

pub struct Subject {
    /// The file, the place in a pack file, or the code.
    pub path: PathBuf,
    /// The folder that it was found in.
    pub folder: Option<PathBuf>,
    /// Never a pack. `None` for a file in a folder that is passed over.
    pub content: Option<Result<Content, FileError>>,
}

/// What counts in a folder, besides its levels and puzzles.
#[derive(Clone, Copy)]
pub struct Walk {
    pub has_questions: bool,
    /// The folders and the pack files in it.
    pub is_recursive: bool,
    /// As failures, the files that only seem meant as levels.
    pub is_strict: bool,
}

impl Walk {
    pub const FOR_LEVELS: Self =
        Self { has_questions: false, is_recursive: false, is_strict: false };

    pub fn subjects(self, inputs: &Inputs) -> Vec<Subject> {
        let codes = inputs.code.iter().flat_map(|code| named(code.as_ref(), of_code(code)));
        inputs.paths.iter().flat_map(|path| self.at(path)).chain(codes).collect()
    }

    fn at(self, path: &Path) -> Vec<Subject> {
        if !path.is_dir() {
            return named(path, read(path));
        }
        let mut subjects = self.within(path, &mut HashSet::new());
        if subjects.iter().all(|subject| subject.content.is_none()) {
            subjects.extend(named(path, Err(FileError::new(path, content::NO_LEVELS))));
        }
        subjects
    }

    /// A folder's files come before its folders. Links may lead to one of those twice.
    fn within(self, folder: &Path, visited: &mut HashSet<PathBuf>) -> Vec<Subject> {
        if files::canonical(folder).is_ok_and(|real| !visited.insert(real)) {
            return Vec::new();
        }
        let in_folder = |subject| Subject { folder: Some(folder.to_owned()), ..subject };
        let entries = match content::scan(folder) {
            Ok(entries) => entries,
            Err(error) => return named(folder, Err(error)).into_iter().map(in_folder).collect(),
        };
        let is_entered =
            |(path, _): &(PathBuf, _)| self.is_recursive && path.is_dir() && !is_hidden(path);
        let (mut folders, files): (Vec<_>, Vec<_>) = entries.into_iter().partition(is_entered);
        folders.sort_by(|(one, _), (other, _)| natural_key(one).cmp(&natural_key(other)));

        let files = files.into_iter().flat_map(|(path, found)| match self.content(&path, found) {
            Some(content) => named(&path, content),
            None => vec![Subject { path, folder: None, content: None }],
        });
        let mut subjects: Vec<_> = files.map(in_folder).collect();
        for (inner, _) in folders {
            let found = self.within(&inner, visited);
            if found.is_empty() {
                subjects.push(Subject { path: inner.clone(), folder: Some(inner), content: None });
            }
            subjects.extend(found);
        }
        subjects
    }

    fn content(self, path: &Path, found: Found) -> Option<Result<Content, FileError>> {
        match found {
            Found::Single(code, title) => Some(code.map(|code| Content::Single(code, title))),
            Found::Questions(list) => self.has_questions.then(|| list.map(Content::Questions)),
            Found::Other if is_hidden(path) => None,
            Found::Other if self.is_recursive && is_pack_file(path) => Some(content::read(path)),
            Found::Other => self.is_strict.then(|| strays::fault(path)).flatten().map(Err),
        }
    }
}

/// A file, or one level of a pack file by the name that reports give it, as in `PACK.toml#3`.
pub fn read(path: &Path) -> Result<Content, FileError> {
    let place = path.to_str().filter(|_| !path.exists()).and_then(|path| path.rsplit_once('#'));
    let Some((file, Ok(number))) =
        place.map(|(file, number)| (Path::new(file), number.parse::<usize>()))
    else {
        return content::read(path);
    };
    let entries = match content::read(file)? {
        Content::Pack(pack) => Outline::of(&pack).entries,
        other => return Err(other.mistaken(file, "pack")),
    };
    let cause = format!("no such level; expected a number from 1 to {}", entries.len());
    let entry = number.checked_sub(1).and_then(|index| entries.into_iter().nth(index));
    content_of(entry.ok_or_else(|| FileError::new(path, cause))?)
}

pub fn of_code(code: &str) -> Result<Content, FileError> {
    code.parse()
        .map(|code| Content::Single(code, None))
        .map_err(|why| FileError::new(code.as_ref(), why))
}

fn content_of(Entry { start, title, .. }: Entry) -> Result<Content, FileError> {
    start.map(|code| Content::Single(code, title))
}

fn named(path: &Path, content: Result<Content, FileError>) -> Vec<Subject> {
    let subject = |path, content| Subject { path, folder: None, content: Some(content) };
    match content {
        Ok(Content::Pack(pack)) => Outline::of(&pack)
            .entries
            .into_iter()
            .map(|it| subject(it.path.clone(), content_of(it)))
            .collect(),
        single => vec![subject(path.to_owned(), single)],
    }
}

/// `group2` before `group10`, and `ali` before `Berk`.
fn natural_key(folder: &Path) -> (String, usize, &Path) {
    let name = folder.to_string_lossy().to_lowercase();
    (name.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned(), name.len(), folder)
}

fn is_pack_file(path: &Path) -> bool {
    has_pack_name(path)
        && path.is_file()
        && files::read_text(path).is_ok_and(|it| pack_file::has_headings(&it))
}
