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
    /// Their names, if they have any.
    pub chapters: Vec<Option<Name>>,
    /// Its files that are in a legacy code page, whose letters would be lost if they were written.
    pub undecoded: Vec<PathBuf>,
}

/// From 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChapterIndex(pub usize);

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
    pub chapter: Option<ChapterIndex>,
    pub start: Result<Code, FileError>,
}

#[derive(Clone, Debug)]
pub enum PackEdit {
    Rename(String),
    /// An empty title is none.
    Retitle(LevelIndex, String),
    Replace(LevelIndex, Code),
    Append(Code),
    /// Two of one chapter.
    Swap(LevelIndex, LevelIndex),
    /// Takes the first or last level of a chapter into the next one on that side.
    ToChapter(LevelIndex, ChapterIndex),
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

impl Entry {
    /// Whether its title has lost letters that were in a legacy code page.
    pub fn needs_retyping(&self) -> bool {
        self.title.as_ref().is_some_and(Name::has_lost_letters)
    }
}

impl Outline {
    pub fn empty(name: Name, form: PackForm, path: PathBuf) -> Self {
        let (entries, chapters, undecoded) = Default::default();
        Self { name, author: None, form, path, entries, chapters, undecoded }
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
            chapter: pack
                .chapters
                .iter()
                .position(|it| it.levels.contains(&index))
                .map(ChapterIndex),
            start: level.start.clone().map(C::into),
        };
        let is_folder = matches!(pack.source, Source::Folder(_));
        Self {
            name: pack.name.clone(),
            author: pack.author.clone(),
            form: if is_folder { PackForm::Folder } else { PackForm::File },
            path: pack.source.path().map(Path::to_owned).unwrap_or_default(),
            entries: pack.levels.iter().enumerate().map(entry).collect(),
            chapters: pack.chapters.iter().map(|chapter| chapter.name.clone()).collect(),
            undecoded: Vec::new(),
        }
    }

    /// The first that is not broken, which decides the game.
    pub fn first(&self) -> Option<&Code> {
        self.entries.iter().find_map(|entry| entry.start.as_ref().ok())
    }

    pub fn noun(&self) -> &'static str {
        self.first().map_or("level", Code::noun)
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

    /// Its name, or else its number.
    pub fn chapter_name(&self, ChapterIndex(index): ChapterIndex) -> String {
        let name = self.chapters.get(index).and_then(Option::as_ref);
        name.map_or_else(|| format!("chapter {}", index + 1), Name::to_string)
    }

    /// The edit that takes a level one place earlier or later. At the edge of a chapter it changes
    /// only chapter, so that its neighbour keeps its own.
    pub fn step(&self, index: LevelIndex, by: isize) -> Option<PackEdit> {
        let own = self.entries.get(index.0)?.chapter;
        let neighbour = index
            .0
            .checked_add_signed(by)
            .filter(|&it| self.entries.get(it).is_some_and(|entry| entry.chapter == own));
        let chapter = || own?.0.checked_add_signed(by).filter(|&it| it < self.chapters.len());
        let swap = neighbour.map(|it| PackEdit::Swap(index, LevelIndex(it)));
        swap.or_else(|| Some(PackEdit::ToChapter(index, ChapterIndex(chapter()?))))
    }

    /// The levels whose titles have lost letters.
    pub fn to_retype(&self) -> Vec<LevelIndex> {
        let indexes = (0..self.entries.len()).map(LevelIndex);
        indexes.filter(|index| self.entries[index.0].needs_retyping()).collect()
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
