//! Question lists, and the files that hold them.

mod error;
mod file;
mod table;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use rand::Rng;
use rand_pcg::Pcg32;

pub use self::error::QuestionsError;
use super::Digit;

const RANDOM_LENGTH: usize = 1000;

/// The digits that a game supplies, over and over. Never empty, and cheap to clone.
///
/// It parses from a question file: digits between whitespace, commas or semicolons, perhaps with
/// a title, comments and closing lines, inside brackets, or followed by `-`, `-1` or `End`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Questions(Arc<[Digit]>);

impl Questions {
    /// A list of these digits, unless there are none.
    pub fn new(digits: impl IntoIterator<Item = Digit>) -> Option<Self> {
        let digits: Arc<[Digit]> = digits.into_iter().collect();
        (!digits.is_empty()).then_some(Self(digits))
    }

    /// 1,000 random digits: the same ones for a seed on every platform and in every release.
    pub fn random(seed: u64) -> Self {
        // PCG's output is fixed by its definition, while rand's seeding and ranges may change.
        let mut random = Pcg32::new(seed, 0x706f_706e);
        let top_four_bits = std::iter::repeat_with(|| random.next_u32().to_be_bytes()[0] >> 4);
        Self(top_four_bits.filter_map(Digit::new).take(RANDOM_LENGTH).collect())
    }

    /// One round of the list.
    pub fn digits(&self) -> &[Digit] {
        &self.0
    }

    /// Whether `text` is meant as a question list, valid or not: it is one, or mostly numbers.
    pub fn resembles(text: &str) -> bool {
        text.parse::<Self>().is_ok() || file::is_mostly_numbers(text)
    }
}

/// Its digits between spaces, as in a question file.
impl fmt::Display for Questions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = self.0.iter().enumerate();
        digits
            .try_for_each(|(index, digit)| write!(f, "{}{digit}", if index > 0 { " " } else { "" }))
    }
}

impl FromStr for Questions {
    type Err = QuestionsError;

    fn from_str(text: &str) -> Result<Self, QuestionsError> {
        Self::new(file::digits(text)?).ok_or_else(|| file::lack_of_digits(text))
    }
}
