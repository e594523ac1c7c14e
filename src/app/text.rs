//! Text that is safe to show, and small helpers for wording.

use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use unicode_width::UnicodeWidthChar;

use crate::excerpt::Excerpt;
use crate::lines::numbered_lines;

/// Whether a terminal would act on `character`, or reorder text around it, instead of showing it.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether `character` takes no room, and so gets into copied text unnoticed.
pub fn is_invisible(character: char) -> bool {
    !character.is_whitespace() && (is_unprintable(character) || character.width() == Some(0))
}

/// Whether `character` is what a word processor or a chat program makes of a hyphen.
pub const fn is_dash(character: char) -> bool {
    matches!(character, '-' | '‐'..='―' | '−')
}

/// `text` with its unprintable characters written as escapes.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unprintable(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// "1 move", "2 moves".
pub fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    let (noun, ending) = match noun {
        _ if count == "1" => (noun, ""),
        "try" => ("tr", "ies"),
        _ if noun.ends_with("sh") => (noun, "es"),
        _ => (noun, "s"),
    };
    format!("{count} {noun}{ending}")
}

pub fn joined(items: impl IntoIterator<Item = impl fmt::Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

pub fn capitalised(text: impl fmt::Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// What a file, pack or list is called on screen. Always printable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub fn new(text: impl AsRef<str>) -> Self {
        Self(printable(text.as_ref()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether some of it was in a legacy code page, and could not be decoded.
    pub fn has_lost_letters(&self) -> bool {
        self.0.contains(char::REPLACEMENT_CHARACTER)
    }

    /// The last part of `path`.
    pub fn of(path: &Path) -> Self {
        Self::new(path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A fault in a file, as `name:line: cause`. Always printable.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct FileError(String);

impl FileError {
    pub fn new(path: &Path, cause: impl fmt::Display) -> Self {
        Self::at(path, None, cause)
    }

    pub fn at(path: &Path, line: Option<usize>, cause: impl fmt::Display) -> Self {
        let line = line.map(|line| format!(":{line}")).unwrap_or_default();
        Self(printable(&format!("{}{line}: {cause}", path.display())))
    }

    /// Calls `file` by its name alone, which leaves a screen room for the cause.
    pub fn shorten(&mut self, file: &Path) {
        if let Some(rest) = self.0.strip_prefix(&printable(&file.to_string_lossy())) {
            self.0 = format!("{}{rest}", Name::of(file));
        }
    }
}

/// Someone's TOML file, with the one kind of line end that its parser takes everywhere.
pub struct TomlText {
    text: String,
    /// The offset of each line end.
    ends: Vec<usize>,
}

impl TomlText {
    pub fn new(text: &str) -> Self {
        let text = joined(numbered_lines(text).map(|(_, line)| line), "\n");
        Self { ends: text.match_indices('\n').map(|(offset, _)| offset).collect(), text }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// From 1.
    pub fn line_number(&self, offset: usize) -> usize {
        self.ends.partition_point(|&end| end < offset) + 1
    }

    pub fn line(&self, offset: usize) -> &str {
        self.text.lines().nth(self.line_number(offset) - 1).unwrap_or_default().trim()
    }

    /// It quotes the line that `offset` is on.
    pub fn error(&self, path: &Path, offset: usize, cause: impl fmt::Display) -> FileError {
        let cause = format!("in {}: {cause}", Excerpt(self.line(offset)));
        FileError::at(path, Some(self.line_number(offset)), cause)
    }
}
