//! Where in a pack file's text each level, key, comma and comment stands.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::IN_CHAPTER;
use crate::app::model::content::LevelIndex;

pub struct Layout {
    /// The value of the pack's `name`.
    pub name: Range<usize>,
    /// The levels outside any chapter, if there are some, and then those of each chapter.
    pub lists: Vec<List>,
    tokens: Vec<(TokenKind, Range<usize>)>,
}

pub struct List {
    pub form: Form,
    pub levels: Vec<Level>,
    /// Where a first level would go.
    pub start: usize,
    /// It belongs to a chapter in braces that has no `level` key yet.
    pub needs_key: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Each level is below this heading.
    Headed(&'static str),
    /// As in `level = [{ code = "..." }]`.
    Inline,
}

pub struct Level {
    pub form: Form,
    /// From its heading to its last value, or from brace to brace.
    pub body: Range<usize>,
    /// The lines of comments right above it; `None` unless it starts its line.
    pub above: Option<Range<usize>>,
    /// The rest of its last line, after any comma; `None` unless it ends that line.
    pub beside: Option<Range<usize>>,
    pub fields: Vec<Field>,
}

pub struct Field {
    key: String,
    pub whole: Range<usize>,
    pub value: Range<usize>,
}

impl Level {
    pub fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    /// The body with the comments above it and beside it.
    pub fn block(&self) -> Range<usize> {
        let start = self.above.as_ref().unwrap_or(&self.body).start;
        start..self.beside.as_ref().unwrap_or(&self.body).end
    }
}

impl Layout {
    pub fn of(text: &str) -> Option<Self> {
        // The parser refuses a lone CR. Every offset stays as it was.
        let text = text.trim_end_matches('\x1a').split("\r\n").map(|it| it.replace('\r', "\n"));
        let text = text.collect::<Vec<_>>().join("\r\n");
        let tokens =
            Source::new(&text).lex().map(|it| (it.kind(), it.span().start()..it.span().end()));
        let pack = DeTable::parse(&text).ok()?.into_inner();
        let name = pack.get("name")?.span();
        let mut layout = Self { name, lists: Vec::new(), tokens: tokens.collect() };

        let outside = pack.get("level").map(|it| layout.list(it, "[[level]]", &text));
        let chapters = pack.get("chapter").map_or(&[][..], |it| match it.get_ref() {
            DeValue::Array(chapters) => chapters,
            _ => std::slice::from_ref(it),
        });
        let of_chapter = |chapter: &Spanned<DeValue<'_>>| {
            let listed =
                chapter.get_ref().get("level").map(|it| layout.list(it, IN_CHAPTER, &text));
            listed.unwrap_or_else(|| {
                let needs_key = text[chapter.span()].starts_with('{');
                let (form, start) = if needs_key {
                    (Form::Inline, chapter.span().start + 1)
                } else {
                    (Form::Headed(IN_CHAPTER), layout.line_around(end_of(chapter)).end)
                };
                List { form, levels: Vec::new(), start, needs_key }
            })
        };
        let outside = outside.filter(|list| !list.levels.is_empty() || chapters.is_empty());
        layout.lists = outside.into_iter().chain(chapters.iter().map(of_chapter)).collect();
        Some(layout)
    }

    pub fn level(&self, index: LevelIndex) -> Option<&Level> {
        self.locate(index).map(|(list, place)| &list.levels[place])
    }

    /// Its list, and its place there.
    pub fn locate(&self, index: LevelIndex) -> Option<(&List, usize)> {
        let places = self.lists.iter().flat_map(|it| (0..it.levels.len()).map(move |n| (it, n)));
        places.into_iter().nth(index.0)
    }

    pub fn comments_in(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let within = self.after(range.start).take_while(move |(_, span)| span.end <= range.end);
        within.filter(|(kind, _)| *kind == TokenKind::Comment).map(|(_, span)| span.clone())
    }

    pub fn comma_after(&self, offset: usize) -> Option<Range<usize>> {
        leading_comma(self.after(offset))
    }

    pub fn comma_before(&self, offset: usize) -> Option<Range<usize>> {
        leading_comma(self.before(offset))
    }

    /// Without its line end.
    pub fn line_around(&self, offset: usize) -> Range<usize> {
        let is_end = |(kind, _): &&Token| matches!(kind, TokenKind::Newline | TokenKind::Eof);
        let start = self.before(offset).find(is_end).map_or(0, |(_, span)| span.end);
        start..self.after(offset).find(is_end).map_or(offset, |(_, span)| span.start)
    }

    /// Where the line before the one at `line_start` ends.
    pub fn line_break_before(&self, line_start: usize) -> usize {
        self.before(line_start).next().map_or(0, |(_, span)| span.start)
    }

    fn list(&self, levels: &Spanned<DeValue<'_>>, heading: &'static str, text: &str) -> List {
        let is_headed = text[levels.span()].starts_with("[[");
        let form = if is_headed { Form::Headed(heading) } else { Form::Inline };
        let each = levels.get_ref().as_array().into_iter().flatten();
        let start = levels.span().start + 1;
        List {
            form,
            levels: each.map(|level| self.read_level(level, form)).collect(),
            start,
            needs_key: false,
        }
    }

    fn read_level(&self, level: &Spanned<DeValue<'_>>, form: Form) -> Level {
        let body = level.span().start..end_of(level);
        let pairs = level.get_ref().as_table().into_iter().flatten();
        let field =
            |(key, value): (&Spanned<std::borrow::Cow<'_, str>>, &Spanned<DeValue<'_>>)| Field {
                key: key.get_ref().to_string(),
                whole: key.span().start..value.span().end,
                value: value.span(),
            };
        let mut fields: Vec<_> = pairs.map(field).collect();
        fields.sort_by_key(|field| field.whole.start);

        let end = self.comma_after(body.end).map_or(body.end, |comma| comma.end);
        let beside = is_rest_of_line_idle(self.after(end)).then(|| end..self.line_around(end).end);
        let above =
            is_rest_of_line_idle(self.before(body.start)).then(|| self.comments_above(body.start));
        Level { form, body, above, beside, fields }
    }

    fn comments_above(&self, offset: usize) -> Range<usize> {
        let line_above = |&start: &usize| {
            let above = self.line_around(self.line_break_before(start));
            let first = self.after(above.start).find(|(kind, _)| *kind != TokenKind::Whitespace)?;
            (start > 0 && first.0 == TokenKind::Comment).then_some(above.start)
        };
        let own = self.line_around(offset).start;
        std::iter::successors(Some(own), line_above).last().unwrap_or(own)..own
    }

    fn after(&self, offset: usize) -> impl Iterator<Item = &Token> {
        self.tokens[self.tokens.partition_point(|(_, span)| span.start < offset)..].iter()
    }

    /// The nearest first.
    fn before(&self, offset: usize) -> impl Iterator<Item = &Token> {
        self.tokens[..self.tokens.partition_point(|(_, span)| span.start < offset)].iter().rev()
    }
}

type Token = (TokenKind, Range<usize>);

/// The span of a table with a heading is only that heading.
fn end_of(table: &Spanned<DeValue<'_>>) -> usize {
    let values = table.get_ref().as_table().into_iter().flat_map(DeTable::values);
    values.map(|value| value.span().end).fold(table.span().end, usize::max)
}

fn leading_comma<'a>(mut tokens: impl Iterator<Item = &'a Token>) -> Option<Range<usize>> {
    use TokenKind::{Comma, Comment, Newline, Whitespace};
    let (kind, span) = tokens.find(|(kind, _)| !matches!(kind, Whitespace | Newline | Comment))?;
    (*kind == Comma).then(|| span.clone())
}

/// Whether `tokens` have only spaces and a comment before a line ends.
fn is_rest_of_line_idle<'a>(mut tokens: impl Iterator<Item = &'a Token>) -> bool {
    use TokenKind::{Comment, Eof, Newline, Whitespace};
    let next = tokens.find(|(kind, _)| !matches!(kind, Whitespace | Comment));
    next.is_none_or(|(kind, _)| matches!(kind, Newline | Eof))
}
