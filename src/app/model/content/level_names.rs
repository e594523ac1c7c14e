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

/// What new levels are called, unless their folder's order needs names that start with a number.
#[derive(Clone, Copy)]
pub enum Naming<'a> {
    /// As the last level is, or else after this noun.
    LikeTheLast(&'a str),
    /// After this noun, with three digits.
    Generated(&'a str),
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

    /// Names in `folder` for new levels that follow `levels`, which are in order, and leave that
    /// order as it is.
    pub fn following(
        self,
        folder: &Path,
        levels: &[&Path],
        naming: Naming<'_>,
    ) -> impl Iterator<Item = PathBuf> + use<> {
        let last = levels.iter().rev().find_map(|&path| Some((path, self.small_number(path)?)));
        let model = match (last, naming) {
            (Some((path, _)), _) if self == Self::FirstNumber && title_in_name(path).is_some() => {
                folder.join(format!("{}.txt", stem(path).split(' ').next().unwrap_or_default()))
            }
            (Some((path, _)), Naming::LikeTheLast(_)) => path.to_owned(),
            (Some((path, _)), _) if self == Self::FirstNumber => path.with_extension("txt"),
            (None, _) if self == Self::FirstNumber => folder.join("1.txt"),
            (_, Naming::LikeTheLast(noun)) => folder.join(format!("{noun}1.txt")),
            (_, Naming::Generated(noun)) => folder.join(format!("{noun}001.txt")),
        };
        let number = last.map_or(0, |(_, number)| number);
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

    fn small_number(self, path: &Path) -> Option<u128> {
        format!("0{}", self.number(path)?).parse::<u64>().ok().map(u128::from)
    }

    /// It keeps any zeros that pad the old number.
    fn with_number(self, path: &Path, number: u128) -> PathBuf {
        let mut stem = stem(path);
        if let Some(digits) = self.digits(&stem) {
            let width = if stem[digits.clone()].starts_with('0') { digits.len() } else { 0 };
            stem.replace_range(digits, &format!("{number:0width$}"));
        }
        let mut name = OsString::from(stem + ".");
        name.push(path.extension().unwrap_or_default());
        path.with_file_name(name)
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
