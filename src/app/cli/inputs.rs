//! Turns paths and codes into things to report on.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::args::Inputs;
use crate::app::files::{self, content};
use crate::app::model::content::{
    Content, Found, LevelIndex, PackLevel, has_level_name, has_pack_name, is_hidden, pack_file,
};
use crate::app::model::play::invitation;
use crate::app::text::{FileError, Name};
use crate::pipes::level;

pub struct Subject {
    /// The file, the place in a pack file, or the code.
    pub path: PathBuf,
    /// The folder that it was found in.
    pub folder: Option<PathBuf>,
    /// Never a pack. `None` for a file in a folder that is passed over.
    pub content: Option<Result<Content, FileError>>,
    /// What its pack says of it.
    pub tip: Option<Name>,
}

impl Subject {
    const fn passed_over(path: PathBuf) -> Self {
        Self { path, folder: None, content: None, tip: None }
    }

    fn of(path: &Path, content: Result<Content, FileError>) -> Self {
        Self { content: Some(content), ..Self::passed_over(path.to_owned()) }
    }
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
            return match level_of_a_pack(path) {
                Some(Ok((content, tip))) => vec![Subject { tip, ..Subject::of(path, Ok(content)) }],
                Some(Err(error)) => named(path, Err(error)),
                None => named(path, content::read(path)),
            };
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
            None => vec![Subject::passed_over(path)],
        });
        let mut subjects: Vec<_> = files.map(in_folder).collect();
        for (inner, _) in folders {
            let found = self.within(&inner, visited);
            if found.is_empty() {
                subjects
                    .push(Subject { folder: Some(inner.clone()), ..Subject::passed_over(inner) });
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
            Found::Other => self.is_strict.then(|| stray_fault(path)).flatten().map(Err),
        }
    }
}

/// A file, or one level of a pack file by the name that reports give it, as in `PACK.toml#3`.
pub fn read(path: &Path) -> Result<Content, FileError> {
    level_of_a_pack(path).map_or_else(|| content::read(path), |level| Ok(level?.0))
}

/// With its tip. `None` if `path` is not of the form `PACK.toml#3`.
fn level_of_a_pack(path: &Path) -> Option<Result<(Content, Option<Name>), FileError>> {
    let (file, number) = path.to_str().filter(|_| !path.exists())?.rsplit_once('#')?;
    let (file, number) = (Path::new(file), number.parse::<usize>().ok()?);
    Some(content::read(file).and_then(|content| {
        let Content::Pack(pack) = content else { return Err(content.mistaken(file, "pack")) };
        let cause = format!("no such level; expected a number from 1 to {}", pack.levels.len());
        let index = number.checked_sub(1).filter(|&it| it < pack.levels.len());
        let index = LevelIndex(index.ok_or_else(|| FileError::new(path, cause))?);
        Ok((content_of(&pack.levels[index.0])?, pack.tip(index).cloned()))
    }))
}

pub fn of_code(code: &str) -> Result<Content, FileError> {
    invitation::code(code)
        .map(|code| Content::Single(code, None))
        .map_err(|why| FileError::new(code.as_ref(), why))
}

fn content_of(PackLevel { start, title, .. }: &PackLevel) -> Result<Content, FileError> {
    start.clone().map(|code| Content::Single(code, title.clone()))
}

fn named(path: &Path, content: Result<Content, FileError>) -> Vec<Subject> {
    let Ok(Content::Pack(pack)) = content else { return vec![Subject::of(path, content)] };
    let subject = |(index, level): (usize, &PackLevel)| Subject {
        tip: pack.tip(LevelIndex(index)).cloned(),
        ..Subject::of(&level.path, content_of(level))
    };
    pack.levels.iter().enumerate().map(subject).collect()
}

/// `group2` before `group10`, and `ali` before `Berk`.
pub fn natural_key(folder: &Path) -> (String, usize, &Path) {
    let name = folder.to_string_lossy().to_lowercase();
    (name.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned(), name.len(), folder)
}

fn is_pack_file(path: &Path) -> bool {
    has_pack_name(path)
        && path.is_file()
        && files::read_text(path).is_ok_and(|it| pack_file::has_headings(&it))
}

const MISNAMED: &str =
    "is a level, but its folder would pass it over; expected a name that ends in .txt or .csv";
/// What an editor or a spreadsheet may save a level as, and what is only a backup.
const DOCUMENTS: [&str; 7] = ["rtf", "doc", "docx", "odt", "xls", "xlsx", "ods"];
const BACKUPS: [&str; 3] = ["~", ".bak", ".orig"];

/// What is wrong with a file that its folder passes over, though it seems meant as a level.
fn stray_fault(path: &Path) -> Option<FileError> {
    let fault = |cause: &str| Some(FileError::new(path, cause));
    let is_named = is_named_as_a_level(path);
    if !path.is_file() {
        return fault("is no regular file").filter(|_| is_named && has_level_name(path));
    }
    if BACKUPS.iter().any(|ending| path.to_string_lossy().ends_with(ending)) {
        return None;
    }
    let text = match files::read_text(path) {
        Ok(text) => text,
        Err(error) => return is_named.then(|| files::foreign_kind(path).unwrap_or(error)),
    };
    match level::parse(&text) {
        Ok(_) => fault(MISNAMED),
        Err(_) if path.extension().is_none() && level::is_level(&text) => fault(MISNAMED),
        Err(_) if !is_named => None,
        Err(_) if text.trim().is_empty() => fault("is empty; expected a level"),
        Err(error) => {
            files::foreign_kind(path).or_else(|| Some(FileError::at(path, error.line(), error)))
        }
    }
}

/// Such as `level5.txt`, `5.csv`, `level5` and `level5.docx`, but not `Level5.java` or `level5.png`.
fn is_named_as_a_level(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let (has_number, says_level) =
        (name.contains(|c: char| c.is_ascii_digit()), name.contains("level"));
    if has_level_name(path) {
        return (has_number || says_level) && !name.contains("readme");
    }
    let may_hold_text = path
        .extension()
        .is_none_or(|it| DOCUMENTS.iter().any(|known| it.eq_ignore_ascii_case(known)));
    may_hold_text && has_number && says_level
}
