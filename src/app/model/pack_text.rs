//! Changes a pack file's text. Its comments, chapters and other keys stay as they were typed.

use std::fmt;

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value, value};

use super::code::Code;
use super::outline::PackEdit;
use super::pack::LevelIndex;
use crate::app::text::TomlText;
use crate::lines::line_end;

const CHAPTER: &str = "chapter";
const LEVEL: &str = "level";

/// An edit of a level that it lacks changes nothing.
pub struct PackText {
    document: DocumentMut,
    line_end: &'static str,
}

impl PackText {
    pub fn new(name: &str) -> Self {
        Self { document: Table::from_iter([("name", name)]).into(), line_end: "\n" }
    }

    pub fn parse(text: &str) -> Result<Self, toml_edit::TomlError> {
        let mut document: DocumentMut = TomlText::new(text).as_str().parse()?;
        give_headings(&mut document);
        Ok(Self { document, line_end: line_end(text) })
    }

    pub fn apply(&mut self, edit: &PackEdit) -> Option<()> {
        match edit {
            PackEdit::Rename(name) => set(&mut self.document, "name", name),
            PackEdit::Retitle(index, title) => {
                let level = self.level(*index)?;
                set(level, "title", title);
                level.sort_values_by(|one, _, other, _| (one != "title").cmp(&(other != "title")));
            }
            PackEdit::Swap(one, other) => {
                let (first, second) = (self.level(*one)?.clone(), self.level(*other)?.clone());
                *self.level(*one)? = second;
                *self.level(*other)? = first;
            }
            PackEdit::Join(index, neighbour) => {
                let (level, is_later) = (self.level(*index)?.clone(), index > neighbour);
                let (levels, place) = self.locate(*neighbour)?;
                levels.insert(place + usize::from(is_later), level);
                self.apply(&PackEdit::Delete(LevelIndex(index.0 + usize::from(is_later))))?;
            }
            PackEdit::Duplicate(index) => {
                let (levels, place) = self.locate(*index)?;
                let mut copy = levels.get(place)?.clone();
                copy.decor_mut().clear();
                levels.insert(place + 1, copy);
            }
            PackEdit::Delete(index) => {
                let (levels, place) = self.locate(*index)?;
                levels.remove(place);
                self.drop_empty_chapters();
            }
        }
        Some(())
    }

    /// Any figure that was noted for the old one goes.
    pub fn replace(&mut self, index: LevelIndex, code: &Code) -> Option<()> {
        let level = self.level(index)?;
        level.retain(|key, _| !matches!(key, "par" | "best"));
        set(level, "code", &code.to_string());
        Some(())
    }

    /// At the end of the last chapter.
    pub fn push(&mut self, code: &Code, title: Option<&str>) {
        let mut level = Table::new();
        set(&mut level, "title", title.unwrap_or_default());
        set(&mut level, "code", &code.to_string());
        if let Some(levels) = self.lists().pop() {
            return levels.push(level);
        }
        let chapter = Table::from_iter([(LEVEL, ArrayOfTables::from_iter([level]))]);
        self.document[CHAPTER] = ArrayOfTables::from_iter([chapter]).into();
    }

    fn level(&mut self, index: LevelIndex) -> Option<&mut Table> {
        self.locate(index).and_then(|(levels, place)| levels.get_mut(place))
    }

    fn locate(&mut self, LevelIndex(mut index): LevelIndex) -> Option<(&mut ArrayOfTables, usize)> {
        for levels in self.lists() {
            match index.checked_sub(levels.len()) {
                Some(rest) => index = rest,
                None => return Some((levels, index)),
            }
        }
        None
    }

    /// The levels outside any chapter, and then those of each.
    fn lists(&mut self) -> Vec<&mut ArrayOfTables> {
        let mut lists = Vec::new();
        for (key, item) in self.document.iter_mut() {
            if key == LEVEL {
                lists.splice(..0, item.as_array_of_tables_mut());
            } else {
                let levels = tables(item).filter_map(|chapter| chapter.get_mut(LEVEL));
                lists.extend(levels.filter_map(Item::as_array_of_tables_mut));
            }
        }
        lists
    }

    /// A chapter must have a level.
    fn drop_empty_chapters(&mut self) {
        let has_levels = |chapter: &Table| {
            chapter.get(LEVEL).and_then(Item::as_array_of_tables).is_some_and(|it| !it.is_empty())
        };
        self.document.retain(|_, item| item.as_table().is_none_or(has_levels));
        if let Some(chapters) =
            self.document.get_mut(CHAPTER).and_then(Item::as_array_of_tables_mut)
        {
            chapters.retain(has_levels);
        }
    }
}

impl fmt::Display for PackText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.document.to_string().replace('\n', self.line_end))
    }
}

fn tables(item: &mut Item) -> Box<dyn Iterator<Item = &mut Table> + '_> {
    match item {
        Item::ArrayOfTables(tables) => tables.iter_mut(),
        other => Box::new(other.as_table_mut().into_iter()),
    }
}

/// Turns inline tables into ones with headings, each to be written where it stands in its list.
fn give_headings(table: &mut Table) {
    for (mut key, item) in table.iter_mut() {
        if item.is_array() || item.is_inline_table() {
            *item = match std::mem::take(item).into_array_of_tables() {
                Ok(tables) => tables.into(),
                Err(other) => other.into_table().map_or_else(|same| same, Item::from),
            };
            key.fmt();
        }
        for inner in tables(item) {
            inner.set_position(None);
            give_headings(inner);
        }
    }
}

/// Keeps a comment after the old value. Blank `text` removes the key.
fn set(table: &mut Table, key: &str, text: &str) {
    match (table.get_mut(key).and_then(Item::as_value_mut), text.trim()) {
        (_, "") => _ = table.remove(key),
        (Some(old), text) => {
            let decor = old.decor().clone();
            *old = Value::from(text);
            *old.decor_mut() = decor;
        }
        (None, text) => table[key] = value(text),
    }
}
