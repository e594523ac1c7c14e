//! Changes a pack file's text in place. Whatever an edit is not about stays byte for byte, and no
//! edit drops a comment or a chapter.

mod layout;

use std::ops::Range;

use self::layout::{Form, Layout, Level, List};
use super::pack_edit::PackEdit;
use crate::app::model::content::{Challenge, LevelIndex};
use crate::app::text::joined;
use crate::lines::{Splice, line_end, spliced};

/// The text of a pack with no levels.
pub fn new(name: &str) -> String {
    format!("name = {}\n", quoted(name))
}

/// The text of a pack with these levels and their titles.
pub fn of_levels(name: &str, levels: &[(&Challenge, Option<&str>)]) -> String {
    let level = |&(code, title): &(&Challenge, Option<&str>)| {
        let title = title.map(|title| field("title", title) + "\n").unwrap_or_default();
        format!("\n{IN_CHAPTER}\n{title}{}\n", field("code", &code.to_string()))
    };
    format!("{}\n[[chapter]]\n{}", new(name), joined(levels.iter().map(level), ""))
}

/// `None` if `text` is no pack, or lacks the level.
pub fn edited(text: &str, edit: &PackEdit) -> Option<String> {
    let pack = Editor { text, layout: Layout::of(text)?, line_end: line_end(text) };
    let splices = match edit {
        PackEdit::Rename(name) => vec![(pack.layout.name.clone(), quoted(name))],
        PackEdit::Retitle(index, title) => {
            pack.retitle(pack.layout.level(*index)?, title.trim())?
        }
        PackEdit::Replace(index, code) => pack.replace(pack.layout.level(*index)?, code)?,
        PackEdit::Append(code) => pack.append(code),
        PackEdit::Swap(one, other) => pack.swap(*one, *other)?,
        PackEdit::ToChapter(index, chapter) => pack.move_to(*index, chapter.0)?,
        PackEdit::Duplicate(index) => pack.duplicate(*index)?,
        PackEdit::Delete(index) => pack.delete(pack.layout.level(*index)?),
    };
    Some(spliced(text, splices))
}

const IN_CHAPTER: &str = "[[chapter.level]]";

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

fn field(key: &str, text: &str) -> String {
    format!("{key} = {}", quoted(text))
}

fn at(offset: usize, text: String) -> Splice {
    (offset..offset, text)
}

struct Editor<'a> {
    text: &'a str,
    layout: Layout,
    line_end: &'static str,
}

impl Editor<'_> {
    fn retitle(&self, level: &Level, title: &str) -> Option<Vec<Splice>> {
        Some(match (level.field("title"), title) {
            (Some(old), "") => self.cut(old.whole.clone()),
            (Some(old), _) => vec![(old.value.clone(), quoted(title))],
            (None, "") => Vec::new(),
            (None, _) => {
                let first = level.fields.first()?.whole.start;
                let gap = if level.form == Form::Inline { ", ".into() } else { self.below(first) };
                vec![at(first, field("title", title) + &gap)]
            }
        })
    }

    /// A figure that was noted for the old code would be false of the new one.
    fn replace(&self, level: &Level, code: &Challenge) -> Option<Vec<Splice>> {
        let (old, new) = (level.field("code")?.value.clone(), quoted(&code.to_string()));
        if self.text[old.clone()].contains(&code.to_string()) {
            return Some(Vec::new());
        }
        let figure = level.field("par").or(level.field("best"));
        let figure = figure.map(|it| self.cut(it.whole.clone())).unwrap_or_default();
        Some([vec![(old, new)], figure].concat())
    }

    fn append(&self, code: &Challenge) -> Vec<Splice> {
        let fields = [field("code", &code.to_string())];
        let Some(list) = self.layout.lists.last() else {
            let lines = ["", "", "[[chapter]]", "", IN_CHAPTER, &fields[0]];
            return vec![at(self.text.trim_end().len(), lines.join(self.line_end))];
        };
        self.insert(list, list.levels.len(), &self.written(list, &fields))
    }

    /// The copy has none of the comments.
    fn duplicate(&self, index: LevelIndex) -> Option<Vec<Splice>> {
        let (list, place) = self.layout.locate(index)?;
        Some(self.insert(list, place + 1, &self.written(list, &self.fields(&list.levels[place]))))
    }

    /// Each takes along the comments that stand right above it and beside it.
    fn swap(&self, one: LevelIndex, other: LevelIndex) -> Option<Vec<Splice>> {
        let parts = |index| {
            let level = self.layout.level(index)?;
            Some([level.above.clone(), Some(level.body.clone()), level.beside.clone()])
        };
        let pairs = parts(one)?.into_iter().zip(parts(other)?).filter_map(|(a, b)| a.zip(b));
        let exchange = |(a, b): (Range<usize>, Range<usize>)| {
            [(a.clone(), self.text[b.clone()].to_owned()), (b, self.text[a].to_owned())]
        };
        Some(pairs.flat_map(exchange).collect())
    }

    /// To the near end of another chapter's list, with its comments.
    fn move_to(&self, index: LevelIndex, chapter: usize) -> Option<Vec<Splice>> {
        let (level, list) = (self.layout.level(index)?, self.layout.lists.get(chapter)?);
        let is_earlier = self.layout.lists[..=chapter].iter().flat_map(|it| &it.levels).count();
        let place = if is_earlier <= index.0 { list.levels.len() } else { 0 };
        let (moved, removal) = match level.form {
            form @ Form::Headed(_) if form == list.form => {
                (self.text[level.block()].to_owned(), self.remove_block(level))
            }
            Form::Headed(_) => {
                (self.rewritten(level, level.block(), list), self.remove_block(level))
            }
            Form::Inline => {
                (self.rewritten(level, level.body.clone(), list), self.cut(level.body.clone()))
            }
        };
        Some([removal, self.insert(list, place, &moved)].concat())
    }

    /// Its comments stay where it was.
    fn delete(&self, level: &Level) -> Vec<Splice> {
        let range = if level.form == Form::Inline { level.body.clone() } else { level.block() };
        let comments = self.comments(range.clone());
        match level.form {
            Form::Headed(_) if comments.is_empty() => self.remove_block(level),
            Form::Headed(_) => vec![(range, comments.join(self.line_end))],
            Form::Inline if comments.is_empty() => self.cut(range),
            Form::Inline => {
                let comma = self.layout.comma_after(range.end).map(|it| (it, String::new()));
                let lines = (range, comments.join(self.line_end) + self.line_end);
                comma.into_iter().chain([lines]).collect()
            }
        }
    }

    /// `level` in the form of `list`, below the comments that are within `range`.
    fn rewritten(&self, level: &Level, range: Range<usize>, list: &List) -> String {
        let written = self.written(list, &self.fields(level));
        joined(self.comments(range).into_iter().chain([&*written]), self.line_end)
    }

    fn written(&self, list: &List, fields: &[String]) -> String {
        match list.form {
            Form::Headed(heading) => {
                heading.to_owned() + self.line_end + &fields.join(self.line_end)
            }
            Form::Inline => format!("{{ {} }}", fields.join(", ")),
        }
    }

    fn fields(&self, level: &Level) -> Vec<String> {
        level.fields.iter().map(|field| self.text[field.whole.clone()].to_owned()).collect()
    }

    fn comments(&self, range: Range<usize>) -> Vec<&str> {
        self.layout.comments_in(range).map(|comment| &self.text[comment]).collect()
    }

    /// Makes the text of a `level` number `place` in `list`.
    fn insert(&self, list: &List, place: usize, level: &str) -> Vec<Splice> {
        let blank_line = self.line_end.repeat(2);
        let before = place.checked_sub(1).map(|place| &list.levels[place]);
        match (list.form, before, list.levels.first()) {
            (Form::Headed(_), Some(before), _) => vec![at(before.block().end, blank_line + level)],
            (Form::Headed(_), None, Some(first)) => {
                vec![at(first.block().start, format!("{level}{blank_line}"))]
            }
            (Form::Headed(_), None, None) => vec![at(list.start, blank_line + level)],
            (Form::Inline, ..) if list.needs_key => {
                vec![at(list.start, format!(" level = [{level}],"))]
            }
            (Form::Inline, None, first) => {
                let below =
                    first.filter(|it| it.above.is_some()).map(|it| self.below(it.body.start));
                vec![at(list.start, format!("{}{level},", below.unwrap_or_default()))]
            }
            (Form::Inline, Some(before), _) => match (&before.beside, before.body.end) {
                (Some(beside), end) if self.layout.comma_after(end).is_some() => {
                    vec![at(beside.end, format!("{}{level},", self.below(before.body.start)))]
                }
                (_, end) => vec![at(end, format!(", {level}"))],
            },
        }
    }

    /// With the blank lines above it.
    fn remove_block(&self, level: &Level) -> Vec<Splice> {
        let block = level.block();
        let start = self.layout.line_around(self.text[..block.start].trim_end().len()).end;
        vec![(start..block.end, String::new())]
    }

    /// Removes a key or an inline level with its comma, and its line if nothing else is on it.
    fn cut(&self, item: Range<usize>) -> Vec<Splice> {
        let is_blank = |range: Range<usize>| self.text[range].trim().is_empty();
        let line = self.layout.line_around(item.start).start..self.layout.line_around(item.end).end;
        let (before, after) =
            (self.layout.comma_before(item.start), self.layout.comma_after(item.end));
        if let Some(comma) = before.as_ref().filter(|comma| comma.start >= line.start) {
            return vec![(comma.start..item.end, String::new())];
        }
        let (end, far_comma) = match after {
            Some(comma) if comma.end <= line.end => (comma.end, None),
            after => (item.end, after.or(before)),
        };
        let removed = if is_blank(line.start..item.start) && is_blank(end..line.end) {
            self.layout.line_break_before(line.start)..line.end
        } else {
            item.start..line.end - self.text[end..line.end].trim_start().len()
        };
        far_comma.into_iter().chain([removed]).map(|range| (range, String::new())).collect()
    }

    /// What starts a new line with the indentation of the line that `offset` is on.
    fn below(&self, offset: usize) -> String {
        let line = &self.text[self.layout.line_around(offset)];
        format!("{}{}", self.line_end, &line[..line.len() - line.trim_start().len()])
    }
}
