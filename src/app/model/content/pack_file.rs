//! One TOML file that holds a pack of either game, as `docs/formats.md` describes it.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::{Spanned, Table, Value};

use super::challenge::{Challenge, Kind};
use super::pack::{Chapter, Pack, PackForm, PackLevel};
use crate::app::text::{FileError, Name, TomlText, joined};

/// What a line may start with in a pack that has no level yet, and in no config.
pub(super) const KEYS: [&str; 7] =
    ["name", "author", "chapter", "[chapter]", "level", "[level]", "code"];
const NO_LEVELS: &str = "no levels; expected a [[chapter.level]] with a code";

/// `Chapters` is a list, or one table where `[[chapter.level]]` has no `[[chapter]]` above it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "Chapters: Default + DeserializeOwned")]
struct File<Chapters> {
    name: Option<String>,
    author: Option<String>,
    #[serde(default)]
    chapter: Chapters,
    /// Those of a pack without chapters.
    #[serde(default)]
    level: Vec<LevelEntry>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[chapter]] table")]
struct ChapterEntry {
    name: Option<String>,
    idea: Option<String>,
    #[serde(default)]
    level: Vec<LevelEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[chapter.level]] table")]
struct LevelEntry {
    title: Option<String>,
    tip: Option<String>,
    code: Spanned<String>,
    #[serde(alias = "best")]
    par: Option<Value>,
}

impl File<Vec<ChapterEntry>> {
    fn has_levels(&self) -> bool {
        !self.level.is_empty() || self.chapter.iter().any(|chapter| !chapter.level.is_empty())
    }

    /// A chapter may be empty, but not because the levels below it have the wrong heading.
    fn level_outside_its_chapter(&self, text: &str) -> Option<usize> {
        let offset = self.level.last()?.code.span().start;
        let has_empty_chapter = self.chapter.iter().any(|chapter| chapter.level.is_empty());
        (has_empty_chapter && text[..offset].contains("[[chapter]]")).then_some(offset)
    }
}

/// Whether some line is the heading of a chapter or a level.
pub fn has_headings(text: &str) -> bool {
    let is_heading = |line: &str| {
        let name = line.trim_start().strip_prefix("[[").map(str::trim_start);
        name.is_some_and(|name| name.starts_with("chapter") || name.starts_with("level"))
    };
    text.split(['\n', '\r']).any(is_heading)
}

/// A level whose code is at fault is kept as a broken one. Its author's pars are never trusted.
pub fn parse(path: &Path, text: &str) -> Result<Pack, FileError> {
    let mut pack = parse_with_pars(path, text)?;
    pack.levels.iter_mut().for_each(|level| level.par = None);
    Ok(pack)
}

pub(super) fn parse_with_pars(path: &Path, text: &str) -> Result<Pack, FileError> {
    let text = TomlText::new(text);
    let file = read(&text).map_err(|error| {
        let cause = reworded(error.message());
        text.error(path, error.span().map_or(0, |span| span.start), cause)
    })?;
    if let Some(offset) = file.level_outside_its_chapter(text.as_str()) {
        let cause = "this [[level]] is in no chapter; expected [[chapter.level]]";
        return Err(FileError::at(path, Some(text.line_number(offset)), cause));
    }
    if !file.has_levels() {
        return Err(FileError::new(path, NO_LEVELS));
    }
    let unnamed = Some(file.level).filter(|levels| !levels.is_empty());
    let unnamed = unnamed.map(|level| ChapterEntry { level, ..ChapterEntry::default() });
    let chapters: Vec<_> = unnamed.into_iter().chain(file.chapter).collect();
    let unnamed = || FileError::new(path, r#"no name; expected name = "..." before any chapter"#);
    let (name, author) = (as_name(file.name).ok_or_else(unnamed)?, as_name(file.author));

    let mut levels = chapters.iter().flat_map(|chapter| &chapter.level);
    let first = levels.find_map(|level| level.code.get_ref().parse().ok());
    let kind = first.as_ref().map_or(Kind::Level, Challenge::kind);

    let mut pack = Pack { author, ..Pack::new(name, PackForm::File, path.to_owned(), Vec::new()) };
    for (ChapterEntry { name, idea, level }, number) in chapters.into_iter().zip(1..) {
        let (first, name, idea) = (pack.levels.len(), as_name(name), as_name(idea));
        let numbered = level.into_iter().zip(first + 1..);
        pack.levels
            .extend(numbered.map(|(entry, number)| entry.read(kind, place(path, number), &text)));
        pack.chapters.push(Chapter { number, name, idea, levels: first..pack.levels.len() });
    }
    Ok(pack)
}

/// Whether `text` is a pack, with or without levels.
pub fn opens(text: &str) -> bool {
    parse("".as_ref(), text).is_ok() || name_if_empty(text).is_some()
}

/// The name of a pack that is valid but for having no levels.
pub fn name_if_empty(text: &str) -> Option<Name> {
    let file = read(&TomlText::new(text)).ok()?;
    (!file.has_levels()).then(|| as_name(file.name))?
}

fn read(text: &TomlText) -> Result<File<Vec<ChapterEntry>>, toml::de::Error> {
    let has_one_chapter = |table: Table| table.get("chapter").is_some_and(Value::is_table);
    toml::from_str(text.as_str()).or_else(|error| {
        if !text.as_str().parse().is_ok_and(has_one_chapter) {
            return Err(error);
        }
        let File { name, author, chapter, level } = toml::from_str(text.as_str())?;
        Ok(File { name, author, chapter: vec![chapter], level })
    })
}

/// The parser speaks of its own types, and not of what to write.
fn reworded(cause: &str) -> String {
    if cause.contains("expected a sequence") {
        "expected a heading in double brackets, such as [[chapter.level]]".to_owned()
    } else if cause.contains("unexpected key or value") || cause.contains("expected a string") {
        format!(r#"{cause}; text and codes go in quotes, as in code = "...""#)
    } else {
        cause.replace("unknown field", "unknown key").replace("missing field", "missing key")
    }
}

/// On one line; `None` if that is blank.
fn as_name(text: Option<String>) -> Option<Name> {
    Some(joined(text?.split_whitespace(), " ")).filter(|text| !text.is_empty()).map(Name::new)
}

/// Such as `PACK.toml#3`.
fn place(file: &Path, number: usize) -> PathBuf {
    let mut path = file.as_os_str().to_owned();
    path.push(format!("#{number}"));
    path.into()
}

impl LevelEntry {
    fn read(self, kind: Kind, path: PathBuf, text: &TomlText) -> PackLevel {
        let of_this_game = |start: Challenge| {
            let other_game =
                || format!("is of the other game; expected a {}, like the first", kind.noun());
            (start.kind() == kind).then_some(start).ok_or_else(other_game)
        };
        let start = self.code.get_ref().parse().and_then(of_this_game);
        let start = start.map_err(|cause| {
            FileError::at(&path, Some(text.line_number(self.code.span().start)), cause)
        });
        let par = self.par.and_then(|par| kind.measure(par.as_integer()?.try_into().ok()?));
        PackLevel { path, title: as_name(self.title), tip: as_name(self.tip), start, par }
    }
}
