//! A pack as its author sees it: of either game, and perhaps still empty.

use std::path::{Path, PathBuf};

use super::challenge::Challenge;
use super::code::Code;
use super::document::Overwrite;
use super::pack::{AnyPack, LevelIndex, MOST_LEVELS, Pack, PackLevel, Source};
use super::progress::{Change, KnownPack, Place, Role};
use crate::app::text::{FileError, Name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    pub name: Name,
    pub author: Option<Name>,
    pub form: PackForm,
    pub path: PathBuf,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackForm {
    File,
    Folder,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// In a pack file, such as `PACK.toml#3`.
    pub path: PathBuf,
    pub title: Option<Name>,
    pub chapter: Option<Name>,
    pub start: Result<Code, FileError>,
}

#[derive(Clone, Debug)]
pub enum PackEdit {
    Rename(String),
    /// An empty title is none.
    Retitle(LevelIndex, String),
    Swap(LevelIndex, LevelIndex),
    /// Takes the first into the chapter of the second, which is next to it.
    Join(LevelIndex, LevelIndex),
    Duplicate(LevelIndex),
    Delete(LevelIndex),
}

/// A request to write a copy of a pack.
#[derive(Clone)]
pub struct Export {
    pub pack: Outline,
    pub form: PackForm,
    pub to: PathBuf,
    pub overwrite: Overwrite,
}

impl Outline {
    pub const fn empty(name: Name, form: PackForm, path: PathBuf) -> Self {
        Self { name, author: None, form, path, entries: Vec::new() }
    }

    pub fn of(pack: &AnyPack) -> Self {
        match pack {
            AnyPack::Pipes(pack) => Self::of_one_game(pack),
            AnyPack::Puzzles(pack) => Self::of_one_game(pack),
        }
    }

    fn of_one_game<C: Challenge>(pack: &Pack<C>) -> Self {
        let entry = |(index, level): (usize, &PackLevel<C>)| Entry {
            path: level.path.clone(),
            title: level.title.clone(),
            chapter: pack.chapter(LevelIndex(index)).and_then(|chapter| chapter.name.clone()),
            start: level.start.clone().map(C::into),
        };
        let is_folder = matches!(pack.source, Source::Folder(_));
        Self {
            name: pack.name.clone(),
            author: pack.author.clone(),
            form: if is_folder { PackForm::Folder } else { PackForm::File },
            path: pack.source.path().map(Path::to_owned).unwrap_or_default(),
            entries: pack.levels.iter().enumerate().map(entry).collect(),
        }
    }

    /// The first that is not broken, which decides the game.
    pub fn first(&self) -> Option<&Code> {
        self.entries.iter().find_map(|entry| entry.start.as_ref().ok())
    }

    /// For the menu to list it as it now is.
    pub fn opened_as(&self, role: Role) -> Change {
        let (path, name, first) = (self.path.clone(), self.name.clone(), self.first().cloned());
        Change::PackOpened(KnownPack { path, name, role, levels: self.entries.len(), first }.into())
    }

    pub fn paths(&self) -> Vec<&Path> {
        self.entries.iter().map(|entry| entry.path.as_path()).collect()
    }

    pub fn place(&self, index: LevelIndex) -> Place {
        match self.form {
            PackForm::File => Place::InPackFile(self.path.clone(), index),
            PackForm::Folder => Place::File(self.entries[index.0].path.clone()),
        }
    }

    /// At `expected`, or else wherever it has moved to.
    pub fn find(&self, code: &Code, expected: LevelIndex) -> Option<LevelIndex> {
        let holds_it = |&index: &usize| {
            self.entries.get(index).is_some_and(|it| it.start.as_ref() == Ok(code))
        };
        [expected.0].into_iter().chain(0..self.entries.len()).find(holds_it).map(LevelIndex)
    }

    /// Its chapter, if that has no other level.
    pub fn chapter_of_only(&self, index: LevelIndex) -> Option<&Name> {
        let chapter = self.entries.get(index.0)?.chapter.as_ref()?;
        let neighbours = [index.0.checked_sub(1), Some(index.0 + 1)].into_iter().flatten();
        let mut neighbours = neighbours.filter_map(|index| self.entries.get(index));
        neighbours.all(|it| it.chapter.as_ref() != Some(chapter)).then_some(chapter)
    }

    pub fn check_room(&self) -> Result<(), FileError> {
        let cause = format_args!("holds {MOST_LEVELS} levels, the most that a pack may have");
        if self.entries.len() < MOST_LEVELS {
            Ok(())
        } else {
            Err(FileError::new(&self.path, cause))
        }
    }
}
