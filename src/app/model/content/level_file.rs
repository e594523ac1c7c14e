//! A file that holds one level or puzzle: as records, or as a code below any title.

use std::path::Path;

use super::challenge::Challenge;
use super::level_names::title_in_name;
use crate::app::text::{FileError, Name};
use crate::lines::{numbered_lines, range_of, without_comment};
use crate::pipes::{Board, level};

pub fn parse(path: &Path, text: &str) -> Result<Challenge, FileError> {
    match codes(text)[..] {
        [] => parse_records(path, text).map(Challenge::Level),
        [(line, code)] => code.parse().map_err(|error| FileError::at(path, Some(line), error)),
        [_, (line, _), ..] => {
            Err(FileError::at(path, Some(line), "a second code; expected one, or else a pack file"))
        }
    }
}

pub(super) fn parse_records(path: &Path, text: &str) -> Result<Board, FileError> {
    level::parse(text).map_err(|error| FileError::at(path, error.line(), error))
}

pub(super) fn has_code(text: &str) -> bool {
    !codes(text).is_empty()
}

/// With a title at most, unlike a README that mentions one.
pub(super) fn is_just_a_code(text: &str) -> bool {
    let lines = || numbered_lines(text).map(|(_, line)| without_comment(line).trim());
    let [(_, code)] = codes(text)[..] else { return false };
    lines().any(|line| line == code) && lines().filter(|line| !line.is_empty()).count() <= 2
}

/// Its first line, or else what follows the number in a name such as `03 Catch 22.txt`.
pub fn title(path: &Path, text: &str) -> Option<Name> {
    level::title(split_at_code(text).0).or_else(|| title_in_name(path)).map(Name::new)
}

pub fn with_title(text: &str, title: &str) -> String {
    let (head, rest) = split_at_code(text);
    level::retitle(head, title) + rest
}

/// The text of a file that holds `code`, with all else that its `old` text has.
pub fn with_code(old: &str, code: &Challenge) -> String {
    match (&codes(old)[..], code) {
        (&[(_, held)], _) => {
            let mut text = old.to_owned();
            text.replace_range(range_of(held, old), &code.to_string());
            text
        }
        (_, Challenge::Level(board)) => {
            level::rewrite(old, board).unwrap_or_else(|_| level::write(board))
        }
        (_, Challenge::Puzzle(_)) => for_a_course(code),
    }
}

/// Nothing but the records, as the assignment's programs read them.
pub fn for_a_course(code: &Challenge) -> String {
    match code {
        Challenge::Level(board) => level::write_records(board),
        Challenge::Puzzle(puzzle) => format!("{puzzle}\n"),
    }
}

/// Before the line that has the code, if there is one.
fn split_at_code(text: &str) -> (&str, &str) {
    let line = codes(text).first().and_then(|&(number, _)| numbered_lines(text).nth(number - 1));
    text.split_at(line.map_or(text.len(), |(_, line)| range_of(line, text).start))
}

/// The words that are meant as codes, valid or not, with their lines. A level's title has none.
fn codes(text: &str) -> Vec<(usize, &str)> {
    let is_code = |word: &&str| {
        let rows = word.split_once(':').map_or("", |(rows, _)| rows);
        rows.matches('/').count() >= 2 && rows.contains([',', 'S', 'E'])
    };
    let words = numbered_lines(text).flat_map(|(number, line)| {
        let words = line.split_whitespace().take_while(|word| !without_comment(word).is_empty());
        words
            .map(|word| word.trim_matches(['"', '\'', '`']))
            .filter(is_code)
            .map(move |it| (number, it))
    });
    Some(words.collect::<Vec<_>>())
        .filter(|it| !it.is_empty() && !level::is_level(text))
        .unwrap_or_default()
}
