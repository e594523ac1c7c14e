//! Question lists, and the files that hold them.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use rand::Rng;
use rand_pcg::Pcg32;
use thiserror::Error;

use super::Digit;
use crate::excerpt::Excerpt;
use crate::lines::numbered_lines;

const RANDOM_LENGTH: usize = 1000;

/// The digits that a game supplies, over and over. Never empty, and cheap to clone.
///
/// It parses from a question file: digits between whitespace, commas or semicolons, perhaps below
/// a title, inside `[ ]`, or followed by `-` or `-1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Questions(Arc<[Digit]>);

/// Why a text is not a question list. It displays what was found and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{problem}")]
pub struct QuestionsError {
    line: Option<usize>,
    problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
enum Problem {
    #[error("no digits; expected digits from 0 to 9, separated by spaces")]
    Empty,
    #[error("found {}; expected single digits from 0 to 9, separated by spaces", Excerpt(.0))]
    NotADigit(String),
    #[error("found {} inside the list; it may only come last", Excerpt(.0))]
    EarlyEnd(String),
    #[error("found \"[\" with no \"]\" at the end; expected both or neither")]
    Unclosed,
}

impl QuestionsError {
    /// The line at fault, from 1; `None` when the file has no digits at all.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }
}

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

    /// Whether `text` is meant as a question list, valid or not: most of its words are numbers.
    pub fn resembles(text: &str) -> bool {
        let (numbers, others): (Vec<_>, Vec<_>) =
            body(text).partition(|word| word.text.chars().all(|c| "0123456789-.[]".contains(c)));
        numbers.len() > others.len()
    }
}

#[derive(Clone, Copy)]
struct Word<'a> {
    line: usize,
    text: &'a str,
}

impl Word<'_> {
    fn ends_the_list(&self) -> bool {
        matches!(self.text, "-" | "-1")
    }

    fn digit(&self) -> Result<Digit, QuestionsError> {
        let digit = self.text.parse().ok().and_then(Digit::from_char);
        let problem = if self.ends_the_list() { Problem::EarlyEnd } else { Problem::NotADigit };
        digit.ok_or_else(|| self.error(problem(self.text.to_owned())))
    }

    const fn error(&self, problem: Problem) -> QuestionsError {
        QuestionsError { line: Some(self.line), problem }
    }
}

/// The words of one line, with each bracket a word of its own.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;\"".contains(c))
        .flat_map(|word| word.split_inclusive('['))
        .flat_map(|word| word.strip_suffix(']').map_or([word, ""], |inner| [inner, "]"]))
        .filter(|word| !word.is_empty())
}

/// A line of words, none of which could be a question: passing over it loses nothing.
fn is_title(line: &str) -> bool {
    let is_prose = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let is_number =
        |word: &str| !word.contains(char::is_alphabetic) && word.contains(char::is_numeric);
    words(line).next().is_none() || words(line).any(is_prose) && !words(line).any(is_number)
}

fn body(text: &str) -> impl Iterator<Item = Word<'_>> {
    numbered_lines(text)
        .skip_while(|(_, text)| is_title(text))
        .flat_map(|(line, text)| words(text).map(move |text| Word { line, text }))
}

fn without_end_mark<'a, 'b>(words: &'a [Word<'b>]) -> &'a [Word<'b>] {
    match words {
        [rest @ .., last] if last.ends_the_list() => rest,
        all => all,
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
        let words: Vec<_> = body(text).collect();
        let list = match without_end_mark(&words) {
            [open, inner @ .., close] if open.text == "[" && close.text == "]" => {
                without_end_mark(inner)
            }
            [open, ..] if open.text == "[" => return Err(open.error(Problem::Unclosed)),
            bare => bare,
        };
        let digits = list.iter().map(Word::digit).collect::<Result<Vec<_>, _>>()?;
        Self::new(digits).ok_or_else(|| {
            // With no digits below it, what passed for a title is the fault.
            let mut lines = numbered_lines(text).filter(|_| words.is_empty());
            let first =
                lines.find_map(|(line, text)| Some(Word { line, text: self::words(text).next()? }));
            let fault = first.and_then(|word| word.digit().err());
            fault.unwrap_or(QuestionsError { line: None, problem: Problem::Empty })
        })
    }
}
