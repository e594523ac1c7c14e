//! A level of Roll the Ball or a puzzle of Push and Pop. Packs, records and the screens that list
//! them are built once on this.

use std::fmt;
use std::str::FromStr;

use crate::app::text::counted;
use crate::pipes::{Board, Moves};
use crate::push_pop::Score;
use crate::push_pop::puzzle::Puzzle;
use crate::stars::Stars;

/// A start position. It displays as, and parses from, its code.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Challenge {
    Level(Board),
    Puzzle(Box<Puzzle>),
}

/// Which of the two games a challenge is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Level,
    Puzzle,
}

impl Kind {
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Puzzle => "puzzle",
        }
    }

    /// What the best result is called.
    pub const fn par_name(self) -> &'static str {
        match self {
            Self::Level => "par",
            Self::Puzzle => "best",
        }
    }

    pub const fn game(self) -> &'static str {
        match self {
            Self::Level => "Roll the Ball",
            Self::Puzzle => "Push and Pop",
        }
    }

    /// So many moves or points.
    pub fn measure(self, number: u64) -> Option<Measure> {
        match self {
            Self::Level => number.try_into().ok().map(Moves::new).map(Measure::Moves),
            Self::Puzzle => Some(Measure::Points(Score::new(number))),
        }
    }
}

impl Challenge {
    pub const fn kind(&self) -> Kind {
        if matches!(self, Self::Level(_)) { Kind::Level } else { Kind::Puzzle }
    }

    pub const fn noun(&self) -> &'static str {
        self.kind().noun()
    }

    /// The same for all that are one problem to solve, turned or mirrored.
    #[must_use]
    pub fn canonical(&self) -> Self {
        match self {
            Self::Level(board) => board.canonical().into(),
            Self::Puzzle(puzzle) => puzzle.canonical().into(),
        }
    }
}

impl From<Board> for Challenge {
    fn from(board: Board) -> Self {
        Self::Level(board)
    }
}

impl From<Puzzle> for Challenge {
    fn from(puzzle: Puzzle) -> Self {
        Self::Puzzle(Box::new(puzzle))
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(board) => board.fmt(f),
            Self::Puzzle(puzzle) => puzzle.fmt(f),
        }
    }
}

impl FromStr for Challenge {
    type Err = String;

    /// Only a puzzle's code has commas.
    fn from_str(code: &str) -> Result<Self, String> {
        if code.contains(',') {
            code.parse::<Puzzle>().map(Self::from).map_err(|error| error.to_string())
        } else {
            code.parse::<Board>().map(Self::from).map_err(|error| error.to_string())
        }
    }
}

/// How well a challenge was solved. It displays as a bare number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Moves(Moves),
    Points(Score),
}

impl Measure {
    pub fn number(self) -> u64 {
        match self {
            Self::Moves(moves) => moves.get().into(),
            Self::Points(score) => score.get(),
        }
    }

    #[must_use]
    pub fn better(self, other: Self) -> Self {
        match (self, other) {
            (Self::Moves(one), Self::Moves(other)) => Self::Moves(one.min(other)),
            _ => std::cmp::max_by_key(self, other, |it| it.number()),
        }
    }

    pub fn stars(self, par: Self) -> Stars {
        match (self, par) {
            (Self::Moves(moves), Self::Moves(par)) => Stars::earned(moves, par),
            _ => Stars::of_clearing(Score::new(self.number()), Score::new(par.number())),
        }
    }

    /// With its unit.
    pub fn in_words(self) -> String {
        counted(self, if matches!(self, Self::Moves(_)) { "move" } else { "point" })
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
