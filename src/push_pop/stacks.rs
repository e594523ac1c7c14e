//! The board: a square of stacks.

use std::fmt::{self, Write};
use std::str::FromStr;

use thiserror::Error;

use super::rules::{MAX_DEPTH, MAX_SIZE};
use super::{Digit, Position, Rules};
use crate::excerpt::Excerpt;

/// The board: every stack's digits. Nothing pops on it until it is part of a [`Game`](super::Game).
///
/// It displays as, and parses from, the board of a [puzzle's code](super::puzzle::Puzzle). One that
/// is parsed has the size of its text, and otherwise the standard rules.
///
/// ```
/// use popnroll::push_pop::{Digit, Position, Stacks};
///
/// let mut stacks: Stacks = ".,3,5/.,25,./.,1,.".parse()?;
/// stacks.push(Position::new(4), Digit::new(7).ok_or("no digit")?)?;
/// assert_eq!(stacks.digits(Position::new(4)).len(), 3);
/// assert_eq!(stacks.to_string(), ".,3,5/.,257,./.,1,.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Stacks {
    rules: Rules,
    stacks: [Stack; (MAX_SIZE * MAX_SIZE) as usize],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Stack {
    /// From the bottom up; those above `len` are always zero.
    digits: [Digit; MAX_DEPTH as usize],
    len: u8,
}

/// Why a push was refused. It uses up nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PushError {
    /// The board has no such position.
    #[error("There is no stack {0}")]
    NoSuchStack(Position),
    /// The stack takes no more digits.
    #[error("Stack {0} is full")]
    Full(Position),
    /// The game is over.
    #[error("The game is over")]
    Over,
}

impl Stacks {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        Self { rules, stacks: Default::default() }
    }

    /// The rules that shape the board.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The top of a stack, unless it is empty.
    pub fn top(&self, position: Position) -> Option<Digit> {
        self.digits(position).last().copied()
    }

    /// The number of digits in a stack.
    pub fn size(&self, position: Position) -> u8 {
        self.stack(position).map_or(0, |stack| stack.len)
    }

    /// Whether a stack takes no more digits.
    pub fn is_full(&self, position: Position) -> bool {
        self.size(position) == self.rules.depth()
    }

    /// Whether every stack is full.
    pub fn are_all_full(&self) -> bool {
        self.rules.positions().all(|position| self.is_full(position))
    }

    /// Whether no stack holds a digit.
    pub fn are_all_empty(&self) -> bool {
        self.stacks.iter().all(|stack| stack.len == 0)
    }

    /// A stack's digits from the bottom up.
    pub fn digits(&self, position: Position) -> &[Digit] {
        self.stack(position).map_or(&[], |stack| &stack.digits[..usize::from(stack.len)])
    }

    /// Puts a digit on a stack, to build a position.
    ///
    /// # Errors
    /// When the stack is full or does not exist.
    pub fn push(&mut self, position: Position, digit: Digit) -> Result<(), PushError> {
        if usize::from(position.get()) >= self.rules.positions().len() {
            return Err(PushError::NoSuchStack(position));
        }
        if self.is_full(position) {
            return Err(PushError::Full(position));
        }
        let stack = &mut self.stacks[usize::from(position.get())];
        stack.digits[usize::from(stack.len)] = digit;
        stack.len += 1;
        Ok(())
    }

    /// As many of `digits` as fit, from the bottom up.
    pub(super) fn extend(&mut self, position: Position, mut digits: impl Iterator<Item = Digit>) {
        let _ = digits.try_for_each(|digit| self.push(position, digit));
    }

    pub(crate) fn pop(&mut self, position: Position) {
        let stack = &mut self.stacks[usize::from(position.get())];
        stack.len = stack.len.saturating_sub(1);
        stack.digits[usize::from(stack.len)] = Digit::default();
    }

    fn stack(&self, position: Position) -> Option<&Stack> {
        self.stacks.get(usize::from(position.get()))
    }
}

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
