//! Which files of a folder may be levels, and in what order they are played.

use std::cmp::Ordering;
use std::path::{Path, PathBuf, is_separator};

use crate::app::text::Name;

/// What a level in the editor is called, with or without a file yet.
pub fn drawing_name(file: Option<&Path>) -> Name {
    file.map_or_else(|| Name::new("New level"), Name::of)
}

/// The path for a typed name, which gets `.txt` unless a pack would find it as it is.
pub fn level_path(folder: &Path, home: Option<&Path>, name: &str) -> Result<PathBuf, &'static str> {
    let (folder, name) = match name.strip_prefix('~') {
        Some(rest) if rest.is_empty() || rest.starts_with(is_separator) => (
            home.ok_or("there is no HOME for ~ to stand for")?,
            rest.trim_start_matches(is_separator),
        ),
        _ => (folder, name),
    };
    let paths = [folder.join(name), folder.join(format!("{name}.txt"))];
    let has_file = !name.is_empty() && !name.ends_with(is_separator);
    let path = paths.into_iter().find(|path| has_file && has_level_name(path));
    path.ok_or("the name must not be empty, or start with a dot")
}

/// A `.txt` or `.csv` file that is not hidden, as macOS's `._level1.txt` is.
pub fn has_level_name(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let extension = path.extension().unwrap_or_default();
    !is_hidden && ["txt", "csv"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// By the last number in the name, then by name; unnumbered files go last.
pub fn level_order(one: &Path, other: &Path) -> Ordering {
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
