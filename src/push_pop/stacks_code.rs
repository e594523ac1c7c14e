//! A board on one line, such as `.,3,5/.,25,./.,1,.`

use std::fmt::{self, Write};
use std::str::FromStr;

use thiserror::Error;

use super::{Digit, Position, Rules, Stacks};
use crate::excerpt::Excerpt;

/// Why a text is not a board of stacks. It displays the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct StacksError(Problem);

#[derive(Clone, Debug, PartialEq, Eq, Error)]
enum Problem {
    #[error("found {found} row(s); expected {expected}, joined by \"/\"")]
    RowCount { found: usize, expected: u8 },
    #[error("row {row} has {found} stack(s); expected {expected}, joined by \",\"")]
    RowLength { row: usize, found: usize, expected: u8 },
    #[error("stack {0} is {text}; expected digits, or \".\" if it is empty", text = Excerpt(.1))]
    NotDigits(Position, String),
    #[error("stack {position} has {found} digits; expected at most {depth}")]
    TooDeep { position: Position, found: usize, depth: u8 },
}

impl Stacks {
    /// Reads a board that must fit `rules`.
    ///
    /// # Errors
    /// With the first row or stack that does not.
    pub fn parse_with(rules: Rules, text: &str) -> Result<Self, StacksError> {
        read(rules, text).map_err(StacksError)
    }
}

fn read(rules: Rules, text: &str) -> Result<Stacks, Problem> {
    let (expected, found) = (rules.size(), text.split('/').count());
    if found != usize::from(expected) {
        return Err(Problem::RowCount { found, expected });
    }
    let mut lengths = (1..).zip(text.split('/').map(|row| row.split(',').count()));
    if let Some((row, found)) = lengths.find(|&(_, found)| found != usize::from(expected)) {
        return Err(Problem::RowLength { row, found, expected });
    }
    let mut stacks = Stacks::new(rules);
    for (position, word) in rules.positions().zip(text.split(['/', ',']).map(str::trim)) {
        let digits = match word {
            "." => Some(Vec::new()),
            "" => None,
            _ => word.chars().map(Digit::from_char).collect(),
        };
        let digits = digits.ok_or_else(|| Problem::NotDigits(position, word.to_owned()))?;
        let pushed = digits.iter().try_for_each(|&digit| stacks.push(position, digit));
        pushed.or(Err(Problem::TooDeep { position, found: digits.len(), depth: rules.depth() }))?;
    }
    Ok(stacks)
}

impl FromStr for Stacks {
    type Err = StacksError;

    fn from_str(text: &str) -> Result<Self, StacksError> {
        let rows = u8::try_from(text.split('/').count()).ok();
        let rules = rows.and_then(|rows| Rules::STANDARD.with_size(rows).ok());
        Self::parse_with(rules.unwrap_or(Rules::STANDARD), text)
    }
}

impl fmt::Display for Stacks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for position in self.rules().positions() {
            match position.get() {
                0 => {}
                index if index % self.rules().size() == 0 => f.write_char('/')?,
                _ => f.write_char(',')?,
            }
            match self.digits(position) {
                [] => f.write_char('.')?,
                digits => digits.iter().try_for_each(|digit| write!(f, "{digit}"))?,
            }
        }
        Ok(())
    }
}
