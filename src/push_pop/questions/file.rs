//! Finds the digits among a question file's title, comments and closing lines.

use super::error::{Problem, QuestionsError};
use super::table::{self, Table};
use crate::lines::{UNDECODED, is_word, numbered_lines, without_comment};
use crate::push_pop::Digit;

const BRACKETS: [(&str, &str); 3] = [("[", "]"), ("{", "}"), ("(", ")")];

#[derive(Clone, Copy)]
struct Word<'a> {
    line: usize,
    text: &'a str,
}

impl Word<'_> {
    fn ends_the_list(&self) -> bool {
        ["-", "-1", "end"].iter().any(|mark| is_word(self.text, mark))
    }

    fn digit(&self) -> Result<Digit, QuestionsError> {
        let problem = if self.ends_the_list() { Problem::EarlyEnd } else { Problem::NotADigit };
        digit(self.text).ok_or_else(|| problem(self.text.to_owned()).on(self.line))
    }
}

pub(super) fn digits(text: &str) -> Result<Vec<Digit>, QuestionsError> {
    let lines: Vec<_> = numbered_lines(text).filter(|(_, line)| !line.trim().is_empty()).collect();
    let first = lines.iter().position(|(_, line)| !is_title(line)).unwrap_or(lines.len());
    let (above, rest) = lines.split_at(first);
    let last = rest.iter().rposition(|(_, line)| !is_closing(line));
    let rows = &rest[..last.map_or(rest.len(), |last| last + 1)];
    let cells = match Table::find(above, rows) {
        Some(table) => table.digit_cells()?,
        None if let Some(&(line, text)) = rows.first().filter(|(_, text)| is_half_title(text)) => {
            return Err(Problem::TitleOrDigits(text.trim().to_owned()).on(line));
        }
        None => table::without_row_numbers(!above.is_empty(), rows)?,
    };
    let found =
        cells.iter().flat_map(|&(line, text)| words(text).map(move |text| Word { line, text }));
    let found: Vec<_> = found.collect();
    unbracketed(without_end_mark(&found))?.iter().map(Word::digit).collect()
}

/// With no digits below it, what passed for a title is the fault.
pub(super) fn lack_of_digits(text: &str) -> QuestionsError {
    let first = numbered_lines(text).find_map(|(line, text)| Some((line, words(text).next()?)));
    match first {
        Some((line, word)) if numbered_lines(text).all(|(_, line)| is_title(line)) => {
            Problem::NotADigit(word.to_owned()).on(line)
        }
        _ => Problem::Empty.into(),
    }
}

/// Lines of words at the top do not count.
pub(super) fn is_mostly_numbers(text: &str) -> bool {
    let is_numeric = |word: &&str| word.chars().all(|c| "0123456789-.[]{}()".contains(c));
    let lines = numbered_lines(text).map(|(_, line)| line);
    let body = lines.skip_while(|line| !words(line).any(|word| is_numeric(&word)));
    let (numbers, others): (Vec<_>, Vec<_>) = body.flat_map(words).partition(is_numeric);
    numbers.len() > others.len()
}

fn digit(word: &str) -> Option<Digit> {
    word.parse().ok().and_then(Digit::from_char)
}

/// The words of one line, with each bracket a word of its own.
fn words(line: &str) -> impl Iterator<Item = &str> {
    without_comment(line)
        .split(|c: char| c.is_whitespace() || ",;\"".contains(c))
        .flat_map(|word| word.split_inclusive(['[', '{', '(']))
        .flat_map(|word| {
            let inner = word.strip_suffix([']', '}', ')']).unwrap_or(word);
            <[&str; 2]>::from(word.split_at(inner.len()))
        })
        .filter(|word| !word.is_empty())
}

/// Too many letters for a slip of the finger, or a character that is a word by itself.
fn is_prose(word: &str) -> bool {
    const FIRST_CJK: char = '\u{2e80}';
    let mut letters = word.chars().filter(|c| c.is_alphabetic());
    if !word.contains(UNDECODED) {
        return letters.next().is_some_and(|first| first >= FIRST_CJK || letters.next().is_some());
    }
    // Between digits, what could not be decoded is more likely a no-break space than a letter.
    let numbers = word.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count();
    numbers <= 1 && word.chars().filter(|c| !c.is_ascii_digit()).count() > 1 + numbers
}

/// More words than digits, as in `3 blind mice`.
fn is_sentence(line: &str) -> bool {
    words(line).filter(|word| is_prose(word)).count() > words(line).filter_map(digit).count()
}

/// Whether each digit that stands alone is the number of something, as in `Week 3` but not in
/// `Digits: 3` or `Week 3 4`.
fn has_no_loose_digit(line: &str) -> bool {
    without_comment(line).split([',', ';', '\t']).all(|cell| {
        let before = [""].into_iter().chain(words(cell));
        let is_label = |word: &str| is_prose(word) && !word.contains([':', '=', '：']);
        before.zip(words(cell)).all(|(before, word)| digit(word).is_none() || is_label(before))
    })
}

/// A line that loses no question if it is passed over.
fn is_title(line: &str) -> bool {
    let is_name = |word: &str| {
        let number = word.strip_prefix(char::is_alphabetic);
        number.is_some_and(|number| number.starts_with(char::is_numeric))
    };
    // The mark in "C# homework" starts no comment.
    let mut spaced = line.split_whitespace().take_while(|word| !without_comment(word).is_empty());
    let has_words = spaced.any(|word| word.split(['#', '/']).flat_map(words).any(is_prose))
        || words(line).any(is_name);
    words(line).next().is_none() || has_words && has_no_loose_digit(line)
}

/// Of a line that is no title: it reads more like one than like digits with a typo.
fn is_half_title(line: &str) -> bool {
    words(line).next().is_some_and(is_prose) || is_sentence(line)
}

/// Such as `Made by ...`. It must differ more from a list than a title does, since a mistyped last
/// line looks much the same.
fn is_closing(line: &str) -> bool {
    let begins_as_a_list =
        words(line).next().is_some_and(|word| word.starts_with(char::is_numeric));
    words(line).next().is_none()
        || is_sentence(line) && has_no_loose_digit(line) && !begins_as_a_list
}

fn without_end_mark<'a, 'b>(words: &'a [Word<'b>]) -> &'a [Word<'b>] {
    match words {
        [rest @ .., last] if last.ends_the_list() => rest,
        all => all,
    }
}

fn unbracketed<'a, 'b>(words: &'a [Word<'b>]) -> Result<&'a [Word<'b>], QuestionsError> {
    let opened = words.split_first().and_then(|(first, rest)| {
        Some((first.line, BRACKETS.into_iter().find(|&(open, _)| open == first.text)?, rest))
    });
    match opened {
        None => Ok(words),
        Some((_, (_, close), [inner @ .., last])) if last.text == close => {
            Ok(without_end_mark(inner))
        }
        Some((line, (open, close), _)) => Err(Problem::Unclosed(open, close).on(line)),
    }
}
