//! Sorts out the files of a folder.

use std::cmp::Ordering;
use std::fs;
use std::path::{Path, PathBuf};

use super::{parse_level, parse_questions};
use crate::app::files::{self, FileError};
use crate::pipes::{Board, level};
use crate::push_pop::Questions;

pub const NO_LEVELS: &str = "no levels here; expected .txt or .csv level files";

pub enum Found {
    /// A file that cannot be read counts as a broken level, so that it is not lost from sight.
    Level(Result<Board, FileError>),
    Questions(Result<Questions, FileError>),
    /// A README, a save, a picture, a folder.
    Other,
}

/// Everything in `folder`, in level order.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let paths = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>());
    let mut paths = paths.map_err(|error| FileError::io(folder, &error))?;
    paths.sort_by(|one, other| level_order(one, other));
    Ok(paths)
}

/// Reads the file at `path`. Errors call it `shown_as`.
pub fn inspect(path: &Path, shown_as: &Path) -> Found {
    // Opening a named pipe would wait for ever.
    let is_special = path.metadata().is_ok_and(|metadata| !metadata.is_file());
    if !has_level_name(path) || is_special {
        return Found::Other;
    }
    match files::read_text(path) {
        Err(error) => Found::Level(Err(error)),
        Ok(text) if level::is_level(&text) => Found::Level(parse_level(shown_as, &text)),
        Ok(text) if Questions::resembles(&text) => {
            Found::Questions(parse_questions(shown_as, &text))
        }
        Ok(_) => Found::Other,
    }
}

/// A `.txt` or `.csv` file that is not hidden, as macOS's `._level1.txt` is.
pub fn has_level_name(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let extension = path.extension().unwrap_or_default();
    !is_hidden && ["txt", "csv"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// By the last number in the name, then by name; unnumbered files go last.
pub(super) fn level_order(one: &Path, other: &Path) -> Ordering {
    // Comparing lengths first orders numbers of any size.
    let key = |path| last_number(path).map_or((usize::MAX, String::new()), |n| (n.len(), n));
    key(one).cmp(&key(other)).then_with(|| one.cmp(other))
}

/// Its digits, without leading zeros.
fn last_number(path: &Path) -> Option<String> {
    let stem = path.file_stem()?.to_string_lossy();
    let digits = stem.rsplit(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?;
    Some(digits.trim_start_matches('0').to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_sort_by_their_last_number() {
        let sorted = [
            "0.txt",
            "level02.csv",
            "level2.txt",
            "course1242_spring2022_level3.txt",
            "Level 10.txt",
            "99999999999999999999999.txt",
            "bonus.txt",
            "extra.txt",
        ];
        let mut names = sorted;
        names.reverse();
        names.sort_by(|one, other| level_order(one.as_ref(), other.as_ref()));
        assert_eq!(names, sorted);
    }
}
