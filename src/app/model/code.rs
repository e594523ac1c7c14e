//! A code of either game.

use std::str::FromStr;

use crate::pipes::Board;
use crate::push_pop::puzzle::Puzzle;

#[derive(Clone, Debug)]
pub enum Code {
    Level(Board),
    Puzzle(Box<Puzzle>),
}

impl FromStr for Code {
    type Err = String;

    /// Only a puzzle's code has commas.
    fn from_str(code: &str) -> Result<Self, String> {
        if code.contains(',') {
            code.parse::<Puzzle>().map(|it| Self::Puzzle(it.into())).map_err(|it| it.to_string())
        } else {
            code.parse::<Board>().map(Self::Level).map_err(|error| error.to_string())
        }
    }
}
