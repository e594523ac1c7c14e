//! Which files of a folder may be levels, in what order they are played, and what to call new ones.

use std::cmp::Ordering;
use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};

use unicode_truncate::UnicodeTruncateStr;

use crate::app::text::{is_unprintable, joined};

/// A `.txt` or `.csv` file that is not hidden.
pub fn has_level_name(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    !is_hidden(path) && ["txt", "csv"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// As `.git` is, and macOS's `._level1.txt` and `__MACOSX`.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX")
}

/// `Catch 22` in `03 Catch 22.txt`.
pub(super) fn title_in_name(path: &Path) -> Option<&str> {
    let (number, title) = path.file_stem()?.to_str()?.split_once(' ')?;
    number
        .parse::<u32>()
        .ok()
        .map(|_| title.trim_start_matches([' ', '-']))
        .filter(|it| !it.is_empty())
}

/// As much of `title` as every system allows in a file's name.
pub fn as_file_name(title: &str) -> String {
    const LONGEST: usize = 50;
    let words =
        title.split(|c: char| c.is_whitespace() || is_unprintable(c) || r#"/\:*?"<>|"#.contains(c));
    let name = joined(words.filter(|word| !word.is_empty()), " ");
    name.unicode_truncate(LONGEST).0.trim_matches([' ', '.']).to_owned()
}

/// Which number in a file's name gives its place in the folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelOrder {
    FirstNumber,
    LastNumber,
}

impl LevelOrder {
    /// The first number leads where the names of all `levels` start with one.
    pub fn of<'a>(levels: impl IntoIterator<Item = &'a Path>) -> Self {
        let mut starts =
            levels.into_iter().map(|path| Self::FirstNumber.digits(&stem(path)).is_some());
        if starts.next() == Some(true) && starts.all(|it| it) {
            Self::FirstNumber
        } else {
            Self::LastNumber
        }
    }

    /// Ties go by the last number, then by name; unnumbered files go last.
    pub fn compare(self, one: &Path, other: &Path) -> Ordering {
        // Comparing lengths first orders numbers of any size.
        let key = |path| {
            [self, Self::LastNumber].map(|order| {
                order
                    .number(path)
                    .map_or((usize::MAX, String::new()), |digits| (digits.len(), digits))
            })
        };
        key(one).cmp(&key(other)).then_with(|| one.cmp(other))
    }

    /// New names that put `paths` in this order, using the numbers that they have as far as those go.
    pub fn renumbered(self, paths: &[&Path]) -> Vec<PathBuf> {
        let mut numbers: Vec<_> = paths.iter().filter_map(|path| self.small_number(path)).collect();
        numbers.sort_unstable();
        let (mut numbers, mut least) = (numbers.into_iter(), None);
        let rename = |path: &&Path| {
            let number = numbers.next().max(least).unwrap_or(1);
            least = Some(number + 1);
            self.with_number(path, number)
        };
        paths.iter().map(rename).collect()
    }

    /// Names for a level that is to follow `levels`, which are in order.
    pub fn following(
        self,
        folder: &Path,
        levels: &[&Path],
        noun: &str,
    ) -> impl Iterator<Item = PathBuf> {
        let last = levels.iter().rev().find_map(|&path| Some((path, self.small_number(path)?)));
        let (model, number) = match last {
            Some((path, number)) if let Some(title) = title_in_name(path) => (
                folder.join(format!(
                    "{}.txt",
                    stem(path).replacen(title, "", 1).trim_end_matches([' ', '-'])
                )),
                number,
            ),
            Some((path, number)) => (path.to_owned(), number),
            None => (folder.join(format!("{noun}1.txt")), 0),
        };
        (number + 1..).map(move |number| self.with_number(&model, number))
    }

    fn digits(self, stem: &str) -> Option<Range<usize>> {
        let is_other = |c: char| !c.is_ascii_digit();
        let range = match self {
            Self::FirstNumber => 0..stem.find(is_other).unwrap_or(stem.len()),
            Self::LastNumber => {
                let numbered = stem.trim_end_matches(is_other);
                numbered.trim_end_matches(|c| !is_other(c)).len()..numbered.len()
            }
        };
        Some(range).filter(|range| !range.is_empty())
    }

    /// Its digits, without leading zeros.
    fn number(self, path: &Path) -> Option<String> {
        let stem = stem(path);
        Some(stem[self.digits(&stem)?].trim_start_matches('0').to_owned())
    }

    fn small_number(self, path: &Path) -> Option<u64> {
        format!("0{}", self.number(path)?).parse::<u32>().ok().map(u64::from)
    }

    /// It keeps any zeros that pad the old number.
    fn with_number(self, path: &Path, number: u64) -> PathBuf {
        if self.small_number(path) == Some(number) {
            return path.to_owned();
        }
        let mut stem = stem(path);
        match self.digits(&stem) {
            Some(digits) => {
                let width = if stem[digits.clone()].starts_with('0') { digits.len() } else { 0 };
                stem.replace_range(digits, &format!("{number:0width$}"));
            }
            None => stem = format!("{stem} {number}"),
        }
        let mut name = OsString::from(stem + ".");
        name.push(path.extension().unwrap_or_default());
        path.with_file_name(name)
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paths<'a>(names: &[&'a str]) -> Vec<&'a Path> {
        names.iter().copied().map(Path::new).collect()
    }

    #[test]
    fn a_title_with_a_ligature_makes_a_file_name() {
        assert_eq!(as_file_name("سلام: 1"), "سلام 1");
    }

    #[track_caller]
    fn assert_in_order(names: &[&str]) {
        let (mut sorted, order) = (paths(names), LevelOrder::of(paths(names)));
        sorted.reverse();
        sorted.sort_by(|one, other| order.compare(one, other));
        assert_eq!(sorted, paths(names));
    }

    #[test]
    fn levels_sort_by_their_last_number() {
        assert_in_order(&[
            "0.txt",
            "level02.csv",
            "level2.txt",
            "course1242_spring2022_level3.txt",
            "Level 10.txt",
            "99999999999999999999999.txt",
            "bonus.txt",
            "extra.txt",
        ]);
    }

    #[test]
    fn a_number_that_every_name_starts_with_leads() {
        assert_in_order(&["03 Catch 22.txt", "5 Tight.txt", "2022_level9.txt", "2022_level10.txt"]);
        assert_in_order(&["05 Tight.txt", "level6.txt", "03 Catch 22.txt"]);
    }

    #[test]
    fn renumbering_uses_the_old_numbers_as_far_as_they_go() {
        let renumbered = |names: &[&str]| {
            let renamed = LevelOrder::of(paths(names)).renumbered(&paths(names));
            joined(renamed.iter().map(|path| path.display()), ", ")
        };
        assert_eq!(renumbered(&["05 B.txt", "03 A 2.csv"]), "03 B.txt, 05 A 2.csv");
        assert_eq!(
            renumbered(&["a9.txt", "a9.txt", "a10.txt", "a20.txt"]),
            "a9.txt, a10.txt, a11.txt, a20.txt"
        );
        assert_eq!(renumbered(&["bonus.txt", "level1.txt"]), "bonus 1.txt, level2.txt");
    }

    #[test]
    fn a_new_level_is_named_after_the_last() {
        let following = |names: &[&str]| {
            LevelOrder::of(paths(names))
                .following("".as_ref(), &paths(names), "puzzle")
                .next()
                .unwrap()
        };
        assert_eq!(following(&["x2022_l007.csv", "bonus.txt"]), Path::new("x2022_l008.csv"));
        assert_eq!(following(&["03 Catch 22.txt"]), Path::new("04.txt"));
        assert_eq!(following(&[]), Path::new("puzzle1.txt"));
    }
}
