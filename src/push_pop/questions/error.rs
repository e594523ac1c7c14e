//! What can be wrong with a question file.

use thiserror::Error;

use crate::excerpt::Excerpt;

/// Why a text is not a question list. It displays what was found and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{problem}")]
pub struct QuestionsError {
    line: Option<usize>,
    problem: Problem,
}

impl QuestionsError {
    /// The line at fault, from 1; `None` when the file has no digits at all.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(super) enum Problem {
    #[error("no digits; expected digits from 0 to 9, separated by spaces")]
    Empty,
    #[error("found {}; expected single digits from 0 to 9, separated by spaces", Excerpt(.0))]
    NotADigit(String),
    #[error("found {} inside the list; it may only come last", Excerpt(.0))]
    EarlyEnd(String),
    #[error("found \"{0}\" with no \"{1}\" at the end; expected both or neither")]
    Unclosed(&'static str, &'static str),
    #[error(
        "found {}, which could be a title or part of the list; expected only digits on it, or \"#\" \
         before a title",
        Excerpt(.0)
    )]
    TitleOrDigits(String),
    #[error(
        "the first column counts {0} to {1}, as row numbers do; expected that numbered column to be \
         removed or headed \"index\", or all digits on one line"
    )]
    NumberedColumn(usize, usize),
    #[error(
        "found a table with the columns {0}; expected the column of digits to be headed \"digit\", \
         or \"#\" before a title"
    )]
    NoDigitColumn(String),
}

impl Problem {
    pub(super) const fn on(self, line: usize) -> QuestionsError {
        QuestionsError { line: Some(line), problem: self }
    }
}

impl From<Problem> for QuestionsError {
    fn from(problem: Problem) -> Self {
        Self { line: None, problem }
    }
}
