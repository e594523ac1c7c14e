//! Puzzles: digits already on the board, and a hand that must clear them all.
//!
//! ```
//! use popnroll::push_pop::Position;
//! use popnroll::push_pop::puzzle::{Puzzle, Stars};
//!
//! let puzzle: Puzzle = ".,3,5/.,25,./.,1,.:5".parse()?;
//! let mut game = puzzle.game();
//! // 5 5 5 pops, and uncovers 3 2 1.
//! game.push(Position::new(6))?;
//!
//! assert!(game.is_cleared());
//! assert_eq!(Stars::of_clearing(game.score(), "70".parse()?), Stars::Three);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod generator;
pub mod rating;
pub mod solver;
mod symmetry;

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::{Digit, Game, Pushes, Questions, Rules, Score, Stacks, StacksError, StartError};
use crate::excerpt::Excerpt;
pub use crate::stars::Stars;

pub(crate) const LONGEST_HAND: usize = 12;

/// A standard board on which no line matches, and a hand of 1 to 12 digits.
///
/// It displays as, and parses from, a code such as `.,3,5/.,25,./.,1,.:5`: the rows joined by `/`,
/// each stack from the bottom up, and then the hand.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Puzzle {
    stacks: Stacks,
    hand: Questions,
}

/// Why a board and a hand, or a code, are no puzzle. It displays the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct PuzzleError(Problem);

#[derive(Clone, Debug, PartialEq, Eq, Error)]
enum Problem {
    #[error(
        "found no hand; expected \":\" and its digits after the rows, as in .,3,5/.,25,./.,1,.:5"
    )]
    NoHand,
    #[error("the hand is {}; expected only digits", Excerpt(.0))]
    NotDigits(String),
    #[error("the hand is empty; expected 1 to {LONGEST_HAND} digits")]
    EmptyHand,
    #[error("the hand has {0} digits; expected 1 to {LONGEST_HAND}")]
    LongHand(usize),
    #[error("the board has other rules; expected the standard ones")]
    OtherRules,
    #[error(transparent)]
    Stacks(StacksError),
    #[error(transparent)]
    Start(StartError),
}

impl Puzzle {
    /// The puzzle of clearing `stacks` by pushing `hand` in order.
    ///
    /// # Errors
    /// Unless the board has the standard rules and no line that matches, and the hand has 1 to 12
    /// digits.
    pub fn new(stacks: Stacks, hand: &[Digit]) -> Result<Self, PuzzleError> {
        Self::checked(stacks, hand).map_err(PuzzleError)
    }

    fn checked(stacks: Stacks, hand: &[Digit]) -> Result<Self, Problem> {
        if stacks.rules() != Rules::STANDARD {
            return Err(Problem::OtherRules);
        }
        if hand.len() > LONGEST_HAND {
            return Err(Problem::LongHand(hand.len()));
        }
        let hand = Questions::new(hand.iter().copied()).ok_or(Problem::EmptyHand)?;
        Game::from_stacks(stacks.clone(), hand.clone()).map_err(Problem::Start)?;
        Ok(Self { stacks, hand })
    }

    /// What is left of a game under the standard rules that has 1 to 12 pushes to go.
    pub fn rest_of(game: &Game) -> Option<Self> {
        let left = u8::try_from(game.pushes_left()?.get()).ok()?;
        let hand: Vec<_> = (0..left).map(|ahead| game.coming(ahead)).collect();
        Self::new(game.stacks().clone(), &hand).ok()
    }

    /// The board at the start.
    pub const fn stacks(&self) -> &Stacks {
        &self.stacks
    }

    /// The digits to push, in order.
    pub fn hand(&self) -> &[Digit] {
        self.hand.digits()
    }

    /// The puzzle as a game, which is over when the hand is spent. It is solved if the game
    /// [is cleared](Game::is_cleared).
    pub fn game(&self) -> Game {
        let pushes = Pushes::new(self.hand().len().try_into().unwrap_or(u32::MAX));
        Game::on_settled(self.stacks.clone(), self.hand.clone()).with_limit(pushes)
    }
}

/// In a puzzle, the best score earns three, and at least half of it two.
impl Stars {
    /// The stars for clearing a puzzle with `score`, where `best` is the most that there is.
    pub fn of_clearing(score: Score, best: Score) -> Self {
        let is_reached = |stars: &Self| score >= stars.share_of(best);
        [Self::Three, Self::Two].into_iter().find(is_reached).unwrap_or(Self::One)
    }

    /// The least score that earns these stars on a puzzle whose best is `best`. Like every
    /// score, it is a multiple of ten.
    pub const fn threshold(self, best: Score) -> Score {
        self.share_of(best).rounded_up()
    }

    const fn share_of(self, best: Score) -> Score {
        match self {
            Self::One => Score::new(0),
            Self::Two => Score::new(best.get().div_ceil(2)),
            Self::Three => best,
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.stacks)?;
        self.hand().iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(code: &str) -> Result<Self, PuzzleError> {
        let read = || {
            let (rows, hand) = code.split_once(':').ok_or(Problem::NoHand)?;
            let stacks = Stacks::parse_with(Rules::STANDARD, rows).map_err(Problem::Stacks)?;
            let digits: Option<Vec<_>> = hand.trim().chars().map(Digit::from_char).collect();
            Self::checked(stacks, &digits.ok_or_else(|| Problem::NotDigits(hand.to_owned()))?)
        };
        read().map_err(PuzzleError)
    }
}
